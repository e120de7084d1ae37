"""`key`, `seal` and `reveal`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from turnwright.campaign.folder import open_campaign
from turnwright.campaign.key_files import usual_place
from turnwright.campaign.keys import Change, change_key, give_key
from turnwright.campaign.outbox import seal_file
from turnwright.campaign.resolve import Resolution, reveal
from turnwright.campaign.seal import VARIABLE, Seal
from turnwright.cli.dossiers import renew_dossiers
from turnwright.cli.new_keys import NewKey
from turnwright.cli.output import print_problems
from turnwright.core import listed
from turnwright.core.names import GM
from turnwright.core.problems import errors


def _is_kept_here(seal: Seal) -> bool:
    return bool(seal.secrets) and usual_place(seal.recipient).is_file()


def show_keys(root: Path) -> None:
    campaign = open_campaign(root)
    if not (seal := campaign.seal):
        click.echo("This campaign is not sealed. To seal it, run `turnwright key --key-file FILE`.")
        return
    click.echo(f"Public key: {seal.recipient}")
    where = usual_place(seal.recipient) if _is_kept_here(seal) else VARIABLE
    click.echo(f"Secret key: {f'in {where}' if seal.secrets else 'not at hand'}")
    click.echo(f"Next seed:  committed to as {seal.commitment}")
    keyless = [person for person in (*campaign.game.names, GM) if not seal.key_of(person)]
    if keyless and campaign.fogged:
        click.echo(f"With no key of their own: {listed(keyless)}")


def run_key(root: Path, change: Change, key_file: Path | None) -> None:
    key = NewKey(root, key_file)
    if change == "make" and (seal := open_campaign(root).seal) and _is_kept_here(seal):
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


def run_player_key(root: Path, player: str, key_file: Path) -> None:
    person = give_key(root, player, key := NewKey(root, key_file))
    key.say(f"Committed the new public key of {person}. Only they should have the secret.")
    renew_dossiers(root)


def run_seal(root: Path, path: Path) -> None:
    campaign = open_campaign(root)
    sealed = seal_file(campaign, path)
    click.echo(f"Sealed as {campaign.name_of(sealed.file)}. Send that file, and no other.")
    if sealed.copy:
        click.echo(f"What you wrote is kept, out of git's sight, in {sealed.copy}")
    print_problems(sealed.problems)
    if errors(sealed.problems):
        click.echo("As it stands, this file will be refused. Put it right, and seal it again.")


def run_reveal(root: Path, reason: str) -> None:
    def tell(result: Resolution) -> None:
        step = result.record.step
        click.echo(f"The fog is lifted, as step {step}. Anybody can now read and verify the whole history.")
        renew_dossiers(root)

    reveal(root, datetime.now(UTC), reason, tell)
