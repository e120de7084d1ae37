"""House rules: the places where the rulebook is silent and a group might decide otherwise."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from turnwright.core import Tabletop

Day = Annotated[int, Meta(ge=1, le=100_000)]
Cap = Annotated[int, Meta(ge=0, le=1000)]


def _about(rule: str, description: str) -> Any:
    return Meta(description=f"{description} ({rule})")


class Options(Struct, frozen=True, kw_only=True):
    days_per_turn: Annotated[int, Meta(ge=1, le=28), _about("LEG-01", "How many days a turn holds.")] = 7
    officer_cap: Annotated[Cap | None, _about("LEG-26", "The most Officers that a faction may have.")] = None
    last_day: Annotated[
        Day | None, _about("LEG-01", "The campaign ends after this day. Most systems wins, then SV, then KC.")
    ] = None
    systems_to_win: Annotated[
        Day | None,
        _about("LEG-87", "A faction wins at the end of a day on which it holds this many systems."),
    ] = None
    neutral_garrisons: Annotated[
        bool, _about("LEG-92", "A neutral system resists a landing with one Militia for each class level.")
    ] = True
    tabletop: Annotated[
        Tabletop,
        _about(
            "LEG-78", "Which battles between players are played by hand. A number means those above that AP."
        ),
    ] = "none"
