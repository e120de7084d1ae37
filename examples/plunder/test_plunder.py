import pytest
from plunder import RULESET

from turnwright.testing import PROPERTIES, Trial, generated, opening, sent

TRIAL = Trial(RULESET, generated(RULESET, players=4, seed=1, options={"fortune": 20}), turns=20)


@pytest.mark.parametrize("holds", PROPERTIES)
def test_what_every_ruleset_must_do(holds):
    holds(TRIAL)


def test_a_lone_raider_takes_the_gold():
    """PL-3, PL-6"""
    game = opening(RULESET, {"players": {"ann": {}, "bo": {}}, "setup": {"islands": {"Gull Cay": 40}}})
    orders = sent(game, game.requests()[0], "turn: 1\nplayer: ann\nraid: [gull]").answer
    after, _ = game.resolve("all", {"ann": orders}, "any seed")
    assert after.state.captains["ann"].gold == 40
    assert after.ending.winners == ["ann"]
