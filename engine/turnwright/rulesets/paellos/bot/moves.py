"""Where a bot's fleets go: at what they can take, else towards it, else back for more troops."""

from collections import Counter
from dataclasses import dataclass, field

from turnwright.core import NEUTRAL, Dice
from turnwright.rulesets.paellos.cargo import dearest_first
from turnwright.rulesets.paellos.model import DEEP_SPACE, Sector
from turnwright.rulesets.paellos.odds import invasion_succeeds
from turnwright.rulesets.paellos.orders import Assault, Jump
from turnwright.rulesets.paellos.pieces import Fleet, Planet
from turnwright.rulesets.paellos.routes import ship_fuel
from turnwright.rulesets.paellos.tables import GF

_EDGE = 1.2
"""How much stronger than a rival fleet a bot wants to be."""
_GOOD_ODDS = 0.6


def guard(planet: Planet) -> int:
    """The GF that a bot never ships out: more for a richer planet."""
    return min(4, max(1, planet.credits // 12))


@dataclass
class Admiral:
    """Plans one fleet at a time, keeping count of what the plans so far have used."""

    sector: Sector
    player: str
    dice: Dice
    fuel: int
    """Still to be had."""
    jumps: list[Jump] = field(default_factory=list)
    attacks: dict[str, Assault] = field(default_factory=dict)
    points: Counter[str] = field(default_factory=Counter)
    """At each place, once the jumps are made."""
    boarded: Counter[str] = field(default_factory=Counter)
    """GF taken from each planet."""

    def plan(self) -> None:
        sector = self.sector
        fleets = sorted(
            sector.fleets_of(self.player), key=lambda f: (not f.retreating, -sector.strength(f.units))
        )
        self.points.update({fleet.at: sector.points(fleet.units) for fleet in fleets})
        for fleet in fleets:
            if fleet.retreating:
                self._retreat(fleet)
            elif sector.ships(fleet.units):
                self._campaign(fleet)

    def _retreat(self, fleet: Fleet) -> None:
        """To the richest safe planet in reach. With none, the rules send the fleet to deep space."""
        sector = self.sector
        havens = [p for p in self._reach(fleet) if sector.owns(self.player, p) and not self._enemy_at(p)]
        if havens and sector.ships(fleet.units):
            haven = max(havens, key=lambda planet: sector.planets[planet].credits)
            self._send(fleet, Jump(origin=fleet.at, to=haven), sector.points(fleet.units))
        else:
            self.fuel = max(0, self.fuel - self._fuel(fleet, DEEP_SPACE + sector.system_of(fleet.at)))

    def _campaign(self, fleet: Fleet) -> None:
        sector = self.sector
        berths = sector.berths(fleet.units)
        troops = min(berths, fleet.troops + self._spare_troops(fleet.at))
        squadrons = dearest_first(sector, sector.squadrons(fleet.units))[: berths - troops]
        party = [*sector.ships(fleet.units), *squadrons]
        strength = sector.strength(party)
        open_to_us = [place for place in self._reach(fleet) if strength >= _EDGE * self._enemy_at(place)]

        prizes = {place: self._worth(place, troops) for place in open_to_us}
        prizes[fleet.at] = 1.5 * self._worth(fleet.at, fleet.troops)
        place = max(prizes, key=lambda each: prizes[each])
        if not prizes[place]:
            place = self._next_stop(fleet, open_to_us, troops, berths, strength)
        if place != fleet.at:
            load = Counter(squadron.type for squadron in squadrons) + Counter({GF: troops})
            carry = [f"{count} {kind}" for kind, count in load.items()]
            self._send(fleet, Jump(origin=fleet.at, to=place, carry=carry or None), sector.points(party))
            self.boarded[fleet.at] += troops - fleet.troops
        aboard = fleet.troops if place == fleet.at else troops
        if place in sector.planets and not sector.owns(self.player, place):
            if self._worth(place, aboard):
                self.attacks[place] = "invade"
            elif self._should_bombard(fleet, place, strength):
                self.attacks[place] = "bombard"

    def _worth(self, place: str, troops: int) -> float:
        """Of going there now: a planet that would probably fall, or one of ours to relieve."""
        planet = self.sector.planets.get(place)
        if planet is None or self.attacks.get(place) == "invade":
            return 0
        value = (planet.credits + 10) * (1 + self.dice.about(place).die(30) / 100)
        if planet.owner == self.player:
            return value if self._enemy_at(place) else 0
        odds = invasion_succeeds(troops, planet.ground)
        return value * odds * (1 if planet.owner == NEUTRAL else 1.3) if odds >= _GOOD_ODDS else 0

    def _next_stop(self, fleet: Fleet, open_to_us: list[str], troops: int, berths: int, strength: int) -> str:
        sector = self.sector
        beatable = [name for name in sector.planets if strength >= _EDGE * self._enemy_at(name)]
        foreign = [name for name in beatable if not sector.owns(self.player, name)]
        goals = [name for name in beatable if self._worth(name, troops)]
        if not goals and troops < berths:
            goals = [name for name in beatable if name != fleet.at and self._spare_troops(name) >= 2]
        if not goals and strength >= 2 * sector.tables.figures.bombard_points:
            goals = [name for name in foreign if sector.planets[name].ground]
        if not goals:  # Too small to matter alone: join the main fleet.
            goals = [place for place, _ in self.points.most_common(1)]
        if fleet.at in goals:
            return fleet.at
        distances = sector.distances(sector.system_of(fleet.at))
        goals = [goal for goal in goals if sector.system_of(goal) in distances]
        if not goals or not open_to_us:
            return fleet.at
        goal = min(goals, key=lambda each: (distances[sector.system_of(each)], -self._spare_troops(each)))
        left = sector.distances(sector.system_of(goal))
        return min(
            open_to_us,
            key=lambda p: (
                p != goal,
                left[sector.system_of(p)],
                -self._spare_troops(p),
                p not in sector.planets,
            ),
        )

    def _should_bombard(self, fleet: Fleet, place: str, strength: int) -> bool:
        sector = self.sector
        allowed = place == fleet.at or sector.options.bombard_on_arrival
        able = strength >= sector.tables.figures.bombard_points
        return allowed and able and sector.planets[place].ground > 1 and place not in self.attacks

    def _reach(self, fleet: Fleet) -> list[str]:
        """Where there is fuel to go, and room to arrive."""
        room = self.sector.tables.figures.fleet_cap - self.sector.points(fleet.units)
        return [
            place
            for place in self.sector.in_range(fleet.at)
            if self.points[place] <= room and self._fuel(fleet, place) <= self.fuel
        ]

    def _send(self, fleet: Fleet, jump: Jump, points: int) -> None:
        # By id, so that ships built this turn stay behind and need no fuel.
        jump.ships = [ship.id for ship in self.sector.ships(fleet.units)]
        self.jumps.append(jump)
        self.fuel -= self._fuel(fleet, jump.to)
        self.points[jump.to] += points
        self.points[fleet.at] -= points

    def _fuel(self, fleet: Fleet, destination: str) -> int:
        return sum(
            ship_fuel(self.sector, ship, fleet.at, destination) for ship in self.sector.ships(fleet.units)
        )

    def _spare_troops(self, place: str) -> int:
        if not self.sector.owns(self.player, place):
            return 0
        return max(
            0, self.sector.planets[place].ground - self.boarded[place] - guard(self.sector.planets[place])
        )

    def _enemy_at(self, place: str) -> int:
        fleets = self.sector.in_orbit(place) if place in self.sector.planets else []
        return sum(self.sector.strength(fleet.units) for fleet in fleets if fleet.owner != self.player)
