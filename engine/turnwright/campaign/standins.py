"""The orders of the bots that play for people who are not there."""

from turnwright.campaign.drafts import bot_orders
from turnwright.campaign.folder import Campaign
from turnwright.campaign.layout import bot_file
from turnwright.campaign.orders import Checked, judge_orders
from turnwright.campaign.pending import Pending
from turnwright.core import Request


def ask_bots(campaign: Campaign, pending: Pending) -> dict[str, Checked]:
    """No bot reports a battle: one that nobody reports is left to the dice."""
    if campaign.game.is_battle(pending.requests[0]):
        return {}
    orders = {r.player: _orders(campaign, pending, r) for r in pending.requests if r.player in pending.bots}
    return {player: checked for player, checked in orders.items() if checked.ok}


def _orders(campaign: Campaign, pending: Pending, request: Request) -> Checked:
    """A step that is played again keeps its bots' orders too, as long as they still pass."""
    game, file = campaign.game, bot_file(request.player)
    if pending.held and (undone := campaign.history.step(pending.held.step)).has(file):
        kept = judge_orders(game, request, file, undone.read(file), forecast=False)
        if kept.ok:
            return kept
    source = bot_orders(game, request, campaign.bot_seed).encode()
    return judge_orders(game, request, file, source, forecast=False)
