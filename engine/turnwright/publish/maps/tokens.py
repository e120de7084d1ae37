"""What stands on a place in any kind of map: its badge, its forces, and work in progress there."""

import cmath
import math
from collections.abc import Mapping

from msgspec import Struct

from turnwright.core import Force, Place, Progress
from turnwright.publish.maps.symbols import Symbols
from turnwright.publish.maps.text_width import ems, fitted
from turnwright.publish.render.svg import Layer, points
from turnwright.settings.player_colours import PlayerColours

TAG = 21
"""The height of a force's tag, or of a bar of progress, with the gap below it."""
_PENNANT = 46


class Box(Struct, frozen=True):
    corner: complex
    width: float
    height: float

    @staticmethod
    def around(centre: complex, width: float, height: float) -> "Box":
        return Box(centre - complex(width, height) / 2, width, height)

    @property
    def centre(self) -> complex:
        return self.corner + complex(self.width, self.height) / 2

    def overlaps(self, other: "Box") -> bool:
        apart = 2 * (self.centre - other.centre)
        return abs(apart.real) < self.width + other.width and abs(apart.imag) < self.height + other.height

    def rounded(self) -> list[int]:
        return [round(each) for each in (self.corner.real, self.corner.imag, self.width, self.height)]


class Spot(Struct, frozen=True):
    """Where a place lies, seen from near and from afar."""

    near: Box
    far: Box
    unseen: bool = False
    """Not drawn, being empty and nobody's to own. It has room below the card, should a page offer it."""


class Marks(Struct, frozen=True):
    """What the story puts on the map."""

    shapes: Mapping[str, list[str]]
    """By place, those that say what happened there."""
    plates: Mapping[str, Box]
    """By place, where the name of one that is in the headlines lies, seen from afar."""

    def leave_room_for(self, text: str, at: complex, size: int, widest: float) -> bool:
        """Words that a plate would half hide are better left out."""
        box = Box.around(at - 0.35j * size, min(size * ems(text), widest), size * 1.1)
        return not any(box.overlaps(plate) for plate in self.plates.values())


def tags(place: Place) -> list[Force | Progress]:
    return [*place.forces, *place.progress]


def tag_width(tag: Force | Progress, players: Mapping[str, PlayerColours]) -> float:
    return (24 if isinstance(tag, Force) else 10) + 12 * ems(_label(tag, players))


def _label(tag: Force | Progress, players: Mapping[str, PlayerColours]) -> str:
    share = "" if isinstance(tag, Force) else f" {tag.percent}%"
    return f"{players[tag.owner].initials} {tag.label}{share}"


class Tags:
    """Forces and progress, spelt out. Text of one kind shares a layer, which keeps the file small."""

    def __init__(self, layer: Layer, symbols: Symbols) -> None:
        self.symbols = symbols
        self.pills, self.chevrons, self.forces, self.tasks = (
            layer.layer(class_=name) for name in ("rim", "chevrons", "forces", "tasks")
        )

    def draw(self, tag: Force | Progress, corner: complex, widest: float = math.inf) -> None:
        colour, label = self.symbols.colour(tag.owner), _label(tag, self.symbols.players)
        width = min(tag_width(tag, self.symbols.players), widest)
        if isinstance(tag, Force):
            self.pills.box(corner + 1j, width, 18, rx=4, fill=colour)
            ink = self.symbols.players[tag.owner].ink
            self.chevrons.use("force", corner + 10 + 10j, fill=ink)
            text, size = fitted(label, widest - 22, 12)
            self.forces.text(corner + 20 + 14j, text, fill=ink, **size)
        else:
            self.pills.box(corner + 1j, width, 18, rx=3, class_="cards")
            self.chevrons.box(corner + 1 + 15j, (width - 2) * share_of(tag.percent), 4, fill=colour)
            self.tasks.text(corner + 5 + 12j, label)


def share_of(percent: int) -> float:
    return min(max(percent, 0), 100) / 100


def draw_badge(layer: Layer, symbols: Symbols, place: Place, at: complex, scale: float = 1) -> None:
    """Whose it is or else what it is, with its landmark and any siege."""
    is_world = symbols.space and place.terrain == "open"
    if place.besieged_by and is_world:
        layer.use("siege", at, scale * 1.16, stroke=symbols.colour(place.besieged_by))
    if is_world:
        layer.use(symbols.world(place.id), at, scale)
        if place.owner:
            layer.use(symbols.flag(place.owner, claimed=place.claimed), at, scale)
    elif place.owner:
        layer.use(symbols.claim(place.owner) if place.claimed else symbols.badge(place.owner), at, scale)
    else:
        layer.use("neutral" if place.terrain == "open" else symbols.rare(place.terrain), at, scale)
    if place.besieged_by and not is_world:
        layer.use("siege", at, min(scale, 0.1 + scale * 0.9), stroke=symbols.colour(place.besieged_by))
    if place.landmark:
        layer.use(symbols.rare(place.landmark), at + scale * (-16 - 8j), scale)


def draw_rings(layer: Layer, symbols: Symbols, place: Place, at: complex, radius: float) -> None:
    """Progress as arcs round a badge, where there is no room for words."""
    for n, each in enumerate(place.progress[:3]):
        reach, share = radius + 6 * n, min(max(share_of(each.percent), 0.04), 0.99)
        start, end = (at + cmath.rect(reach, math.tau * (part - 0.25)) for part in (0, share))
        steps = f"M{points([start])}A{reach:.0f} {reach:.0f} 0 {int(share > 0.5)} 1 {points([end])}"
        layer.path(steps, class_="ring casing")
        layer.path(steps, class_="ring", stroke=symbols.colour(each.owner))


def draw_pennants(layer: Layer, symbols: Symbols, forces: list[Force], row: Box) -> None:
    """One for each player who has a force there, as large as the row allows."""
    present = list(dict.fromkeys(force.owner for force in forces))
    scale = min(row.height / 28, row.width / _PENNANT / (len(present) or 1))
    for n, owner in enumerate(present):
        layer.use(symbols.counter(owner), row.centre + (n - (len(present) - 1) / 2) * _PENNANT * scale, scale)
