"""`load` and `unload`: free at a player's own planets, before the jump or after combat (PAE-24)."""

from turnwright.core import counted
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.cargo import free_berths
from turnwright.rulesets.paellos.model import Fleet, Sector
from turnwright.rulesets.paellos.naming import by_planet, find_cargo
from turnwright.rulesets.paellos.tables import GF
from turnwright.rulesets.paellos.turn import Command, Transfer, Turn


def transfer_before_jump(turn: Turn, command: Command) -> None:
    """Where ships are due to arrive, or the planet is yet to be taken, the transfer waits until after combat."""
    sector, player = turn.sector, command.player
    destinations = {route.destination for route in command.routes}
    units = [unit for fleet in sector.fleets_of(player) for unit in fleet.units]
    for key, entries in (("unload", command.orders.unload), ("load", command.orders.load)):
        for planet, items, where in by_planet(sector, entries, command.judge, key):
            cargo = find_cargo(sector, items, units, command.judge, where)
            transfer = Transfer(where, planet, key == "load", dict(sorted(cargo.items())))
            if planet in destinations or not sector.owns(player, planet):
                command.transfers.append(transfer)
            elif shortfall := _transfer(turn, player, transfer):
                _refuse(command, transfer, shortfall)


def transfer_after_combat(turn: Turn) -> None:
    for command in turn.acting():
        for transfer in command.transfers:
            planet = transfer.planet
            # A rehearsal does not roll for the invasion, so it cannot tell what will be possible after it.
            if turn.step.rehearsal and planet in command.invasions:
                continue
            shortfall = _transfer(turn, command.player, transfer)
            if shortfall and turn.step.rehearsal:
                _refuse(command, transfer, shortfall)
            elif shortfall:
                text = f"{turn.name(command.player)} cannot move all the cargo as ordered. {shortfall[0]}"
                turn.tell("skipped", shortfall[1], text, command.player, place=planet)


def _refuse(command: Command, transfer: Transfer, shortfall: tuple[str, str]) -> None:
    if transfer.planet not in command.muddled:
        command.judge.refuse(transfer.where, f"{shortfall[0]} Move less, or drop this.", shortfall[1])


def _transfer(turn: Turn, player: str, transfer: Transfer) -> tuple[str, str] | None:
    """Moves what it can. Gives the reason and the rule for whatever it cannot."""
    sector, name = turn.sector, transfer.planet
    fleet = sector.fleet(player, name)
    if not sector.owns(player, name):
        return f"Cargo is loaded and unloaded only at one's own planets, and {name} is not one.", "PAE-24"
    shortfall = None
    for kind, wanted in transfer.cargo.items():
        most, reason, rule = min(_limits(sector, fleet, kind, transfer.loading))
        count = max(0, min(wanted, most))
        if count < wanted:
            shortfall = reason, rule
        if kind == GF:
            change = count if transfer.loading else -count
            fleet.troops += change
            sector.planets[name].ground -= change
        for unit in [u for u in fleet.units if u.type == kind and u.aboard != transfer.loading][:count]:
            unit.aboard = transfer.loading
        if count:
            verb = "load" if transfer.loading else "unload"
            text = f"{turn.name(player)} {verb}s {wording.several(count, kind)} at {name}."
            turn.tell(f"{verb}ed", "PAE-24", text, player, place=name)
    return shortfall


def _limits(sector: Sector, fleet: Fleet, kind: str, loading: bool) -> list[tuple[int, str, str]]:
    planet, cap = sector.planets[fleet.at], sector.tables.figures.garrison_cap
    if kind == GF:
        there = planet.ground if loading else fleet.troops
    else:
        there = sum(unit.type == kind and unit.aboard != loading for unit in fleet.units)
    source = f"{fleet.at} has" if loading else f"The ships at {fleet.at} have"
    limits = [(there, f"{source} {wording.several(there, kind)} to give.", "PAE-24")]
    if loading:
        berths = free_berths(sector, fleet)
        limits.append((berths, f"The ships at {fleet.at} have {counted(berths, 'free berth')}.", "PAE-23"))
    if kind == GF and loading and fleet.retreating:
        limits.append((-1, "A retreating fleet takes only the GF already aboard.", "PAE-46"))
    if kind == GF and not loading:
        limits.append(
            (cap - planet.ground, f"{fleet.at} has {planet.ground} GF and can hold {cap}.", "PAE-16")
        )
    return limits
