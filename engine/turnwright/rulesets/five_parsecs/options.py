"""House rules: the places where the summary is silent, and the extras that a group may want."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from turnwright.rulesets.five_parsecs.data_model import Name

Target = Annotated[int, Meta(ge=1, le=9999)]


def _about(rule: str, description: str) -> Any:
    return Meta(description=f"{description} ({rule})")


class Options(Struct, frozen=True, kw_only=True):
    automatic_battles: Annotated[
        bool, _about("FP-03", "A battle with no report by its deadline is settled by a dice contest.")
    ] = False
    typed_rolls: Annotated[
        bool, _about("FP-06", "Players may type their own rolls, results and corrections.")
    ] = True
    battle_events: Annotated[bool, _about("FP-49", "Briefings have events for rounds 2 and 4.")] = False
    quest_survives_failure: Annotated[
        bool, _about("FP-55", "A failed Quest roll is a wasted trip, and the Quest goes on.")
    ] = False
    goal: Annotated[
        dict[Literal["turns", "victories", "quests", "credits"], Target],
        _about("FP-01", "A crew retires in triumph on reaching any of these, as {quests: 3}."),
    ] = {}
    extra_steps: Annotated[
        dict[Literal["travel", "world", "battle", "turn"], Name],
        _about("FP-01", "A table to roll on at the end of that part of each turn, as {world: gossip}."),
    ] = {}
