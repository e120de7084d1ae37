"""The one object that a game supplies."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct, ValidationError, convert

from turnwright.core.dice import Dice
from turnwright.core.draft import Draft
from turnwright.core.events import Ledger
from turnwright.core.extensions import Imported, Matchup, Odds, Source
from turnwright.core.fields import Field
from turnwright.core.names import Names, player_names
from turnwright.core.problems import Judge, RefusedError
from turnwright.core.requests import Answer, Request
from turnwright.core.rulings import Rulings
from turnwright.core.sketch import Mapmaker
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


@dataclass(frozen=True)
class Preset:
    """A ready-made campaign, for a GM to edit."""

    name: str
    description: str
    """One line."""
    write: Callable[[Sequence[str], Dice], str]
    """From the players' ids to the `options` and `setup` of campaign.yaml, as YAML with comments."""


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


class FaultyRulesetError(RefusedError, ValueError):
    """A ruleset lacks a part, or has one that cannot work."""


class _Nothing(Struct):
    pass


def no_fields(state: object, request: Request) -> list[Field]:
    return []


def no_totals(state: object) -> Ledger:
    return {}


@dataclass(frozen=True, eq=False, repr=False)
class _Blanks:
    """Stands in for a `generate` or a `bot`, with every key left at its default."""

    ruleset: "Ruleset[Any]"

    def generate(self, players: Sequence[str], data: object, dice: Dice) -> Struct:
        return self._blank(self.ruleset.setup_model, "generate")

    def bot(self, state: object, request: Request, dice: Dice) -> Answer:
        model = self.ruleset.stages[request.kind].answer
        return self._blank(model, "bot", turn=request.turn, player=request.player)

    def _blank(self, model: type[T], part: str, **keys: object) -> T:
        try:
            return convert(keys, model)
        except ValidationError as error:
            raise FaultyRulesetError(
                f"{self.ruleset.title} has no `{part}`, and its {model.__name__} cannot be left blank: "
                f"{error}. Its author must give that key a default, or give the ruleset a `{part}`."
            ) from None


_BLANK: Any = None


def _whole_copy(state: S, request: Request, copy: Callable[[S], S]) -> S:
    return copy(state)


def _everything(state: S, viewer: str) -> S:
    return state


def _unchanged(state: dict[str, Any], version: int) -> dict[str, Any]:
    return state


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[S]):
    """A game. Every function here is pure: no files, clock, git or network."""

    title: str
    summary: str = ""
    """One line, for a GM who is choosing a game."""
    version: int
    """Raised whenever the same orders and dice would give another result, or the state changes shape."""
    package: str = "turnwright"
    """The package whose `data/*.yaml`, with the campaign's overrides, is read into `data_model`.

    The engine's own has no data."""
    setup_model: type[Struct] = _Nothing
    options_model: type[Struct] = _Nothing
    data_model: type[Struct] = _Nothing
    state_model: type[S]
    """It keeps the house rules as `options`, where rulings change them and the engine looks for `fog`."""

    # How does a campaign start?
    generate: Callable[[Sequence[str], Any, Dice], Struct] = _BLANK
    """Players, data and dice to a fair setup. Without it, every key of the setup is left at its default."""
    presets: Sequence[Preset] = ()
    """A new campaign starts from one of these, if there are any. The first is the default."""
    start: Callable[[Start, Judge], S]

    # Who is awaited, and for what?
    requests: Callable[[S], list[Request]]
    fields: Callable[[S, Request], list[Field]] = no_fields
    """Without it, the form and the template go by the answer's model."""
    form: Callable[[Draft[S]], list[Field]] | None = None
    """In place of `fields`, where the options depend on the orders so far. It is called after each change."""
    roll: Callable[[Draft[S], Dice], Answer] | None = None
    """Where players may roll for themselves: the orders, with the dice that they need next written in."""
    ending: Callable[[S], Ending | None]
    own_clocks: bool = False
    """Whether a group's step is due once it is answered, whatever the campaign's `advance` says."""

    # What happens?
    stages: Mapping[str, Stage[S, Any]]
    """The first stage's file is `<player>.yaml`; any other's is `<player>.<stage>.yaml`."""
    totals: Callable[[S], Ledger] = no_totals
    """All that the events of a step must account for. Without it, no ledger is checked."""
    working_copy: Callable[[S, Request, Callable[[S], S]], S] = _whole_copy
    """What a step is played on. It is handed a function that copies a state. Where each player has their
    own steps, it may share the other players' parts, so that a step costs the same however many play."""

    # What can a viewer see?
    visible: Callable[[S, str], S] = _everything
    """The state as a player, or "everyone", may see it. It is given a copy, which it may change."""
    view: Callable[[S, Mapping[str, str]], View]
    """From a visible state, and the players' display names."""

    # What would a bot do?
    bot: Callable[[S, Request, Dice], Answer] = _BLANK
    """Without it, a bot gives no orders. It is never asked for a `Report`, but leaves battles to the dice."""

    # What can the GM do?
    rulings: Rulings[S] | None = None
    odds: Callable[[Matchup[S]], Odds | None] | None = None
    importer: Callable[[Source[S]], Imported | None] | None = None

    mapmaker: Mapmaker | None = None
    """Without it, the set-up page has no map, and goes by `setup_model` alone."""

    migrate: Callable[[dict[str, Any], int], dict[str, Any]] = _unchanged
    """Brings a state that was stored under an earlier `version` up to date."""

    def __post_init__(self) -> None:
        for name in ("generate", "bot"):
            # One that came through `dataclasses.replace` would go by another ruleset's models.
            if not (part := getattr(self, name)) or isinstance(getattr(part, "__self__", None), _Blanks):
                object.__setattr__(self, name, getattr(_Blanks(self), name))
        for name, stage in self.stages.items():
            if not re.fullmatch("[a-z][a-z0-9_]*", name):
                raise FaultyRulesetError(
                    f"The stage {name!r} names files. Use small letters, digits and underscores."
                )
            if issubclass(stage.answer, Report) != is_battle_stage(name):
                raise FaultyRulesetError(
                    f"Rename the stage {name!r}: only 'battle' has a Report, and it must have one."
                )
