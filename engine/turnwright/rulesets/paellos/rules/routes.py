"""Which ships go where: jump orders, and retreats that nobody ordered (PAE-21, PAE-22, PAE-44)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from turnwright.core import Judge, Where, listed, name_key
from turnwright.rulesets.paellos.model.pieces import Partial, Unit
from turnwright.rulesets.paellos.model.state import DEEP_SPACE, Sector
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.context import Command, Route, Turn
from turnwright.rulesets.paellos.rules.lookup import find_place, unit_names

_NEW = re.compile(r"\bnew\s+", re.IGNORECASE)


class _Pick(NamedTuple):
    """One item of a jump's `ships`."""

    found: str
    """An id or a type."""
    wanted: int
    where: Where
    new: bool = False
    """Whether only a ship that is built this turn will do (PAE-14)."""


class Move(Struct):
    """The ships that share an origin and a destination, and so pool their berths (PAE-23)."""

    origin: str
    destination: str
    parties: list[tuple[Route, list[Unit]]] = []
    """The orders behind it, each with its ships. A retreat that nobody ordered has none."""
    ships: list[Unit] = []
    squadrons: list[Unit] = []
    troops: int = 0

    @property
    def units(self) -> list[Unit]:
        return [*self.ships, *self.squadrons]

    @property
    def where(self) -> Where:
        return self.parties[0][0].where if self.parties else ("jump",)


def plot_routes(turn: Turn, command: Command) -> None:
    sector, judge = turn.sector, command.judge
    adrift = [fleet.at for fleet in sector.fleets_of(command.player) if fleet.at not in sector.planets]
    near = adrift[0] if len(adrift) == 1 else None
    for position, order in enumerate(command.orders.jump):
        where = ("jump", position)
        origin = find_place(sector, order.origin, judge, (*where, "from"), near)
        destination = find_place(sector, order.to, judge, (*where, "to"), origin)
        if origin and destination and _reaches(sector, origin, destination, judge, (*where, "to")):
            command.routes.append(Route(where, origin, destination, order))
        else:
            command.unclear |= {destination} if destination else set(sector.planets)
    # By what the orders say, so that their sequence in the file decides nothing.
    command.routes.sort(key=lambda route: (route.origin, route.destination, repr(route.order)))


def _reaches(sector: Sector, origin: str, destination: str, judge: Judge, where: Where) -> bool:
    reach = sector.in_range(origin)
    if destination == origin:
        judge.refuse(
            where, f"These ships are already at {origin}. To stay there, leave the jump out.", "PAE-21"
        )
    elif destination not in reach:
        planets = listed([*(place for place in reach if place in sector.planets), "deep space"], "or")
        message = f"{destination} is more than one jump from {origin}. From there ships can reach {planets}."
        judge.refuse(where, message, "PAE-21")
    return destination in reach


def plan_moves(sector: Sector, command: Command, ships: Mapping[str, list[Unit]], judge: Judge) -> list[Move]:
    """Shares out the ships at each place among the routes that start there. It changes nothing."""
    moves: dict[tuple[str, str], Move] = {}
    retreats = []
    for origin in sorted({*ships, *(route.origin for route in command.routes)}):
        routes = [route for route in command.routes if route.origin == origin]
        free = list(ships.get(origin, []))
        for route, party in _ShipPicker(sector, command, origin, ships, judge).share_out(routes, free):
            move = moves.setdefault((origin, route.destination), Move(origin, route.destination))
            move.parties.append((route, party))
            move.ships = sorted([*move.ships, *party], key=lambda ship: ship.serial)
        if beaten := [ship for ship in free if ship.retreating]:
            retreats.append(Move(origin, DEEP_SPACE + sector.system_of(origin), ships=beaten))
    return [*moves.values(), *retreats]


@dataclass
class _ShipPicker:
    """Works out which ships the jumps from one place mean."""

    sector: Sector
    command: Command
    origin: str
    ships: Mapping[str, list[Unit]]
    """All of the player's, by place."""
    judge: Judge

    @property
    def _partial(self) -> Partial | None:
        return self.sector.planets[self.origin].partial if self.origin in self.sector.planets else None

    def _here(self, *, new: bool = False) -> list[Unit]:
        return [ship for ship in self.ships[self.origin] if not (new and ship.id in self.command.old_ids)]

    def share_out(self, routes: list[Route], free: list[Unit]) -> list[tuple[Route, list[Unit]]]:
        """Takes from `free`: ships asked for by name, then new ones, then by type, then `all` the rest."""
        origin, partial = self.origin, self._partial
        if not free:
            for route in routes:
                self.judge.refuse((*route.where, "from"), self._no_ships(), "PAE-21")
            return []
        parties: list[tuple[Route, list[Unit]]] = [(route, []) for route in routes]
        listing = [(route, party) for route, party in parties if not takes_all(route)]
        wanted = [(pick, party) for route, party in listing for pick in self._picks(route)]
        wanted.sort(key=lambda want: (want[0].found in self.sector.tables.ships, not want[0].new))
        for (found, count, where, new), party in wanted:
            meant = [ship for ship in self._here(new=new) if ship.answers_to(found)]
            fitting = [ship for ship in meant if ship in free]
            # Sound ships go first, and the one that is being repaired goes last.
            fitting.sort(key=lambda ship: (bool(partial and partial.ship == ship.id), ship.scarred))
            if len(fitting) < count:
                have = f"You have {wording.forces(meant)}{' newly built' * new} at {origin}"
                message = f"{have}, and your jumps ask for more. A ship jumps once a turn."
                self.judge.refuse(where, message, "PAE-21")
            for ship in fitting[:count]:
                free.remove(ship)
                party.append(ship)
        # If two jumps both want the rest, the later one is the mistake.
        for route, party in sorted(parties, key=lambda each: each[0].where):
            if takes_all(route):
                if not free:
                    message = (
                        f"Other jumps take every ship at {origin}. Choose which go on this one, or drop it."
                    )
                    self.judge.refuse((*route.where, "ships"), message, "PAE-21")
                party += free
                free.clear()
        return [(route, party) for route, party in parties if party]

    def _picks(self, route: Route) -> Iterator[_Pick]:
        """The ids and types that a jump lists, with their counts."""
        ids, where = {ship.id for ship in self._here()}, (*route.where, "ships")
        if not route.order.ships:
            self.judge.refuse(where, "This jump has no ships. Choose some, or drop it.", "PAE-21")
        for position, text in enumerate(route.order.ships or []):
            if self.judge.has_heard_enough:
                return
            if text in ids:
                yield _Pick(text, 1, (*where, position))
            elif pick := self._find(text, (*where, position)):
                yield pick

    def _find(self, text: str, where: Where) -> _Pick | None:
        sector, origin, ships, judge = self.sector, self.origin, self.ships, self.judge
        here = unit_names(sector, self._here(), f"one of your ships at {origin}")
        count, name = here.split_count(text)
        # A ship may be called New Hope.
        if new := bool(_NEW.search(name) and not here.matches(name) and not _places_of(sector, ships, name)):
            ships = {origin: self._here(new=True)}
            here = unit_names(sector, ships[origin], f"a ship that {origin} finishes this turn")
            count, name = here.split_count(_NEW.sub("", text, count=1))
        # The full name of a ship elsewhere is never short for one that is here.
        elsewhere = [] if here.matches(name, exactly=True) else _places_of(sector, ships, name)
        kinds = [] if here.matches(name) else sector.tables.unit_names().matches(name)
        if not count:
            judge.refuse(where, "This item sends no ship. Raise its number, or drop it.", "PAE-21")
        elif len(kinds) == 1 and kinds[0] not in sector.tables.ships:
            message = f"{kinds[0]} cannot jump alone. List it under `carry`, with a ship that has room."
            judge.refuse(where, message, "PAE-23")
        elif len(kinds) == 1 and self._partial and self._partial.builds(kinds[0]):
            work = f"The {wording.work(sector, self._partial)} at {origin}"
            message = f"{work} is unfinished once fuel is paid, so it cannot jump. Leave it out."
            judge.refuse(where, message, "PAE-12")
        elif elsewhere:
            message = f"{name} is at {listed(elsewhere)}, not {origin}. Jump it from there."
            judge.refuse(where, message, "PAE-21")
        elif found := here.find(name, judge, where, "PAE-21"):
            return _Pick(found, count, where, new)
        return None

    def _no_ships(self) -> str:
        sector, partial, none = self.sector, self._partial, f"You have no ships at {self.origin}"
        if partial and partial.type in sector.tables.ships and sector.owns(self.command.player, self.origin):
            return f"{none}: the {wording.work(sector, partial)} is unfinished. Drop this jump."
        elsewhere = [place for place, there in self.ships.items() if there]
        return f"{none}. Your ships are at {listed(elsewhere)}." if elsewhere else f"{none}. Build one first."


def takes_all(route: Route) -> bool:
    ships = route.order.ships
    return not isinstance(ships, list) or any(name_key(text) == "all" for text in ships)


def _places_of(sector: Sector, ships: Mapping[str, list[Unit]], name: str) -> list[str]:
    everywhere = [ship for there in ships.values() for ship in there]
    found = unit_names(sector, everywhere, "").matches(name, exactly=True)
    return [at for at, there in ships.items() if found and any(ship.answers_to(found[0]) for ship in there)]


def ships_by_place(sector: Sector, player: str) -> dict[str, list[Unit]]:
    return {fleet.at: sector.ships(fleet.units) for fleet in sector.fleets_of(player)}


def ship_fuel(sector: Sector, ship: Unit, origin: str, destination: str) -> int:
    """1 credit a ship and 2 a flotilla (PAE-25), unless a house rule waives it."""
    options, figures = sector.options, sector.tables.figures
    if ship.retreating and not options.retreat_fuel:
        return 0
    if not options.in_system_fuel and sector.system_of(origin) == sector.system_of(destination):
        return 0
    return figures.flotilla_fuel if sector.tables.ships[ship.type].flotilla else figures.ship_fuel


def fuel_for(sector: Sector, moves: list[Move], *, only_retreats: bool = False) -> int:
    return sum(
        ship_fuel(sector, ship, move.origin, move.destination)
        for move in moves
        for ship in move.ships
        if ship.retreating or not only_retreats
    )
