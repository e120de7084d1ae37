"""A YAML parser's complaints, turned into the slip that most likely caused them."""

import re

import yaml

from turnwright.core.problems import RefusedError
from turnwright.reading.text import refusal

QUOTE_IT = 'If it is text, put it in quotes: "like this".'

NO_SPACE = re.compile(r"^[ -]*[^\W\d][\w -]*:[^\s]")
NO_SPACE_FIX = "A colon needs a space after it, as in `turn: 1`."

_SLIPS = (
    (r"^(<{7}|={7}|>{7})", "This is a conflict marker from git. Keep one version and delete the markers."),
    (r"[\[{][^\]}\"']* #[^\s]", f"A # after a space starts a comment, which hides the closing bracket. {QUOTE_IT}"),
    (NO_SPACE.pattern, NO_SPACE_FIX),
    (r"^ *-[^\s-]", "A dash needs a space after it, as in `- item`."),
    (r"^[^:]*：", "This colon is a wide one from another keyboard. Type an ordinary colon and a space."),
    (r"^[^\[{\"'#]*: [^\[{\"'#]*:( |$)", f"There are two colons on this line. {QUOTE_IT}"),
    (r"(:|^ *-) +[@`%*&!|>?,-]", f"YAML gives the first character of this value a special meaning. {QUOTE_IT}"),
    (r"(:|^ *-) +(\[[^\[\]]*\]|\"[^\"]*\"|'[^']*') *[^\s#,\]}:]",
     "This value goes on after its closing bracket or quote. Put the whole of it in 'single quotes'."),
)  # fmt: skip


def explain(error: yaml.YAMLError, lines: list[str]) -> RefusedError:
    context = getattr(error, "context", None) or ""
    problem = getattr(error, "problem", None) or ""
    seen = _position(getattr(error, "problem_mark", None), lines)
    began = _position(getattr(error, "context_mark", None), lines) if context else seen

    if "escape" in problem or "hex" in problem:
        return refusal("Inside \"double quotes\" a backslash is special. Use 'single quotes'.", *seen)
    if "quoted scalar" in context:
        return refusal("This quote is never closed. Add the closing quote.", *began)
    # A parser often notices one line late.
    suspects = [began[0]] if "flow" in context or "simple key" in context else [seen[0], max(1, seen[0] - 1)]
    for number in suspects:
        for pattern, message in _SLIPS:
            if re.search(pattern, lines[number - 1][:1000]):
                return refusal(message, number, seen[1] if number == seen[0] else 1)
    if "flow" in context:
        message = "This bracket is not closed, or a comma is missing inside it. Check each [ ] and { }."
        return refusal(message, *began)
    if "simple key" in context:
        return refusal("This line needs a colon, as in `name: value`, or a # to make it a comment.", *began)
    if lines[seen[0] - 1][seen[1] - 1 :][:1] in ("]", "}"):
        return refusal("This bracket closes nothing. Remove it, or add its opening bracket.", *seen)
    return refusal(
        "This line does not fit with the one before. Items of one list or section must be indented by the "
        "same number of spaces, a heading must end in a colon, and a remark must start with #.",
        *seen,
    )


def _position(mark: yaml.Mark | None, lines: list[str]) -> tuple[int, int]:
    return (min(mark.line + 1, len(lines)), mark.column + 1) if mark else (1, 1)
