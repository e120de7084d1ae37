"""Proves a campaign's history: every hash, every link, and a replay of each step made under today's rules."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from turnwright.campaign.campaign import check_is_campaign
from turnwright.core import Game
from turnwright.core.problems import RefusedError
from turnwright.disk.files import is_clutter, refused
from turnwright.history import state_files
from turnwright.history.conflicts import explained
from turnwright.history.store import BrokenLinkError, History, StoredStep
from turnwright.sealing.campaign_key import commitment_to, read_seal
from turnwright.turns.replay import replay

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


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
    broken: list[int] = []
    honoured: set[str | None] = set()
    previous: StoredStep | None = None
    left: Game[Any] | None = None
    replayed = chosen = committed = locked = number = 0
    try:
        for number in range(1, (length := store.length()) + 1):
            step = store.step(number)
            if step.record.previous != (previous.hash if previous else None):
                raise BrokenLinkError(number)
            _check_files(step)
            inherited = previous.record.next_commitment if previous else None
            if inherited and str(number) in starts:
                broken.append(number)
            committed += _check_commitment(starts.get(str(number), inherited), previous, step)
            if step.record.commitment and step.record.commitment in honoured:
                raise step.damaged("An earlier step has had this seed.")
            honoured.add(step.record.commitment)
            locked += step.locked
            left = None if step.locked else replay(previous, step, left)
            replayed += left is not None
            chosen += step.record.seed_given
            previous = step
            progress(number, length)
        _, settled = store.head()
    except RefusedError as error:
        problems = explained(root, error).problems
        raise RefusedError(*problems, f"The history fails at step {number or 1}.") from None
    head = previous.hash if previous else None
    return Proof(number, replayed, chosen, head, not settled, committed, locked, tuple(broken))


def _check_commitment(promised: str | None, previous: StoredStep | None, step: StoredStep) -> bool:
    """Says whether the step's seed could be seen to match. One that rolls no new dice passes it on."""
    record = step.record
    lenders = previous.record.carryover.undone if previous else []
    if record.commitment is None:
        borrows = record.kind != "play" or bool(lenders)
        kept = record.next_commitment == promised and (promised is None or borrows)
    else:
        kept = record.commitment == promised and record.next_commitment is not None
    if not kept:
        raise step.damaged("The commitment to this step's seed was changed.", state_files.RECORD)
    if record.commitment is None or step.locked:
        return False
    if commitment_to(step.seed) != promised:
        raise step.damaged("This is not the seed that was committed to.", state_files.RECORD)
    return True


def _check_files(step: StoredStep) -> None:
    folder = step.root / step.folder
    found = {
        p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file() and not is_clutter(p.name)
    }
    for name in sorted(found - {state_files.RECORD, *step.record.files}):
        raise refused(f"{step.folder}/{name}", "This file is not part of the step. Move it out of state/.")
    for name in step.record.files:
        if name not in found:
            raise step.damaged("This file is missing.", name)
    for name in step.names():
        step.keep(name)
    step.settings()
