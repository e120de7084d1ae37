"""The manual lists the public API, which is frozen: nothing may leave its tables or change its place."""

import inspect
import re
from pathlib import Path

from turnwright import core, testing

MANUAL = (Path(__file__).parents[2] / "docs" / "rulesets.md").read_text("utf-8")
OF_CORE, OF_TESTING = MANUAL.partition("## The public API")[2].split("### Tests")
THE_ENGINES_OWN = {
    "Game": "former ended awaited players fogged model position as_stored whole_view check agree",
    "Trial": "verdicts sample replays random",
}


def documented(tables):
    rows = re.findall(r"(?m)^\| `(\w+)` \|.*\|(.*)\|$", tables)
    return {name: re.findall(r"`(\w+)`", members) for name, members in rows}


def members(name, thing):
    """The fields in their order, and then the methods."""
    if not inspect.isclass(thing):
        return []
    fields = getattr(thing, "__struct_fields__", None) or getattr(thing, "__dataclass_fields__", ())
    private = THE_ENGINES_OWN.get(name, "").split()
    return [each for each in dict.fromkeys([*fields, *vars(thing)]) if each[0] != "_" and each not in private]


def exported(module):
    return {name: members(name, getattr(module, name)) for name in module.__all__}


def test_the_manual_lists_every_public_name_and_member_and_no_other():
    assert documented(OF_CORE) == exported(core)
    assert documented(OF_TESTING) == exported(testing)
