"""Rulings on a battle. They wait in the state until it is fought, and touch no other battle's dice."""

import re
from collections.abc import Callable

from turnwright.core import Judge, Where, listed, name_key
from turnwright.rulesets.paellos.fronts import Battle, Billing, Decree
from turnwright.rulesets.paellos.naming import find_planet, unit_names
from turnwright.rulesets.paellos.pieces import Fleet
from turnwright.rulesets.paellos.reports import Reading
from turnwright.rulesets.paellos.rulings.desk import Desk
from turnwright.rulesets.paellos.rulings.keys import Result

_RESULT = ("result",)


def set_result(desk: Desk) -> None:
    sector, text, given = desk.sector, desk.ruling.battle, desk.ruling.result
    if not text or given is None:
        return
    result = Result(winner=given) if isinstance(given, str) else given
    planet, named = _battle_meant(desk, text)
    if not (decree := _read(desk, planet or "", result)) or not planet:
        return
    waiting = named or [battle for battle in sector.battles.values() if battle.planet == planet]
    fitting = [battle for battle in waiting if {*decree.sides} <= {*battle.sides}]
    in_orbit = {fleet.owner for fleet in sector.in_orbit(planet)}
    if len(fitting) > 1:
        desk.refuse(
            ("battle",), f"Several battles wait at {planet}. Name the `winner`, or {fitting[-1].stage}."
        )
    elif fitting:
        fleets = [sector.fleet(side, planet) for side in fitting[0].sides]
        Reading(sector, fleets, desk.step.players, desk.judge, _RESULT).read(decree.damage, result.lost)
        decree.sides = sorted(fitting[0].sides)
        _keep(desk, decree, desk.announce)
    elif sector.fronts and not waiting:
        _refuse_as_over(desk, planet)
    elif named or (waiting and not {*decree.sides} <= in_orbit):
        sides = listed(listed(battle.sides) for battle in waiting)
        desk.refuse(_RESULT, f"The sides at {planet} are {sides}. Name only those.")
    else:
        _check_ahead(desk, decree, result)
        _keep(desk, decree, desk.confide)


def bill_battle(desk: Desk) -> None:
    """Marks this turn's battles at a planet for the tabletop or the dice (PAE-32), with any objective."""
    sector, ruling = desk.sector, desk.ruling
    if not ruling.battle or (ruling.tabletop is None and not ruling.objective):
        return
    if not (planet := _battle_meant(desk, ruling.battle)[0]):
        return
    if sector.fronts and planet not in sector.fronts:
        _refuse_as_over(desk, planet)
    elif sector.fronts and ruling.tabletop is False:
        message = "This battle is waiting already. To leave it to the dice, write `result: {auto: yes}`."
        desk.refuse(("tabletop",), message, "PAE-41")
    billing = sector.billings.setdefault(planet, Billing())
    if ruling.tabletop not in (None, billing.tabletop):
        billing.tabletop = ruling.tabletop
        how = "played on the tabletop" if ruling.tabletop else "left to the dice"
        desk.confide(f"Any battle at {planet} this turn is {how}.", place=planet, secret=False)
    if ruling.objective and ruling.objective != billing.objective:
        billing.objective = ruling.objective
        desk.confide(f"The objective at {planet} is: {ruling.objective}", place=planet, secret=False)


def _battle_meant(desk: Desk, text: str) -> tuple[str | None, list[Battle]]:
    """Its planet and, if the text is the name of a stage, that waiting battle."""
    named = [b for b in desk.sector.battles.values() if name_key(text) in map(name_key, _stage_names(b))]
    return named[0].planet if named else find_planet(desk.sector, text, desk.judge, ("battle",)), named


def _refuse_as_over(desk: Desk, planet: str) -> None:
    message = f"No battle is waiting at {planet}. To change one that has been fought, `undo` its step."
    desk.refuse(("battle",), message)


def _stage_names(battle: Battle) -> list[str]:
    """The first battle at a planet is not called by the planet's name alone, which may mean any of them."""
    short = battle.stage.removeprefix("battle-")
    return [battle.stage] if name_key(short) == name_key(battle.planet) else [battle.stage, short]


def _read(desk: Desk, planet: str, result: Result) -> Decree | None:
    def player(text: str, *keys: str) -> str:
        return desk.step.players.find(text, desk.judge, (*_RESULT, *keys)) or ""

    winner = player(result.winner, "winner") if result.winner else None
    loser = player(result.loser, "loser") if result.loser else None
    lost: dict[str, list[str]] = {}
    for text in sorted(result.lost):
        lost.setdefault(player(text, "lost", text), []).extend(result.lost[text])
    owners = [text.rpartition("-")[0].lower() for text in result.damage if _is_id(desk, text)]
    sides = sorted({side for side in (winner, loser, *lost, *owners) if side is not None})
    if "" in sides:
        return None
    if result.auto == bool(sides or result.damage):
        message = "Give either the result, with `winner`, `damage` or `lost`, or `auto: yes` for the dice."
        desk.refuse(_RESULT, message)
    elif len(sides) > 2 or (winner and winner == loser):
        desk.refuse(_RESULT, f"A battle has two sides, but this names {listed(sides)}. Name both once.")
    elif gone := [side for side in sides if desk.sector.players[side].out]:
        desk.refuse(_RESULT, f"{gone[0]} is out of the campaign. Name somebody who is in it.")
    else:
        return Decree(planet, sides, winner, loser, dict(result.damage), lost, result.auto)
    return None


def _is_id(desk: Desk, text: str) -> bool:
    match = re.fullmatch(r"(.+)-\d{1,6}", text.lower())
    return match is not None and match[1] in desk.sector.players


def _check_ahead(desk: Desk, decree: Decree, result: Result) -> None:
    """Nobody knows yet which units will be there, and some may be built first. Each must at least exist."""
    sector = desk.sector
    players = decree.sides if len(decree.sides) == 2 else list(sector.players)
    forces = [Fleet(each, "", sector.units_of(each)) for each in players]
    everything = [unit for fleet in forces for unit in fleet.units]

    def is_plausible(text: str) -> bool:
        kinds = sector.tables.unit_names()
        name = kinds.split_count(text)[1]
        owner, _, serial = text.lower().rpartition("-")
        unbuilt = _is_id(desk, text) and int(serial) > sector.players[owner].units_made
        unbuilt &= all(unit.id != text.lower() for unit in everything)
        return unbuilt or (bool(kinds.matches(name)) and not named(text))

    def named(text: str) -> bool:
        return bool({unit.id for unit in everything} & {*unit_names(sector, everything, "").matches(text)})

    damage = {text: amount for text, amount in result.damage.items() if not is_plausible(text)}
    Reading(sector, forces, desk.step.players, desk.judge, _RESULT).read(damage, {})
    for side, items in result.lost.items():
        for position, text in enumerate(items):
            if not is_plausible(text):
                _check_loss(desk, forces, side, text, (*_RESULT, "lost", side, position))


def _check_loss(desk: Desk, forces: list[Fleet], side: str, text: str, where: Where) -> None:
    judge = Judge()
    Reading(desk.sector, forces, desk.step.players, judge).read({}, {side: [text]})
    for problem in judge.problems:
        desk.refuse(where, problem.message)


def _keep(desk: Desk, decree: Decree, tell: Callable[..., None]) -> None:
    """It takes the place of any earlier result for the same battle. Only a waiting battle is public yet."""
    sector, sides = desk.sector, {*decree.sides}
    if decree in sector.decrees:
        return
    sector.decrees = [
        each
        for each in sector.decrees
        if each.planet != decree.planet or not (sides <= {*each.sides} or sides >= {*each.sides})
    ] + [decree]
    fate = "is left to the dice" if decree.auto else "has its result set"
    fate += f": {desk.name(decree.winner)} wins" if decree.winner else ""
    tell(f"The battle at {decree.planet} {fate}.", *decree.sides, place=decree.planet)
