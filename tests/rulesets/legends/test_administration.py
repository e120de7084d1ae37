"""Recruits, fleets and garrisons."""

import pytest

from tests.rulesets.legends.galaxy import daily, duel, hull, position

SIZES = {
    size.title(): hull(size, 12, ap=1)
    for size in ("super", "large", "heavy", "medium", "light", "small", "aux", "sf")
}


def test_recruits_are_a_ceiling_of_one_for_every_ten_sv():
    """LEG-24"""
    full = position().play("recruit: [50 crew]")
    assert "you have 0 free" in full.refusal("recruit: [1 governor]").message
    assert position().refusal("recruit: [51 crew]").rule == "LEG-24"


def test_lost_sv_blocks_conversions_but_dismisses_nobody():
    """LEG-24: a week's Blockade takes the capital to 486 SV."""
    red = {"forces": {"Ring": ("Coruscant", ["Vigil Cruiser", "3 Dart Corvette"])}}
    week = position(red=red).play("recruit: [49 crew]", red="move: [{force: Ring, mission: blockade}]")
    assert (week.blue.people["crew"], week.free_recruits()) == (49, -1)
    assert week.refusal("recruit: [1 crew]").rule == "LEG-24"


def test_each_role_and_each_squad_takes_one_recruit():
    """LEG-25"""
    orders = "recruit: [2 crew, Staff Officer, 1 governor, scientists]\nbuild: {Coruscant: [Rifle, Tanks]}"
    day = daily().play(orders)
    assert day.free_recruits() == day.play(turns=6).free_recruits() == 50 - 6
    assert position().refusal("recruit: [50 crew]\nbuild: {Coruscant: [Rifle Squad]}").rule == "LEG-24"


def test_the_released_and_the_dead_come_back_after_the_next_income():
    """LEG-25"""
    friday = daily(blue={"recruits": {"staff": 5}}).play("release: [3 staff]", turns=6)
    assert (friday.free_recruits(), friday.play().free_recruits()) == (45, 48)
    units = {"Gun": hull(weapons={"turbolaser": 10}), "Shell": hull(ap=4, armor=1)}
    sunk = duel(["Shell"], ["Gun"], units=units, days=6)
    assert (sunk.unit("Shell"), sunk.free_recruits(), sunk.play().free_recruits()) == (None, 46, 50)


def test_corporate_officers_and_apprentices_are_for_their_own_classes():
    """LEG-26"""
    roles = ("staff", "consular", "corporate", "apprentices")
    allowed = {
        calling: [
            role for role in roles if position(blue={"class": calling}).check("blue", f"recruit: [{role}]").ok
        ][2:]
        for calling in ("military", "business", "dark")
    }
    assert allowed == {"military": [], "business": ["corporate"], "dark": ["apprentices"]}


def test_officers_have_no_cap_unless_the_house_rule_sets_one():
    """LEG-26"""
    assert position().check("blue", "recruit: [40 staff]").ok
    assert position(options={"officer_cap": 5}).refusal("recruit: [3 staff, 3 consular]").rule == "LEG-26"


def test_a_posted_officer_does_not_follow_the_legend():
    """LEG-26"""
    blue = {
        "class": "diplomacy",
        "recruits": {"consular": 5},
        "forces": {"Envoy": ("Naboo", ["Legend", "Herald Courier"])},
    }
    day = daily(blue=blue).play("post: {Coruscant: [2 consular]}\nmove: [{force: Envoy, mission: diplomacy}]")
    assert (day.cuts(), day.play("post: {Coruscant: []}").cuts()) == ([(1, 10 + 3 + 2)], [(2, 5 + 2)])


def test_without_a_governor_a_system_neither_yields_nor_builds_but_its_sv_counts():
    """LEG-27"""
    table = position(blue={"systems": ["Naboo"]})
    assert (table.play().income(), table.free_recruits()) == ([(500, 10, 0)], 56)
    assert table.refusal("build: {Naboo: [Markets]}").rule == "LEG-27"
    assert table.play("recruit: [governor]\nbuild: {Naboo: [Markets]}").income() == [(800, 12, 0)]


@pytest.mark.parametrize(("scientists", "facilities", "points"), [(0, 1, 0), (1, 1, 1), (5, 1, 3), (5, 2, 5)])
def test_each_scientist_makes_a_point_of_rd_up_to_three_a_facility(scientists, facilities, points):
    """LEG-28"""
    blue = {"systems": ["Naboo"], "recruits": {"governors": 1, "scientists": scientists}}
    assert position(blue=blue, features={"Naboo": ["Facility"] * (facilities - 1)}).play().blue.rd == points


@pytest.mark.parametrize(
    ("ships", "legal"),
    [
        ("Large, 2 Heavy, 4 Medium", True),
        ("Super, Heavy, Medium, 4 Small", True),
        ("Large, 4 Medium", True),
        ("2 Large", False),
        ("Large, 3 Heavy", False),
        ("Large, 2 Heavy, 5 Small", False),
        ("Small, 2 Aux, 4 Sf", True),
        ("Small, 3 Aux", False),
        ("Small, 5 Sf", False),
    ],
)
def test_a_fleet_is_one_flagship_two_line_and_four_support(ships, legal):
    """LEG-29, LEG-30"""
    table = position(units=SIZES, blue={"garrisons": {"Coruscant": ships.split(", ")}})
    checked = table.check("blue", f"transfer: [{{from: Coruscant, new: Fleet, units: [{ships}]}}]")
    assert [p.rule for p in checked.problems if p.severity == "error"] == ([] if legal else ["LEG-29"])


def test_ships_may_detach_and_what_is_left_is_not_checked():
    """LEG-29"""
    table = position(units=SIZES, blue={"forces": {"Fleet": ["Large", "2 Heavy"]}})
    week = table.play(
        "transfer: [{from: Fleet, new: Scout, units: [Large]}]\nmove: [{force: Fleet, to: Hoth}]"
    )
    assert (week.force("Fleet").at, week.types("Fleet"), week.force("Scout").at) == (
        "Hoth",
        ["Heavy"] * 2,
        "Coruscant",
    )


def test_a_ship_needs_crew_equal_to_its_ap_and_a_craft_on_its_own_needs_one():
    """LEG-31: 7 for the cruiser, 1 for the gunboats, and none for the fighters in its hangar."""
    table = position(
        blue={"garrisons": {"Coruscant": ["Vigil Cruiser", "Talon Fighters", "Picket Gunboats"]}}
    )
    orders = "transfer: [{from: Coruscant, new: Fleet}]\nmove: [{force: Fleet, to: Hoth}]\nrecruit: [%s crew]"
    assert "Recruit 1 more" in table.refusal(orders % 7).message
    assert table.play(orders % 8).force("Fleet").at == "Hoth"


def test_a_ship_that_is_short_of_crew_does_not_fire():
    """LEG-31"""
    table = daily(
        blue={"garrisons": {"Coruscant": ["Vigil Cruiser"]}},
        red={"forces": {"Raider": ("Coruscant", ["Vigil Cruiser"])}},
    )
    assert table.play("war: [red]").shots("Vigil Cruiser blue")
    assert not table.play("war: [red]\ntransfer: [{from: Coruscant, new: Fleet}]").shots("Vigil Cruiser blue")


def test_a_defence_fleet_needs_no_crew_and_may_cost_twice_the_systems_output():
    """LEG-32: Naboo yields 250 KC, so it supports 500."""
    units = {"Big": hull(kc=400, days=1), "Boat": hull("aux", kc=100, days=1)}
    blue = {
        "systems": ["Naboo"],
        "recruits": {"governors": 1},
        "forces": {"Fleet": ("Naboo", ["Big", "2 Boat"])},
    }
    table = position(units=units, blue=blue, features={"Naboo": ["Shipyard"]})
    assert "supports 500 KC" in table.refusal("transfer: [{from: Fleet, to: garrison}]").message
    week = table.play("transfer: [{from: Fleet, to: garrison, units: [Big, Boat]}]\nbuild: {Naboo: [Boat]}")
    assert (week.blue.people["crew"], week.idle("Naboo Garrison")) == (11, ["laid up"])
    assert week.refusal("move: [{force: Naboo, to: Hoth}]").rule == "LEG-32"


def test_fighters_and_ground_units_are_exempt_but_only_six_squadrons_may_be_on_the_ground():
    """LEG-33: Hoth supports 200 KC."""
    blue = {
        "systems": ["Hoth"],
        "garrisons": {"Hoth": ["6 Anvil Bombers", "5 Battle Tanks"]},
        "forces": {"Wing": ("Hoth", ["Anvil Bombers"])},
    }
    table = position(blue=blue)
    assert table.idle("Hoth Garrison") == []
    assert table.refusal("transfer: [{from: Wing, to: Hoth}]").rule == "LEG-33"


def test_forces_and_units_answer_to_their_former_names():
    table = position(blue={"forces": {"Fleet": ["Legend", {"type": "Vigil Cruiser", "name": "Hope"}]}})
    week = table.play("rename: {Fleet: Home Guard, Hope: Resolve, Legend: Admiral Vale}")
    assert [unit.name for unit in week.force("Home Guard").units] == ["Admiral Vale", "Resolve"]
    after = week.play("consular: Hope\nmove: [{force: Fleet, to: Hoth}]")
    assert (after.blue.consular, after.force("Home Guard").at) == ("blue-2", "Hoth")
    assert "already the name" in week.refusal("rename: {Legend: resolve}").message


def test_a_disbanded_unit_is_gone_and_troops_are_never_left_in_space():
    table = position(
        blue={"forces": {"Fleet": ("Hoth", ["Vigil Cruiser", "Dart Corvette", "2 Rifle Squad"])}}
    )
    assert table.play("disband: {Fleet: [Dart, Rifle Squad]}").types("Fleet") == [
        "Rifle Squad",
        "Vigil Cruiser",
    ]
    assert table.refusal("disband: {Fleet: [Vigil]}").rule == "LEG-74"
    assert table.refusal("transfer: [{from: Fleet, new: Other, units: [Vigil]}]").rule == "LEG-74"


def test_a_transfer_of_an_empty_list_does_not_move_everything():
    table = position(blue={"forces": {"Fleet": ["Vigil Cruiser"]}})
    assert "List the units" in table.refusal("transfer: [{from: Fleet, new: Other, units: []}]").message
