"""Undoes what editors, phones and chat programs do to a file. Lines keep their numbers."""

import re

from charset_normalizer import from_bytes

from turnwright.core.problems import Problem, RefusedError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
"""Any bytes are Latin-1, so there is always an answer."""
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
LINE_ENDS = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]|^[\u200e\u200f\u202a-\u202e\u2066-\u2069]+", re.MULTILINE)
_FENCE = re.compile(r"(`{3,}|~{3,})[\w ]*")
_ORDER_LINE = re.compile(r"""[ \t]|[-*–—•][ \t]|["'“‘]?[\w-]+["'”’]? *:(?!//)""")
_BULLET = re.compile(r"^( *)[-*–—•][ \t]")
_LONG_DASHES = re.compile(r"(?:—-|-—|—) *")
_LEAD = re.compile(r"(?: *- +)* *")

_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
# Neither kind runs on past the next opening quote, so a line of unclosed ones is read in one sweep.
_CURLY = r"""[“”„«"][^“”„«"]*?[“”»"]|[‘’‚'](?:[^‘’‚']|(?<=\w)[’'])*?[‘’']"""
_BLOCK_SCALAR = re.compile(rf"(?:{_QUOTED}|(?P<curly>{_CURLY}))(?= *(?::(?: |$)|$| #))")
_FLOW_SCALAR = re.compile(rf"(?:{_QUOTED}|(?P<curly>{_CURLY}))(?= *(?:[:,\]}}]|$| #))")
_MARKER = re.compile(r"&[\w-]+|!![a-z]+")  # An anchor or a tag: the value itself is still to come.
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
    text = LINE_ENDS.sub("\n", characters(data)).rstrip("\x1a")
    if "\x00" in text or len(CONTROL.findall(text)) > max(3, len(text) // 20):
        raise refusal(f"This is a binary file, not text. {_SAVE_AS_TEXT}")
    if found := CONTROL.search(text):
        before = text[: found.start()].split("\n")
        message = f"There is an invisible control character here (U+{ord(found[0]):04X}). Retype this line."
        raise refusal(message, len(before), len(before[-1]) + 1)
    return text


def characters(data: bytes) -> str:
    """In the first encoding that fits. Given a sample to judge, the library takes some UTF-8 for cp1252."""
    found = from_bytes(data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    return str(found.best())


def tidy(text: str) -> list[str]:
    """The lines as they would have been typed in a programmer's editor."""
    lines = _untabbed(_unfenced(_INVISIBLE.sub("", _ODD_SPACES.sub(" ", text)).split("\n")))
    depth = 0
    block: int | None = None  # Lines indented further than this are free text.
    for number, line in enumerate(lines):
        if not line.strip() or (block is not None and _indent(line) > block):
            continue
        line = "---" if _LONG_DASHES.fullmatch(line) else _BULLET.sub(r"\1- ", line)
        lines[number], depth, block = _straightened(line, depth)
    return lines


def altered(text: str) -> bool:
    """Whether reading would replace or remove any of these characters, unless they are escaped."""
    return any(pattern.search(text) for pattern in (LINE_ENDS, _ODD_SPACES, _INVISIBLE))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _unfenced(lines: list[str]) -> list[str]:
    """Blanks code fences and the chat around them. What looks like an order stays, wherever it is."""
    first = next((line for line in lines if line.strip()), "")
    margin = _indent(first)  # A fence further in is part of somebody's text.
    fences = {
        number
        for number, line in enumerate(lines)
        if ("```" in line or "~~~" in line) and _indent(line) <= margin and _FENCE.fullmatch(line.strip())
    }
    # Chat programs let a fence share a line with the text.
    glued = first.startswith("```") and not _FENCE.fullmatch(first.strip())
    if not fences and not glued:
        return lines
    lines = ["" if number in fences else line for number, line in enumerate(lines)]
    if glued:
        lines[lines.index(first)] = first.lstrip("`")
    if glued or len(fences) == 1:
        return [line.rstrip().removesuffix("```") if _closes(line) else line for line in lines]
    kept, inside = [], False
    for number, line in enumerate(lines):
        inside ^= number in fences
        kept.append(line if inside or _ORDER_LINE.match(line) else "")
    return kept


def _closes(line: str) -> bool:
    return line.rstrip().endswith("```") and line.count("```") == 1


def _untabbed(lines: list[str]) -> list[str]:
    """Tabs may indent a file, but not a file that spaces indent too: nobody knows how wide they are."""
    meant = [(n, line) for n, line in enumerate(lines, 1) if line.strip() and line.lstrip()[0] != "#"]
    tabbed = [number for number, line in meant if line.startswith("\t")]
    if tabbed and any(line.startswith(" ") for _, line in meant):
        message = "This line is indented with a tab, and others with spaces. Use spaces on every line."
        raise refusal(message, tabbed[0])
    return ["  " * (len(line) - len(rest := line.lstrip("\t"))) + rest for line in lines]


def _straightened(line: str, depth: int) -> tuple[str, int, int | None]:
    """Straightens curly quotes around a whole value and leaves those within one.

    Also gives the number of open brackets and, if the line ends in text that may go on below, the
    indent that such lines must exceed.
    """
    at = _LEAD.match(line).end()  # type: ignore[union-attr]  # It matches the empty string.
    pieces = [line[:at]]
    start, owner = at, line.rfind("-", 0, at)
    in_text = False
    while at < len(line) and line[at] != "#":
        piece = line[at]
        if piece in "[]{}":
            depth, in_text = max(0, depth + (1 if piece in "[{" else -1)), False
        elif piece == ":":
            owner, in_text = start, False
        elif piece in " \t,":
            piece = piece.replace("\t", " ")
        elif quoted := (_FLOW_SCALAR if depth else _BLOCK_SCALAR).match(line, at):
            inner = quoted[0][1:-1].replace("\\", "\\\\").replace('"', '\\"')
            pieces.append(f'"{inner}"' if quoted["curly"] and not quoted[0].isascii() else quoted[0])
            at = quoted.end()
            continue
        elif marker := _MARKER.match(line, at):
            piece = marker[0]
        elif plain := (_FLOW_PLAIN if depth else _BLOCK_PLAIN).match(line, at):
            piece, in_text = plain[0] or piece, True
        pieces.append(piece)
        at += len(piece)
    return "".join(pieces) + line[at:], depth, owner if in_text and not depth and owner >= 0 else None
