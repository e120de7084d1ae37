"""Proves a campaign's history: every hash, every link, and a replay of each step made under today's rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from turnwright.campaign import history
from turnwright.campaign.desk import Desk
from turnwright.campaign.files import refused
from turnwright.campaign.folder import check_is_campaign
from turnwright.campaign.gm import read_word
from turnwright.campaign.history import INPUTS, History, StoredStep, bot_file
from turnwright.campaign.orders import judge_orders
from turnwright.campaign.rulesets import load_ruleset
from turnwright.campaign.rulings import unspent
from turnwright.campaign.seal import commitment_to, read_seal
from turnwright.campaign.storage import RESTORE
from turnwright.core import Event, Game, Judge
from turnwright.core.hearing import hear
from turnwright.core.problems import RefusedError

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""

_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_PAPERWORK = ("absence", "accepted", "reopened", "undo")
"""Events that the campaign adds to the game's own. They change no state."""


@dataclass(frozen=True)
class Proof:
    steps: int
    replayed: int
    chosen_seeds: int
    head: str | None
    interrupted: bool
    committed: int = 0
    """Steps whose seed matches a commitment that was published beforehand."""
    locked: int = 0
    """Steps under fog, of which only the chain could be checked."""
    broken: tuple[int, ...] = ()
    """Steps before which a new key set a commitment aside."""


def verify(root: Path, progress: Progress = lambda done, total: None) -> Proof:
    """Raises RefusedError at the first step that fails. It needs only state/, and no git history."""
    check_is_campaign(root)
    seal = read_seal(root)
    store, starts = History(root, seal.secrets if seal else ()), seal.stored.starts if seal else {}
    broken = []
    previous: StoredStep | None = None
    replayed = chosen = committed = locked = number = 0
    try:
        for number in range(1, (length := store.length()) + 1):
            progress(number - 1, length)
            step = store.step(number)
            if step.record.previous != (previous.hash if previous else None):
                message = f"This record or that of step {number - 1} was changed. {RESTORE}"
                raise refused(f"{step.folder}/{history.RECORD}", message)
            _check_files(step)
            inherited = previous.record.next_commitment if previous else None
            broken += [number] * bool(inherited and str(number) in starts)
            committed += _check_commitment(starts.get(str(number), inherited), previous, step)
            locked += step.locked
            replayed += not step.locked and _replay(previous, step)
            chosen += step.record.seed_given
            previous = step
        _, settled = store.head()
    except RefusedError as error:
        raise RefusedError(*error.problems, f"The history fails at step {number or 1}.") from None
    head = previous.hash if previous else None
    return Proof(number, replayed, chosen, head, not settled, committed, locked, tuple(broken))


def _check_commitment(promised: str | None, previous: StoredStep | None, step: StoredStep) -> bool:
    """Says whether the step's seed could be seen to match. One that rolls no new dice passes it on."""
    record = step.record
    lenders = previous.record.desk.undone if previous else []
    if record.commitment is None:
        borrows = record.kind != "play" or any(each.group == record.group for each in lenders)
        kept = record.next_commitment == promised and (promised is None or borrows)
    else:
        kept = record.commitment == promised and record.next_commitment is not None
    if not kept:
        raise refused(
            f"{step.folder}/{history.RECORD}", f"The commitment to this step's seed was changed. {RESTORE}"
        )
    if record.commitment is None or step.locked:
        return False
    if commitment_to(step.seed) != promised:
        raise refused(
            f"{step.folder}/{history.RECORD}", f"This is not the seed that was committed to. {RESTORE}"
        )
    return True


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
    desk = previous.record.desk if previous else Desk()
    state = previous.state(ruleset) if previous else step.state(ruleset, history.START)
    game = Game(ruleset, state, record.players, record.desk.former, desk.ended)
    after, events = {"play": _play, "rulings": _rule, "undo": _undo}[record.kind](game, desk, step)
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
    answers = {}
    for sent in record.orders:
        if sent.bot or sent.status == "accepted":
            copy = bot_file(sent.player) if sent.bot else INPUTS + sent.file
            checked = judge_orders(
                game, requests[sent.player], f"{step.folder}/{copy}", step.read(copy), forecast=False
            )
            if checked.answer is None:
                raise RefusedError(*checked.problems)
            answers[sent.player] = checked.answer
    return game.resolve(record.group, answers, step.seed)


def _rule(game: Game[Any], desk: Desk, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    file = history.RULINGS if step.has(history.RULINGS) else f"orders/{step.record.turn:03}/gm.yaml"
    word = read_word(game, step.read(file if step.has(file) else INPUTS + file)).value
    rulings = list(unspent(desk, file, word.rulings, Judge()).values()) if word else []
    joining = {ruling.join.lower() for ruling in rulings if ruling.join}
    seated = {player: name for player, name in game.names.items() if player not in joining}
    heard = hear(replace(game, names=seated), rulings, step.seed, game.names)
    return heard.game, heard.events


def _undo(game: Game[Any], desk: Desk, step: StoredStep) -> tuple[Game[Any], list[Event]]:
    store = step.history
    last = store.last_standing(step.record.step - 1)
    if last is None or last.record.step != step.record.undoes:
        raise _out_of_place(step)
    state, earlier = store.before(last, game.ruleset)
    return replace(game, state=state, ended=earlier.ended), []


def _out_of_place(step: StoredStep) -> RefusedError:
    return refused(f"{step.folder}/{history.RECORD}", f"This is not the step that was awaited. {RESTORE}")


def _facts(events: list[Event]) -> list[tuple[Any, ...]]:
    """Without the prose, so that better wording needs no new rules version."""
    return [
        (e.kind, e.rule, e.players, e.place, e.quote, e.rolls, e.fallen, e.amounts, e.ledger)
        for e in events
        if e.kind not in _PAPERWORK
    ]
