"""Rulings on units. `player` and `at` are needed only where the units could be anybody's, or anywhere."""

from collections.abc import Iterator
from copy import copy

from turnwright.core import NEUTRAL, Where, listed, name_key, shown
from turnwright.rulesets.paellos import accounts, wording
from turnwright.rulesets.paellos.fog import renumber
from turnwright.rulesets.paellos.naming import find_place, name_fault, names_taken, unit_names, units_called
from turnwright.rulesets.paellos.pieces import Fleet, Unit
from turnwright.rulesets.paellos.rulings.desk import Desk
from turnwright.rulesets.paellos.setup import UnitSetup, deploy
from turnwright.rulesets.paellos.tables import GF


def add(desk: Desk) -> None:
    if desk.ruling.add:
        reinforce(desk, desk.ruling.add, "add")


def reinforce(desk: Desk, items: list[str | UnitSetup], key: str) -> None:
    """New units go to `at` or `planet`, and to `player`, the newcomer or that planet's owner."""
    sector = desk.sector
    place = desk.at or desk.home or (desk.planets[0] if len(desk.planets) == 1 else None)
    owner = sector.planets[place].owner if place in sector.planets else NEUTRAL
    player = desk.player or desk.newcomer or owner
    if desk.muddled:
        return
    if not place:
        desk.refuse((key,), "Say where these units appear, with `at`.")
    elif player == NEUTRAL:
        desk.refuse((key,), "Say whose units these are, with `player`.")
    else:
        before, old = copy(sector.fleet(player, place)), {unit.id for unit in sector.units_of(player)}
        for position, item in enumerate(items):
            deploy(sector, player, place, item, desk.judge, (key, position))
        fleet = sector.fleet(player, place)
        new = [unit for unit in fleet.units if unit not in before.units]
        renumber(sector, new, old, desk.step.dice.about("ids", player))
        _set_beaten(new, before.retreating)
        if new or fleet.troops > before.troops:
            gained = wording.forces(new, fleet.troops - before.troops)
            desk.confide(f"{desk.name(player)} gains {gained} at {place}.", player, place=place)


def remove(desk: Desk) -> None:
    for fleet, party in _parties(desk, "remove", desk.ruling.remove):
        _detach(fleet, party)
        text = f"{desk.name(fleet.owner)} gives up {wording.forces(party.units, party.troops)} at {fleet.at}."
        desk.confide(text, fleet.owner, place=fleet.at, fallen=accounts.fallen(fleet.owner, party.units))


def move(desk: Desk) -> None:
    """At any distance, and for no fuel. Units take on the lot of the fleet that they join."""
    sector, to = desk.sector, desk.ruling.to
    for fleet, party in _parties(desk, "move", desk.ruling.move):
        place = find_place(sector, to, desk.judge, ("to",), fleet.at) if to else None
        if place and place != fleet.at:
            _detach(fleet, party)
            _set_beaten(party.units, sector.fleet(fleet.owner, place).retreating)
            sector.join(fleet.owner, place, party.units, party.troops)
            moved = wording.forces(party.units, party.troops)
            text = f"{desk.name(fleet.owner)} has {moved} moved from {fleet.at} to {place}."
            desk.confide(text, fleet.owner, place=place, origin=fleet.at)


def scar_and_repair(desk: Desk) -> None:
    for key, texts, scarred in (("scar", desk.ruling.scar, True), ("repair", desk.ruling.repair, False)):
        for fleet, party in _parties(desk, key, texts, scarred):
            if (party.troops or desk.sector.squadrons(party.units)) and not _has_all(texts):
                desk.refuse((key,), f"Only a ship can be scarred. Take the rest out of `{key}`.", "PAE-39")
            elif ships := [ship for ship in desk.sector.ships(party.units) if ship.scarred != scarred]:
                for ship in ships:
                    ship.scarred = scarred
                fate = f"{listed(ship.label for ship in ships)} {'scarred' if scarred else 'repaired'}"
                desk.confide(f"{desk.name(fleet.owner)} has {fate}.", fleet.owner, place=fleet.at)


def rename(desk: Desk) -> None:
    """A unit still answers to its former names, so that no order for it is lost."""
    for text, name in sorted(desk.ruling.rename.items()):
        where = ("rename", text)
        found = _called(desk, text, where)
        if len(found) > 1:
            ids = listed((unit.id for unit in found[:8]), "or")
            desk.refuse(where, f"{shown(text)} could be {ids}. Use its id.")
        elif found and name != found[0].name:
            unit, fleet = found[0], _fleet_of(desk, found[0])
            known = tuple(filter(None, (*unit.former, unit.name)))
            taken = names_taken(desk.sector, fleet.owner) - set(map(name_key, known))
            if fault := name_fault(desk.sector.tables, fleet.owner, name, taken, unit.type, 1):
                desk.refuse(where, fault)
                continue
            label, unit.name = unit.label, name
            unit.former = tuple(old for old in known if name_key(old) != name_key(name))
            desk.confide(f"{label} is now called {name}.", fleet.owner, place=fleet.at)


def mark_beaten(desk: Desk) -> None:
    beaten = desk.ruling.beaten
    if beaten is None or not (fleet := _only_fleet(desk, ("beaten",))) or fleet.retreating == beaten:
        return
    if fleet.at not in desk.sector.planets:
        desk.refuse(("beaten",), "A fleet in deep space has nothing to retreat from. Remove this.", "PAE-22")
        return
    _set_beaten(fleet.units, beaten)
    text = f"The fleet of {desk.name(fleet.owner)} at {fleet.at} {'must' if beaten else 'need not'} retreat."
    desk.confide(text, fleet.owner, place=fleet.at)


def _set_beaten(units: list[Unit], beaten: bool) -> None:
    for unit in units:
        unit.retreating = beaten


def _detach(fleet: Fleet, party: Fleet) -> None:
    fleet.units = [unit for unit in fleet.units if unit not in party.units]
    fleet.troops -= party.troops


def _fleets(desk: Desk) -> list[Fleet]:
    """Those that `player` and `at` allow."""
    return [
        fleet
        for fleet in desk.sector.fleets
        if fleet.units and desk.player in (None, fleet.owner) and desk.at in (None, fleet.at)
    ]


def _fleet_of(desk: Desk, unit: Unit) -> Fleet:
    return next(fleet for fleet in desk.sector.fleets if unit in fleet.units)


def _only_fleet(desk: Desk, where: Where) -> Fleet | None:
    fleets = _fleets(desk)
    if desk.muddled:
        return None
    if len(fleets) == 1:
        return fleets[0]
    desk.refuse(
        where, "Say which fleet, with `player` and `at`." if fleets else f"There is no fleet{_scope(desk)}."
    )
    return None


def _scope(desk: Desk) -> str:
    whose = f" of {desk.player}" if desk.player else ""
    return f"{whose} at {desk.at}" if desk.at else whose


def _called(desk: Desk, text: str, where: Where) -> list[Unit]:
    units = [unit for fleet in _fleets(desk) for unit in fleet.units]
    if desk.muddled:
        return []
    return units_called(desk.sector, units, text, f"a unit{_scope(desk)}", desk.judge, where, "PAE-08")


def _has_all(texts: list[str]) -> bool:
    return "all" in map(name_key, texts)


def _parties(
    desk: Desk, key: str, texts: list[str], scarred: bool | None = None
) -> Iterator[tuple[Fleet, Fleet]]:
    """Each fleet that a list draws on, and the part of it that is meant.

    Of a type, the nameless are taken first, and those that are already as `scarred` says are taken last.
    """
    if _has_all(texts):
        if fleet := _only_fleet(desk, (key,)):
            yield fleet, copy(fleet)
        return
    units = [unit for fleet in _fleets(desk) for unit in fleet.units]
    names = unit_names(desk.sector, units, "", GF)
    parties = {(fleet.owner, fleet.at): Fleet(fleet.owner, fleet.at) for fleet in _fleets(desk)}
    for position, text in enumerate(texts):
        where, (count, name) = (key, position), names.split_count(text)
        troops = names.matches(name) == [GF]
        if troops:
            found, fleet = [], _only_fleet(desk, where)
        else:
            found = _called(desk, name, where)
            fleet = _fleet_of(desk, found[0]) if found else None
        if fleet is None:
            continue
        party = parties[fleet.owner, fleet.at]
        left = [unit for unit in found if unit not in party.units]
        left.sort(key=lambda unit: (unit.scarred == scarred, bool(unit.name)))
        if any(unit not in fleet.units for unit in found):
            desk.refuse(
                where, f"{shown(name)} fits more than one fleet. Use an id, or add `player` and `at`."
            )
        elif count > (fleet.troops - party.troops if troops else len(left)):
            has = f"{fleet.troops} GF aboard" if troops else wording.forces(found)
            desk.refuse(where, f"The fleet of {fleet.owner} at {fleet.at} has only {has}. List fewer.")
        elif troops:
            party.troops += count
        else:
            party.units += left[:count]
    for party in parties.values():
        if party.units or party.troops:
            yield desk.sector.fleet(party.owner, party.at), party
