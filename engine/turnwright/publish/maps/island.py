"""A map of points on land, drawn as an island whose coast and borders wander."""

import cmath
import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from turnwright.publish.maps.shading import Polygon, outline
from turnwright.publish.render.svg import Layer

STYLE = """
svg{--sea:#5b95a3;--soil:#e6d7ae;--shore:#4a4028;--lane:#6d5a38;--tint:.42}
@media(prefers-color-scheme:dark){svg{--sea:#2f6f96;--soil:#2b2c26;--shore:#b9ab84;--lane:#b9ab84;--tint:.3}}
.shallows{fill:none;stroke:var(--sea);opacity:.22}
.shore{stroke:var(--shore);stroke-width:12}
.soil,.land{fill:var(--soil);stroke:var(--soil)}
.wild{fill:none;stroke:var(--shore);stroke-width:1.5;stroke-dasharray:2 6}
.gutter{stroke:var(--shore);stroke-width:10}
"""

SEA = 34
"""The room that it needs beyond its coast."""
_STEP = 13
_WAVES = ((9, 47 + 31j), (4, 13 - 23j), (2, -9 + 6j))
"""How far each moves a point, and the way from one of its crests towards the next."""


@lru_cache(maxsize=256)
def wandering(cell: tuple[complex, ...]) -> Polygon:
    """A point moves the same way whichever cell it is in, so neighbours still meet."""
    line = []
    for start, end in pairwise([*cell, *cell[:1]]):
        steps = math.ceil(abs(end - start) / _STEP)
        line += [start + (end - start) * n / steps for n in range(steps)]
    return [at + sum(cmath.rect(reach, (at / wave).real) for reach, wave in _WAVES) for at in line]


def draw_coast(layer: Layer, cells: Iterable[Polygon]) -> None:
    layer.layer("defs").path(outline(cells), id="coast")
    for width in (26, 44, 62):
        layer.use("coast", class_="shallows", stroke_width=width)
    layer.use("coast", class_="shore")
    layer.use("coast", class_="soil", stroke_width=8)
