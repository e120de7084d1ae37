"""`key`, `seal` and `reveal`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from turnwright.campaign.folder import open_campaign
from turnwright.campaign.keys import Change, Keeper, change_key, give_key, keep_in, seal_file
from turnwright.campaign.resolve import reveal
from turnwright.campaign.seal import VARIABLE
from turnwright.cli.dossiers import renew_dossiers
from turnwright.cli.output import print_problems
from turnwright.core import listed
from turnwright.core.names import GM


def _keeper(key_file: Path, root: Path) -> Keeper:
    """`-` prints the secret, to be piped to wherever it is kept. All else then goes to standard error."""
    return (lambda text: click.echo(text, nl=False)) if str(key_file) == "-" else keep_in(key_file, root)


def show_keys(root: Path) -> None:
    campaign = open_campaign(root)
    if not (seal := campaign.seal):
        click.echo("This campaign is not sealed. To seal it, run `turnwright key --key-file FILE`.")
        return
    click.echo(f"Public key: {seal.recipient}")
    click.echo(f"Secret key: {f'in {VARIABLE}' if seal.secrets else 'not at hand'}")
    click.echo(f"Next seed:  committed to as {seal.commitment}")
    if keyless := [person for person in (*campaign.game.names, GM) if not seal.key_of(person)]:
        click.echo(f"With no key of their own: {listed(keyless)}")


def run_key(root: Path, change: Change, key_file: Path) -> None:
    change_key(root, change, _keeper(key_file, root))
    where = "was printed" if str(key_file) == "-" else f"is in {key_file}"
    advice = [
        f"The campaign's new secret key {where}. Whoever holds it can read orders and foresee dice.",
        f"Commands read it from {VARIABLE}. On GitHub, save it as the secret {VARIABLE} of the environment",
        "`campaign`, allow that environment only the branch main, and push.",
    ]
    if change == "replace":
        advice.append("Orders that were sealed with the old key must be sent again.")
    click.echo("\n".join(advice), err=str(key_file) == "-")


def run_player_key(root: Path, player: str, key_file: Path) -> None:
    person = give_key(root, player, _keeper(key_file, root))
    advice = f"Committed the new public key of {person}. Only they should have the secret."
    click.echo(advice, err=str(key_file) == "-")
    renew_dossiers(root)


def run_seal(root: Path, path: Path) -> None:
    campaign = open_campaign(root)
    sealed = seal_file(campaign, path)
    click.echo(f"Sealed as {campaign.name_of(sealed.file)}. Send that file, and no other.")
    if sealed.copy:
        click.echo(f"What you wrote is kept, out of git's sight, in {sealed.copy}")
    if sealed.problems:
        print_problems(sealed.problems)
        click.echo("As they stand, these orders will be refused. Put them right, and seal them again.")


def run_reveal(root: Path, reason: str) -> None:
    record = reveal(root, datetime.now(UTC), reason).record
    click.echo(
        f"The fog is lifted, as step {record.step}. Anybody can now read and verify the whole history."
    )
    renew_dossiers(root)
