"""`init`."""

from pathlib import Path

import click

from turnwright.campaign.create import create_campaign
from turnwright.cli.new_keys import NewKey
from turnwright.cli.output import print_problems
from turnwright.core import listed


def run_init(
    root: Path,
    ruleset: str,
    players: list[str],
    *,
    gm: list[str],
    seed: str | None,
    engine: str | None,
    replace: bool,
    key: NewKey | None,
) -> None:
    campaign = create_campaign(
        root, ruleset, players, gm=gm, seed=seed, engine=engine, replace=replace, key=key
    )
    aside = bool(key and key.printed)
    print_problems(campaign.warnings)
    click.secho(f"Started a campaign for {listed(campaign.game.names)} in {root}", bold=True, err=aside)
    if key:
        key.say("It is sealed, so that nobody can read a rival's orders early or roll the dice again.")
        key.explain()
    click.echo(
        "In that folder:\n"
        "  edit campaign.yaml                 the name, map, deadline and house rules\n"
        "  turnwright site                    see the map\n"
        "  turnwright template PLAYER --save  start a player's orders\n"
        "  turnwright doctor                  what is left to do to run it on GitHub",
        err=aside,
    )
