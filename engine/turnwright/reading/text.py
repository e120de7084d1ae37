"""Undoes what editors, phones and chat programs do to a file. Lines keep their numbers."""

import codecs
import re

from turnwright.core.problems import Problem, RefusedError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = (
    (b"PK\x03\x04", "a Word document or a zip file"),
    (b"\xd0\xcf\x11\xe0", "a Word document"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
)
_SAVE_AS_TEXT = "Save it as plain text (UTF-8)."

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LINE_ENDS = re.compile("\r*\n|[\r\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]|^[\u200e\u200f]+", re.MULTILINE)
_FENCE = re.compile(r"(```|~~~)[\w ]*")
_KEY_LINE = re.compile(r"[\w-]+:( |$)")
_BULLET = re.compile(r"^( *)[–—•](?= )")
_OPENS_BLOCK = re.compile(r"(?:^|[:-] +)[|>][-+\d]{0,2} *(#.*)?$")
_LEAD = re.compile(r"(?: *- +)* *")

_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_CURLY = r"""[“”„«"].*?[“”»"]|[‘’‚'].*?[‘’']"""
_BLOCK_SCALAR = re.compile(rf"(?:{_QUOTED}|(?P<curly>{_CURLY}))(?= *(?::(?: |$)|$| #))")
_FLOW_SCALAR = re.compile(rf"(?:{_QUOTED}|(?P<curly>{_CURLY}))(?= *(?:[:,\]}}]|$| #))")
_BLOCK_PLAIN = re.compile(r".*?(?=:(?: |$)| #|$)")
_FLOW_PLAIN = re.compile(r".+?(?=:(?: |$)|[,\[\]{}]| #|$)")


def refusal(message: str, line: int = 1, column: int = 1) -> RefusedError:
    return RefusedError(Problem("error", message, line=line, column=column))


def decode(data: bytes, limit: int) -> str:
    if len(data) > limit:
        raise refusal(f"This file is too large: the limit is {limit // 1024} KB. Is it the right file?")
    for start, kind in _NOT_TEXT:
        if data.startswith(start):
            raise refusal(f"This is {kind}, not plain text. {_SAVE_AS_TEXT}")
    text = _LINE_ENDS.sub("\n", _characters(data)).rstrip("\x1a")
    if "\x00" in text or len(CONTROL.findall(text)) > max(3, len(text) // 20):
        raise refusal(f"This is a binary file, not text. {_SAVE_AS_TEXT}")
    if found := CONTROL.search(text):
        before = text[: found.start()].split("\n")
        message = f"There is an invisible control character here (U+{ord(found[0]):04X}). Retype this line."
        raise refusal(message, len(before), len(before[-1]) + 1)
    return text


def _characters(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 3:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise refusal(f"This is a binary file, or text in an unknown encoding. {_SAVE_AS_TEXT}")


def tidy(text: str) -> list[str]:
    """The lines as they would have been typed in a programmer's editor."""
    lines = _untabbed(_unfenced(_INVISIBLE.sub("", _ODD_SPACES.sub(" ", text)).split("\n")))
    depth = 0
    block: int | None = None  # Lines indented further than this are free text.
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if not line.strip() or (block is not None and indent > block):
            continue
        lines[number], depth = _straightened(_BULLET.sub(r"\1-", line), depth)
        block = indent if not depth and _OPENS_BLOCK.search(line) else None
    return lines


def _unfenced(lines: list[str]) -> list[str]:
    """Blanks code fences and the chat around them. What looks like an order stays, wherever it is."""
    fences = [number for number, line in enumerate(lines) if _FENCE.fullmatch(line.rstrip())]
    kept, inside = [], len(fences) < 2
    for line in lines:
        if _FENCE.fullmatch(line.rstrip()):
            inside = not inside or len(fences) < 2
            line = ""
        kept.append(line if inside or _KEY_LINE.match(line) or line.startswith((" ", "\t", "- ")) else "")
    return kept


def _untabbed(lines: list[str]) -> list[str]:
    """Tabs may indent a file, but not a file that spaces indent too: nobody knows how wide they are."""
    meant = [(n, line) for n, line in enumerate(lines, 1) if line.strip() and line.lstrip()[0] != "#"]
    tabbed = [number for number, line in meant if line.startswith("\t")]
    if tabbed and any(line.startswith(" ") for _, line in meant):
        message = "This line is indented with a tab, and others with spaces. Use spaces on every line."
        raise refusal(message, tabbed[0])
    return [re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), line) for line in lines]


def _straightened(line: str, depth: int) -> tuple[str, int]:
    """Straightens curly quotes around a whole value and leaves those within one. Tracks open brackets."""
    at = _LEAD.match(line).end()  # type: ignore[union-attr]  # It matches the empty string.
    pieces = [line[:at]]
    while at < len(line) and line[at] != "#":
        piece = line[at]
        if piece in "[]{}":
            depth = max(0, depth + (1 if piece in "[{" else -1))
        elif piece in " \t:,":
            piece = piece.replace("\t", " ")
        elif quoted := (_FLOW_SCALAR if depth else _BLOCK_SCALAR).match(line, at):
            inner = quoted[0][1:-1]
            whole = quoted["curly"] and not re.search('["“”]', inner) and not quoted[0].isascii()
            pieces.append('"' + inner.replace("\\", "\\\\") + '"' if whole else quoted[0])
            at = quoted.end()
            continue
        elif plain := (_FLOW_PLAIN if depth else _BLOCK_PLAIN).match(line, at):
            piece = plain[0] or piece
        pieces.append(piece)
        at += len(piece)
    return "".join(pieces) + line[at:], depth
