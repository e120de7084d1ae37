"""Star Wars: Aftermath, Legends: heroes of a finished war win fifty systems by sword, word or purse."""

from turnwright.core import Request, Ruleset, Stage
from turnwright.rulesets.legends.agenda import administer, take_orders
from turnwright.rulesets.legends.bot import bot
from turnwright.rulesets.legends.building import complete_work
from turnwright.rulesets.legends.combat import fight, settle_by_hand
from turnwright.rulesets.legends.combat.results import waiting_requests
from turnwright.rulesets.legends.forecast import look_ahead, proofread
from turnwright.rulesets.legends.form import fields
from turnwright.rulesets.legends.generate import generate
from turnwright.rulesets.legends.missions import open_hostilities, pursue_missions
from turnwright.rulesets.legends.model import Galaxy
from turnwright.rulesets.legends.movement import arrive, bring_back_legends, depart
from turnwright.rulesets.legends.odds import odds
from turnwright.rulesets.legends.options import Options
from turnwright.rulesets.legends.orders import BattleReport, Orders
from turnwright.rulesets.legends.pages import view
from turnwright.rulesets.legends.rulings import RULINGS
from turnwright.rulesets.legends.setup import Setup, start
from turnwright.rulesets.legends.tables import Tables
from turnwright.rulesets.legends.treasury import deliver_gifts, hold_action_day, train_apprentices
from turnwright.rulesets.legends.turn import Turn, totals
from turnwright.rulesets.legends.victory import check_victory

# A day (LEG-02). A battle on the tabletop stops the calendar between its two halves.
MORNING = (
    complete_work,
    deliver_gifts,
    bring_back_legends,
    arrive,
    administer,
    proofread,
    depart,
    open_hostilities,
    fight,
)
EVENING = (pursue_missions, train_apprentices, hold_action_day, check_victory)


def play_the_days(turn: Turn) -> None:
    galaxy = turn.galaxy
    while galaxy.day <= galaxy.turn_ends and not galaxy.battles and not galaxy.ending:
        for step in MORNING:
            if turn.is_proofread and not turn.step.forecasting:
                return
            step(turn)
        finish_the_day(turn)


def finish_the_day(turn: Turn) -> None:
    if not turn.galaxy.battles:
        for step in EVENING:
            step(turn)
        turn.galaxy.day += 1


def finish_the_turn(turn: Turn) -> None:
    galaxy = turn.galaxy
    if galaxy.battles:
        return
    for system in galaxy.results:
        text = f"No battle was fought at {system}, so the GM's result lapses."
        turn.tell("lapsed", None, text, place=system, weight="story", when=None)
    galaxy.turn, galaxy.turn_ends, galaxy.results, galaxy.tabled = galaxy.turn + 1, 0, {}, []
    for faction in galaxy.factions.values():
        faction.tabletop = []
    turn.strike_off_the_empty()


def requests(galaxy: Galaxy) -> list[Request]:
    if galaxy.ending:
        return []
    if galaxy.battles:
        return waiting_requests(galaxy)
    default = "Its missions, builds, taxes and battle plans stand."
    return [
        Request(player=player, turn=galaxy.turn, stage="orders", default=default, rule="LEG-04")
        for player in galaxy.players()
    ]


RULESET = Ruleset(
    title="Star Wars: Aftermath, Legends",
    version=2,
    package=__name__,
    setup_model=Setup,
    options_model=Options,
    data_model=Tables,
    state_model=Galaxy,
    generate=generate,
    start=start,
    requests=requests,
    fields=fields,
    ending=lambda galaxy: galaxy.ending,
    stages={
        "orders": Stage(Orders, (take_orders, play_the_days, look_ahead, finish_the_turn), begin=Turn),
        "battle": Stage(
            BattleReport, (settle_by_hand, finish_the_day, play_the_days, finish_the_turn), begin=Turn
        ),
    },
    totals=totals,
    view=view,
    bot=bot,
    rulings=RULINGS,
    odds=odds,
)
