"""Orders to forces, and travel through hyperspace (LEG-72)."""

from msgspec.structs import asdict, replace

from turnwright.core import NEUTRAL, Names, counted, name_key
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.calendar import travel_days
from turnwright.rulesets.legends.clerk import Clerk, MistakeError, OrderError, find, require
from turnwright.rulesets.legends.fleets import (
    crew_needed,
    garrison,
    hulls,
    is_disabled,
    stow,
    troop_space,
    troops,
    unable,
)
from turnwright.rulesets.legends.missions import HOSTILE, check_can_begin
from turnwright.rulesets.legends.model import (
    ABOARD,
    ARMED_LANDINGS,
    DEEP_SPACE,
    GROUNDS,
    ORBITS,
    Duty,
    Force,
    Galaxy,
    Unit,
    Voyage,
)
from turnwright.rulesets.legends.orders import Batch, Move, Tuning
from turnwright.rulesets.legends.ownership import enemy_present
from turnwright.rulesets.legends.tables import LEGEND, Plan
from turnwright.rulesets.legends.turn import Turn


def set_plans(clerk: Clerk, batch: Batch) -> None:
    """`all` is for every force, and wipes their own plans, so it is read first (LEG-79)."""
    galaxy = clerk.galaxy
    for text, wanted in sorted(batch.plan.items(), key=lambda entry: (name_key(entry[0]) != "all", entry[0])):
        with clerk.order("plan", text):
            if name_key(text) == "all":
                plan = clerk.faction.plan = tuned(galaxy, clerk.faction.plan, wanted)
                for force in galaxy.forces_of(clerk.player):
                    force.plan = None
                whose = f"All the forces of {clerk.name} take"
            else:
                force = clerk.force(text)
                plan = force.plan = tuned(galaxy, galaxy.plan(force), wanted)
                whose = f"{clerk.turn.title(force)} takes"
            clerk.tell("plan", "LEG-79", f"{whose} the battle plan {wording.plan(galaxy, plan)}.")
            if "fire" not in plan.spend:
                clerk.warn(("plan", text), "`spend` has no `fire`, so this plan never shoots.", "LEG-79")


def tuned(galaxy: Galaxy, present: Plan | None, wanted: str | Tuning) -> Plan:
    plans = Names("a battle plan", galaxy.tables.plans)
    if isinstance(wanted, str):
        return find(plans, wanted)
    start = find(plans, wanted.like, "like") if wanted.like else present or galaxy.tables.plans["standard"]
    changes = {key: value for key, value in asdict(wanted).items() if value is not None and key != "like"}
    return replace(start, **changes | {"spend": tuple(dict.fromkeys(wanted.spend or start.spend))})


def move(clerk: Clerk, batch: Batch) -> None:
    galaxy, ordered = clerk.galaxy, list[Force]()
    for position, order in enumerate(batch.move):
        with clerk.order("move", position):
            duty = _duty(order)
            destination = clerk.system(order.to, "to") if order.to else None
            force = clerk.force(order.force, "force")
            message = "A garrison stays in its system. Form a fleet from it with `transfer`."
            require(not force.garrison, message, "LEG-32", "force")
            if any(each is force for each in ordered):
                raise MistakeError(
                    f"{force.name} has a move already. Put its next one under `later`.", "LEG-03"
                )
            destination = destination or force.bound_for or force.at
            if destination != force.at:
                _check_can_jump(galaxy, force)
            duty = replace(duty, against=galaxy.systems[destination].owner)
            check_can_begin(galaxy, force, destination, duty)
            ordered.append(force)
            force.duty, force.hindrance, force.in_position = duty, "", False
            force.bound_for = destination if destination != force.at else None
            if not force.bound_for:
                text = f"{clerk.turn.title(force)} {wording.duty(force)} at {destination}."
                clerk.tell("ordered", "LEG-04", text, destination)
            _warn(clerk, position, force, destination)


def _duty(order: Move) -> Duty:
    for key, mission in (("blockade", "conquest"), ("pillage", "occupation")):
        if getattr(order, key) and order.mission != mission:
            raise MistakeError(f"`{key}: yes` goes only with `mission: {mission}`.", "LEG-90", key)
    if order.land and order.mission == "deep space":
        raise MistakeError("Troops land from orbit, not from Deep Space.", "LEG-74", "land")
    land = order.mission in ARMED_LANDINGS if order.land is None else order.land
    return Duty(order.mission, land=land, blockade=order.blockade, pillage=order.pillage, zone=order.zone)


def _check_can_jump(galaxy: Galaxy, force: Force) -> None:
    message = f"{force.name} is {wording.whereabouts(force)}, and cannot be recalled."
    require(not force.voyage, f"{message} Put this under `later`, with `arrives: {force.name}`.", "LEG-72")
    fleet = hulls(galaxy, force.units)
    require(fleet, f"{force.name} has no ship to carry it. Transfer it to a fleet.", "LEG-72")
    slow = [unit for unit in fleet if not galaxy.kind(unit).hyperdrive]
    require(not slow, f"{force.name} has no hangar for {wording.units(slow)}, with no hyperdrive.", "LEG-72")
    if short := [unit for unit in fleet if unit.id in unable(galaxy, force)]:
        needed = sum(crew_needed(galaxy.kind(unit), unit, force) for unit in short)
        needed -= galaxy.factions[force.owner].people.get("crew", 0)
        raise OrderError(
            f"{force.name} has no Crew for {wording.units(short)}. Recruit {needed} more.", "LEG-31"
        )
    army, room = len(troops(galaxy, force.units)), troop_space(galaxy, force.units)
    message = f"{force.name} has {counted(army, 'ground unit')} and room for {room}. Transfer the rest out."
    require(army <= room, message, "LEG-74")


def _warn(clerk: Clerk, position: int, force: Force, destination: str) -> None:
    galaxy, duty, where = clerk.galaxy, force.duty, ("move", position)
    if duty.mission in HOSTILE and duty.against != NEUTRAL and not galaxy.at_war(clerk.player, duty.against):
        clerk.warn(
            where, f"This declares war on {clerk.turn.name(duty.against)}, who holds {destination}.", "LEG-71"
        )
    if (duty.mission == "blockade" or duty.blockade) and len(hulls(galaxy, force.units)) < 4:
        clerk.warn(
            where, f"A blockade takes a ship in each of 4 zones, and {force.name} has too few.", "LEG-96"
        )
    if duty.mission == "occupation" and len(troops(galaxy, force.units)) < 4:
        clerk.warn(where, f"An Occupation takes troops in 4 zones, and {force.name} has too few.", "LEG-98")


def arrive(turn: Turn) -> None:
    galaxy = turn.galaxy
    for force in galaxy.forces:
        if force.voyage and force.voyage.arrives <= galaxy.day:
            force.voyage, force.arrived, force.in_position = None, galaxy.day, False
            text = f"{turn.title(force)} arrives at {force.at}."
            turn.tell("arrived", "LEG-72", text, force.owner, place=force.at)


def bring_back_legends(turn: Turn) -> None:
    """LEG-86"""
    galaxy = turn.galaxy
    for player in galaxy.players():
        faction = galaxy.factions[player]
        if (
            faction.legend_returns
            and faction.legend_returns <= galaxy.day
            and (held := galaxy.systems_of(player))
        ):
            home = garrison(galaxy, faction.capital or held[0])
            turn.commission(home, LEGEND, faction.legend_name)
            stow(galaxy, home)
            faction.legend_returns = None
            text = f"The Legend of {turn.name(player)} is back, at {home.at}."
            turn.tell("returned", "LEG-86", text, player, place=home.at, weight="story")


def depart(turn: Turn) -> None:
    """All leave together, so who is held in battle is settled before anybody jumps (LEG-02)."""
    galaxy = turn.galaxy
    leaving = [(force, _what_holds(galaxy, force)) for force in galaxy.forces if force.bound_for]
    for force, hindrance in leaving:
        turn.hinder(force, hindrance, "LEG-72")
        if not hindrance:
            _jump(turn, force, str(force.bound_for))


def _what_holds(galaxy: Galaxy, force: Force) -> str:
    fleet = hulls(galaxy, force.units)
    if not fleet or any(not galaxy.kind(unit).hyperdrive for unit in fleet) or unable(galaxy, force):
        return "not all of it can make the jump"
    if any(is_disabled(galaxy.kind(unit), unit) for unit in fleet):
        return "a ship is disabled"
    zones = {unit.zone for unit in fleet} - {DEEP_SPACE}
    enemies = [each for each in galaxy.present(force.at) if galaxy.at_war(force.owner, each.owner)]
    engaged = any(unit.zone in zones for each in enemies for unit in each.units)
    return "it must first break off to Deep Space" if engaged else ""


def _stranded(galaxy: Galaxy, force: Force) -> list[Unit]:
    """Those who have no berth, or are cut off by an enemy in orbit with no ship to lift them (LEG-74)."""
    in_orbit = any(unit.zone in ORBITS for unit in force.units)
    if not in_orbit and enemy_present(galaxy, force.owner, force.at, ORBITS):
        return [unit for unit in force.units if unit.zone in GROUNDS]
    army = sorted(troops(galaxy, force.units), key=lambda unit: unit.zone in GROUNDS)
    return army[troop_space(galaxy, force.units) :]


def _jump(turn: Turn, force: Force, destination: str) -> None:
    galaxy, origin = turn.galaxy, force.at
    if stranded := _stranded(galaxy, force):
        force.units = [unit for unit in force.units if unit not in stranded]
        galaxy.forces.append(rest := Force(f"Rearguard {stranded[0].id}", force.owner, origin, stranded))
        text = f"{turn.title(force)} cannot lift {wording.units(stranded)}, now called {rest.name}."
        turn.tell("left-behind", "LEG-74", text, force.owner, place=origin, weight="story")
    for unit in force.units:
        unit.zone = ABOARD if unit.zone == ABOARD or unit.zone in GROUNDS else DEEP_SPACE
        unit.withdrawn_until = 0
    force.voyage = Voyage(origin, galaxy.day, galaxy.day + travel_days(galaxy, origin, destination))
    force.at, force.bound_for = destination, None
    errand = "" if force.duty.mission in ("orbit", "deep space") else f" for {force.duty.mission.title()}"
    text = (
        f"{turn.title(force)} jumps from {origin} to {destination}{errand}, arriving on day "
        f"{force.voyage.arrives}."
    )
    turn.tell("jumped", "LEG-72", text, force.owner, place=destination, origin=origin)
