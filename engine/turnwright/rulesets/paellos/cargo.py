"""Squadrons and GF: loading, carrying and leaving them (PAE-23, PAE-24, PAE-46)."""

from collections import Counter

from turnwright.core import Where, counted
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.model import Fleet, Sector, Unit
from turnwright.rulesets.paellos.naming import find_cargo
from turnwright.rulesets.paellos.routes import Move
from turnwright.rulesets.paellos.tables import GF
from turnwright.rulesets.paellos.turn import Command, Turn


def dearest_first(sector: Sector, units: list[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: -sector.points([unit]))


def free_berths(sector: Sector, fleet: Fleet) -> int:
    return sector.berths(fleet.units) - fleet.troops - sum(unit.aboard for unit in fleet.units)


def shed_cargo(sector: Sector, fleet: Fleet) -> tuple[int, list[Unit]]:
    """Fits cargo to the berths that remain, GF first (PAE-38). Gives the GF and squadrons that have none.

    Those GF are taken off the fleet. The squadrons stay in it, no longer aboard.
    """
    berths = sector.berths(fleet.units)
    troops = max(0, fleet.troops - berths)
    fleet.troops -= troops
    squadrons = dearest_first(sector, [unit for unit in fleet.units if unit.aboard])[berths - fleet.troops :]
    for squadron in squadrons:
        squadron.aboard = False
    return troops, squadrons


def embark(turn: Turn, command: Command, moves: list[Move]) -> None:
    """Takes each move's ships and cargo out of the fleet that they leave. A stated load is served first."""
    sector = turn.sector
    for origin in sorted({move.origin for move in moves}):
        fleet = sector.fleet(command.player, origin)
        leaving = [move for move in moves if move.origin == origin]
        beaten = fleet.retreating
        for move in sorted(leaving, key=lambda move: not _has_stated_load(move)):
            if _has_stated_load(move):
                _take_stated_load(turn, command, fleet, move, beaten)
            else:
                _take_what_is_aboard(sector, fleet, move)
            fleet.units = [unit for unit in fleet.units if unit not in move.units]
        _leave_the_rest(turn, command, fleet, leaving[0].where)
    for move in moves:
        for squadron in move.squadrons:
            squadron.aboard = True


def _has_stated_load(move: Move) -> bool:
    return any(route.order.carry is not None for route, _ in move.parties)


def _take_what_is_aboard(sector: Sector, fleet: Fleet, move: Move) -> None:
    """A beaten fleet also picks up its squadrons, but its GF keep their berths (PAE-45)."""
    berths = sector.berths(move.ships)
    move.troops = min(fleet.troops, berths)
    fleet.troops -= move.troops
    willing = [unit for unit in sector.squadrons(fleet.units) if unit.aboard or unit.retreating]
    move.squadrons = dearest_first(sector, willing)[: berths - move.troops]


def _take_stated_load(turn: Turn, command: Command, fleet: Fleet, move: Move, beaten: bool) -> None:
    sector, judge = turn.sector, command.judge
    load: Counter[str] = Counter()
    for route, _ in move.parties:
        if route.order.carry is not None:
            where: Where = (*route.where, "carry")
            load += find_cargo(sector, route.order.carry, fleet.units, judge, where)
    berths = sector.berths(move.ships)
    if load.total() > berths:
        message = (
            f"This jump has {counted(berths, 'berth')}, on {wording.forces(move.ships)}, but its load needs "
            f"{load.total()}. Each squadron or GF takes one. Carry less, or send more ships."
        )
        judge.refuse(where, message, "PAE-23")
    for kind, count in sorted(load.items()):
        if kind == GF:
            _take_troops(turn, command, fleet, move, count, where, beaten)
            continue
        there = sorted((unit for unit in fleet.units if unit.type == kind), key=lambda unit: not unit.aboard)
        move.squadrons += there[:count]
        if len(there) < count and move.origin not in command.muddled:
            message = (
                f"This jump carries {wording.several(count, kind)}, but {move.origin} has {len(there) or 'none'} "
                "for it once this turn's building and fuel are paid for. Carry fewer."
            )
            judge.refuse(where, message, "PAE-23")


def _take_troops(
    turn: Turn, command: Command, fleet: Fleet, move: Move, count: int, where: Where, beaten: bool
) -> None:
    aboard = min(count, fleet.troops)
    own = turn.sector.owns(command.player, move.origin)
    garrison = turn.sector.planets[move.origin].ground if own and not beaten else 0
    boarding = min(count - aboard, garrison)
    fleet.troops -= aboard
    move.troops = aboard + boarding
    if boarding:
        turn.sector.planets[move.origin].ground -= boarding
    if move.troops < count and move.origin not in command.muddled:
        rule, why = "PAE-24", f"the ships and {move.origin} have only {move.troops} between them"
        if beaten:
            rule, why = "PAE-46", f"a retreating fleet takes only the {aboard} already aboard"
        elif not own:
            why = f"only {aboard} are aboard, and more can board only at your own planets"
        command.judge.refuse(where, f"This jump carries {count} GF, but {why}. Carry fewer.", rule)


def _leave_the_rest(turn: Turn, command: Command, fleet: Fleet, where: Where) -> None:
    """GF with no ship left go down to their own planet. Squadrons may wait at any planet, but not in deep space."""
    sector = turn.sector
    troops, squadrons = shed_cargo(sector, fleet)
    if troops and sector.owns(command.player, fleet.at):
        sector.planets[fleet.at].ground += troops
        text = f"{troops} GF go down to {fleet.at} as their ships leave."
        turn.tell("unloaded", "PAE-24", text, command.player, place=fleet.at)
        troops = 0
    stranded = [] if fleet.at in sector.planets else squadrons
    if troops or stranded:
        message = (
            f"This leaves {wording.forces(stranded, troops)} at {fleet.at} with no ship. `carry` is the whole "
            "load: add them to it, or leave a ship behind."
        )
        command.judge.refuse(where, message, "PAE-24" if troops else "PAE-23")
