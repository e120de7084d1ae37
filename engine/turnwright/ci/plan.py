"""What CI does next. The campaign says what is due, and CI adds that submissions must be merged first."""

from dataclasses import dataclass
from typing import Literal

from turnwright.campaign.inbox import gm_files
from turnwright.campaign.pending import Pending, Reason, goes_by_itself, why_held
from turnwright.ci.snapshot import Snapshot
from turnwright.ci.submissions.review import Review


@dataclass(frozen=True)
class Hold:
    reason: Reason | Literal["unmerged"]
    pending: Pending
    unmerged: list[Review]


@dataclass(frozen=True)
class Plan:
    go: Pending | None
    holds: list[Hold]


def plan(snapshot: Snapshot, *, forced: bool = False) -> Plan:
    """The GM's word overrides every hold."""
    status = snapshot.status
    if (forced or status.ordered) and (ordered := status.next_step(force=True)):
        return Plan(ordered, [])
    holds = []
    for pending in status.pending:
        if reason := why_held(snapshot.campaign, pending):
            unmerged = waiting_to_merge(snapshot, pending) if reason in ("disputed", "manual") else []
            holds.append(Hold(reason, pending, unmerged))
        elif goes_by_itself(snapshot.campaign, pending, status.pending, snapshot.now):
            if not (unmerged := _unmerged_in_time(snapshot, pending)):
                return Plan(pending, [])
            holds.append(Hold("unmerged", pending, unmerged))
    return Plan(None, holds)


def waiting_to_merge(snapshot: Snapshot, pending: Pending) -> list[Review]:
    """Orders and rulings for this step that pass, or that could not be read and so might."""
    files = {file for request in pending.requests for file in snapshot.campaign.secrecy.files_for(request)}
    files |= gm_files(snapshot.campaign).keys()
    return [
        review
        for review in snapshot.reviews
        if (review.ready and files.intersection(review.paths)) or review.outcome == "unread"
    ]


def _unmerged_in_time(snapshot: Snapshot, pending: Pending) -> list[Review]:
    deadline = pending.deadline
    punctual = [r for r in snapshot.reviews if not deadline or r.submission.created_at <= deadline]
    # A late correction takes the place of the punctual orders that it replaces.
    replaced = {path for r in punctual for path in (r.paths if r.outcome == "replaced" else r.outdone)}
    return [r for r in waiting_to_merge(snapshot, pending) if r in punctual or replaced.intersection(r.paths)]
