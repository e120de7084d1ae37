"""Plays a stored step again from its own inputs, to see that they give what is recorded."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from turnwright.campaign.spent_rulings import applied_in, dice_for, rolled_before
from turnwright.campaign.undo import hold_for, still_undone
from turnwright.core import Event, Game
from turnwright.core.apply_rulings import apply_to_game
from turnwright.core.problems import RefusedError
from turnwright.core.rulings import newcomer_of
from turnwright.history import state_files
from turnwright.history.carryover import Carryover, Undone
from turnwright.history.store import StoredStep
from turnwright.orders.filenames import SUFFIX, gm_file
from turnwright.sealing import age
from turnwright.sealing.sealed_orders import contents
from turnwright.settings.installed import load_ruleset
from turnwright.turns.seen_dice import seeding
from turnwright.turns.step_inputs import answers_in, files_that_counted, position_before

_PAPERWORK = ("absence", "accepted", "not-kept", "reopened", "undo")
"""Events that the campaign adds to the game's own. They change no state."""


def replay(previous: StoredStep | None, step: StoredStep, left: Game[Any] | None) -> Game[Any] | None:
    """Gives the position after it. `left` is the one before it, if that was replayed too.

    A step made under other rules is proved by its hashes alone, so fixing a rule breaks no campaign.
    """
    record = step.record
    ruleset = load_ruleset(record.ruleset)
    if record.rules_version != ruleset.version:
        step.state(ruleset)
        return None
    game, carryover = position_before(step, (left.state, previous.carryover) if left and previous else None)
    again = {"play": _play, "rulings": _rule, "undo": _undo}[record.kind]
    after, events = again(game, carryover, step)
    expected = record.carryover.ended, step.carryover.results, _facts(step.events())
    if (after.ended, after.results, _facts(events)) != expected or not step.left(ruleset, after.state):
        raise step.damaged("These orders and this seed do not give the result that is recorded.")
    return after


def _play(game: Game[Any], carryover: Carryover, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    record = step.record
    requests = {request.player: request for request in game.groups().get(record.group, [])}
    awaited = {(request.turn, request.stage, player) for player, request in requests.items()}
    answered = {(record.turn, record.stage, sent.player) for sent in record.orders}
    if not awaited or awaited != answered or not requests.keys() <= record.players.keys():
        raise _out_of_place(step)
    first = next(iter(requests.values()))
    lender = carryover.lender(first, game.position(first))
    if lender and step.history.step(lender).seed != step.seed:
        raise step.damaged("This step was undone and played again, but on other dice.")
    if record.next_commitment and not record.commitment and not lender:
        raise step.damaged("This is not the seed that was committed to.")
    if (record.lenders or carryover.seen) and record.lenders != carryover.lenders(
        first, game.position(first)
    ):
        raise step.damaged("This step does not keep the dice of those that were undone.")
    for copy in files_that_counted(step).values():
        _check_as_sealed(step, copy)
    answers = answers_in(step, game, lenient=record.redoes is not None)
    after, events = game.resolve(record.group, answers, seeding(step.history, step.seed, record.lenders))
    _check_holds(step, still_undone(carryover, first, after))
    return after, events


def _check_as_sealed(step: StoredStep, file: str) -> None:
    """Only the key's holder can see that the orders which were published are those that were sent."""
    if step.has(file + SUFFIX) and step.history.secrets:
        plain = age.decrypt(step.read(file + SUFFIX), step.history.secrets)
        if plain is not None and contents(plain).source != step.read(file):
            raise step.damaged("These are not the orders that were sealed.", file)


def _check_holds(step: StoredStep, expected: list[Undone]) -> None:
    """Each lends a seed, so one that was made up or dropped would let somebody choose the dice."""
    recorded, due = (
        [structs.replace(each, reopened=[]) for each in holds]
        for holds in (step.record.carryover.undone, expected)
    )
    if recorded != due:
        raise step.damaged("Its list of undone steps was changed.", state_files.RECORD)


def _rule(game: Game[Any], carryover: Carryover, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    record, applied = step.record, applied_in(step, game)
    rulings, dice = [ruling for ruling, _ in applied], [each.dice or (0, 0) for _, each in applied]
    if record.redoes:
        first = [(ruling, each.dice) for ruling, each in applied_in(step.history.step(record.redoes), game)]
        if any(each not in first for each in zip(rulings, dice, strict=True)):
            raise step.damaged(f"These are not the rulings and the dice of step {record.redoes}.")
    elif not step.has(state_files.RULINGS) and any(
        e.dice for e in step.carryover.spent if e.step == record.step
    ):
        dice = dice_for(carryover, gm_file(record.turn), rulings, record.step)
    rolled = rolled_before(step.history, dice, record.step)
    joining = {each.id.lower() for each in map(newcomer_of, rulings) if each}
    seated = {player: name for player, name in game.names.items() if player not in joining}
    ruled = apply_to_game(replace(game, names=seated), rulings, step.seed, game.names, rolled)
    _check_holds(step, carryover.undone)
    return ruled.game, ruled.events


def _undo(game: Game[Any], carryover: Carryover, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    store = step.history
    last = store.last_standing(step.record.step - 1)
    if last is None or last.record.step != step.record.undoes:
        raise _out_of_place(step)
    state, earlier = store.before(last, game.ruleset)
    restored = replace(game, state=state, ended=earlier.ended, results=earlier.results)
    held = [hold_for(last, restored, game)] if last.record.kind == "play" else []
    _check_holds(step, held + carryover.undone)
    return restored, []


def _out_of_place(step: StoredStep) -> RefusedError:
    return step.damaged("This step does not follow from the one before.", state_files.RECORD)


def _facts(events: list[Event]) -> list[tuple[Any, ...]]:
    """Without the prose, so that better wording needs no new rules version."""
    return [
        (e.kind, e.rule, e.players, e.place, e.quote, e.rolls, e.fallen, e.amounts, e.ledger)
        for e in events
        if e.kind not in _PAPERWORK
    ]
