"""Conquerors of the Paellos Sector: planets build, fleets jump, and half the sector wins."""

from turnwright.core import Request, Ruleset, Stage
from turnwright.rulesets.paellos.accounts import totals
from turnwright.rulesets.paellos.battle import fight_in_space, hear_report
from turnwright.rulesets.paellos.bot import bot
from turnwright.rulesets.paellos.construct import construct
from turnwright.rulesets.paellos.declarations import declare
from turnwright.rulesets.paellos.fog import visible
from turnwright.rulesets.paellos.form import fields
from turnwright.rulesets.paellos.generate import generate
from turnwright.rulesets.paellos.ground import blockade, bombard, invade
from turnwright.rulesets.paellos.importer import import_fleet
from turnwright.rulesets.paellos.jump import jump
from turnwright.rulesets.paellos.matchup import odds_of
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.options import Options
from turnwright.rulesets.paellos.orders import BattleReport, Orders
from turnwright.rulesets.paellos.pages import view
from turnwright.rulesets.paellos.rulings import RULINGS
from turnwright.rulesets.paellos.setup import Setup, start
from turnwright.rulesets.paellos.tables import Tables
from turnwright.rulesets.paellos.tabletop import Resumed, report_requests, set_aside
from turnwright.rulesets.paellos.transfers import transfer_after_combat
from turnwright.rulesets.paellos.turn import Turn
from turnwright.rulesets.paellos.victory import check_victory

COMBAT = (fight_in_space, set_aside, invade, bombard, blockade, transfer_after_combat, check_victory)
PHASES = (declare, construct, jump, *COMBAT)
AFTER_A_BATTLE = (hear_report, *COMBAT)


def requests(sector: Sector) -> list[Request]:
    """Orders from everyone who is still in, until the campaign ends; or the reports that a turn waits for."""
    if sector.fronts:
        return report_requests(sector)
    if sector.ending:
        return []
    default = "Its credits lapse and its fleets stay put, though they still fight and retreat."
    return [
        Request(player=player, turn=sector.turn, stage="orders", default=default, rule="PAE-05")
        for player in sector.playing
    ]


RULESET = Ruleset(
    title="Conquerors of the Paellos Sector",
    version=2,
    package=__name__,
    setup_model=Setup,
    options_model=Options,
    data_model=Tables,
    state_model=Sector,
    generate=generate,
    start=start,
    requests=requests,
    fields=fields,
    ending=lambda sector: sector.ending,
    stages={
        "orders": Stage(Orders, PHASES, begin=Turn),
        "battle": Stage(BattleReport, AFTER_A_BATTLE, begin=Resumed),
    },
    totals=totals,
    visible=visible,
    view=view,
    bot=bot,
    rulings=RULINGS,
    odds=odds_of,
    importer=import_fleet,
)
