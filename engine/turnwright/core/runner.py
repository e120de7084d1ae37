"""Plays a step. Checking and resolving run the same phases: there is no second judge."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from turnwright.core.dice import Dice
from turnwright.core.events import Event
from turnwright.core.ledger import audit
from turnwright.core.problems import HeardEnoughError, Judge, Problem, errors
from turnwright.core.requests import Answer, Request
from turnwright.core.ruleset import Ruleset
from turnwright.core.step import Step
from turnwright.core.views import View

S = TypeVar("S")

EVERYONE = "everyone"
"""The only viewer of a campaign without fog."""


@dataclass(frozen=True)
class Verdict:
    problems: list[Problem]
    forecast: list[Event]

    @property
    def ok(self) -> bool:
        return not errors(self.problems)


@dataclass(frozen=True)
class Game(Generic[S]):
    """A ruleset at one position. Nothing here changes `state`."""

    ruleset: Ruleset[S]
    state: S
    names: Mapping[str, str]

    def groups(self) -> dict[str, list[Request]]:
        """The open requests by group, the group that is furthest behind first."""
        stages = list(self.ruleset.stages)
        groups: dict[str, list[Request]] = {}
        requests = self.ruleset.requests(self.state)
        for request in sorted(requests, key=lambda r: (r.turn, stages.index(r.stage), r.group, r.player)):
            groups.setdefault(request.group, []).append(request)
        return groups

    def requests(self) -> list[Request]:
        return [request for group in self.groups().values() for request in group]

    def as_stored(self) -> "Game[S]":
        """The same position as it would come from disk, whatever order its mappings were filled in."""
        return Game(self.ruleset, self._copy(self.state), self.names)

    def visible_to(self, viewer: str) -> S:
        return self.ruleset.visible(self._copy(self.state), viewer)

    def view(self, events: list[Event]) -> View:
        view = self.ruleset.view(self.visible_to(EVERYONE), self.names)
        return msgspec.structs.replace(view, story=events)

    def bot(self, request: Request) -> Answer:
        """A bot's answer, the same whenever it sees the same position."""
        return self.ruleset.bot(self.visible_to(request.player), request, Dice("bot").about(request.id))

    def check(self, request: Request, answer: Answer, *, forecast: bool = True) -> Verdict:
        """Rehearses one answer on what its player can see, with rivals idle."""
        player = request.player
        step = Step(
            state=self.visible_to(player),
            requests=self.groups()[request.group],
            answers={player: answer},
            names=self.names,
            dice=Dice("rehearsal"),
            rehearsal=True,
            wants_odds=forecast,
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

    def resolve(self, group: str, answers: Mapping[str, Answer], seed: str) -> tuple["Game[S]", list[Event]]:
        """Plays one group's step for real, on answers that have passed `check`."""
        step = Step(
            state=self._copy(self.state),
            requests=self.groups()[group],
            answers=dict(sorted(answers.items())),
            names=self.names,
            dice=Dice(seed),
        )
        for request in step.requests:
            if request.player not in answers:
                text = f"{self.names[request.player]} has no orders. {request.default}"
                step.tell(Event("no-orders", request.rule, text, "everyone", [request.player]))
        self._run(step)
        for player, judge in sorted(step.judges.items()):
            for problem in errors(judge.problems):
                text = f"An order of {self.names[player]} was skipped: {problem.message}"
                step.tell(Event("skipped", problem.rule, text, [player], [player]))
        audit(self.ruleset.totals(self.state), step.events, self.ruleset.totals(step.state))
        return Game(self.ruleset, step.state, self.names).as_stored(), step.events

    def _run(self, step: Step[S]) -> None:
        stage = self.ruleset.stages[step.requests[0].stage]
        notes: Any = stage.begin(step)
        for phase in stage.phases:
            phase(notes)

    def _copy(self, state: S) -> S:
        return msgspec.json.decode(msgspec.json.encode(state, order="sorted"), type=self.ruleset.state_model)


def _may_know(player: str, event: Event) -> bool:
    return event.audience == "everyone" or player in event.audience
