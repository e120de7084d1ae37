"""`template` and `bot`, which write order files."""

from pathlib import Path

import click

from turnwright.campaign.drafts import agreement, blank_file, bot_orders, sealing_note
from turnwright.campaign.folder import Campaign, open_campaign
from turnwright.campaign.gm import after_rulings
from turnwright.campaign.inbox import sent_for
from turnwright.campaign.orders import order_file
from turnwright.campaign.outbox import save
from turnwright.cli.output import print_json
from turnwright.core import Request
from turnwright.core.problems import RefusedError
from turnwright.forge.address import address_of
from turnwright.reading.schema import for_editors, schema_of


def show_template(root: Path, player: str, *, to_file: bool, schema: bool) -> None:
    campaign = after_rulings(open_campaign(root))
    request = campaign.request_for(player)
    file = order_file(campaign.game, request)
    if schema:
        model: type = campaign.game.model(request)
        print_json(for_editors(schema_of(model)))
        return
    campaign.require_sight()
    address = address_of(campaign.root)
    text = _agreeing(campaign, request) or blank_file(
        campaign, request, site=address.site if address else None
    )
    if not to_file:
        click.echo(text, nl=False)
    elif save(campaign, request, text):
        click.echo(f"Wrote {file}. Edit it, then run `turnwright check`.")
    else:
        raise RefusedError(
            f"{campaign.file_for(request)} is there already, so it was left alone. To start again, delete it."
        )


def _agreeing(campaign: Campaign, request: Request) -> str | None:
    """A battle's template starts from the other side's report, if that is in."""
    game = campaign.game
    others = [each for each in game.groups()[request.group] if each != request and game.is_battle(each)]
    reports = (sent.answer for each in others if (sent := sent_for(campaign, each)) and sent.answer)
    return next(
        (agreement(game, request, report) + sealing_note(campaign, request) for report in reports), None
    )


def write_bot_orders(root: Path, players: tuple[str, ...], *, overwrite: bool) -> None:
    campaign = after_rulings(open_campaign(root))
    requests = [
        each for player in players for each in campaign.requests_of(player)
    ] or campaign.game.requests()
    if not requests:
        raise RefusedError(campaign.why_not_awaited())
    campaign.require_sight()
    kept = []
    for request in requests:
        orders = bot_orders(campaign.game, request, campaign.bot_seed)
        if file := save(campaign, request, orders, overwrite=overwrite, by_a_bot=True):
            click.echo(f"Wrote {file}")
        else:
            file = campaign.file_for(request)
            kept.append(f"{file} is there already, so it was left alone. To replace it, add --overwrite.")
    if players and kept:
        raise RefusedError(*kept)
    for message in kept:
        click.echo(message)
