"""The lines of a fleet builder's text, before anything is known of what they name."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

_MARKUP = re.compile(r"\*\*|__|`+|\[/?[biu]\]|[\u200b-\u200f\u2060\ufeff]|^[\s>#]+", re.IGNORECASE)
_BULLET = re.compile(r"(?:[-+*•·▪◦‣–—?\ufffd]|â€¢)+ ?|\d\d?[.)] ")
_FLAGSHIP = re.compile(r" ?[\[(] ?flagship ?[\])]|^flagship: ?", re.IGNORECASE)
_TAG = re.compile(
    r" ?(?:\[(?!x\d+\])([^\W\d_]\w*)\]|\((amg|arc|ffg|legacy|legends|nexus|errata)\))", re.IGNORECASE
)
"""What some builders add to a name, to say which edition its card is from."""
_TOTAL = re.compile(r"= ?(\d{1,5})\b")
_SECTION = re.compile(
    r"(?:(?P<ships>ships|fleet(?= ?:))|squadrons?|squads|fighters)(?: ?[(\[][\d/ ]*(?:points?|pts)?[)\]])?"
    r"(?: ?(?::| [-–—]) ?(?P<rest>.*))?",
    re.IGNORECASE,
)
_LABEL = re.compile(r"([\w ]+?) ?: ?(.*)")
_LABELS = re.compile(
    r"name|author|faction|commander|admiral|version|(?:total )?points|total|.*objectives?|assault"
    r"|defen[cs]e|navigation",
    re.IGNORECASE,
)
_PRICE = (
    r"[(\[] ?(?:(?P<times>\d{1,3}) ?[x×*] ?)?(?P<price>\d{1,4}) ?(?:points?|pts?\.?)? ?"
    r"(?P<sum>\+ ?\d+ ?[:=] ?\d+ ?)?[)\]]"
)
_PRICED = re.compile(rf"(?P<name>.+?) ?{_PRICE}(?P<rest>.*)", re.IGNORECASE)
_LOOSE_PRICE = re.compile(
    r"(?:(?: [-–—=]|[:,]) ?(\d{1,3})(?: ?(?:points?|pts?\.?))?| (\d{1,3}) ?(?:points?|pts?\.?))$",
    re.IGNORECASE,
)
_BRACKETED_COUNT = re.compile(r"[(\[](?:[x×] ?(\d{1,4})|(\d{1,4}) ?[x×])[)\]]", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,4})(?P<sign> ?[x*] | ?× ?| )(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?P<sign> [x×*] ?)(?P<count>\d{1,4})", re.IGNORECASE)
_JOINT = re.compile(
    rf"(?P<kept>{_PRICE}(?: [x×*] ?\d+\b)?)|(?P<list>[,;&]| and )|[:+|()\[\]•]| [-–—/] | w/ ?| with ",
    re.IGNORECASE,
)
_COMMA = re.compile(r"(?:[,;&]| and | \+ )(?![^(\[]*[)\]])", re.IGNORECASE)
_FACTION = re.compile(
    r"(?:the )?(?:galactic )?(?:empire|imperial|rebel|republic|separatist)s?(?: alliance| navy| fleet)?"
    r"(?: - author:.*)?",
    re.IGNORECASE,
)
_SUM = re.compile(r" ?= ?\d+(?: ?(?:total|points?|pts?\.?))*$", re.IGNORECASE)
_LONGEST = 1000


class Line(Struct):
    number: int
    kind: Literal["item", "total", "ships", "squadrons", "commander", "faction", "prose"]
    name: str = ""
    count: int | None = None
    price: int | None = None
    per: Literal["each", "all"] | None = None
    """What the price is for, going by how the builders that write such a line mean it."""
    bulleted: bool = False
    hull: bool = False
    """Whether it is written as only a ship would be."""
    rest: str = ""
    """Any words after the price."""
    tags: list[str] = []
    parts: list["Line"] = []
    """What it would say if it were a ship and its upgrades."""
    items: list["Line"] = []
    """What it would say if it were a list."""
    joint: Literal["list", "label", "fitting"] | None = None
    """For a part: whether it is an item of a list, the first after a label, or an upgrade of the last."""


def lines_of(text: str) -> list[Line]:
    tidied = (" ".join(_MARKUP.sub("", line).split()) for line in text.split("\n"))
    return [line for number, each in enumerate(tidied, 1) for line in _lines(number, each)]


def _lines(number: int, text: str) -> Iterator[Line]:
    bullet = _BULLET.match(text)
    bare = text[bullet.end() if bullet else 0 :]
    if len(text) > _LONGEST:
        yield Line(number, "prose", text)
    elif total := _TOTAL.match(text):
        yield Line(number, "total", price=int(total[1]))
    elif is_faction(bare):
        yield Line(number, "faction", bare)
    elif section := _SECTION.fullmatch(bare):
        yield Line(number, "ships" if section["ships"] else "squadrons")
        if _has_words(rest := _SUM.sub("", section["rest"] or "")) and not _LOOSE_PRICE.fullmatch(f":{rest}"):
            yield _item(number, rest, joint="label")
    elif (label := _LABEL.fullmatch(bare)) and _LABELS.fullmatch(label[1]):
        if label[1].casefold() in ("commander", "admiral") and label[2]:
            yield Line(number, "commander", label[2].partition("(")[0].strip())
        elif label[1].casefold() == "faction":
            yield Line(number, "faction", label[2])
    elif _has_words(text):
        yield _item(number, bare, bulleted=bool(bullet))


def is_faction(text: str) -> bool:
    return bool(_FACTION.fullmatch(text))


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _item(number: int, text: str, *, bulleted: bool = False, joint: Literal["label"] | None = None) -> Line:
    text, flagships = _FLAGSHIP.subn("", text)
    tags = ["".join(tag) for tag in _TAG.findall(text)]
    text = _BRACKETED_COUNT.sub(r"x\1\2", _TAG.sub("", text)).strip()
    if _PRICED.match(text):
        text = _SUM.sub("", text)
    text = _LOOSE_PRICE.sub(r" (\1\2)", text)
    line = _read(number, text)
    line.bulleted, line.hull, line.tags, line.joint = bulleted, line.hull or bool(flagships), tags, joint
    line.parts = list(_parts(number, text))
    line.items = [_read(number, each.strip(" ."), "list") for each in _COMMA.split(text) if _has_words(each)]
    return line


def _parts(number: int, text: str) -> Iterator[Line]:
    start, fitting, cuts = 0, False, [*_JOINT.finditer(text), None]
    for cut in cuts:
        end = len(text) if cut is None else cut.end() if cut["kept"] else cut.start()
        if _has_words(part := text[start:end].strip(" .")) and not re.fullmatch(_PRICE, part, re.IGNORECASE):
            yield _read(number, part, "fitting" if fitting else "list")
        if cut:
            start, fitting = cut.end(), cut[0] != ";" and (fitting or not (cut["list"] or cut["kept"]))


def _read(number: int, text: str, joint: Literal["list", "fitting"] | None = None) -> Line:
    line = Line(number, "item", text, joint=joint)
    if priced := _PRICED.fullmatch(text):
        trailing = priced["rest"] if re.fullmatch(r" [x×*] ?\d{1,4}", priced["rest"], re.IGNORECASE) else ""
        line.name, line.price = priced["name"] + trailing, int(priced["price"])
        line.rest = "" if trailing or not _has_words(priced["rest"]) else priced["rest"].strip(" :,-–—+")
        line.hull = bool(priced["sum"])
    if counted := _COUNT_FIRST.fullmatch(line.name) or _COUNT_LAST.fullmatch(line.name):
        line.name, line.count = counted["name"], int(counted["count"])
        bare = not counted["sign"].strip() and "point" not in text.casefold()
        line.per = "each" if bare else "all"
    if priced and priced["times"]:
        line.count, line.per = line.count or int(priced["times"]), "each"
    return line
