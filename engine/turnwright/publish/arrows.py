"""This turn's moves, as arrows that swell from where a force was to where it went."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from turnwright.core import Event
from turnwright.publish.cards import Box, Spot
from turnwright.publish.insignia import NOBODY, Insignia
from turnwright.publish.svg import Layer, points

_SWING = 46
"""How far an arrow swings out, to come back to the side that it left from."""


def draw_moves(
    near: Layer, far: Layer, insignia: Insignia, story: Sequence[Event], where: Mapping[str, Spot]
) -> None:
    moves = {
        (event.origin, event.place, event.players[0] if event.players else "")
        for event in story
        if event.origin and event.place and event.origin != event.place
        if event.origin in where and event.place in where
    }
    arrivals: Counter[str] = Counter()
    close, distant = defaultdict(list), defaultdict(list)
    for origin, place, player in sorted(moves):
        # Arrows to one place fan out, or only the last would show.
        aside = (0, 18, -18)[arrivals[place] % 3]
        arrivals[place] += 1
        colour = insignia.colour(player) if player in insignia.players else NOBODY
        close[colour].append(_between_rows(where[origin].near, where[place].near, aside))
        distant[colour].append(_between_counters(where[origin].far.centre, where[place].far.centre, aside))
    for layer, arrows in ((near, close), (far, distant)):
        moved = layer.layer(class_="moves rim")
        for colour, each in arrows.items():
            moved.path("".join(each), fill=colour)


def _between_rows(origin: Box, place: Box, aside: int) -> str:
    """From the side of one row to the side of the other, so that it is plain which places are meant."""
    across = place.centre.real - origin.centre.real
    gap = abs(across) - (origin.width + place.width) / 2
    out = 1 if across > 0 else -1
    facing = gap > 24
    back = -out if facing else out
    start = origin.centre + out * origin.width / 2
    tip = place.centre + back * (place.width / 2 + 2) + aside * 1j
    swing = max(gap / 3, 24) if facing else _SWING
    lean = max(-70, min(70, (tip - start).imag / 3)) * 1j
    return arrow(start, start + out * swing + lean, tip + back * swing - lean, tip, 3.5)


def _between_counters(origin: complex, place: complex, aside: int) -> str:
    way = place - origin
    if abs(way) < 100:  # Too short to draw at this scale.
        return ""
    bend = way * (0.2 + aside / 90) * 1j
    first, second = origin + way / 3 + bend, place - way / 3 + bend
    return arrow(origin, first, second, place + 33 * _unit(second - place), 6)


def arrow(start: complex, first: complex, second: complex, tip: complex, girth: float) -> str:
    """The outline round a Bézier curve with these two control points."""
    heading = _unit(tip - second)
    neck, side = tip - heading * girth * 4.5, heading * girth * 1j
    second -= heading * girth * 2
    early = _unit(second - start) * girth * 0.8j
    tail = _unit(first - start) * girth * 0.4j
    return (
        f"M{points([start + tail])}C{points([first + early, second + side, neck + side])}"
        f"L{points([neck + side * 2.7, tip, neck - side * 2.7, neck - side])}"
        f"C{points([second - side, first - early, start - tail])}z"
    )


def _unit(way: complex) -> complex:
    return way / (abs(way) or 1)
