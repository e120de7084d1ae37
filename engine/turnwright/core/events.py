"""What happened, told so that a player could check it against the rulebook."""

from typing import Literal

from msgspec import Struct

from turnwright.core.photos import Photo

Ledger = dict[str, dict[str, int]]
"""Amounts by holder (a player, or `NEUTRAL`) and then by account, such as "credits"."""

NEUTRAL = "neutral"

Weight = Literal["headline", "story", "detail"]
"""Headlines open a turn's page, stories are told place by place, details go in a player's log."""

Doubt = Literal["dice", "rivals"]
"""What could make a forecast turn out otherwise."""


class Roll(Struct, frozen=True, omit_defaults=True):
    label: str
    sides: int
    dice: list[int]
    typed: bool = False
    """Whether it came in a player's file, and not from the engine's dice."""
    device: bool = False
    """Whether the order form rolled it, on that player's device. Any other typed roll was made by hand."""


class Side(Struct, frozen=True, omit_defaults=True):
    """One party to a fight, as it stood before the dice."""

    player: str | None
    """None for the neutrals."""
    force: str
    percent: int | None
    """Its chance of winning. None in a game without dice."""
    facts: tuple[tuple[str, str], ...] = ()
    """Why the fight went as it did for this side, each under a short heading."""


class Fallen(Struct, frozen=True, omit_defaults=True):
    """A unit that is gone for good."""

    player: str
    kind: str
    name: str | None = None


class Named(Struct, frozen=True):
    """A ship or a character with a name of its own. The events that list it are its history."""

    player: str
    id: str
    """It outlasts a change of name, and is never shown."""
    name: str
    kind: str


class Fold(Struct, frozen=True):
    """Lines that stay out of sight until a reader asks for them."""

    title: str
    lines: list[str]


class Event(Struct, omit_defaults=True):
    """One thing that happened or, in a forecast, is expected to."""

    kind: str
    """The ruleset's own word, for tests and for JSON. "captured" also marks its place on the map, and
    "tabletop" is a headline only until its battle has been played."""
    rule: str | None
    text: str
    audience: Literal["everyone"] | list[str]
    """Who may know of it under fog."""
    players: list[str] = []
    """Whom it concerns, the one who acts first."""
    weight: Weight = "detail"
    when: str | None = None
    """Its moment within the turn, such as "Day 3, Tuesday". Events with the same one share a heading."""
    place: str | None = None
    origin: str | None = None
    """Where a move to `place` began."""
    working: list[str] = []
    """The arithmetic, a line at a time."""
    folds: list[Fold] = []
    quote: str | None = None
    """A player's own words."""
    rolls: list[Roll] = []
    sides: list[Side] = []
    fallen: list[Fallen] = []
    amounts: dict[str, int] = {}
    """Figures for programs that read the events. The site does not show them."""
    ledger: Ledger = {}
    """The change in the ruleset's `totals` that it accounts for."""
    depends: list[Doubt] = []
    """Only in a forecast. An event without any is given as certain."""
    photos: list[Photo] = []
    """Sent by the first of `players`, or by the GM if it has none."""
    named: list[Named] = []
