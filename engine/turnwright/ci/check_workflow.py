"""The Check workflow: answers every open submission. It cannot push, so it wakes Resolve for that."""

from turnwright.ci import alarm
from turnwright.ci.messages.comment import answer, is_answered
from turnwright.ci.plan import plan
from turnwright.ci.run import Run
from turnwright.ci.snapshot import Snapshot
from turnwright.ci.submissions.review import Review
from turnwright.forge.http import ForgeError
from turnwright.publish.fog import locked_pages

_RUNNING_LOW = "the forge's rate limit is running low"


def check(run: Run, sender: int | None = None) -> None:
    """`sender` is the account that set this run off, if anybody at all could have."""
    run.clone.sync()
    snapshot = run.snapshot()
    if sender and sender not in snapshot.roster.ids.values() and not run.forge.has_calls_to_spare:
        run.log(f"A stranger started this run, and {_RUNNING_LOW}. The rest of it is kept for the players.")
        return
    reviews = [_with_pictures(snapshot, review) for review in snapshot.reviews]
    for review in reviews:
        _answer(run, snapshot, review, reviews)
    if (
        any(map(snapshot.may_merge, reviews))
        or not snapshot.roster.up_to_date
        or locked_pages.stale(snapshot.campaign)
        or snapshot.status.rulings
        or plan(snapshot).go
        or alarm.is_wrong(snapshot)
    ):
        run.start("resolve.yml")
    # Last, and only with calls to spare, so that no number of them can hold up the game.
    for review in snapshot.strangers_reviews():
        if not run.forge.has_calls_to_spare:
            run.log(f"The rest must wait: {_RUNNING_LOW}.")
            break
        _answer(run, snapshot, review, reviews)


def _with_pictures(snapshot: Snapshot, review: Review) -> Review:
    """Pictures are slow to fetch and read, so that is not done again once a verdict has found them sound."""
    trusted = snapshot.with_pictures(review, on_trust=True)
    if not trusted.pictures or is_answered(snapshot, trusted):
        return trusted
    return snapshot.with_pictures(review)


def _answer(run: Run, snapshot: Snapshot, review: Review, reviews: list[Review]) -> None:
    run.log(f"{review.submission.label.capitalize()}: {review.outcome}")
    if review.outcome == "unread":
        return
    try:
        answer(snapshot, review, _original(review, reviews))
        if review.finished:
            run.forge.close(review.submission)
    except ForgeError as error:
        # One that is locked must not silence the rest, but an outage or a rate limit ends the run.
        if error.status is None:
            raise
        run.troubles += error.problems


def _original(review: Review, reviews: list[Review]) -> Review | None:
    """The pull request in which this one's commit passes: anybody can open a second for a player's commit."""
    if review.outcome == "passed" or not review.pull:
        return None
    passed = (each for each in reviews if each.outcome == "passed")
    return next((each for each in passed if each.submission.version == review.pull.version), None)
