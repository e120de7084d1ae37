"""What the GM's desk asks the engine about its deeds as they stand. Each answer is JSON.

It applies them as the check does, but one at a time, so that each deed's choices follow from those before it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import structs

from turnwright.browser.desk.facts import DeskFacts
from turnwright.browser.desk.fields import DEED, DeskFields, draft_model
from turnwright.browser.replies import reply
from turnwright.core import NEUTRAL, Event, Field, Game, Judge, Problem, Ruling, add_up
from turnwright.core.apply_rulings import apply_to_game, ruling_model
from turnwright.core.paperwork import (
    accepted_report,
    not_kept,
    reopened_orders,
    steps_to_undo,
    taken_back,
    why_it_lapses,
)
from turnwright.core.problems import RefusedError, errors
from turnwright.core.rulings import newcomer_of
from turnwright.orders.gm_file import MOST_RULINGS, check_wording, gm_file_with
from turnwright.orders.templates import shaped
from turnwright.reading import limits
from turnwright.reading.document import read
from turnwright.reading.formats import parse_own
from turnwright.reading.nodes import Items, Node, entries

_UNFILLED = "This is still to be filled in."


@dataclass
class _Rehearsal:
    written: dict[str, Any] = field(default_factory=dict)
    items: list[Field] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)


class DeskEngine:
    def __init__(self, given: str) -> None:
        self._facts = msgspec.json.decode(given, type=DeskFacts)
        self._start = DeskFields(self._facts.game(), self._facts)
        self._model = draft_model(self._start.game.ruleset)
        self._rehearse = lru_cache(1)(self._rehearsal)

    def verdict(self, text: str) -> str:
        found = self._rehearse(text)
        told = [each for each in found.events if each.kind != "ruling"]
        if "advance" in found.written and self._facts.forcible:
            told.append(Event("advance", None, f"Then {self._facts.forcible} is resolved.", "everyone"))
        names, totals = {NEUTRAL: "Nobody", **found.names}, add_up([each.ledger for each in found.events])
        return reply(
            passed=not errors(found.problems),
            problems=sorted(found.problems, key=lambda problem: problem.severity),
            heading="What changes",
            events=[{"event": each, "doubt": each.quote if each.kind == "news" else ""} for each in told],
            ledgerHeading="Gains and losses",
            ledger=[
                (f"{names.get(holder, holder)}: {account}", (max(amount, 0), max(-amount, 0)))
                for holder, accounts in totals.items()
                for account, amount in accounts.items()
                if amount and holder != NEUTRAL
            ],
        )

    def form(self, text: str, problems: str) -> str:
        found = self._rehearse(text)
        causes = [each.where for each in msgspec.json.decode(problems, type=list[Problem])]
        return reply(answer=found.written, fields=self._start.whole(found.items), causes=causes)

    def _rehearsal(self, text: str) -> _Rehearsal:
        try:
            root = parse_own(text.encode(errors="replace"), limits.ORDER_BYTES)
        except RefusedError as error:
            return _Rehearsal(problems=list(error.problems))
        found, desk = _Rehearsal(shaped(root, gm_file_with(self._model))[0]), self._start
        listed = next((value for key, value in entries(root) if key.text == "rulings"), None)
        nodes = listed.items if isinstance(listed, Items) else []
        judge, rulings = Judge(), {}
        for at, (node, written) in enumerate(zip(nodes, found.written.get("rulings", []), strict=True)):
            deed = desk.deed_of(written)
            item = desk.field(deed, written)
            preset = {key: value for key, value in item.preset.items() if key in written}
            found.items.append(structs.replace(item, item=at, preset=preset))
            unfilled = [str(each.key) for each in deed.needs if each.key not in written]
            judge.problems += [Problem("error", _UNFILLED, where=(at, key)) for key in unfilled]
            if idle := not unfilled and not written.keys() - {DEED, "reason", "battle"}:
                judge.refuse((at,), "Fill in what is to change.")
            if (ruling := self._read(node, at, judge)) and not unfilled and not idle:
                rulings[at] = ruling
                game = self._apply(desk.game, ruling, at, found.events, judge)
                desk = desk if game is desk.game else DeskFields(game, self._facts)
        worded, positions = Judge(), list(rulings)
        check_wording(list(rulings.values()), worded)
        judge.problems += [_moved(each, positions[int(each.where[0])]) for each in worded.problems]
        if len(nodes) + self._facts.applied > MOST_RULINGS:
            judge.refuse((), f"One turn takes up to {MOST_RULINGS} rulings. Leave the rest for the next.")
        found.problems = [structs.replace(each, where=("rulings", *each.where)) for each in judge.problems]
        found.names = dict(desk.game.names)
        return found

    def _read(self, node: Node, at: int, judge: Judge) -> Ruling | None:
        """One that lacks only its reason is still rehearsed, so that the GM sees at once what it would do."""
        document = read(node, self._model, fallback={"reason": "…"})
        judge.problems += [structs.replace(each, where=(at, *each.where)) for each in document.problems]
        faults = [each for each in errors(document.problems) if each.where not in ((), ("reason",))]
        return None if faults or not document.value else structs.replace(document.value, **{DEED: ""})

    def _apply(
        self, game: Game[Any], ruling: Ruling, at: int, events: list[Event], judge: Judge
    ) -> Game[Any]:
        facts, own, told = self._facts, Judge(), []
        if ruling.undo is not None:
            told = self._undo(ruling, own)
            after = game
        else:
            rolled = {0: (facts.seed, at)} if facts.seed else {}
            ruled = apply_to_game(game, [ruling], facts.seed, facts.listed, rolled)
            after, told, own.problems = ruled.game, ruled.events, ruled.problems
            if after.fogged and facts.fog_fault:
                own.refuse((0,), facts.fog_fault)
            if accepted := accepted_report(after, ruling, (each for each, _ in facts.reports), own, (0,)):
                told.append(accepted[1])
            if ruling.reopen:
                told.append(reopened_orders(after, ruling, facts.frozen, own, (0,))[1])
        judge.problems += [_moved(each, at) for each in own.problems]
        if own.errors:
            return game
        events += told
        return after

    def _undo(self, ruling: Ruling, judge: Judge) -> list[Event]:
        assert ruling.undo is not None
        past = {each.standing: each for each in self._facts.past}
        back, kept = steps_to_undo(ruling.undo, past, judge)
        events = [taken_back(each, ruling.reason) for each in back]
        if not back:
            return events
        model: Any = ruling_model(self._start.game.ruleset)
        made = {each: msgspec.convert(past[each].rulings, list[model]) for each in back}
        if kept and not past[back[-1]].before:
            message = (
                "This page cannot try the later rulings so far back. The check will, when you send this."
            )
            judge.warn((0, "undo"), message)
        elif kept:
            game = _without_newcomers(self._facts.game(past[back[-1]].before), [*made.values()])
            for step, again in ((each, its) for each in kept for its in made[each]):
                ruled = apply_to_game(game, [again], None, self._facts.listed)
                lapses = why_it_lapses(again, same_turn=past[step].turn <= game.turn)
                if cause := lapses or next((each.message for each in errors(ruled.problems)), None):
                    events.append(not_kept(again, step.step, cause, judge))
                else:
                    game = ruled.game
                    events += [structs.replace(each, when="Kept", ledger={}) for each in ruled.events]
        if ruling.reopen:
            game = self._start.game
            frozen = list(game.names) if any(each.played for each in back) else self._facts.frozen
            events.append(reopened_orders(game, ruling, frozen, judge, (0,))[1])
        return events


def _without_newcomers(game: Game[Any], steps: Sequence[Sequence[Ruling]]) -> Game[Any]:
    joined = {new.id.lower() for rulings in steps for new in map(newcomer_of, rulings) if new}
    return replace(game, names={player: name for player, name in game.names.items() if player not in joined})


def _moved(problem: Problem, position: int) -> Problem:
    return structs.replace(problem, where=(position, *problem.where[1:]))
