"""The Check workflow: answers every open pull request. It cannot push, so it wakes Resolve for that."""

from turnwright.ci.advance import plan
from turnwright.ci.comment import Thread
from turnwright.ci.review import Review
from turnwright.ci.run import Run
from turnwright.ci.survey import Survey
from turnwright.forge.api import ForgeError


def check(run: Run) -> None:
    run.clone.sync()
    survey = run.survey()
    threads = [thread for review in survey.reviews if (thread := _answer(run, survey, review))]
    to_merge = any(thread.may_merge(survey.campaign, survey.roster) for thread in threads)
    if to_merge or not survey.roster.up_to_date or plan(survey).go:
        with run.carrying_on():
            run.forge.dispatch("resolve.yml")
    # Last, so that no number of them can delay a player.
    for review in survey.strangers_reviews():
        _answer(run, survey, review)


def _answer(run: Run, survey: Survey, review: Review) -> Thread | None:
    run.log(f"Pull request {review.pull.number}: {review.outcome}")
    if review.outcome == "unread":
        return None
    try:
        thread = Thread.of(run.forge, review)
        thread.answer(survey.campaign)
        if review.outcome == "merged":
            run.forge.close(review.pull)
    except ForgeError as error:
        # A locked pull request must not silence the rest, but an outage or a rate limit ends the run.
        if error.status is None:
            raise
        run.troubles += error.problems
        return None
    return thread
