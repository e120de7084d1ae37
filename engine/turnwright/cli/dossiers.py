"""Keeping up the players' own pages under fog, after a command that may have changed what they show."""

from contextlib import suppress
from pathlib import Path

import click

from turnwright.campaign import seal
from turnwright.campaign.folder import Campaign, open_campaign
from turnwright.core.problems import RefusedError


def renew_dossiers(root: Path) -> bool:
    """Says whether it committed any."""
    if not (root / seal.FILE).exists():
        return False
    from turnwright.publish import private

    campaign = open_campaign(root)
    if campaign.blind:
        warn_of_stale_dossiers(campaign)
        return False
    return (campaign.fogged or private.stale(campaign)) and private.renew(campaign)


def warn_of_stale_dossiers(campaign: Campaign) -> None:
    from turnwright.publish import private

    if not campaign.fogged:
        return
    # With the key, if it is at hand, an edit to a plain report shows too.
    with suppress(RefusedError):
        campaign = open_campaign(campaign.root)
    if private.stale(campaign):
        click.echo(
            "The players' own pages are out of date. On GitHub, the Resolve workflow renews them. "
            "Here, with the campaign's key, run `turnwright key --renew`.",
            err=True,
        )


def run_renew(root: Path) -> None:
    open_campaign(root).require_key()
    click.echo("Committed the players' own pages." if renew_dossiers(root) else "No page is out of date.")
