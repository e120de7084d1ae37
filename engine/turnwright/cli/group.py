"""`turnwright` itself. Exit status: 0 for success, 1 if refused or not due, 2 for misuse."""

import errno
from collections import UserDict
from contextlib import ExitStack
from importlib import import_module
from keyword import iskeyword
from pathlib import Path

import click

from turnwright.cli.arguments import Command
from turnwright.cli.locations import campaign_around
from turnwright.cli.output import print_problems
from turnwright.core.problems import Problem, RefusedError

_SECTIONS = {
    "Start": ["demo", "init"],
    "Give orders": ["status", "template", "check", "bot"],
    "Run the campaign": ["resolve", "undo", "site", "verify", "show"],
    "Plan": ["import", "odds", "simulate"],
    "Keep secrets": ["key", "seal", "reveal"],
    "Set up": ["settings", "doctor", "upgrade", "completion", "ci"],
}
"""Each command is the function of its name, in the file of its name in commands/."""


class _OnDemand(UserDict[str, click.Command]):
    def __getitem__(self, name: str) -> click.Command:
        if name not in self:
            raise KeyError(name)
        name += "_" * iskeyword(name)
        loaded: click.Command = getattr(import_module(f"turnwright.cli.commands.{name}"), name)
        return loaded


class _Commands(Command, click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for heading, names in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl(
                    [(n.ljust(width), self.commands[n].get_short_help_str(100)) for n in names]
                )

    def invoke(self, ctx: click.Context) -> None:
        try:
            with ExitStack() as ctx.meta["unfinished"]:
                if super().invoke(ctx):
                    from turnwright.cli.renew_pages import keep_up

                    keep_up(ctx.obj)
            return
        except RefusedError as error:
            print_problems(error.problems)
        except BrokenPipeError:
            raise
        except OSError as error:
            fix = " Make room, then run this again." * (error.errno in (errno.ENOSPC, errno.EDQUOT))
            print_problems([Problem("error", f"{error.strerror or error}.{fix}", file=error.filename)])
        raise SystemExit(1)


@click.group(
    cls=_Commands,
    commands=_OnDemand({name: click.Command(name) for names in _SECTIONS.values() for name in names}),
    examples=["demo --ruleset RULESET", "-C my-campaign status", "check --help"],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "-C",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Work in this folder, or in the campaign that holds it.",
)
@click.version_option(package_name="turnwright", message="turnwright %(version)s")
@click.pass_context
def turnwright(ctx: click.Context, folder: Path) -> None:
    """Runs a wargame campaign from a git repository."""
    ctx.obj = campaign_around(folder.resolve())
