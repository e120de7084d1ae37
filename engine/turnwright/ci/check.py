"""The Check workflow: answers every open pull request. It cannot push, so it wakes Resolve for that."""

from turnwright.ci.advance import plan
from turnwright.ci.comment import Thread
from turnwright.ci.review import Review
from turnwright.ci.run import Run
from turnwright.ci.survey import Survey
from turnwright.forge.api import ForgeError
from turnwright.publish import private


def check(run: Run) -> None:
    run.clone.sync()
    survey = run.survey()
    threads = [thread for review in survey.reviews if (thread := _answer(run, survey, review))]
    to_merge = any(thread.may_merge(survey.campaign, survey.roster) for thread in threads)
    if to_merge or not survey.roster.up_to_date or private.stale(survey.campaign) or plan(survey).go:
        run.start("resolve.yml")
    # Last, and only with calls to spare, so that no number of them can hold up the game.
    for review in survey.strangers_reviews():
        if not run.forge.has_calls_to_spare:
            run.log("The rest must wait: the forge's rate limit is running low.")
            break
        _answer(run, survey, review)


def _answer(run: Run, survey: Survey, review: Review) -> Thread | None:
    run.log(f"Pull request {review.pull.number}: {review.outcome}")
    if review.outcome == "unread":
        return None
    try:
        thread = Thread.of(run.forge, review)
        thread.answer(survey.campaign, _original(survey, review))
        if review.outcome == "merged":
            run.forge.close(review.pull)
    except ForgeError as error:
        # A locked pull request must not silence the rest, but an outage or a rate limit ends the run.
        if error.status is None:
            raise
        run.troubles += error.problems
        return None
    return thread


def _original(survey: Survey, review: Review) -> Review | None:
    """The pull request in which this one's commit passes: anybody can open a second for a player's commit."""
    if review.outcome == "passed":
        return None
    passed = (each for each in survey.reviews if each.outcome == "passed")
    return next((each for each in passed if each.pull.head.sha == review.pull.head.sha), None)
