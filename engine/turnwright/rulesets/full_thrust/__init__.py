"""The Full Thrust economic campaign: explore, build and fight, and the most territory wins."""

from turnwright.core import Request, Ruleset, Stage, battle_requests
from turnwright.rulesets.full_thrust.admirals import appoint_admirals
from turnwright.rulesets.full_thrust.bookkeeping import check_victory, close_the_books, recover
from turnwright.rulesets.full_thrust.bot import bot
from turnwright.rulesets.full_thrust.combat import fight, hear_report
from turnwright.rulesets.full_thrust.crews import train
from turnwright.rulesets.full_thrust.declarations import declare
from turnwright.rulesets.full_thrust.dockyard import begin_refits, begin_repairs, finish_repairs, scrap
from turnwright.rulesets.full_thrust.economy import collect_income, improve, pay_upkeep
from turnwright.rulesets.full_thrust.fields import fields
from turnwright.rulesets.full_thrust.fog import visible
from turnwright.rulesets.full_thrust.founding import found, move_on, muster
from turnwright.rulesets.full_thrust.generate import generate
from turnwright.rulesets.full_thrust.importer import importer
from turnwright.rulesets.full_thrust.mines import lay_mines
from turnwright.rulesets.full_thrust.model import Campaign, Summons
from turnwright.rulesets.full_thrust.movement import move
from turnwright.rulesets.full_thrust.odds import odds
from turnwright.rulesets.full_thrust.options import Options
from turnwright.rulesets.full_thrust.orders import BattleReport, Founding, Muster, Orders
from turnwright.rulesets.full_thrust.research import research
from turnwright.rulesets.full_thrust.retreat import retreat
from turnwright.rulesets.full_thrust.rulings import RULINGS
from turnwright.rulesets.full_thrust.setup import Setup, start
from turnwright.rulesets.full_thrust.shipyard import launch, lay_keels
from turnwright.rulesets.full_thrust.supply import load_cargo, resupply
from turnwright.rulesets.full_thrust.tables import Data
from turnwright.rulesets.full_thrust.turn import Turn, totals
from turnwright.rulesets.full_thrust.view import view

UP_TO_COMBAT = (declare, move, collect_income, scrap, begin_repairs, begin_refits, lay_keels, fight)
AFTER_COMBAT = (
    retreat,
    train,
    appoint_admirals,
    research,
    finish_repairs,
    pay_upkeep,
    recover,
    resupply,
    load_cargo,
    lay_mines,
    launch,
    improve,
    close_the_books,
    check_victory,
)
_OPENING = {
    "founding": ("Free research", "Its dice go where the starter designs need them.", "FT-51"),
    "muster": (
        "The first fleet",
        "It gets the usual starting fleet, as far as its research allows.",
        "FT-03",
    ),
}


def finish(turn: Turn) -> None:
    """Once no battle is waiting. A report's forecast stops short of this, since rivals' plans are secret."""
    if not turn.campaign.battles and (turn.commands or not turn.rehearsal):
        for phase in AFTER_COMBAT:
            phase(turn)


def requests(campaign: Campaign) -> list[Request]:
    if campaign.ending:
        return []
    for stage, (title, default, rule) in _OPENING.items():
        if players := [player for player, empire in campaign.empires.items() if stage in empire.awaited]:
            return [
                Request(player=p, turn=0, stage=stage, title=title, default=default, rule=rule)
                for p in players
            ]
    default = "Its fleets stay put, and it still earns, pays and fights."
    return [request for battle in campaign.awaited_battles() for request in _reports(campaign, battle)] or [
        Request(player=player, turn=campaign.turn, stage="orders", default=default, rule="FT-01")
        for player in campaign.playing
    ]


def _reports(campaign: Campaign, battle: Summons) -> list[Request]:
    return battle_requests(
        battle.stage,
        campaign.turn,
        battle.sides,
        title=battle.title,
        default="The house auto-resolve settles it.",
        rule="FT-28",
        waits=not campaign.options.auto_resolve,
        settled=battle.settled,
    )


RULESET = Ruleset(
    title="Full Thrust economic campaign",
    version=2,
    package=__name__,
    setup_model=Setup,
    options_model=Options,
    data_model=Data,
    state_model=Campaign,
    generate=generate,
    start=start,
    requests=requests,
    fields=fields,
    ending=lambda campaign: campaign.ending,
    stages={
        "orders": Stage(Orders, (*UP_TO_COMBAT, finish), begin=Turn),
        "battle": Stage(BattleReport, (hear_report, finish), begin=Turn),
        "founding": Stage(Founding, (found, move_on), begin=Turn),
        "muster": Stage(Muster, (muster, move_on), begin=Turn),
    },
    totals=totals,
    visible=visible,
    view=view,
    bot=bot,
    rulings=RULINGS,
    odds=odds,
    importer=importer,
)
