"""A position's checks fail when they should. The rulesets' own tests show that they pass."""

import pytest

from tests.testing import feud
from turnwright.testing import Position, generated, opening


class Dale(Position):
    def gold(self, player):
        return self.state.gold[player]


START = Dale(opening(feud.RULESET, generated(feud.RULESET, 4)))


def test_play_goes_to_the_step_that_awaits_those_players():
    after = START.play(green="stakes: {luck: 3}").play(red="winner: red")
    assert [START.gold("red"), after.gold("red"), after.gold("green")] == [10, 13, 7]
    assert list(after.game.groups()) == ["battle-blue"]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: START.play(blue="stakes: {luck: 11}"), "too little gold"),
        (lambda: START.warnings("blue", "stakes: {luck: 11}"), "too little gold"),
        (lambda: START.refusal("blue", "stakes: {luck: 1}"), "Not one mistake"),
        (lambda: START.play(pink=""), "Nothing is asked"),
        (lambda: START.play().one("stake"), "Not one event"),
        (lambda: START.rule("coins: 3"), "cannot be read"),
        (lambda: START.rule("join: pink"), "cannot join"),
    ],
)
def test_what_a_test_did_not_expect_fails_it(mistake, message):
    with pytest.raises(AssertionError, match=message):
        mistake()
