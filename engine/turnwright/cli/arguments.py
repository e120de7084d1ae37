"""What the commands share: examples in their help, and the kinds of value that they take and complete."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from turnwright.cli.locations import campaign_around, here
from turnwright.core import listed
from turnwright.core.problems import RefusedError

A_FILE = click.Path(readable=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

_LONGEST_REASON = 1000


class _Text(click.types.StringParamType):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from turnwright.disk.files import legible

        return legible(str(value))


class Command(click.Command):
    def __init__(self, *arguments: Any, examples: Sequence[str], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.examples = examples
        for parameter in self.params:
            if parameter.type is click.STRING:
                parameter.type = _Text()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            if "unexpected extra argument" in error.message:
                fix = 'Put text that has spaces in "quotes", and write a list as a,b,c.'
                raise click.UsageError(f"{error.message}. {fix}", ctx) from None
            raise

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rulesets = _rulesets()
        if any("RULESET" in example for example in self.examples):
            with formatter.section("Rulesets"):
                formatter.write_text(", ".join(rulesets))
        with formatter.section("Examples"):
            for example in self.examples:
                formatter.write(f"  turnwright {example.replace('RULESET', rulesets[-1])}\n")


def command(*examples: str, name: str | None = None) -> Callable[[Callable[..., bool | None]], Command]:
    """It gives True if own pages may need renewing. In an example, RULESET is one that is installed."""
    return click.command(name, Command, examples=examples)


def _rulesets() -> list[str]:
    from turnwright.settings.installed import installed

    return installed()


def _starting(typed: str, words: Sequence[str]) -> list[str]:
    return [word for word in words if word.startswith(typed.lower())]


def complete_player(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from turnwright.campaign.campaign import open_campaign

    try:
        campaign = open_campaign(campaign_around(here(ctx)), with_key=False)
    except (RefusedError, OSError):
        return []
    return _starting(typed, list(campaign.game.names))


class _Ruleset(_Text):
    name = "ruleset"

    def get_missing_message(self, param: click.Parameter, ctx: click.Context | None) -> str:
        return f"Choose {listed(_rulesets(), 'or')}."


def ruleset_option(about: str = "The game to play.", *, required: bool = True) -> Callable[..., Any]:
    return click.option(
        "--ruleset",
        type=_Ruleset(),
        required=required,
        shell_complete=lambda ctx, param, typed: _starting(typed, _rulesets()),
        help=about,
    )


preset_option = click.option(
    "--preset", metavar="NAME", help="For a game that has ready-made campaigns: the one to start from."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
serve_option = click.option(
    "--serve", is_flag=True, help="Then serve the site on this machine, until Ctrl+C."
)
key_file_option = click.option(
    "--key-file",
    type=click.Path(dir_okay=False, allow_dash=True, readable=False, path_type=Path),
    metavar="FILE",
    help="Save the new secret key here, and not in your configuration folder.",
)


def split(text: str) -> list[str]:
    return [each.strip() for each in text.split(",") if each.strip()]


def as_reason(text: str) -> str:
    if not 1 <= len(text.strip()) <= _LONGEST_REASON:
        raise click.BadParameter(f"Say why, in up to {_LONGEST_REASON:,} characters.", param_hint="--reason")
    return text.strip()
