"""The Resolve workflow: records accounts, merges for the GM, resolves what is due, and tells people."""

from dataclasses import dataclass, replace
from functools import cached_property

from turnwright.campaign.pending import Pending
from turnwright.campaign.resolve import resolve, rule
from turnwright.ci import accounts, news
from turnwright.ci.advance import Hold, plan
from turnwright.ci.comment import Thread
from turnwright.ci.landing import land
from turnwright.ci.run import Run
from turnwright.ci.survey import Survey
from turnwright.core.problems import RefusedError
from turnwright.forge.webhook import post_digest
from turnwright.publish import private


@dataclass
class Resolver:
    run: Run
    step: int | None
    """The step that the GM has ordered, if any."""
    webhook: str | None

    def work(self) -> None:
        """Looks afresh after each push, until nothing is left to do."""
        survey = self.run.survey()
        self._mind_the_step(survey)
        while self._push_something(survey):
            survey = self.run.survey()

    def _push_something(self, survey: Survey) -> bool:
        """Says whether there was anything to push. If not, it tells people what is awaited."""
        if self._record_accounts(survey) or self._renew_dossiers(survey):
            return True
        self._announce(survey)
        if self._merge(survey):
            return True
        if survey.status.rulings:
            self._rule(survey)
            return True
        named = self.step is not None and survey.campaign.is_next(self.step)
        next_move = plan(survey, forced=named and survey.status.may_force(self.step))
        if next_move.go is None:
            self._tell(survey, next_move.holds)
            return False
        self._resolve(survey, next_move.go)
        return True

    def _mind_the_step(self, survey: Survey) -> None:
        if self.step is None:
            return
        if self.step < survey.status.step and not survey.campaign.is_next(self.step):
            self.run.log(f"Step {self.step} has been resolved already, so nothing is forced.")
        elif not survey.status.pending:
            raise RefusedError(survey.campaign.why_not_awaited())
        elif self.step > survey.status.step:
            raise RefusedError(
                f"Step {self.step} has not begun. To resolve turn {survey.status.turn} now, "
                f"run this workflow again with step {survey.status.step}."
            )

    def _record_accounts(self, survey: Survey) -> bool:
        if survey.roster.up_to_date:
            return False
        message = accounts.record_accounts(survey.campaign, survey.roster, self.run.forge)
        self.run.clone.commit([accounts.FILE], message)
        self.run.push()
        self.run.log(message)
        return True

    def _renew_dossiers(self, survey: Survey) -> bool:
        if not (private.stale(survey.campaign) and private.renew(survey.campaign)):
            return False
        self.run.push()
        self.run.log(private.MESSAGE)
        return True

    def _merge(self, survey: Survey) -> bool:
        run = self.run
        threads = [Thread.of(run.forge, review) for review in survey.reviews if review.ready]
        threads = [thread for thread in threads if thread.may_merge(survey.campaign, survey.roster)]
        if not threads:
            return False
        for thread in threads:
            land(run.clone, thread.review, run.forge.address.server)
        run.clone.push()
        # The next Check closes any that the forge does not see as merged.
        for thread in threads:
            run.log(f"Merged pull request {thread.review.pull.number}")
            with run.carrying_on():
                Thread.of(run.forge, replace(thread.review, outcome="merged")).answer(survey.campaign)
        run.refresh()
        return True

    def _rule(self, survey: Survey) -> None:
        record = rule(self.run.clone.root, survey.now).record
        self.run.push()
        self.run.log(f"Applied {record.title} as step {record.step}")

    def _resolve(self, survey: Survey, pending: Pending) -> None:
        """Nothing of the result is shown until it is pushed: an overtaken step is rolled again."""
        senders = survey.origins.stand_ins(pending.group)
        record = resolve(
            self.run.clone.root, survey.now, force=True, group=pending.group, senders=senders
        ).record
        self.run.push()
        self.run.log(f"Resolved {record.title} as step {record.step}")

    def _announce(self, survey: Survey) -> None:
        """A missing digest means that a run was cut short, perhaps before it could start Publish."""
        run = self.run
        if not (survey.roster.listed or self.webhook) or not (digest := news.digest(survey)):
            return
        with run.carrying_on():
            if self._board.has(digest.notice):
                return
            if not run.refreshed:
                run.start("publish.yml")
            self._board.post(digest.notice)
            # After the comment, which is the only record, so that no fault can make every run post again.
            if self.webhook:
                post_digest(self.webhook, digest.lines, digest.link)

    def _tell(self, survey: Survey, holds: list[Hold]) -> None:
        for hold in holds:
            self.run.log(f"{hold.pending.title} is held ({hold.reason}). The news issue says what to do.")
        if survey.status.pending and not holds:
            self.run.log(f"Turn {survey.status.turn} is not due yet.")
        notices = [
            *news.unknown_logins(survey),
            *(news.held(survey, hold) for hold in holds),
        ]
        with self.run.carrying_on():
            for notice in notices + news.to_confirm(survey) + news.reminders(survey):
                self._board.post(notice)

    @cached_property
    def _board(self) -> news.Board:
        return news.Board(self.run.forge)
