"""Where the whole campaign stands: each group's next step, and the GM's file."""

import re
from datetime import datetime
from pathlib import PurePosixPath

from msgspec import Struct, structs

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.gm_file import CheckedGmFile, after_rulings, checked_gm_files, too_late
from turnwright.campaign.inbox import said_in, shadowed, strays
from turnwright.campaign.pending import Pending, pending_step
from turnwright.core import Ending, Problem, Request
from turnwright.core.names import GM
from turnwright.orders.judge import Checked


class Status(Struct, frozen=True):
    pending: list[Pending]
    """The group that is furthest behind comes first. There are none once the campaign has ended."""
    ending: Ending | None
    warnings: list[Problem]
    step: int
    """The number that the next step will have."""
    gm: list[CheckedGmFile]

    @property
    def rulings(self) -> CheckedGmFile | None:
        """A gm.yaml with rulings that are yet to be applied. They come before any other step."""
        return next((gm for gm in self.gm if gm.rulings), None)

    @property
    def ordered(self) -> bool:
        """Whether gm.yaml says to resolve the next step now."""
        return any(gm.advances and self.may_force(gm.content.advance) for gm in self.gm)

    def may_force(self, step: object) -> bool:
        """Not by an `advance` from before the rulings, if orders are refused now: the GM must see that."""
        return step == self.step or not self.refused

    @property
    def due(self) -> bool:
        return bool(self.rulings or self.next_step(force=self.ordered))

    def next_step(self, *, force: bool, group: str | None = None) -> Pending | None:
        """One that is due or, by force, the least disputed. Only a ruling can settle a conflict."""
        steps = [p for p in self.pending if group in (None, p.group) and p.tally.dispute != "conflict"]
        steps = [p for p in steps if not p.dormant]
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
        players = {player for each in self.pending for player, sent in each.sent.items() if not sent.refused}
        return sorted(players - set(self.awaiting))

    @property
    def refused(self) -> list[str]:
        return sorted({player for each in self.pending for player, sent in each.sent.items() if sent.refused})

    @property
    def awaiting(self) -> list[str]:
        return sorted({player for each in self.pending for player in each.missing})

    @property
    def bots(self) -> list[str]:
        return sorted({player for each in self.pending for player in each.bots})


def status_of(campaign: Campaign, now: datetime, *, foresee: bool = True) -> Status:
    """With `foresee`, files are judged as they will be once the rulings that are waiting have applied."""
    gm_sent = checked_gm_files(campaign)
    ahead = after_rulings(campaign, gm_sent) if foresee else campaign
    message = "This file is not read as orders. `turnwright check` says what to call it."
    unread = [Problem("warning", message, file=campaign.name_of(path)) for path in strays(ahead)]
    late = too_late(campaign)
    faulty = {who: _as_refused(each) for each in unread if (who := _whose(campaign, str(each.file)))}
    if gms := [*(gm for gm in gm_sent if gm.refused), *map(_as_refused, late)]:
        faulty[GM] = gms[0]
    coming = ahead.game.requests()
    pending = [
        pending_step(ahead if set(requests) <= set(coming) else campaign, requests, now, faulty)
        for requests in campaign.game.groups().values()
    ]
    remarks = [p for gm in gm_sent for p in gm.problems if p.severity == "error" or p.where[1:]]
    warnings = campaign.warnings + unread + late + shadowed(campaign) + remarks
    return Status(pending, campaign.game.ending, warnings, campaign.next_step, gm_sent)


def _as_refused(problem: Problem) -> Checked:
    return Checked(str(problem.file), [structs.replace(problem, severity="error")])


def _whose(campaign: Campaign, file: str) -> str | None:
    """Who a file that nobody will read is from, by what it says or else by how its name starts."""
    stem = PurePosixPath(file).name.partition(".")[0]
    names = [said_in(campaign.root / file, "player"), stem, re.split(r"[^a-z0-9]", stem.lower())[0]]
    found = (
        player for name in filter(None, names) for player in campaign.game.players.matches(name, exactly=True)
    )
    return next(found, GM if names[-1] == GM else None)
