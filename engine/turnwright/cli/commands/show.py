"""`turnwright show`."""

from pathlib import Path

import click

from turnwright.campaign.campaign import open_campaign
from turnwright.cli.arguments import command
from turnwright.core import counted, listed
from turnwright.core.problems import RefusedError


@command("show 3", "show 3 state-after.json")
@click.argument("step", type=click.IntRange(1))
@click.argument("file", required=False)
@click.pass_obj
def show(root: Path, step: int, file: str | None) -> None:
    """Print a file of a past step whole, or list the step's files."""
    history = open_campaign(root).history
    if step > (length := history.length()):
        raise RefusedError(f"There is no step {step}. The history has {counted(length, 'step')}.")
    stored = history.step(step)
    if file is None:
        click.echo("\n".join(stored.names()))
    elif stored.has(file):
        click.echo(stored.read(file), nl=False)
    else:
        hidden = " The rest is under fog, and needs the campaign's key." * stored.locked
        raise RefusedError(f"Step {step} has no such file. It has {listed(stored.names())}.{hidden}")
