"""`turnwright key`."""

from pathlib import Path

import click

from turnwright.admin.key_changes import Change, change_key, give_key
from turnwright.campaign.campaign import open_campaign
from turnwright.cli.arguments import command, complete_player, key_file_option
from turnwright.cli.new_keys import NewKey
from turnwright.cli.renew_pages import keep_up
from turnwright.core import listed
from turnwright.core.names import GM
from turnwright.sealing.campaign_key import VARIABLE, Seal
from turnwright.sealing.key_files import usual_place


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
) -> bool:
    """Seal the campaign with a new key, or change a key. With no option, show the keys."""
    if renew and (key_file or rotate or replace or player):
        raise click.UsageError("--renew goes alone.")
    if rotate + replace + bool(player) > 1:
        raise click.UsageError("Use only one of those.")
    if renew:
        open_campaign(root).secrecy.require_key()
        click.echo("Renewed the players' own pages." if keep_up(root) else "No page is out of date.")
    elif player and key_file:
        person = give_key(root, player, new := NewKey(root, key_file))
        new.say(f"Committed the new public key of {person}. Only they should have the secret.")
    elif player:
        raise click.UsageError("Add --key-file, for the secret key.")
    elif rotate or replace or key_file:
        _change(root, "rotate" if rotate else "replace" if replace else "make", key_file)
    else:
        _show(root)
    return bool(player)


def _is_kept_here(seal: Seal) -> bool:
    return bool(seal.secrets) and usual_place(seal.recipient).is_file()


def _show(root: Path) -> None:
    campaign = open_campaign(root)
    if not campaign.secrecy.hides_orders:
        click.echo("This campaign is not sealed. To seal it, run `turnwright key --key-file FILE`.")
        return
    seal = campaign.secrecy.sealed().seal
    click.echo(f"Public key: {seal.recipient}")
    where = usual_place(seal.recipient) if _is_kept_here(seal) else VARIABLE
    click.echo(f"Secret key: {f'in {where}' if seal.secrets else 'not at hand'}")
    click.echo(f"Next seed:  committed to as {seal.commitment}")
    keyless = [person for person in (*campaign.game.names, GM) if not seal.key_of(person)]
    if keyless and campaign.secrecy.hides_forces:
        click.echo(f"With no key of their own: {listed(keyless)}")


def _change(root: Path, change: Change, key_file: Path | None) -> None:
    key = NewKey(root, key_file)
    secrecy = open_campaign(root).secrecy if change == "make" else None
    if secrecy and secrecy.hides_orders and _is_kept_here(seal := secrecy.sealed().seal):
        key.keep(seal.secrets[0], "The key of the campaign")
        key.say(
            f"The campaign has a key already, and this is a copy. If you are not to hold it, delete "
            f"{usual_place(seal.recipient)} once the copy is safe."
        )
    else:
        change_key(root, change, key)
    key.explain()
    if change == "replace":
        key.say("Orders that were sealed with the old key must be sent again.")
