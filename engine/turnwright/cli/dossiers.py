"""Keeping up the players' own pages under fog, after a command that may have changed what they show."""

from pathlib import Path

import click

from turnwright.campaign import seal
from turnwright.campaign.folder import Campaign, open_campaign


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

    if campaign.fogged and private.stale(campaign):
        click.echo(
            "The players' own pages are out of date. On GitHub, the Resolve workflow renews them. "
            f"Here, set {seal.VARIABLE} and run `turnwright key --renew`.",
            err=True,
        )


def run_renew(root: Path) -> None:
    open_campaign(root).require_key()
    click.echo("Committed the players' own pages." if renew_dossiers(root) else "No page is out of date.")
