"""Small pieces of English that messages share."""

import re
from collections.abc import Iterable

# Only a name that is plainly a group's: "Orks" looks no more like a plural than "James" does.
_A_GROUP = re.compile(r"(?:the|.+['’]s?)(?: \S+)* (?:\S*[^isu ]s|\S*folk|\S*men|people)", re.IGNORECASE)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 credit`, `2 credits`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, final = list(items) or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def shown(text: str) -> str:
    """A person's words, quoted and cut to a length that suits a message."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= 60 else f'"{line[:57]}…"'


def does(name: str, verb: str) -> str:
    """`Ann takes`, `The Wolves take`, `Bo's Raiders take`. `verb` is as it follows one person."""
    if not _A_GROUP.fullmatch(name.partition(" of ")[0]):
        return f"{name} {verb}"
    irregular = {"is": "are", "has": "have", "goes": "go", "tries": "try"}
    return f"{name} {irregular.get(verb, verb.removesuffix('s'))}"


def who_wins(names: Iterable[str]) -> str:
    """`Nobody wins`, `Ann wins`, `Ann and Bo share victory`: the start of an ending's reason."""
    names = list(names) or ["Nobody"]
    return f"{listed(names)} {'wins' if len(names) == 1 else 'share victory'}"
