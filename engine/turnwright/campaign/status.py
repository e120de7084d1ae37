"""Who is in, who is awaited, and whether a step is due."""

from dataclasses import dataclass
from datetime import datetime

from turnwright.campaign.absence import why_bot_plays
from turnwright.campaign.desk import Undone
from turnwright.campaign.due import deadline_of
from turnwright.campaign.folder import Campaign
from turnwright.campaign.gm import CheckedWord, gms_word, too_late
from turnwright.campaign.inbox import sent_for, shadowed, strays
from turnwright.campaign.orders import Checked
from turnwright.campaign.reports import Tally, tally
from turnwright.core import Ending, Problem, Request, listed
from turnwright.core.problems import errors


@dataclass(frozen=True)
class Pending:
    """One group's next step."""

    group: str
    requests: list[Request]
    sent: dict[str, Checked]
    bots: dict[str, str]
    """The players for whom a bot will answer, and why."""
    missing: list[str]
    """The people who have not answered. A refused file is no answer."""
    tally: Tally
    held: Undone | None
    deadline: datetime | None
    waiting_for: str | None
    """Why the step is not due, to follow "… is waiting for"; None if it is due."""

    @property
    def turn(self) -> int:
        return self.requests[0].turn

    @property
    def stage(self) -> str:
        return self.requests[0].stage

    @property
    def title(self) -> str:
        first, whose = self.requests[0], "" if self.group == "all" else f" of {self.group}"
        if first.title:
            return first.title + (whose if self.group == first.player else "")
        return f"Turn {self.turn}{whose}"

    @property
    def unattended(self) -> bool:
        return len(self.bots) == len(self.requests)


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
    def rulings(self) -> CheckedWord | None:
        """A gm.yaml with rulings that are yet to be applied. They come before any other step."""
        return next((word for word in self.gm if word.rulings), None)

    @property
    def ordered(self) -> bool:
        """Whether gm.yaml says to resolve the next step now."""
        return any(word.advances and self.may_force(word.word.advance) for word in self.gm)

    def may_force(self, step: object) -> bool:
        """Not by a word from before the rulings, if orders are refused now: the GM should see that first."""
        return step == self.step or not self.refused

    @property
    def due(self) -> bool:
        return bool(self.rulings or self.next_step(force=self.ordered))

    def next_step(self, *, force: bool, group: str | None = None) -> Pending | None:
        """One that is due or, by force, the least disputed. Only a ruling can settle a conflict."""
        steps = [p for p in self.pending if group in (None, p.group) and p.tally.dispute != "conflict"]
        steps.sort(key=lambda p: (bool(p.waiting_for), not p.held, bool(p.tally.dispute)))
        return steps[0] if steps and (force or not steps[0].waiting_for) else None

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
        """Those who have sent all that is asked of them."""
        players = {player for each in self.pending for player, sent in each.sent.items() if sent.ok}
        return sorted(players - set(self.awaiting))

    @property
    def refused(self) -> list[str]:
        return sorted({player for each in self.pending for player, sent in each.sent.items() if not sent.ok})

    @property
    def awaiting(self) -> list[str]:
        return sorted({player for each in self.pending for player in each.missing})

    @property
    def bots(self) -> list[str]:
        return sorted({player for each in self.pending for player in each.bots})


def status_of(campaign: Campaign, now: datetime) -> Status:
    pending = [_pending(campaign, requests, now) for requests in campaign.game.groups().values()]
    message = "This file is not read as orders. `turnwright check` says what to call it."
    unread = [
        Problem("warning", message, file=p.relative_to(campaign.root).as_posix()) for p in strays(campaign)
    ]
    unread += too_late(campaign) + shadowed(campaign)
    words = gms_word(campaign)
    warnings = campaign.warnings + unread + [problem for word in words for problem in errors(word.problems)]
    return Status(pending, campaign.game.ending, warnings, campaign.next_step, words)


def _pending(campaign: Campaign, requests: list[Request], now: datetime) -> Pending:
    first = requests[0]
    sent = {r.player: checked for r in requests if (checked := sent_for(campaign, r))}
    silent = [r for r in requests if r.player not in sent or not sent[r.player].ok]
    bots = {r.player: why for r in silent if (why := why_bot_plays(campaign, r))}
    # Whoever sends a file is back, and gets the time to put it right.
    missing = [r.player for r in silent if r.player not in bots or r.player in sent]
    count = tally(campaign, requests, sent, missing)
    held = campaign.desk.hold_on(first)
    if count.decided or held:
        missing = [player for player in missing if held and player in held.reopened]
    deadline = None if held else deadline_of(campaign, first, now)
    if held:
        waiting_for: str | None = f"the GM, who undid step {held.step}"
    elif len(bots) == len(requests) and _is_ahead_of_people(campaign, first):
        waiting_for = "the people to catch up with its bot"
    else:
        waiting_for = _waiting_for(campaign, first, missing, count, deadline, now)
    return Pending(first.group, requests, sent, bots, missing, count, held, deadline, waiting_for)


def _is_ahead_of_people(campaign: Campaign, request: Request) -> bool:
    turns = [each.turn for each in campaign.game.requests() if not why_bot_plays(campaign, each)]
    return request.turn > max(turns, default=request.turn)


def _waiting_for(
    campaign: Campaign,
    request: Request,
    missing: list[str],
    count: Tally,
    deadline: datetime | None,
    now: datetime,
) -> str | None:
    game, advance = campaign.game, campaign.advance
    battle = game.is_battle(request)
    if count.dispute == "conflict":
        return "the GM, because its reports differ"
    if count.dispute == "unconfirmed":
        return (
            f"{listed(missing)} to agree with the report of {listed(count.answers)}, or the GM to accept it"
        )
    if deadline and now >= deadline and advance != "manual" and not request.waits:
        return None
    if advance == "deadline" and not battle:
        return f"its deadline, {campaign.charter.spoken(deadline) or 'which is paused'}"
    return f"{'a report' if battle else 'orders'} from {listed(missing)}" if missing else None
