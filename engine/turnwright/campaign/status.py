"""Who is in, who is awaited, and whether a step is due."""

from dataclasses import dataclass
from datetime import datetime

from turnwright.campaign.due import deadline_of
from turnwright.campaign.folder import Campaign
from turnwright.campaign.gm import CheckedWord
from turnwright.campaign.inbox import gms_word, sent_for, strays
from turnwright.campaign.orders import Checked
from turnwright.core import Ending, Problem, Request, listed
from turnwright.core.problems import errors


@dataclass(frozen=True)
class Pending:
    """One group's next step."""

    group: str
    requests: list[Request]
    sent: dict[str, Checked]
    deadline: datetime | None
    waiting_for: str | None
    """Why the step is not due, to follow "Turn 3 is waiting for"; None if it is due."""

    @property
    def turn(self) -> int:
        return self.requests[0].turn

    @property
    def stage(self) -> str:
        return self.requests[0].stage


@dataclass(frozen=True)
class Status:
    pending: list[Pending]
    """The group that is furthest behind comes first. There are none once the campaign has ended."""
    ending: Ending | None
    warnings: list[Problem]
    step: int
    """The number that the next step will have."""
    gm: list[CheckedWord]

    @property
    def ordered(self) -> bool:
        """Whether gm.yaml says to resolve the next step now."""
        return any(word.advances for word in self.gm)

    @property
    def due(self) -> bool:
        return self.ordered or any(pending.waiting_for is None for pending in self.pending)

    @property
    def turn(self) -> int:
        return self.pending[0].turn if self.pending else self.ending.turn if self.ending else 0

    @property
    def deadline(self) -> datetime | None:
        return min((each.deadline for each in self.pending if each.deadline), default=None)

    @property
    def requests(self) -> list[Request]:
        return [request for each in self.pending for request in each.requests]

    @property
    def submitted(self) -> list[str]:
        return sorted(player for each in self.pending for player, sent in each.sent.items() if sent.ok)

    @property
    def refused(self) -> list[str]:
        return sorted(player for each in self.pending for player, sent in each.sent.items() if not sent.ok)

    @property
    def awaiting(self) -> list[str]:
        """A refused file is no answer."""
        return sorted({request.player for request in self.requests} - set(self.submitted))


def status_of(campaign: Campaign, now: datetime) -> Status:
    pending = []
    for group, requests in campaign.game.groups().items():
        sent = {r.player: checked for r in requests if (checked := sent_for(campaign, r))}
        missing = [r.player for r in requests if r.player not in sent or not sent[r.player].ok]
        deadline = deadline_of(campaign, group, now)
        pending.append(
            Pending(group, requests, sent, deadline, _waiting_for(campaign, missing, deadline, now))
        )
    message = "This file is not read as orders. `turnwright check` says what to call it."
    unread = [
        Problem("warning", message, file=p.relative_to(campaign.root).as_posix()) for p in strays(campaign)
    ]
    words = gms_word(campaign)
    warnings = campaign.warnings + unread + [problem for word in words for problem in errors(word.problems)]
    ending = campaign.game.ruleset.ending(campaign.game.state)
    return Status(pending, ending, warnings, campaign.next_step, words)


def _waiting_for(
    campaign: Campaign, missing: list[str], deadline: datetime | None, now: datetime
) -> str | None:
    advance = campaign.charter.settings.advance
    if deadline and now >= deadline and advance != "manual":
        return None
    if advance == "deadline":
        return f"its deadline, {campaign.charter.spoken(deadline) or 'which is paused'}"
    return f"orders from {listed(missing)}" if missing else None
