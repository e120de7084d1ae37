"""`odds`."""

import sys
from pathlib import Path

import click
from msgspec.structs import replace

from turnwright.campaign.aids import ask_odds
from turnwright.cli.output import print_json, print_problems
from turnwright.core.chances import error_of, method_of, percent_of
from turnwright.core.problems import RefusedError

_BAR = 20


def run_odds(root: Path, attacker: str, defender: str, ruleset: str | None, *, as_json: bool) -> None:
    try:
        advice = ask_odds(root, ruleset, attacker, defender)
    except RefusedError as error:
        named = [replace(each, file=each.file or next(map(str, each.where), None)) for each in error.problems]
        raise RefusedError(*named) from None
    odds = advice.value
    print_problems(advice.warnings)
    if as_json:
        outcomes = [{"text": o.text, "chance": o.chance, "error": error_of(odds, o)} for o in odds.outcomes]
        facts = {"title": odds.title, "exact": not odds.samples, "samples": odds.samples}
        print_json(facts | {"outcomes": outcomes, "working": odds.working})
        return
    click.secho(odds.title, bold=True)
    width = max((len(percent_of(odds, outcome)) for outcome in odds.outcomes), default=0)
    for outcome in odds.outcomes:
        bar = ("█" * round(_BAR * outcome.chance)).ljust(_BAR, "·") + "  " if sys.stdout.isatty() else ""
        click.echo(f"  {bar}{percent_of(odds, outcome):>{width}}  {outcome.text}")
    for line in (*odds.working, method_of(odds)):
        click.secho(line, dim=True)
