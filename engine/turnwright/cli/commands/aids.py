"""The commands that answer a question, and change nothing."""

from pathlib import Path

import click

from turnwright.cli.commands.parts import command, complete_player, json_option, ruleset_option
from turnwright.cli.commands.paths import meant


@command("import fleet.txt --player blue --at Redjik", name="import")
@click.argument("file", type=click.Path(readable=False, allow_dash=True, path_type=Path))
@ruleset_option("The game. Default: the campaign's, or whichever can read the file.", required=False)
@click.option("--player", shell_complete=complete_player, metavar="PLAYER", help="Whose force it is.")
@click.option("--at", metavar="PLACE", help="Where it is or, for a table, its name.")
@json_option
@click.pass_obj
def import_(
    root: Path, file: Path, ruleset: str | None, player: str | None, at: str | None, as_json: bool
) -> None:
    """Turn a fleet builder's file into YAML to paste.

    It is for campaign.yaml until the first turn is resolved, and for gm.yaml after that. FILE may be -.
    A table of your own is committed at once, and its text stays on this machine.
    """
    from turnwright.cli.importing import run_import

    path = None if str(file) == "-" else meant(root, file)
    run_import(root, path, ruleset, player=player, at=at, as_json=as_json)


@command('odds "blue at Redjik" "red at Varn"')
@click.argument("attacker")
@click.argument("defender")
@ruleset_option("The game. Default: the campaign's, or whichever knows these forces.", required=False)
@json_option
@click.pass_obj
def odds(root: Path, attacker: str, defender: str, ruleset: str | None, as_json: bool) -> None:
    """Give the chances of a fight.

    Put each side in quotes, as a list of units or as a player's force at a place.
    """
    from turnwright.cli.odds import run_odds

    run_odds(root, attacker, defender, ruleset, as_json=as_json)


@command("simulate --games 400")
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=100,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@click.option(
    "--turns",
    type=click.IntRange(1, 10_000),
    default=100,
    show_default=True,
    metavar="N",
    help="Stop a game after this.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 60),
    metavar="N",
    help="Games to play at once. Default: one for each core.",
)
@click.option("--seed", default="1", show_default=True, help="The same seed plays the same games.")
@json_option
@click.pass_obj
def simulate(root: Path, games: int, turns: int, jobs: int | None, seed: str, as_json: bool) -> None:
    """Have bots play the setup many times, to see if it is fair.

    It changes no file. Once turns have been resolved, the bots play on from there.
    """
    from turnwright.cli.simulating import run_simulate

    run_simulate(root, games=games, turns=turns, seed=seed, jobs=jobs, as_json=as_json)
