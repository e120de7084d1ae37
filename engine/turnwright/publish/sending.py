"""How a player with only a browser sends orders: a link to the forge's editor, with the file filled in."""

from dataclasses import dataclass

from turnwright.campaign.drafts import template
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import order_file
from turnwright.campaign.status import Status
from turnwright.forge.address import LONGEST_LINK, Address


@dataclass(frozen=True)
class Way:
    turn: int
    file: str
    template: str
    sent: bool
    link: str | None
    filled: bool
    """Whether the link holds the whole template."""


def ways_to_send(campaign: Campaign, status: Status, address: Address | None, player: str) -> list[Way]:
    ways = []
    for pending in status.pending:
        for request in (request for request in pending.requests if request.player == player):
            file, text = (
                order_file(campaign.game, request),
                template(campaign.game, request, online=bool(address)),
            )
            sent, link = player in pending.sent, address.new_file(file, text) if address else None
            filled = link is not None and len(link) <= LONGEST_LINK
            if address and sent:
                link = address.edit(file)
            elif address and not filled:
                link = address.new_file(file, text.partition("\n\n")[0] + "\n")
            ways.append(Way(request.turn, file, text, sent, link, filled))
    return ways
