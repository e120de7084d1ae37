"""What `init` writes, for every game."""

import pytest

from turnwright.campaign.rulesets import installed, load_ruleset
from turnwright.campaign.sandbox import generated
from turnwright.campaign.settings import opening_position, read_charter
from turnwright.reading.writing import write


@pytest.mark.parametrize("players", [6, 8])
@pytest.mark.parametrize("name", installed())
def test_a_generated_setup_draws_no_warning(name, players):
    """Eight are enough for every class of Legends, on both sides of the Force."""
    charter = write({"ruleset": name, **generated(load_ruleset(name), players)})
    assert opening_position(read_charter(charter.encode()))[1] == []
