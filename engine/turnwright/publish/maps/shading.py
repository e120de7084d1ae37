"""The ground that each player holds: the space nearest to a region, shared out among its places."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from statistics import median

from turnwright.core import Place, Region
from turnwright.publish.maps.placement import Size
from turnwright.publish.maps.symbols import Symbols
from turnwright.publish.maps.tokens import Spot
from turnwright.publish.render.svg import Layer, points

Polygon = list[complex]

REACH = 46
"""How far territory spreads beyond the outermost cards."""
_BEVEL = 40
_SPHERE = 0.7
"""How far territory spreads in space, as a share of the usual way to the nearest region."""
_SIDES = 28


@lru_cache(maxsize=8)
def cells(regions: tuple[tuple[complex, Size], ...]) -> list[Polygon]:
    """For each centre, the part of the whole map's outline that is nearer to it than to any other."""
    outline = _hull([centre + corner for centre, size in regions for corner in _reach(size)])
    found = []
    for centre, _ in regions:
        cell = outline
        for way in sorted((other - centre for other, _ in regions if other != centre), key=abs):
            if abs(way) / 2 > max(abs(corner - centre) for corner in cell):
                break
            cell = _cut(cell, centre + way / 2, way)
        found.append(cell)
    return found


@lru_cache(maxsize=8)
def spheres(centres: tuple[complex, ...]) -> list[Polygon]:
    """For each centre, the space around it that is nearer to it than to any other. Far space is nobody's."""
    if not centres:
        return []
    ways = [sorted((other - centre for other in centres if other != centre), key=abs) for centre in centres]
    reach = _SPHERE * median(abs(each[0]) if each else 2 * REACH for each in ways)
    found = []
    for centre, its_ways in zip(centres, ways, strict=True):
        cell = [centre + cmath.rect(reach, math.tau * n / _SIDES) for n in range(_SIDES)]
        for way in takewhile(lambda way: abs(way) < 2 * reach, its_ways):
            cell = _cut(cell, centre + way / 2, way)
        found.append(cell)
    return found


def _reach(size: Size) -> Polygon:
    x, y = size[0] / 2 + REACH, size[1] / 2 + REACH
    half = [complex(x, _BEVEL - y), complex(x, y - _BEVEL), complex(x - _BEVEL, y), complex(_BEVEL - x, y)]
    return [*half, *(-corner for corner in half)]


def _hull(corners: Polygon) -> Polygon:
    """The convex one, by Andrew's monotone chain."""
    ordered, hull = sorted(corners, key=lambda corner: (corner.real, corner.imag)), []
    for sweep in (ordered, ordered[::-1]):
        chain: Polygon = []
        for corner in sweep:
            while len(chain) > 1 and ((chain[-1] - chain[-2]).conjugate() * (corner - chain[-2])).imag <= 0:
                chain.pop()
            chain.append(corner)
        hull += chain[:-1]
    return hull


def _cut(polygon: Polygon, through: complex, away: complex) -> Polygon:
    """Drops what lies beyond a line, in the direction `away`."""
    beyond = [((corner - through) * away.conjugate()).real for corner in polygon]
    kept = []
    for n, corner in enumerate(polygon):
        if (beyond[n - 1] > 0) != (beyond[n] > 0):
            kept.append(corner + (polygon[n - 1] - corner) * beyond[n] / (beyond[n] - beyond[n - 1]))
        if beyond[n] <= 0:
            kept.append(corner)
    return kept


def holdings(
    regions: Sequence[Region], outlines: Sequence[Polygon], where: Mapping[str, Spot], *, space: bool
) -> dict[str | None, list[Polygon]]:
    """A region with several owners is cut into bands, between its card's rows or its worlds."""
    held = defaultdict(list)
    for region, rest in zip(regions, outlines, strict=True):
        places = [place for place in region.places if place.ownable]
        for above, below in pairwise(places):
            if _holder(above) != _holder(below):
                first, second = where[above.id].far.centre, where[below.id].far.centre
                line, way = ((first + second) / 2, 1 + 1j) if space else (where[below.id].near.corner, 1j)
                held[_holder(above)].append(_cut(rest, line, way))
                rest = _cut(rest, line, -way)
        held[_holder(places[-1]) if places else None].append(rest)
    return held


def _holder(place: Place) -> str | None:
    return None if place.claimed else place.owner


def outline(polygons: Iterable[Polygon]) -> str:
    """The steps of one path that goes round each."""
    return "".join(_way_round(tuple(each)) for each in polygons if each)


@lru_cache(maxsize=1024)
def _way_round(corners: tuple[complex, ...]) -> str:
    """Ground changes hands, but seldom its shape."""
    return f"M{points(corners)}z"


def draw_territory(layer: Layer, symbols: Symbols, held: Mapping[str | None, list[Polygon]]) -> None:
    outlines = {owner: outline(its) for owner, its in held.items()}
    layer.path(outlines.get(None, ""), class_="wild")
    shapes = layer.layer("defs")
    for owner in sorted(filter(None, outlines)):
        shape = f"t{symbols.seats[owner]}"
        shapes.path(outlines[owner], id=shape)
        # Filling over the strokes leaves only the outer border of cells that touch.
        layer.use(shape, class_="gutter")
        layer.use(shape, stroke=symbols.colour(owner), stroke_width=5 if symbols.space else 8)
        layer.use(shape, class_="land")
        layer.use(shape, fill=symbols.hatching(owner))
