"""Which ships go where: jump orders, and retreats that nobody ordered (PAE-21, PAE-22, PAE-44)."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from turnwright.core import Judge, Where, listed, name_key
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.model import DEEP_SPACE, Sector
from turnwright.rulesets.paellos.naming import find_place, unit_names
from turnwright.rulesets.paellos.pieces import Unit
from turnwright.rulesets.paellos.turn import Command, Route, Turn

_NEW = re.compile(r"\bnew\s+", re.IGNORECASE)


class _Pick(NamedTuple):
    """One item of a jump's `ships`."""

    found: str
    """An id or a type."""
    wanted: int
    where: Where
    new: bool = False
    """Whether only a ship that is built this turn will do (PAE-14)."""


@dataclass
class Move:
    """The ships that share an origin and a destination, and so pool their berths (PAE-23)."""

    origin: str
    destination: str
    parties: list[tuple[Route, list[Unit]]] = field(default_factory=list)
    """The orders behind it, each with its ships. A retreat that nobody ordered has none."""
    ships: list[Unit] = field(default_factory=list)
    squadrons: list[Unit] = field(default_factory=list)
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
    for position, order in enumerate(command.orders.jump):
        where = ("jump", position)
        origin = find_place(
            sector, order.origin, judge, (*where, "from"), adrift[0] if len(adrift) == 1 else None
        )
        destination = find_place(sector, order.to, judge, (*where, "to"), origin)
        if origin and destination and _reaches(sector, origin, destination, judge, (*where, "to")):
            command.routes.append(Route(where, origin, destination, order))
        else:
            command.muddled |= {destination} if destination else set(sector.planets)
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


def muster(sector: Sector, command: Command, ships: Mapping[str, list[Unit]], judge: Judge) -> list[Move]:
    """Shares out the ships at each place among the routes that start there. It changes nothing."""
    moves: dict[tuple[str, str], Move] = {}
    retreats = []
    for origin in sorted({*ships, *(route.origin for route in command.routes)}):
        routes = [route for route in command.routes if route.origin == origin]
        free = list(ships.get(origin, []))
        if not free:
            for route in routes:
                judge.refuse(
                    (*route.where, "from"), _no_ships(sector, command.player, origin, ships), "PAE-21"
                )
            continue
        for route, party in _share_out(sector, routes, free, ships, command.veterans, judge):
            move = moves.setdefault((origin, route.destination), Move(origin, route.destination))
            move.parties.append((route, party))
            move.ships = sorted([*move.ships, *party], key=lambda ship: ship.serial)
        if beaten := [ship for ship in free if ship.retreating]:
            retreats.append(Move(origin, DEEP_SPACE + sector.system_of(origin), ships=beaten))
    return [*moves.values(), *retreats]


def _share_out(
    sector: Sector,
    routes: list[Route],
    free: list[Unit],
    ships: Mapping[str, list[Unit]],
    veterans: set[str],
    judge: Judge,
) -> list[tuple[Route, list[Unit]]]:
    """Takes from `free`: ships asked for by name, then new ones, then by type, then `all` that are left."""
    parties: list[tuple[Route, list[Unit]]] = [(route, []) for route in routes]
    wanted = [
        (pick, party)
        for route, party in parties
        if not _takes_all(route)
        for pick in _picks(sector, route, ships, veterans, judge)
    ]
    wanted.sort(key=lambda want: (want[0].found in sector.tables.ships, not want[0].new))
    for (found, count, where, new), party in wanted:
        origin = routes[0].origin
        partial = sector.planets[origin].partial if origin in sector.planets else None
        meant = [
            ship for ship in ships[origin] if ship.answers_to(found) and not (new and ship.id in veterans)
        ]
        fitting = [ship for ship in meant if ship in free]
        # Sound ships go first, and the one that is being repaired goes last.
        fitting.sort(key=lambda ship: (bool(partial and partial.ship == ship.id), ship.scarred))
        if len(fitting) < count:
            there = wording.forces(meant) + " newly built" * new
            message = f"You have {there} at {origin}, and your jumps ask for more. A ship jumps once a turn."
            judge.refuse(where, message, "PAE-21")
        for ship in fitting[:count]:
            free.remove(ship)
            party.append(ship)
    for route, party in parties:
        if _takes_all(route):
            if not free:
                message = f"Other jumps take every ship at {route.origin}. List the `ships` of each jump."
                judge.refuse(route.where, message, "PAE-21")
            party += free
            free.clear()
    return [(route, party) for route, party in parties if party]


def _takes_all(route: Route) -> bool:
    ships = route.order.ships
    return not isinstance(ships, list) or any(name_key(text) == "all" for text in ships)


def _picks(
    sector: Sector, route: Route, ships: Mapping[str, list[Unit]], veterans: set[str], judge: Judge
) -> Iterator[_Pick]:
    """The ids and types that a jump lists, with their counts."""
    origin = route.origin
    ids = {ship.id for ship in ships[origin]}
    if not route.order.ships:
        judge.refuse((*route.where, "ships"), "This jump has no ships. List some, or write `all`.", "PAE-21")
    for position, text in enumerate(route.order.ships or []):
        if judge.has_heard_enough:
            return
        where = (*route.where, "ships", position)
        if text in ids:
            yield _Pick(text, 1, where)
        elif pick := _find_ships(sector, origin, ships, veterans, text, judge, where):
            yield pick


def _find_ships(
    sector: Sector,
    origin: str,
    ships: Mapping[str, list[Unit]],
    veterans: set[str],
    text: str,
    judge: Judge,
    where: Where,
) -> _Pick | None:
    here = unit_names(sector, ships[origin], f"one of your ships at {origin}")
    count, name = here.split_count(text)
    # A ship may be called New Hope.
    if new := bool(_NEW.search(name) and not here.matches(name) and not _places_of(sector, ships, name)):
        ships = {origin: [ship for ship in ships[origin] if ship.id not in veterans]}
        here = unit_names(sector, ships[origin], f"a ship that {origin} finishes this turn")
        count, name = here.split_count(_NEW.sub("", text, count=1))
    # The full name of a ship elsewhere is never short for one that is here.
    elsewhere = [] if here.matches(name, exactly=True) else _places_of(sector, ships, name)
    if not count:
        judge.refuse(where, "This item sends no ship. Raise its number, or drop it.", "PAE-21")
    elif not here.matches(name) and (reason := _not_a_ship_here(sector, origin, name)):
        judge.refuse(where, *reason)
    elif elsewhere:
        judge.refuse(where, f"{name} is at {listed(elsewhere)}, not {origin}. Jump it from there.", "PAE-21")
    elif found := here.find(name, judge, where, "PAE-21"):
        return _Pick(found, count, where, new)
    return None


def _places_of(sector: Sector, ships: Mapping[str, list[Unit]], name: str) -> list[str]:
    everywhere = [ship for there in ships.values() for ship in there]
    found = unit_names(sector, everywhere, "").matches(name, exactly=True)
    return [at for at, there in ships.items() if found and any(ship.answers_to(found[0]) for ship in there)]


def _not_a_ship_here(sector: Sector, origin: str, name: str) -> tuple[str, str] | None:
    kinds = sector.tables.unit_names().matches(name)
    if len(kinds) != 1:
        return None
    if kinds[0] not in sector.tables.ships:
        return f"{kinds[0]} cannot jump alone. List it under `carry`, with a ship that has room.", "PAE-23"
    partial = sector.planets[origin].partial if origin in sector.planets else None
    if partial and partial.type == kinds[0] and not partial.ship:
        work = wording.work(sector, partial)
        return (
            f"The {work} at {origin} is unfinished once fuel is paid, so it cannot jump. Leave it out.",
            "PAE-12",
        )
    return None


def _no_ships(sector: Sector, player: str, origin: str, ships: Mapping[str, list[Unit]]) -> str:
    elsewhere = [place for place, there in ships.items() if there]
    partial = sector.planets[origin].partial if sector.owns(player, origin) else None
    if partial and partial.type in sector.tables.ships:
        return (
            f"You have no ships at {origin}: the {wording.work(sector, partial)} is unfinished. "
            "Drop this jump."
        )
    fix = f"Your ships are at {listed(elsewhere)}." if elsewhere else "Build one first."
    return f"You have no ships at {origin}. {fix}"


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
