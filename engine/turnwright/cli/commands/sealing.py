"""The commands of a sealed campaign."""

from pathlib import Path

import click

from turnwright.cli.commands.parts import FILE, as_reason, command, complete_player, key_file_option
from turnwright.cli.commands.paths import meant


@command("seal orders/001/blue.yaml")
@click.argument("file", type=FILE)
@click.pass_obj
def seal(root: Path, file: Path) -> None:
    """Encrypt an order file to the campaign's key."""
    from turnwright.cli.sealing import run_seal

    run_seal(root, meant(root, file))


@command(
    "key --key-file ~/campaign-key.txt",
    "key --rotate",
    "key --player blue --key-file ~/blue-key.txt",
)
@key_file_option
@click.option(
    "--rotate", is_flag=True, help="Change the campaign's key, and keep all that the old one opens."
)
@click.option("--replace", is_flag=True, help="Give the campaign a new key, because the old one is lost.")
@click.option(
    "--player",
    shell_complete=complete_player,
    metavar="PLAYER",
    help="Make a key for this player, or for `gm`, instead.",
)
@click.option("--renew", is_flag=True, help="Under fog, make any player's own pages that are out of date.")
@click.pass_obj
def key(
    root: Path, key_file: Path | None, rotate: bool, replace: bool, player: str | None, renew: bool
) -> None:
    """Seal the campaign with a new key, or change a key. With no option, show the keys."""
    from turnwright.cli.dossiers import run_renew
    from turnwright.cli.sealing import run_key, run_player_key, show_keys

    if renew and (key_file or rotate or replace or player):
        raise click.UsageError("--renew goes alone.")
    if rotate + replace + bool(player) > 1:
        raise click.UsageError("Use only one of those.")
    if renew:
        run_renew(root)
    elif player and key_file:
        run_player_key(root, player, key_file)
    elif player:
        raise click.UsageError("Add --key-file, for the secret key.")
    elif rotate or replace or key_file:
        run_key(root, "rotate" if rotate else "replace" if replace else "make", key_file)
    else:
        show_keys(root)


@command('reveal --reason "The war is over"')
@click.option("--reason", default="The fog of war is lifted.", metavar="TEXT", help="For the history.")
@click.pass_obj
def reveal(root: Path, reason: str) -> None:
    """Lift the fog of war: the whole history becomes public, for good."""
    from turnwright.cli.sealing import run_reveal

    run_reveal(root, as_reason(reason))
