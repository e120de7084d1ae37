"""The GM rules on anything else (PAE-08). One ruling may use several keys, which apply in this order."""

from turnwright.core import Rulings, Step
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.options import Options
from turnwright.rulesets.paellos.rulings.chart import cut_lanes, erase_places, found_systems, lay_lanes
from turnwright.rulesets.paellos.rulings.desk import Desk
from turnwright.rulesets.paellos.rulings.keys import NEEDS, PaellosRuling
from turnwright.rulesets.paellos.rulings.limits import examine, tidy
from turnwright.rulesets.paellos.rulings.pasted import add_fleet_list
from turnwright.rulesets.paellos.rulings.people import equip_newcomer, join, leave, recall, settle_newcomer
from turnwright.rulesets.paellos.rulings.planets import change_planets
from turnwright.rulesets.paellos.rulings.results import bill_battle, set_result
from turnwright.rulesets.paellos.rulings.types import change_types
from turnwright.rulesets.paellos.rulings.units import add, mark_beaten, move, remove, rename, scar_and_repair
from turnwright.rulesets.paellos.setup import assign_factions

CHANGES = (
    change_types,
    found_systems,
    cut_lanes,
    lay_lanes,
    change_planets,
    settle_newcomer,
    remove,
    move,
    add,
    add_fleet_list,
    equip_newcomer,
    scar_and_repair,
    rename,
    mark_beaten,
    erase_places,
    tidy,
    recall,
    bill_battle,
    set_result,
)


def apply(step: Step[Sector], ruling: PaellosRuling) -> None:
    desk = Desk(step, ruling)
    for change in CHANGES:
        change(desk)


def set_options(step: Step[Sector], options: Options) -> None:
    step.state.options = options
    assign_factions(step.state, step.players, step.gm)


RULINGS = Rulings(
    model=PaellosRuling,
    apply=apply,
    join=join,
    leave=leave,
    needs=NEEDS,
    set_options=set_options,
    examine=examine,
    rule="PAE-08",
)
