"""A region, drawn twice: as a card that lists its places and forces, and as counters to see from afar."""

from collections.abc import Mapping
from dataclasses import dataclass

from turnwright.core import Force, Place, Region
from turnwright.publish.insignia import Insignia
from turnwright.publish.layout import Size
from turnwright.publish.lettering import ems
from turnwright.publish.livery import Livery
from turnwright.publish.svg import Layer

_PAD, _INSET, _MARKS = 9, 46, 26
_TITLE, _PLACE, _OPEN_PLACE, _FORCE, _FOOT = 21, 41, 22, 21, 4
_SMALLEST = 144, 104
"""The counters need this much room."""
_COUNTER, _FAR_TITLE, _FAR_FORCE = 68, 27, 46

Marks = Mapping[str, list[str]]
"""By place, the shapes that say what happened there."""


@dataclass(frozen=True, slots=True)
class Box:
    corner: complex
    width: float
    height: float

    @property
    def centre(self) -> complex:
        return self.corner + complex(self.width, self.height) / 2

    def rounded(self) -> list[int]:
        return [round(each) for each in (self.corner.real, self.corner.imag, self.width, self.height)]


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a place lies, on its card and among the counters."""

    near: Box
    far: Box
    unseen: bool = False
    """Not drawn, being empty and nobody's to own. It has room below the card, should a page offer it."""


def card_size(region: Region, players: Mapping[str, Livery]) -> Size:
    widths, height = [_bare_width(region)], _TITLE + _FOOT
    for place in filter(_is_seen, region.places):
        widths += [_INSET + 11.5 * ems(place.note) + _MARKS]
        widths += [_pill(force, players)[1] + 2 * _PAD for force in place.forces]
        height += _height(place)
    return max(widths), height


def usual_size(region: Region) -> Size:
    """With room for one force, whatever is there now, so that the map holds still from turn to turn."""
    height = _TITLE + _PLACE * sum(place.ownable for place in region.places) + _FORCE + _FOOT
    return _bare_width(region), max(height, _SMALLEST[1])


def _bare_width(region: Region) -> float:
    names = [_INSET + (15 if place.ownable else 10) * ems(place.name) + _MARKS for place in region.places]
    title = 2 * _PAD + 11 * ems(region.name.upper()) + len(region.name)
    return round(max(_SMALLEST[0], title, *names))


def _is_seen(place: Place) -> bool:
    return place.ownable or bool(place.forces)


def _height(place: Place) -> int:
    return (_PLACE if place.ownable or place.note else _OPEN_PLACE) + _FORCE * len(place.forces)


def _pill(force: Force, players: Mapping[str, Livery]) -> tuple[str, float]:
    label = f"{players[force.owner].initials} {force.label}"
    return label, 24 + 12 * ems(label)


def spots(region: Region, card: Box) -> dict[str, Spot]:
    ownable = sum(place.ownable for place in region.places)
    width = usual_size(region)[0]
    pitch = min(_COUNTER, width / (ownable or 1))
    counter = card.centre - complex(pitch * ownable, _COUNTER) / 2
    share = width / (len(region.places) - ownable or 1)
    far_strip = card.centre + complex(-width / 2, -_COUNTER / 2 - 31)
    strip = card.corner + complex(0, card.height + 2)
    row = card.corner + _TITLE * 1j
    found = {}
    for place in region.places:
        if place.ownable:
            far = Box(counter, pitch, _COUNTER)
            counter += pitch
        else:
            far = Box(far_strip, share, 31)
            far_strip += share
        if _is_seen(place):
            found[place.id] = Spot(Box(row, card.width, _height(place)), far)
            row += _height(place) * 1j
        else:
            found[place.id] = Spot(Box(strip, share, 28), far, unseen=True)
            strip += share
    return found


class Cards:
    """Text of one kind shares a layer, which keeps the file small."""

    def __init__(self, layer: Layer, insignia: Insignia, where: Mapping[str, Spot], marks: Marks) -> None:
        self.insignia, self.where, self.marks = insignia, where, marks
        self.cards, self.shapes, self.pills, self.chevrons = (
            layer.layer(class_=name) for name in ("cards", "badges", "rim", "chevrons")
        )
        self.regions, self.names, self.notes, self.forces = (
            layer.layer(class_=name) for name in ("regions", "names", "notes", "forces")
        )

    def draw(self, region: Region, card: Box) -> None:
        self.cards.box(card.corner, card.width, card.height, rx=9)
        self.regions.text(card.corner + complex(_PAD, 16), region.name.upper())
        for place in filter(_is_seen, region.places):
            self._place(place, self.where[place.id].near)

    def _place(self, place: Place, row: Box) -> None:
        at = row.corner
        if place.ownable:
            self.shapes.use(self.insignia.badge(place.owner), at + 23 + 20j)
            if place.besieged_by:
                self.shapes.use("siege", at + 23 + 20j, stroke=self.insignia.colour(place.besieged_by))
            self.names.text(at + _INSET + 17j, place.name)
        else:
            self.notes.text(at + _PAD + 15j, place.name, font_style="italic")
        self.notes.text(at + (_INSET if place.ownable else _PAD) + 34j, place.note)
        for n, mark in enumerate(self.marks.get(place.id, [])):
            self.shapes.use(mark, at + complex(row.width - 14, 10 + 21 * n))
        at += complex(_PAD, row.height - _FORCE * len(place.forces))
        for force in place.forces:
            label, width = _pill(force, self.insignia.players)
            self.pills.box(at + 1j, width, 18, rx=4, fill=self.insignia.colour(force.owner))
            self.chevrons.use("force", at + 10 + 10j)
            self.forces.text(at + 20 + 14j, label)
            at += _FORCE * 1j


class Counters:
    def __init__(self, layer: Layer, insignia: Insignia, where: Mapping[str, Spot], marks: Marks) -> None:
        self.insignia, self.where, self.marks = insignia, where, marks
        self.shapes, self.titles = layer.layer(), layer.layer(class_="titles")

    def draw(self, region: Region, card: Box) -> None:
        width = usual_size(region)[0]
        for place in region.places:
            box = self.where[place.id].far
            scale = min(box.width, _COUNTER) / 34
            if place.ownable:
                self.shapes.use(self.insignia.badge(place.owner), box.centre, scale)
            if place.besieged_by:
                self.shapes.use(
                    "siege", box.centre, scale * 0.9, stroke=self.insignia.colour(place.besieged_by)
                )
        for place in region.places:
            box = self.where[place.id].far
            scale = min(box.width, _COUNTER) / 44
            for n, mark in enumerate(self.marks.get(place.id, [])):
                self.shapes.use(mark, box.centre + scale * complex(17, 30 * n - 16), scale)
        present = list(dict.fromkeys(force.owner for place in region.places for force in place.forces))
        scale = min(1, width / _FAR_FORCE / (len(present) or 1))
        for n, owner in enumerate(present):
            at = card.centre + complex((n - (len(present) - 1) / 2) * _FAR_FORCE * scale, -49)
            self.shapes.use(self.insignia.counter(owner), at, scale)
        size = int((width + 14) / (ems(region.name) or 1))
        self.titles.text(card.centre + 57j, region.name, **({"font_size": size} if size < _FAR_TITLE else {}))
