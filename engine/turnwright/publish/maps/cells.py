"""A map of square or hexagonal cells. A cell cannot grow, so its words shrink, and a tap tells the rest."""

import cmath
import math

from msgspec import Struct

from turnwright.core import Map, Place, Region
from turnwright.publish.maps.symbols import Symbols
from turnwright.publish.maps.text_width import ems, fitted
from turnwright.publish.maps.tokens import Box, Marks, Tags, draw_badge, draw_pennants, draw_rings, tag_width
from turnwright.publish.render.svg import Layer, points

_GUTTER = 2
_FAR_NAME, _FAR_TEXT = 28, 24


class Tiling(Struct, frozen=True):
    across: float
    down: float
    """From one cell's centre to the next row's."""
    stagger: float
    corners: tuple[complex, ...]
    top: float
    """The room for a line of text at the top of a cell."""

    def centre(self, region: Region) -> complex:
        column, row = region.at or (0, 0)
        return complex((column + self.stagger * (row % 2)) * self.across, row * self.down)

    def outline(self, inset: float) -> str:
        return f"M{points(corner * (1 - 2 * inset / self.across) for corner in self.corners)}z"

    @property
    def size(self) -> tuple[float, float]:
        return self.across, 2 * max(corner.imag for corner in self.corners)


_HEX_CORNERS = tuple(cmath.rect(120 / math.sqrt(3), math.tau * (n + 0.5) / 6) for n in range(6))
TILINGS = {
    "square": Tiling(112, 112, 0, (56 + 56j, -56 + 56j, -56 - 56j, 56 - 56j), 96),
    "hex": Tiling(120, 60 * math.sqrt(3), 0.5, _HEX_CORNERS, 72),
}


def neighbours(game_map: Map) -> dict[str, list[Region]]:
    """By region: the cells that share a side with it. A map without a grid has none."""
    if game_map.grid is None:
        return {region.name: [] for region in game_map.regions}
    tiling, cells = TILINGS[game_map.grid], {region.at: region for region in game_map.regions}

    def around(region: Region) -> list[Region]:
        column, row = region.at or (0, 0)
        near = (cells.get((column + right, row + down)) for down in (-1, 0, 1) for right in (-1, 0, 1))
        here = tiling.centre(region)
        return [each for each in near if each and 0 < abs(tiling.centre(each) - here) < tiling.across + 1]

    return {region.name: around(region) for region in game_map.regions}


class Ground:
    """The cells themselves. One that is held is hatched, and one that is only claimed has a broken edge."""

    def __init__(self, layer: Layer, symbols: Symbols, tiling: Tiling) -> None:
        self.symbols = symbols
        shapes = layer.layer("defs")
        shapes.path(tiling.outline(_GUTTER), id="cell")
        shapes.path(tiling.outline(_GUTTER + 2.5), id="plot")
        self.terrains = {name: layer.layer(class_=name) for name in ("open", "unknown", "deadly")}
        self.held, self.claimed = layer.layer(class_="held"), layer.layer(class_="claimed")

    def draw(self, place: Place, at: complex) -> None:
        self.terrains[place.terrain].use("cell", at)
        if place.owner and place.claimed:
            self.claimed.use("plot", at, stroke=self.symbols.colour(place.owner))
        elif place.owner:
            colour, hatching = self.symbols.colour(place.owner), self.symbols.hatching(place.owner)
            self.held.use("plot", at, stroke=colour, fill=hatching)


class Cells:
    def __init__(self, near: Layer, far: Layer, symbols: Symbols, marks: Marks, tiling: Tiling) -> None:
        self.symbols, self.marks, self.tiling = symbols, marks, tiling
        self.badges, self.names, self.notes = (
            near.layer(class_=name) for name in ("badges", "cells haloed", "yields haloed")
        )
        self.tags = Tags(near, symbols)
        self.far_names = far.layer(class_="titles fine", style=f"font-size:{_FAR_NAME}px")
        self.far_notes = far.layer(
            class_="cells haloed fine", style=f"font-size:{_FAR_TEXT}px;stroke-width:6"
        )
        self.far_worlds = far.layer(class_="fine")
        self.owners, self.counters = far.layer(class_="coarse"), far.layer()

    def draw(self, place: Place, at: complex) -> None:
        self._near(place, at)
        self._far(place, at)

    def _is_world(self, place: Place) -> bool:
        return self.symbols.space and place.ownable and place.terrain == "open"

    def _near(self, place: Place, at: complex) -> None:
        room = self.tiling.across - 16
        name, size = fitted(place.name, self.tiling.top, 12)
        self.names.text(at - 36j, name, **size)
        draw_rings(self.badges, self.symbols, place, at - 16j, 17)
        if _has_badge(place) or self._is_world(place):
            draw_badge(self.badges, self.symbols, place, at - 16j, 0.9)
        note, size = fitted(place.note, room, 14)
        self.notes.text(at + 14j, note, **size)
        for n, mark in enumerate(self.marks.shapes.get(place.id, [])):
            self.badges.use(mark, at - 16j + (32, -38)[n % 2])
        if len(place.forces) == 1:
            width = min(tag_width(place.forces[0], self.symbols.players), room)
            self.tags.draw(place.forces[0], at + complex(-width / 2, 20), room)
        else:
            draw_pennants(self.badges, self.symbols, place.forces, Box.around(at + 31j, room, 20))

    def _far(self, place: Place, at: complex) -> None:
        """Orders go by a cell's name, so a short one stands in for the badge while it can be read."""
        room, named = self.tiling.across - 14, _FAR_NAME * ems(place.name) <= self.tiling.top
        if named and place.id not in self.marks.plates:
            self.far_names.text(at - 18j, place.name)
        if named and place.owner and not place.forces:
            self.owners.use(self.symbols.badge(place.owner), at, 1.6 if place.claimed else 2.2)
        if named and place.landmark:
            self.counters.use(self.symbols.rare(place.landmark), at - 42 - 6j, 1.7)
        if _has_badge(place) and (not named or place.terrain == "deadly" or place.besieged_by):
            draw_badge(self.counters, self.symbols, place, at + (18j if named else -22j), 1.6)
        elif not place.forces and (_FAR_TEXT - 5) * ems(place.note) <= room:
            note, size = fitted(place.note, room, _FAR_TEXT)
            beside = named and self._is_world(place) and _FAR_TEXT * ems(note) <= room / 2
            self.far_notes.text(at + 24j + 19 * beside, note, **size)
            if beside:
                self.far_worlds.use(self.symbols.world(place.id), at - 24 + 15j, 1.2)
        draw_rings(self.counters, self.symbols, place, at, 44)
        draw_pennants(self.counters, self.symbols, place.forces, Box.around(at + 18j, room + 4, 48))
        for n, mark in enumerate(self.marks.shapes.get(place.id, [])):
            self.counters.use(mark, at + complex(42, 34 * n - 16), 1.8)


def _has_badge(place: Place) -> bool:
    """The cell's own colour is enough for one that is empty or unknown."""
    return bool(place.owner or place.landmark or place.besieged_by or place.terrain == "deadly")
