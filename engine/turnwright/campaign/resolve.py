"""Resolving the next step, and landing it whole: first its folder, then current.json, then one commit.

Each of the three can be done again from what is on disk, so a run that is cut short is finished by the
next one, and its dice are never rolled twice.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

import msgspec

from turnwright.campaign import history
from turnwright.campaign.folder import Campaign, check_is_campaign, open_campaign
from turnwright.campaign.gm import CheckedWord, gm_files
from turnwright.campaign.history import INPUTS, StoredStep
from turnwright.campaign.orders import make_order_folders
from turnwright.campaign.record import Record
from turnwright.campaign.reports import acceptance
from turnwright.campaign.repository import GitError, Repository
from turnwright.campaign.settings import FILE
from turnwright.campaign.status import Pending, Status, status_of
from turnwright.campaign.steps import Draft, Occasion
from turnwright.campaign.undo import Difference, difference
from turnwright.core import Event, Problem, Ruling, listed
from turnwright.core.hearing import ruling_model
from turnwright.core.problems import RefusedError, errors


@dataclass(frozen=True)
class Resolution:
    record: Record
    events: list[Event]
    warnings: list[Problem]
    resumed: bool = False
    """Whether this only finished landing a step that an earlier run had resolved."""
    difference: Difference | None = None
    paused: bool = False
    """Whether more is awaited from its players before their turn is over."""
    rulings: list["Resolution"] = field(default_factory=list)
    """The steps of rulings that the same run applied first."""


def resolve(
    root: Path,
    now: datetime,
    *,
    force: bool = False,
    seed: str | None = None,
    group: str | None = None,
    senders: Mapping[str, str] = {},
) -> Resolution:
    """Applies any new rulings, then plays a step if one is due. `group` picks among several."""
    with _desk(root) as (campaign, repository, resumed):
        if resumed:
            return resumed
        occasion = Occasion(campaign, status_of(campaign, now), now, seed)
        return _go_on(occasion, lambda draft: _keep(repository, draft), force, group, senders)


def rule(root: Path, now: datetime) -> Resolution:
    """Applies one file's new rulings, and nothing more."""
    with _desk(root) as (campaign, repository, resumed):
        if resumed:
            return resumed
        status = status_of(campaign, now)
        if not (word := status.rulings):
            raise RefusedError("There are no new rulings.")
        draft = _rule(Occasion(campaign, status, now), word)
        _keep(repository, draft)
        return Resolution(draft.record, draft.events, status.warnings)


def decree(root: Path, now: datetime, ruling: Callable[[Campaign], Ruling]) -> Resolution:
    """Applies a ruling that a command makes, and that is in no gm.yaml."""
    with _desk(root) as (campaign, repository, resumed):
        if resumed and resumed.record.kind != "play" and campaign.head and campaign.head.has(history.RULINGS):
            return resumed
        draft = Occasion(campaign, status_of(campaign, now), now).rule([ruling(campaign)], campaign.game.turn)
        _keep(repository, draft)
        return Resolution(draft.record, draft.events, campaign.warnings)


def reveal(root: Path, now: datetime, reason: str) -> Resolution:
    def lift(campaign: Campaign) -> Ruling:
        if not campaign.fogged:
            raise RefusedError("There is no fog to lift: the whole history is public already.")
        return msgspec.convert(
            {"reason": reason, "options": {"fog": False}}, ruling_model(campaign.game.ruleset)
        )

    return decree(root, now, lift)


def undo(root: Path, now: datetime, reason: str, *, reopen: bool = False) -> Resolution:
    def take_back(campaign: Campaign) -> Ruling:
        last = campaign.history.last_standing(campaign.next_step - 1)
        return Ruling(reason=reason, undo=last.record.step if last else 0, reopen=["all"] * reopen)

    return decree(root, now, take_back)


def preview(root: Path, now: datetime, *, force: bool = False, seed: str | None = None) -> Resolution:
    """Does as `resolve` would, and keeps nothing. Its dice are never those of the real step."""
    campaign = open_campaign(root)
    occasion = Occasion(campaign, status_of(campaign, now), now, seed, real=False)
    held = any(pending.held for pending in occasion.status.pending)
    return _go_on(occasion, lambda draft: draft.after, force or held, None, {})


def _go_on(
    occasion: Occasion,
    keep: Callable[[Draft], Campaign],
    force: bool,
    group: str | None,
    senders: Mapping[str, str],
) -> Resolution:
    status, rulings = occasion.status, []
    if not force and (faults := [problem for word in status.gm for problem in errors(word.problems)]):
        raise RefusedError(*faults, "Put gm.yaml right first. To go ahead without it, add --force.")
    refused_before, ordered = status.refused, status.ordered
    while word := status.rulings:
        draft = _rule(occasion, word)
        campaign = keep(draft)
        status = status_of(campaign, occasion.now)
        occasion = replace(occasion, campaign=campaign, status=status)
        rulings.append(Resolution(draft.record, draft.events, status.warnings + _refusals(status.pending)))
        # The GM should see what has come of it before any dice are rolled.
        if draft.record.kind == "undo" or set(status.refused) - set(refused_before):
            return replace(rulings[-1], rulings=rulings[:-1])
    pending = status.next_step(force=force or ordered, group=group)
    if pending is None and rulings:
        return replace(rulings[-1], rulings=rulings[:-1])
    if pending is None:
        raise _not_due(occasion.campaign, status)
    draft = occasion.play(pending, senders)
    keep(draft)
    undone = pending.held if occasion.real else None
    changes = difference(occasion.campaign.history.step(undone.step), draft.events) if undone else None
    warnings = status.warnings + _refusals([pending])
    players = {request.player for request in pending.requests}
    paused = any(r.turn == pending.turn and r.player in players for r in draft.after.game.requests())
    return Resolution(
        draft.record, draft.events, warnings, difference=changes, paused=paused, rulings=rulings
    )


def _rule(occasion: Occasion, word: CheckedWord) -> Draft:
    return occasion.rule(word.rulings, gm_files(occasion.campaign.game)[word.file], word)


def _refusals(steps: list[Pending]) -> list[Problem]:
    return [problem for each in steps for sent in each.sent.values() for problem in errors(sent.problems)]


def _not_due(campaign: Campaign, status: Status) -> RefusedError:
    if not status.pending:
        return RefusedError(campaign.why_not_awaited())
    reasons = []
    for pending in status.pending:
        fix = "To go ahead anyway, add --force."
        if pending.tally.dispute == "conflict":
            ruling = acceptance(pending.requests[0], pending.requests[0].player)
            fix = f"Settle it under `rulings` in gm.yaml, as in `{ruling}`."
        reasons.append(f"{pending.title} is waiting for {pending.waiting_for}. {fix}")
    return RefusedError(*status.warnings, *_refusals(status.pending), *reasons)


@contextmanager
def _desk(root: Path) -> Iterator[tuple[Campaign, Repository, Resolution | None]]:
    """Takes the lock, and first finishes any step that an earlier run left half landed."""
    check_is_campaign(root)
    repository = Repository(root)
    with repository.exclusively() as killed:
        campaign, resumed = open_campaign(root), None
        if head := campaign.head:
            committed = repository.has(f"{head.folder}/{history.RECORD}")
            if campaign.interrupted or killed or not committed:
                _land(campaign, repository, head, commit=not committed)
                make_order_folders(root, campaign.game)
                resumed = Resolution(head.record, head.events(), campaign.warnings, resumed=True)
        yield campaign, repository, resumed


def _keep(repository: Repository, draft: Draft) -> Campaign:
    step = draft.after.history.append(draft.record, draft.files)
    _land(draft.after, repository, step, commit=True)
    make_order_folders(repository.root, draft.after.game)
    return replace(draft.after, head=step)


def _land(campaign: Campaign, repository: Repository, step: StoredStep, *, commit: bool) -> None:
    campaign.history.make_current(step)
    if not commit:
        return
    # campaign.yaml belongs to the first step, which fixes it. Later edits are the GM's own to commit.
    inputs = [name.removeprefix(INPUTS) for name in step.record.files if name.startswith(INPUTS)]
    used = [file for file in inputs if (file != FILE or step.record.step == 1) and step.holds_as_it_is(file)]
    try:
        repository.commit([step.folder, history.CURRENT, *used], _commit_message(step))
    except GitError as error:
        message = f"Turn {step.record.turn} is resolved, but not committed. Fix that, then `resolve` again."
        raise RefusedError(*error.problems, message) from None


def _commit_message(step: StoredStep) -> str:
    record, events = step.record, step.brief_view().story
    subject = {
        "play": f"Resolve {record.title}",
        "rulings": f"Apply {record.title}",
        "undo": f"Undo step {record.undoes}",
    }[record.kind]
    headlines = [f"- {event.text}" for event in events if event.weight == "headline"]
    reasons = [
        f"Reason: {' '.join(e.quote.split())}" for e in events if e.quote and e.kind in ("ruling", "undo")
    ]
    senders = {
        "Orders from": [sent.player for sent in record.orders if sent.status == "accepted"],
        "Refused": [sent.player for sent in record.orders if sent.status == "refused"],
        "No orders from": [
            sent.player for sent in record.orders if sent.status == "missing" and not sent.bot
        ],
        "A bot played for": [sent.player for sent in record.orders if sent.bot],
    }
    orders = [f"{label}: {listed(players)}." for label, players in senders.items() if players]
    orders += [f"{sent.by} sent the orders of {sent.player}." for sent in record.orders if sent.by]
    paragraphs = [subject, "\n".join(headlines), "\n".join(reasons), "\n".join(orders)]
    return "\n\n".join([*filter(None, paragraphs), f"Step: {record.step}\nRecord: {step.hash}"])
