"""A beaten fleet must jump, and what cannot is destroyed (PAE-44, PAE-45)."""

from collections import Counter
from itertools import combinations, product

from msgspec.structs import replace

from turnwright.rulesets.paellos.model import ledger as accounts
from turnwright.rulesets.paellos.model.pieces import Unit
from turnwright.rulesets.paellos.model.state import Sector
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.cargo import dearest_first
from turnwright.rulesets.paellos.rules.context import Command, Turn
from turnwright.rulesets.paellos.rules.routes import Move, ship_fuel


def lose_stragglers(
    turn: Turn, command: Command, moves: list[Move], fuel: int, points: Counter[str]
) -> list[Move]:
    """Gives fuel, room and berths to the dearest units first, so that the cheapest are the ones to die.

    Gives back the moves as the player can foresee them: as ordered, if the dice choose which ships survive.
    `points` is what each place holds after the jumps that were ordered, which the cap has already passed.
    """
    sector = turn.sector
    cap = sector.tables.figures.fleet_cap
    room = Counter({move.destination: cap - points[move.destination] for move in moves})
    retreats = [move for move in moves if any(ship.retreating for ship in move.ships)]
    move_of = {ship.id: move for move in retreats for ship in move.ships}
    ordered = [replace(move, ships=list(move.ships), squadrons=list(move.squadrons)) for move in moves]
    tied = _has_tie(sector, retreats)
    beaten = [ship for move in retreats for ship in move.ships if ship.retreating]
    lost = []
    for ship in _in_turn(turn, command, beaten):
        move, size = move_of[ship.id], sector.points([ship])
        cost = ship_fuel(sector, ship, move.origin, move.destination)
        if move.parties:  # `points` has counted it already.
            room[move.destination] += size
        if cost <= fuel and size <= room[move.destination]:
            fuel -= cost
            room[move.destination] -= size
        else:
            move.ships.remove(ship)
            lost.append((move.origin, ship, "fuel" if cost > fuel else "room to arrive"))
    if by_dice := tied and bool(lost):
        _leave_to_dice(turn, retreats)
    for origin, ship, want in lost:
        _destroy(turn, command, origin, [ship], 0, want)
    for origin in sorted({move.origin for move in retreats} | sector.beaten_at(command.player)):
        _rescue_cargo(turn, command, origin, [move for move in retreats if move.origin == origin], room)
    return ordered if by_dice else moves


def _leave_to_dice(turn: Turn, moves: list[Move]) -> None:
    for move in moves:
        turn.doubt("dice", move.origin)
        turn.doubt("dice", move.destination)


def _has_tie(sector: Sector, retreats: list[Move]) -> bool:
    """Whether two ships cost the same, yet it matters which of them gets away."""
    beaten = [(at, ship) for at, move in enumerate(retreats) for ship in move.ships if ship.retreating]
    kinds = {(sector.points([ship]), ship.type, ship.name, ship.scarred, at) for at, ship in beaten}
    return len({points for points, *_ in kinds}) < len(kinds)


def _in_turn(turn: Turn, command: Command, units: list[Unit]) -> list[Unit]:
    """The dearest first. The dice settle a tie."""
    dice = turn.dice("stragglers", command.player)
    return dearest_first(turn.sector, dice.shuffled(sorted(units, key=lambda unit: unit.serial)))


def _rescue_cargo(turn: Turn, command: Command, origin: str, moves: list[Move], room: Counter[str]) -> None:
    """Cargo keeps to its own jump if it can, and otherwise takes any berth that is leaving. GF go first."""
    sector, fleet = turn.sector, turn.sector.fleet(command.player, origin)
    own_move = {squadron.id: move for move in moves for squadron in move.squadrons}
    squadrons = [unit for unit in fleet.units if unit.retreating]
    fleet.remove(squadrons)
    troops = 0
    for move in moves:
        room[move.destination] += sector.points(move.squadrons) if move.parties else 0
        squadrons, move.squadrons = squadrons + move.squadrons, []
        troops += max(0, move.troops - sector.berths(move.ships))
        move.troops = min(move.troops, sector.berths(move.ships))

    def berths(move: Move) -> int:
        return sector.berths(move.ships) - move.troops - len(move.squadrons)

    for move in moves:
        taken = min(troops, berths(move))
        move.troops += taken
        troops -= taken
    lost = []
    for squadron in _in_turn(turn, command, squadrons):
        size, own = sector.points([squadron]), own_move.get(squadron.id)
        able = [move for move in moves if berths(move) > 0 and size <= room[move.destination]]
        if chosen := next((move for move in able if move is own), able[0] if able else None):
            chosen.squadrons.append(squadron)
            squadron.aboard = True
            room[chosen.destination] -= size
        else:
            lost.append(squadron)
    fates = [lost, *(move.squadrons for move in moves)]
    if _separates_equals(sector, fates):
        _leave_to_dice(turn, moves)
    for fate in fates:
        fate.sort(key=lambda unit: (unit.type, unit.serial))
    _destroy(turn, command, origin, lost, troops, "room to arrive" if any(map(berths, moves)) else "a berth")


def _separates_equals(sector: Sector, fates: list[list[Unit]]) -> bool:
    """Whether different squadrons of the same price meet different fates."""
    return any(
        sector.points([one]) == sector.points([other]) and (one.type, one.name) != (other.type, other.name)
        for these, those in combinations(fates, 2)
        for one, other in product(these, those)
    )


def _destroy(turn: Turn, command: Command, place: str, units: list[Unit], troops: int, want: str) -> None:
    if not units and not troops:
        return
    player, lost = command.player, wording.forces(units, troops)
    message = f"{lost} cannot retreat from {place}, and will be destroyed for lack of {want}."
    command.judge.warn(command.jump_from(place), message, "PAE-45")
    text = f"{turn.name(player)} loses {lost}, unable to retreat from {place} for want of {want}."
    loss = accounts.of_loss(turn.sector, player, units, troops)
    turn.tell("stranded", "PAE-45", text, player, weight="story", secret=True, place=place, **loss)
