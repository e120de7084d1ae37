"""A fair start: every player has the same research, the same fleet and as much room as any other."""

import math
from collections.abc import Sequence
from fractions import Fraction

from turnwright.core import Dice, Judge, Start
from turnwright.rulesets.full_thrust import technology
from turnwright.rulesets.full_thrust.founding import usual_fleet
from turnwright.rulesets.full_thrust.grid import Cell, Grid, distance, sector_name
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.options import Options
from turnwright.rulesets.full_thrust.setup import LARGEST, EmpireSetup, Setup, start
from turnwright.rulesets.full_thrust.tables import Data

_SQUARES = {1: 4, 2: 6, 3: 8, 4: 8}
_SECTORS_EACH = 15
_ROW_HEIGHT = math.sqrt(3) / 2
_REROLLS = 100


def generate(players: Sequence[str], data: Data, dice: Dice) -> Setup:
    count = len(players)
    setup, homes = _squares(count) if count in _SQUARES else _hexes(count, dice)
    seats = dict(zip(dice.about("seats").shuffled(sorted(players)), homes, strict=True))
    setup.empires = {player: EmpireSetup(home=seats[player]) for player in players}
    campaign = start(Start({player: player for player in players}, setup, Options(), data), Judge())
    research = starting_research(campaign, dice.about("research"))
    for player, seat in setup.empires.items():
        seat.research = campaign.empires[player].research = dict(research)
        seat.ships, seat.designs = usual_fleet(campaign, player)
    return setup


def starting_research(campaign: Campaign, dice: Dice) -> dict[str, int]:
    """The free dice (FT-51), thrown again until they allow the starter designs."""
    designs = [campaign.designs[name] for name in campaign.starters.designs if name in campaign.designs]
    needs = technology.needs(
        each for design in designs for each in technology.advances(campaign.tables, design)
    )
    shares = sorted(campaign.starters.research.items())
    for _ in range(_REROLLS):
        levels = {field: sum(dice.roll(field, count).dice) for field, count in shares}
        if all(levels.get(field, 0) >= level for field, level in needs.items()):
            return levels
    return needs


def _squares(count: int) -> tuple[Setup, list[str]]:
    """With three, the empty corner is cut away: it would be a gift to the two who are not bracketed."""
    size = _SQUARES[count]
    far = range(size // 2, size)
    gaps = [sector_name((column, row)) for column in (range(size // 2) if count == 3 else ()) for row in far]
    return Setup(size=size, gaps=gaps), Grid("square", size).corners[:count]


def _hexes(count: int, dice: Dice) -> tuple[Setup, list[str]]:
    """A disc, with the homes evenly spaced around its rim (FT-02)."""
    radius = min(math.sqrt(_SECTORS_EACH * count * _ROW_HEIGHT / math.pi), LARGEST["hex"] / 2 - 2)
    middle = math.ceil(radius)
    size = 2 * middle + 1
    centre = _point((middle, middle))
    every = [(column, row) for column in range(size) for row in range(size)]
    reach = {cell: math.dist(_point(cell), centre) for cell in every}
    cells = [cell for cell in every if reach[cell] <= radius]
    turned = dice.about("bearing").die(360)
    homes: list[Cell] = []
    for seat in range(count):
        angle = math.radians(turned + 360 * seat / count)
        aim = centre[0] + (radius - 1) * math.cos(angle), centre[1] + (radius - 1) * math.sin(angle)
        homes.append(
            min((c for c in cells if c not in homes), key=lambda c: round(math.dist(_point(c), aim), 6))
        )
    _even_out(cells, homes, reach)
    gaps = [sector_name(cell) for cell in every if cell not in cells]
    return Setup(grid="hex", size=size, gaps=gaps), [sector_name(home) for home in homes]


def _point(cell: Cell) -> tuple[float, float]:
    return cell[0] + cell[1] % 2 / 2, cell[1] * _ROW_HEIGHT


def _even_out(cells: list[Cell], homes: list[Cell], reach: dict[Cell, float]) -> None:
    """Cuts sectors from whoever is nearest to the most, from the outside in."""
    nearest = {}
    for cell in cells:
        moves = {home: distance("hex", cell, home) for home in homes}
        nearest[cell] = [home for home in homes if moves[home] == min(moves.values())]
    room = {home: sum(Fraction(1, len(near)) for near in nearest.values() if home in near) for home in homes}
    least = min(room.values())
    for home in homes:
        own = [cell for cell in cells if nearest[cell] == [home] and distance("hex", cell, home) > 1]
        for cell in sorted(own, key=lambda cell: -round(reach[cell], 6))[: round(room[home] - least)]:
            cells.remove(cell)
