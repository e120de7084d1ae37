"""Which ships go where: jump orders, and retreats that nobody ordered (PAE-21, PAE-22, PAE-44)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from turnwright.core import Judge, Where, listed
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.model import DEEP_SPACE, Sector, Unit
from turnwright.rulesets.paellos.naming import find_place, ship_names
from turnwright.rulesets.paellos.turn import Command, Route, Turn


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
    command.routes.sort(key=lambda route: (route.origin, route.destination))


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
        for route, party in _share_out(sector, routes, free, judge):
            move = moves.setdefault((origin, route.destination), Move(origin, route.destination))
            move.parties.append((route, party))
            move.ships = sorted([*move.ships, *party], key=lambda ship: ship.serial)
        if beaten := [ship for ship in free if ship.retreating]:
            retreats.append(Move(origin, DEEP_SPACE + sector.system_of(origin), ships=beaten))
    return [*moves.values(), *retreats]


def _share_out(
    sector: Sector, routes: list[Route], free: list[Unit], judge: Judge
) -> list[tuple[Route, list[Unit]]]:
    """Takes from `free`: ships asked for by name first, then by type, then `all` that are left."""
    parties: list[tuple[Route, list[Unit]]] = [(route, []) for route in routes]
    if not routes:
        return parties
    origin, everyone = routes[0].origin, list(free)
    names = ship_names(sector, everyone, f"one of your ships at {origin}")
    wanted = []
    for route, party in parties:
        for position, text in enumerate(route.order.ships if isinstance(route.order.ships, list) else []):
            where = (*route.where, "ships", position)
            count, name = names.split_count(text)
            if not names.matches(name) and (reason := _not_a_ship_here(sector, origin, name)):
                judge.refuse(where, *reason)
            elif found := names.find(name, judge, where, "PAE-21"):
                wanted.append((found, count, party, where))
    for found, count, party, where in sorted(wanted, key=lambda want: want[0] in sector.tables.ships):
        fitting = sorted(
            (ship for ship in free if found in (ship.id, ship.type)), key=lambda ship: ship.scarred
        )
        if len(fitting) < count:
            there = wording.forces(ship for ship in everyone if found in (ship.id, ship.type))
            message = f"You have {there} at {origin}, and your jumps ask for more. A ship jumps once a turn."
            judge.refuse(where, message, "PAE-21")
        for ship in fitting[:count]:
            free.remove(ship)
            party.append(ship)
    for route, party in parties:
        if route.order.ships == []:
            judge.refuse(
                (*route.where, "ships"), "This jump has no ships. List some, or write `all`.", "PAE-21"
            )
        elif not isinstance(route.order.ships, list):
            if not free:
                message = f"Other jumps already take every ship at {origin}. List the `ships` of each jump."
                judge.refuse(route.where, message, "PAE-21")
            party += free
            free.clear()
    return [(route, party) for route, party in parties if party]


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
        return f"You have no ships at {origin}: the {wording.work(sector, partial)} is unfinished. Drop this jump."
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
