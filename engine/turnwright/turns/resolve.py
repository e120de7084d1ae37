"""Resolving the next step: the rulings first, then play, under the repository's lock."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from itertools import takewhile
from pathlib import Path

import msgspec

from turnwright.campaign.battle_reports import acceptance
from turnwright.campaign.campaign import Campaign, check_is_campaign, open_campaign
from turnwright.campaign.gm_file import CheckedGmFile
from turnwright.campaign.inbox import gm_files
from turnwright.campaign.pending import Pending
from turnwright.campaign.seeds import Seeds
from turnwright.campaign.status import Status, status_of
from turnwright.campaign.undo import Difference, difference
from turnwright.core import Event, Problem, Ruling
from turnwright.core.apply_rulings import ruling_model
from turnwright.core.problems import RefusedError, errors
from turnwright.disk.repository import Repository
from turnwright.history import state_files
from turnwright.history.conflicts import check_can_go_on
from turnwright.history.record import Record
from turnwright.history.store import StoredStep
from turnwright.turns.commit_step import finish_landing, land, reporting
from turnwright.turns.next_step import NewStep, StepBuilder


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
    also_due: int = 0
    """How many other groups' steps were due as well."""


_Keep = Callable[[NewStep], Campaign]


def resolve(
    root: Path,
    now: datetime,
    *,
    force: bool = False,
    seed: str | None = None,
    group: str | None = None,
    senders: Mapping[str, str] = {},
    until: ExitStack | None = None,
) -> Resolution:
    """Applies any new rulings, then plays a step if one is due. `group` picks among several."""

    def work(campaign: Campaign, keep: _Keep) -> Resolution:
        builder = StepBuilder(campaign, _as_recorded(campaign, now), now, Seeds(seed))
        return _go_on(builder, keep, force, group, senders)

    return _once(root, now, work, lambda step: True, until)


def rule(root: Path, now: datetime) -> Resolution:
    """Applies one file's new rulings, and nothing more."""

    def work(campaign: Campaign, keep: _Keep) -> Resolution:
        status = _as_recorded(campaign, now)
        if not (gm := status.rulings):
            raise RefusedError("There are no new rulings.")
        keep(draft := _rule(StepBuilder(campaign, status, now), gm))
        return Resolution(draft.record, draft.events, status.warnings)

    return _once(root, now, work, lambda step: True, None)


def rule_by_command(
    root: Path,
    now: datetime,
    ruling: Callable[[Campaign], Ruling],
    is_done_by: Callable[[StoredStep], bool] = lambda step: False,
    until: ExitStack | None = None,
) -> Resolution:
    """Applies a ruling that a command makes, and that is in no gm.yaml."""

    def work(campaign: Campaign, keep: _Keep) -> Resolution:
        builder = StepBuilder(campaign, _as_recorded(campaign, now), now)
        keep(draft := builder.rule([ruling(campaign)], campaign.game.turn))
        return Resolution(draft.record, draft.events, campaign.warnings)

    return _once(root, now, work, is_done_by, until)


def reveal(root: Path, now: datetime, reason: str, until: ExitStack | None = None) -> Resolution:
    def lift(campaign: Campaign) -> Ruling:
        if not campaign.secrecy.hides_forces:
            raise RefusedError("There is no fog to lift: the whole history is public already.")
        return msgspec.convert(
            {"reason": reason, "options": {"fog": False}}, ruling_model(campaign.game.ruleset)
        )

    return rule_by_command(root, now, lift, lambda step: step.has(state_files.REVEALED), until)


def undo(
    root: Path,
    now: datetime,
    reason: str,
    *,
    reopen: bool = False,
    first: int | None = None,
    keep: bool = True,
    until: ExitStack | None = None,
) -> Resolution:
    """The last step, or `first` and all since. With `keep`, the rulings since are applied again."""

    def take_back(campaign: Campaign) -> Ruling:
        standing = (step.record for step in campaign.history.standing(campaign.next_step - 1))
        steps: int | list[int]
        if first is None:
            steps = next((record.step for record in standing), 0)
        else:
            since = takewhile(lambda record: record.step > first, standing)
            steps = [first, *(record.step for record in since if record.kind == "play" or not keep)]
        return Ruling(reason=reason, undo=steps, reopen=["all"] if reopen else [])

    return rule_by_command(root, now, take_back, lambda step: step.record.is_of_an_undo, until)


def preview(root: Path, now: datetime, *, force: bool = False, seed: str | None = None) -> Resolution:
    """Does as `resolve` would, and keeps nothing. Its dice are never those of the real step."""
    campaign = open_campaign(root)
    builder = StepBuilder(campaign, _as_recorded(campaign, now), now, Seeds(seed, real=False))
    held = any(pending.held for pending in builder.status.pending)
    return _go_on(builder, lambda draft: draft.after, force or held, None, {})


def _go_on(
    builder: StepBuilder,
    keep: _Keep,
    force: bool,
    group: str | None,
    senders: Mapping[str, str],
) -> Resolution:
    status, rulings = builder.status, []
    if not force and (faults := [problem for gm in status.gm for problem in errors(gm.problems)]):
        raise RefusedError(*faults, "Put gm.yaml right first. To go ahead without it, add --force.")
    refused_before, ordered = status.refused, status.ordered
    while gm := status.rulings:
        draft = _rule(builder, gm)
        campaign = keep(draft)
        status = _as_recorded(campaign, builder.now)
        builder = replace(builder, campaign=campaign, status=status)
        rulings.append(Resolution(draft.record, draft.events, status.warnings + _refusals(status.pending)))
        # The GM should see what has come of it before any dice are rolled.
        if draft.record.kind == "undo" or set(status.refused) - set(refused_before):
            return replace(rulings[-1], rulings=rulings[:-1])
    pending = status.next_step(force=force or ordered, group=group)
    if pending is None and rulings:
        return replace(rulings[-1], rulings=rulings[:-1])
    if pending is None:
        raise _not_due(builder.campaign, status)
    draft = builder.play(pending, senders)
    keep(draft)
    undone = builder.campaign.history.step(pending.held.step) if pending.held and builder.seeds.real else None
    changes = difference(undone.record.step, undone.events(), draft.events) if undone else None
    warnings = status.warnings + _refusals([pending])
    players = {request.player for request in pending.requests}
    paused = any(r.turn == pending.turn and r.player in players for r in draft.after.game.requests())
    others = sum(each is not pending and not each.waiting_for for each in status.pending)
    return Resolution(
        draft.record,
        draft.events,
        warnings,
        difference=changes,
        paused=paused,
        rulings=rulings,
        also_due=others,
    )


def _rule(builder: StepBuilder, gm: CheckedGmFile) -> NewStep:
    return builder.rule(gm.rulings, gm_files(builder.campaign)[gm.file], gm)


def _refusals(steps: list[Pending]) -> list[Problem]:
    return [problem for each in steps for sent in each.sent.values() for problem in errors(sent.problems)]


def _not_due(campaign: Campaign, status: Status) -> RefusedError:
    if not status.pending:
        return RefusedError(campaign.why_not_awaited())
    reasons, forcible = [], status.next_step(force=True)
    for pending in (each for each in status.pending if not each.dormant):
        fix = " To go ahead anyway, add --force." if pending is forcible else ""
        if pending.tally.dispute == "conflict":
            ruling = acceptance(pending.requests[0], pending.requests[0].player)
            fix = f" Settle it under `rulings` in gm.yaml, as in `{ruling}`."
        reasons.append(f"{pending.title} is waiting for {pending.waiting_for}.{fix}")
    return RefusedError(*status.warnings, *_refusals(status.pending), *reasons)


def _as_recorded(campaign: Campaign, now: datetime) -> Status:
    return status_of(campaign, now, foresee=False)


def _once(
    root: Path,
    now: datetime,
    work: Callable[[Campaign, _Keep], Resolution],
    is_done_by: Callable[[StoredStep], bool],
    until: ExitStack | None,
) -> Resolution:
    """First finishes any run that was cut short. If that run's step is this very work, it stops there.

    A run counts as cut short until `until` closes, so that its caller can first report and tidy up.
    """
    check_is_campaign(root)
    check_can_go_on(root)
    repository = Repository(root)
    with repository.exclusively():
        campaign = open_campaign(root)
        step = finish_landing(repository, campaign) or (campaign.head if campaign.carryover.rewind else None)
        if step and is_done_by(step):
            resolution = Resolution(step.record, step.events(), campaign.warnings, resumed=True)
        else:
            if campaign.carryover.rewind:
                _finish_undo(repository, now)
                campaign = open_campaign(root)
            resolution = work(campaign, partial(land, repository))
        if resolution.record.carryover.rewind:
            steps = [*resolution.rulings, replace(resolution, rulings=[]), *_finish_undo(repository, now)]
            resolution = replace(steps[-1], rulings=steps[:-1], resumed=resolution.resumed)
    with ExitStack() as at_once:
        (until or at_once).enter_context(reporting(repository))
    return resolution


def _finish_undo(repository: Repository, now: datetime) -> list[Resolution]:
    campaign, steps = open_campaign(repository.root), []
    while campaign.carryover.rewind:
        draft = StepBuilder(campaign, _as_recorded(campaign, now), now).rewind()
        campaign = land(repository, draft)
        steps.append(Resolution(draft.record, draft.events, campaign.warnings))
    return steps
