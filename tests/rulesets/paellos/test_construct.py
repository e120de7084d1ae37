import pytest

from tests.rulesets.paellos.table import position

SCARRED_CR90 = {"type": "CR90B", "name": "Hope", "scarred": True}


def with_partial_x_wing(**layout):
    return position(**layout).play(blue="build: {Redjik: [2 A-wing, X-wing]}")


def test_a_ten_credit_planet_builds_ten_points():
    """PAE-09"""
    turn = position(Redjik={"credits": 10}).play(blue="build: {Redjik: [CR90B]}")
    assert turn.building("Redjik") == ("CR90 Corvette B", 10)


def test_a_planet_cannot_spend_another_planets_credits():
    """PAE-09"""
    table = position(Pell={"owner": "blue", "credits": 10})
    assert "Pell has 10 credits" in table.refusal("blue", "build: {Pell: [X-wing, GF]}").message
    assert table.refusal("blue", "build: {Pell: [{invest: 20}]}").rule == "PAE-09"
    assert table.refusal("blue", "build: {Varn: [GF]}").rule == "PAE-09"


def test_credits_left_after_fuel_are_lost():
    """PAE-10"""
    table = position(fleets={"blue": {"Redjik": ["CR90B"]}})
    orders = "build: {Redjik: [GF]}\njump: [{from: Redjik, to: Pell}]"
    assert "19 credits will lapse" in table.warnings("blue", orders)["PAE-10"]
    turn = table.play(blue=orders)
    assert turn.credits("lapsed") == 30 - 10 - 1
    assert turn.play().credits("income") == 30


@pytest.mark.parametrize(
    ("items", "ground", "units", "building"),
    [
        ("3 GF", 5, {}, None),
        ("2 X-wing, X-wing", 2, {"X-wing": 2}, ("X-wing", 4)),
        ("3 X-wings", 2, {"X-wing": 2}, ("X-wing", 4)),
        ("CR90B", 2, {}, ("CR90 Corvette B", 30)),
        ("2 A-wing, X-wing", 2, {"A-wing": 2}, ("X-wing", 8)),
    ],
)
def test_what_redjik_can_build_with_thirty_credits(items, ground, units, building):
    """PAE-11, PAE-12: the rulebook's examples."""
    turn = position().play(blue=f"build: {{Redjik: [{items}]}}")
    assert (turn.planet("Redjik").ground, turn.units("blue", "Redjik")) == (ground, units)
    assert turn.building("Redjik") == building
    assert turn.credits("lapsed") == 0


def test_progress_keeps_but_needs_an_order_to_continue():
    """PAE-12"""
    table = position().play(blue="build: {Redjik: [CR90B]}").play(blue="").play()
    assert table.building("Redjik") == ("CR90 Corvette B", 30)
    assert table.play(blue="build: {Redjik: [CR90B]}").credits("built") == 9


def test_a_part_built_ship_cannot_jump():
    """PAE-12"""
    table = position(fleets={"blue": {"Redjik": ["Hulk 10"]}})
    orders = "build: {Redjik: [CR90B]}\njump: [{from: Redjik, to: Pell, ships: [CR90B]}]"
    assert table.refusal("blue", orders).rule == "PAE-12"


def test_ground_forces_may_be_part_built():
    """PAE-12"""
    turn = position(Redjik={"credits": 15}).play(blue="build: {Redjik: [2 GF]}")
    assert (turn.planet("Redjik").ground, turn.building("Redjik")) == (3, ("GF", 5))


def test_a_house_rule_resumes_builds_for_those_who_send_orders():
    table = position(options={"resume_builds": True}).play(blue="build: {Redjik: [CR90B]}")
    assert table.play(blue="").units("blue", "Redjik") == {"CR90 Corvette B": 1}
    assert table.play().units("blue", "Redjik") == {}


def test_starting_another_unit_scraps_the_part_built_one():
    """PAE-13: the rulebook's example, in which 8/13 of an X-wing is lost."""
    table, orders = with_partial_x_wing(), "build: {Redjik: [Nebulon-B Escort]}"
    assert "X-wing (8/13)" in table.warnings("blue", orders)["PAE-13"]
    turn = table.play(blue=orders)
    assert turn.building("Redjik") == ("Nebulon-B Escort Frigate", 30)
    assert turn.one("scrapped").ledger == {"blue": {"credits in unfinished work": -8}}


def test_the_same_type_continues_and_more_may_follow():
    """PAE-13"""
    table, orders = with_partial_x_wing(), "build: {Redjik: [X-wing, 2 GF, A-wing]}"
    assert table.warnings("blue", orders) == {}
    turn = table.play(blue=orders)
    assert turn.units("blue", "Redjik") == {"A-wing": 2, "X-wing": 1}
    assert turn.building("Redjik") == ("A-wing", 30 - 5 - 20)


def test_only_the_last_item_may_stay_unfinished():
    """PAE-13"""
    problem = position().refusal("blue", "build:\n  Redjik: [2 A-wing, X-wing, GF]")
    assert (problem.rule, problem.line, problem.column) == ("PAE-13", 4, 22)
    assert (
        "Redjik has 30 credits: enough for 2 A-wings (22), but not for 1 X-wing (13) as well"
        in problem.message
    )


def test_a_last_item_far_beyond_the_budget_warns():
    assert (
        "2 finished, and one at 4/13" in position().warnings("blue", "build: {Redjik: [9 X-wing]}")["PAE-09"]
    )


def test_new_units_load_jump_and_fight_at_once():
    """PAE-14"""
    table = position(Redjik={"credits": 60}, fleets={"red": {"Varn": ["Raider"]}})
    turn = table.play(
        blue="build: {Redjik: [CR90B, X-wing]}\njump: [{from: Redjik, to: Varn, carry: [X-wing]}]"
    )
    assert turn.one("battle").amounts["attacker"] == 39 + 13


def test_a_name_given_to_a_part_built_ship_stays_with_it():
    table = position().play(blue="build: {Redjik: [{type: CR90B, name: Bright Hope}]}")
    turn = table.play(blue="build: {Redjik: [CR90B]}\njump: [{from: Redjik, to: Pell, ships: [bright hope]}]")
    assert [(unit.id, unit.name) for unit in turn.fleet("blue", "Pell").units] == [("blue-1", "Bright Hope")]
    assert "already" in turn.refusal("blue", "build: {Redjik: [{type: X-wing, name: Bright-Hope}]}").message


def test_each_ten_invested_adds_one_from_next_turn():
    """PAE-15"""
    turn = with_partial_x_wing().play(blue="build: {Redjik: [{invest: 20}]}")
    assert (turn.credits("income"), turn.credits("lapsed")) == (30, 10)
    assert turn.building("Redjik") == ("X-wing", 8)
    assert turn.play().play().credits("income") == 32


def test_investment_comes_in_whole_tens():
    """PAE-15"""
    problem = position().refusal("blue", "build: {Redjik: [{invest: 15}]}")
    assert problem.rule == "PAE-15"
    assert "Invest 10 or 20" in problem.message


def test_a_house_rule_caps_investment():
    table = position(options={"investment_cap": 32})
    assert table.check("blue", "build: {Redjik: [{invest: 20}]}").ok
    assert table.refusal("blue", "build: {Redjik: [{invest: 20}, {invest: 10}]}").rule == "PAE-15"


def test_a_planet_holds_ten_gf_counted_after_loading():
    """PAE-16"""
    table = position(Redjik={"ground": 9}, fleets={"blue": {"Redjik": ["CR90B"]}})
    assert table.refusal("blue", "build: {Redjik: [2 GF]}").rule == "PAE-16"
    turn = table.play(blue="build: {Redjik: [2 GF]}\njump: [{from: Redjik, to: Pell, carry: [GF]}]")
    assert turn.planet("Redjik").ground == 10


@pytest.mark.parametrize("item", ["CR90B", "X-wing", "{invest: 10}", "{repair: Hope}"])
def test_a_blockaded_planet_builds_only_gf(item):
    """PAE-17"""
    table = position(fleets={"red": {"Redjik": ["Raider"]}})
    assert table.refusal("blue", f"build: {{Redjik: [{item}]}}").rule == "PAE-17"
    assert table.play(blue="build: {Redjik: [3 GF]}").planet("Redjik").ground == 5


def test_a_blockade_counts_from_the_start_of_the_turn():
    """PAE-17"""
    table = position(fleets={"red": {"Varn": ["Hulk 200"]}})
    table = table.play(blue="build: {Redjik: [CR90B]}", red="jump: [{from: Varn, to: Redjik}]")
    assert table.building("Redjik") == ("CR90 Corvette B", 30)
    turn = table.play(blue="build: {Redjik: [GF]}", red="jump: [{from: Redjik, to: Varn}]")
    assert (turn.building("Redjik"), turn.one("scrapped").rule) == (None, "PAE-13")


def test_repairing_a_cr90b_costs_ten_and_it_may_then_jump():
    """PAE-18: 39 / 4, rounded up."""
    table = position(fleets={"blue": {"Redjik": [SCARRED_CR90]}})
    turn = table.play(blue="build: {Redjik: [{repair: Hope}]}\njump: [{from: Redjik, to: Pell}]")
    assert (turn.credits("repaired"), turn.strength("blue", "Pell")) == (10, 39)


def test_a_repair_needs_a_scarred_ship_in_orbit_of_its_owners_planet():
    """PAE-18"""
    table = position(fleets={"blue": {"Pell": [SCARRED_CR90], "Redjik": ["Raider"]}})
    assert table.refusal("blue", "build: {Redjik: [{repair: Hope}]}").rule == "PAE-18"
    assert "needs no repair" in table.refusal("blue", "build: {Redjik: [{repair: Raider}]}").message
    assert "not yours" in table.refusal("blue", "build: {Pell: [{repair: Hope}]}").message


def test_a_repair_may_span_turns_but_is_lost_if_the_ship_leaves():
    """PAE-19"""
    orders, leave = "build: {Redjik: [{repair: Hope}]}", "jump: [{from: Redjik, to: Pell}]"
    table = position(Redjik={"credits": 6}, fleets={"blue": {"Redjik": [SCARRED_CR90]}}).play(blue=orders)
    assert (table.building("Redjik"), table.strength("blue", "Redjik")) == (("CR90 Corvette B", 6), 19)
    finished = table.play(blue=orders)
    assert (finished.credits("repaired"), finished.strength("blue", "Redjik")) == (4, 39)
    assert "PAE-19" in table.warnings("blue", leave)
    assert table.play(blue=leave).building("Redjik") is None


def test_no_repair_until_a_part_built_unit_is_finished_or_abandoned():
    """PAE-20"""
    table = with_partial_x_wing(fleets={"blue": {"Redjik": [SCARRED_CR90]}})
    assert table.refusal("blue", "build: {Redjik: [{repair: Hope}]}").rule == "PAE-20"
    for first in ("X-wing", "{abandon: true}"):
        turn = table.play(blue=f"build: {{Redjik: [{first}, {{repair: Hope}}]}}")
        assert (turn.credits("repaired"), turn.building("Redjik")) == (10, None)


def test_resumed_work_never_gets_a_file_refused_and_an_empty_list_stops_it():
    options = {"resume_builds": True}
    full = position(Redjik={"credits": 15, "ground": 9}, options=options).play(blue="build: {Redjik: [2 GF]}")
    assert full.play(blue="").building("Redjik") == ("GF", 5)
    table = position(options=options).play(blue="build: {Redjik: [CR90B]}")
    assert table.play(blue="build: {Redjik: []}").building("Redjik") == ("CR90 Corvette B", 30)


def test_a_jump_by_type_leaves_the_ship_that_is_being_repaired():
    scarred = {"type": "2 MC80", "scarred": True}
    table = position(Redjik={"credits": 10}, fleets={"blue": {"Redjik": [scarred]}})
    turn = table.play(
        blue="build: {Redjik: [{repair: MC80}]}\njump: [{from: Redjik, to: Pell, ships: [MC80]}]"
    )
    assert (turn.planet("Redjik").partial.ship, turn.fleet("blue", "Pell").units[0].id) == (
        "blue-1",
        "blue-2",
    )
