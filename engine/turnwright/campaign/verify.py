"""Proves a campaign's history: every hash, every link, and a replay of each step made under today's rules."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from turnwright.campaign import history
from turnwright.campaign.files import refused
from turnwright.campaign.folder import check_is_campaign
from turnwright.campaign.history import INPUTS, RESTORE, History, StoredStep
from turnwright.campaign.orders import judge_orders
from turnwright.campaign.rulesets import load_ruleset
from turnwright.core import Event, Game
from turnwright.core.problems import RefusedError

_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")


@dataclass(frozen=True)
class Proof:
    steps: int
    replayed: int
    chosen_seeds: int
    head: str | None
    interrupted: bool


def verify(root: Path) -> Proof:
    """Raises RefusedError at the first step that fails. It needs only state/, and no git history."""
    check_is_campaign(root)
    store = History(root)
    previous: StoredStep | None = None
    replayed = chosen = number = 0
    try:
        for number in range(1, store.length() + 1):
            step = store.step(number)
            if step.record.previous != (previous.hash if previous else None):
                message = f"This record or that of step {number - 1} was changed. {RESTORE}"
                raise refused(f"{step.folder}/{history.RECORD}", message)
            _check_files(step)
            replayed += _replay(previous, step)
            chosen += step.record.seed_given
            previous = step
        _, settled = store.head()
    except RefusedError as error:
        raise RefusedError(*error.problems, f"The history fails at step {number or 1}.") from None
    return Proof(number, replayed, chosen, previous.hash if previous else None, not settled)


def _check_files(step: StoredStep) -> None:
    folder = step.root / step.folder
    found = {
        p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file() and p.name not in _CLUTTER
    }
    for name in sorted(found - {history.RECORD, *step.record.files}):
        raise refused(f"{step.folder}/{name}", "This file is not part of the step. Move it out of state/.")
    for name in step.record.files:
        if name not in found:
            raise refused(f"{step.folder}/{name}", f"This file is missing. {RESTORE}")
        step.read(name)


def _replay(previous: StoredStep | None, step: StoredStep) -> bool:
    """A step made under other rules is proved by its hashes alone, so fixing a rule breaks no campaign."""
    record = step.record
    ruleset = load_ruleset(record.ruleset)
    recorded = step.state(ruleset)
    if record.rules_version != ruleset.version:
        return False
    game = Game(
        ruleset, previous.state(ruleset) if previous else step.state(ruleset, history.START), record.players
    )
    requests = {request.player: request for request in game.groups().get(record.group, [])}
    awaited = {(request.turn, request.stage, player) for player, request in requests.items()}
    answered = {(record.turn, record.stage, sent.player) for sent in record.orders}
    if not awaited or awaited != answered or not requests.keys() <= record.players.keys():
        raise refused(f"{step.folder}/{history.RECORD}", f"This is not the step that was awaited. {RESTORE}")
    answers = {}
    for sent in record.orders:
        if sent.status == "accepted":
            copy = INPUTS + sent.file
            checked = judge_orders(
                game, requests[sent.player], f"{step.folder}/{copy}", step.read(copy), forecast=False
            )
            if checked.answer is None:
                raise RefusedError(*checked.problems)
            answers[sent.player] = checked.answer
    after, events = game.resolve(record.group, answers, record.seed)
    if after.state != recorded or _facts(events) != _facts(step.events()):
        raise refused(
            step.folder, f"These orders and this seed do not give the result that is recorded. {RESTORE}"
        )
    return True


def _facts(events: list[Event]) -> list[tuple[Any, ...]]:
    """Without the prose, so that better wording needs no new rules version."""
    return [
        (e.kind, e.rule, e.players, e.place, e.quote, e.rolls, e.fallen, e.amounts, e.ledger) for e in events
    ]
