"""`turnwright resolve`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from turnwright.cli.arguments import command, json_option
from turnwright.cli.output import print_events, print_json, print_problems
from turnwright.cli.steps import mind_the_branch, unfinished
from turnwright.core import counted
from turnwright.turns import resolve as resolving
from turnwright.turns.resolve import Resolution


@command("resolve", "resolve --dry-run", "resolve --force")
@click.option(
    "--force", is_flag=True, help="Go ahead though the turn is not due, without any missing players."
)
@click.option("--dry-run", is_flag=True, help="Show one way it could go, on other dice, and keep nothing.")
@click.option("--seed", help="For tests and demos. The record shows that the seed was chosen.")
@json_option
@click.pass_obj
def resolve(root: Path, force: bool, dry_run: bool, seed: str | None, as_json: bool) -> bool:
    """Apply new rulings, play the next step if due, and commit."""
    now = datetime.now(UTC)
    if dry_run:
        result = resolving.preview(root, now, force=force, seed=seed)
    else:
        result = resolving.resolve(root, now, force=force, seed=seed, until=unfinished())
        mind_the_branch(root)
    _print_resolution(result, dry_run=dry_run, as_json=as_json)
    return not dry_run and _may_change_own_pages(result)


def _may_change_own_pages(result: Resolution) -> bool:
    """Players have those only under fog, which only a ruling can bring in or lift."""
    return bool(result.record.key or result.rulings or result.record.kind != "play")


def _print_resolution(result: Resolution, *, dry_run: bool, as_json: bool) -> None:
    record, steps = result.record, [*result.rulings, result]
    print_problems(result.warnings)
    if as_json:
        events = [event for step in steps for event in step.events]
        print_json(
            {"turn": record.turn, "step": record.step, "events": events, "difference": result.difference}
        )
        return
    for step in steps:
        click.secho(step.record.title.capitalize(), bold=True)
        print_events(step.events)
    for heading, events in result.difference.parts() if result.difference else []:
        click.secho(heading, bold=True)
        print_events(events)
    if dry_run:
        click.echo("This was a dry run. Nothing was kept, and these are not the dice that will count.")
    elif result.resumed:
        click.echo(f"An earlier run was cut short. Step {record.step}, {record.title}, is now committed.")
        click.echo("Nothing more was played. `turnwright status` shows what comes next.")
    else:
        for step in steps:
            click.echo(f"Committed {step.record.title} as step {step.record.step}.")
        click.echo(_what_next(result))


def _what_next(result: Resolution) -> str:
    if result.also_due:
        return f"That leaves {counted(result.also_due, 'more step')} due. Run `turnwright resolve` for each."
    if result.paused:
        return "The turn is not over yet. `turnwright status` shows what it waits for."
    if result.record.kind == "play" or result.record.carryover.ended:
        return "`turnwright site` tells the story."
    return "No turn was played. `turnwright status` shows what is awaited."
