"""The commands of every turn."""

from pathlib import Path

import click

from turnwright.cli.commands.parts import FILE, as_reason, command, complete_player, json_option, serve_option
from turnwright.cli.commands.paths import meant


@command("status", "status --json")
@json_option
@click.pass_obj
def status(root: Path, as_json: bool) -> None:
    """Show the turn, the deadline and who is awaited."""
    from turnwright.cli.status import show_status

    show_status(root, as_json=as_json)


@command("template blue", "template blue --save")
@click.argument("player", shell_complete=complete_player)
@click.option("--save", is_flag=True, help="Write it to the player's order file, if there is none yet.")
@click.option("--schema", is_flag=True, help="Print the file's JSON Schema instead.")
@click.pass_obj
def template(root: Path, player: str, save: bool, schema: bool) -> None:
    """Print a player's next order file, ready to fill in."""
    from turnwright.cli.drafting import show_template

    if save and schema:
        raise click.UsageError("Use --save or --schema, but not both.")
    show_template(root, player, to_file=save, schema=schema)


@command("bot red", "bot --all")
@click.argument("players", nargs=-1, metavar="[PLAYER]...", shell_complete=complete_player)
@click.option("--all", "everyone", is_flag=True, help="For every player who has no order file yet.")
@click.option("--overwrite", is_flag=True, help="Replace order files that are there already.")
@click.pass_obj
def bot(root: Path, players: tuple[str, ...], everyone: bool, overwrite: bool) -> None:
    """Have a bot write order files."""
    from turnwright.cli.drafting import write_bot_orders

    if bool(players) == everyone:
        raise click.UsageError("Name some players, or use --all.")
    write_bot_orders(root, players, overwrite=overwrite)


@command("check", "check blue", "check orders/001/blue.yaml")
@click.argument("files", nargs=-1, type=FILE, metavar="[FILE]...")
@json_option
@click.pass_obj
def check(root: Path, files: tuple[Path, ...], as_json: bool) -> None:
    """List every mistake in orders, then forecast them.

    A player's id stands for their file. With no FILE, it checks campaign.yaml and all this turn's orders.
    """
    from turnwright.cli.checking import run_check

    if not run_check(root, [meant(root, file) for file in files], as_json=as_json):
        raise SystemExit(1)


@command("resolve", "resolve --dry-run", "resolve --force")
@click.option(
    "--force", is_flag=True, help="Go ahead though the turn is not due, without any missing players."
)
@click.option("--dry-run", is_flag=True, help="Show one way it could go, on other dice, and keep nothing.")
@click.option("--seed", help="For tests and demos. The record shows that the seed was chosen.")
@json_option
@click.pass_obj
def resolve(root: Path, force: bool, dry_run: bool, seed: str | None, as_json: bool) -> None:
    """Apply new rulings, play the next step if due, and commit."""
    from turnwright.cli.resolving import run_resolve

    run_resolve(root, force=force, dry_run=dry_run, seed=seed, as_json=as_json)


@command('undo --reason "That battle was played by hand"')
@click.option("--reason", required=True, metavar="TEXT", help="Why. Everybody can read it.")
@click.option("--reopen", is_flag=True, help="Let players change their orders, though the dice are known.")
@click.pass_obj
def undo(root: Path, reason: str, reopen: bool) -> None:
    """Take the last step back, as a new commit."""
    from turnwright.cli.resolving import run_undo

    run_undo(root, as_reason(reason), reopen=reopen)


@command("site", "site --serve")
@serve_option
@click.option("--pages-only", is_flag=True, help="Write the Markdown and maps into site/, and stop.")
@click.option("--private", is_flag=True, help="Build a separate site, with the text of your own tables.")
@click.pass_obj
def site(root: Path, serve: bool, pages_only: bool, private: bool) -> None:
    """Build the campaign's site into public/."""
    from turnwright.cli.publishing import run_site

    if serve + pages_only + private > 1:
        raise click.UsageError("Use only one of --serve, --pages-only and --private.")
    run_site(root, serve=serve, pages_only=pages_only, private=private)


@command("verify")
@click.pass_obj
def verify(root: Path) -> None:
    """Prove the history, or name the first step that fails."""
    from turnwright.cli.verifying import run_verify

    run_verify(root)
