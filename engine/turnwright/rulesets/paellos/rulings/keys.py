"""What a ruling may say. The keys are short and flat, to be typed on a phone."""

from typing import Annotated

from msgspec import Meta, Struct

from turnwright.core import Judge, Ruling, listed
from turnwright.rulesets.paellos.orders import Damages, Lost, Text, Texts, UnitName
from turnwright.rulesets.paellos.setup import LaneSetup, SystemSetup, UnitSetup
from turnwright.rulesets.paellos.tables import Amount, Name, Price


class TypeChange(Struct, kw_only=True, omit_defaults=True):
    """A new type needs `points` and `hull`. For one that is listed, name only what changes."""

    points: Price | None = None
    hull: Price | None = None
    faction: Name | None = None
    aliases: Annotated[list[Name], Meta(max_length=20)] | None = None
    buildable: bool | None = None


class ShipChange(TypeChange, kw_only=True, omit_defaults=True):
    """A new type needs `points`, `hull` and `squadron`. For one that is listed, name only what changes."""

    squadron: Annotated[int, Meta(ge=0, le=100)] | None = None
    flotilla: bool | None = None


class Result(Struct, kw_only=True, omit_defaults=True):
    winner: Annotated[Text | None, Meta(description="Who keeps the orbit. Without it, the stronger.")] = None
    loser: Annotated[Text | None, Meta(description="Who retreats.")] = None
    damage: Damages = {}
    lost: Lost = {}
    auto: Annotated[bool, Meta(description="Leave the battle to the dice.")] = False


class PaellosRuling(Ruling, kw_only=True, omit_defaults=True):
    """One ruling: a reason, and what changes."""

    planet: Annotated[Text | Texts | None, Meta(description="The planet to change, or several.")] = None
    owner: Annotated[Text | None, Meta(description="Its owner: a player, or `neutral`.")] = None
    credits: Annotated[Amount | None, Meta(description="What it yields each turn.")] = None
    ground: Annotated[Amount | None, Meta(description="The GF on it.")] = None
    work: Annotated[Text | None, Meta(description="Its unfinished unit, or `none`.")] = None
    paid: Annotated[Amount | None, Meta(description="The credits paid for its unfinished work.")] = None

    player: Annotated[Text | None, Meta(description="Whose units are meant.")] = None
    at: Annotated[Text | None, Meta(description="Where they are: a planet or deep space.")] = None
    add: Annotated[list[Text | UnitSetup], Meta(max_length=200, description="New units.")] = []
    fleet_list: Annotated[
        Annotated[str, Meta(max_length=8000)] | None,
        Meta(description="New units, as a fleet builder lists them."),
    ] = None
    remove: Annotated[Texts, Meta(description="Units to take out of the campaign, or `all`.")] = []
    move: Annotated[Texts, Meta(description="Units to put somewhere else, or `all`.")] = []
    to: Annotated[Text | None, Meta(description="Where they go.")] = None
    scar: Annotated[Texts, Meta(description="Ships to scar.")] = []
    repair: Annotated[Texts, Meta(description="Ships to repair, for free.")] = []
    rename: Annotated[dict[Text, UnitName], Meta(max_length=200, description="New names, by unit.")] = {}
    beaten: Annotated[bool | None, Meta(description="Whether the fleet must retreat.")] = None

    ships: Annotated[
        dict[Name, ShipChange], Meta(max_length=50, description="Ship types to add or change.")
    ] = {}
    squadrons: Annotated[
        dict[Name, TypeChange], Meta(max_length=50, description="Squadron types to add or change.")
    ] = {}

    systems: Annotated[
        dict[Name, SystemSetup], Meta(max_length=50, description="New systems or planets.")
    ] = {}
    lanes: Annotated[list[LaneSetup], Meta(max_length=200, description="Lanes to add or change.")] = []
    cut: Annotated[list[LaneSetup], Meta(max_length=200, description="Lanes to take away.")] = []
    erase: Annotated[Texts, Meta(description="Planets or systems to take off the map.")] = []

    result: Annotated[Text | Result | None, Meta(description="The winner of `battle`, or its losses.")] = None
    tabletop: Annotated[bool | None, Meta(description="Whether `battle` is played by hand.")] = None
    objective: Annotated[
        Annotated[str, Meta(min_length=1, max_length=300)] | None, Meta(description="Words for its sheet.")
    ] = None


_UNIT_CHANGES = ("add", "fleet_list", "remove", "move", "scar", "repair", "rename", "beaten")
_COMPANIONS = {
    **dict.fromkeys(("owner", "credits", "ground", "paid"), ("planet",)),
    "planet": ("owner", "credits", "ground", "work", "paid", "add", "fleet_list", "join"),
    "work": ("planet",),
    "player": _UNIT_CHANGES,
    "at": _UNIT_CHANGES,
    "move": ("to",),
    "to": ("move",),
    **dict.fromkeys(("result", "tabletop", "objective"), ("battle",)),
    "battle": ("result", "accept", "tabletop", "objective"),
}
"""Keys that mean nothing without one of some others."""


def refuse_stray_keys(ruling: PaellosRuling, judge: Judge) -> None:
    def given(key: str) -> bool:
        return getattr(ruling, key) not in (None, [], {})

    for key, companions in _COMPANIONS.items():
        if given(key) and not any(map(given, companions)):
            others = listed((f"`{each}`" for each in companions), "or")
            judge.refuse((key,), f"`{key}` does nothing alone. Add {others}, or remove it.", "PAE-08")
