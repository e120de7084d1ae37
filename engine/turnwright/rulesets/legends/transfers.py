"""Forming forces, and naming and scrapping what is in them."""

from turnwright.core import name_key
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.clerk import Clerk, MistakeError, OrderError, pick_units, require, unit_names
from turnwright.rulesets.legends.fleets import (
    defence_cost,
    garrison,
    grounded,
    hulls,
    man_ships,
    stow,
    tiers,
    troop_space,
    troops,
)
from turnwright.rulesets.legends.model import ABOARD, ORBITS, Force, Galaxy, Unit
from turnwright.rulesets.legends.orders import Batch, Transfer
from turnwright.rulesets.legends.ownership import enemy_present
from turnwright.rulesets.legends.systems import defence_limit
from turnwright.rulesets.legends.tables import LEGEND

_MOST_FORCES = 30


def transfer(clerk: Clerk, batch: Batch) -> None:
    galaxy = clerk.galaxy
    for position, order in enumerate(batch.transfer):
        with clerk.order("transfer", position):
            if bool(order.to) == bool(order.new):
                raise MistakeError("Give either `to`, a force that exists, or `new`, a name for one to form.")
            clerk.force_name(order.origin, "from")
            if order.to and name_key(order.to) != "garrison":
                clerk.force_name(order.to, "to")
            source = clerk.force(order.origin, "from")
            require(not source.voyage, f"{source.name} is {wording.whereabouts(source)}.", "LEG-72", "from")
            target = _target(clerk, order, source)
            units = _units_to_move(galaxy, order, source)
            staying = [unit for unit in source.units if unit not in units]
            check_can_hold(galaxy, target, [*target.units, *units])
            require_room_aboard(galaxy, source, staying)
            source.units, target.units = staying, [*target.units, *units]
            if order.new:
                galaxy.forces.append(target)
            stow(galaxy, source)
            stow(galaxy, target)
            clerk.turn.strike_off_the_empty()
            man_ships(galaxy, clerk.player)
            text = f"{clerk.name} moves {wording.units(units)} from {source.name} to {target.name}."
            clerk.tell("transferred", "LEG-29", text, source.at)


def _target(clerk: Clerk, order: Transfer, source: Force) -> Force:
    galaxy, text = clerk.galaxy, order.to or ""
    if order.new:
        clerk.check_name_is_free(order.new, "new")
        count = sum(not force.garrison for force in galaxy.forces_of(clerk.player))
        require(count < _MOST_FORCES, f"You have {count} forces, which is the most. Merge two.", None, "new")
        return Force(order.new, clerk.player, source.at, plan=source.plan)
    if name_key(text) == "garrison" or clerk.force_names().matches(text) == [f"{source.at} Garrison"]:
        target = garrison(galaxy, clerk.own_system(source.at, "to"))
    else:
        target = clerk.force(text, "to")
    require(target is not source, f"The units are in {source.name} already.", None, "to")
    message = f"{target.name} is {wording.whereabouts(target)}, and {source.name} is at {source.at}."
    require(target.at == source.at and not target.voyage, message, "LEG-29", "to")
    return target


def _units_to_move(galaxy: Galaxy, order: Transfer, source: Force) -> list[Unit]:
    if order.units is None:
        units = [unit for unit in source.units if not galaxy.kind(unit).fixed]
        require(units, f"Nothing in {source.name} can leave it.", "LEG-51")
        return units
    units = pick_units(source.units, order.units, source.name, "units")
    require(units, "List the units to move, or remove `units` to move them all.", None, "units")
    fixed = [unit for unit in units if galaxy.kind(unit).fixed]
    require(not fixed, f"{wording.units(fixed)} can never leave {source.at}.", "LEG-51", "units")
    return units


def check_can_hold(galaxy: Galaxy, force: Force, units: list[Unit]) -> None:
    """The limits are checked when a ship joins, so losses never make a force unlawful (LEG-29)."""
    figures, before = galaxy.tables.figures, force.units
    if force.garrison:
        cost, limit = defence_cost(map(galaxy.kind, units)), defence_limit(galaxy, force.at)
        message = f"{force.at} supports {limit:,} KC of ships and AUX, and this would make {cost:,}."
        require(cost <= max(limit, defence_cost(map(galaxy.kind, before))), message, "LEG-32")
        most = max(figures.grounded_squadrons, len(grounded(galaxy, before)))
        message = (
            f"No more than {figures.grounded_squadrons} SF squadrons may be on the ground at {force.at}."
        )
        require(len(grounded(galaxy, units)) <= most, message, "LEG-33")
    elif (fleet := hulls(galaxy, units)) != hulls(galaxy, before) and not tiers(galaxy, units):
        sizes = ", ".join(galaxy.kind(unit).size for unit in fleet)
        raise OrderError(
            f"A fleet is 1 Flagship, up to {figures.line_ships} smaller Line ships and up to "
            f"{figures.support_ships} Support ships that are smaller again. {force.name} would be: {sizes}.",
            "LEG-29",
        )
    require_room_aboard(galaxy, force, units)


def require_room_aboard(galaxy: Galaxy, force: Force, units: list[Unit]) -> None:
    """At home, those who have no berth can go ashore, unless an enemy is in orbit (LEG-74)."""
    aboard = [unit for unit in units if unit.zone == ABOARD and not galaxy.kind(unit).flies]
    count, room = len(troops(galaxy, aboard)), troop_space(galaxy, units)
    if not aboard or (not force.garrison and count <= room and hulls(galaxy, units)):
        return
    at_home = galaxy.systems[force.at].owner == force.owner and not force.voyage
    message = f"{force.name} would have no room for {wording.units(aboard)}: its troop space is {room}."
    require(at_home, message, "LEG-74")
    message = (
        f"An enemy is in orbit at {force.at}, so {wording.units(aboard)} cannot simply go ashore. "
        "Troops can land by dropship first: give their force a `move` with `land: yes`."
    )
    require(not enemy_present(galaxy, force.owner, force.at, ORBITS), message, "LEG-74")


def disband(clerk: Clerk, batch: Batch) -> None:
    """Nothing is refunded, but the Recruits come back (LEG-25)."""
    for text, entries in sorted(batch.disband.items()):
        with clerk.order("disband", text):
            force = clerk.force(text)
            units = pick_units(force.units, entries, force.name)
            require(units, f"List the units of {force.name} to disband.", None)
            require(all(unit.type != LEGEND for unit in units), "The Legend cannot be disbanded.", "LEG-86")
            require(not force.voyage, f"{force.name} is {wording.whereabouts(force)}.", "LEG-72")
            require_room_aboard(clerk.galaxy, force, [unit for unit in force.units if unit not in units])
            clerk.turn.lose(force, units)
            stow(clerk.galaxy, force)
            man_ships(clerk.galaxy, clerk.player)
            clerk.tell("disbanded", "LEG-25", f"{clerk.name} disbands {wording.units(units)}.", force.at)


def one_unit(clerk: Clerk, text: str) -> Unit:
    units = list(clerk.galaxy.units_of(clerk.player))
    (unit,) = pick_units(units, [text], "yours")[:1]
    alike = [each.id for each in units if each.type == unit.type]
    if len(alike) > 1 and unit_names(units, "").matches(text) != [unit.id]:
        raise OrderError(f"You have {len(alike)} × {unit.type}. Name one by its id, such as {alike[0]}.")
    return unit


def rename(clerk: Clerk, batch: Batch) -> None:
    """Forces and units still answer to the names that they had."""
    for text, name in sorted(batch.rename.items()):
        with clerk.order("rename", text):
            units = unit_names(clerk.galaxy.units_of(clerk.player), "")
            is_force = clerk.force_names().matches(text, exactly=bool(units.matches(text)))
            thing = clerk.force(text) if is_force else one_unit(clerk, text)
            require(
                not (isinstance(thing, Force) and thing.garrison), "A garrison keeps its system's name.", None
            )
            clerk.check_name_is_free(name)
            old = thing.name if isinstance(thing, Force) else f"{thing.label} ({thing.id})"
            thing.former = [*thing.former[-9:], *filter(None, [thing.name])]
            thing.name = name
            clerk.tell("renamed", "LEG-29", f"{clerk.name} gives {old} the name {name}.")


def name_consular_ship(clerk: Clerk, batch: Batch) -> None:
    """LEG-11"""
    if batch.consular is None:
        return
    with clerk.order("consular"):
        if unit_names(clerk.galaxy.units_of(clerk.player), "").means_none(batch.consular):
            clerk.faction.consular = None
            clerk.tell("consular", "LEG-11", f"{clerk.name} has no Consular Ship now.")
            return
        unit = one_unit(clerk, batch.consular)
        require(clerk.galaxy.kind(unit).arm == "ship", f"{unit.label} is not a capital ship.", "LEG-11")
        clerk.faction.consular = unit.id
        clerk.tell("consular", "LEG-11", f"{clerk.name} makes {unit.label} ({unit.id}) its Consular Ship.")
