"""The commands and their options. Exit status: 0 for success, 1 if refused or not due, 2 for misuse."""

from pathlib import Path
from typing import Any

import click

from turnwright.cli.output import print_problems
from turnwright.core.problems import Problem, RefusedError

_FOLDER = click.Path(file_okay=False, path_type=Path)
_as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
_key_file = click.option(
    "--key-file",
    type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path),
    metavar="FILE",
    help="Where to save the new secret key, outside the campaign.",
)
_serve = click.option("--serve", is_flag=True, help="Then serve the site on this machine, until Ctrl+C.")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RefusedError as error:
            print_problems(error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            print_problems([Problem("error", f"{error.strerror or error}.", file=error.filename)])
        raise SystemExit(1)


def _split(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Run as if started in this folder.",
)
@click.version_option(package_name="turnwright", message="turnwright %(version)s")
@click.pass_context
def turnwright(ctx: click.Context, root: Path) -> None:
    """Runs a wargame campaign from a git repository."""
    ctx.obj = root.resolve()


@turnwright.command()
@click.argument("folder", type=_FOLDER, default="demo", metavar="[DIR]")
@click.option("--ruleset", required=True, help="The game to play.")
@click.option("--turns", type=click.IntRange(0), default=12, show_default=True)
@click.option("--players", type=click.IntRange(1, 12), default=6, show_default=True)
@click.option("--seed", default="1", show_default=True, help="The same seed plays the same campaign.")
@_serve
@click.pass_obj
def demo(root: Path, folder: Path, ruleset: str, turns: int, players: int, seed: str, serve: bool) -> None:
    """Watch bots play a campaign, and build its site."""
    from turnwright.cli.running import run_demo

    run_demo((root / folder).resolve(), ruleset, turns=turns, players=players, seed=seed, serve=serve)


@turnwright.command()
@click.argument("folder", type=_FOLDER, metavar="DIR")
@click.option("--ruleset", required=True, help="The game to play.")
@click.option(
    "--players", required=True, metavar="A,B,…", help="Each as ID or ID=LOGIN, with commas between."
)
@click.option("--gm", default="", metavar="LOGIN,…", help="The GM's logins on GitHub.")
@click.option("--seed", help="The same seed generates the same setup.")
@click.option("--sealed", is_flag=True, help="Keep orders secret until their turn, with a new key.")
@_key_file
@click.option("--engine", metavar="SPEC", help="The engine to pin, as a URL for pip. Default: this one.")
@click.option("--replace", is_flag=True, help="Start afresh where there is a campaign already.")
@click.pass_obj
def init(
    root: Path,
    folder: Path,
    ruleset: str,
    players: str,
    gm: str,
    seed: str | None,
    sealed: bool,
    key_file: Path | None,
    engine: str | None,
    replace: bool,
) -> None:
    """Start a campaign in a new git repository."""
    from turnwright.cli.running import run_init
    from turnwright.cli.sealing import keeper, run_key

    if sealed != bool(key_file):
        raise click.UsageError("--sealed and --key-file go together: the secret key must be saved somewhere.")
    if key_file:
        keeper(key_file, root / folder)
    run_init(
        (root / folder).resolve(),
        ruleset,
        _split(players),
        gm=_split(gm),
        seed=seed,
        engine=engine,
        replace=replace,
    )
    if key_file:
        run_key((root / folder).resolve(), "make", key_file)


@turnwright.command()
@_as_json
@click.pass_obj
def status(root: Path, as_json: bool) -> None:
    """Show the turn, the deadline and who is awaited."""
    from turnwright.cli.playing import show_status

    show_status(root, as_json=as_json)


@turnwright.command()
@click.argument("player")
@click.option("--save", is_flag=True, help="Write it to the player's order file, if there is none yet.")
@click.option("--schema", is_flag=True, help="Print the file's JSON Schema instead.")
@click.pass_obj
def template(root: Path, player: str, save: bool, schema: bool) -> None:
    """Print a player's next order file, ready to fill in."""
    from turnwright.cli.playing import show_template

    if save and schema:
        raise click.UsageError("Use --save or --schema, but not both.")
    show_template(root, player, to_file=save, schema=schema)


@turnwright.command()
@click.argument("players", nargs=-1, metavar="[PLAYER]...")
@click.option("--all", "everyone", is_flag=True, help="For every player who has no order file yet.")
@click.option("--overwrite", is_flag=True, help="Replace order files that are there already.")
@click.pass_obj
def bot(root: Path, players: tuple[str, ...], everyone: bool, overwrite: bool) -> None:
    """Have a bot write order files."""
    from turnwright.cli.playing import write_bot_orders

    if bool(players) == everyone:
        raise click.UsageError("Name some players, or use --all.")
    write_bot_orders(root, players, overwrite=overwrite)


@turnwright.command()
@click.argument("files", nargs=-1, type=click.Path(readable=False, path_type=Path), metavar="[FILE]...")
@_as_json
@click.pass_obj
def check(root: Path, files: tuple[Path, ...], as_json: bool) -> None:
    """List every mistake in orders, then forecast them.

    With no FILE, it checks campaign.yaml and all the orders for this turn.
    """
    from turnwright.cli.checking import run_check

    if not run_check(root, [_meant(root, file) for file in files], as_json=as_json):
        raise SystemExit(1)


def _meant(root: Path, file: Path) -> Path:
    """A shell completes a path from where it is, not from -C. But orders/ is always the campaign's own."""
    from_here = file.exists() and not (root / file).exists() and file.parts[:1] != ("orders",)
    return file if from_here else root / file


@turnwright.command()
@click.option(
    "--force", is_flag=True, help="Go ahead though the turn is not due, without any missing players."
)
@click.option("--dry-run", is_flag=True, help="Show one way it could go, on other dice, and keep nothing.")
@click.option("--seed", help="For tests and demos. The record shows that the seed was chosen.")
@_as_json
@click.pass_obj
def resolve(root: Path, force: bool, dry_run: bool, seed: str | None, as_json: bool) -> None:
    """Apply any new rulings, play the next step if it is due, and commit."""
    from turnwright.cli.running import run_resolve

    run_resolve(root, force=force, dry_run=dry_run, seed=seed, as_json=as_json)


@turnwright.command()
@click.option("--reason", required=True, metavar="TEXT", help="Why. Everybody can read it.")
@click.option("--reopen", is_flag=True, help="Let players change their orders, though the dice are known.")
@click.pass_obj
def undo(root: Path, reason: str, reopen: bool) -> None:
    """Take the last step back, as a new commit."""
    from turnwright.cli.running import run_undo

    run_undo(root, _reason(reason), reopen=reopen)


@turnwright.command()
@_serve
@click.option("--pages-only", is_flag=True, help="Write the Markdown and maps into site/, and stop.")
@click.pass_obj
def site(root: Path, serve: bool, pages_only: bool) -> None:
    """Build the campaign's site into public/."""
    from turnwright.cli.running import run_site

    if serve and pages_only:
        raise click.UsageError("Use --serve or --pages-only, but not both.")
    run_site(root, serve=serve, pages_only=pages_only)


@turnwright.command()
@click.pass_obj
def verify(root: Path) -> None:
    """Prove the history, or name the first step that fails."""
    from turnwright.cli.playing import run_verify

    run_verify(root)


@turnwright.command("import")
@click.argument("file", type=click.Path(readable=False, allow_dash=True, path_type=Path))
@click.option("--ruleset", help="The game. Default: the campaign's, or whichever can read the file.")
@click.option("--player", help="Whose force it is.")
@click.option("--at", metavar="PLACE", help="Where it is.")
@_as_json
@click.pass_obj
def import_(
    root: Path, file: Path, ruleset: str | None, player: str | None, at: str | None, as_json: bool
) -> None:
    """Turn a fleet builder's file into YAML to paste.

    It is for campaign.yaml until the first turn is resolved, and for gm.yaml after that. FILE may be -.

    \b
    Example:
      turnwright import fleet.txt --player blue --at Redjik
    """
    from turnwright.cli.aids import run_import

    path = None if str(file) == "-" else _meant(root, file)
    run_import(root, path, ruleset, player=player, at=at, as_json=as_json)


@turnwright.command()
@click.argument("attacker")
@click.argument("defender")
@click.option("--ruleset", help="The game. Default: the campaign's, or whichever knows these forces.")
@_as_json
@click.pass_obj
def odds(root: Path, attacker: str, defender: str, ruleset: str | None, as_json: bool) -> None:
    """Give the chances of a fight.

    Put each side in quotes, as a list of units or as a player's force at a place.

    \b
    Example:
      turnwright odds "blue at Redjik" "red at Varn"
    """
    from turnwright.cli.aids import run_odds

    run_odds(root, attacker, defender, ruleset, as_json=as_json)


@turnwright.command()
@click.option("--games", type=click.IntRange(1, 100_000), default=100, show_default=True)
@click.option(
    "--turns", type=click.IntRange(1, 10_000), default=100, show_default=True, help="Stop a game after this."
)
@click.option("--jobs", type=click.IntRange(1, 60), help="Games to play at once. Default: one for each core.")
@click.option("--seed", default="1", show_default=True, help="The same seed plays the same games.")
@_as_json
@click.pass_obj
def simulate(root: Path, games: int, turns: int, jobs: int | None, seed: str, as_json: bool) -> None:
    """Have bots play the setup many times, to see if it is fair.

    It changes no file. Once turns have been resolved, the bots play on from there.

    \b
    Example:
      turnwright simulate --games 400
    """
    from turnwright.cli.simulating import run_simulate

    run_simulate(root, games=games, turns=turns, seed=seed, jobs=jobs, as_json=as_json)


@turnwright.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.pass_obj
def seal(root: Path, file: Path) -> None:
    """Replace an order file with one that only the campaign's key opens."""
    from turnwright.cli.sealing import run_seal

    run_seal(root, _meant(root, file))


@turnwright.command()
@_key_file
@click.option(
    "--rotate", is_flag=True, help="Change the campaign's key, and keep all that the old one opens."
)
@click.option("--replace", is_flag=True, help="Give the campaign a new key, because the old one is lost.")
@click.option("--player", metavar="PLAYER", help="Make a key for this player, or for `gm`, instead.")
@click.pass_obj
def key(root: Path, key_file: Path | None, rotate: bool, replace: bool, player: str | None) -> None:
    """Seal the campaign with a new key, or change a key. With no option, show the keys."""
    from turnwright.cli.sealing import run_key, run_player_key, show_keys

    if (chosen := rotate + replace + bool(player)) > bool(key_file):
        raise click.UsageError(
            "Use only one of those." if chosen > 1 else "Add --key-file, for the secret key."
        )
    if key_file is None:
        show_keys(root)
    elif player:
        run_player_key(root, player, key_file)
    else:
        run_key(root, "rotate" if rotate else "replace" if replace else "make", key_file)


@turnwright.command()
@click.option("--reason", default="The fog of war is lifted.", metavar="TEXT", help="For the history.")
@click.pass_obj
def reveal(root: Path, reason: str) -> None:
    """Lift the fog of war: the whole history becomes public, for good."""
    from turnwright.cli.sealing import run_reveal

    run_reveal(root, _reason(reason))


def _reason(text: str) -> str:
    if not 1 <= len(text.strip()) <= 1000:
        raise click.BadParameter("Say why, in up to 1,000 characters.", param_hint="--reason")
    return text.strip()


@turnwright.command()
@click.pass_obj
def doctor(root: Path) -> None:
    """Check the campaign and its repository, and say how to fix each fault.

    With a token in GITHUB_TOKEN or GH_TOKEN, it checks the settings on GitHub too.
    """
    from turnwright.cli.workflows import run_doctor

    run_doctor(root)


@turnwright.group()
def ci() -> None:
    """What the workflows run."""


@ci.command("check")
def ci_check() -> None:
    """Answer every open pull request."""
    from turnwright.cli.workflows import run_ci_check

    run_ci_check()


@ci.command("resolve")
@click.option("--step", default="", metavar="N", help="Resolve this step now, unless it has passed.")
def ci_resolve(step: str) -> None:
    """Merge what may be merged, resolve what is due, and tell people."""
    from turnwright.cli.workflows import run_ci_resolve

    run_ci_resolve(step.strip())


@ci.command("new")
@click.option("--ruleset", required=True, help="The game to play.")
@click.option("--players", required=True, metavar="A,B,…", help="Each as LOGIN or ID=LOGIN.")
@click.option("--gm", required=True, metavar="LOGIN,…", help="The GM's logins.")
@click.option("--name", default="", help="The campaign's name.")
@click.option(
    "--replace", type=bool, default=False, help="Whether to end a campaign that people are playing."
)
def ci_new(ruleset: str, players: str, gm: str, name: str, replace: bool) -> None:
    """Replace this repository's campaign with a new one."""
    from turnwright.cli.workflows import run_ci_new

    run_ci_new(ruleset, _split(players), _split(gm), name.strip() or None, replace=replace)
