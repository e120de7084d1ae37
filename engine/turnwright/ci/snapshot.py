"""All that a run knows at one moment: main, who is who, and the open pull requests and issues."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.campaign.status import Status, status_of
from turnwright.ci.accounts import Roster, read_roster
from turnwright.ci.clone import Clone
from turnwright.ci.submissions.listing import Listing
from turnwright.ci.submissions.origins import Origins
from turnwright.ci.submissions.pictures import PictureJudge
from turnwright.ci.submissions.review import Review
from turnwright.ci.submissions.reviewer import Reviewer
from turnwright.forge.github import Forge, Submission


@dataclass(frozen=True)
class Snapshot:
    """Each part is fetched when first needed, and so after `now`: none misses what was sent before then."""

    clone: Clone
    forge: Forge
    now: datetime

    @cached_property
    def campaign(self) -> Campaign:
        campaign = open_campaign(self.clone.root)
        campaign.secrecy.require_key()
        return campaign

    @cached_property
    def status(self) -> Status:
        return status_of(self.campaign, self.now)

    @cached_property
    def roster(self) -> Roster:
        return read_roster(self.campaign)

    @cached_property
    def origins(self) -> Origins:
        return Origins(self.clone, self.forge, self.campaign, self.roster)

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.forge, self.roster)

    @cached_property
    def reviews(self) -> list[Review]:
        """Of what players and GMs have sent or answered. Nothing else can land, or hold up a step.

        Their pictures have not been looked at.
        """
        return self._reviewer.review_all([each for each in self.listing.submissions if self._counts(each)])

    def strangers_reviews(self) -> Iterator[Review]:
        """One at a time, so that whoever reads them can stop."""
        reviewed = {review.submission.number for review in self.reviews}
        for submission in self.listing.submissions:
            if submission.number not in reviewed:
                yield from self._reviewer.review_all([submission])

    def with_pictures(self, review: Review, *, on_trust: bool = False) -> Review:
        return PictureJudge(self.clone, self.campaign, self.forge, on_trust).with_pictures(review)

    def may_merge(self, review: Review) -> bool:
        automatic = self.campaign.config.settings.auto_merge and not review.newcomer
        return review.ready and (automatic or self.listing.thread(review.submission).approved)

    def _counts(self, submission: Submission) -> bool:
        return self.listing.is_members(submission) or self.listing.may_be_approved(submission)

    @cached_property
    def _reviewer(self) -> Reviewer:
        return Reviewer(self.clone, self.campaign, self.listing, self.origins)
