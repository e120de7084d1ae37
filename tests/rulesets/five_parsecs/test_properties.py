from collections import Counter

import msgspec
import pytest

from turnwright.rulesets.five_parsecs import RULESET
from turnwright.testing import PROPERTIES, Trial, generated, opening, play


def one_stage_at_a_time(game, request):
    """A bot sends its Report with its Job, and would never be asked for one."""
    answer = game.bot(request)
    return msgspec.structs.replace(answer, report=None) if request.stage == "job" else answer


CHARTER = generated(RULESET, players=2, seed=1, options={"battle_events": True})
TRIAL = Trial(RULESET, CHARTER, turns=4, seed=1, answer=one_stage_at_a_time, effort=2)


@pytest.mark.parametrize("holds", PROPERTIES)
def test_what_every_ruleset_must_do(holds):
    holds(TRIAL)


def test_across_seeds_crews_travel_finish_quests_meet_invasions_and_lose_members_and_ships():
    kinds = Counter()
    for seed in range(3):
        steps = list(play(opening(RULESET, generated(RULESET, players=4, seed=seed)), 20, seed))
        kinds.update(event.kind for step in steps for event in step.events)
        assert all(crew.turn == 21 for crew in steps[-1].after.state.crews.values())
    assert {"journey", "quest-ended", "fled", "trapped", "death", "ship-lost"} <= kinds.keys(), kinds
