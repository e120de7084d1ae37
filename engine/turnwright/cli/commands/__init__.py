"""The commands and their options. Exit status: 0 for success, 1 if refused or not due, 2 for misuse."""

import errno
from pathlib import Path
from typing import Any

import click

from turnwright.cli.commands import aids, hosting, sealing, starting, turns
from turnwright.cli.commands.parts import Command
from turnwright.cli.commands.paths import campaign_around
from turnwright.cli.output import print_problems
from turnwright.core.problems import Problem, RefusedError

_SECTIONS: dict[str, list[click.Command]] = {
    "Start": [starting.demo, starting.init],
    "Give orders": [turns.status, turns.template, turns.check, turns.bot],
    "Run the campaign": [turns.resolve, turns.undo, turns.site, turns.verify],
    "Plan": [aids.import_, aids.odds, aids.simulate],
    "Keep secrets": [sealing.key, sealing.seal, sealing.reveal],
    "Set up": [hosting.doctor, starting.upgrade, starting.completion, hosting.ci],
}


class _Commands(Command, click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for heading, commands in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:<{width}}", c.get_short_help_str(100)) for c in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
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
    commands=[command for commands in _SECTIONS.values() for command in commands],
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
