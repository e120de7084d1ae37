"""The GM's desk."""

from turnwright.core import Rulings, Step, battle_stage, name_key
from turnwright.rulesets.full_thrust.blueprints import add_designs
from turnwright.rulesets.full_thrust.fog import chart
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.options import Options
from turnwright.rulesets.full_thrust.orders import Result
from turnwright.rulesets.full_thrust.reports import Reading, means_a_draw, mines_at
from turnwright.rulesets.full_thrust.rulings.desk import Desk
from turnwright.rulesets.full_thrust.rulings.empires import change_empire
from turnwright.rulesets.full_thrust.rulings.keys import NEEDS, FullThrustRuling
from turnwright.rulesets.full_thrust.rulings.seats import join, leave
from turnwright.rulesets.full_thrust.rulings.sectors import change_sector, grow_map


def publish_designs(desk: Desk, ruling: FullThrustRuling) -> None:
    for design in add_designs(desk.campaign, ruling.designs, desk.judge, ("designs",), None):
        text = f"Anybody may adopt the {design.name}: mass {design.mass}, {design.points} NPV."
        desk.decree(text, audience="everyone")


def decide_battle(desk: Desk, ruling: FullThrustRuling) -> None:
    """The result is kept until that battle is fought this turn (FT-28)."""
    campaign = desk.campaign
    if not ruling.battle or ruling.result is None:
        return
    waiting = {name_key(battle.stage): battle.place for battle in campaign.battles}
    named = waiting.get(name_key(ruling.battle)) or waiting.get(name_key(battle_stage(ruling.battle)))
    place = named or campaign.grid.find(ruling.battle, desk.judge, ("battle",))
    result = Result(winner=ruling.result) if isinstance(ruling.result, str) else ruling.result
    if not place:
        return
    if place in waiting.values():
        Reading(campaign, place, desk.step.players, desk.judge, ("result",)).of(result)
    elif waiting:
        desk.judge.refuse(
            ("battle",), f"No battle is waiting at {place}, and this turn's moves are made.", "FT-28"
        )
    elif result.winner and not means_a_draw(result.winner, desk.step.players):
        desk.step.players.find(result.winner, desk.judge, ("result",))
    campaign.ruled[place] = result
    sides = campaign.sides(place) if waiting else {}
    desk.decree(f"The GM decides this turn's battle at {place}.", *sides, place=place)


CHANGES = (grow_map, change_sector, publish_designs, change_empire, decide_battle)


def apply(step: Step[Campaign], ruling: FullThrustRuling) -> None:
    desk = Desk(step)
    for change in CHANGES:
        change(desk, ruling)


def set_options(step: Step[Campaign], options: Options) -> None:
    """When fog falls, nobody forgets the map."""
    campaign, had_fog = step.state, step.state.options.fog
    campaign.options = options
    for player, empire in campaign.empires.items():
        if options.fog != had_fog:
            empire.chart = {}
            for place in campaign.sectors:
                chart(campaign, player, place)
        if not options.research and "founding" in empire.awaited:
            empire.awaited.remove("founding")


def examine(step: Step[Campaign]) -> None:
    campaign = step.state
    occupied, most = {ship.at for ship in campaign.ships}, campaign.tables.figures.most_mines
    homes = {campaign.empires[player].home for player in campaign.playing}
    for place, sector in campaign.sectors.items():
        mines = sum(mines_at(campaign, place).values())
        if sector.deadly and (sector.claim or place in occupied or place in homes):
            step.gm.refuse(
                (), f"{place} would be deadly, with a claim, ships or a home in it. Clear it first.", "FT-09"
            )
        elif mines > most or (mines and not sector.claim):
            step.gm.refuse(
                ("mines",), f"A sector takes {most} mines at most, and only if it is claimed.", "FT-64"
            )
        elif place in homes and not sector.base:
            step.gm.refuse(("base",), f"{place} is a home, which always has a base.", "FT-22")


RULINGS: Rulings[Campaign] = Rulings(
    model=FullThrustRuling,
    apply=apply,
    join=join,
    leave=leave,
    needs=NEEDS,
    set_options=set_options,
    examine=examine,
)
