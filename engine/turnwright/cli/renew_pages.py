"""Keeping up the players' own pages under fog, after a command that may have changed what they show."""

from contextlib import suppress
from pathlib import Path

import click

from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.core.problems import RefusedError
from turnwright.sealing import campaign_key


def keep_up(root: Path) -> bool:
    """Says whether it made any."""
    if not (root / campaign_key.FILE).exists():
        return False
    from turnwright.publish.fog import locked_pages

    campaign = open_campaign(root)
    if not campaign.secrecy.sees_all:
        take_or_warn(campaign)
        return False
    return locked_pages.stale(campaign) and locked_pages.renew(campaign)


def take_or_warn(campaign: Campaign) -> None:
    """Any that are out of date here may have been renewed on the forge."""
    from turnwright.publish.fog import locked_pages

    if not campaign.secrecy.readers():
        return
    # With the key, if it is at hand, an edit to a plain report shows too.
    with suppress(RefusedError):
        campaign = open_campaign(campaign.root)
    if locked_pages.stale(campaign):
        locked_pages.take_from_branch(campaign.root)
    if locked_pages.stale(campaign):
        click.echo(
            "The players' own pages are out of date. On GitHub, the Resolve workflow renews them. "
            "Here, with the campaign's key, run `turnwright key --renew`.",
            err=True,
        )
