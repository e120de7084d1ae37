"""What the GM's desk is given to judge by. Under fog of war it is only in the GM's own locked pages."""

from pkgutil import resolve_name
from typing import Any

import msgspec
from msgspec import Struct

from turnwright.core import Ending, Game, Request, Ruleset
from turnwright.core.paperwork import StandingStep


class Stored(Struct, frozen=True):
    """A position."""

    state: str
    """In JSON, and left as text: a browser would reorder keys that look like numbers."""
    ended: Ending | None
    results: dict[str, dict[str, Any]]

    @staticmethod
    def of(game: Game[Any]) -> "Stored":
        return Stored(msgspec.json.encode(game.state).decode(), game.ended, dict(game.results))


class PastStep(Struct, frozen=True):
    standing: StandingStep
    turn: int
    words: str
    """When it was, or the reasons of its rulings."""
    rulings: list[dict[str, Any]] = []
    before: Stored | None = None
    """Only for a recent step that has rulings after it, which an undo could keep."""


class DeskFacts(Struct, frozen=True, kw_only=True):
    ruleset: str
    """As `module:name`."""
    now: Stored
    awaited: list[Request] | None
    """Set if `now` is only what everybody sees."""
    names: list[tuple[str, str]]
    former: list[tuple[str, str]]
    listed: dict[str, str]
    """The names in campaign.yaml, which may have players who are yet to join."""
    step: int
    seed: str | None
    """For rulings whose dice a check must know."""
    applied: int
    """How many rulings the file has already."""
    reports: list[tuple[Request, list[str]]]
    """Those that could be accepted, each with what would come of it."""
    frozen: list[str]
    past: list[PastStep]
    """The newest first."""
    forcible: str | None
    """The title of the step that `advance` would play."""
    sealed: bool
    fog_fault: str | None
    """Why fog cannot be brought in."""

    def game(self, position: Stored | None = None) -> Game[Any]:
        ruleset: Ruleset[Any] = resolve_name(self.ruleset)
        stored = position or self.now
        return Game(
            ruleset,
            msgspec.json.decode(stored.state, type=ruleset.state_model),
            dict(self.names),
            former=dict(self.former),
            ended=stored.ended,
            results=stored.results,
            awaited=self.awaited,
        )
