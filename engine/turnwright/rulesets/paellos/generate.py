"""A fair sector: one wedge is drawn from the dice, and every player gets a copy of it.

Homes alternate with border systems around a ring. Each home also has a lane to an inner system, and
red lanes join those to a rich core. Turning the map by one wedge changes nothing but the names.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from turnwright.core import Dice
from turnwright.rulesets.paellos.setup import LaneSetup, PlanetSetup, Setup, SystemSetup
from turnwright.rulesets.paellos.tables import Tables

STARTING_FLEET = (
    "Nebulon-B Escort Frigate",
    "CR90 Corvette B",
    "GR-75 Medium Transports",
    "2 Z-95 Headhunter",
)

# Each opening is used once in a system's name and once in a planet's, so short forms are rarely ambiguous.
_OPENINGS = (
    "Ald Arv Ash Bal Bex Bor Bri Cal Cer Cor Cyn Dag Del Dov Dru Eld Emb Esk Fal Fen Fro Gal Gar Gol Hal "
    "Hes Hol Ild Irr Isk Jas Jor Kal Kes Kor Lan Lem Lor Mar Mel Mir Nar Nev Nol Oph Orl Oss Pal Pel Pyr "
    "Qua Ral Rev Ros Sar Sel Sol Tal Teth Tor Ul Umb Val Vex Vor Wen Wyr Xan Yar Yev Zan Zel Zor"
)
_SYSTEM_ENDINGS = ("ara", "eon", "ia", "ion", "ora", "une")
_PLANET_ENDINGS = ("ak", "en", "eth", "ik", "is", "ok", "os", "um")


def generate(players: Sequence[str], tables: Tables, dice: Dice) -> Setup:
    system_names, planet_names = _names(dice.about("systems"), _SYSTEM_ENDINGS), _names(dice, _PLANET_ENDINGS)
    seats = dice.about("seats").shuffled(sorted(players))
    wedge = dice.about("wedge")
    capital = PlanetSetup(credits=wedge.pick((40, 45, 50)), ground=4)
    moon = PlanetSetup(credits=wedge.pick((10, 15)), ground=1)
    border = [
        PlanetSetup(credits=wedge.pick((15, 20, 25)), ground=wedge.pick((1, 2))),
        PlanetSetup(credits=10),
    ]
    inner = [PlanetSetup(credits=wedge.pick((20, 25, 30)), ground=wedge.pick((2, 3)))]
    core = [PlanetSetup(credits=wedge.pick((40, 50)), ground=5)]
    setup = Setup(systems={})

    def system(radius: float, seat: float, planets: list[PlanetSetup]) -> str:
        angle = 2 * math.pi * seat / len(seats)
        at = round(radius * math.sin(angle)), round(-radius * math.cos(angle))
        name = next(system_names)
        setup.systems[name] = SystemSetup(at=at, planets={next(planet_names): planet for planet in planets})
        return name

    centre = system(0, 0, core)
    homes, borders, inners = [], [], []
    for seat, player in enumerate(seats):
        homes.append(
            system(
                100, seat, [PlanetSetup(credits=capital.credits, owner=player, ground=capital.ground), moon]
            )
        )
        inners.append(system(50 if len(seats) < 8 else 60, seat, inner))
        borders.append(system(100, seat + 0.5, border))
        setup.fleets[player] = {next(iter(setup.systems[homes[-1]].planets)): list(STARTING_FLEET)}
    for seat in range(len(seats)):
        after = (seat + 1) % len(seats)
        ends = [(homes[seat], borders[seat]), (borders[seat], homes[after]), (homes[seat], inners[seat])]
        if len(seats) > 3:
            ends.append((inners[seat], inners[after]))
        # A lone player's border would be joined to their home twice.
        setup.lanes += [LaneSetup(between=pair) for pair in ends[len(seats) == 1 :]]
        setup.lanes.append(LaneSetup(between=(inners[seat], centre), red=True))
    return setup


def _names(dice: Dice, endings: tuple[str, ...]) -> Iterator[str]:
    openings = dice.about("names").shuffled(_OPENINGS.split())
    first = {opening: dice.about("ending", opening).die(len(endings)) for opening in openings}
    for lap, opening in product(range(len(endings)), openings):
        yield opening + endings[(first[opening] + lap) % len(endings)]
