"""The manual names the public API."""

import re
from pathlib import Path

from tests.public import exported
from turnwright import core, kit, testing

MANUAL = (Path(__file__).parents[2] / "docs" / "rulesets.md").read_text("utf-8")
OF_CORE, OF_KIT, OF_TESTING = re.split(
    "### The kit's names|### Tests", MANUAL.partition("## The public API")[2]
)


def documented(tables):
    rows = re.findall(r"(?m)^\| `(\w+)` \|.*\|(.*)\|$", tables)
    return {name: re.findall(r"`(\w+)`", members) for name, members in rows}


def test_the_manual_lists_every_public_name_and_member_and_no_other():
    assert documented(OF_CORE) == exported(core)
    assert documented(OF_KIT) == exported(kit)
    assert documented(OF_TESTING) == exported(testing)


def test_an_event_takes_its_released_fields_in_the_same_positions():
    released = (
        "kind rule text audience players weight when place origin working folds quote rolls sides fallen "
        "amounts ledger depends "
    )
    assert " ".join(core.Event.__struct_fields__).startswith(released)
