"""The keys that a ruling may have."""

from typing import Annotated

from turnwright.core import Ruling, about
from turnwright.rulesets.legends.orders import MOST, Label, Result, Text, Texts
from turnwright.rulesets.legends.setup import LegendSetup, Units
from turnwright.rulesets.legends.tables import Change, Lane, Star


class LegendsRuling(Ruling, kw_only=True, omit_defaults=True):
    """One ruling: a reason, and what changes."""

    system: Annotated[Text | None, about("The system that `owner`, `features` and `chart` are about.")] = None
    owner: Annotated[Text | None, about("A player, or `neutral`. Its garrison is lost.")] = None
    features: Annotated[Texts | None, about("All that it has from now on.")] = None
    chart: Annotated[
        Star | None, about("Its class, sector and position. A system of a new name is added.")
    ] = None
    lanes: Annotated[list[Lane], MOST, about("Days between pairs of systems, whatever the distance.")] = []
    player: Annotated[Text | None, about("The player whom the keys below are about.")] = None
    kc: Annotated[Change, about("KC to add, or with a minus to take.")] = 0
    su: Annotated[Change, about("SU to add or take.")] = 0
    rd: Annotated[Change, about("R&D to add or take.")] = 0
    fund: Annotated[Change, about("KC in the fund to add or take.")] = 0
    force_points: Annotated[Change, about("Force Points to add or take.")] = 0
    prestige: Annotated[Change, about("Prestige to add or take.")] = 0
    research: Annotated[Texts, about("Projects, or restricted units, to grant free.")] = []
    forget: Annotated[Texts, about("Projects, or restricted units, to take away.")] = []
    rename: Annotated[dict[Text, Label], MOST, about("New names for forces and units.")] = {}
    force: Annotated[Text | None, about("The force that `add`, `remove` and `to` are about.")] = None
    add: Annotated[Units, about("Units that it gains, with their Crew.")] = []
    remove: Annotated[Texts, about("Units that it loses.")] = []
    to: Annotated[Text | None, about("Where it is put, at once. A force of a new name is formed there.")] = (
        None
    )
    result: Annotated[Result | Text | None, about("With `battle`: the winner, or the whole result.")] = None
    legend: Annotated[LegendSetup | None, about("With `join`: the newcomer's class and capital.")] = None


_OF_A_SYSTEM = ("owner", "features", "chart")
_OF_A_FORCE = ("add", "remove", "to")
_OF_A_PLAYER = ("kc", "su", "rd", "fund", "force_points", "prestige", "research", "forget", "rename", "force")
NEEDS = {
    **dict.fromkeys(_OF_A_SYSTEM, ("system",)),
    **dict.fromkeys(_OF_A_PLAYER, ("player",)),
    **dict.fromkeys(_OF_A_FORCE, ("force",)),
    "system": _OF_A_SYSTEM,
    "player": (*_OF_A_PLAYER, *_OF_A_FORCE),
    "force": _OF_A_FORCE,
    "battle": ("result", "accept"),
    "result": ("battle",),
    "legend": ("join",),
}
"""Keys that mean nothing without one of some others."""
