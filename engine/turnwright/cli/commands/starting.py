"""Starting a campaign, and setting up the engine."""

from pathlib import Path

import click

from turnwright.cli.commands.parts import (
    FOLDER,
    command,
    key_file_option,
    ruleset_option,
    serve_option,
    split,
)
from turnwright.cli.commands.paths import here


@command("demo --ruleset RULESET", "demo duel --ruleset RULESET --players 2 --turns 5 --serve")
@click.argument("folder", type=FOLDER, default="demo", metavar="[DIR]")
@ruleset_option()
@click.option(
    "--turns", type=click.IntRange(0), default=12, show_default=True, metavar="N", help="How many to play."
)
@click.option(
    "--players", type=click.IntRange(1, 12), default=6, show_default=True, metavar="N", help="How many bots."
)
@click.option("--seed", default="1", show_default=True, help="The same seed plays the same campaign.")
@serve_option
def demo(folder: Path, ruleset: str, turns: int, players: int, seed: str, serve: bool) -> None:
    """Watch bots play a campaign, and build its site."""
    from turnwright.cli.demo import run_demo

    run_demo((here() / folder).resolve(), ruleset, turns=turns, players=players, seed=seed, serve=serve)


@command(
    "init my-campaign --ruleset RULESET --players blue,red,green",
    "init club --ruleset RULESET --players blue=LOGIN,red=bot --gm LOGIN",
    "init club --ruleset RULESET --players blue,red --open",
)
@click.argument("folder", type=FOLDER, metavar="DIR")
@ruleset_option()
@click.option(
    "--players", required=True, metavar="A,B,…", help="Each as ID or ID=LOGIN, with commas between."
)
@click.option("--gm", default="", metavar="LOGIN,…", help="The GM's logins on GitHub.")
@click.option("--seed", help="The same seed generates the same setup.")
@click.option("--open", "in_the_open", is_flag=True, help="Let everybody read orders as they are sent.")
@click.option("--sealed", is_flag=True, help="Keep orders secret. Default, if rivals give them at once.")
@key_file_option
@click.option("--engine", metavar="SPEC", help="The engine to pin, as a URL for pip. Default: this one.")
@click.option("--replace", is_flag=True, help="Start afresh where there is a campaign already.")
def init(
    folder: Path,
    ruleset: str,
    players: str,
    gm: str,
    seed: str | None,
    in_the_open: bool,
    sealed: bool,
    key_file: Path | None,
    engine: str | None,
    replace: bool,
) -> None:
    """Start a campaign in a new git repository."""
    from turnwright.campaign.create import wants_a_seal
    from turnwright.cli.new_keys import NewKey
    from turnwright.cli.starting import run_init

    if in_the_open and (sealed or key_file):
        raise click.UsageError("An open campaign has no key. Leave out --open, or --sealed and --key-file.")
    root = (here() / folder).resolve()
    key = (
        NewKey(root, key_file) if sealed or key_file or (wants_a_seal(ruleset) and not in_the_open) else None
    )
    run_init(root, ruleset, split(players), gm=split(gm), seed=seed, engine=engine, replace=replace, key=key)


@command("upgrade", "upgrade --engine git+https://github.com/OWNER/turnwright@COMMIT")
@click.option("--engine", metavar="SPEC", help="Where CI gets this engine, as a URL for pip.")
@click.pass_obj
def upgrade(root: Path, engine: str | None) -> None:
    """Move the campaign to this engine, with its workflows.

    It verifies the history first, and commits only if that is sound.
    """
    from turnwright.cli.upgrading import run_upgrade

    run_upgrade(root, engine)


@command(
    "completion bash >> ~/.bashrc",
    "completion zsh >> ~/.zshrc",
    "completion fish >> ~/.config/fish/config.fish",
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print a script for Tab completion in a shell."""
    from click.shell_completion import shell_complete

    if shell == "zsh":
        # Until somebody has set it up, as on a new Mac, zsh has no completion to add to.
        click.echo("(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }")
    shell_complete(ctx.find_root().command, {}, "turnwright", "_TURNWRIGHT_COMPLETE", f"{shell}_source")
