"""The one object that a game supplies."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from turnwright.core.aids import Imported, Matchup, Odds, Source
from turnwright.core.dice import Dice
from turnwright.core.events import Ledger
from turnwright.core.names import Names, player_names
from turnwright.core.problems import Judge
from turnwright.core.requests import Answer, Field, Request
from turnwright.core.rulings import Rulings
from turnwright.core.step import Step
from turnwright.core.tabletop import Report, is_battle_stage
from turnwright.core.views import View

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True)
class Start:
    """What the GM wrote in campaign.yaml, as the ruleset's own models."""

    names: Mapping[str, str]
    """Each player's display name, by id."""
    setup: Any
    options: Any
    data: Any

    @property
    def players(self) -> Names[str]:
        """For finding whom a person means."""
        return player_names(self.names)


class Ending(Struct, frozen=True):
    turn: int
    winners: list[str]
    reason: str
    """A sentence. An event of the last step should say who has won, as `who_wins` does."""


def _itself(step: Any) -> Any:
    return step


@dataclass(frozen=True)
class Stage(Generic[S, T]):
    """One kind of step: what people send for it, and the phases that resolve it."""

    answer: type[Answer]
    phases: Sequence[Callable[[T], None]]
    _: KW_ONLY
    begin: Callable[[Step[S]], T] = _itself
    """Makes working notes from the step, to be handed to each phase in its place."""


def _no_fields(state: object, request: Request) -> list[Field]:
    return []


def _everything(state: S, viewer: str) -> S:
    return state


def _unchanged(state: dict[str, Any], version: int) -> dict[str, Any]:
    return state


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[S]):
    """A game. Every function here is pure: no files, clock, git or network."""

    title: str
    version: int
    """Raised whenever the same orders and dice would give another result, or the state changes shape."""
    package: str
    """The package whose `data/*.yaml`, with the campaign's overrides, is read into `data_model`."""
    setup_model: type[Struct]
    options_model: type[Struct]
    data_model: type[Struct]
    state_model: type[S]
    """It keeps the house rules as `options`, where rulings change them and the engine looks for `fog`."""

    # How does a campaign start?
    generate: Callable[[Sequence[str], Any, Dice], Struct]
    """Players, data and dice to a fair setup."""
    start: Callable[[Start, Judge], S]

    # Who is awaited, and for what?
    requests: Callable[[S], list[Request]]
    fields: Callable[[S, Request], list[Field]] = _no_fields
    ending: Callable[[S], Ending | None]
    own_clocks: bool = False
    """Whether a group's step is due once it is answered, whatever the campaign's `advance` says."""

    # What happens?
    stages: Mapping[str, Stage[S, Any]]
    """The first stage's file is `<player>.yaml`; any other's is `<player>.<stage>.yaml`."""
    totals: Callable[[S], Ledger]
    """All that the events of a step must account for."""

    # What can a viewer see?
    visible: Callable[[S, str], S] = _everything
    """The state as a player, or "everyone", may see it. It is given a copy, which it may change."""
    view: Callable[[S, Mapping[str, str]], View]
    """From a visible state, and the players' display names."""

    # What would a bot do?
    bot: Callable[[S, Request, Dice], Answer]
    """It is never asked for a `Report`: a bot leaves its battles to the dice."""

    # What can the GM do?
    rulings: Rulings[S] | None = None
    odds: Callable[[Matchup[S]], Odds | None] | None = None
    importer: Callable[[Source[S]], Imported | None] | None = None

    migrate: Callable[[dict[str, Any], int], dict[str, Any]] = _unchanged
    """Brings a state that was stored under an earlier `version` up to date."""

    def __post_init__(self) -> None:
        for name, stage in self.stages.items():
            if not re.fullmatch("[a-z][a-z0-9_]*", name):
                raise ValueError(
                    f"The stage {name!r} names files. Use small letters, digits and underscores."
                )
            if issubclass(stage.answer, Report) != is_battle_stage(name):
                raise ValueError(
                    f"Rename the stage {name!r}: only 'battle' has a Report, and it must have one."
                )
