"""The chances of a battle or an invasion, for forecasts, for bots and for those who ask."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from math import factorial, prod
from typing import NamedTuple

from turnwright.core import Dice
from turnwright.rulesets.paellos.casualties import Target, spend_quota, target
from turnwright.rulesets.paellos.model import Fleet, Sector
from turnwright.rulesets.paellos.pairing import Pairing

Lines = tuple[tuple[Target, ...], ...]
"""Orders in which a fleet's units may meet its losses, all equally likely (PAE-36)."""

_EXACT_UP_TO = 4
"""Units in a fleet, for a quick figure. A larger one is tried in a sample of its orders."""
_SHUFFLES = 4
"""Each is tried from every starting point, so that every unit comes first equally often."""
_MOST_ORDERS = 5040
"""That are worth trying one by one, for a careful figure."""
_SAMPLES = 2500
_MOST_SHUFFLED = 50_000
"""Units, over all the samples of one fleet. It keeps a swarm quick, at the price of a larger error."""


class BattleOdds(NamedTuple):
    holds: list[float]
    """The chance that the orbit is left to the attacker, to the defender, and to nobody."""
    losses: list[float]
    """The strength that each side can expect to lose."""
    samples: int | None = None


def orbit_odds(pairing: Pairing) -> tuple[float, float]:
    """Quickly: the chance that the attacker holds the orbit afterwards, and that the defender does."""
    sector = pairing.sector
    holds = _fought(pairing, _lines(sector, pairing.attacker), _lines(sector, pairing.defender)).holds
    return holds[0], holds[1]


def battle_odds(pairing: Pairing) -> BattleOdds:
    """Carefully. Every roll is weighed in either case, so a sample errs less than as many real fights."""
    lines, samples = [], None
    tries = min(_SAMPLES, _MOST_SHUFFLED // max(len(pairing.attacker.units), len(pairing.defender.units)))
    for side, fleet in enumerate((pairing.attacker, pairing.defender)):
        targets = [target(pairing.sector, unit) for unit in fleet.units]
        kinds, dice = Counter(targets), Dice("odds").about(side)
        if factorial(len(targets)) // prod(map(factorial, kinds.values())) <= _MOST_ORDERS:
            lines.append(tuple(_orders(kinds)))
        else:
            lines.append(tuple(tuple(dice.shuffled(targets)) for _ in range(tries)))
            samples = tries
    return _fought(pairing, lines[0], lines[1])._replace(samples=samples)


def _orders(kinds: Counter[Target]) -> Iterator[tuple[Target, ...]]:
    """Each that can be told from the others."""
    if len(kinds) < 2:
        yield tuple(kinds.elements())
        return
    for first in kinds:
        for rest in _orders(kinds - Counter([first])):
            yield first, *rest


def _fought(pairing: Pairing, attackers: Lines, defenders: Lines) -> BattleOdds:
    rolls = Counter(a + b + pairing.disparity + pairing.surprise for a, b in product(range(1, 7), repeat=2))
    by_chance = pairing.sector.options.leftover_losses == "chance"
    outcomes, losses = [0.0, 0.0, 0.0], [0.0, 0.0]
    for result, ways in rolls.items():
        ours, theirs = (
            _strength_left(lines, quota, by_chance)
            for lines, quota in zip((attackers, defenders), pairing.quotas(result), strict=True)
        )
        for (attacker, p), (defender, q) in product(ours.items(), theirs.items()):
            holder = 2 if not attacker + defender else 0 if pairing.attacker_stays(attacker, defender) else 1
            outcomes[holder] += ways * p * q
        for side, chances in enumerate((ours, theirs)):
            losses[side] += (
                ways / 36 * sum((pairing.strengths[side] - left) * p for left, p in chances.items())
            )
    return BattleOdds([each / sum(outcomes) for each in outcomes], losses)


def _lines(sector: Sector, fleet: Fleet) -> Lines:
    targets = [target(sector, unit) for unit in fleet.units]
    if len(targets) <= _EXACT_UP_TO:
        return tuple(permutations(targets))
    dice = Dice("odds")
    shuffles = [dice.shuffled(targets) for _ in range(_SHUFFLES)]
    return tuple((*line[start:], *line[:start]) for line in shuffles for start in range(len(line)))


def _strength_left(lines: Lines, quota: int, by_chance: bool) -> dict[int, float]:
    total = sum(unit.strength for unit in lines[0])
    chances: dict[int, float] = defaultdict(float)
    for line in lines:
        toll = spend_quota(line, quota)
        left = total - quota + toll.left
        cost = toll.next_blow[0] if toll.next_blow and toll.left and by_chance else 0
        falls = toll.left / cost if cost else 0
        chances[left] += (1 - falls) / len(lines)
        chances[left - cost] += falls / len(lines)
    return chances


def ground_round(attack: list[int], defence: list[int]) -> tuple[int, int]:
    """GF lost by each side: the highest dice are paired, and ties go to the defender (PAE-51)."""
    pairs = list(zip(sorted(attack, reverse=True), sorted(defence, reverse=True), strict=False))
    kills = sum(attacker > defender for attacker, defender in pairs)
    return len(pairs) - kills, kills


def ground_dice(attackers: int, defenders: int) -> tuple[int, int]:
    """One die for each GF, up to 3 against up to 2 (PAE-51)."""
    return min(attackers, 3), min(defenders, 2)


@cache
def _round_odds(attack: int, defence: int) -> dict[tuple[int, int], float]:
    """Worked from the distinct throws and their counts, which is quicker than from all 7,776."""
    throws = [Counter(tuple(sorted(t)) for t in product(range(1, 7), repeat=n)) for n in (attack, defence)]
    chances: dict[tuple[int, int], float] = defaultdict(float)
    for (mine, ways), (theirs, their_ways) in product(throws[0].items(), throws[1].items()):
        chances[ground_round(list(mine), list(theirs))] += ways * their_ways / 6 ** (attack + defence)
    return chances


@cache
def invasion_succeeds(attackers: int, defenders: int) -> float:
    """Exact."""
    wins: dict[tuple[int, int], float] = {}
    for a, d in product(range(attackers + 1), range(defenders + 1)):
        if not a or not d:
            wins[a, d] = float(a > 0)
        else:
            wins[a, d] = sum(
                p * wins[a - lost, d - kills] for (lost, kills), p in _round_odds(*ground_dice(a, d)).items()
            )
    return wins[attackers, defenders]
