"""The manual names the public API. tests/frozen keeps it from shrinking."""

import re
from pathlib import Path

from tests.public import exported
from turnwright import core, testing

MANUAL = (Path(__file__).parents[2] / "docs" / "rulesets.md").read_text("utf-8")
OF_CORE, OF_TESTING = MANUAL.partition("## The public API")[2].split("### Tests")


def documented(tables):
    rows = re.findall(r"(?m)^\| `(\w+)` \|.*\|(.*)\|$", tables)
    return {name: re.findall(r"`(\w+)`", members) for name, members in rows}


def test_the_manual_lists_every_public_name_and_member_and_no_other():
    assert documented(OF_CORE) == exported(core)
    assert documented(OF_TESTING) == exported(testing)
