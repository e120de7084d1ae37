"""The working notes that the parts of one ruling share."""

from functools import cached_property
from typing import Any

from turnwright.core import NEUTRAL, Step, Where
from turnwright.rulesets.paellos.audiences import announced, witnessed
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.naming import find_place, find_planet
from turnwright.rulesets.paellos.rulings.keys import PaellosRuling


class Clerk:
    """Tells each change to those who may know of it."""

    def __init__(self, step: Step[Sector]) -> None:
        self.step, self.sector, self.judge = step, step.state, step.gm

    def name(self, player: str) -> str:
        return "the neutrals" if player == NEUTRAL else self.step.names[player]

    def refuse(self, where: Where, message: str, rule: str = "PAE-08") -> None:
        self.judge.refuse(where, message, rule)

    def announce(self, text: str, *players: str, place: str | None = None) -> None:
        """A change that everybody may know of."""
        event = witnessed(self.sector, "ruled", "PAE-08", text, *players, weight="story", place=place)
        self.step.events += announced(self.sector, event)

    def confide(self, text: str, *players: str, secret: bool = True, **details: Any) -> None:
        """Under fog, only these players hear of it and, unless it is `secret`, those who are at its place."""
        event = witnessed(
            self.sector, "ruled", "PAE-08", text, *players, secret=secret, weight="story", **details
        )
        self.step.tell(event)


class Desk(Clerk):
    def __init__(self, step: Step[Sector], ruling: PaellosRuling) -> None:
        super().__init__(step)
        self.ruling = ruling
        self.newcomer = ruling.join.lower() if ruling.join else None
        self.home: str | None = None
        """The planet that a newcomer gets if the ruling gives them nowhere to be."""

    @cached_property
    def planets(self) -> list[str]:
        """Those under `planet`. They are looked up only once the ruling has added its own to the map."""
        given = self.ruling.planet or []
        texts: list[tuple[str, Where]] = (
            [(given, ("planet",))]
            if isinstance(given, str)
            else [(text, ("planet", position)) for position, text in enumerate(given)]
        )
        found = (find_planet(self.sector, text, self.judge, where) for text, where in texts)
        return list(dict.fromkeys(filter(None, found)))

    @cached_property
    def player(self) -> str | None:
        text = self.ruling.player
        return self.step.players.find(text, self.judge, ("player",)) if text else None

    @cached_property
    def at(self) -> str | None:
        return find_place(self.sector, self.ruling.at, self.judge, ("at",)) if self.ruling.at else None

    @property
    def muddled(self) -> bool:
        """Whether `player`, `at` or `planet` is refused, so that what follows is not a second mistake."""
        ruling = self.ruling
        meant = [(ruling.player, self.player), (ruling.at, self.at), (ruling.planet, self.planets)]
        return any(text and not found for text, found in meant)
