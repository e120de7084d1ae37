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
    unseen = {"journey", "quest-ended", "fled", "trapped", "death", "ship-lost"}
    charters = ((seed, generated(RULESET, players=1, seed=seed)) for seed in range(12))
    for step in (step for seed, charter in charters for step in play(opening(RULESET, charter), 20, seed)):
        if not (unseen := unseen - {event.kind for event in step.events}):
            break
    assert unseen == set()
