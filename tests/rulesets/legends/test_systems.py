"""Systems, their features, the two seats, and income."""

from collections import Counter

import pytest

from tests.rulesets.legends.galaxy import daily, position, shipped
from turnwright.rulesets.legends.calendar import travel_days

GOVERNED = {"systems": ["Naboo"], "recruits": {"governors": 1}}


def test_the_fifty_systems_add_up_as_the_rulebooks_do():
    """LEG-16"""
    stars = shipped().systems.values()
    assert Counter(star.level for star in stars) == {1: 2, 2: 10, 3: 21, 4: 12, 5: 5}
    assert Counter(star.sector for star in stars) == {
        "commercial": 8,
        "agricultural": 12,
        "geological": 13,
        "industrial": 17,
    }
    table = position()
    table.blue.capital = table.red.capital = None
    assert [sum(each) for each in zip(*map(table.worth, table.galaxy.systems), strict=True)] == [
        3160,
        11350,
        139,
    ]


@pytest.mark.parametrize(
    ("name", "worth"),
    [
        ("Hoth", (20, 100, 3)),
        ("Wayland", (40, 300, 1)),
        ("Naboo", (60, 250, 2)),
        ("Byss", (80, 200, 4)),
        ("Kuat", (100, 250, 4)),
    ],
)
def test_a_system_is_worth_its_class_and_its_sector(name, worth):
    """LEG-17, LEG-18"""
    assert position().worth(name) == worth


def test_a_system_has_a_slot_for_each_class_level_and_no_feature_twice():
    """LEG-17"""
    table = position(
        blue={"systems": ["Wayland"], "recruits": {"governors": 1}}, features={"Wayland": ["Markets"]}
    )
    assert "has its Markets already" in table.refusal("build: {Wayland: [Markets]}").message
    assert "no free slot for Academy" in table.refusal("build: {Wayland: [Loyalists, Academy]}").message
    assert table.play("build: {Wayland: [Loyalists]}").system("Wayland").features == ["Markets", "Loyalists"]


@pytest.mark.parametrize(
    ("feature", "builds"),
    [
        ("Shipyard", {"Dart Corvette", "Picket Gunboats"}),
        ("Factory", {"Talon Fighters", "Picket Gunboats"}),
        ("Academy", {"Rifle Squad"}),
        ("Arsenal", {"Battle Tanks"}),
    ],
)
def test_each_yard_builds_its_own_kinds(feature, builds):
    """LEG-19"""
    table = position(blue=GOVERNED, features={"Naboo": [feature]})
    kinds = ("Dart Corvette", "Picket Gunboats", "Talon Fighters", "Rifle Squad", "Battle Tanks")
    assert {kind for kind in kinds if table.check("blue", f"build: {{Naboo: [{kind}]}}").ok} == builds


def test_a_yard_does_one_job_at_a_time_and_each_is_paid_for_as_it_begins():
    """LEG-19"""
    sunday = daily().play("build: {Coruscant: [Dart Corvette, {type: Dart, name: Swift}, Talon Fighters]}")
    assert sunday.blue.kc == 5000 - 140 - 50
    rest = sunday.play(turns=6)
    assert (rest.days("begun"), rest.days("built")) == ([4], [3, 4, 7])
    assert rest.force("Coruscant Garrison").units[-1].name == "Swift"
    assert sunday.play("cancel: [Coruscant]", turns=6).days("begun") == []


def test_of_several_alike_those_that_cannot_be_paid_for_wait_though_a_yard_is_free():
    """LEG-03, LEG-19: a Shipyard and a Factory both build AUX."""
    week = position(blue={"kc": 100}).play("build: {Coruscant: [2 Picket Gunboats]}", turns=2)
    assert (week.days("begun"), week.all("skipped")) == ([1, 8], [])


def test_a_ship_on_order_has_its_name_already():
    orders = "build: {Coruscant: [{type: Vigil, name: Hope}, {type: Dart, name: hope}]}"
    assert "already the name" in position().refusal(orders).message


def test_capture_cancels_the_work_and_keeps_the_features():
    """LEG-17, LEG-19"""
    table = daily(blue=GOVERNED, features={"Naboo": ["Shipyard"]}).play("build: {Naboo: [2 Dart Corvette]}")
    taken = table.rule("{system: Naboo, owner: red}").play(turns=6)
    assert (taken.all("built"), taken.system("Naboo").features) == ([], ["Shipyard"])


def test_markets_loyalists_and_recycling():
    """LEG-20"""
    assert position(features={"Naboo": ["Markets", "Loyalists", "Recycling"]}).worth("Naboo") == (80, 300, 3)


def test_a_capital_replaces_its_class_and_sector_and_has_no_spare_slot():
    """LEG-21"""
    table = position(blue={"recruits": {"scientists": 1}})
    assert table.worth("Coruscant") == table.worth("Tatooine") == (500, 500, 10)
    week = table.play("build: {Coruscant: [Dart Corvette, Talon Fighters, Rifle Squad, Battle Tanks]}")
    assert (week.days("begun"), week.income()) == ([1, 1, 1, 1], [(500, 10, 1)])
    assert table.refusal("build: {Coruscant: [Markets]}").rule == "LEG-17"


def test_a_capital_moves_after_the_next_income_and_the_old_one_reverts():
    """LEG-22"""
    week = position(blue=GOVERNED).play("capital: Naboo")
    assert week.income() == [(750, 12, 0)]
    assert (week.worth("Naboo"), week.worth("Coruscant")) == ((500, 500, 10), (100, 450, 1))


def test_a_capital_does_not_move_to_where_an_enemy_is():
    """LEG-22"""
    table = position(blue=GOVERNED, red={"forces": {"Raider": ["Dart Corvette"]}})
    week = table.play("capital: Naboo", red="war: [blue]\nmove: [{force: Raider, to: Naboo}]")
    assert week.blue.capital == "Coruscant"
    assert "An enemy is at Naboo" in week.refusal("capital: Naboo").message


def test_a_fallen_capital_is_replaced_and_a_faction_with_no_system_is_out():
    """LEG-22"""
    fallen = position(blue={"systems": ["Hoth", "Naboo"]}).rule("{system: Coruscant, owner: red}")
    assert fallen.play("capital: Hoth").income() == [(500, 10, 0)]
    assert fallen.play().blue.capital == "Naboo"
    out = position().rule("{system: Coruscant, owner: red}").play()
    assert (out.days("out"), out.game.ending.winners) == ([1], ["red"])


def test_there_is_one_stronghold_and_it_moves_as_a_capital_does():
    """LEG-23"""
    table = daily(blue={"systems": ["Naboo", "Hoth"]})
    assert table.refusal("stronghold: Coruscant").rule == "LEG-23"
    named = table.play("stronghold: Naboo")
    assert named.worth("Naboo") == (160, 250, 3)
    friday = named.play("stronghold: Hoth", turns=5)
    assert friday.blue.stronghold == "Naboo"
    assert (friday.play().worth("Hoth"), friday.play().worth("Naboo")) == ((120, 100, 4), (60, 250, 2))


def test_worked_example_1_income():
    """LEG-12, LEG-24, LEG-100"""
    blue = {"class": "business", "capital": "Kuat", "stronghold": "Bespin", "systems": ["Tatooine"]}
    table = position(
        blue={**blue, "recruits": {"governors": 2, "corporate": 4}},
        red={"capital": "Hoth"},
        features={"Bespin": ["Markets"]},
    )
    assert table.play().income() == [(1150, 15, 0)]
    assert sum(map(table.sv, ("Kuat", "Bespin", "Tatooine"))) == 700
    assert table.free_recruits() == 70 - 6


def test_income_includes_that_days_capture():
    """LEG-100"""
    blue = {
        "class": "diplomacy",
        "recruits": {"consular": 10},
        "forces": {"Envoy": ("Hoth", ["Legend", "Herald Courier"])},
    }
    week = position(blue=blue).play("later: [{day: 7, move: [{force: Envoy, mission: diplomacy}]}]")
    assert (week.days("captured"), week.income()) == ([7], [(600, 13, 0)])


def test_income_is_interest_then_output_tax_officers_and_populism():
    """LEG-100: 20 + 500 − 100 + 50 − 30."""
    projects = ["Federal Banking", "Restoration Tax", "Populism"]
    table = position(
        blue={"class": "business", "kc": 1000, "recruits": {"corporate": 2}, "projects": projects}
    )
    table.blue.owed = 30
    week = table.play("tax: all")
    assert week.income() == [(440, 10, 0)]
    assert [line.split(":")[0] for line in week.one("income", "blue").working] == [
        "Interest", "Coruscant", "Tax", "Corporate Officers", "Populism",
    ]  # fmt: skip


def test_a_jump_takes_one_to_four_days_and_a_lane_overrides_the_distance():
    galaxy = position(figures={"longest_voyage": 4}).galaxy
    assert {travel_days(galaxy, "Dantooine", other) for other in galaxy.systems} == {1, 2, 3, 4}
    assert (travel_days(galaxy, "Duros", "Coruscant"), travel_days(galaxy, "Byss", "Thyferra")) == (1, 2)
