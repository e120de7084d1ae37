"""`simulate`."""

import os
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from turnwright.campaign.balance import Balance, Length, Seat, balance_of
from turnwright.campaign.folder import open_campaign
from turnwright.campaign.simulate import simulate
from turnwright.cli.output import aligned, print_json
from turnwright.cli.progress import progress
from turnwright.core import counted, listed

_CHART = 30
_BANDS = 10


def run_simulate(root: Path, *, games: int, turns: int, seed: str, jobs: int | None, as_json: bool) -> None:
    campaign = open_campaign(root)
    campaign.require_sight()
    game = campaign.game
    finishes = simulate(campaign, games=games, turns=turns, seed=seed, jobs=jobs or _cores())
    played = []
    with progress("Playing") as show:
        for finish in finishes:
            played.append(finish)
            show(len(played), games)
    balance = balance_of(played, game.names)
    if as_json:
        asked = {"ruleset": campaign.ruleset_name, "seed": seed, "from_turn": game.turn, "turns": turns}
        print_json(asked | msgspec.structs.asdict(balance))
        return
    start = f"turn {game.turn}" if campaign.head else "the setup"
    click.echo(f"Bots played {counted(games, 'game')} from {start}, for up to {counted(turns, 'turn')} each.")
    for part in (_chances(balance), _lengths(balance), _standings(balance), _remarks(balance)):
        if lines := list(part):
            click.echo("\n" + "\n".join(line.rstrip() for line in lines))


def _cores() -> int:
    """Those that this process may use, which in a container may be few of the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _chances(balance: Balance) -> Iterator[str]:
    if not balance.even_share:
        return
    yield click.style("Chance of winning, with its 95% interval", bold=True)
    width, scale = max(len(seat.name) for seat in balance.seats), max(seat.high for seat in balance.seats)
    for seat in sorted(balance.seats, key=lambda seat: -seat.wins):
        span = f"({seat.low:.0%} to {seat.high:.0%})"
        yield f"  {seat.name:<{width}}  {seat.chance:>4.0%}  {span:<14}  {_bar(seat, scale)}"
    yield f"  An even share is {balance.even_share:.0%}."


def _bar(seat: Seat, scale: float) -> str:
    """Solid as far as is sure, and fading through the interval."""
    low, middle, high = (round(_CHART * each / scale) for each in (seat.low, seat.chance, seat.high))
    return "█" * low + "▓" * (middle - low) + "░" * (high - middle)


def _lengths(balance: Balance) -> Iterator[str]:
    if not (length := balance.length):
        return
    if length.shortest == length.longest:
        yield click.style(f"Length: {counted(length.longest, 'turn')}", bold=True)
        return
    yield click.style(
        f"Length: {length.shortest} to {length.longest} turns, median {length.median:g}", bold=True
    )
    bands = _bands(length)
    width, most = max(map(len, bands)), max(bands.values())
    for band, games in bands.items():
        yield f"  {band:>{width}}  {games:>{len(str(most))}}  {'█' * -(-_CHART * games // most)}"


def _bands(length: Length) -> dict[str, int]:
    step = (length.longest - length.shortest) // _BANDS + 1
    return {
        f"{first}" + f"–{first + step - 1}" * (step > 1): sum(
            length.games.get(turn, 0) for turn in range(first, first + step)
        )
        for first in range(length.shortest, length.longest + 1, step)
    }


def _standings(balance: Balance) -> Iterator[str]:
    headings = list(dict.fromkeys(heading for seat in balance.seats for heading in seat.standings))
    if not headings:
        return
    yield click.style("At the finish, on average", bold=True)
    rows = [["", *headings]] + [
        [seat.name, *(f"{seat.standings[each]:.1f}" if each in seat.standings else "" for each in headings)]
        for seat in balance.seats
    ]
    yield from aligned(rows)


def _remarks(balance: Balance) -> Iterator[str]:
    if balance.distinct == 1 < balance.games:
        yield "Every game finished alike. Nothing here is left to chance, so the intervals mean nothing."
    if balance.drawn:
        yield f"{counted(balance.drawn, 'game')} ended with no winner."
    if balance.unfinished:
        yield f"{counted(balance.unfinished, 'game')} had not ended. --turns lets them play for longer."
    remarks = {
        "strong": "More than twice an even share: {}.",
        "weak": "Less than half an even share: {}.",
        "unsure": "It would take more --games to judge {}.",
    }
    for verdict, remark in remarks.items():
        if names := [seat.name for seat in balance.seats if seat.verdict == verdict]:
            yield remark.format(listed(names))
    if len(balance.seats) > 1 and all(seat.verdict == "fair" for seat in balance.seats):
        yield "Every seat wins between half and twice an even share."
