"""Resolving the next step, and landing it whole: first its folder, then current.json, then one commit.

Each of the three can be done again from what is on disk, so a run that is cut short is finished by the
next one, and its dice are never rolled twice.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from turnwright.campaign import history
from turnwright.campaign.folder import Campaign, check_is_campaign, open_campaign
from turnwright.campaign.history import INPUTS, Record, Sent, StoredStep, encode
from turnwright.campaign.orders import make_order_folders, order_file
from turnwright.campaign.repository import GitError, Repository
from turnwright.campaign.settings import FILE
from turnwright.campaign.status import Pending, Status, status_of
from turnwright.core import Event, Game, Problem, listed
from turnwright.core.problems import RefusedError, errors


@dataclass(frozen=True)
class Resolution:
    record: Record
    events: list[Event]
    warnings: list[Problem]
    resumed: bool = False
    """Whether this only finished landing a step that an earlier run had resolved."""


def resolve(
    root: Path,
    now: datetime,
    *,
    force: bool = False,
    seed: str | None = None,
    group: str | None = None,
    senders: Mapping[str, str] = {},
) -> Resolution:
    """`group` picks the step, if several could be next. `senders` names who sent a file for a player."""
    check_is_campaign(root)
    repository = Repository(root)
    with repository.exclusively():
        killed = repository.clear_killed_commit()
        repository.check_ready()
        campaign = open_campaign(root)
        if head := campaign.head:
            committed = repository.has(f"{head.folder}/{history.RECORD}")
            if campaign.interrupted or killed or not committed:
                _land(campaign, repository, head, commit=not committed)
                return Resolution(head.record, head.events(), campaign.warnings, resumed=True)
        resolution, files, after = _play(campaign, now, force, seed, group, senders)
        _land(campaign, repository, campaign.history.append(resolution.record, files), commit=True)
        make_order_folders(root, after)
        return resolution


def preview(root: Path, now: datetime, *, force: bool = False, seed: str | None = None) -> Resolution:
    """Plays the step and keeps nothing. The real step draws a seed of its own."""
    return _play(open_campaign(root), now, force, seed, None, {})[0]


def _next_step(campaign: Campaign, status: Status, force: bool, group: str | None) -> Pending:
    if not status.pending:
        raise RefusedError(campaign.why_not_awaited())
    steps = [pending for pending in status.pending if group in (None, pending.group)]
    due = [pending for pending in steps if pending.waiting_for is None]
    if due or force or status.ordered:
        return (due or steps)[0]
    first = steps[0]
    raise RefusedError(
        *status.warnings,
        *(problem for sent in first.sent.values() for problem in errors(sent.problems)),
        f"Turn {first.turn} is waiting for {first.waiting_for}. To go ahead anyway, add --force.",
    )


def _play(
    campaign: Campaign,
    now: datetime,
    force: bool,
    seed: str | None,
    group: str | None,
    senders: Mapping[str, str],
) -> tuple[Resolution, dict[str, bytes], Game[Any]]:
    game, head, charter = campaign.game, campaign.head, campaign.charter
    status = status_of(campaign, now)
    pending = _next_step(campaign, status, force, group)
    answers = {player: sent.answer for player, sent in pending.sent.items() if sent.answer}
    drawn = secrets.token_hex(32) if seed is None else seed
    after, events = game.resolve(pending.group, answers, drawn)

    deadlines = {}
    if schedule := charter.schedule:
        running = {other.group: other.deadline for other in status.pending if other is not pending}
        deadlines = {each: running.get(each) or schedule.next_after(now) for each in after.groups()}
    record = Record(
        step=campaign.next_step,
        previous=head.hash if head else None,
        ruleset=campaign.ruleset_name,
        rules_version=game.ruleset.version,
        turn=pending.turn,
        stage=pending.stage,
        group=pending.group,
        seed=drawn,
        seed_given=seed is not None,
        forced=pending.waiting_for is not None,
        resolved_at=now.replace(microsecond=0),
        schedule=charter.settings.deadline,
        deadlines=deadlines,
        players=dict(game.names),
        fixed=head.record.fixed if head else charter.fingerprints(),
        orders=_what_was_sent(game, pending, senders),
    )
    inputs = [*pending.sent.values(), *status.gm]
    files = {INPUTS + sent.file: sent.source for sent in inputs if sent.source is not None}
    files |= {
        INPUTS + FILE: charter.source,
        history.EVENTS: encode(events=events),
        history.STATE: encode(rules_version=game.ruleset.version, state=after.state),
        history.VIEW: encode(view=after.view(events)),
    }
    if head is None:
        files[history.START] = encode(rules_version=game.ruleset.version, state=game.state)
        files[history.VIEW_BEFORE] = encode(view=game.view([]))
    refusals = [problem for sent in pending.sent.values() for problem in errors(sent.problems)]
    return Resolution(record, events, status.warnings + refusals), files, after


def _what_was_sent(game: Game[Any], pending: Pending, senders: Mapping[str, str]) -> list[Sent]:
    orders = []
    for request in pending.requests:
        file, sent = order_file(game, request), pending.sent.get(request.player)
        reasons = [problem.message for problem in errors(sent.problems)] if sent else []
        status: Any = "refused" if reasons else "accepted" if sent else "missing"
        orders.append(Sent(request.player, file, status, reasons, senders.get(request.player)))
    return orders


def _land(campaign: Campaign, repository: Repository, step: StoredStep, *, commit: bool) -> None:
    campaign.history.make_current(step)
    if not commit:
        return
    # campaign.yaml belongs to the first step, which fixes it. Later edits are the GM's own to commit.
    inputs = [name.removeprefix(INPUTS) for name in step.record.files if name.startswith(INPUTS)]
    used = [file for file in inputs if (file != FILE or step.record.step == 1) and _is_as_used(step, file)]
    try:
        repository.commit([step.folder, history.CURRENT, *used], _commit_message(step))
    except GitError as error:
        message = f"Turn {step.record.turn} is resolved, but not committed. Fix that, then `resolve` again."
        raise RefusedError(*error.problems, message) from None


def _is_as_used(step: StoredStep, file: str) -> bool:
    return (step.root / file).is_file() and (step.root / file).read_bytes() == step.read(INPUTS + file)


def _commit_message(step: StoredStep) -> str:
    record = step.record
    whose = "" if record.group == "all" else f" ({record.group}, {record.stage})"
    headlines = [f"- {event.text}" for event in step.events() if event.weight == "headline"]
    orders = [
        f"{label}: {listed(players)}."
        for label, status in (
            ("Orders from", "accepted"),
            ("Refused", "refused"),
            ("No orders from", "missing"),
        )
        if (players := [sent.player for sent in record.orders if sent.status == status])
    ]
    orders += [f"{sent.by} sent the orders of {sent.player}." for sent in record.orders if sent.by]
    paragraphs = [f"Resolve turn {record.turn}{whose}", "\n".join(headlines), "\n".join(orders)]
    return "\n\n".join([*filter(None, paragraphs), f"Step: {record.step}\nRecord: {step.hash}"])
