"""A view's map as an SVG: a card for each region, with a row for each place and each force in it."""

import cmath
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from turnwright.core import Event, Map, Place, Region, listed
from turnwright.publish.layout import Size, arrange, route
from turnwright.publish.livery import Livery
from turnwright.publish.svg import Canvas

_STYLE = """
text{font-family:system-ui,-apple-system,"Segoe UI",Roboto,"Noto Sans",sans-serif;fill:#eef2fb;font-size:13px}
.region{font-size:11px;letter-spacing:1px;fill:#9aa8c7;font-weight:600}
.place{font-size:15px;font-weight:600}
.note{font-size:12px;fill:#b4bfd8}
.initials{font-size:11px;font-weight:700;fill:#0b1020;text-anchor:middle}
polyline{fill:none}
.link{stroke:#51618a;stroke-width:2.5}
.hazard{stroke:#ff5f56;stroke-width:2.5;stroke-dasharray:7 5}
"""
_GROUND, _CARD, _EDGE, _UNOWNED, _FLASH = "#0b1020", "#161e36", "#2e3a5e", "#59668a", "#ffcf5c"
_MARGIN, _PAD, _INSET = 22, 10, 40
_TITLE, _PLACE, _OPEN_PLACE, _FORCE, _LEGEND_ROW = 25, 37, 19, 19, 26
_USUAL_WIDTH = 140
_NARROWEST = 360


@dataclass(frozen=True)
class Spot:
    near: list[int]
    far: list[int]
    unseen: bool


@dataclass(frozen=True)
class Picture:
    markup: str
    width: int
    height: int
    above_legend: int
    overview: int
    spots: dict[str, Spot]


def draw_map(chart: Map, players: Mapping[str, Livery], title: str, story: list[Event]) -> Picture:
    in_the_news = {event.place for event in story if event.weight == "headline"}
    spots = {}
    sizes = {region.name: _size(region, players) for region in chart.regions}
    usual = {region.name: _usual_size(region, players) for region in chart.regions}
    room = {name: (max(w, usual[name][0]), max(h, usual[name][1])) for name, (w, h) in sizes.items()}
    centres = arrange(chart, usual, room)
    routes = [route(link.between, centres, sizes) for link in chart.links]
    points = [centres[name] + side * complex(*size) / 2 for name, size in room.items() for side in (-1, 1)]
    points += [point for way in routes for point in way]
    left, top = min(point.real for point in points), min(point.imag for point in points)
    across, down = max(point.real for point in points) - left, max(point.imag for point in points) - top
    keys = _keys(chart, players)
    width = max(across, _NARROWEST, *(_width(label, 13) + 40 for _, label in keys)) + 2 * _MARGIN
    legend = _flow(keys, width)
    shift = complex((width - across) / 2 - left, _MARGIN - top)
    legend_top = down + 2 * _MARGIN

    height = legend_top + legend[-1][0].imag + _MARGIN + 4
    canvas = Canvas(width, height, title, _description(chart, players), _STYLE)
    canvas.box(0, width, height, fill=_GROUND)
    for link, way in zip(chart.links, routes, strict=True):
        canvas.line(*(point + shift for point in way), class_="hazard" if link.hazardous else "link")
    for region in chart.regions:
        corner = centres[region.name] + shift - complex(*sizes[region.name]) / 2
        _card(canvas, region, corner, sizes[region.name], players, in_the_news)
        y = corner.imag + _TITLE
        for place in region.places:
            tall = (_PLACE if place.ownable else _OPEN_PLACE) + _FORCE * len(place.forces)
            box = [round(n) for n in (corner.real, y, sizes[region.name][0], tall)]
            spots[place.id] = Spot(box, box, place not in _shown(region))
            y += tall
    canvas.line(complex(_MARGIN, legend_top), complex(width - _MARGIN, legend_top), stroke=_EDGE)
    for at, key, label in legend:
        _key(canvas, at + legend_top * 1j, key, label)
    return Picture(canvas.markup(), canvas.width, canvas.height, round(legend_top), 0, spots)


def _shown(region: Region) -> list[Place]:
    return [place for place in region.places if place.ownable or place.forces]


def _width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is unknown."""
    wide = sum(unicodedata.east_asian_width(c) in "WF" or c in "MWmw@" for c in text)
    capitals = sum(c.isupper() for c in text)
    thin = sum(c in " .,·'ilj" for c in text)
    return size * (0.6 * len(text) + 0.45 * wide + 0.1 * capitals - 0.25 * thin)


def _size(region: Region, players: Mapping[str, Livery]) -> Size:
    widths, height = [_PAD + _width(region.name.upper(), 12.5)], _TITLE + _PAD / 2
    for place in _shown(region):
        widths += [_INSET + _width(place.name, 15) + 14, _INSET + _width(place.note, 12)]
        widths += [
            _INSET + _width(f"{players[force.owner].initials} {force.label}", 12) for force in place.forces
        ]
        height += (_PLACE if place.ownable else _OPEN_PLACE) + _FORCE * len(place.forces)
    return max(widths) + _PAD, height


def _usual_size(region: Region, players: Mapping[str, Livery]) -> Size:
    """With room for one force, whatever is there now, so that the map holds still from turn to turn."""
    bare = [replace(place, note="", forces=[]) for place in region.places]
    width, height = _size(replace(region, places=bare), players)
    return max(width, _USUAL_WIDTH), height + _FORCE


def _card(
    canvas: Canvas,
    region: Region,
    at: complex,
    size: Size,
    players: Mapping[str, Livery],
    news: set[str | None],
) -> None:
    owners = {place.owner for place in region.places if place.ownable}
    sole = players[owner].colour if len(owners) == 1 and (owner := owners.pop()) else None
    canvas.box(at, *size, rx=10, fill=_CARD, stroke=sole or _EDGE, stroke_width=1.5, class_="card")
    if sole:
        canvas.box(at, *size, rx=10, fill=sole, fill_opacity=0.1)
    canvas.text(at + complex(_PAD, 17), region.name.upper(), class_="region")
    at += _TITLE * 1j
    for place in _shown(region):
        if place.ownable:
            _badge(canvas, at + complex(21, 17), players[place.owner] if place.owner else None)
            if place.besieged_by:
                _ring(canvas, at + complex(21, 17), 15, players[place.besieged_by].colour)
            if place.id in news:
                _flash(canvas, at + complex(size[0] - 13, 9))
            canvas.text(at + complex(_INSET, 14), place.name, class_="place")
            canvas.text(at + complex(_INSET, 31), place.note, class_="note")
        else:
            canvas.text(at + complex(_PAD, 13), place.name, class_="note", font_style="italic")
        at += (_PLACE if place.ownable else _OPEN_PLACE) * 1j
        for force in place.forces:
            livery = players[force.owner]
            _arrowhead(canvas, at + complex(27, 8), livery.colour)
            label = f"{livery.initials} {force.label}"
            canvas.text(at + complex(_INSET, 12), label, class_="note", style=f"fill:{livery.colour}")
            at += _FORCE * 1j


def _badge(canvas: Canvas, at: complex, owner: Livery | None) -> None:
    if owner:
        canvas.circle(at, 11, fill=owner.colour)
        canvas.text(at + 4j, owner.initials, class_="initials")
    else:
        canvas.circle(at, 9, fill=_UNOWNED)


def _ring(canvas: Canvas, at: complex, radius: float, colour: str) -> None:
    canvas.circle(at, radius, fill="none", stroke=colour, stroke_width=2, stroke_dasharray="4 3")


def _arrowhead(canvas: Canvas, at: complex, colour: str) -> None:
    canvas.polygon([at + 7, at - 6 - 6j, at - 3, at - 6 + 6j], fill=colour)


def _flash(canvas: Canvas, at: complex) -> None:
    canvas.polygon([at + cmath.rect(3 if n % 2 else 8, n * cmath.pi / 6) for n in range(12)], fill=_FLASH)


def _keys(chart: Map, players: Mapping[str, Livery]) -> list[tuple[Livery | str, str]]:
    keys: list[tuple[Livery | str, str]] = [(livery, livery.name) for livery in players.values()]
    marks = ("force", "besieged", "headline", "hazardous", "note")
    return [
        *keys,
        ("neutral", "neutral"),
        *((mark, chart.legend[mark]) for mark in marks if mark in chart.legend),
    ]


def _flow(keys: list[tuple[Livery | str, str]], width: float) -> list[tuple[complex, Livery | str, str]]:
    """The legend's entries in rows. The marks start a row of their own, below the players."""
    placed, at = [], complex(_MARGIN, _MARGIN)
    for key, label in keys:
        needed = 40 + _width(label, 13)
        if at.real > _MARGIN and (at.real + needed > width - _MARGIN or key == "force"):
            at = complex(_MARGIN, at.imag + _LEGEND_ROW)
        placed.append((at, key, label))
        at += needed
    return placed


def _key(canvas: Canvas, at: complex, key: Livery | str, label: str) -> None:
    mark = at + 11
    if isinstance(key, Livery) or key == "neutral":
        _badge(canvas, mark, key if isinstance(key, Livery) else None)
    elif key == "force":
        _arrowhead(canvas, mark, "#eef2fb")
    elif key == "besieged":
        _ring(canvas, mark, 9, "#eef2fb")
    elif key == "headline":
        _flash(canvas, mark)
    elif key == "hazardous":
        canvas.line(at, at + 22, class_="hazard")
    canvas.text(
        at + complex(0 if key == "note" else 28, 4.5), label, class_="note" if key == "note" else "key"
    )


def _description(chart: Map, players: Mapping[str, Livery]) -> str:
    places = [place for region in chart.regions for place in region.places]
    held = {livery.name: [p.name for p in places if p.owner == player] for player, livery in players.items()}
    return " ".join(f"{name} holds {listed(names)}." for name, names in held.items())
