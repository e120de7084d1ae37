"""What commands print: wrapped and coloured at a terminal, one plain line for each thing when piped."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import click
import msgspec

from turnwright.core import Ending, Event, Problem, who_wins
from turnwright.orders.forecast import Forecast

_COLOURS = {"error": "red", "warning": "yellow"}


def print_json(value: Any) -> None:
    click.echo(msgspec.json.format(msgspec.json.encode(value), indent=2).decode())


def print_problems(problems: Iterable[Problem], *, err: bool = True) -> None:
    for problem in problems:
        label, text = f"{problem.severity}:", wrapped(str(problem), "", "    ")
        click.echo(
            text.replace(label, click.style(label, fg=_COLOURS[problem.severity], bold=True), 1), err=err
        )


def print_events(events: Iterable[Event]) -> None:
    """Those of one moment share a heading, which says once any doubt that they all have."""
    for when, group in groupby(events, key=lambda event: event.when):
        moment = list(group)
        shared = bool(when) and len({_doubt(event) for event in moment}) == 1
        if when:
            click.secho(when + _doubt(moment[0]) * shared, underline=True)
        for event in moment:
            _print_event(event, "" if shared else _doubt(event))


def _doubt(event: Event) -> str:
    return f" [{Forecast.doubt(event)}]" if event.depends else ""


def _print_event(event: Event, doubt: str) -> None:
    rule = f" ({event.rule})" if event.rule else ""
    quote = f' "{event.quote}"' if event.quote else ""
    click.secho(wrapped(event.text + quote + rule + doubt, "  ", "    "), bold=event.weight == "headline")
    rolls = [f"{roll.label} {' '.join(map(str, roll.dice))}" for roll in event.rolls]
    for line in [*event.working, *([f"Rolls: {', '.join(rolls)}."] if rolls else [])]:
        click.secho(wrapped(line, "      ", "      "), dim=True)


def print_ending(ending: Ending, names: Mapping[str, str]) -> None:
    """A ruleset's reason need not say who has won."""
    verdict = who_wins(names[player] for player in ending.winners)
    unsaid = bool(ending.winners) and verdict not in ending.reason
    click.secho(f"The campaign is over. {f'{verdict}. ' * unsaid}{ending.reason}", bold=True)


def table(rows: list[list[str]], align: Sequence[str] = ("left",)) -> str:
    """Any columns that `align` leaves out are figures."""
    from tabulate import tabulate

    text = tabulate(rows, tablefmt="plain", disable_numparse=True, colglobalalign="right", colalign=align)
    return textwrap.indent(text, "  ")


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much. It shows only at a terminal."""
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda done, total: bar.update(100 * done // max(total, 1) - bar.pos)


def wrapped(text: str, indent: str, hanging: str) -> str:
    if not sys.stdout.isatty():
        return (indent + " ".join(text.splitlines())).rstrip()
    return textwrap.fill(
        text,
        min(shutil.get_terminal_size().columns, 110),
        initial_indent=indent,
        subsequent_indent=hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
