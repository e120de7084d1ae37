"""Whether CI may resolve a step now and, if it is held up, who must be told."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from turnwright.campaign.gm import gm_files
from turnwright.campaign.orders import Checked
from turnwright.campaign.status import Pending
from turnwright.ci.review import Review
from turnwright.ci.survey import Survey
from turnwright.core.names import GM


@dataclass(frozen=True)
class Hold:
    reason: Literal["invalid", "unmerged", "manual", "undone", "disputed"]
    pending: Pending
    invalid: dict[str, Checked] = field(default_factory=dict)
    """By whoever must put it right."""
    unmerged: list[Review] = field(default_factory=list)


@dataclass(frozen=True)
class Plan:
    go: Pending | None
    holds: list[Hold]


def plan(survey: Survey, *, forced: bool = False) -> Plan:
    """The GM's word overrides every hold."""
    status = survey.status
    if (forced or status.ordered) and (ordered := status.next_step(force=True)):
        return Plan(ordered, [])
    holds = []
    for pending in status.pending:
        if hold := _hold(survey, pending):
            holds.append(hold)
        elif _is_due(survey, pending):
            return Plan(pending, [])
    return Plan(None, holds)


def waiting_to_merge(survey: Survey, pending: Pending) -> list[Review]:
    """Orders and rulings for this step that pass, or that could not be read and so might."""
    files = {file for request in pending.requests for file in survey.campaign.files_for(request)}
    files |= gm_files(survey.campaign.game).keys()
    return [
        review
        for review in survey.reviews
        if (review.ready and files.intersection(review.paths))
        or (review.outcome == "unread" and survey.roster.seats(review.pull.author))
    ]


def _hold(survey: Survey, pending: Pending) -> Hold | None:
    invalid = {player: sent for player, sent in pending.sent.items() if not sent.ok}
    for word in survey.status.gm:
        if not word.ok:
            invalid[GM] = word
    if invalid:
        return Hold("invalid", pending, invalid=invalid)
    if pending.held:
        return Hold("undone", pending)
    dispute = pending.tally.dispute
    if dispute == "conflict" or (dispute and _is_overdue(survey, pending)):
        return Hold("disputed", pending, unmerged=waiting_to_merge(survey, pending))
    if survey.campaign.advance == "manual":
        ripe = pending.waiting_for is None or _is_overdue(survey, pending)
        return Hold("manual", pending, unmerged=waiting_to_merge(survey, pending)) if ripe else None
    punctual = [r for r in survey.reviews if not pending.deadline or r.pull.created_at <= pending.deadline]
    # A late correction takes the place of the punctual orders that it replaces.
    replaced = {path for r in punctual for path in (r.paths if r.outcome == "replaced" else r.outdone)}
    in_time = [
        r for r in waiting_to_merge(survey, pending) if r in punctual or replaced.intersection(r.paths)
    ]
    return Hold("unmerged", pending, unmerged=in_time) if in_time and _is_due(survey, pending) else None


def _is_due(survey: Survey, pending: Pending) -> bool:
    charter = survey.campaign.charter
    if pending.waiting_for or survey.campaign.advance == "manual":
        return False
    battle = survey.campaign.game.is_battle(pending.requests[0])
    # With nobody to wait for, bots would play out the whole campaign in one run.
    if not battle and all(each.unattended for each in survey.status.pending):
        return _is_overdue(survey, pending)
    if battle or not charter.grace or not pending.sent or _is_overdue(survey, pending):
        return True
    # Counted from when each file first arrived, so that corrections cannot put the turn off for ever.
    log = "log", "-1", "--first-parent", "--diff-filter=A", "--format=%ct", "--"
    all_in = int(survey.clone.git(*log, *(sent.file for sent in pending.sent.values())))
    return survey.now >= datetime.fromtimestamp(all_in, UTC) + charter.grace


def _is_overdue(survey: Survey, pending: Pending) -> bool:
    return pending.deadline is not None and survey.now >= pending.deadline
