"""House rules: the places where the rulebook is silent and a group might decide otherwise."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from turnwright.core import Tabletop
from turnwright.rulesets.paellos.tables import Amount, Name, Price


def _about(rule: str, description: str) -> Any:
    return Meta(description=f"{description} ({rule})")


class Options(Struct, frozen=True, kw_only=True):
    fog: Annotated[
        bool, _about("PAE-08", "Players see forces only where they have a planet or a fleet in orbit.")
    ] = False
    factions: Annotated[
        dict[Name, Name],
        Meta(max_length=50),
        _about("PAE-01", "Players who may build only one faction's units, as {blue: rebel}."),
    ] = {}
    resume_builds: Annotated[
        bool,
        _about("PAE-12", "A planet that a player's orders leave out carries on with its unfinished work."),
    ] = False
    investment_cap: Annotated[
        Price | None, _about("PAE-15", "The highest production that investment can reach.")
    ] = None
    scarred_berths: Annotated[
        Literal["full", "half"], _about("PAE-23", "How much a scarred ship carries; half rounds up.")
    ] = "full"
    in_system_fuel: Annotated[bool, _about("PAE-25", "Jumps within a system cost fuel.")] = True
    red_lane_retreats: Annotated[bool, _about("PAE-27", "Retreating fleets roll for red lanes too.")] = True
    opening_stance: Annotated[
        Literal["shoot", "hold"], _about("PAE-29", "What fleets do until their player gives standing orders.")
    ] = "shoot"
    disparity_rounding: Annotated[
        Literal["down", "nearest"], _about("PAE-33", "How the gap in strength is rounded to tens of percent.")
    ] = "down"
    leftover_losses: Annotated[
        Literal["chance", "ignore"], _about("PAE-37", "What becomes of losses too small to cost a unit.")
    ] = "chance"
    tabletop: Annotated[
        Tabletop,
        _about(
            "PAE-41",
            "Which battles are played by hand: none, all, those that both sides ask for, "
            "or those and any whose two fleets have more than this many points.",
        ),
    ] = "none"
    ties_go_to: Annotated[
        Literal["defender", "attacker"], _about("PAE-43", "Who keeps the orbit when strengths are level.")
    ] = "defender"
    retreat_fuel: Annotated[bool, _about("PAE-44", "Retreating costs fuel.")] = True
    squadrons_blockade: Annotated[bool, _about("PAE-49", "Squadrons with no ship can blockade.")] = True
    capture_keeps_builds: Annotated[
        bool, _about("PAE-53", "A conqueror takes over the planet's part-built unit.")
    ] = False
    bombard_on_arrival: Annotated[bool, _about("PAE-54", "A fleet may bombard on the turn it arrives.")] = (
        True
    )
    bombard_floor: Annotated[Amount, _about("PAE-55", "Bombardment never takes production below this.")] = 0
    victory_counts: Annotated[
        Literal["planets", "production"], _about("PAE-57", "How a share of the sector is measured.")
    ] = "planets"
    victory_percent: Annotated[
        int, Meta(ge=50, le=99), _about("PAE-57", "A player wins with more than this share of the sector.")
    ] = 50
    neutrals_count: Annotated[bool, _about("PAE-57", "Neutral planets count as part of the sector.")] = True
    last_turn: Annotated[
        Price | None,
        _about(
            "PAE-57", "The campaign ends after this turn. Most planets wins, then production, then strength."
        ),
    ] = None
