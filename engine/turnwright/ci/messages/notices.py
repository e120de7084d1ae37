"""Telling people that something waits for them."""

import hashlib
from datetime import datetime
from typing import Any

from turnwright.campaign.battle_reports import acceptance
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.pending import Pending
from turnwright.ci.messages.board import Notice
from turnwright.ci.messages.markup import render
from turnwright.ci.plan import Hold, waiting_to_merge
from turnwright.ci.snapshot import Snapshot
from turnwright.core import Problem, listed
from turnwright.core.names import GM
from turnwright.core.problems import errors
from turnwright.forge.address import Address
from turnwright.publish.forms.order_form import order_form_page

_SECRET = Problem("error", "The reason is secret. Send the file again, and the check will tell you.")


def to_confirm(snapshot: Snapshot) -> list[Notice]:
    """One for each report that the other side has yet to answer."""
    campaign, names = snapshot.campaign, snapshot.campaign.game.names
    return [
        notice(
            snapshot,
            "confirm",
            [pending.group, pending.turn, [sent.sealed or sent.source for sent in pending.sent.values()]],
            pending.missing,
            per_step=False,
            title=pending.title,
            reporters=listed(names[player] for player in pending.tally.answers),
            forms={
                names[request.player]: order_form_page(campaign, request).removesuffix(".md")
                for request in pending.requests
                if request.player in pending.missing
            },
        )
        for pending in snapshot.status.pending
        if pending.tally.dispute == "unconfirmed" and pending.missing
    ]


def reminder_time(campaign: Campaign, pending: Pending) -> datetime | None:
    """In a short turn, a reminder should not tread on the digest's heels."""
    head, schedule, deadline = campaign.head, campaign.config.schedule, pending.deadline
    if not schedule or not deadline:
        return None
    half = (deadline - head.record.resolved_at) / 2 if head else schedule.reminder
    return (deadline - min(schedule.reminder, half)).replace(microsecond=0)


def reminders(snapshot: Snapshot) -> list[Notice]:
    """One for each deadline. A player whose orders only wait to be merged is left in peace."""
    notices = []
    for pending in snapshot.status.pending:
        if not (due := reminder_time(snapshot.campaign, pending)) or snapshot.now < due or pending.overdue:
            continue
        unmerged = [review for review in waiting_to_merge(snapshot, pending) if review.ready]
        sent = {file.answer.player for review in unmerged for file in review.files if file.answer}
        if awaited := [player for player in pending.missing if player not in {*pending.sent, *sent}]:
            notices.append(
                notice(
                    snapshot,
                    "reminder",
                    [pending.group, pending.turn, pending.stage, pending.deadline],
                    awaited,
                    per_step=False,
                    turn=pending.turn,
                    deadline=snapshot.campaign.config.spoken(pending.deadline),
                    awaited={player: snapshot.campaign.game.names[player] for player in awaited},
                )
            )
    return notices


def held(snapshot: Snapshot, hold: Hold) -> Notice:
    faulty = hold.pending.invalid
    invalid = [(s.file, [_SECRET] if s.private else errors(s.problems)[:3]) for s in faulty.values()]
    pulls = sorted(review.submission.number for review in hold.unmerged)
    return notice(
        snapshot,
        "held",
        [hold.reason, hold.pending.group, hold.pending.tally.dispute, invalid, pulls],
        [*faulty, GM],
        reason=hold.reason,
        turn=hold.pending.turn,
        pending=hold.pending,
        rulings=[acceptance(hold.pending.requests[0], side) for side in hold.pending.sent],
        step=snapshot.status.step,
        invalid=invalid,
        pulls=pulls,
    )


def unknown_logins(snapshot: Snapshot) -> list[Notice]:
    return [
        notice(snapshot, "unknown", [login], [GM], per_step=False, login=login)
        for login in snapshot.roster.unknown
    ]


def broken(address: Address, problems: list[Problem], edit: str, gms: list[str]) -> Notice:
    """Once for each edit of campaign.yaml. It needs no open campaign, since there may be none."""
    text = render("broken", problems=problems[:10], to=gms, address=address)
    return Notice(f"<!-- turnwright broken {edit} -->", text)


def notice(
    snapshot: Snapshot, kind: str, about: list[Any], to: list[str], *, per_step: bool = True, **values: Any
) -> Notice:
    """`about` is what would make it worth saying again. So is a new step, unless `per_step` is off."""
    head = snapshot.campaign.head
    key = hashlib.sha256(repr([about, head.hash if head and per_step else None]).encode()).hexdigest()[:16]
    text = render(kind, to=snapshot.roster.to_mention(*to), address=snapshot.forge.address, **values)
    return Notice(f"<!-- turnwright {kind} {key} -->", text)
