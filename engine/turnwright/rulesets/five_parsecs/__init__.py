"""Five Parsecs From Home: one crew's campaign, alone or in a shared sector. `flow.py` lists the turn."""

from collections.abc import Callable

from msgspec.structs import replace

from turnwright.core import Ending, Ledger, Request, Ruleset, Stage, who_wins
from turnwright.rulesets.five_parsecs.bot import bot
from turnwright.rulesets.five_parsecs.form import form
from turnwright.rulesets.five_parsecs.importer import import_table
from turnwright.rulesets.five_parsecs.model.data import Data
from turnwright.rulesets.five_parsecs.model.options import Options
from turnwright.rulesets.five_parsecs.model.orders import Orders
from turnwright.rulesets.five_parsecs.model.state import Crew, Sector
from turnwright.rulesets.five_parsecs.rules.context import Turn
from turnwright.rulesets.five_parsecs.rules.corrections import (
    make_choices,
    refuse_barred_keys,
    report_unused_rolls,
)
from turnwright.rulesets.five_parsecs.rules.device import catch_up, roll
from turnwright.rulesets.five_parsecs.rules.flow import play_on
from turnwright.rulesets.five_parsecs.rulings import RULINGS
from turnwright.rulesets.five_parsecs.setup.start import Setup, generate, start
from turnwright.rulesets.five_parsecs.view import view

PHASES = (refuse_barred_keys, catch_up, make_choices, play_on, report_unused_rolls)

_STAY = "The crew stays, pays its upkeep and repeats its last tasks."
_ASKED = {
    "spend": ("plan", "Spend and Plan", f"Nothing is spent. {_STAY}"),
    "plan": ("travel", "Plan", _STAY),
    "arrival": ("arrival", "Upkeep and tasks", _STAY),
    "job": ("job", "Job", "The crew fights any battle that is forced on it, or else an Opportunity."),
    "report": ("report", "Battle report", "By house rule, the dice settle the battle."),
}


def requests(sector: Sector) -> list[Request]:
    """Each crew is a group of its own, and waits for nobody (FP-05)."""
    return [_request(sector, player, crew) for player, crew in sector.crews.items() if crew.stage != "over"]


def _request(sector: Sector, player: str, crew: Crew) -> Request:
    stage, title, default = _ASKED[crew.stage]
    return Request(
        player=player,
        turn=crew.turn,
        stage="plan" if crew.stage == "plan" and crew.turn == crew.first_turn else stage,
        group=player,
        title=title,
        default=default,
        rule="FP-03",
        waits=crew.stage == "report" and not sector.options.automatic_battles,
    )


def ending(sector: Sector) -> Ending | None:
    crews = sector.crews
    if any(crew.stage != "over" for crew in crews.values()):
        return None
    reason = (
        f"{who_wins(sector.winners.values())}: the goal is reached." if sector.winners else "No crew is left."
    )
    return Ending(max(crew.turn for crew in crews.values()), list(sector.winners), reason)


def totals(sector: Sector) -> Ledger:
    return {player: {"credits": crew.credits, "debt": crew.debt} for player, crew in sector.crews.items()}


def working_copy(sector: Sector, request: Request, copy: Callable[[Sector], Sector]) -> Sector:
    """A step reads the other crews, and never changes them (FP-05)."""
    own = copy(replace(sector, crews={request.player: sector.crews[request.player]}))
    return replace(own, crews=sector.crews | own.crews)


RULESET = Ruleset(
    title="Five Parsecs From Home",
    summary="Each player runs a crew, alone or in a shared sector.",
    version=3,
    package=__name__,
    setup_model=Setup,
    options_model=Options,
    data_model=Data,
    state_model=Sector,
    generate=generate,
    start=start,
    requests=requests,
    form=form,
    roll=roll,
    ending=ending,
    own_clocks=True,
    # Each pause is a stage of its own, so that an undo knows how far a step's dice were shown (FP-06).
    stages={name: Stage(Orders, PHASES, begin=Turn) for name, _, _ in _ASKED.values()},
    totals=totals,
    working_copy=working_copy,
    view=view,
    bot=bot,
    rulings=RULINGS,
    importer=import_table,
)
