"""CI's verdict on a submission: its comment, and a pull request's commit status."""

from dataclasses import replace
from typing import Any
from urllib.parse import quote

from turnwright.ci.messages.markup import render
from turnwright.ci.messages.sealed_replies import CIPHERTEXT, reply
from turnwright.ci.snapshot import Snapshot
from turnwright.ci.submissions.judge import Exposure
from turnwright.ci.submissions.review import Review
from turnwright.ci.submissions.thread import Thread
from turnwright.core import Problem
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError
from turnwright.forge.github import Issue, State
from turnwright.forge.issue_text import SEAT
from turnwright.orders.forecast import Forecast
from turnwright.orders.judge import Checked
from turnwright.reading import limits
from turnwright.reading.text import decode
from turnwright.sealing.campaign_key import Seal

_LONGEST = 60_000
"""A comment holds 65,536 characters."""


def answer(snapshot: Snapshot, review: Review, original: Review | None = None) -> None:
    """A verdict that has changed is a new comment, since an edit notifies nobody.

    The status goes first, so a finished comment proves both. It belongs to a commit, so a copy bears its
    `original`'s, and its comment says so.
    """
    forge, thread = snapshot.forge, snapshot.listing.thread(review.submission)
    last, state, text = thread.last, _state(review), _text(snapshot, review, original)
    if _says(thread, state, text):
        return
    accepted = last is not None and (last.state, state) == ("passed", "merged")
    if review.pull and not (accepted and review.plain) and (status := _status(original or review)):
        forge.set_status(review.pull.head.sha, *status)
    if last and accepted:
        # The verdict is the same, and the forge tells the player that it is closed.
        forge.edit_comment(thread.verdicts[-1], f"{replace(last, state=state)}\n{text}")
    else:
        stamp = thread.stamp(state)
        forge.comment(review.submission.number, stamp.mark, f"{stamp}\n{text}")


def is_answered(snapshot: Snapshot, review: Review) -> bool:
    thread = snapshot.listing.thread(review.submission)
    return _says(thread, _state(review), _text(snapshot, review, None))


def _state(review: Review) -> str:
    return "draft" if review.outcome == "passed" and not review.ready else review.outcome


def _says(thread: Thread, state: str, text: str) -> bool:
    """Whether the last verdict is this one, or is final."""
    if not (last := thread.last):
        return False
    said = thread.verdicts[-1].body.partition("\n")[2].strip()
    same = last.state == state and CIPHERTEXT.sub("", said) == CIPHERTEXT.sub("", text)
    return same or last.state == "merged"


def _status(review: Review) -> tuple[State, str] | None:
    """A tick always means that the merge button is safe. No status is neutral, so neutral gets none."""
    match review.outcome:
        case "refused":
            return "failure", "Refused: the comment says why"
        case "replaced":
            return "failure", "Replaced by newer orders"
        case "passed" if not review.ready:
            return "pending", "The orders pass, but this is a draft"
        case "passed" if not review.plain:
            return "pending", "The orders pass. Do not press Merge: see the comment"
        case "passed":
            return "success", "The orders pass"
        case "merged" if review.files:
            return "success", "The orders are in"
        case _:
            return None


def _text(snapshot: Snapshot, review: Review, original: Review | None) -> str:
    """Lists are cut shorter and shorter until the comment fits."""
    campaign, address, submission = snapshot.campaign, snapshot.forge.address, review.submission
    head = review.pull and review.pull.head
    edit = (
        f"{address.server}/{quote(head.repo.full_name)}/edit/{quote(head.ref)}/"
        if head and head.repo
        else None
    )
    room = 16_384 if len(review.files) == 1 else 4096
    files = [
        _secret_file(checked, campaign.secrecy.sealed().seal, room)
        if checked.private
        else _file(checked, edit)
        for checked in review.files
    ]
    values = {
        "review": review,
        "original": original,
        "files": files,
        "address": address,
        "fogged": campaign.secrecy.hides_forces,
        "auto_merge": campaign.config.settings.auto_merge,
        "gms": [
            login for login in snapshot.roster.to_mention(GM) if login != submission.author.login.lower()
        ],
    }
    if isinstance(submission, Issue) and submission.carried and submission.carried.file == SEAT:
        side = review.newcomer and campaign.config.seat(review.newcomer.id)
        return render("seat", **values, side=side, game=campaign.game, begun=campaign.head is not None)
    for most in (100, 30, 10, 3, 1, 0):
        text = render("review", **values, most=most)
        if len(text) <= _LONGEST:
            break
    return text


def _secret_file(checked: Checked, seal: Seal, room: int) -> dict[str, Any]:
    public: list[Problem] = [problem for problem in checked.problems if isinstance(problem, Exposure)]
    secret = {"ok": checked.passed, "reply": reply(seal, checked, room)}
    return _file(Checked(checked.file, public), None) | {"secret": secret}


def _file(checked: Checked, edit: str | None) -> dict[str, Any]:
    try:
        lines = dict(enumerate(decode(checked.source or b"", limits.ORDER_BYTES).split("\n"), 1))
    except RefusedError:
        lines = {}
    return {
        "secret": None,
        "name": checked.file[:200],
        "edit": edit + quote(checked.file, errors="replace")[:600] if edit and checked.problems else None,
        "problems": [(each, lines.get(each.line or 0, "").strip()[:120]) for each in checked.problems],
        "forecast": Forecast.of(checked),
    }
