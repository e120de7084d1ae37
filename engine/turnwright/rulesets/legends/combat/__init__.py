"""The day's combat, at every system where anybody has to move or to fight."""

from collections import defaultdict

from turnwright.core import NEUTRAL, battle_stage, listed
from turnwright.rulesets.legends.clerk import OrderError
from turnwright.rulesets.legends.combat.battle import Battle
from turnwright.rulesets.legends.combat.gunnery import repair
from turnwright.rulesets.legends.combat.results import goes_to_the_table, impose, read_result
from turnwright.rulesets.legends.combat.theatre import Combatant, enmities
from turnwright.rulesets.legends.fleets import unable
from turnwright.rulesets.legends.model import Force, Unit
from turnwright.rulesets.legends.orders import Result
from turnwright.rulesets.legends.turn import Turn


def fight(turn: Turn) -> None:
    galaxy, present = turn.galaxy, defaultdict[str, list[Force]](list)
    turn.strike_off_the_empty()
    for force in galaxy.forces:
        if force.voyage:
            _rest(turn, force)
        else:
            present[force.at].append(force)
    for system, forces in sorted(present.items()):
        if all(force.in_position for force in forces) and not any(enmities(galaxy, forces).values()):
            for force in forces:
                _rest(turn, force)
        else:
            fight_at(turn, system, forces)
    turn.strike_off_the_empty()


def fight_at(turn: Turn, system: str, forces: list[Force], reported: Result | None = None) -> Battle:
    galaxy, battle = turn.galaxy, Battle(turn, system, forces)
    while battle.has_rounds_left:
        engaged = battle.open_round()
        if engaged and not battle.sides:
            if (result := galaxy.results.pop(system, reported)) is not None:
                impose(battle, result, engaged)
                battle.end_the_day()
                battle.report(manner=", played by hand" if result is reported else ", as the GM rules")
                return battle
            if goes_to_the_table(battle, engaged):
                _adjourn(turn, system, engaged)
                return battle
        battle.close_round(engaged)
        if not engaged and not battle.theatre.stirred:
            break
    battle.end_the_day()
    if battle.sides:
        battle.report()
    return battle


def _rest(turn: Turn, force: Force) -> None:
    """Idle units spend all their AP on repairs (LEG-76)."""
    if worn := [unit for unit in force.units if unit.damage or unit.ion_damage or unit.shields_up]:
        galaxy = turn.galaxy
        idle = unable(galaxy, force)
        for unit in worn:
            unit.shields_up, unit.shield_damage, unit.range = False, 0, "long"
            each = Combatant(galaxy, force, unit, manned=unit.id not in idle)
            repair(each, each.kind.ap * galaxy.tables.figures.rounds_per_day * each.manned)


def _adjourn(turn: Turn, system: str, engaged: list[Combatant]) -> None:
    sides = turn.galaxy.battles[system] = sorted({each.owner for each in engaged} - {NEUTRAL})
    turn.galaxy.tabled.append(system)
    text = (
        f"{listed(map(turn.name, sides))} meet at {system}. The calendar waits for their battle on the "
        "tabletop."
    )
    turn.tell("tabletop", "LEG-78", text, *sides, place=system, weight="headline")


def settle_by_hand(turn: Turn) -> None:
    galaxy, step = turn.galaxy, turn.step
    system = next(name for name in galaxy.battles if battle_stage(name) == step.requests[0].stage)
    forces, result = galaxy.present(system), None
    if report := step.report:
        units = defaultdict[str, list[Unit]](list)
        for force in forces:
            units[force.owner] += force.units

        def refuse(error: OrderError) -> None:
            step.judges[report.player].refuse(error.where, error.message, error.rule)

        result = read_result(turn, report, dict(units), refuse)
    del galaxy.battles[system]
    turn.doubt("rivals")
    fight_at(turn, system, forces, result)
    turn.strike_off_the_empty()
