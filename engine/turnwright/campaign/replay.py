"""Plays a stored step again from its own inputs, to see that they give what is recorded."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from turnwright.campaign import age, layout
from turnwright.campaign.desk import Desk, Undone
from turnwright.campaign.envelope import SUFFIX, contents
from turnwright.campaign.files import refused
from turnwright.campaign.gm import read_word
from turnwright.campaign.history import StoredStep
from turnwright.campaign.layout import INPUTS
from turnwright.campaign.orders import gm_file
from turnwright.campaign.rulesets import load_ruleset
from turnwright.campaign.seen_dice import seeding
from turnwright.campaign.spent import dice_for, fingerprints, rolled_before, spent_in
from turnwright.campaign.step_inputs import answers_in, files_that_counted, position_before
from turnwright.campaign.storage import RESTORE
from turnwright.campaign.undo import hold_for, still_undone
from turnwright.core import Event, Game
from turnwright.core.hearing import hear
from turnwright.core.problems import RefusedError

_PAPERWORK = ("absence", "accepted", "reopened", "undo")
"""Events that the campaign adds to the game's own. They change no state."""


def replay(previous: StoredStep | None, step: StoredStep) -> bool:
    """A step made under other rules is proved by its hashes alone, so fixing a rule breaks no campaign."""
    record = step.record
    ruleset = load_ruleset(record.ruleset)
    recorded = step.state(ruleset)
    if record.rules_version != ruleset.version:
        return False
    game, desk = position_before(step, previous)
    again = {"play": _play, "rulings": _rule, "undo": _undo}[record.kind]
    after, events = again(game, desk, step)
    if (after.state, after.ended) != (recorded, record.desk.ended) or _facts(events) != _facts(step.events()):
        raise refused(
            step.folder, f"These orders and this seed do not give the result that is recorded. {RESTORE}"
        )
    return True


def _play(game: Game[Any], desk: Desk, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    record = step.record
    requests = {request.player: request for request in game.groups().get(record.group, [])}
    awaited = {(request.turn, request.stage, player) for player, request in requests.items()}
    answered = {(record.turn, record.stage, sent.player) for sent in record.orders}
    if not awaited or awaited != answered or not requests.keys() <= record.players.keys():
        raise _out_of_place(step)
    first = next(iter(requests.values()))
    lender = desk.lender(first, game.position(first))
    if lender and step.history.step(lender).seed != step.seed:
        raise refused(step.folder, f"This step was undone and played again, but on other dice. {RESTORE}")
    if record.next_commitment and not record.commitment and not lender:
        raise refused(step.folder, f"This is not the seed that was committed to. {RESTORE}")
    if (record.lenders or desk.seen) and record.lenders != desk.lenders(first, game.position(first)):
        raise refused(step.folder, f"This step does not keep the dice of those that were undone. {RESTORE}")
    for copy in files_that_counted(step).values():
        _check_as_sealed(step, copy)
    answers = answers_in(step, game, lenient=record.redoes is not None)
    after, events = game.resolve(record.group, answers, seeding(step.history, step.seed, record.lenders))
    _check_holds(step, still_undone(desk, first, after))
    return after, events


def _check_as_sealed(step: StoredStep, file: str) -> None:
    """Only the key's holder can see that the orders which were published are those that were sent."""
    if step.has(file + SUFFIX) and step.history.secrets:
        plain = age.decrypt(step.read(file + SUFFIX), step.history.secrets)
        if plain is not None and contents(plain).source != step.read(file):
            raise refused(f"{step.folder}/{file}", f"These are not the orders that were sealed. {RESTORE}")


def _check_holds(step: StoredStep, expected: list[Undone]) -> None:
    """Each lends a seed, so one that was made up or dropped would let somebody choose the dice."""
    recorded, due = (
        [structs.replace(each, reopened=[]) for each in holds]
        for holds in (step.record.desk.undone, expected)
    )
    if recorded != due:
        raise refused(f"{step.folder}/{layout.RECORD}", f"Its list of undone steps was changed. {RESTORE}")


def _rule(game: Game[Any], desk: Desk, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    file = layout.RULINGS if step.has(layout.RULINGS) else gm_file(step.record.turn)
    word = read_word(game, step.read(file if step.has(file) else INPUTS + file)).value
    rulings, rolled = word.rulings if word else [], {}
    if not step.has(file):
        # The record says which of the file's rulings were new.
        applied = [each for each in spent_in(step.desk, file, rulings) if each.step == step.record.step]
        written = {fingerprints(ruling): ruling for ruling in rulings}
        rulings = [written[key] for each in applied if (key := (each.effect, each.reason)) in written]
        if any(each.dice for each in applied):
            number = step.record.step
            rolled = rolled_before(step.history, dice_for(desk, file, rulings, number), number)
    joining = {ruling.join.lower() for ruling in rulings if ruling.join}
    seated = {player: name for player, name in game.names.items() if player not in joining}
    heard = hear(replace(game, names=seated), rulings, step.seed, game.names, rolled)
    _check_holds(step, desk.undone)
    return heard.game, heard.events


def _undo(game: Game[Any], desk: Desk, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    store = step.history
    last = store.last_standing(step.record.step - 1)
    if last is None or last.record.step != step.record.undoes:
        raise _out_of_place(step)
    state, earlier = store.before(last, game.ruleset)
    restored = replace(game, state=state, ended=earlier.ended)
    held = [hold_for(last, restored, game)] if last.record.kind == "play" else []
    _check_holds(step, held + desk.undone)
    return restored, []


def _out_of_place(step: StoredStep) -> RefusedError:
    return refused(f"{step.folder}/{layout.RECORD}", f"This is not the step that was awaited. {RESTORE}")


def _facts(events: list[Event]) -> list[tuple[Any, ...]]:
    """Without the prose, so that better wording needs no new rules version."""
    return [
        (e.kind, e.rule, e.players, e.place, e.quote, e.rolls, e.fallen, e.amounts, e.ledger)
        for e in events
        if e.kind not in _PAPERWORK
    ]
