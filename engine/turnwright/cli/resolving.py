"""`resolve` and `undo`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from turnwright.campaign.orders import gm_file
from turnwright.campaign.repository import BRANCH, Repository
from turnwright.campaign.resolve import Resolution, preview, resolve, undo
from turnwright.campaign.undo import Difference
from turnwright.cli.dossiers import renew_dossiers
from turnwright.cli.output import print_events, print_json, print_problems
from turnwright.core import Problem, counted


def run_resolve(root: Path, *, force: bool, dry_run: bool, seed: str | None, as_json: bool) -> None:
    result = (preview if dry_run else resolve)(root, datetime.now(UTC), force=force, seed=seed)
    _print_resolution(result, dry_run=dry_run, as_json=as_json)
    if not dry_run:
        renew_dossiers(root)
        _mind_the_branch(root)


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
    if result.difference:
        _print_difference(result.difference)
    if dry_run:
        click.echo("This was a dry run. Nothing was kept, and these are not the dice that will count.")
    elif result.resumed:
        click.echo(f"An earlier run was cut short. Step {record.step}, {record.title}, is now committed.")
    else:
        for step in steps:
            click.echo(f"Committed {step.record.title} as step {step.record.step}.")
        click.echo(_what_next(result))


def _mind_the_branch(root: Path) -> None:
    if Repository(root).detached:
        fix = f"To keep it, run `git switch {BRANCH}` and `git merge HEAD@{{1}}`."
        print_problems([Problem("warning", f"Git is not on a branch, so this commit is on none. {fix}")])


def _what_next(result: Resolution) -> str:
    if result.also_due:
        return f"That leaves {counted(result.also_due, 'more step')} due. Run `turnwright resolve` for each."
    if result.paused:
        return "The turn is not over yet. `turnwright status` shows what it waits for."
    if result.record.kind == "play" or result.record.desk.ended:
        return "`turnwright site` tells the story."
    return "No turn was played. `turnwright status` shows what is awaited."


def _print_difference(difference: Difference) -> None:
    if not difference.gone and not difference.new:
        click.secho(f"Everything went as it did in step {difference.step}.", bold=True)
    for heading, events in (("No longer happens", difference.gone), ("Happens instead", difference.new)):
        if events:
            click.secho(f"{heading}, compared with step {difference.step}:", bold=True)
            print_events(events)


def run_undo(root: Path, reason: str, *, reopen: bool) -> None:
    result = undo(root, datetime.now(UTC), reason, reopen=reopen)
    print_problems(result.warnings)
    _mind_the_branch(root)
    print_events(result.events)
    click.echo(f"Committed that as step {result.record.step}.")
    if any(each.step == result.record.undoes for each in result.record.desk.undone):
        click.echo(
            f"Put any correction under `rulings` in {gm_file(result.record.turn)}. "
            "Then `turnwright resolve --force` plays the step again, on the same dice."
        )
    renew_dossiers(root)
