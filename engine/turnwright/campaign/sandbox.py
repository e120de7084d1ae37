"""A campaign with no folder: campaign.yaml as plain data, and the position that it describes."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from turnwright.campaign.rulesets import data_node
from turnwright.core import Dice, Game, Judge, Ruleset, Start
from turnwright.core.names import title_of
from turnwright.core.problems import RefusedError, errors
from turnwright.reading import limits
from turnwright.reading.document import read
from turnwright.reading.nodes import Node, parse
from turnwright.reading.writing import write

PLAYERS = ("blue", "red", "green", "gold", "grey", "teal", "pink", "jade", "rust", "plum", "sand", "mint")


def generated(
    ruleset: Ruleset[Any],
    players: int | Sequence[str],
    seed: str | int = 0,
    options: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """The `players`, `options` and `setup` of a campaign.yaml."""
    ids = PLAYERS[:players] if isinstance(players, int) else players
    setup = ruleset.generate(ids, _read(data_node(ruleset), ruleset.data_model), Dice(str(seed)))
    return {
        "players": {player: {} for player in ids},
        "options": dict(options or {}),
        "setup": msgspec.to_builtins(setup),
    }


def opening(ruleset: Ruleset[Any], charter: Mapping[str, Any]) -> Game[Any]:
    """Reads `setup`, `options` and any `data` as they would be read from a file. Raises RefusedError."""
    names = {
        player: seat.get("name") or title_of(player) for player, seat in sorted(charter["players"].items())
    }
    start = Start(
        names,
        _read(_node(charter.get("setup")), ruleset.setup_model),
        _read(_node(charter.get("options")), ruleset.options_model),
        _read(data_node(ruleset, _node(charter.get("data"))), ruleset.data_model),
    )
    judge = Judge()
    state = ruleset.start(start, judge)
    if refusals := errors(judge.problems):
        raise RefusedError(*refusals)
    return Game(ruleset, state, names).as_stored()


def _node(section: Mapping[str, Any] | None) -> Node:
    return parse((write(section) if section else "{}").encode(), limits.CAMPAIGN_BYTES)


def _read(node: Node, model: type) -> Any:
    document: Any = read(node, model)
    if refusals := errors(document.problems):
        raise RefusedError(*refusals)
    return document.value
