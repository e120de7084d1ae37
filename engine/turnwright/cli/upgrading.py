"""`upgrade`."""

from pathlib import Path

import click

from turnwright.campaign.upgrade import upgrade
from turnwright.cli.dossiers import renew_dossiers
from turnwright.cli.progress import progress
from turnwright.core import listed


def run_upgrade(root: Path, engine: str | None) -> None:
    with progress("Verifying") as show:
        changed = upgrade(root, engine, show)
    renew_dossiers(root)
    if changed:
        click.echo(f"The history is sound under this engine. Committed {listed(changed)}. Now push.")
    else:
        click.echo("The campaign is on this engine already.")
