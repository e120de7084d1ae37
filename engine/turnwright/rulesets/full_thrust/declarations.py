"""Reading the orders. All that can be refused is refused here, on what the player knew when writing them."""

from turnwright.rulesets.full_thrust import naming, technology
from turnwright.rulesets.full_thrust.admirals import read_admirals
from turnwright.rulesets.full_thrust.blueprints import add_designs
from turnwright.rulesets.full_thrust.crews import read_wargames
from turnwright.rulesets.full_thrust.dockyard import read_refits, read_repairs, read_scraps
from turnwright.rulesets.full_thrust.economy import read_improvements
from turnwright.rulesets.full_thrust.mines import read_minelaying
from turnwright.rulesets.full_thrust.movement import read_moves
from turnwright.rulesets.full_thrust.orders import Orders
from turnwright.rulesets.full_thrust.research import read_research
from turnwright.rulesets.full_thrust.shipyard import read_builds
from turnwright.rulesets.full_thrust.supply import read_purchases
from turnwright.rulesets.full_thrust.tables import QUALITIES
from turnwright.rulesets.full_thrust.turn import Command, Turn

_READERS = (
    read_moves,
    read_scraps,
    read_refits,
    read_builds,
    read_wargames,
    read_admirals,
    read_research,
    read_purchases,
    read_minelaying,
    read_repairs,  # After every other duty, since `all` means the ships that have none.
    read_improvements,
)


def declare(turn: Turn) -> None:
    for player in turn.acting:
        orders = turn.step.answers.get(player) or Orders(turn=turn.number, player=player)
        command = Command(turn.campaign, player, orders, turn.step.judges[player])
        turn.commands.append(command)
        command.plan.recruits, command.plan.resupply = QUALITIES.index(orders.recruits), orders.resupply
        _draw_designs(turn, command)
        for read in _READERS:
            read(command)
        for position, text in enumerate(orders.tabletop):
            turn.campaign.grid.find(text, command.judge, ("tabletop", position))
        if orders.dispatch:
            text = f"A dispatch from {turn.name(player)}."
            turn.tell(
                "dispatch", None, text, player, audience="everyone", weight="story", quote=orders.dispatch
            )


def _draw_designs(turn: Turn, command: Command) -> None:
    campaign, player = turn.campaign, command.player
    for design in add_designs(campaign, command.orders.designs, command.judge, ("designs",), player):
        text = f"{turn.name(player)} draws up the {design.name}: mass {design.mass}, {design.points} NPV."
        turn.tell("drawn", "FT-18", text, player)
        if missing := technology.lacking(campaign, player, design):
            command.judge.warn(
                ("designs", design.name), naming.lacks(campaign, player, design, missing), "FT-53"
            )
