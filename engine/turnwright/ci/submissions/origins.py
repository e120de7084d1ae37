"""Who sent each order file that is on main, and when. Git cannot say: a commit may claim any name."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from turnwright.campaign.campaign import Campaign
from turnwright.ci.accounts import Roster
from turnwright.ci.clone import Clone
from turnwright.ci.submissions.changes import blob_at, sent_at
from turnwright.core.names import GM
from turnwright.disk.repository import COMMITTER
from turnwright.forge.github import Account, Forge, Pull

_RECENT = 200
"""Closed pull requests to look through: a few for each of the most players there can be."""


@dataclass(frozen=True)
class _Landing:
    """The commit of main's own line that brought a file's present version."""

    commit: str
    written: int
    committed: int
    author: Account
    """With an id only if CI made the commit, and so vouches for it."""
    number: int
    """The submission's, likewise; otherwise 0."""


@dataclass(frozen=True)
class Origins:
    clone: Clone
    forge: Forge
    campaign: Campaign
    roster: Roster

    def sent(self, path: str, owner: str) -> tuple[float, int] | None:
        """When main's version of a file was sent, and its submission's number to break a tie."""
        if not (landing := self._landing(path)):
            return None
        times = [
            (min(sent_at(self.clone, pull, path).timestamp(), landing.committed), pull.number)
            for pull in self._carriers(path, owner, landing)
        ]
        return max(times, default=(min(landing.written, landing.committed), landing.number))

    def stand_ins(self, group: str) -> dict[str, str]:
        """For each player of a group whose file came in no submission of their own: who sent it."""
        senders = {}
        for request in self.campaign.game.groups()[group]:
            path, player = self.campaign.secrecy.file_for(request), request.player
            if landing := self._landing(path):
                authors = [*(pull.author for pull in self._carriers(path, player, landing)), landing.author]
                if not any(player in self.roster.seats(author) for author in authors):
                    senders[player] = authors[0].login
        return senders

    def _landing(self, path: str) -> _Landing | None:
        if blob_at(self.clone, "HEAD", path) is None:
            return None
        newest = "log", "-1", "--first-parent", "--format=%H%n%at%n%ct%n%ce%n%ae%n%an%n%s"
        fields = self.clone.git(*newest, "--", path)
        # An issue may send the same file again, which changes nothing but how new it is.
        again = f"--committer={COMMITTER}", "--fixed-strings", f"--grep=Send {path} (#"
        fields = self.clone.git(*newest, *again, f"{fields.split()[0]}..HEAD") or fields
        commit, written, committed, committer, email, name, subject = fields.split("\n", 6)
        vouched = (
            re.fullmatch(r"(\d+)\+.* \(#(\d+)\)", f"{email} {subject}") if committer == COMMITTER else None
        )
        account, number = map(int, vouched.groups()) if vouched else (0, 0)
        return _Landing(commit, int(written or 0), int(committed or 0), Account(account, name), number)

    def _carriers(self, path: str, owner: str, landing: _Landing) -> list[Pull]:
        """The closed pull requests that hold the very file that main holds, and could have put it there."""
        if landing.number:
            return []  # CI has recorded the sender and the time.
        blob = blob_at(self.clone, "HEAD", path)
        return [
            pull
            for pull in self._pulls
            if {owner, GM} & self.roster.seats(pull.author)
            and pull.created_at.timestamp() <= landing.committed
            and blob_at(self.clone, pull.head.sha, path) == blob
            # A branch that was made after the file landed has it without having sent it.
            and not self.clone.includes(pull.head.sha, landing.commit)
        ]

    @cached_property
    def _pulls(self) -> list[Pull]:
        head, groups = self.campaign.head, list(self.campaign.game.groups())
        # A file may have waited through rulings, and through the steps of other groups.
        since = head.record.resolved_at if head and groups == [head.record.group] == ["all"] else None
        pulls = [
            pull
            for pull in islice(self.forge.pulls("closed"), _RECENT)
            if self.roster.seats(pull.author) and (since is None or pull.updated_at >= since)
        ]
        self.clone.fetch(pulls)
        return sorted(pulls, key=lambda pull: pull.number)
