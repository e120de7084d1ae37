"""A view's map as an SVG, from the ground up: territory, links, moves, the places themselves, a legend."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from turnwright.core import Event, Map
from turnwright.publish import cards, stars
from turnwright.publish.arrows import draw_moves, draw_transits
from turnwright.publish.description import describe
from turnwright.publish.grid import TILINGS, Cells, Ground, Tiling
from turnwright.publish.insignia import Insignia, style
from turnwright.publish.layout import CLOSE, ROOMY, Size, arrange, routes
from turnwright.publish.legend import Legend
from turnwright.publish.livery import Livery
from turnwright.publish.svg import Canvas, Layer, points
from turnwright.publish.territory import REACH, cells, draw_territory, holdings
from turnwright.publish.tokens import Box, Marks, Spot

_MARGIN = REACH + 10
_NARROWEST = 360
_LEGIBLE = 0.56
"""The smallest scale at which the near look can be read."""


@dataclass(frozen=True)
class Picture:
    markup: str
    width: int
    height: int
    above_legend: int
    overview: int
    """Shown this wide or less, it has counters instead of cards."""
    spots: dict[str, Spot]


@dataclass(frozen=True)
class _Frame:
    width: int
    height: int
    shift: complex
    """What moves a point of the layout into the frame."""

    @staticmethod
    def around(extents: list[tuple[complex, complex]]) -> "_Frame":
        """Each extent is a centre, and the way from it to a corner."""
        corners = [centre + side * half for centre, half in extents for side in (-1, 1)] or [0j]
        left, top = min(each.real for each in corners), min(each.imag for each in corners)
        across, down = max(each.real for each in corners) - left, max(each.imag for each in corners) - top
        width = max(across, _NARROWEST)
        return _Frame(round(width), max(1, round(down)), complex((width - across) / 2 - left, -top))


@dataclass(frozen=True)
class _Plan:
    """Where everything goes, and how to draw it there."""

    frame: _Frame
    where: dict[str, Spot]
    ways: list[list[complex]]
    draw_ground: Callable[[Layer, Insignia], None]
    draw_places: Callable[[Layer, Layer, Insignia, Marks], None]
    rows: bool = False
    """Whether places are rows of a card, and not points."""


def draw_map(
    chart: Map, players: Mapping[str, Livery], title: str, story: Sequence[Event], battles: Iterable[str] = ()
) -> Picture:
    """`battles` holds the places where one is waiting to be played."""
    plan = _on_a_grid(chart, TILINGS[chart.grid]) if chart.grid else _in_the_open(chart, players)
    width, top_of_legend = plan.frame.width, plan.frame.height
    legend = Legend(chart, players, width)
    height, overview = round(top_of_legend + legend.height), round(width * _LEGIBLE)

    canvas = Canvas(width, height, title, describe(chart, players, story), style(width, height, overview))
    insignia = Insignia(canvas, players)
    canvas.box(0, width, height, class_="ground")
    plan.draw_ground(canvas.layer(class_="territory"), insignia)
    for hazardous, kind in ((False, "link"), (True, "hazard")):
        alike = [way for link, way in zip(chart.links, plan.ways, strict=True) if link.hazardous == hazardous]
        canvas.path("".join(map(_steps, alike)), class_=kind)
    near, far = canvas.layer(class_="near"), canvas.layer(class_="far")
    draw_moves(near, far, insignia, story, plan.where, rows=plan.rows)
    draw_transits(near, far, insignia, chart.transits, plan.where)
    plan.draw_places(near, far, insignia, _marks(story, battles))
    legend.draw(canvas, insignia, top_of_legend)
    return Picture(canvas.markup(), width, height, top_of_legend, overview, plan.where)


def _on_a_grid(chart: Map, tiling: Tiling) -> _Plan:
    half = complex(*tiling.size) / 2 + (8 + 8j)
    frame = _Frame.around([(tiling.centre(region), half) for region in chart.regions])
    centres = {region.name: tiling.centre(region) + frame.shift for region in chart.regions}
    placed = [(place, centres[region.name]) for region in chart.regions for place in region.places]
    boxes = {place.id: Box.around(at, tiling.across, tiling.down) for place, at in placed}

    def draw_ground(layer: Layer, insignia: Insignia) -> None:
        ground = Ground(layer, insignia, tiling)
        for place, at in placed:
            ground.draw(place, at)

    def draw_places(near: Layer, far: Layer, insignia: Insignia, marks: Marks) -> None:
        look = Cells(near, far, insignia, marks, tiling)
        for place, at in placed:
            look.draw(place, at)

    ways = [[centres[end] for end in link.between] for link in chart.links]
    return _Plan(frame, {id_: Spot(box, box) for id_, box in boxes.items()}, ways, draw_ground, draw_places)


def _in_the_open(chart: Map, players: Mapping[str, Livery]) -> _Plan:
    starry = stars.are_stars(chart)
    look = stars if starry else cards
    spacing = CLOSE if starry and 3 * len(chart.links) < len(chart.regions) else ROOMY
    usual = {region.name: look.usual_size(region) for region in chart.regions}
    sizes = {region.name: look.present_size(region, players) for region in chart.regions}
    room = {name: (max(w, usual[name][0]), max(h, usual[name][1])) for name, (w, h) in sizes.items()}
    at_rest, centres = arrange(chart, usual, usual, spacing), arrange(chart, usual, room, spacing)
    ways = routes(chart, centres, usual)
    # A card grows into the margin before it moves the frame.
    extents = _extents(at_rest, usual, _MARGIN - 24 * starry) + _extents(centres, room, 8)
    frame = _Frame.around(extents + [((w[0] + 2 * w[1] + w[2]) / 4, 12 + 12j) for w in ways if len(w) == 3])
    boxes = {name: Box.around(centres[name] + frame.shift, *size) for name, size in sizes.items()}
    where = {id_: spot for each in chart.regions for id_, spot in look.spots(each, boxes[each.name]).items()}

    def draw_ground(layer: Layer, insignia: Insignia) -> None:
        # Borders follow where regions usually lie, so they hold still when a card is nudged aside.
        borders = cells(
            tuple((at_rest[name], (w - 48 * starry, h - 48 * starry)) for name, (w, h) in usual.items())
        )
        outlines = [[corner + frame.shift for corner in cell] for cell in borders]
        if not starry or any(region.places[0].owner for region in chart.regions):
            draw_territory(layer, insignia, holdings(chart.regions, outlines, where))

    def draw_places(near: Layer, far: Layer, insignia: Insignia, marks: Marks) -> None:
        artists: list[stars.Stars | cards.Cards | cards.Counters] = (
            [stars.Stars(near, far, insignia, marks)]
            if starry
            else [cards.Cards(near, insignia, where, marks), cards.Counters(far, insignia, where, marks)]
        )
        for each in artists:
            for region in chart.regions:
                each.draw(region, boxes[region.name])

    ways = [[point + frame.shift for point in way] for way in ways]
    return _Plan(frame, where, ways, draw_ground, draw_places, rows=not starry)


def _extents(at: dict[str, complex], sizes: dict[str, Size], margin: int) -> list[tuple[complex, complex]]:
    return [(at[name], complex(*size) / 2 + margin * (1 + 1j)) for name, size in sizes.items()]


def _steps(way: list[complex]) -> str:
    return f"M{points(way[:1])}{'Q' if len(way) == 3 else 'L'}{points(way[1:])}"


def _marks(story: Sequence[Event], battles: Iterable[str]) -> Marks:
    found = defaultdict(set, {place: {"battle"} for place in battles})
    for event in story:
        if event.place and event.sides:
            found[event.place].add("battle")
        if event.place and event.weight == "headline":
            found[event.place].add("capture" if event.kind == "captured" else "news")
    return {place: sorted(marks - {"news"}) or ["news"] for place, marks in found.items()}
