"""Reviewing a pull request: which of its changes are orders, and whether it brings anything else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from turnwright.ci.accounts import Roster
from turnwright.ci.clone import Clone
from turnwright.ci.submissions import changes
from turnwright.ci.submissions.changes import Change
from turnwright.ci.submissions.judge import FileJudge
from turnwright.ci.submissions.review import Review
from turnwright.core import listed, shown
from turnwright.core.names import GM
from turnwright.disk.repository import BRANCH
from turnwright.forge.github import Pull
from turnwright.pictures.folder import is_picture
from turnwright.reading import limits
from turnwright.sealing.campaign_key import RECIPIENT

_MOST_FILES = 60
_PLAYER_LINE = re.compile(rb"^player *:", re.IGNORECASE | re.MULTILINE)
_START_AGAIN = "or close this and send your orders afresh from the campaign's site"


@dataclass(frozen=True)
class PullReviewer:
    clone: Clone
    roster: Roster
    judge: FileJudge

    def review(self, pull: Pull) -> Review:
        commit = pull.head.sha
        if not self.clone.has_commit(commit):
            return Review(pull, "unread")
        brought = changes.brought(self.clone, commit)
        seats = self.roster.seats(pull.author)
        fresh = self._fresh(commit, brought, seats)
        originals = [change for change in fresh if _is_picture(change)]
        fresh = [change for change in fresh if not _is_picture(change)]
        orders = [change for change in fresh if _in_orders(change)]
        if len(orders) > _MOST_FILES:
            objection = f"This changes {len(orders)} files under orders/. Send only your own, for this turn."
            return Review(pull, "refused", objections=[objection])
        fresh = [change for change in fresh if not self._is_leftover(change)]
        orders = [change for change in fresh if _in_orders(change)] or [
            change for change in fresh[:_MOST_FILES] if seats - {GM} and self._looks_like_orders(change)
        ]
        if not orders and originals:
            return self._pictures_alone(pull, originals, fresh)
        if not orders:
            landed = not fresh and (any(map(_in_orders, brought)) or self.clone.includes("HEAD", commit))
            return Review(pull, "merged" if landed else "neutral", changes=fresh)

        objections = list(self._objections(pull, [change.path for change in fresh if change not in orders]))
        files = self.judge.judge_all(orders, seats) if seats else []
        passed = not objections and all(file.passed for file in files)
        return Review(
            pull,
            "passed" if passed else "refused",
            files,
            objections,
            orders,
            sent={each.path: changes.sent_at(self.clone, pull, each.path) for each in orders if passed},
            plain=passed and changes.merge_result(self.clone, commit) == orders,
            seats=seats,
            originals=originals,
        )

    def _fresh(self, commit: str, brought: list[Change], seats: set[str]) -> list[Change]:
        """What the branch has changed and main lacks. An order file's executable bit counts for nothing."""
        # Going back to earlier orders cancels out against the point where the branch left main.
        own = {path for path, owner in self.judge.owners.items() if owner in seats}
        redone = own & changes.touched(self.clone, commit) if own else set()
        paths = {change.path for change in brought}
        return [
            change
            for change in changes.between(self.clone, "HEAD", commit)
            if change.path in paths or (change.path in redone and change.mode in changes.REGULAR)
            if not (
                change.path in self.judge.owners
                and changes.blob_at(self.clone, "HEAD", change.path) == change.blob
            )
        ]

    def _pictures_alone(self, pull: Pull, originals: list[Change], others: list[Change]) -> Review:
        """A player's may follow the file that names them. Any others are for the GM to look at."""
        seats = self.roster.seats(pull.author)
        own = [path for path, owner in self.judge.owners.items() if owner in seats and GM not in seats]
        blobs = {
            path: changes.blob_at(self.clone, "HEAD", path) for path in own if path.startswith("orders/")
        }
        merged = [Change(path, changes.REGULAR[0], blob) for path, blob in blobs.items() if blob]
        files = [each for each in self.judge.judge_all(merged, seats) if each.passed]
        if not files or any(self._objections(pull, [change.path for change in others])):
            return Review(pull, "neutral", changes=others + originals, originals=originals)
        return Review(pull, "passed", files, seats=seats, originals=originals)

    def _objections(self, pull: Pull, others: list[str]) -> Iterator[str]:
        source, target = pull.head.repo, pull.base.repo
        if not self.roster.seats(pull.author):
            yield self.roster.why_stranger(pull.author)
        if not source or not target or (source.owner.id != pull.author.id and source.id != target.id):
            yield (
                "This comes from a fork that is somebody else's, or has been deleted. "
                "Close it, and send your orders from your own."
            )
        if pull.base.ref != BRANCH:
            yield f"This is aimed at another branch. Press Edit beside its title, and choose `{BRANCH}`."
        if others:
            named = [shown(path) for path in others[:5]] + [f"{len(others) - 5} more"] * (len(others) > 5)
            yield f"Orders must come alone, but this also changes {listed(named)}. Undo that, {_START_AGAIN}."

    def _is_leftover(self, change: Change) -> bool:
        past = _in_orders(change) and change.path not in self.judge.owners
        return past and changes.was_merged_once(self.clone, change)

    def _looks_like_orders(self, change: Change) -> bool:
        """Of a new file outside orders/: a player most likely saved it in the wrong folder."""
        if change.mode not in changes.REGULAR or changes.blob_at(self.clone, "HEAD", change.path):
            return False
        stem = PurePosixPath(change.path).name.partition(".")[0]
        source = changes.contents(self.clone, change, limits.ORDER_BYTES) or b""
        players = self.judge.campaign.game.players
        return bool(players.matches(stem, exactly=True) or _PLAYER_LINE.search(source))


def _in_orders(change: Change) -> bool:
    """A person's public key is sent, and guarded, as their orders are."""
    return change.path.lower().partition("/")[0] in ("orders", "keys") and change.path != RECIPIENT


def _is_picture(change: Change) -> bool:
    return is_picture(change.path) and change.mode in changes.REGULAR
