"""One group's next step: who is in, and whether it is due. The GM's commands and CI both go by this."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct

from turnwright.campaign.absence import why_bot_plays
from turnwright.campaign.battle_reports import Tally, tally
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.deadlines import deadline_of
from turnwright.campaign.inbox import sent_for, unsealed_change
from turnwright.core import Request, listed
from turnwright.core.names import GM
from turnwright.disk.git import added_at
from turnwright.history.carryover import Undone
from turnwright.orders.judge import Checked

Reason = Literal["invalid", "undone", "disputed", "manual"]


class Pending(Struct, frozen=True):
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
    invalid: dict[str, Checked]
    """Files that hold it up, even past its deadline, by whoever must put each right."""
    deadline: datetime | None
    overdue: bool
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

    @property
    def dormant(self) -> bool:
        """Whether it is only a standing offer, which nobody has taken up."""
        return self.requests[0].optional and self.requests[0].waits and not self.sent and not self.held


def pending_step(
    campaign: Campaign, requests: list[Request], now: datetime, faulty: Mapping[str, Checked]
) -> Pending:
    """`faulty` has the GM's file if it is refused, and any file of a player's that has the wrong name."""
    first = requests[0]
    sent = {r.player: checked for r in requests if (checked := sent_for(campaign, r))}
    silent = [r for r in requests if not r.optional and (r.player not in sent or sent[r.player].refused)]
    bots = {r.player: why for r in silent if (why := why_bot_plays(campaign, r))}
    # Whoever sends a file is back, and gets the time to put it right.
    missing = [r.player for r in silent if r.player not in bots or r.player in sent]
    count = tally(campaign, requests, sent, missing)
    held = campaign.carryover.hold_on(first)
    if count.decided or held:
        missing = [player for player in missing if held and player in held.reopened]
    # Whoever has denied a result has answered, unless the other side asks them to leave it to the dice.
    deniers = [r.player for r in requests if r.denied and r.player in missing and not count.answers]
    awaited = [player for player in missing if player not in deniers]
    invalid = {who: file for who, file in faulty.items() if who == GM or who in missing}
    # A file that nobody had to send holds up no step but its sender's own.
    if not count.decided and not (first.optional and len(requests) > 1):
        invalid |= {player: file for player, file in sent.items() if file.refused}
    invalid |= {player: file for player, its in sent.items() if (file := unsealed_change(campaign, its))}
    deadline = None if held else deadline_of(campaign, first, now)
    overdue = deadline is not None and now >= deadline
    if held:
        waiting_for: str | None = f"the GM, who undid step {held.step}"
    elif deniers and count.dispute == "conflict":
        waiting_for = f"the GM, because {listed(deniers)} denied it"
    elif first.optional:
        waiting_for = _waiting_for_volunteers(campaign, requests, sent, deadline, overdue)
    elif len(bots) == len(requests) and _is_ahead_of_people(campaign, first):
        waiting_for = "the human players to reach this turn, since a bot does not play ahead"
    else:
        waiting_for = _waiting_for(campaign, first, sent, awaited or missing, count, deadline, overdue)
    if invalid and not waiting_for:
        waiting_for = f"{listed(file.file for file in invalid.values())} to be put right"
    return Pending(
        first.group, requests, sent, bots, awaited, count, held, invalid, deadline, overdue, waiting_for
    )


def why_held(campaign: Campaign, pending: Pending) -> Reason | None:
    """Why somebody must be told that it will not go on by itself."""
    dispute = pending.tally.dispute
    if pending.invalid:
        return "invalid"
    if pending.held:
        return "undone"
    if dispute == "conflict" or (dispute and (pending.overdue or not pending.missing)):
        return "disputed"
    if campaign.advance == "manual" and (pending.overdue or not pending.waiting_for):
        return "manual"
    return None


def goes_by_itself(campaign: Campaign, pending: Pending, every: list[Pending], now: datetime) -> bool:
    """Whether a step that is due may be played when no GM has asked for it."""
    if pending.waiting_for or campaign.advance == "manual":
        return False
    if pending.overdue or campaign.game.is_battle(pending.requests[0]):
        return True
    # With nobody to wait for, bots would play out the whole campaign in one run.
    if all(each.unattended for each in every):
        return False
    return now >= (grace_ends(campaign, pending) or now)


def grace_ends(campaign: Campaign, pending: Pending) -> datetime | None:
    """Counted from when each file first arrived, so that corrections cannot put the turn off for ever."""
    if not campaign.config.grace or not pending.sent:
        return None
    return added_at(campaign.root, [sent.file for sent in pending.sent.values()]) + campaign.config.grace


def _is_ahead_of_people(campaign: Campaign, request: Request) -> bool:
    turns = [each.turn for each in campaign.game.requests() if not why_bot_plays(campaign, each)]
    return request.turn > max(turns, default=request.turn)


def _waiting_for_volunteers(
    campaign: Campaign,
    requests: list[Request],
    sent: Mapping[str, Checked],
    deadline: datetime | None,
    overdue: bool,
) -> str | None:
    """For an optional step. Seats that bots play are not counted."""
    first, answered = requests[0], sum(not file.refused for file in sent.values())
    if first.waits:
        if sent:
            return None if answered else f"{listed(sent)} to correct a mistake"
        return f"{listed(r.player for r in requests)}, who need not send anything"
    if overdue and campaign.advance != "manual":
        return None
    if campaign.advance == "deadline" and first.group == "all":
        return f"its deadline, {campaign.config.spoken(deadline) or 'which is paused'}"
    people = [request.player for request in requests if not why_bot_plays(campaign, request)]
    needed = min(first.quorum or len(people), len(people)) or (len(requests) if first.group == "all" else 0)
    if first.settled or answered >= needed:
        return None
    silent = [
        each for each in people or (r.player for r in requests) if each not in sent or sent[each].refused
    ]
    some = f"{needed - answered} of " * (needed - answered < len(silent))
    return f"{'its deadline' if deadline else 'the GM'}, or word from {some}{listed(silent)}"


def _waiting_for(
    campaign: Campaign,
    request: Request,
    sent: Mapping[str, Checked],
    missing: list[str],
    count: Tally,
    deadline: datetime | None,
    overdue: bool,
) -> str | None:
    game, advance = campaign.game, campaign.advance
    battle = game.is_battle(request)
    if count.dispute == "conflict":
        return "the GM, because its reports differ"
    if count.dispute == "unconfirmed":
        reporters = listed(player for player, file in sent.items() if not file.refused)
        if not missing:
            return f"the GM to accept the report of {reporters}"
        return f"{listed(missing)} to agree with the report of {reporters}, or the GM to accept it"
    if overdue and advance != "manual" and not request.waits:
        return None
    if advance == "deadline" and not battle:
        return f"its deadline, {campaign.config.spoken(deadline) or 'which is paused'}"
    what = "a report" if battle else "an answer" if request.title else "orders"
    return f"{what} from {listed(missing)}" if missing else None
