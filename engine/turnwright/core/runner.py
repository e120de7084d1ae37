"""Plays a step. Checking and resolving run the same phases: there is no second judge."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Generic, TypeVar

import msgspec

from turnwright.core.dice import Dice, Seeding
from turnwright.core.events import Event
from turnwright.core.forms import completed
from turnwright.core.ledger import audit
from turnwright.core.names import EVERYONE, Names, player_names
from turnwright.core.problems import HeardEnoughError, Judge, Problem, errors
from turnwright.core.requests import Answer, Field, Request
from turnwright.core.ruleset import Ending, Ruleset
from turnwright.core.step import Step
from turnwright.core.tabletop import Report, hear_reports
from turnwright.core.views import View

S = TypeVar("S")


@dataclass(frozen=True)
class Verdict:
    """What a check makes of one answer."""

    problems: list[Problem]
    forecast: list[Event]
    answer: Answer | None = None
    """What was read from a file, if it passed."""

    @property
    def ok(self) -> bool:
        return not errors(self.problems)


@dataclass(frozen=True)
class Game(Generic[S]):
    """A ruleset at one position. Nothing here changes `state`."""

    ruleset: Ruleset[S]
    state: S
    names: Mapping[str, str]
    _: KW_ONLY
    # These three are the engine's own.
    former: Mapping[str, str] = field(default_factory=dict)
    """Players, by the names that they used to have."""
    ended: Ending | None = None
    """By a ruling."""
    awaited: list[Request] | None = None
    """Set if `state` is only what everybody sees, which is too little to find or to judge requests."""

    @property
    def ending(self) -> Ending | None:
        return self.ended or self.ruleset.ending(self.state)

    @property
    def turn(self) -> int:
        """The one that is furthest behind or, once the campaign has ended, the last."""
        return min((r.turn for r in self.requests()), default=self.ending.turn if self.ending else 0)

    def is_battle(self, request: Request) -> bool:
        return issubclass(self.model(request), Report)

    def groups(self) -> dict[str, list[Request]]:
        """The open requests by group, the group that is furthest behind first."""
        if self.ended:
            return {}
        groups: dict[str, list[Request]] = {}
        requests = self.ruleset.requests(self.state) if self.awaited is None else self.awaited
        for request in sorted(requests, key=lambda r: (self.position(r), r.group, r.player)):
            groups.setdefault(request.group, []).append(request)
        return groups

    def requests(self) -> list[Request]:
        return [request for group in self.groups().values() for request in group]

    def visible_to(self, viewer: str) -> S:
        return self.ruleset.visible(self._copy(self.state), viewer)

    def view(self, events: list[Event], viewer: str = EVERYONE) -> View:
        seen = self.visible_to(viewer) if self.awaited is None else self._copy(self.state)
        view = self.ruleset.view(seen, self.names)
        if self.fogged:
            events = [_as_seen(viewer, event) for event in events if _may_know(viewer, event)]
        return msgspec.structs.replace(view, story=events)

    def fields(self, request: Request) -> list[Field]:
        """The ruleset's, from what the player can see, and then the engine's own."""
        own = self.ruleset.fields(self.visible_to(request.player), request)
        return completed(own, report=self.is_battle(request))

    def bot(self, request: Request, seed: str = "bot") -> Answer:
        """A bot's answer, the same whenever it sees the same position with the same seed."""
        if issubclass(model := self.model(request), Report):
            return model(turn=request.turn, player=request.player, auto=True)
        return self.ruleset.bot(self.visible_to(request.player), request, Dice(seed).about(request.id))

    def resolve(
        self, group: str, answers: Mapping[str, Answer], seed: Seeding
    ) -> tuple["Game[S]", list[Event]]:
        """Plays one group's step for real, on answers that have passed `check`. A battle's must agree."""
        step = Step(
            state=self._copy(self.state),
            requests=self.groups()[group],
            answers=dict(sorted(answers.items())),
            names=self.names,
            _former=self.former,
            dice=Dice(seed),
        )
        if self.is_battle(step.requests[0]):
            hear_reports(step)
        else:
            _note_the_absent(step)
        self._run(step)
        for player, judge in sorted(step.judges.items()):
            for problem in errors(judge.problems):
                text = f"An order of {self.names[player]} was skipped: {problem.message}"
                step.tell(Event("skipped", problem.rule, text, [player], [player]))
        audit(self.ruleset.totals(self.state), step.events, self.ruleset.totals(step.state))
        return replace(self, state=step.state).as_stored(), step.events

    # From here on, the methods are the engine's own, and no part of the public API.

    @property
    def players(self) -> Names[str]:
        return player_names(self.names, self.former)

    @property
    def fogged(self) -> bool:
        """A ruleset that can hide things has a house rule called `fog`."""
        return bool(getattr(getattr(self.state, "options", None), "fog", False))

    def model(self, request: Request) -> type[Answer]:
        return self.ruleset.stages[request.kind].answer

    def position(self, request: Request) -> tuple[int, int]:
        """In game time."""
        return request.turn, list(self.ruleset.stages).index(request.kind)

    def as_stored(self) -> "Game[S]":
        """The same position as it would come from disk, whatever order its mappings were filled in."""
        return replace(self, state=self._copy(self.state))

    def whole_view(self, events: list[Event]) -> View:
        """With nothing hidden, for when the fog is lifted."""
        return msgspec.structs.replace(self.ruleset.view(self._copy(self.state), self.names), story=events)

    def check(self, request: Request, answer: Answer, *, forecast: bool = True) -> Verdict:
        """Rehearses one answer on what its player can see, with rivals idle."""
        player = request.player
        if isinstance(answer, Report) and answer.auto:
            text = "If the other side agrees, this battle is not played, and the dice settle it."
            return Verdict([], [Event("auto", request.rule, text, [player], [player])] if forecast else [])
        step = Step(
            state=self.visible_to(player),
            requests=self.groups()[request.group],
            answers={player: answer},
            names=self.names,
            _former=self.former,
            dice=Dice("rehearsal"),
            rehearsal=True,
            forecasting=forecast,
        )
        step.judges[player] = Judge(impatient=True)
        with suppress(HeardEnoughError):
            self._run(step)
        problems = step.judges[player].problems
        # The rehearsal skipped the refused orders, so its warnings and events would mislead.
        if refusals := errors(problems):
            return Verdict(refusals, [])
        theirs = [event for event in step.events if player in event.players and _may_know(player, event)]
        return Verdict(problems, theirs if forecast else [])

    def agree(self, group: str, reports: Mapping[str, Answer]) -> bool:
        """Whether these reports of a battle come to the same thing, however each is worded."""
        if len(reports) < 2:
            return True
        if len({getattr(report, "auto", False) for report in reports.values()}) > 1:
            return False
        first, *rest = (self.resolve(group, {side: reports[side]}, "rehearsal")[0] for side in reports)
        return all(other.state == first.state for other in rest)

    def _run(self, step: Step[S]) -> None:
        stage = self.ruleset.stages[step.requests[0].kind]
        notes: Any = stage.begin(step)
        for phase in stage.phases:
            phase(notes)

    def _copy(self, state: S) -> S:
        return msgspec.json.decode(msgspec.json.encode(state, order="sorted"), type=self.ruleset.state_model)


def _note_the_absent(step: Step[S]) -> None:
    for request in step.requests:
        if request.player not in step.answers:
            text = f"{step.names[request.player]} has no orders. {request.default}"
            step.tell(Event("no-orders", request.rule, text, "everyone", [request.player]))


def _as_seen(viewer: str, event: Event) -> Event:
    """Only a player's own books are theirs to see."""
    return msgspec.structs.replace(
        event, ledger={who: sums for who, sums in event.ledger.items() if who == viewer}
    )


def _may_know(player: str, event: Event) -> bool:
    return event.audience == EVERYONE or player in event.audience
