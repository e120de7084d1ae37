"""The lines of a fleet builder's text, before anything is known of what they name."""

import re
from dataclasses import dataclass
from typing import Literal

_MARKUP = re.compile(r"\*\*|__|`+|\[/?[biu]\]|[\u200b-\u200f\u2060\ufeff]|^[\s>#]+", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-+*•·▪◦‣–—?\ufffd]|â€¢)+ ?")
_FLAGSHIP = re.compile(r" ?[\[(] ?flagship ?[\])] ?|^flagship: ?", re.IGNORECASE)
_TOTAL = re.compile(r"= ?(\d{1,5})\b")
_SQUADRONS = re.compile(r"squadrons?(?: ?\([\d/ ]*(?:points?)?\))? ?:?", re.IGNORECASE)
_SHIPS = re.compile(r"ships(?: ?\([\d/ ]*(?:points?)?\))? ?:?", re.IGNORECASE)
_LABEL = re.compile(r"([\w ]+?) ?: ?(.*)")
_LABELS = re.compile(
    r"name|fleet|author|faction|commander|admiral|version|(?:total )?points|total|.*objectives?|assault"
    r"|defen[cs]e|navigation",
    re.IGNORECASE,
)
_PRICED = re.compile(
    r"(?P<name>.+?) ?[(\[] ?(?:(?P<times>\d{1,3}) ?[x×*] ?)?(?P<price>\d{1,4}) ?(?:points?|pts?\.?)? ?"
    r"(?P<sum>\+ ?\d+ ?[:=] ?\d+ ?)?[)\]](?P<rest>.*)",
    re.IGNORECASE,
)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,4})(?P<sign> ?[x×*] | )(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?P<sign> [x×*] ?)(?P<count>\d{1,4})", re.IGNORECASE)
_LONGEST = 200


@dataclass
class Line:
    number: int
    kind: Literal["item", "total", "ships", "squadrons", "commander"]
    name: str = ""
    count: int | None = None
    price: int | None = None
    per: Literal["each", "all"] | None = None
    """What the price is for, going by how the builders that write such a line mean it."""
    bulleted: bool = False
    hull: bool = False
    """Whether it is written as only a ship would be."""


def lines_of(text: str) -> list[Line]:
    tidied = (" ".join(_MARKUP.sub("", line).split()) for line in text.split("\n"))
    found = (_line(number, line) for number, line in enumerate(tidied, 1) if 0 < len(line) <= _LONGEST)
    return [line for line in found if line]


def _line(number: int, text: str) -> Line | None:
    if total := _TOTAL.match(text):
        return Line(number, "total", price=int(total[1]))
    if _SQUADRONS.fullmatch(text):
        return Line(number, "squadrons")
    if _SHIPS.fullmatch(text):
        return Line(number, "ships")
    if (label := _LABEL.fullmatch(text)) and _LABELS.fullmatch(label[1]):
        commander = label[1].casefold() in ("commander", "admiral") and label[2]
        return Line(number, "commander", label[2].partition("(")[0].strip()) if commander else None
    return _item(number, text) if any(map(str.isalpha, text)) else None


def _item(number: int, text: str) -> Line:
    bullet = _BULLET.match(text)
    text, flagships = _FLAGSHIP.subn("", text[bullet.end() if bullet else 0 :])
    line = Line(number, "item", text, bulleted=bool(bullet), hull=bool(flagships))
    if priced := _PRICED.fullmatch(text):
        trailing = priced["rest"] if _COUNT_LAST.fullmatch(f"_{priced['rest']}") else ""
        line.name, line.price = priced["name"] + trailing, int(priced["price"])
        line.hull |= bool(priced["sum"])
    if counted := _COUNT_FIRST.fullmatch(line.name) or _COUNT_LAST.fullmatch(line.name):
        line.name, line.count = counted["name"], int(counted["count"])
        bare = not counted["sign"].strip() and "point" not in text.casefold()
        line.per = "each" if bare else "all"
    if priced and priced["times"]:
        line.count, line.per = line.count or int(priced["times"]), "each"
    return line
