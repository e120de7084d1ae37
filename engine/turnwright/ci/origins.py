"""Who sent each order file that is on main, and when. Git cannot say: a commit may claim any name."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from itertools import islice

from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import order_file
from turnwright.ci.accounts import Roster
from turnwright.ci.changes import blob_at, sent_at
from turnwright.ci.clone import Clone
from turnwright.forge.github import Forge, Pull

_RECENT = 200
"""Closed pull requests to look through: a few for each of the most players there can be."""


@dataclass(frozen=True)
class Origins:
    clone: Clone
    forge: Forge
    campaign: Campaign
    roster: Roster
    open_pulls: list[Pull]

    def sent(self, path: str) -> tuple[datetime, int] | None:
        """When main's version of a file was sent, and the pull request's number to break a tie."""
        if blob_at(self.clone, "HEAD", path) is None:
            return None
        times = [(sent_at(self.clone, pull, path), pull.number) for pull in self._carriers(path)]
        return max(times, default=(datetime.fromtimestamp(int(self._last_commit(path, "%at")), UTC), 0))

    def stand_ins(self) -> dict[str, str]:
        """For each player whose file came in no pull request of their own: who sent it."""
        senders = {}
        for request in self.campaign.game.requests():
            path = order_file(self.campaign.game, request)
            if blob_at(self.clone, "HEAD", path) is None:
                continue
            authors = [pull.author for pull in sorted(self._carriers(path), key=lambda pull: pull.number)]
            if not any(request.player in self.roster.seats(author) for author in authors):
                senders[request.player] = authors[0].login if authors else self._last_commit(path, "%an")
        return senders

    def _carriers(self, path: str) -> Iterator[Pull]:
        """The pull requests that hold the very file that main holds, and could have put it there."""
        blob = blob_at(self.clone, "HEAD", path)
        landed = self.clone.git("log", "-1", "--first-parent", "--format=%H", "--", path)
        for pull in self._pulls:
            if blob_at(self.clone, pull.head.sha, path) == blob and not self._inherits(pull, landed):
                yield pull

    def _inherits(self, pull: Pull, landed: str) -> bool:
        """A branch that was made after the file landed has it without having sent it."""
        return self.clone.holds(pull.head.sha, landed) and pull.head.sha != landed

    @cached_property
    def _pulls(self) -> list[Pull]:
        head = self.campaign.head
        # With several groups, a file may have waited through many steps.
        since = head.record.resolved_at if head and len(self.campaign.game.groups()) == 1 else None
        pulls = [
            pull
            for pull in [*self.open_pulls, *islice(self.forge.pulls("closed"), _RECENT)]
            if self.roster.seats(pull.author) and (since is None or pull.updated_at >= since)
        ]
        self.clone.fetch(pulls)
        return pulls

    def _last_commit(self, path: str, field: str) -> str:
        return self.clone.git("log", "-1", f"--format={field}", "--", path)
