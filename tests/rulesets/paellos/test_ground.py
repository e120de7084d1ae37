import pytest

from tests.rulesets.paellos.table import position
from turnwright.rulesets.paellos.odds import ground_round

INVADE, BOMBARD = "attack: {Varn: invade}", "attack: {Varn: bombard}"
ARRIVE = "jump: [{from: Redjik, to: Varn}]"


def over_varn(*units, ground=1, credits=20, **layout):
    return position(
        Varn={"ground": ground, "credits": credits}, fleets={"blue": {"Varn": list(units)}}, **layout
    )


@pytest.mark.parametrize("planet", ["Varn", "Tull"])
def test_a_fleet_blockades_a_rival_or_a_neutral_at_once_whatever_its_orders(planet):
    """PAE-49"""
    table = position(fleets={"blue": {"Redjik": ["CR90B"]}})
    turn = table.play(blue=f"jump: [{{from: Redjik, to: {planet}}}]\nstanding: {{shoot: none}}")
    assert (turn.one("blockade").place, turn.sector.blockader(planet)) == (planet, "blue")
    assert table.sector.blockader("Redjik") is None


@pytest.mark.parametrize(("options", "blockader"), [({}, "blue"), ({"squadrons_blockade": False}, None)])
def test_squadrons_alone_blockade(options, blockader):
    """PAE-49"""
    assert over_varn("X-wing", options=options).sector.blockader("Varn") == blockader


@pytest.mark.parametrize(
    ("order", "landed"), [("invade", 3), ("{invade: 2}", 2), ("{invade: 1}", 1), ("{invade: yes}", 3)]
)
def test_an_unopposed_fleet_commits_all_its_gf_unless_told_otherwise(order, landed):
    """PAE-50"""
    turn = over_varn("AF2B", "3 GF", ground=0).play(blue=f"attack: {{Varn: {order}}}")
    assert (turn.planet("Varn").ground, turn.fleet("blue", "Varn").troops) == (landed, 3 - landed)


def test_the_victor_in_space_may_invade():
    """PAE-50"""
    table = position(fleets={"blue": {"Redjik": ["2 Hulk 200", "3 GF"]}, "red": {"Varn": ["Raider"]}})
    kinds = [event.kind for event in table.play(blue=f"{ARRIVE}\n{INVADE}").events]
    assert kinds.index("battle") < kinds.index("invasion")


@pytest.mark.parametrize("order", ["Redjik: invade", "Tull: invade", "Varn: {invade: 2}"])
def test_an_invasion_needs_a_foreign_planet_a_fleet_and_enough_gf(order):
    """PAE-50"""
    assert over_varn("AF2B", "1 GF").refusal("blue", f"attack: {{{order}}}").rule == "PAE-50"


@pytest.mark.parametrize(
    ("attack", "defence", "losses"),
    [
        ([1, 6, 5], [4, 5], (0, 2)),
        ([4, 4, 4], [4, 4], (2, 0)),
        ([2, 6, 1], [5, 2], (1, 1)),
        ([5], [1, 6], (1, 0)),
        ([1, 2, 3], [2], (0, 1)),
    ],
)
def test_the_highest_dice_are_paired_and_ties_go_to_the_defender(attack, defence, losses):
    """PAE-51"""
    assert ground_round(attack, defence) == losses


def test_each_round_has_the_most_dice_and_rounds_go_on_until_one_side_is_gone():
    """PAE-51, PAE-52"""
    owners = set()
    for turn in over_varn("2 Hulk 100", "5 GF", ground=4).replays(30, blue=INVADE):
        attackers, defenders, rolls = 5, 4, turn.one("invasion").rolls
        for attack, defence in zip(rolls[::2], rolls[1::2], strict=True):
            assert (len(attack.dice), len(defence.dice)) == (min(attackers, 3), min(defenders, 2))
            lost, killed = ground_round(attack.dice, defence.dice)
            attackers, defenders = attackers - lost, defenders - killed
        planet = turn.planet("Varn")
        assert min(attackers, defenders) == 0
        assert (planet.owner, planet.ground) == (("blue", attackers) if attackers else ("red", defenders))
        owners.add(planet.owner)
    assert owners == {"blue", "red"}


def test_an_empty_planet_takes_one_gf():
    """PAE-52"""
    assert "no GF aboard" in over_varn("CR90B", ground=0).refusal("blue", INVADE).message
    assert over_varn("CR90B", "1 GF", ground=0).play(blue=INVADE).planet("Varn").owner == "blue"


def test_ten_survivors_land_and_the_rest_stay_aboard():
    """PAE-52"""
    turn = over_varn("3 Hulk 100", "12 GF", ground=0).play(blue=INVADE)
    assert (turn.planet("Varn").ground, turn.fleet("blue", "Varn").troops) == (10, 2)


@pytest.mark.parametrize(
    ("options", "left"), [({}, None), ({"capture_keeps_builds": True}, ("CR90 Corvette B", 20))]
)
def test_a_conquered_planet_loses_its_partial_and_pays_from_next_turn(options, left):
    """PAE-53"""
    fleets = {"blue": {"Redjik": ["CR90B", "GF"]}}
    table = position(Varn={"ground": 0}, Zed={"owner": "red"}, fleets=fleets, options=options)
    turn = table.play(blue=f"{ARRIVE}\n{INVADE}", red="build: {Varn: [CR90B]}")
    assert (turn.building("Varn"), turn.credits("income")) == (left, 30)
    assert turn.play().credits("income") == 50


def test_an_ungarrisoned_planet_keeps_its_owner():
    """PAE-53"""
    assert over_varn("ISD", "2 GF", ground=0).play().play().planet("Varn").owner == "red"


@pytest.mark.parametrize(
    ("units", "dice"),
    [
        (["Hulk 100"], 1),
        (["Hulk 200", "Hulk 50", "Raider"], 2),
        ([{"type": "Hulk 200", "scarred": True}, "Hulk 200"], 3),
    ],
)
def test_bombardment_rolls_a_die_for_each_full_hundred_even_on_arrival(units, dice):
    """PAE-54"""
    turn = position(fleets={"blue": {"Redjik": units}}).play(blue=f"{ARRIVE}\n{BOMBARD}")
    assert len(turn.one("bombardment").rolls[0].dice) == dice


def test_bombardment_counts_strength_after_the_battle():
    """PAE-54"""
    table = position(fleets={"blue": {"Redjik": ["20 Hulk 10"]}, "red": {"Varn": ["Hulk 100"]}})
    turn = table.play_until(
        lambda turn: 150 < turn.strength("blue", "Varn") < 200, blue=f"{ARRIVE}\n{BOMBARD}"
    )
    assert len(turn.one("bombardment").rolls[0].dice) == 1


def test_a_fleet_under_a_hundred_cannot_bombard():
    """PAE-54"""
    table = over_varn("Victory II")
    refusal = table.refusal("blue", BOMBARD)
    assert (refusal.rule, "85 points" in refusal.message) == ("PAE-54", True)


def test_a_house_rule_forbids_bombarding_on_arrival():
    table = position(fleets={"blue": {"Redjik": ["ISD"]}}, options={"bombard_on_arrival": False})
    assert table.refusal("blue", f"{ARRIVE}\n{BOMBARD}").rule == "PAE-54"
    assert table.play(blue=ARRIVE).play(blue=BOMBARD).all("bombardment")


def test_one_to_three_kills_a_gf_and_four_to_six_cuts_production_for_good():
    """PAE-55"""
    faces = {}
    for turn in over_varn("ISD", ground=5).replays(40, blue=BOMBARD):
        (face,) = turn.one("bombardment").rolls[0].dice
        faces[face] = turn.planet("Varn").ground, turn.play().credits("income", "red")
    assert faces == {1: (4, 20), 2: (4, 20), 3: (4, 20), 4: (5, 19), 5: (5, 19), 6: (5, 19)}


@pytest.mark.parametrize(("options", "floor"), [({}, 0), ({"bombard_floor": 1}, 1)])
def test_spare_hits_are_wasted(options, floor):
    """PAE-55"""
    for turn in over_varn("5 Hulk 100", ground=1, credits=2, options=options).replays(40, blue=BOMBARD):
        low = sum(die <= 3 for die in turn.one("bombardment").rolls[0].dice)
        assert (turn.planet("Varn").ground, turn.planet("Varn").credits) == (
            max(0, 1 - low),
            max(floor, low - 3),
        )


@pytest.mark.parametrize("order", ["[invade, bombard]", "{invade: 1, bombard: true}"])
def test_a_planet_cannot_be_both_invaded_and_bombarded(order):
    """PAE-56"""
    assert over_varn("ISD", "2 GF").refusal("blue", f"attack: {{Varn: {order}}}").rule == "PAE-56"


def test_one_planet_may_be_invaded_while_another_is_bombarded():
    """PAE-56"""
    table = position(fleets={"blue": {"Varn": ["ISD"], "Tull": ["CR90B", "GF"]}})
    turn = table.play(blue="attack: {Varn: bombard, Tull: invade}")
    assert (turn.one("bombardment").place, turn.one("captured").place) == ("Varn", "Tull")


def test_squadrons_that_cannot_blockade_cannot_bombard():
    assert (
        over_varn("8 X-wing", options={"squadrons_blockade": False}).refusal("blue", BOMBARD).rule == "PAE-49"
    )
