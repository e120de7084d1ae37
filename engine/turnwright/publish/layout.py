"""Where a map's regions go: as the GM placed them or as their links suggest, and never overlapping."""

import math
import random
from functools import lru_cache
from itertools import combinations, count
from statistics import mean, median

from turnwright.core import Map

Size = tuple[float, float]

_GAP = 30
_ROUNDS = 40
_TRIES = 4
_BOWS = sorted(range(-240, 241, 10), key=abs)
_CLEARANCE = 6


def arrange(chart: Map, usual: dict[str, Size], sizes: dict[str, Size]) -> dict[str, complex]:
    """The centre of each region, in pixels, as x + yj.

    The scale comes from the usual sizes, so that a region which grows moves only its neighbours.
    """
    given = tuple((region.name, region.at) for region in chart.regions)
    spots = dict(_spots(given, tuple(link.between for link in chart.links)))
    if len(spots) == 1:
        return spots
    needs = [max(_stretch(one, other, spots, usual) for other in spots if other != one) for one in spots]
    # Two regions placed very close must not blow the whole map up: they are pushed apart instead.
    slack = 1.5 if all(region.at for region in chart.regions) else 1.1
    scale = min(max(needs), slack * median(needs))
    centres = {name: spot * scale for name, spot in spots.items()}
    for round_ in count(1):
        crowded = [pair for pair in combinations(centres, 2) if _stretch(*pair, centres, sizes) > 1.01]
        if not crowded:
            break
        for one, other in crowded:
            push = (centres[one] - centres[other]) * max(0, _stretch(one, other, centres, sizes) - 1) / 2
            centres[one] += push
            centres[other] -= push
        if round_ > _ROUNDS:  # A jam that pushing has not cleared needs more room.
            centres = {name: centre * 1.02 for name, centre in centres.items()}
    return centres


def _stretch(one: str, other: str, at: dict[str, complex], sizes: dict[str, Size]) -> float:
    """By how much the distance between two regions must grow for them to be clear of each other."""
    apart = at[one] - at[other]
    across = abs(apart.real) / ((sizes[one][0] + sizes[other][0]) / 2 + _GAP)
    down = abs(apart.imag) / ((sizes[one][1] + sizes[other][1]) / 2 + _GAP)
    return 1 / max(across, down, 1e-9)


def route(between: tuple[str, str], centres: dict[str, complex], sizes: dict[str, Size]) -> list[complex]:
    """The points along a link. If there is room, it bows round a region that it would seem to stop at."""
    start, end = (centres[name] for name in between)
    length = abs(end - start)
    near = [
        (centre, sizes[name][0] / 2 + _CLEARANCE, sizes[name][1] / 2 + _CLEARANCE)
        for name, centre in centres.items()
        if name not in between and abs(centre - (start + end) / 2) < length + max(sizes[name])
    ]

    def curve(bow: int) -> list[complex]:
        shares = [n / 32 for n in range(33)]
        return [start + (end - start) * (t + 4j * t * (1 - t) * bow / (length or 1)) for t in shares]

    def crossed(points: list[complex]) -> bool:
        return any(
            abs(point.real - centre.real) < across and abs(point.imag - centre.imag) < down
            for centre, across, down in near
            for point in points
        )

    bow = next((bow for bow in _BOWS if not crossed(curve(bow))), 0)
    return curve(bow) if bow else [start, end]


@lru_cache(maxsize=4)
def _spots(
    given: tuple[tuple[str, tuple[int, int] | None], ...], links: tuple[tuple[str, str], ...]
) -> dict[str, complex]:
    """Places the unplaced so that distance on the page follows distance in links (stress minimisation)."""
    fixed: dict[str, complex] = {}
    for name, at in given:
        if at and complex(*at) not in fixed.values():
            fixed[name] = complex(*at)
    names = [name for name, _ in given]
    if len(fixed) == len(names):
        return fixed
    lengths = [abs(fixed[one] - fixed[other]) for one, other in links if one in fixed and other in fixed]
    nearest = [min((abs(a - b) for b in fixed.values() if b != a), default=1) for a in fixed.values()]
    unit = mean(lengths or nearest or [1])
    hops = {name: _hops(name, links) for name in names}
    far = 1 + max(max(found.values()) for found in hops.values())
    pairs = [
        (a, b, hops[a].get(b, far)) for a, b in combinations(names, 2) if a not in fixed or b not in fixed
    ]
    middle = sum(fixed.values()) / max(1, len(fixed))
    chance = random.Random(0)

    def attempt() -> dict[str, complex]:
        spots = {
            name: fixed.get(name, middle + unit * complex(chance.random(), chance.random())) for name in names
        }
        for round_ in range(_ROUNDS):
            heat = far**2 * (0.05 / far**2) ** (round_ / (_ROUNDS - 1))
            chance.shuffle(pairs)
            for one, other, distance in pairs:
                apart = spots[one] - spots[other] or complex(1e-6)
                pull = min(1, heat / distance**2) * apart * (1 - distance * unit / abs(apart)) / 2
                spots[one] -= pull * (one not in fixed)
                spots[other] += pull * (other not in fixed)
        return spots

    def stress(spots: dict[str, complex]) -> float:
        return sum((abs(spots[a] - spots[b]) / (distance * unit) - 1) ** 2 for a, b, distance in pairs)

    best = min((attempt() for _ in range(_TRIES)), key=stress)
    return best if fixed else _lying_flat(best)


def _hops(start: str, links: tuple[tuple[str, str], ...]) -> dict[str, int]:
    found, queue = {start: 0}, [start]
    for here in queue:
        for there in (link[1 - link.index(here)] for link in links if here in link):
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def _lying_flat(spots: dict[str, complex]) -> dict[str, complex]:
    """Turns the layout so that its longest axis runs across the page."""
    middle = sum(spots.values()) / len(spots)
    moment = sum((spot - middle) ** 2 for spot in spots.values())
    angle = math.atan2(moment.imag, moment.real) / 2
    return {
        name: (spot - middle) * complex(math.cos(angle), -math.sin(angle)) for name, spot in spots.items()
    }
