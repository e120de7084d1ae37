"""Missions: who may begin one, how they run from day to day, and the three that win systems."""

from msgspec.structs import replace

from turnwright.core import NEUTRAL
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.clerk import Clerk, OrderError, require
from turnwright.rulesets.legends.fleets import action_points, hulls, troops
from turnwright.rulesets.legends.model import GROUNDS, ORBITS, Duty, Force, Galaxy, Tally
from turnwright.rulesets.legends.orders import Mission
from turnwright.rulesets.legends.ownership import hand_over, muster_militia
from turnwright.rulesets.legends.recruits import officers_at
from turnwright.rulesets.legends.scene import Scene
from turnwright.rulesets.legends.sieges import blockade, note_who_holds_it, occupation
from turnwright.rulesets.legends.systems import worth
from turnwright.rulesets.legends.tables import Role
from turnwright.rulesets.legends.turn import Turn

RULES: dict[Mission, str] = {
    "conquest": "LEG-91",
    "diplomacy": "LEG-94",
    "expansion": "LEG-95",
    "blockade": "LEG-96",
    "occupation": "LEG-98",
}
LED_BY_THE_LEGEND = ("conquest", "diplomacy", "expansion")
HOSTILE = ("conquest", "blockade", "occupation")
_GRANTED_BY = {
    "conquest": "Research Imperial Mandate or Declaration of Independence.",
    "diplomacy": "Research Republic Charter or Declaration of Independence.",
    "expansion": "It is for Business Legends.",
}


def may_lead(galaxy: Galaxy, player: str, mission: Mission) -> bool:
    """LEG-47, LEG-53, LEG-59, LEG-60"""
    perks = galaxy.perks(player)
    return mission not in LED_BY_THE_LEGEND or (
        getattr(perks, mission) and (mission == "expansion" or not perks.isolated)
    )


def check_can_begin(galaxy: Galaxy, force: Force, system: str, duty: Duty) -> None:
    if (mission := duty.mission) not in RULES:
        return
    _check_can_go_on(galaxy, force, system, mission)
    for other in galaxy.forces_of(force.owner):
        pair = {mission, other.duty.mission}
        if other is not force and (other.bound_for or other.at) == system and other.duty.mission in RULES:
            message = (
                f"{other.name} has a {other.duty.mission.title()} at {system}. You may have one mission "
                "there."
            )
            require(len(pair) == 1 or pair == {"conquest", "blockade"}, message, "LEG-90", "mission")


def _check_can_go_on(galaxy: Galaxy, force: Force, system: str, mission: Mission) -> None:
    player, owner, rule, title = force.owner, galaxy.systems[system].owner, RULES[mission], mission.title()
    if not may_lead(galaxy, player, mission):
        barred = mission != "expansion" and galaxy.perks(player).isolated
        fix = "Isolationism bars it." if barred else _GRANTED_BY[mission]
        raise OrderError(f"Your Legend cannot lead {title}. {fix}", "LEG-60" if barred else rule, "mission")
    require(owner != player, f"{system} is yours already.", rule, "mission")
    if mission in LED_BY_THE_LEGEND:
        require(force.legend, f"{title} needs the Legend, who is not with {force.name}.", rule, "mission")
    if mission in ("diplomacy", "expansion"):
        require(
            owner == NEUTRAL, f"{title} needs a neutral system, and {system} is not one.", rule, "mission"
        )
    if mission == "diplomacy":
        alone = [unit.id for unit in hulls(galaxy, force.units)] == [galaxy.factions[player].consular]
        message = (
            f"For Diplomacy, {force.name} must be the Consular Ship alone. See `consular` and `transfer`."
        )
        require(alone, message, rule, "mission")
    if mission == "occupation":
        require(
            troops(galaxy, force.units), f"{force.name} has no troops to occupy {system}.", rule, "mission"
        )


def _on_missions(galaxy: Galaxy) -> list[Force]:
    return [
        force
        for force in galaxy.forces
        if force.duty.mission in RULES and not force.voyage and not force.bound_for
    ]


def open_hostilities(turn: Turn) -> None:
    """A hostile mission declares war, but never on a faction that took the system after it was ordered."""
    galaxy = turn.galaxy
    for force in _on_missions(galaxy):
        player, owner = force.owner, galaxy.systems[force.at].owner
        if _lapses(turn, force) or force.duty.mission not in HOSTILE:
            continue
        if owner == NEUTRAL and force.duty.mission != "blockade":
            muster_militia(galaxy, force.at)
        elif owner != NEUTRAL and owner not in galaxy.factions[player].wars:
            galaxy.factions[player].wars.append(owner)
            text = (
                f"{turn.name(player)} declares war on {turn.name(owner)} by its "
                f"{force.duty.mission.title()} at {force.at}."
            )
            turn.tell("war", "LEG-71", text, player, owner, place=force.at, weight="headline")


def _lapses(turn: Turn, force: Force) -> bool:
    galaxy, mission = turn.galaxy, force.duty.mission
    owner = galaxy.systems[force.at].owner
    try:
        _check_can_go_on(galaxy, force, force.at, mission)
        expected = owner in (force.duty.against, NEUTRAL) or galaxy.at_war(force.owner, owner)
        require(expected, f"{force.at} has changed hands.", "LEG-71")
    except OrderError as error:
        text = f"The {mission.title()} of {turn.title(force)} at {force.at} is off. {error.message}"
        turn.tell("called-off", "LEG-90", text, force.owner, place=force.at)
        _stand_down(force)
        force.finished = galaxy.day
        return True
    return False


def _stand_down(force: Force) -> None:
    force.duty, force.hindrance = replace(force.duty, mission="orbit", blockade=False, pillage=False), ""
    force.in_position = False


def pursue_missions(turn: Turn) -> None:
    galaxy = turn.galaxy
    leaders: dict[str, dict[str, Force]] = {
        name: {}
        for name, system in galaxy.systems.items()
        if system.tallies or system.blockader or system.annexer
    }
    for force in sorted(_on_missions(galaxy), key=lambda each: each.duty.mission not in LED_BY_THE_LEGEND):
        if not _lapses(turn, force):
            leaders.setdefault(force.at, {}).setdefault(force.owner, force)
    for name, forces in sorted(leaders.items()):
        scene = Scene(turn, name)
        _drop_abandoned_tallies(scene, {player: force.duty.mission for player, force in forces.items()})
        for _, force in sorted(forces.items()):
            turn.hinder(force, _MISSIONS[force.duty.mission](scene, force), RULES[force.duty.mission])
        _award(scene, [force for force in forces.values() if force.duty.mission in LED_BY_THE_LEGEND])
        note_who_holds_it(scene)


def _drop_abandoned_tallies(scene: Scene, missions: dict[str, Mission]) -> None:
    """LEG-90"""
    turn, system = scene.turn, scene.system
    for player, tally in list(system.tallies.items()):
        if missions.get(player) != tally.mission:
            del system.tallies[player]
            text = f"{turn.name(player)} gives up its {tally.mission.title()} at {scene.name}."
            turn.tell("abandoned", "LEG-90", text, player, system.owner, place=scene.name)


def conquest(scene: Scene, force: Force) -> str:
    """Gives what hinders it, if anything does (LEG-91, LEG-92, LEG-93)."""
    galaxy, player = scene.galaxy, force.owner
    if any(galaxy.kind(unit).arm == "ship" for unit in scene.hostile(player, ORBITS)):
        return "enemy capital ships are in orbit"
    if not (tally := scene.system.tallies.get(player)):
        if not any(unit.zone in ORBITS for unit in force.units):
            return "its fleet is not in orbit"
        tally = scene.system.tallies[player] = Tally("conquest")
        fleet = action_points(galaxy, hulls(galaxy, force.units))
        scene.cut(
            player, tally, {"fleet AP": fleet, "for Imperialism": galaxy.perks(player).conquest_cut}, "LEG-91"
        )
    army = scene.own(player, GROUNDS)
    if scene.defending_infantry(player):
        return "enemy infantry hold the ground"
    if not army:
        return "" if scene.is_finished(tally) else "it has no army on the ground"
    if not tally.landed:
        tally.landed = True
        scene.cut(player, tally, {"army AP": action_points(galaxy, army)}, "LEG-92")
    elif scene.others(player, GROUNDS):
        return "it is not alone on the ground"
    else:
        squads = sum(galaxy.kind(unit).arm == "infantry" for unit in army)
        scene.cut(player, tally, {"INF": squads, **_influence(scene, force, "staff")}, "LEG-93")
    return ""


def diplomacy(scene: Scene, force: Force) -> str:
    """LEG-94"""
    escorts = [each for each in scene.forces if each.owner == force.owner and each is not force]
    if force.owner not in scene.system.tallies and any(hulls(scene.galaxy, each.units) for each in escorts):
        return "the Consular Ship has not come alone"
    return _talk(scene, force, "consular", {"for Liberalism": scene.galaxy.perks(force.owner).diplomacy_cut})


def expansion(scene: Scene, force: Force) -> str:
    """LEG-95"""
    if force.owner not in scene.system.tallies and not _obstacle_to_talks(scene, force):
        kc, su = expansion_price(scene.galaxy, scene.name)
        clerk = Clerk(scene.turn, force.owner)
        if clerk.shortfall(kc, su):
            return f"it cannot pay the {wording.goods(kc, su)} that Expansion costs there"
        scene.turn.credit(force.owner, kc=-kc, su=-su)
        text = f"{clerk.name} pays {wording.goods(kc, su)} to expand into {scene.name}."
        clerk.tell("paid", "LEG-95", text, scene.name)
    return _talk(scene, force, "corporate", {})


def expansion_price(galaxy: Galaxy, name: str) -> tuple[int, int]:
    normal, multiple = worth(galaxy, name), galaxy.tables.figures.expansion_multiple
    return multiple * normal.kc, multiple * normal.su


def _obstacle_to_talks(scene: Scene, force: Force) -> str:
    if scene.hostile(force.owner, (*ORBITS, *GROUNDS)):
        return "an enemy is there"
    return "" if force.legend and force.legend.zone in GROUNDS else "the Legend has not landed"


def _talk(scene: Scene, force: Force, role: Role, bonus: dict[str, int]) -> str:
    if why := _obstacle_to_talks(scene, force):
        return why
    mission, parts = force.duty.mission, _influence(scene, force, role)
    if not (tally := scene.system.tallies.get(force.owner)):
        tally = scene.system.tallies[force.owner] = Tally(mission)
        parts = {"": scene.galaxy.tables.figures.landing_cut, **parts, **bonus}
    scene.cut(force.owner, tally, parts, RULES[mission])
    return ""


def _influence(scene: Scene, force: Force, role: Role) -> dict[str, int]:
    """Officers are on the ground when the Legend is."""
    landed = force.legend and force.legend.zone in GROUNDS
    officers = officers_at(scene.galaxy, force.owner, role, scene.name) if landed else 0
    return {
        f"{wording.ROLES[role]}{'s' * (officers != 1)}": officers,
        "Prestige": scene.galaxy.factions[force.owner].prestige,
    }


_MISSIONS = {
    "conquest": conquest,
    "diplomacy": diplomacy,
    "expansion": expansion,
    "blockade": blockade,
    "occupation": occupation,
}


def _award(scene: Scene, forces: list[Force]) -> None:
    """Of two that finish on one day the larger tally wins. If they are level, they play on (LEG-89)."""
    turn, tallies, loser = scene.turn, scene.system.tallies, scene.system.owner
    done = [
        f for f in forces if not f.hindrance and f.owner in tallies and scene.is_finished(tallies[f.owner])
    ]
    best = [
        force for force in done if tallies[force.owner].cut == max(tallies[each.owner].cut for each in done)
    ]
    if len(best) != 1:
        return
    (force,) = best
    mission = force.duty.mission
    scene.resolve(force.owner, force)
    fallen = hand_over(turn, scene.name, force.owner, mission)
    source = "" if loser == NEUTRAL else f" from {turn.name(loser)}"
    text = f"{turn.name(force.owner)} wins {scene.name}{source} by {mission.title()}."
    turn.tell(
        "captured", "LEG-87", text, force.owner, loser, place=scene.name, weight="headline", fallen=fallen
    )
    for each in scene.forces:
        if each.owner == force.owner and not each.bound_for:
            _stand_down(each)
