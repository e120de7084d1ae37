"""A fair start: every player has the same research, the same fleet and as much room as any other."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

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
_RINGS = 16
_NUDGES = 2
_MOVES_APART = 3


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
    """A disc, with the homes evenly spaced just inside its rim (FT-02)."""
    radius = min(
        math.sqrt(_SECTORS_EACH * count * _ROW_HEIGHT / math.pi), (LARGEST["hex"] / 2 - 1) * _ROW_HEIGHT
    )
    middle = int(radius / _ROW_HEIGHT)
    size, centre = 2 * middle + 1, _point((middle, middle))
    every = [(column, row) for column in range(size) for row in range(size)]
    cells = [cell for cell in every if math.dist(_point(cell), centre) <= radius]

    def ring(bearing: int, inset: float) -> list[Cell]:
        homes: list[Cell] = []
        for seat in range(count):
            angle, reach = math.radians(bearing + 360 * seat / count), radius - inset
            aim = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
            free = (cell for cell in cells if cell not in homes)
            homes.append(min(free, key=lambda cell: round(math.dist(_point(cell), aim), 6)))
        return homes

    rings = (
        ring(dice.about("bearing", attempt).die(360), 0.8 + attempt % 4 / 4) for attempt in range(_RINGS)
    )
    homes = _even_out(cells, rings)
    gaps = [sector_name(cell) for cell in every if cell not in cells]
    return Setup(grid="hex", size=size, gaps=gaps), [sector_name(home) for home in homes]


def _point(cell: Cell) -> tuple[float, float]:
    return cell[0] + cell[1] % 2 / 2, cell[1] * _ROW_HEIGHT


def _even_out(cells: list[Cell], rings: Iterable[list[Cell]]) -> list[Cell]:
    """Hexes make no true circle. This takes the fairest ring, and nudges its homes while that helps."""

    @cache
    def moves(home: Cell) -> list[int]:
        return [distance("hex", home, cell) for cell in cells]

    def unfairness(homes: list[Cell]) -> tuple[int, float]:
        """How crowded the homes are, and how they differ in the sectors that they are nearest to."""
        crowding = sum(max(0, _MOVES_APART - distance("hex", *pair)) for pair in combinations(homes, 2))
        room = [0.0] * len(homes)
        for reach in zip(*map(moves, homes), strict=True):
            least, seat = min(reach), -1
            for _ in range(rivals := reach.count(least)):
                seat = reach.index(least, seat + 1)
                room[seat] += 1 / rivals
        return crowding, round(sum(each**2 for each in room), 6)

    homes = min(rings, key=unfairness)
    for seat in list(range(len(homes))) * _NUDGES:
        near = [
            cell
            for cell, far in zip(cells, moves(homes[seat]), strict=True)
            if far == 1 and cell not in homes
        ]
        homes = min([homes, *([*homes[:seat], cell, *homes[seat + 1 :]] for cell in near)], key=unfairness)
    return homes
