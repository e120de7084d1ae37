"""A beaten fleet must jump, and what cannot is destroyed (PAE-44, PAE-45)."""

from collections import Counter

from turnwright.rulesets.paellos import accounts, wording
from turnwright.rulesets.paellos.cargo import dearest_first
from turnwright.rulesets.paellos.model import Unit
from turnwright.rulesets.paellos.routes import Move, ship_fuel
from turnwright.rulesets.paellos.turn import Command, Turn


def lose_stragglers(turn: Turn, command: Command, moves: list[Move], fuel: int, points: Counter[str]) -> None:
    """Gives fuel, room and berths to the dearest units first, so that the cheapest are the ones to die.

    `points` is what each place holds after the jumps that were ordered, which the cap has already passed.
    """
    sector = turn.sector
    room = {m.destination: sector.tables.figures.fleet_cap - points[m.destination] for m in moves}

    def takes_room(move: Move, unit: Unit) -> bool:
        needed = 0 if move.parties else sector.points([unit])
        fits = bool(move.parties) or needed <= room[move.destination]
        room[move.destination] -= needed if fits else 0
        return fits

    def in_turn(units: list[Unit]) -> list[Unit]:
        dice = turn.dice("stragglers", command.player)
        return dearest_first(sector, dice.shuffled(sorted(units, key=lambda unit: unit.serial)))

    move_of = {unit.id: move for move in moves for unit in move.units if unit.retreating}
    for ship in in_turn([ship for move in moves for ship in move.ships if ship.retreating]):
        move = move_of[ship.id]
        cost = ship_fuel(sector, ship, move.origin, move.destination)
        if cost <= fuel and takes_room(move, ship):
            fuel -= cost
        else:
            move.ships.remove(ship)
            _destroy(
                turn,
                command,
                move.origin,
                [ship],
                0,
                "fuel" if cost > fuel else f"room in {move.destination}",
            )
    for move in moves:
        if not any(move is each for each in move_of.values()):
            continue
        troops = max(0, move.troops - sector.berths(move.ships))
        move.troops -= troops
        boarding, move.squadrons = in_turn(move.squadrons), []
        left: list[Unit] = []
        for squadron in boarding:
            has_berth = move.troops + len(move.squadrons) < sector.berths(move.ships)
            (move.squadrons if has_berth and takes_room(move, squadron) else left).append(squadron)
        _destroy(turn, command, move.origin, left, troops, "a berth, or room to arrive")
    for fleet in sector.fleets_of(command.player):
        left = [unit for unit in fleet.units if unit.retreating]
        fleet.units = [unit for unit in fleet.units if not unit.retreating]
        _destroy(turn, command, fleet.at, left, 0, "a berth")


def _destroy(turn: Turn, command: Command, place: str, units: list[Unit], troops: int, want: str) -> None:
    if not units and not troops:
        return
    player, lost = command.player, wording.forces(units, troops)
    message = f"{lost} must retreat from {place}, but will be destroyed for want of {want}."
    command.judge.warn(("jump",), message, "PAE-45")
    text = f"{turn.name(player)} loses {lost}, unable to retreat from {place} for want of {want}."
    ledger = {player: accounts.of_units(turn.sector, units, troops, -1)}
    turn.tell("stranded", "PAE-45", text, player, weight="story", place=place, ledger=ledger)
