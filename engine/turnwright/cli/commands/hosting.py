"""The commands for a campaign on a forge."""

from pathlib import Path

import click

from turnwright.cli.commands.parts import command, ruleset_option, split


@command("doctor")
@click.pass_obj
def doctor(root: Path) -> None:
    """Find faults in the campaign and its repository, with fixes.

    With a token in GITHUB_TOKEN or GH_TOKEN, it checks the settings on GitHub too.
    """
    from turnwright.cli.workflows import run_doctor

    run_doctor(root)


@command("ci check", name="check")
def ci_check() -> None:
    """Answer every open pull request."""
    from turnwright.cli.workflows import run_ci_check

    run_ci_check()


@command("ci resolve", "ci resolve --step 7", name="resolve")
@click.option("--step", default="", metavar="N", help="Resolve this step now, unless it has passed.")
def ci_resolve(step: str) -> None:
    """Merge what may be merged, resolve what is due, and tell people."""
    from turnwright.cli.workflows import run_ci_resolve

    run_ci_resolve(step.strip())


@command("ci new --ruleset RULESET --players blue=LOGIN,red=LOGIN --gm LOGIN", name="new")
@ruleset_option()
@click.option("--players", required=True, metavar="A,B,…", help="Each as LOGIN or ID=LOGIN.")
@click.option("--gm", required=True, metavar="LOGIN,…", help="The GM's logins.")
@click.option("--name", default="", help="The campaign's name.")
@click.option(
    "--replace", type=bool, default=False, help="Whether to end a campaign that people are playing."
)
@click.option("--open", "in_the_open", type=bool, default=False, help="Whether orders are public at once.")
def ci_new(ruleset: str, players: str, gm: str, name: str, replace: bool, in_the_open: bool) -> None:
    """Replace this repository's campaign with a new one."""
    from turnwright.cli.workflows import run_ci_new

    run_ci_new(
        ruleset, split(players), split(gm), name.strip() or None, replace=replace, in_the_open=in_the_open
    )


@click.group(commands=[ci_check, ci_resolve, ci_new])
def ci() -> None:
    """What the workflows run."""
