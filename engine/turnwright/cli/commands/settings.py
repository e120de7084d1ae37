"""`turnwright settings`."""

from pathlib import Path

import click

from turnwright.admin.sent_settings import judge_settings, put_in_place
from turnwright.campaign.campaign import open_campaign
from turnwright.cli.arguments import command
from turnwright.cli.locations import meant
from turnwright.cli.output import print_problems
from turnwright.core.problems import RefusedError
from turnwright.disk.files import read_limited
from turnwright.reading import limits
from turnwright.settings.campaign_yaml import FILE


@command("settings Downloads/campaign.yaml")
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.pass_obj
def settings(root: Path, file: Path) -> bool:
    """Commit the changes that you made on the set-up page.

    FILE is what you downloaded there. The rest of campaign.yaml stays as it is, with your comments.
    """
    campaign, path = open_campaign(root), meant(root, file)
    sent = judge_settings(campaign, read_limited(path.resolve(), path.name, limits.CAMPAIGN_BYTES))
    if sent.kind == "new":
        raise RefusedError(
            "This file starts a new campaign. Make a folder for it with `turnwright init`, and save the file "
            f"over {FILE} there."
        )
    changed = put_in_place(campaign, sent).config.source != campaign.config.source
    print_problems(sent.checked.problems)
    click.echo(f"Committed the changes to {FILE}." if changed else f"{FILE} has these settings already.")
    return changed
