"""Plays a step. Checking and resolving run the same phases: there is no second judge."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, Generic, TypeVar

import msgspec

from turnwright.core.common_fields import completed, plain_fields
from turnwright.core.dice import Dice, Label, Seeding
from turnwright.core.draft import Draft
from turnwright.core.events import Event
from turnwright.core.fields import Field
from turnwright.core.ledger import audit
from turnwright.core.names import EVERYONE, Names, names_its_writer, player_names
from turnwright.core.problems import HeardEnoughError, Judge, Problem, errors
from turnwright.core.requests import Answer, Request
from turnwright.core.ruleset import Ending, Ruleset, no_fields, no_totals
from turnwright.core.step import Step
from turnwright.core.tabletop import Report, take_reports
from turnwright.core.views import View

S = TypeVar("S")

_THROWS = 12
"""On which two reports that are worded differently must have the same result."""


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
    # These four are the engine's own.
    former: Mapping[str, str] = field(default_factory=dict)
    """Players, by the names that they used to have."""
    ended: Ending | None = None
    """By a ruling."""
    results: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    """Reports that the GM has ruled, by their battle's group, unless the ruleset keeps those itself."""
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
            ruled = (
                msgspec.structs.replace(request, settled=True) if request.group in self.results else request
            )
            groups.setdefault(request.group, []).append(ruled)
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
        return self.form(self.draft(request, None, {}))

    def bot(self, request: Request, seed: str = "bot") -> Answer:
        """A bot's answer, the same whenever it sees the same position with the same seed."""
        if issubclass(model := self.model(request), Report):
            return model(turn=request.turn, player=request.player, auto=True)
        return self.ruleset.bot(self.visible_to(request.player), request, Dice(seed).about(request.id))

    def resolve(
        self, group: str, answers: Mapping[str, Answer], seed: Seeding
    ) -> tuple["Game[S]", list[Event]]:
        """Plays one group's step for real, on answers that have passed `check`. A battle's must agree."""
        requests = self.groups()[group]
        if group in self.results:
            answers = {requests[0].player: self.report(requests[0], self.results[group])}
        step = Step(
            state=self._working_copy(self.state, requests[0]),
            requests=requests,
            answers=dict(sorted(answers.items())),
            names=self.names,
            _former=self.former,
            dice=Dice(seed),
        )
        if self.is_battle(step.requests[0]):
            take_reports(step, fogged=self.fogged)
        else:
            _note_the_absent(step)
        self._run(step)
        for player, judge in sorted(step.judges.items()):
            for problem in errors(judge.problems):
                text = f"An order of {self.names[player]} was skipped: {problem.message}"
                step.tell(Event("skipped", problem.rule, text, [player], [player]))
        if self.ruleset.totals is not no_totals:
            audit(self.ruleset.totals(self.state), step.events, self.ruleset.totals(step.state))
        results = {other: result for other, result in self.results.items() if other != group}
        return replace(self, state=step.state, results=results).as_stored(requests[0]), step.events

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

    def report(self, request: Request, keys: Mapping[str, Any]) -> Answer:
        return msgspec.convert({**keys, "turn": request.turn, "player": request.player}, self.model(request))

    def draft(self, request: Request, orders: Answer | None, written: Mapping[str, Any]) -> Draft[S]:
        def rehearse(phases: Sequence[Callable[[Any], None]], answer: Answer) -> Any:
            return self._run(self._rehearsal(request, answer, forecast=False), phases)

        with suppress(msgspec.ValidationError):
            orders = orders or self.report(request, {})
        return Draft(self.visible_to(request.player), request, self.names, orders, written, rehearse)

    def form(self, draft: Draft[S]) -> list[Field]:
        if self.ruleset.form:
            own = self.ruleset.form(draft)
        elif self.ruleset.fields is no_fields:
            own = plain_fields(self.model(draft.request))
        else:
            own = self.ruleset.fields(draft.state, draft.request)
        return completed(own, report=self.is_battle(draft.request), fogged=self.fogged)

    def position(self, request: Request) -> tuple[int, int]:
        """In game time."""
        return request.turn, list(self.ruleset.stages).index(request.kind)

    def as_stored(self, played: Request | None = None) -> "Game[S]":
        """The same position as it would come from disk, whatever order its mappings were filled in."""
        results = {group: result for group, result in self.results.items() if group in self.groups()}
        state = self._working_copy(self.state, played) if played else self._copy(self.state)
        return replace(self, state=state, results=results)

    def whole_view(self, events: list[Event]) -> View:
        """With nothing hidden, for when the fog is lifted."""
        return msgspec.structs.replace(self.ruleset.view(self._copy(self.state), self.names), story=events)

    def check(self, request: Request, answer: Answer, *, forecast: bool = True) -> Verdict:
        """Rehearses one answer on what its player can see, with rivals idle."""
        player = request.player
        if isinstance(answer, Report) and answer.auto:
            text = "If the other side agrees, this battle is not played, and the dice settle it."
            return Verdict([], [Event("auto", request.rule, text, [player], [player])] if forecast else [])
        step = self._rehearsal(request, answer, forecast=forecast)
        step.judges[player] = Judge(impatient=True)
        if isinstance(answer, Report) and answer.photos and self.fogged:
            message = "Under fog, a report's photos are left out, since they would show everybody the forces."
            step.judges[player].warn(("photos",), message)
        with suppress(HeardEnoughError):
            self._run(step)
        problems = step.judges[player].problems
        # The rehearsal skipped the refused orders, so its warnings and events would mislead.
        if refusals := errors(problems):
            return Verdict(refusals, [])
        theirs = [event for event in step.events if player in event.players and _may_know(player, event)]
        return Verdict(problems, theirs if forecast else [])

    def agree(self, group: str, reports: Mapping[str, Answer]) -> bool:
        """Whether these reports of a battle come to the same thing, however each is worded.

        One throw would not show that: a side could add a loss that it knew those dice would bring anyway.
        """
        told = {
            side: msgspec.structs.replace(each, player=side * names_its_writer(each), story=None, photos=[])
            for side, each in reports.items()
        }
        if len({msgspec.json.encode(each, order="sorted") for each in told.values()}) < 2:
            return True
        if len({getattr(report, "auto", False) for report in reports.values()}) > 1:
            return False
        for throw in range(_THROWS):
            first, *rest = (
                self._outcome(group, side, report, str(throw)) for side, report in reports.items()
            )
            if any(other != first for other in rest):
                return False
        return True

    def _outcome(self, group: str, side: str, report: Answer, seed: str) -> tuple[S, Counter[Label]]:
        """The state that one report leads to, and how many dice it takes for each purpose."""
        rolled: Counter[Label] = Counter()

        def seeding(label: Label) -> str:
            rolled[label] += 1
            return seed

        return self.resolve(group, {side: report}, seeding)[0].state, rolled

    def _rehearsal(self, request: Request, answer: Answer, *, forecast: bool) -> Step[S]:
        return Step(
            state=self.ruleset.visible(self._working_copy(self.state, request), request.player),
            requests=self.groups()[request.group],
            answers={request.player: answer},
            names=self.names,
            _former=self.former,
            dice=Dice("rehearsal"),
            rehearsal=True,
            forecasting=forecast,
        )

    def _run(self, step: Step[S], phases: Sequence[Callable[[Any], None]] | None = None) -> Any:
        stage = self.ruleset.stages[step.requests[0].kind]
        notes = stage.begin(step)
        for phase in stage.phases if phases is None else phases:
            phase(notes)
        return notes

    def _working_copy(self, state: S, request: Request) -> S:
        return self.ruleset.working_copy(state, request, self._copy)

    def _copy(self, state: S) -> S:
        return msgspec.json.decode(msgspec.json.encode(state, order="sorted"), type=self.ruleset.state_model)


def _note_the_absent(step: Step[S]) -> None:
    for request in step.requests:
        if request.player not in step.answers and not request.optional:
            text = f"{step.names[request.player]} has no orders. {request.default}"
            step.tell(Event("no-orders", request.rule, text, "everyone", [request.player]))


def _as_seen(viewer: str, event: Event) -> Event:
    """Only a player's own books and roster are theirs to see."""
    return msgspec.structs.replace(
        event,
        ledger={who: sums for who, sums in event.ledger.items() if who == viewer},
        named=[each for each in event.named if each.player == viewer],
    )


def _may_know(player: str, event: Event) -> bool:
    return event.audience == EVERYONE or player in event.audience
