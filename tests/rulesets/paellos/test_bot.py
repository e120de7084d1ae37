from collections import Counter
from random import Random

import pytest

from tests.rulesets.paellos.campaigns import PLAYERS, campaign, generated, house_rules, opening, sent
from tests.rulesets.paellos.table import position
from tests.rulesets.paellos.whims import crowded
from turnwright.rulesets.paellos.pieces import Partial


def conquers_a_rival(seed):
    turns = campaign(opening(generated(PLAYERS[:4], seed)), 40, seed)
    return any(len(event.players) == 2 for turn in turns for event in turn.all("captured"))


def test_bots_take_planets_from_each_other_in_most_campaigns():
    """PAE-53"""
    assert sum(conquers_a_rival(seed) for seed in range(20)) >= 15


def test_every_bot_builds_invades_and_expands():
    turns = list(campaign(opening(generated(PLAYERS[:4], 0)), 10, 0))
    for player in PLAYERS[:4]:
        built = Counter()
        for event in (event for turn in turns for event in turn.all("built", player=player)):
            built.update(event.ledger[player])
        assert built["ships"] >= 1
        assert built["ground forces"] >= 5
        assert sum(len(turn.all("invasion", player=player)) for turn in turns) >= 2
        assert max(len(turn.after.state.planets_of(player)) for turn in turns) >= 3


def test_a_beaten_bot_retreats_to_its_richest_planet_with_its_cargo():
    """PAE-44"""
    table = position(Pell={"owner": "blue"}, fleets={"blue": {"Tull": ["AF2B", "X-wing", "2 GF"]}})
    (turn,) = campaign(table.beaten("blue", "Tull").game, 1, 0)
    (retreat,) = turn.all("jumped", player="blue")
    assert (retreat.rule, retreat.place, retreat.amounts["strength"]) == ("PAE-44", "Redjik", 72 + 13)
    assert turn.after.state.fleet("blue", "Redjik").troops == 2


@pytest.mark.parametrize("seed", range(6))
def test_a_bots_orders_survive_a_file_and_pass_check(seed):
    random = Random(seed)
    charter = crowded(random) if seed % 2 else generated(PLAYERS[:3], seed, house_rules(random))
    for turn in campaign(opening(charter), 15, seed):
        for request in turn.before.requests():
            checked = sent(turn.before, request, turn.answers[request.player])
            assert checked.answer == turn.answers[request.player], checked.problems


def test_a_bot_does_not_let_resumed_work_overfill_the_orbit_it_retreats_to():
    """PAE-12, PAE-28"""
    fleets = {"blue": {"Tull": ["2 Hulk 200", "Hulk 100"]}}
    table = position(
        fleets=fleets, options={"resume_builds": True, "investment_cap": 30}, Redjik={"ground": 6}
    )
    table.beaten("blue", "Tull")
    table.planet("Redjik").partial = Partial("Hulk 50", 45)
    (turn,) = campaign(table.game, 1, 0)
    redjik = turn.after.state.fleet("blue", "Redjik")
    assert (turn.after.state.points(redjik.units), turn.all("skipped")) == (500, [])
