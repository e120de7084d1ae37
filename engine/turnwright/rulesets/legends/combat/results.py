"""Battles that the engine does not fight: a GM's result, or one from the tabletop."""

from collections.abc import Callable
from itertools import combinations

from turnwright.core import NEUTRAL, Names, Request, battle_requests, battle_stage, by_hand, name_key
from turnwright.rulesets.legends.clerk import OrderError, find, pick_units, require
from turnwright.rulesets.legends.combat.battle import Battle
from turnwright.rulesets.legends.combat.manoeuvres import belongs_on_the_ground
from turnwright.rulesets.legends.combat.theatre import Combatant
from turnwright.rulesets.legends.fleets import action_points, full_armor
from turnwright.rulesets.legends.model import GROUNDS, ORBITS, Galaxy, Unit
from turnwright.rulesets.legends.orders import BattleReport, Decision, Result
from turnwright.rulesets.legends.turn import Turn


def goes_to_the_table(battle: Battle, engaged: list[Combatant]) -> bool:
    """Only between players at war, and once a turn at each system. The engine fights later days."""
    galaxy, sides = battle.galaxy, sorted({each.owner for each in engaged} - {NEUTRAL})
    at_war = any(galaxy.at_war(one, other) for one, other in combinations(sides, 2))
    if not at_war or battle.system in galaxy.tabled or battle.turn.step.rehearsal:
        return False
    size = action_points(galaxy, (each.unit for each in battle.everyone if each.owner in sides))
    asked = all(battle.system in galaxy.factions[side].tabletop for side in sides)
    return by_hand(galaxy.options.tabletop, size, asked=asked)


def waiting_requests(galaxy: Galaxy) -> list[Request]:
    return [
        request
        for system, sides in galaxy.battles.items()
        for request in battle_requests(
            battle_stage(system),
            galaxy.turn,
            sides,
            title=f"The battle at {system}",
            default="The engine fights it, by the standing battle plans.",
            rule="LEG-78",
            settled=system in galaxy.results,
        )
    ]


def read_result(
    turn: Turn,
    given: Decision | BattleReport,
    units: dict[str, list[Unit]],
    refuse: Callable[[OrderError], None],
) -> Result:
    """The same result in ids. `units` are those that it may name, by side."""
    result = Result()
    try:
        result.winner = _side(turn, units, given.winner, "winner") if given.winner else None
    except OrderError as error:
        refuse(error)
    for text, entries in sorted(given.lost.items()):
        try:
            side = _side(turn, units, text, "lost", text)
            lost = pick_units(units[side], entries, turn.name(side), "lost", text)
            result.lost[side] = sorted({*result.lost.get(side, []), *(unit.id for unit in lost)})
        except OrderError as error:
            refuse(error)
    owners = {unit.id: side for side, these in units.items() for unit in these}
    for text, armor in sorted(given.armor.items()):
        try:
            unit = _one_of([unit for these in units.values() for unit in these], text)
            full = full_armor(turn.galaxy, owners[unit.id], unit)
            left = full - unit.damage + int(armor) if isinstance(armor, str) else armor
            message = f"{unit.label} has from 1 to {full} armor, not {left}. A wreck goes under `lost`."
            require(1 <= left <= full, message, "LEG-85", "armor", text)
            result.armor[unit.id] = left
        except OrderError as error:
            refuse(error)
    return result


def _side(turn: Turn, units: dict[str, list[Unit]], text: str, *where: str) -> str:
    neutral = name_key(text).removesuffix("s") == NEUTRAL
    side = NEUTRAL if neutral else find(turn.step.players, text, *where)
    require(side in units, f"No side in this battle is {turn.name(side)}.", "LEG-71", *where)
    return side


def _one_of(units: list[Unit], text: str) -> Unit:
    try:
        unit = pick_units(units, [text], "either side")[0]
    except OrderError as error:
        raise OrderError(error.message, None, "armor", text) from None
    alike = [each.id for each in units if each.type == unit.type]
    by_type = Names.of("", [unit.type]).matches(text)
    require(
        len(alike) == 1 or not by_type,
        f"Name one {unit.type} by its id, such as {alike[0]}.",
        None,
        "armor",
        text,
    )
    return unit


def impose(battle: Battle, result: Result, engaged: list[Combatant]) -> None:
    """The winner's enemies leave the orbit for the rest of the turn, and lose any ground that it lands on."""
    theatre = battle.theatre
    battle.sides = list(dict.fromkeys(each.owner for each in engaged))
    for each in engaged:
        each.rounds_engaged = battle.galaxy.tables.figures.rounds_per_day
    for each in theatre.combatants:
        if each.unit.id in result.armor:
            each.unit.damage = max(0, each.armor - result.armor[each.unit.id])
            each.rounds_engaged = battle.galaxy.tables.figures.rounds_per_day
    lost = [each for each in theatre.combatants if each.unit.id in result.lost.get(each.owner, [])]
    if result.winner in theatre.enemies:
        survivors = [each for each in theatre.combatants if each not in lost and each.carrier not in lost]
        army = [each for each in survivors if each.owner == result.winner and each.kind.is_troop]
        if any(each.zone in GROUNDS or belongs_on_the_ground(theatre, each) for each in army):
            lost += theatre.enemies_of(result.winner, GROUNDS)
        for each in theatre.enemies_of(result.winner, ORBITS):
            if each.kind.fixed:
                lost.append(each)
            elif each not in lost:
                battle.withdraw(each, battle.galaxy.turn_ends + 1)
    battle.destroy(lost)
    battle.sides += [owner for owner in battle.lost if owner not in battle.sides]
    battle.folds = []
    while battle.has_rounds_left:
        battle.open_round()
