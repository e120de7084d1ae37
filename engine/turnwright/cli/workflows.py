"""The commands that workflows run. When one fails, the run's page says what the GM should do."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click

from turnwright.ci.check import check
from turnwright.ci.doctor import examine
from turnwright.ci.markup import render
from turnwright.ci.new import Founder
from turnwright.ci.resolve import Resolver
from turnwright.ci.run import workflow_run
from turnwright.cli.output import print_problems
from turnwright.core import Problem, shown
from turnwright.core.problems import RefusedError, errors


def run_ci_check() -> None:
    with _explained(), workflow_run(click.echo) as run:
        check(run)


def run_ci_resolve(step: str) -> None:
    with _explained(), workflow_run(click.echo) as run:
        if step and not (step.isdecimal() and len(step) < 10):
            raise RefusedError(f"{shown(step)} is not a step. Run this again with a number, or with nothing.")
        resolver = Resolver(run, int(step) if step else None, os.environ.get("TURNWRIGHT_WEBHOOK") or None)
        run.from_main(resolver.work)


def run_ci_new(
    ruleset: str, players: list[str], gm: list[str], name: str | None, *, replace: bool, in_the_open: bool
) -> None:
    with _explained(), workflow_run(click.echo) as run:
        run.from_main(Founder(run, ruleset, players, gm, name, replace, in_the_open).work)


def run_doctor(root: Path) -> None:
    with _explained():
        problems = examine(
            root, os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN"), datetime.now(UTC)
        )
        if errors(problems):
            raise RefusedError(*problems)
    print_problems(problems, err=False)
    click.secho("Nothing stops this campaign." if problems else "All is well.", bold=True)
    _summarise(problems)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        _summarise(error.problems)
        raise


def _summarise(problems: list[Problem]) -> None:
    """On the first page that the GM sees of a run."""
    if summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(summary).open("a", encoding="utf-8") as file:
            file.write(render("summary", problems=problems) + "\n")
