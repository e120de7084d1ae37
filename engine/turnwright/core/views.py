"""The neutral parts from which a ruleset describes its game, and which the site draws.

All text here is plain text. Escaping it is the job of whoever draws it.
"""

from typing import Literal

from msgspec import Struct

from turnwright.core.events import Event


class Force(Struct, omit_defaults=True):
    """Units on the map."""

    owner: str
    label: str


class Progress(Struct, omit_defaults=True):
    """How far a player has come with something that takes time."""

    owner: str
    label: str
    percent: int


class Transit(Struct, omit_defaults=True):
    """A force on its way between two places."""

    owner: str
    label: str
    origin: str
    place: str
    percent: int


class Place(Struct, omit_defaults=True):
    """Somewhere that events can name and forces can be."""

    id: str
    name: str
    owner: str | None = None
    note: str = ""
    forces: list[Force] = []
    ownable: bool = True
    besieged_by: str | None = None
    claimed: bool = False
    """Whether its owner has a claim to it and no more."""
    terrain: Literal["open", "unknown", "deadly"] = "open"
    landmark: Literal["capital", "base"] | None = None
    progress: list[Progress] = []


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
    """The game's own words for note, force, besieged, hazardous, neutral, move, battle, capture, news,
    claimed, unknown, deadly, capital, base, progress and transit."""
    grid: Literal["square", "hex"] | None = None
    """Each region is one cell with one place, `at` its column and row. Odd hex rows lie to the right."""
    transits: list[Transit] = []
    space: bool = False
    """Whether to draw it as a star chart, on which a place that can be owned is a world."""

    @property
    def places(self) -> list[Place]:
        return [place for region in self.regions for place in region.places]


class Boxes(Struct, omit_defaults=True):
    """Boxes to tick with a pencil, counted from 0 across the rows."""

    rows: list[int]
    ticked: int = 0
    starred: list[int] = []


class Row(Struct, omit_defaults=True):
    cells: list[str | int | Boxes]
    player: str | None = None
    """Shown before the cells, under the first heading, with the player's current name and colour."""


class Table(Struct, tag="table"):
    headings: list[str]
    rows: list[Row]


class Text(Struct, tag="text", omit_defaults=True):
    text: str
    rule: str | None = None
    """Set where this text states that rule: events link to it."""


class Branch(Struct, omit_defaults=True):
    name: str
    state: Literal["done", "open", "locked"]
    note: str = ""
    branches: list["Branch"] = []


class Tree(Struct, tag="tree"):
    """Things that unlock others, as research does."""

    branches: list[Branch]


class Card(Struct, tag="card", omit_defaults=True):
    """One person or thing. Cards that follow each other lie side by side."""

    title: str
    subtitle: str = ""
    facts: list[tuple[str, str | int]] = []
    lines: list[str] = []


class Section(Struct, omit_defaults=True):
    title: str
    parts: list[Text | Table | Tree | Card]
    folded: bool = False


class Sheet(Struct, omit_defaults=True):
    """A page to print and take to the table."""

    group: str
    """That of the requests which ask how it went."""
    title: str
    players: list[str]
    sections: list[Section]
    place: str | None = None
    briefing: list[str] = []
    """What its players must know to arrange the game. The front page shows it."""


class Team(Struct, omit_defaults=True):
    """Players who win or lose together."""

    name: str
    players: list[str]


class View(Struct, kw_only=True):
    """All that one viewer is shown of one moment."""

    map: Map | None = None
    standings: Table
    teams: list[Team] = []
    front: list[Section] = []
    """More for the front page, above the standings."""
    players: dict[str, list[Section]] = {}
    """More for a player's page, by their id."""
    places: dict[str, list[Section]] = {}
    """More for a place's page, by its id."""
    figures: dict[str, dict[str, str]] = {}
    """More columns for places.csv, by heading and place id. The mapmaker's `place_model` reads them back."""
    sheets: list[Sheet] = []
    rules: list[Section]
    turn_word: str = "turn"
    """What the site calls a turn, such as "round"."""
    story: list[Event] = []
    """Filled in by the engine: the events of the step that this viewer may know of."""
