"""The neutral parts from which a ruleset describes its game, and which the site draws.

All text here is plain text. Escaping it is the job of whoever draws it.
"""

from msgspec import Struct

from turnwright.core.events import Event


class Force(Struct, omit_defaults=True):
    """Units on the map."""

    owner: str
    label: str


class Place(Struct, omit_defaults=True):
    """Somewhere that events can name and forces can be."""

    id: str
    name: str
    owner: str | None = None
    note: str = ""
    forces: list[Force] = []
    ownable: bool = True
    besieged_by: str | None = None


class Region(Struct, omit_defaults=True):
    """Places that are drawn together. One without `at` is laid out from its links."""

    name: str
    places: list[Place]
    at: tuple[int, int] | None = None


class Link(Struct, omit_defaults=True):
    between: tuple[str, str]
    hazardous: bool = False


class Map(Struct, omit_defaults=True):
    regions: list[Region]
    links: list[Link] = []
    legend: dict[str, str] = {}
    """The game's own words for note, force, besieged, hazardous, neutral, move, battle, capture, news."""


class Row(Struct, omit_defaults=True):
    cells: list[str | int]
    player: str | None = None
    """Shown before the cells, under the first heading, with the player's current name and colour."""


class Table(Struct, tag="table"):
    headings: list[str]
    rows: list[Row]


class Text(Struct, tag="text", omit_defaults=True):
    text: str
    rule: str | None = None
    """Set where this text states that rule: events link to it."""


class Section(Struct):
    title: str
    parts: list[Text | Table]


class View(Struct, kw_only=True):
    """All that one viewer is shown of one moment."""

    map: Map | None = None
    standings: Table
    players: dict[str, list[Section]]
    rules: list[Section]
    story: list[Event] = []
    """Filled in by the engine: the events of the step that this viewer may know of."""
