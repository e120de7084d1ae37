"""`resolve` and `undo`."""

from datetime import UTC, datetime
from functools import partial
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
    def tell(result: Resolution) -> None:
        _print_resolution(result, dry_run=False, as_json=as_json)
        renew_dossiers(root)
        _mind_the_branch(root)

    now = datetime.now(UTC)
    if dry_run:
        _print_resolution(preview(root, now, force=force, seed=seed), dry_run=True, as_json=as_json)
    else:
        resolve(root, now, force=force, seed=seed, tell=tell)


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
        click.echo("Nothing more was played. `turnwright status` shows what comes next.")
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
    undo(root, datetime.now(UTC), reason, reopen=reopen, tell=partial(_tell_of_undo, root))


def _tell_of_undo(root: Path, result: Resolution) -> None:
    record, file = result.record, gm_file(result.record.turn)
    print_problems(result.warnings)
    _mind_the_branch(root)
    print_events(result.events)
    if result.resumed:
        click.echo(
            f"An earlier run was cut short. That is committed as step {record.step}, and no more was undone."
        )
    else:
        click.echo(f"Committed that as step {record.step}.")
    if any(each.step == record.undoes for each in record.desk.undone):
        click.echo(
            f"Put any correction under `rulings` in {file}. "
            "Then `turnwright resolve --force` plays the step again, on the same dice."
        )
    elif (root / file).exists():
        click.echo(
            f"Its rulings are still in {file}, and do nothing. If you delete one, or correct what it does, "
            "`turnwright resolve` applies the others again."
        )
    renew_dossiers(root)
