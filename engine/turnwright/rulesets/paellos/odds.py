"""The chances of a battle or an invasion, for forecasts and for bots."""

from collections import Counter, defaultdict
from functools import cache
from itertools import permutations, product

from turnwright.core import Dice
from turnwright.rulesets.paellos.casualties import Target, spend_quota, target
from turnwright.rulesets.paellos.model import Fleet, Sector
from turnwright.rulesets.paellos.pairing import Pairing

_EXACT_UP_TO = 4
"""Units in a fleet. A larger one is tried in a sample of its orders."""
_SHUFFLES = 4
"""Each is tried from every starting point, so that every unit comes first equally often."""


def orbit_odds(pairing: Pairing) -> tuple[float, float]:
    """The chance that the attacker holds the orbit afterwards, and that the defender does."""
    sector = pairing.sector
    attackers, defenders = _lines(sector, pairing.attacker), _lines(sector, pairing.defender)
    rolls = Counter(a + b + pairing.disparity + pairing.surprise for a, b in product(range(1, 7), repeat=2))
    by_chance = sector.options.leftover_losses == "chance"
    outcomes = [0.0, 0.0, 0.0]
    for result, ways in rolls.items():
        quotas = pairing.quotas(result)
        theirs = _strength_left(defenders, quotas[1], by_chance)
        for attacker, p in _strength_left(attackers, quotas[0], by_chance).items():
            for defender, q in theirs.items():
                holder = (
                    2 if not attacker + defender else 0 if pairing.attacker_stays(attacker, defender) else 1
                )
                outcomes[holder] += ways * p * q
    return outcomes[0] / sum(outcomes), outcomes[1] / sum(outcomes)


def _lines(sector: Sector, fleet: Fleet) -> tuple[tuple[Target, ...], ...]:
    targets = [target(sector, unit) for unit in fleet.units]
    if len(targets) <= _EXACT_UP_TO:
        return tuple(permutations(targets))
    dice = Dice("odds")
    shuffles = [dice.shuffled(targets) for _ in range(_SHUFFLES)]
    return tuple((*line[start:], *line[:start]) for line in shuffles for start in range(len(line)))


def _strength_left(lines: tuple[tuple[Target, ...], ...], quota: int, by_chance: bool) -> dict[int, float]:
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
