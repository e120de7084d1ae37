"""One player's fortunes over time, against the rivals' in grey."""

import math
from collections.abc import Mapping
from functools import cache, partial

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


Series = Mapping[str, Mapping[int, int]]
"""By player and turn."""


def draw_charts(
    heading: str, series: Series, players: Mapping[str, PlayerColours], turn_word: str = "turn"
) -> dict[str, Chart]:
    """A player has no chart until they have two figures. Those who played the same turns share a plot."""
    plot_for, charts = cache(partial(_Plot, series)), {}
    for player, colours in players.items():
        if len(own := series.get(player, {})) > 1:
            turns = tuple(sorted({*list(own)[:: math.ceil(len(own) / _MOST_POINTS)], max(own)}))
            charts[player] = _chart(heading, own, colours, plot_for(min(own), turns), turn_word)
    return charts


class _Plot:
    """The scales, and every player's line through these turns."""

    def __init__(self, series: Series, first: int, turns: tuple[int, ...]) -> None:
        values = [line[turn] for line in series.values() for turn in turns if turn in line]
        self.first, self.last = first, turns[-1]
        self.low, self.high = -_round_up(-min(0, *values)), _round_up(max(2, *values))
        self.lines = {
            player: [self.point(turn, line[turn]) for turn in turns if turn in line]
            for player, line in series.items()
        }

    def point(self, turn: int, value: float) -> complex:
        across = (turn - self.first) / (self.last - self.first)
        up = (value - self.low) / (self.high - self.low)
        return complex(_LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP))


def _chart(heading: str, own: Mapping[int, int], player: PlayerColours, plot: _Plot, turn_word: str) -> Chart:
    first, last, point = plot.first, plot.last, plot.point
    description = (
        f"{heading} of {player.name}: from {own[first]} to {own[last]} after {turn_word} {last}, "
        f"with a best of {max(own.values())}."
    )
    canvas = Canvas(_WIDTH, _HEIGHT, heading, description, _STYLE)
    for value in (plot.low, (plot.low + plot.high) // 2, plot.high):
        canvas.line(point(first, value), point(last, value), class_="grid")
        canvas.text(point(first, value) - 7 + 4j, str(value), text_anchor="end")
    canvas.text(point(first, plot.low) + 18j, f"{turn_word} {first}" if first else "start")
    canvas.text(point(last, plot.low) + 18j, f"{turn_word} {last}", text_anchor="end")
    for rival, line in plot.lines.items():
        if rival != player.id and line:
            canvas.line(*line, class_="rival")
    canvas.line(*plot.lines[player.id], class_="casing")
    canvas.line(*plot.lines[player.id], stroke=player.colour, stroke_width=3)
    canvas.circle(point(last, own[last]), 4, fill=player.colour, stroke="#161e36")
    markup = canvas.markup()
    return Chart(heading, own[last], description, hashed("chart.svg", markup), markup)


def _round_up(value: int) -> int:
    """To a figure that is round and halves evenly."""
    step = 2 * 10 ** max(0, len(str(value // 4)) - 1)
    return int(-(-value // step) * step)
