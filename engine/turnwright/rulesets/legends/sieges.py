"""Blockade and Occupation: the two missions that need no Legend, and win no system (LEG-96 to LEG-99)."""

from turnwright.core import counted
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.model import GROUNDS, ORBITS, Force, Tally
from turnwright.rulesets.legends.scene import Scene
from turnwright.rulesets.legends.systems import worth


def blockade(scene: Scene, force: Force) -> str:
    """Gives what hinders it, if anything does."""
    if scene.system.downgraded:
        return "the system has been downgraded already"
    if why := scene.obstacle_to_holding(force.owner, ORBITS):
        return why
    tally = scene.system.tallies.setdefault(force.owner, Tally("blockade"))
    scene.cut(force.owner, tally, {"": scene.galaxy.tables.figures.blockade_cut}, "LEG-96")
    if scene.is_finished(tally):
        _downgrade(scene, force, "Blockade starves", "LEG-97")
    return ""


def occupation(scene: Scene, force: Force) -> str:
    system, player = scene.system, force.owner
    if system.annexer == player:
        return ""
    if system.annexer or system.downgraded:
        return f"the system has been {'annexed' if system.annexer else 'downgraded'} already"
    if why := scene.obstacle_to_holding(player, GROUNDS):
        return why
    tally = system.tallies.setdefault(player, Tally("occupation"))
    scene.cut(player, tally, {"": scene.galaxy.tables.figures.occupation_cut}, "LEG-98")
    if scene.is_finished(tally) and force.duty.pillage:
        _downgrade(scene, force, "army pillages", "LEG-98")
    elif scene.is_finished(tally):
        _annex(scene, force)
    return ""


def _downgrade(scene: Scene, force: Force, deed: str, rule: str) -> None:
    scene.resolve(force.owner, force)
    scene.system.downgraded = lasts = scene.galaxy.tables.figures.downgrade_lasts
    text = (
        f"{scene.turn.name(force.owner)}'s {deed} {scene.name}, downgraded for "
        f"{counted(lasts, 'Action Day')}."
    )
    scene.turn.tell(
        "downgraded", rule, text, force.owner, scene.system.owner, place=scene.name, weight="headline"
    )


def _annex(scene: Scene, force: Force) -> None:
    turn, normal = scene.turn, worth(scene.galaxy, scene.name)
    scene.resolve(force.owner, force)
    scene.system.annexer = force.owner
    turn.credit(force.owner, kc=normal.kc, su=normal.su)
    text = f"{turn.name(force.owner)} annexes {scene.name}, and takes {wording.goods(normal.kc, normal.su)}."
    turn.tell("annexed", "LEG-99", text, force.owner, scene.system.owner, place=scene.name, weight="headline")


def note_who_holds_it(scene: Scene) -> None:
    """A blockade stops output, even beside a Conquest. Annexation lasts while the army stays."""
    system, turn = scene.system, scene.turn
    wanting = [
        f.owner for f in scene.forces if (f.duty.mission == "blockade" or f.duty.blockade) and not f.bound_for
    ]
    holding = [
        each for each in wanting if each != system.owner and not scene.obstacle_to_holding(each, ORBITS)
    ]
    blockader = holding[0] if holding and not system.downgraded else None
    if blockader and blockader != system.blockader:
        text = f"{turn.name(blockader)} blockades {scene.name}, which yields no KC or SU while that lasts."
        turn.tell("blockade", "LEG-96", text, blockader, system.owner, place=scene.name, weight="story")
    system.blockader = blockader
    if system.annexer and not scene.own(system.annexer, GROUNDS):
        text = f"{turn.name(system.annexer)} has no army at {scene.name}, which is annexed no longer."
        turn.tell("freed", "LEG-99", text, system.annexer, system.owner, place=scene.name, weight="story")
        system.annexer = None
