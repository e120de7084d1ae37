"""Reviewing submissions together, so that the newest version of each file wins whichever way it came."""

from dataclasses import dataclass, replace
from functools import cached_property

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.gm_file import CheckedGmFile
from turnwright.ci.clone import Clone
from turnwright.ci.submissions.issues import IssueReviewer
from turnwright.ci.submissions.judge import FileJudge
from turnwright.ci.submissions.listing import Listing
from turnwright.ci.submissions.merge import landed_since, receipt
from turnwright.ci.submissions.origins import Origins
from turnwright.ci.submissions.pulls import PullReviewer
from turnwright.ci.submissions.review import Review
from turnwright.core.names import GM
from turnwright.forge.github import Pull, Submission


@dataclass(frozen=True)
class Reviewer:
    clone: Clone
    campaign: Campaign
    listing: Listing
    origins: Origins

    def review_all(self, submissions: list[Submission]) -> list[Review]:
        self.clone.fetch(each for each in submissions if isinstance(each, Pull))
        reviews = [self._review(each) for each in submissions]
        newest = (self._without_the_outdone(review, reviews) for review in reviews)
        return [_with_those_it_drops(review, reviews) for review in newest]

    def _review(self, submission: Submission) -> Review:
        listing = self.listing
        if isinstance(submission, Pull):
            review = PullReviewer(self.clone, listing.roster, self._judge).review(submission)
            # Main has only copies of its pictures, so git cannot tell that it has been merged.
            landed = review.originals and receipt(submission) in self._landed
            return Review(submission, "merged") if landed else review
        # A run was cut short between its commit and closing the issue.
        if receipt(submission) in self._landed:
            return Review(submission, "merged")
        return IssueReviewer(self.clone, listing.roster, self._judge).review(
            submission, listing.thread(submission).sent, by_a_gm=listing.is_gms(submission)
        )

    @cached_property
    def _judge(self) -> FileJudge:
        return FileJudge(self.clone, self.campaign)

    @cached_property
    def _landed(self) -> set[str]:
        return landed_since(self.clone, min(each.created_at for each in self.listing.submissions))

    def _without_the_outdone(self, review: Review, reviews: list[Review]) -> Review:
        """Leaves out each file of which a newer passing version is on main, or is waiting."""

        def sent(each: Review, path: str) -> tuple[float, int]:
            return each.sent[path].timestamp(), each.submission.number

        def is_older_than_mains(path: str) -> bool:
            mains = self.origins.sent(path, self._judge.owners.get(path, GM))
            return mains is not None and mains > sent(review, path)

        def is_older_than_a_rival(path: str) -> bool:
            return any(
                sent(each, path) > sent(review, path) for each in reviews if each.ready and path in each.sent
            )

        spent = [path for path in review.sent if is_older_than_mains(path)]
        outdone = [path for path in review.sent if path in spent or is_older_than_a_rival(path)]
        if review.outcome != "passed":
            return replace(review, spent=review.spent or bool(spent))
        if not outdone:
            return review
        if outdone == review.paths:
            # Until the newer one is on main it may yet be withdrawn, and then this one counts.
            return replace(review, outcome="replaced", spent=spent == outdone)
        return replace(
            review,
            files=[file for file in review.files if file.file not in outdone],
            changes=[change for change in review.changes if change.path not in outdone],
            sent={path: moment for path, moment in review.sent.items() if path not in outdone},
            plain=False,
            outdone=outdone,
        )


def _with_those_it_drops(review: Review, reviews: list[Review]) -> Review:
    """A GM who has used two devices may not know that the newer file lacks a ruling of the older."""
    own = {file.file: file.rulings for file in review.files if isinstance(file, CheckedGmFile)}
    drops = [
        other.submission.number
        for other in reviews
        for file in other.files
        if review.ready and other.ready and isinstance(file, CheckedGmFile) and file.file in own
        if any(ruling not in own[file.file] for ruling in file.rulings)
    ]
    return replace(review, drops=drops)
