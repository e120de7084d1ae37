"""What the GM of a Legends campaign may decree."""

from turnwright.core import NEUTRAL, Rulings, Step, listed
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.combat.results import read_result
from turnwright.rulesets.legends.model import Galaxy, Unit
from turnwright.rulesets.legends.orders import Decision, Result
from turnwright.rulesets.legends.ownership import hand_over, muster_militia
from turnwright.rulesets.legends.rulings.factions import rule_on_player
from turnwright.rulesets.legends.rulings.keys import NEEDS, LegendsRuling
from turnwright.rulesets.legends.rulings.systems import chart_system, find_system, lay_lanes, rule_on_system
from turnwright.rulesets.legends.setup import LegendSetup, refusing, seat
from turnwright.rulesets.legends.turn import Turn
from turnwright.rulesets.legends.victory import retire


def apply(step: Step[Galaxy], ruling: LegendsRuling) -> None:
    turn = Turn(step, dated=False)
    for subject, change in _CHANGES:
        if getattr(ruling, subject):
            with refusing(step.gm):
                change(turn, ruling)
    turn.strike_off_the_empty()


def _fix_result(turn: Turn, ruling: LegendsRuling) -> None:
    """It may name any unit, since who will be there is not yet known. Those that are not there are spared."""
    galaxy, name = turn.galaxy, find_system(turn.galaxy, ruling.battle, "battle")
    muster_militia(galaxy, name)
    units: dict[str, list[Unit]] = {}
    for force in sorted(galaxy.forces, key=lambda each: (each.at != name, each.garrison)):
        if force.at == name or (not force.garrison and name not in galaxy.battles):
            units.setdefault(force.owner, []).extend(force.units)
    given = ruling.result if isinstance(ruling.result, Decision) else Decision(winner=ruling.result)
    result = galaxy.results[name] = read_result(
        turn,
        given,
        units,
        lambda error: turn.step.gm.refuse(("result", *error.where), error.message, error.rule),
    )
    verdict = f"goes to {turn.name(result.winner)}" if result.winner else "ends as the GM says"
    turn.tell(
        "decreed", "LEG-78", f"This turn's first battle at {name} {verdict}.", place=name, weight="story"
    )


_CHANGES = (
    ("chart", chart_system),
    ("system", rule_on_system),
    ("lanes", lay_lanes),
    ("player", rule_on_player),
    ("result", _fix_result),
)


def join(step: Step[Galaxy], player: str, ruling: LegendsRuling) -> None:
    """Without a `legend`, a Military one at the neutral system that is furthest from everybody."""
    turn, galaxy = Turn(step, dated=False), step.state
    places = {name: complex(*galaxy.tables.systems[name].at) for name in galaxy.systems}
    taken = [places[name] for name, system in galaxy.systems.items() if system.owner != NEUTRAL]
    free = [name for name, system in galaxy.systems.items() if system.owner == NEUTRAL]
    if not free and not ruling.legend:
        step.gm.refuse(
            ("join",), "No system is neutral. Free one first, with `system` and `owner: neutral`.", "LEG-07"
        )
        return
    remote = max(
        free, key=lambda name: min((abs(places[name] - each) for each in taken), default=0), default=""
    )
    seat(turn, player, ruling.legend or LegendSetup(calling="military", capital=remote), step.gm, ("legend",))
    faction = galaxy.factions[player]
    text = (
        f"{turn.name(player)}, a {wording.CALLINGS[faction.calling]} Legend, has its capital at "
        f"{faction.capital}."
    )
    turn.tell("seat", "LEG-07", text, player, place=faction.capital, weight="story")


def leave(step: Step[Galaxy], player: str) -> None:
    """A battle that it leaves to one side still has its step, which starts the calendar again."""
    turn, galaxy = Turn(step, dated=False), step.state
    for name in galaxy.systems_of(player):
        hand_over(turn, name, NEUTRAL)
    retire(turn, player)
    for system, sides in galaxy.battles.items():
        if player in sides and len(sides) > 2:
            sides.remove(player)
        elif player in sides:
            galaxy.battles[system] = [side for side in sides if side != player] or sides
            galaxy.results.setdefault(system, Result())
    turn.tell(
        "out", None, f"The systems of {turn.name(player)} turn neutral, and its forces disband.", player
    )


def examine(step: Step[Galaxy]) -> None:
    galaxy = step.state
    for player in galaxy.players():
        platforms = [
            each
            for each in galaxy.factions[player].projects
            if galaxy.tables.projects[each].field == "platform"
        ]
        if len(platforms) > 1:
            message = f"{step.names[player]} cannot have both {listed(platforms)}. Add `forget` for one."
            step.gm.refuse(("research",), message, "LEG-47")


RULINGS = Rulings(
    model=LegendsRuling,
    apply=apply,
    join=join,
    leave=leave,
    needs=NEEDS,
    examine=examine,
)
