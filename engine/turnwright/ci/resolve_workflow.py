"""The Resolve workflow: records accounts, merges for the GM, resolves what is due, and tells people."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from turnwright.campaign.pending import Pending
from turnwright.ci import accounts, alarm
from turnwright.ci.messages import notices
from turnwright.ci.messages.board import Board
from turnwright.ci.messages.comment import answer
from turnwright.ci.messages.digest import digest_of
from turnwright.ci.new_workflow import add_players_readme
from turnwright.ci.plan import Hold, plan
from turnwright.ci.run import Run
from turnwright.ci.snapshot import Snapshot
from turnwright.ci.submissions.merge import land
from turnwright.ci.submissions.review import Review
from turnwright.core.problems import RefusedError
from turnwright.forge.webhook import post_digest
from turnwright.publish.fog import locked_pages
from turnwright.turns.resolve import resolve, rule


@dataclass
class Resolver:
    run: Run
    step: int | None
    """The step that the GM has ordered, if any."""
    webhook: str | None
    _board: Board | None = None

    def work(self) -> None:
        """Looks afresh after each push, until nothing is left to do."""
        snapshot = self.run.snapshot()
        self._check_step(snapshot)
        while self._push_something(snapshot):
            snapshot = self.run.snapshot()
        # What is still open may need another verdict now, or closing.
        if self.run.pushed and snapshot.reviews:
            self.run.start("check.yml")
        alarm.set_alarm(self.run, snapshot)

    def _push_something(self, snapshot: Snapshot) -> bool:
        """Says whether there was anything to push. If not, it tells people what is awaited."""
        if self._record_accounts(snapshot) or self._renew_own_pages(snapshot):
            return True
        self._announce(snapshot)
        if self._merge(snapshot):
            return True
        if snapshot.status.rulings:
            self._rule(snapshot)
            return True
        named = self.step is not None and snapshot.campaign.is_next(self.step)
        next_move = plan(snapshot, forced=named and snapshot.status.may_force(self.step))
        if next_move.go is None:
            self._tell(snapshot, next_move.holds)
            return False
        self._resolve(snapshot, next_move.go)
        return True

    def _check_step(self, snapshot: Snapshot) -> None:
        if self.step is None:
            return
        if self.step < snapshot.status.step and not snapshot.campaign.is_next(self.step):
            self.run.log(f"Step {self.step} has been resolved already, so nothing is forced.")
        elif not snapshot.status.pending:
            raise RefusedError(snapshot.campaign.why_not_awaited())
        elif self.step > snapshot.status.step:
            raise RefusedError(
                f"Step {self.step} has not begun. To resolve turn {snapshot.status.turn} now, "
                f"run this workflow again with step {snapshot.status.step}."
            )

    def _record_accounts(self, snapshot: Snapshot) -> bool:
        if snapshot.roster.up_to_date:
            return False
        message = accounts.record_accounts(snapshot.campaign, snapshot.roster, self.run.forge)
        self.run.clone.commit([accounts.FILE], message)
        self.run.push()
        self.run.log(message)
        return True

    def _renew_own_pages(self, snapshot: Snapshot) -> bool:
        if not (locked_pages.stale(snapshot.campaign) and locked_pages.renew(snapshot.campaign)):
            return False
        self.run.push_pages()
        self.run.push()
        self.run.log(locked_pages.MESSAGE)
        return True

    def _merge(self, snapshot: Snapshot) -> bool:
        run, taken = self.run, []
        for review in _to_merge(snapshot):
            land(run.clone, snapshot.campaign, review, run.forge.address.server, snapshot.now)
            if review.settings and review.settings.kind == "new":
                add_players_readme(run.clone)
            taken.append(review)
        if not taken:
            return False
        run.push()
        for review in taken:
            run.log(f"Merged {review.submission.label}")
            with run.carrying_on():
                answer(snapshot, replace(review, outcome="merged"))
                # The forge marks a pull request as merged. If it does not, the next Check closes it.
                if not review.pull:
                    run.forge.close(review.submission)
        return True

    def _rule(self, snapshot: Snapshot) -> None:
        record = rule(self.run.clone.root, snapshot.now).record
        self.run.push()
        self.run.log(f"Applied {record.title} as step {record.step}")

    def _resolve(self, snapshot: Snapshot, pending: Pending) -> None:
        """Nothing of the result is shown until it is pushed: an overtaken step is rolled again."""
        senders = snapshot.origins.stand_ins(pending.group)
        record = resolve(
            self.run.clone.root, snapshot.now, force=True, group=pending.group, senders=senders
        ).record
        self.run.push()
        self.run.log(f"Resolved {record.title} as step {record.step}")

    def _announce(self, snapshot: Snapshot) -> None:
        """A missing digest means that a run was cut short, perhaps before it could start Publish."""
        run = self.run
        if not (snapshot.roster.listed or self.webhook) or not (digest := digest_of(snapshot)):
            return
        with run.carrying_on():
            if self._news(snapshot).has(digest.notice):
                return
            run.publish()
            self._news(snapshot).post(digest.notice)
            # After the comment, which is the only record, so that no fault can make every run post again.
            if self.webhook:
                post_digest(self.webhook, digest.lines, digest.link)

    def _tell(self, snapshot: Snapshot, holds: list[Hold]) -> None:
        for hold in holds:
            self.run.log(f"{hold.pending.title} is held ({hold.reason}). The news issue says what to do.")
        if snapshot.status.pending and not holds:
            self.run.log(f"Turn {snapshot.status.turn} is not due yet.")
        with self.run.carrying_on():
            for notice in (
                *notices.unknown_logins(snapshot),
                *(notices.held(snapshot, hold) for hold in holds),
                *notices.to_confirm(snapshot),
                *notices.reminders(snapshot),
            ):
                self._news(snapshot).post(notice)

    def _news(self, snapshot: Snapshot) -> Board:
        self._board = self._board or Board(self.run.forge, (snapshot.listing.issues or {}).values())
        return self._board


def _to_merge(snapshot: Snapshot) -> Iterator[Review]:
    """Files go in together. New settings, or a new player, go alone: they change other verdicts.

    The pictures of each are judged once the one before it has landed, which may have taken their names.
    """
    approved = [review for review in reversed(snapshot.reviews) if snapshot.may_merge(review)]
    if files := [review for review in approved if review.changes]:
        return map(snapshot.with_pictures, files)
    return islice((review for review in map(snapshot.with_pictures, approved) if review.ready), 1)
