"""What the campaign is waiting for, as its pages put it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import Checked, order_file
from turnwright.campaign.status import Pending
from turnwright.core import Request
from turnwright.publish.sheets import Printout


@dataclass(frozen=True)
class Ask:
    """What is wanted from one player, and what they have sent."""

    request: Request
    file: str
    sent: Checked | None

    @property
    def player(self) -> str:
        return self.request.player

    @property
    def page(self) -> str:
        return f"give/{PurePosixPath(self.file).stem}.md"

    @property
    def state(self) -> Literal["awaited", "refused", "in"]:
        return "awaited" if self.sent is None else "in" if self.sent.ok else "refused"


@dataclass(frozen=True)
class Call:
    """One group's next step."""

    turn: int
    title: str
    battle: bool
    deadline: str | None
    asks: list[Ask]
    printouts: list[Printout]
    conflict: bool
    """Whether a battle's reports disagree."""

    @property
    def request(self) -> Request:
        """Any one, for what they all share."""
        return self.asks[0].request

    @property
    def answered(self) -> list[Ask]:
        return [ask for ask in self.asks if ask.state == "in"]

    @property
    def awaited(self) -> list[Ask]:
        return [ask for ask in self.asks if ask.state != "in"]


def call_for(campaign: Campaign, pending: Pending, printouts: Sequence[Printout]) -> Call:
    game, first = campaign.game, pending.requests[0]
    answers = {player: sent.answer for player, sent in pending.sent.items() if sent.answer}
    return Call(
        turn=pending.turn,
        title=first.title,
        battle=game.is_battle(first),
        deadline=campaign.charter.spoken(pending.deadline),
        asks=[Ask(each, order_file(game, each), pending.sent.get(each.player)) for each in pending.requests],
        printouts=[each for each in printouts if each.sheet.group == pending.group],
        conflict=game.is_battle(first) and not game.agree(pending.group, answers),
    )
