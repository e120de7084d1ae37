"""One player's fortunes over time, against the rivals' in grey."""

import math
from collections.abc import Mapping

from msgspec import Struct

from turnwright.publish.render.site_paths import hashed
from turnwright.publish.render.svg import Canvas
from turnwright.settings.player_colours import PlayerColours

_WIDTH, _HEIGHT = 320, 150
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 308, 10, 126
_MOST_POINTS = 60
_STYLE = """
text{font:11px system-ui,sans-serif;fill:#565f73}
polyline{fill:none;stroke-linejoin:round;stroke-linecap:round}
.grid{stroke:#80889c;opacity:.25}
.rival{stroke:#80889c;stroke-width:1.2;opacity:.5}
.casing{stroke:#161e36;stroke-width:4.5}
@media (prefers-color-scheme:dark){text{fill:#aab3c8}}
"""


class Chart(Struct, frozen=True):
    heading: str
    latest: int
    description: str
    file: str
    markup: str
    width: int = _WIDTH
    height: int = _HEIGHT


def draw_chart(heading: str, series: Mapping[str, Mapping[int, int]], player: PlayerColours) -> Chart | None:
    """`series` is by player and turn. There is no chart until the player has two figures."""
    own = series.get(player.id, {})
    if len(own) < 2:
        return None
    first, last = min(own), max(own)
    turns = sorted({*list(own)[:: math.ceil(len(own) / _MOST_POINTS)], last})
    values = [line[turn] for line in series.values() for turn in turns if turn in line]
    low, high = -_round_up(-min(0, *values)), _round_up(max(2, *values))

    def point(turn: int, value: float) -> complex:
        across, up = (turn - first) / (last - first), (value - low) / (high - low)
        return complex(_LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP))

    def path(line: Mapping[int, int]) -> list[complex]:
        return [point(turn, line[turn]) for turn in turns if turn in line]

    description = (
        f"{heading} of {player.name}: from {own[first]} to {own[last]} after turn {last}, "
        f"with a best of {max(own.values())}."
    )
    canvas = Canvas(_WIDTH, _HEIGHT, heading, description, _STYLE)
    for value in (low, (low + high) // 2, high):
        canvas.line(point(first, value), point(last, value), class_="grid")
        canvas.text(point(first, value) - 7 + 4j, str(value), text_anchor="end")
    canvas.text(point(first, low) + 18j, f"turn {first}" if first else "start")
    canvas.text(point(last, low) + 18j, f"turn {last}", text_anchor="end")
    for rival, line in series.items():
        if rival != player.id and path(line):
            canvas.line(*path(line), class_="rival")
    canvas.line(*path(own), class_="casing")
    canvas.line(*path(own), stroke=player.colour, stroke_width=3)
    canvas.circle(point(last, own[last]), 4, fill=player.colour, stroke="#161e36")
    markup = canvas.markup()
    return Chart(heading, own[last], description, hashed("chart.svg", markup), markup)


def _round_up(value: int) -> int:
    """To a figure that is round and halves evenly."""
    step = 2 * 10 ** max(0, len(str(value // 4)) - 1)
    return int(-(-value // step) * step)
