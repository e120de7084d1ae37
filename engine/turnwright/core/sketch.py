"""A setup as a map that a GM can edit by touch, and how a game turns the one into the other."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from turnwright.core.fields import Field


class SketchPlace(Struct):
    name: str
    owner: str | None = None
    """A player's id."""
    figures: dict[str, Any] = {}
    """The keys of the mapmaker's `place_model`, as far as the GM has filled them in."""


class SketchRegion(Struct):
    """What the GM drags and links. On a grid it is a cell, `at` its column and row."""

    name: str
    places: list[SketchPlace]
    at: tuple[int, int] | None = None


class SketchLink(Struct):
    between: tuple[str, str]
    hazardous: bool = False
    figures: dict[str, Any] = {}


class Sketch(Struct):
    regions: list[SketchRegion] = []
    links: list[SketchLink] = []
    grid: Literal["square", "hex"] | None = None
    rest: dict[str, Any] = {}
    """The keys of the setup that the map does not show, which the GM fills in beside it."""

    @property
    def places(self) -> list[SketchPlace]:
        return [place for region in self.regions for place in region.places]

    def lay_out(self, width: int) -> None:
        """Puts the regions that have no position in rows, below any that have one."""
        xs, ys = zip(*[region.at for region in self.regions if region.at] or [(0, 0)], strict=True)
        across = math.ceil(math.sqrt(len(self.regions)))
        step = max(1, (max(xs) - min(xs) or width) // (across + 1))
        for number, region in enumerate([region for region in self.regions if region.at is None]):
            region.at = min(xs) + step * (1 + number % across), max(ys) + step * (1 + number // across)


def _no_fields(given: Any) -> dict[str, list[Field]]:
    return {}


def _no_figures(note: str) -> dict[str, Any]:
    return {}


class Mapmaker(Struct, frozen=True, kw_only=True):
    """It judges nothing: whatever the GM draws is written out, and the ruleset's `start` judges that."""

    sketch: Callable[[Any], Sketch]
    """From a `Start` that the ruleset accepts."""
    setup: Callable[[Sketch, Any], dict[str, Any]]
    """From a sketch, which may be half finished, and the data: the `setup`, as plain values.

    A key that is None is left out."""
    drawn: Sequence[str]
    """The keys of the setup that come from the map alone, such as `lanes` or `empires.*.home`."""
    words: Mapping[str, str]
    """The game's own for `place`, and for `region`, `link` and `hazardous` if its maps have them.

    With no word for `region`, each region is one place of the same name."""
    place_model: type[Struct]
    link_model: type[Struct] | None = None
    fields: Callable[[Any], dict[str, list[Field]]] = _no_fields
    """From a `Start` with no setup: titles and choices for the keys of `place`, `setup` or `options`."""
    grids: Sequence[Literal["square", "hex"]] = ()
    """The shapes of cell that a GM may choose between."""
    new_place: Mapping[str, Any] = {}
    """The figures that a place starts with."""
    home: Mapping[str, Any] = {}
    """The figures that are added to the first place that a player is given."""
    width: int = 1000
    """How many of the map's units a picture is across."""
    read_note: Callable[[str], dict[str, Any]] = _no_figures
    """The figures in a place's `note`, so that the site's places.csv can be read back in."""
