"""What the campaign is waiting for, as its pages put it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.pending import Pending
from turnwright.core import Request
from turnwright.orders.filenames import order_file
from turnwright.orders.judge import Checked
from turnwright.publish.forms.print_sheets import Printout
from turnwright.publish.render.site_paths import form_page


class AwaitedFile(Struct, frozen=True):
    """What is wanted from one player, and what they have sent."""

    request: Request
    file: str
    sent: Checked | None
    missing: bool
    bot: str | None
    """Why a bot will answer, if one will."""
    frozen: bool
    """Whether the step was undone, and this player may not change their answer."""
    secret: bool
    """Whether no public page may show what they have sent, however it came."""

    @property
    def player(self) -> str:
        return self.request.player

    @property
    def page(self) -> str:
        return form_page(self.file)

    @property
    def state(self) -> Literal["awaited", "refused", "arrived", "in", "bot", "excused"]:
        if self.sent:
            return "refused" if self.sent.refused else "in" if self.sent.passed else "arrived"
        return "awaited" if self.missing else "bot" if self.bot else "excused"


class AwaitedStep(Struct, frozen=True):
    """One group's next step."""

    turn: int
    title: str
    battle: bool
    deadline: str | None
    asks: list[AwaitedFile]
    printouts: list[Printout]
    conflict: bool
    """Whether a battle's reports disagree."""
    unconfirmed: bool
    """Whether one side has reported a result, so that the battle outlasts its deadline."""
    decided: bool
    """Whether the GM has settled a battle."""
    held: bool
    """Whether it was undone, and waits for the GM."""

    @property
    def request(self) -> Request:
        """Any one, for what they all share."""
        return self.asks[0].request

    @property
    def standing_offer(self) -> bool:
        """Whether it has no deadline, and nobody need ever answer it."""
        return self.request.optional and self.request.waits

    @property
    def briefing(self) -> list[str]:
        return [line for each in self.printouts for line in each.sheet.briefing]

    @property
    def excused(self) -> list[AwaitedFile]:
        return [ask for ask in self.asks if ask.state == "excused"]

    @property
    def answered(self) -> list[AwaitedFile]:
        return [ask for ask in self.asks if ask.state in ("arrived", "in")]

    @property
    def awaited(self) -> list[AwaitedFile]:
        return [ask for ask in self.asks if ask.state in ("awaited", "refused")]

    @property
    def bots(self) -> list[AwaitedFile]:
        return [ask for ask in self.asks if ask.state == "bot"]


def awaited_step(campaign: Campaign, pending: Pending, printouts: Sequence[Printout]) -> AwaitedStep:
    game, first = campaign.game, pending.requests[0]
    return AwaitedStep(
        turn=pending.turn,
        title=first.title,
        battle=game.is_battle(first),
        deadline=campaign.config.spoken(pending.deadline),
        asks=[_ask(campaign, pending, request) for request in pending.requests],
        printouts=[each for each in printouts if each.sheet.group == pending.group],
        conflict=pending.tally.dispute == "conflict",
        unconfirmed=pending.tally.dispute == "unconfirmed",
        decided=pending.tally.decided,
        held=pending.held is not None,
    )


def _ask(campaign: Campaign, pending: Pending, request: Request) -> AwaitedFile:
    player = request.player
    frozen = pending.held is not None and player not in pending.held.reopened
    return AwaitedFile(
        request,
        order_file(campaign.game, request),
        pending.sent.get(player),
        missing=player in pending.missing,
        bot=pending.bots.get(player),
        frozen=frozen,
        secret=campaign.secrecy.hides_forces or (campaign.secrecy.is_sealable(request) and not frozen),
    )
