"""`demo`."""

from collections.abc import Mapping
from pathlib import Path

import click

from turnwright.campaign.demo import Turn, play_demo
from turnwright.campaign.folder import open_campaign
from turnwright.campaign.rulesets import load_ruleset
from turnwright.cli.output import aligned, print_ending, wrapped
from turnwright.cli.progress import erase, progress
from turnwright.cli.publishing import run_site
from turnwright.core import Table, counted


def run_demo(root: Path, ruleset: str, *, turns: int, players: int, seed: str, serve: bool) -> None:
    click.secho(f"{load_ruleset(ruleset).title}, played by {counted(players, 'bot')}", bold=True)
    with progress("Playing") as show:
        for turn in play_demo(root, ruleset, players=players, turns=turns, seed=seed):
            erase()
            click.echo(wrapped(_news(turn), f"Turn {turn.number:>2}  ", " " * 9))
            show(turn.number, turns)
    game = open_campaign(root).game
    if game.ending:
        print_ending(game.ending, game.names)
    _print_standings(game.view([]).standings, game.names)
    run_site(root, serve=serve)


def _news(turn: Turn) -> str:
    headlines = [event.text for event in turn.events if event.weight == "headline"]
    story = [event.text for event in turn.events if event.weight == "story" and not event.quote]
    *others, last = headlines or story or ["A quiet turn."]
    return last + f" (and {len(others)} more)" * bool(others)


def _print_standings(table: Table, names: Mapping[str, str]) -> None:
    """Only the figures, which fit on a line."""
    rows = [[*([names[row.player]] if row.player else []), *row.cells] for row in table.rows]
    columns = zip(table.headings, *rows, strict=False)
    kept = [
        column for at, column in enumerate(columns) if not at or all(isinstance(c, int) for c in column[1:])
    ]
    click.echo("\n" + "\n".join(aligned([list(map(str, row)) for row in zip(*kept, strict=True)])) + "\n")
