"""A view's map as an SVG, from the ground up: territory, links, moves, a card for each region, a legend."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from turnwright.core import Event, Map, listed
from turnwright.publish.arrows import draw_moves
from turnwright.publish.cards import Box, Cards, Counters, Marks, Spot, card_size, spots, usual_size
from turnwright.publish.insignia import Insignia, style
from turnwright.publish.layout import Size, arrange, routes
from turnwright.publish.legend import Legend, words
from turnwright.publish.livery import Livery
from turnwright.publish.svg import Canvas, points
from turnwright.publish.territory import REACH, cells, draw_territory, holdings

_MARGIN = REACH + 10
_NARROWEST = 360
_LEGIBLE = 0.56
"""The smallest scale at which a card can be read."""


@dataclass(frozen=True)
class Picture:
    markup: str
    width: int
    height: int
    above_legend: int
    overview: int
    """Shown this wide or less, it has counters instead of cards."""
    spots: dict[str, Spot]


def draw_map(chart: Map, players: Mapping[str, Livery], title: str, story: Sequence[Event]) -> Picture:
    sizes = {region.name: card_size(region, players) for region in chart.regions}
    usual = {region.name: usual_size(region) for region in chart.regions}
    at_rest = arrange(chart, usual, usual)
    centres, ways, width, top_of_legend, shift = _framed(chart, at_rest, usual, sizes)
    boxes = {name: Box(centres[name] - complex(*size) / 2, *size) for name, size in sizes.items()}
    where = {id_: spot for each in chart.regions for id_, spot in spots(each, boxes[each.name]).items()}
    legend = Legend(chart, players, width)
    height, overview = round(top_of_legend + legend.height), round(width * _LEGIBLE)

    canvas = Canvas(width, height, title, _description(chart, players, story), style(width, height, overview))
    insignia = Insignia(canvas, players)
    canvas.box(0, width, height, class_="ground")
    # Borders follow where regions usually lie, so they hold still when a card is nudged aside.
    borders = cells(tuple((at_rest[region.name], usual[region.name]) for region in chart.regions))
    outlines = [[corner + shift for corner in cell] for cell in borders]
    draw_territory(canvas.layer(class_="territory"), insignia, holdings(chart.regions, outlines, where))
    for hazardous, kind in ((False, "link"), (True, "hazard")):
        alike = [way for link, way in zip(chart.links, ways, strict=True) if link.hazardous == hazardous]
        canvas.path("".join(map(_steps, alike)), class_=kind)
    near, far, marks = canvas.layer(class_="near"), canvas.layer(class_="far"), _marks(story)
    draw_moves(near, far, insignia, story, where)
    for look in (Cards(near, insignia, where, marks), Counters(far, insignia, where, marks)):
        for region in chart.regions:
            look.draw(region, boxes[region.name])
    legend.draw(canvas, insignia, top_of_legend)
    return Picture(canvas.markup(), width, height, top_of_legend, overview, where)


def _framed(
    chart: Map, at_rest: dict[str, complex], usual: dict[str, Size], sizes: dict[str, Size]
) -> tuple[dict[str, complex], list[list[complex]], int, int, complex]:
    """The regions' centres, the links' routes, the frame's width and height, and how far all was moved."""
    room = {name: (max(w, usual[name][0]), max(h, usual[name][1])) for name, (w, h) in sizes.items()}
    centres = arrange(chart, usual, room)
    ways = routes(chart, centres, usual)
    # A card grows into the margin before it moves the frame.
    extents = [
        (at[name], complex(*size) / 2 + margin * (1 + 1j))
        for at, each, margin in ((at_rest, usual, _MARGIN), (centres, room, 8))
        for name, size in each.items()
    ]
    extents += [((way[0] + 2 * way[1] + way[2]) / 4, 12 + 12j) for way in ways if len(way) == 3]
    corners = [centre + side * half for centre, half in extents for side in (-1, 1)] or [0j]
    left, top = min(each.real for each in corners), min(each.imag for each in corners)
    across, down = max(each.real for each in corners) - left, max(each.imag for each in corners) - top
    width = max(across, _NARROWEST)
    shift = complex((width - across) / 2 - left, -top)
    return (
        {name: centre + shift for name, centre in centres.items()},
        [[point + shift for point in way] for way in ways],
        round(width),
        max(1, round(down)),
        shift,
    )


def _steps(way: list[complex]) -> str:
    return f"M{points(way[:1])}{'Q' if len(way) == 3 else 'L'}{points(way[1:])}"


def _marks(story: Sequence[Event]) -> Marks:
    found = defaultdict(set)
    for event in story:
        if event.place and event.sides:
            found[event.place].add("battle")
        if event.place and event.weight == "headline":
            found[event.place].add("capture" if event.kind == "captured" else "news")
    return {place: sorted(marks - {"news"}) or ["news"] for place, marks in found.items()}


def _description(chart: Map, players: Mapping[str, Livery], story: Sequence[Event]) -> str:
    places = [(place, region) for region in chart.regions for place in region.places]
    held, posts, told = defaultdict(list), defaultdict(list), []
    for place, region in places:
        held[place.owner].append(place.name)
        for owner in {force.owner for force in place.forces}:
            posts[owner].append(place.name if place.ownable else f"{place.name} ({region.name})")
    for player, livery in players.items():
        told.append(f"{livery.name} holds {listed(held[player])}.")
        if posts[player]:
            told.append(f"It has forces at {listed(posts[player])}.")
    told += [
        f"{place.name} is {words(chart)['besieged']} by {players[place.besieged_by].name}."
        for place, _ in places
        if place.besieged_by
    ]
    return " ".join([*told, *(event.text for event in story if event.weight == "headline" and event.place)])
