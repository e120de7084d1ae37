"""The commands that anybody uses. None of them commits."""

from datetime import UTC, datetime
from pathlib import Path

import click

from turnwright.campaign.drafts import agreement, bot_orders, save, sealing_note, template
from turnwright.campaign.folder import Campaign, open_campaign
from turnwright.campaign.inbox import sent_for
from turnwright.campaign.orders import order_file
from turnwright.campaign.status import Status, status_of
from turnwright.campaign.verify import verify
from turnwright.cli.output import print_json, print_problems
from turnwright.cli.progress import progress
from turnwright.core import Request, counted, listed
from turnwright.core.problems import RefusedError
from turnwright.forge.address import address_of
from turnwright.reading.schema import for_editors, schema_of


def show_status(root: Path, *, as_json: bool) -> None:
    campaign = open_campaign(root)
    status = status_of(campaign, datetime.now(UTC))
    print_problems(status.warnings)
    if as_json:
        print_json(_status_json(campaign, status))
        return
    click.secho(f"{campaign.charter.settings.name}: turn {status.turn}", bold=True)
    if status.ending:
        click.echo(f"The campaign is over. {status.ending.reason}")
        return
    for label, players in (
        ("Orders in", status.submitted),
        ("Awaiting", status.awaiting),
        ("Refused", status.refused),
        ("Bots play", status.bots),
    ):
        if players:
            click.echo(f"{label + ':':<11}{listed(players)}")
    click.echo(f"Next step: {status.step}")
    click.echo(f"Deadline:  {campaign.charter.spoken(status.deadline) or 'none'}")
    if status.refused:
        click.echo("`turnwright check` says what is wrong with the refused orders.")
    for pending in status.pending:
        if len(status.pending) > 1 or pending.held or pending.requests[0].title:
            state = f"waiting for {pending.waiting_for}" if pending.waiting_for else "due"
            click.echo(f"{pending.title} is {state}.")
    if status.rulings:
        click.echo(f"{status.rulings.file} has new rulings: run `turnwright resolve`.")
    elif status.due:
        click.echo("The turn is due: run `turnwright resolve`.")
    elif any(pending.held for pending in status.pending):
        click.echo("To play it again, run `turnwright resolve --force`.")


def _status_json(campaign: Campaign, status: Status) -> dict[str, object]:
    winners = status.ending.winners if status.ending else []
    return {
        "ruleset": campaign.ruleset_name,
        "turn": status.turn,
        "stage": status.pending[0].stage if status.pending else None,
        "deadline": status.deadline,
        "due": status.due,
        "step": status.step,
        "awaiting": status.awaiting,
        "submitted": status.submitted,
        "refused": status.refused,
        "bots": status.bots,
        "held": any(pending.held for pending in status.pending),
        "requests": [
            {
                "id": r.id,
                "player": r.player,
                "turn": r.turn,
                "stage": r.stage,
                "file": order_file(campaign.game, r),
            }
            for r in status.requests
        ],
        "over": status.ending is not None,
        "winner": winners[0] if len(winners) == 1 else None,
        "winners": winners,
    }


def show_template(root: Path, player: str, *, to_file: bool, schema: bool) -> None:
    campaign = open_campaign(root)
    request = campaign.request_for(player)
    file = order_file(campaign.game, request)
    if schema:
        model: type = campaign.game.model(request)
        print_json(for_editors(schema_of(model)))
        return
    campaign.require_sight()
    address = address_of(campaign.root)
    text = _agreeing(campaign, request) or template(
        campaign.game, request, site=address.site if address else None
    )
    text += sealing_note(campaign, request)
    if not to_file:
        click.echo(text, nl=False)
    elif save(campaign, request, text):
        click.echo(f"Wrote {file}. Edit it, then run `turnwright check`.")
    else:
        raise RefusedError(
            f"{file} is there already, so it was left alone. Edit it, or delete it to start again."
        )


def _agreeing(campaign: Campaign, request: Request) -> str | None:
    """A battle's template starts from the other side's report, if that is in."""
    game = campaign.game
    others = [each for each in game.groups()[request.group] if each != request and game.is_battle(each)]
    reports = (sent.answer for each in others if (sent := sent_for(campaign, each)) and sent.answer)
    return next((agreement(game, request, report) for report in reports), None)


def write_bot_orders(root: Path, players: tuple[str, ...], *, overwrite: bool) -> None:
    campaign = open_campaign(root)
    requests = [
        each for player in players for each in campaign.requests_of(player)
    ] or campaign.game.requests()
    if not requests:
        raise RefusedError(campaign.why_not_awaited())
    campaign.require_sight()
    kept = []
    for request in requests:
        file = order_file(campaign.game, request)
        if save(campaign, request, bot_orders(campaign.game, request), overwrite=overwrite):
            click.echo(f"Wrote {file}")
        else:
            kept.append(f"{file} is there already, so it was left alone. To replace it, add --overwrite.")
    if players and kept:
        raise RefusedError(*kept)
    for message in kept:
        click.echo(message)


def run_verify(root: Path) -> None:
    with progress("Verifying") as show:
        proof = verify(root, show)
    if proof.head is None:
        click.echo("No step has been resolved yet, so there is nothing to verify.")
        return
    click.secho(
        f"The history is sound: {counted(proof.steps, 'step')} checked, {proof.replayed} replayed.", bold=True
    )
    if proof.committed:
        click.echo(f"The seed matches its commitment for {counted(proof.committed, 'step')}.")
    if proof.locked:
        click.echo(
            f"Fog hides {counted(proof.locked, 'step')}. Without the key, only their chain was checked."
        )
    for step in proof.broken:
        click.echo(f"The key was replaced before step {step}, which set aside the commitment to its seed.")
    if older := proof.steps - proof.replayed - proof.locked:
        click.echo(f"Earlier rules made {counted(older, 'step')}, for which only the hashes were checked.")
    if proof.chosen_seeds:
        click.echo(f"The seed was chosen, not drawn, for {counted(proof.chosen_seeds, 'step')}.")
    if proof.interrupted:
        click.echo("The last resolve was cut short. Run `turnwright resolve` to finish it.")
    click.echo(f"Head: {proof.head}")
