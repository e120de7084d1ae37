"""Phase 2: ships load, pay for fuel and jump (PAE-21 to PAE-28)."""

from collections import Counter

from msgspec.structs import replace

from turnwright.core import Where, listed
from turnwright.rulesets.paellos.model.data import GF
from turnwright.rulesets.paellos.model.ledger import CREDITS
from turnwright.rulesets.paellos.model.pieces import Fleet, Unit
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.attacks import aim_attacks
from turnwright.rulesets.paellos.rules.cargo import embark
from turnwright.rulesets.paellos.rules.combat.casualties import percent_of, take_losses
from turnwright.rulesets.paellos.rules.combat.retreat import lose_stragglers
from turnwright.rulesets.paellos.rules.context import Command, Turn
from turnwright.rulesets.paellos.rules.fog import renumber
from turnwright.rulesets.paellos.rules.loading import transfer_before_jump
from turnwright.rulesets.paellos.rules.routes import Move, fuel_for, plan_moves, ships_by_place
from turnwright.rulesets.paellos.rules.standing_orders import override_at_places, override_on_jump


def jump(turn: Turn) -> None:
    """Fleets never meet in transit (PAE-21), so each player's jumps can be worked out alone."""
    sector = turn.sector
    for command in turn.acting():
        garrisons = {name: planet.ground for name, planet in sector.planets_of(command.player).items()}
        units = sector.units_of(command.player)
        moves = board(turn, command)
        _check_garrisons(turn, command)
        points = _check_fleet_cap(turn, command, moves)
        foreseen = lose_stragglers(turn, command, moves, _retreat_fuel(turn, command, moves), points)
        aim_attacks(turn, command, foreseen)
        leaving = [move for move in moves if move.ships]
        for move in leaving:
            override_on_jump(turn, command, move)
        _renumber(turn, command, units)
        for move in _merged(leaving):
            _fly(turn, command, move)
        override_at_places(turn, command)
        _let_credits_lapse(turn, command)
        _warn_of_empty_planets(turn, command, garrisons, moves)


def board(turn: Turn, command: Command) -> list[Move]:
    """Takes the ships of each jump, with their cargo, out of the fleet that they leave."""
    transfer_before_jump(turn, command)
    moves = plan_moves(turn.sector, command, ships_by_place(turn.sector, command.player), command.judge)
    flown = {route.where for move in moves for route, _ in move.parties}
    command.unclear |= {route.destination for route in command.routes if route.where not in flown}
    embark(turn, command, moves)
    return moves


def _check_garrisons(turn: Turn, command: Command) -> None:
    cap = turn.sector.tables.figures.garrison_cap
    for name, planet in turn.sector.planets_of(command.player).items():
        if planet.ground > cap and name not in command.unclear:
            message = (
                f"{name} would have {planet.ground} GF, but a planet holds {cap}. "
                "Raise fewer, or ship some out."
            )
            command.judge.refuse(command.build_lists.get(name, ("jump",)), message, "PAE-16")


def _check_fleet_cap(turn: Turn, command: Command, moves: list[Move]) -> Counter[str]:
    """Full points at each place once the ordered jumps are made (PAE-28)."""
    sector, cap = turn.sector, turn.sector.tables.figures.fleet_cap
    points: Counter[str] = Counter()
    blame: dict[str, Where] = dict(command.build_lists)
    for fleet in sector.fleets_of(command.player):
        points[fleet.at] += sector.points(unit for unit in fleet.units if not unit.retreating)
    for move in moves:
        if move.parties:
            points[move.destination] += sector.points(move.units)
            blame[move.destination] = move.where
    for place, total in points.items():
        if total > cap:
            message = (
                f"You would have {total} points of ships and squadrons at {place}, and the most is {cap}. "
                f"Keep at least {total - cap} points somewhere else."
            )
            command.judge.refuse(blame.get(place, ()), message, "PAE-28")
    return points


def _retreat_fuel(turn: Turn, command: Command, moves: list[Move]) -> int:
    """Checks that the fuel can be paid. Retreats have first call on it (PAE-26); gives what they get."""
    sector, judge = turn.sector, command.judge
    pool = sum(turn.credits[planet] for planet in command.fuel_order)
    retreats = fuel_for(sector, moves, only_retreats=True)
    reserved = min(retreats, sum(turn.yields[planet] for planet in command.fuel_order))
    needed = reserved + fuel_for(sector, moves) - retreats
    if needed > pool:
        message = f"Fuel comes to {wording.credits(needed)}"
        message += f", {reserved} of it for the retreat," if reserved else ","
        message += f" but your planets have {pool} left for it. "
        if cut_off := [planet for planet in sector.planets_of(command.player) if planet in turn.blockaded]:
            message += f"A blockade stops fuel from {listed(cut_off)}. "
        fix = "Build less, or jump fewer ships." if command.fuel_order else "Drop every jump but a retreat."
        judge.refuse(moves[0].where if moves[0].parties else ("build",), message + fix, "PAE-26")
    elif reserved > command.kept_for_fuel:
        message = (
            f"Too little is kept back for the retreat's fuel, which is {wording.credits(reserved)}. "
            "The last item of a build list pays the difference."
        )
        judge.warn(("build",), message, "PAE-26")
    return reserved


def _renumber(turn: Turn, command: Command, units: list[Unit]) -> None:
    """Only once the orders have been read, since a check cannot know what the dice will give."""
    ids = renumber(turn.sector, units, command.old_ids, turn.dice("ids", command.player))
    command.transfers = [
        replace(transfer, cargo={ids.get(kind, kind): count for kind, count in transfer.cargo.items()})
        for transfer in command.transfers
    ]


def _merged(moves: list[Move]) -> list[Move]:
    """A retreat that nobody ordered may share its route with one that was."""
    merged: dict[tuple[str, str], Move] = {}
    for move in moves:
        first = merged.setdefault((move.origin, move.destination), move)
        if first is not move:
            first.ships += move.ships
            first.squadrons += move.squadrons
            first.troops += move.troops
    return list(merged.values())


def _pay_for_fuel(turn: Turn, command: Command, owed: int) -> None:
    turn.enter(command.player, CREDITS, -owed)
    for planet in command.fuel_order:
        paid = min(owed, turn.credits[planet])
        turn.credits[planet] -= paid
        owed -= paid


def _fly(turn: Turn, command: Command, move: Move) -> None:
    sector, player = turn.sector, command.player
    fuel = fuel_for(sector, [move])
    _pay_for_fuel(turn, command, fuel)
    retreat = any(ship.retreating for ship in move.ships)
    spared = all(ship.retreating for ship in move.ships) and not sector.options.red_lane_retreats
    command.arrivals |= {unit.id for unit in move.units}
    party = Fleet(player, move.destination, sorted(move.units, key=lambda unit: unit.serial), move.troops)
    party.set_retreating(False)
    forces = wording.forces(move.ships)
    if move.squadrons or move.troops:
        forces += f", carrying {wording.forces(move.squadrons, move.troops)}"
    jump_rule = "PAE-21" if party.at in sector.planets else "PAE-22"
    verb, rule = ("retreats", "PAE-44") if retreat else ("jumps", jump_rule)
    text = f"{turn.name(player)} {verb} from {move.origin} to {party.at} with {forces}. Fuel costs {fuel}."
    amounts = {"fuel": fuel, "strength": sector.strength(party.units)}
    turn.tell("jumped", rule, text, player, place=party.at, origin=move.origin, amounts=amounts)
    if sector.is_red(move.origin, move.destination) and not spared:
        _run_red_lane(turn, party, move.origin)
    sector.join(player, move.destination, party.units, party.troops)


def _run_red_lane(turn: Turn, party: Fleet, origin: str) -> None:
    """One d6 for each player, origin and destination (PAE-27)."""
    sector, figures, player = turn.sector, turn.sector.tables.figures, party.owner
    quota = percent_of(sector.strength(party.units), figures.red_lane_percent)
    lane = f"the red lane from {origin} to {party.at}"
    if turn.rehearsal:
        turn.doubt("dice", party.at)
        text = f"On {lane} there is a {figures.red_lane_roll} in 6 chance of losing about {quota} points."
        turn.tell("red-lane-odds", "PAE-27", text, player, place=party.at, amounts={"quota": quota})
        return
    dice = turn.dice("red lane", player, origin, party.at)
    roll = dice.roll("Red lane", 1)
    struck = roll.dice[0] <= figures.red_lane_roll
    outcome = (
        f"is battered on {lane}, with {quota} points to lose" if struck else f"comes safely through {lane}"
    )
    amounts = {"quota": quota if struck else 0}
    text = f"{turn.name(player)} {outcome}."
    turn.tell("red-lane", "PAE-27", text, player, place=party.at, rolls=[roll], amounts=amounts)
    if struck:
        for event in take_losses(turn, party, quota, dice, public=False):
            turn.step.tell(event)


def _let_credits_lapse(turn: Turn, command: Command) -> None:
    """What is left after fuel is lost (PAE-10)."""
    player = command.player
    left = {name: turn.credits[name] for name in turn.sector.planets_of(player) if turn.credits[name]}
    if total := sum(left.values()):
        sources = ", ".join(f"{name} {credits}" for name, credits in left.items())
        text = f"{turn.name(player)} lets {wording.credits(total)} lapse ({sources})."
        turn.tell("lapsed", "PAE-10", text, player, ledger={player: {CREDITS: -total}})
        message = (
            f"{wording.credits(total)} will lapse unspent ({sources}). Credits cannot be saved, "
            "but the last item of a build list may stay part-built and carry over."
        )
        command.judge.warn(command.build_lists.get(next(iter(left)), ("build",)), message, "PAE-10")


def _warn_of_empty_planets(turn: Turn, command: Command, before: dict[str, int], moves: list[Move]) -> None:
    refilled = {each.planet for each in command.transfers if not each.loading and each.cargo.get(GF)}
    for name, ground in before.items():
        if ground and not turn.sector.planets[name].ground and name not in refilled:
            where = next((move.where for move in moves if move.origin == name), ("load",))
            message = f"{name} will be left with no GF, so a single enemy GF could take it. Leave one behind."
            command.judge.warn(where, message, "PAE-52")
