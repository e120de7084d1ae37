"""A view's map as an SVG, from the ground up: territory, links, moves, the places themselves, a legend."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct

from turnwright.core import Event, Map
from turnwright.publish.maps import island, region_cards, stars
from turnwright.publish.maps.alt_text import describe
from turnwright.publish.maps.arrows import draw_moves, draw_transits
from turnwright.publish.maps.backdrop import Backdrop
from turnwright.publish.maps.cells import TILINGS, Cells, Ground, Tiling
from turnwright.publish.maps.headlined import draw_plates, plates_for
from turnwright.publish.maps.legend import Legend
from turnwright.publish.maps.placement import CLOSE, ROOMY, Size, arrange, pinned, routes
from turnwright.publish.maps.shading import REACH, Polygon, cells, draw_territory, holdings, spheres
from turnwright.publish.maps.sky import draw_sky
from turnwright.publish.maps.symbols import Symbols, style
from turnwright.publish.maps.tokens import Box, Marks, Spot
from turnwright.publish.render.svg import Canvas, Layer, points
from turnwright.settings.player_colours import PlayerColours

_MARGIN = REACH + 10
_NARROWEST = 360
_LEGIBLE, _LEGIBLE_CELLS = 0.56, 0.68
"""The smallest scale at which the near look can be read. A grid's names are in smaller type."""


class Picture(Struct, frozen=True):
    markup: str
    width: int
    height: int
    above_legend: int
    overview: int
    """Shown this wide or less, it has counters instead of cards."""
    spots: dict[str, Spot]
    ways: list[list[complex]]
    """Each link's ends, with the point that it bends towards between them if it has one."""
    held: Mapping[str | None, list[Polygon]]
    """The ground, by who holds it."""
    pinned: bool
    """Whether it fits its backdrop exactly."""


class _Frame(Struct, frozen=True):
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


class _Plan(Struct, frozen=True):
    """Where everything goes, and how to draw it there."""

    frame: _Frame
    where: dict[str, Spot]
    ways: list[list[complex]]
    held: Mapping[str | None, list[Polygon]]
    draw_ground: Callable[[Layer, Symbols], None]
    draw_places: Callable[[Layer, Layer, Symbols, Marks], None]
    rows: bool = False
    """Whether places are rows of a card, and not points."""
    pinned: bool = False


def draw_map(
    game_map: Map,
    players: Mapping[str, PlayerColours],
    title: str,
    story: Sequence[Event],
    battles: Sequence[str] = (),
    backdrop: Backdrop | None = None,
) -> Picture:
    """`battles` holds the places where one is waiting to be played."""
    corner = backdrop.corner(game_map) if backdrop else None
    is_island = stars.are_stars(game_map) and not (game_map.grid or game_map.space or backdrop)
    plan = (
        _on_a_grid(game_map, TILINGS[game_map.grid])
        if game_map.grid
        else _in_the_open(game_map, players, corner, is_island=is_island)
    )
    width, top_of_legend = plan.frame.width, plan.frame.height
    legend = Legend(game_map, players, width)
    height = round(top_of_legend + legend.height)
    overview = round(width * (_LEGIBLE_CELLS if game_map.grid else _LEGIBLE))

    look = style(width, height, overview, space=game_map.space) + island.STYLE * is_island
    look += backdrop.style(width, top_of_legend) if backdrop else ""
    canvas = Canvas(width, height, title, describe(game_map, players, story), look)
    symbols = Symbols(canvas, players, space=game_map.space)
    canvas.box(0, width, height, class_="veil" if backdrop else "ground")
    plan.draw_ground(canvas.layer(class_="territory"), symbols)
    if backdrop:
        canvas.box(top_of_legend * 1j, width, legend.height + 1, class_="ground")
        canvas.path("".join(map(_steps, plan.ways)), class_="verge")
    elif game_map.space:
        draw_sky(canvas, width, top_of_legend)
    for hazardous, kind in ((False, "link"), (True, "hazard")):
        alike = [
            way for link, way in zip(game_map.links, plan.ways, strict=True) if link.hazardous == hazardous
        ]
        canvas.path("".join(map(_steps, alike)), class_=kind)
    near, far = canvas.layer(class_="near"), canvas.layer(class_="far")
    draw_moves(near, far, symbols, story, plan.where, rows=plan.rows)
    draw_transits(near, far, symbols, game_map.transits, plan.where)
    news = {*battles, *(event.place for event in story if event.weight == "headline")}
    headlined, frame = [place for place in game_map.places if place.id in news], Box(0, width, top_of_legend)
    plates = plates_for(headlined, plan.where, frame, in_cells=bool(game_map.grid))
    plan.draw_places(near, far, symbols, Marks(_marks(story, battles), {p.place: p.box for p in plates}))
    draw_plates(far, plates, frame)
    legend.draw(canvas, symbols, top_of_legend)
    return Picture(
        canvas.markup(), width, height, top_of_legend, overview, plan.where, plan.ways, plan.held, plan.pinned
    )


def _on_a_grid(game_map: Map, tiling: Tiling) -> _Plan:
    half = complex(*tiling.size) / 2 + (8 + 8j)
    frame = _Frame.around([(tiling.centre(region), half) for region in game_map.regions])
    centres = {region.name: tiling.centre(region) + frame.shift for region in game_map.regions}
    placed = [(place, centres[region.name]) for region in game_map.regions for place in region.places]
    boxes = {place.id: Box.around(at, tiling.across, tiling.down) for place, at in placed}

    def draw_ground(layer: Layer, symbols: Symbols) -> None:
        ground = Ground(layer, symbols, tiling)
        for place, at in placed:
            ground.draw(place, at)

    def draw_places(near: Layer, far: Layer, symbols: Symbols, marks: Marks) -> None:
        look = Cells(near, far, symbols, marks, tiling)
        for place, at in placed:
            look.draw(place, at)

    ways = [[centres[end] for end in link.between] for link in game_map.links]
    held = defaultdict(list)
    for place, at in placed:
        held[None if place.claimed else place.owner].append([at + corner for corner in tiling.corners])
    where = {id_: Spot(box, box) for id_, box in boxes.items()}
    return _Plan(frame, where, ways, held, draw_ground, draw_places)


def _in_the_open(
    game_map: Map, players: Mapping[str, PlayerColours], corner: complex | None, *, is_island: bool
) -> _Plan:
    """`corner` is that of the picture to which the map is pinned."""
    starry = stars.are_stars(game_map)
    look = stars if starry else region_cards
    spacing = CLOSE if starry and 3 * len(game_map.links) < len(game_map.regions) else ROOMY
    usual = {region.name: look.usual_size(region) for region in game_map.regions}
    sizes = {region.name: look.present_size(region, players) for region in game_map.regions}
    room = {name: (max(w, usual[name][0]), max(h, usual[name][1])) for name, (w, h) in sizes.items()}
    if pins := corner and pinned(game_map, usual, room, spacing, corner):
        at_rest, centres, size = pins
    else:
        at_rest, centres = arrange(game_map, usual, usual, spacing), arrange(game_map, usual, room, spacing)
    ways = routes(game_map, centres, usual)
    # A card grows into the margin before it moves the frame.
    extents = _extents(at_rest, usual, _MARGIN - 24 * starry) + _extents(centres, room, 8)
    shaded = not starry or any(region.places[0].owner for region in game_map.regions)
    # Borders follow where regions usually lie, so they hold still when a card is nudged aside.
    if game_map.space:
        borders = spheres(tuple(at_rest[name] for name in usual))
        extents += [(corner, 6 + 6j) for cell in borders for corner in cell if shaded]
    else:
        borders = cells(
            tuple((at_rest[name], (w - 48 * starry, h - 48 * starry)) for name, (w, h) in usual.items())
        )
    if is_island:
        borders = [island.wandering(tuple(cell)) for cell in borders]
    if starry and not game_map.space:
        extents += _extents(at_rest, usual, _MARGIN - 24 + island.SEA)
    frame = _Frame.around(extents + [((w[0] + 2 * w[1] + w[2]) / 4, 12 + 12j) for w in ways if len(w) == 3])
    frame = _Frame(round(size.real), round(size.imag), 0) if pins else frame
    boxes = {name: Box.around(centres[name] + frame.shift, *size) for name, size in sizes.items()}
    spots = stars.spots if starry else partial(region_cards.spots, tilted=game_map.space)
    where = {id_: spot for each in game_map.regions for id_, spot in spots(each, boxes[each.name]).items()}
    outlines = [[corner + frame.shift for corner in cell] for cell in borders]
    held = holdings(game_map.regions, outlines, where, space=game_map.space)

    def draw_ground(layer: Layer, symbols: Symbols) -> None:
        if is_island:
            island.draw_coast(layer.layer(), outlines)
        if shaded:
            draw_territory(layer, symbols, held)

    def draw_places(near: Layer, far: Layer, symbols: Symbols, marks: Marks) -> None:
        looks: list[stars.Stars | region_cards.Cards | region_cards.Counters] = (
            [stars.Stars(near, far, symbols, marks)]
            if starry
            else [
                region_cards.Cards(near, symbols, where, marks),
                region_cards.Counters(far, symbols, where, marks),
            ]
        )
        for each in looks:
            for region in game_map.regions:
                each.draw(region, boxes[region.name])

    ways = [[point + frame.shift for point in way] for way in ways]
    return _Plan(frame, where, ways, held, draw_ground, draw_places, rows=not starry, pinned=bool(pins))


def _extents(at: dict[str, complex], sizes: dict[str, Size], margin: int) -> list[tuple[complex, complex]]:
    return [(at[name], complex(*size) / 2 + margin * (1 + 1j)) for name, size in sizes.items()]


def _steps(way: list[complex]) -> str:
    return f"M{points(way[:1])}{'Q' if len(way) == 3 else 'L'}{points(way[1:])}"


def _marks(story: Sequence[Event], battles: Sequence[str]) -> dict[str, list[str]]:
    found = defaultdict(set, {place: {"battle"} for place in battles})
    for event in story:
        if event.place and event.sides:
            found[event.place].add("battle")
        if event.place and event.weight == "headline":
            found[event.place].add("capture" if event.kind == "captured" else "news")
    return {place: sorted(marks - {"news"}) or ["news"] for place, marks in found.items()}
