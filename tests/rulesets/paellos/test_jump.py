from statistics import mean

import pytest

from tests.rulesets.paellos.table import position


def at_redjik(*units, **layout):
    return position(fleets={"blue": {"Redjik": list(units)}}, **layout)


@pytest.mark.parametrize("planet", ["Pell", "Varn", "Tull"])
def test_a_ship_reaches_its_own_and_linked_systems(planet):
    """PAE-21"""
    turn = at_redjik("Hulk 50").play(blue=f"jump: [{{from: Redjik, to: {planet}}}]")
    assert (turn.units("blue", planet), turn.units("blue", "Redjik")) == ({"Hulk 50": 1}, {})


@pytest.mark.parametrize(
    "jumps",
    [
        "{from: Redjik, to: Zed}",
        "{from: Redjik, to: deep space Far}",
        "{from: Redjik, to: Redjik}",
        "{from: Redjik, to: Tull}, {from: Tull, to: Zed}",
        "{from: Redjik, to: Tull, ships: [CR90B]}, {from: Redjik, to: Pell, ships: [blue-1]}",
        "{from: Redjik, to: Tull}, {from: Redjik, to: Pell}",
    ],
)
def test_a_ship_jumps_once_and_one_lane(jumps):
    """PAE-21"""
    assert at_redjik("CR90B").refusal("blue", f"jump: [{jumps}]").rule == "PAE-21"


def test_fleets_split_and_merge_freely():
    """PAE-21"""
    table = position(
        fleets={"blue": {"Redjik": ["2 CR90B", {"type": "CR90B", "name": "Hope"}], "Tull": ["Raider"]}}
    )
    turn = table.play(
        blue="""
        jump:
          - {from: Redjik, to: Pell, ships: all}
          - {from: Redjik, to: Tull, ships: [CR90, Hope]}
        """
    )
    assert [unit.id for unit in turn.fleet("blue", "Tull").units] == ["blue-1", "blue-3", "blue-4"]
    assert [unit.id for unit in turn.fleet("blue", "Pell").units] == ["blue-2"]


def test_fleets_never_meet_in_transit():
    """PAE-21"""
    table = position(fleets={"blue": {"Redjik": ["CR90B"]}, "red": {"Varn": ["Raider"]}})
    turn = table.play(blue="jump: [{from: Redjik, to: Varn}]", red="jump: [{from: Varn, to: Redjik}]")
    assert turn.all("battle") == []
    assert (turn.sector.blockader("Varn"), turn.sector.blockader("Redjik")) == ("blue", "red")


def test_deep_space_is_safe_and_each_players_own():
    """PAE-22"""
    table = position(fleets={"blue": {"Redjik": ["2 Hulk 200"]}, "red": {"Varn": ["2 Hulk 200"]}})
    turn = table.play(
        blue="jump: [{from: Redjik, to: deep space Orlo}]", red="jump: [{from: Varn, to: deep space}]"
    )
    assert turn.all("battle") == turn.all("stand-off") == []
    assert turn.strength("blue", "deep space Orlo") == turn.strength("red", "deep space Orlo") == 400


@pytest.mark.parametrize(
    "place", ["Deep Space Kessa", "kessa deep space", "deepspace (Kessa)", "deep space at Pell"]
)
def test_deep_space_may_be_written_many_ways(place):
    turn = at_redjik("CR90B").play(blue=f"jump: [{{from: Redjik, to: {place}}}]")
    assert turn.one("jumped").place == "deep space Kessa"


def test_a_system_is_not_a_place():
    problem = at_redjik("CR90B").refusal("blue", "jump: [{from: Redjik, to: Orlo}]")
    assert problem.message == "Orlo is a system. Name a place in it: Tull, Varn or deep space Orlo."


@pytest.mark.parametrize(
    ("ships", "berths"),
    [
        (["CR90B"], 1),
        (["AF2B"], 3),
        (["AF2A"], 2),
        (["CR90B", "AF2B"], 4),
        ([{"type": "AF2B", "scarred": True}], 3),
    ],
)
def test_ships_carry_their_squadron_value_pooled_and_scarred_or_not(ships, berths):
    """PAE-23: a corvette carries 1, and an Assault Frigate 3 only as the Mark II B."""
    table = at_redjik(*ships, "X-wing", Redjik={"ground": 9})
    orders = "jump: [{{from: Redjik, to: Pell, carry: [X-wing, {} GF]}}]".format
    assert table.play(blue=orders(berths - 1)).fleet("blue", "Pell").troops == berths - 1
    assert table.refusal("blue", orders(berths)).rule == "PAE-23"


def test_separate_orders_on_one_route_pool_their_berths():
    """PAE-23"""
    jumps = (
        "{from: Redjik, to: Pell, ships: [CR90B], carry: [2 GF]}, {from: Redjik, to: Pell, ships: [Raider]}"
    )
    assert at_redjik("CR90B", "Raider").play(blue=f"jump: [{jumps}]").fleet("blue", "Pell").troops == 2


def test_a_house_rule_halves_a_scarred_ships_berths():
    table = at_redjik(
        {"type": "AF2B", "scarred": True}, Redjik={"ground": 9}, options={"scarred_berths": "half"}
    )
    assert "2 berths" in table.refusal("blue", "jump: [{from: Redjik, to: Pell, carry: [3 GF]}]").message


def test_squadrons_wait_alone_at_a_planet_but_cannot_jump_alone_or_wait_in_deep_space():
    """PAE-23"""
    table = at_redjik("CR90B", "X-wing")
    assert table.play(blue="jump: [{from: Redjik, to: Pell}]").units("blue", "Redjik") == {"X-wing": 1}
    assert table.refusal("blue", "jump: [{from: Redjik, to: Pell, ships: [X-wing]}]").rule == "PAE-23"
    adrift = position(fleets={"blue": {"deep space Kessa": ["CR90B", "X-wing"]}})
    assert adrift.refusal("blue", "jump: [{from: deep space, to: Pell, carry: []}]").rule == "PAE-23"


def test_cargo_stays_aboard_unless_carry_gives_the_whole_load():
    """PAE-24"""
    table = at_redjik("AF2B", "X-wing").play(blue="jump: [{from: Redjik, to: Pell, carry: [X-wing, GF]}]")
    assert (table.planet("Redjik").ground, table.credits("jumped")) == (1, 1)
    assert table.refusal("blue", "jump: [{from: Pell, to: Tull, carry: [X-wing]}]").rule == "PAE-24"
    table = table.play(blue="jump: [{from: Pell, to: Redjik}]")
    assert (table.units("blue", "Redjik")["X-wing"], table.fleet("blue", "Redjik").troops) == (1, 1)
    turn = table.play(blue="jump: [{from: Redjik, to: Pell, carry: []}]")
    assert (turn.units("blue", "Redjik"), turn.planet("Redjik").ground) == ({"X-wing": 1}, 2)


def test_gf_board_and_land_only_at_their_own_planets():
    """PAE-24"""
    table = position(Pell={"ground": 3}, fleets={"blue": {"Pell": ["AF2B", "1 GF"]}})
    assert table.refusal("blue", "jump: [{from: Pell, to: Tull, carry: [2 GF]}]").rule == "PAE-24"
    assert table.refusal("blue", "unload: {Pell: 1 GF}").rule == "PAE-24"
    assert table.refusal("blue", "load: {Pell: 1 GF}").rule == "PAE-24"


def test_loading_and_unloading_come_before_the_jump_or_after_combat():
    """PAE-24"""
    leaving = at_redjik("AF2B", "2 GF").play(blue="unload: {Redjik: 1 GF}\njump: [{from: Redjik, to: Pell}]")
    assert (leaving.planet("Redjik").ground, leaving.fleet("blue", "Pell").troops) == (3, 1)
    arriving = leaving.play(blue="unload: {Redjik: 1 GF}\njump: [{from: Pell, to: Redjik}]")
    assert (arriving.planet("Redjik").ground, arriving.fleet("blue", "Redjik").troops) == (4, 0)
    staying = arriving.play(blue="load: {Redjik: 3 GF}")
    assert (staying.planet("Redjik").ground, staying.fleet("blue", "Redjik").troops) == (1, 3)
    assert staying.refusal("blue", "load: {Redjik: 1 GF}").rule == "PAE-23"


def test_unloading_cannot_overfill_a_planet():
    """PAE-16"""
    table = position(Redjik={"ground": 9}, fleets={"blue": {"Pell": ["AF2B", "2 GF"]}})
    assert table.refusal("blue", "unload: {Redjik: 2 GF}\njump: [{from: Pell, to: Redjik}]").rule == "PAE-16"


def test_emptying_a_planet_warns():
    warnings = at_redjik("AF2B").warnings("blue", "jump: [{from: Redjik, to: Pell, carry: [2 GF]}]")
    assert "Redjik will be left with no GF" in warnings["PAE-52"]


def test_fuel_is_one_a_ship_and_two_a_flotilla_even_within_a_system():
    """PAE-25"""
    table = at_redjik("CR90B", "ISD", "Gozanti Cruisers", "X-wing")
    assert table.play(blue="jump: [{from: Redjik, to: Pell, carry: [X-wing, 2 GF]}]").credits("jumped") == 4


def test_a_house_rule_makes_jumps_within_a_system_free():
    table = at_redjik("CR90B", options={"in_system_fuel": False})
    assert [
        table.play(blue=f"jump: [{{from: Redjik, to: {to}}}]").credits("jumped") for to in ("Pell", "Tull")
    ] == [0, 1]


def test_fuel_comes_from_any_planets_spare_credits_before_any_build():
    """PAE-25"""
    turn = at_redjik("3 CR90B", Zed={"owner": "blue"}).play(
        blue="build: {Redjik: [ISD]}\njump: [{from: Redjik, to: Pell}]"
    )
    assert (turn.building("Redjik")[1], turn.credits("lapsed")) == (30, 7)


@pytest.mark.parametrize(("choice", "redjik", "zed"), [("", 27, 10), ("fuel_from: [Zed]", 30, 7)])
def test_then_from_last_items_by_planet_name_unless_told_otherwise(choice, redjik, zed):
    """PAE-25"""
    orders = f"build: {{Zed: [ISD], Redjik: [ISD]}}\njump: [{{from: Redjik, to: Pell}}]\n{choice}"
    turn = at_redjik("3 CR90B", Zed={"owner": "blue"}).play(blue=orders)
    assert (turn.building("Redjik")[1], turn.building("Zed")[1]) == (redjik, zed)


@pytest.mark.parametrize(
    ("item", "leaves"), [("3 GF", "2 finished, and one at 9/10"), ("{invest: 30}", "only 20 invested")]
)
def test_fuel_that_leaves_a_build_short_warns(item, leaves):
    warnings = at_redjik("CR90B").warnings(
        "blue", f"build: {{Redjik: [{item}]}}\njump: [{{from: Redjik, to: Pell}}]"
    )
    assert leaves in warnings["PAE-25"]


@pytest.mark.parametrize(("credits", "jumped"), [(41, 2), (40, 1), (39, 1)])
def test_a_new_ship_jumps_only_if_the_fuel_leaves_enough_to_finish_it(credits, jumped):
    table = at_redjik("Raider", Redjik={"credits": credits})
    turn = table.play(blue="build: {Redjik: [CR90B]}\njump: [{from: Redjik, to: Pell}]")
    assert turn.units("blue", "Pell").total() == turn.credits("jumped") == jumped


def test_a_blockaded_planet_gives_no_fuel():
    """PAE-26"""
    table = position(fleets={"blue": {"Pell": ["CR90B"]}, "red": {"Redjik": ["Raider"]}})
    problem = table.refusal("blue", "jump: [{from: Pell, to: Tull}]")
    assert (problem.rule, "A blockade stops fuel from Redjik" in problem.message) == ("PAE-26", True)


def test_orders_that_leave_too_little_for_fuel_are_refused():
    """PAE-26: 28 credits are firmly spent, and three ships need 3."""
    orders = "build: {Redjik: [2 B-wing, GF]}\njump: [{from: Redjik, to: Pell}]"
    assert at_redjik("2 CR90B").check("blue", orders).ok
    assert at_redjik("3 CR90B").refusal("blue", orders).rule == "PAE-26"


def test_a_red_lane_takes_a_tenth_on_a_one_or_two():
    """PAE-27"""
    table = at_redjik("20 Hulk 10")
    faces = {}
    for turn in table.replays(60, blue="jump: [{from: Redjik, to: Murk}]"):
        (face,) = turn.one("red-lane").rolls[0].dice
        faces.setdefault(face, set()).add(turn.strength("blue", "Murk"))
    assert faces == {1: {180}, 2: {180}, 3: {200}, 4: {200}, 5: {200}, 6: {200}}


def test_a_red_lane_is_rolled_once_for_each_route():
    """PAE-27"""
    to = ("Murk", "Murk", "deep space Rift", "Pell")
    jumps = ", ".join(f"{{from: Redjik, to: {place}, ships: [CR90B]}}" for place in to)
    turn = at_redjik("4 CR90B").play(blue=f"jump: [{jumps}]")
    assert sorted(event.place for event in turn.all("red-lane")) == ["Murk", "deep space Rift"]


@pytest.mark.parametrize(("options", "rolled"), [({}, 1), ({"red_lane_retreats": False}, 0)])
def test_retreats_roll_for_red_lanes(options, rolled):
    """PAE-27"""
    table = position(options=options, fleets={"blue": {"Pell": ["CR90B"]}}).beaten("blue", "Pell")
    assert len(table.play(blue="jump: [{from: Pell, to: Murk}]").all("red-lane")) == rolled


def test_a_red_lane_costs_a_thirtieth_on_average():
    """PAE-27, PAE-37: a third of the time, 10% of 120, from a ship whose least loss is 60."""
    turns = at_redjik("ISD").replays(900, blue="jump: [{from: Redjik, to: Murk}]")
    assert mean(120 - turn.strength("blue", "Murk") for turn in turns) == pytest.approx(4, abs=1.3)


def test_five_hundred_points_at_full_value_after_all_jumps():
    """PAE-28"""
    scarred = {"type": "Hulk 100", "scarred": True}
    table = position(fleets={"blue": {"Redjik": ["2 Hulk 200", scarred, "4 GF"], "Pell": ["Hulk 10"]}})
    arrive = "{from: Pell, to: Redjik}"
    assert "510 points" in table.refusal("blue", f"jump: [{arrive}]").message
    assert table.refusal("blue", "build: {Redjik: [Z-95]}").rule == "PAE-28"
    assert table.check("blue", f"jump: [{arrive}, {{from: Redjik, to: Pell, ships: [Hulk 100]}}]").ok
    assert table.check("blue", "build: {Redjik: [GF, ISD]}").ok
    both = "{from: Pell, to: deep space Kessa}, {from: Redjik, to: deep space Kessa}"
    assert table.refusal("blue", f"jump: [{both}]").rule == "PAE-28"


def shipyard(credits=100):
    fleets = {"blue": {"Redjik": [{"type": "CR90B", "name": "New Hope"}]}}
    return position(fleets=fleets, Redjik={"credits": credits})


def ids_at(turn, place):
    return [unit.id for unit in turn.fleet("blue", place).units]


@pytest.mark.parametrize(
    ("ships", "gone"),
    [
        ("new CR90B", ["blue-2"]),
        ("2 New CR90 Corvette B", ["blue-2", "blue-3"]),
        ("2x new CR90B", ["blue-2", "blue-3"]),
        ("CR90B", ["blue-1"]),
        ("new hope", ["blue-1"]),
        ("2 CR90B, new CR90B", ["blue-1", "blue-2", "blue-3"]),
    ],
)
def test_new_means_a_ship_that_is_built_this_turn(ships, gone):
    """PAE-14"""
    orders = f"build: {{Redjik: [2 CR90B]}}\njump: [{{from: Redjik, to: Tull, ships: [{ships}]}}]"
    assert ids_at(shipyard().play(blue=orders), "Tull") == gone


@pytest.mark.parametrize(
    ("credits", "build", "ships", "words"),
    [
        (39, "CR90B", "new CR90B", "is unfinished once fuel is paid"),
        (100, "GF", "new CR90B", "is not a ship that Redjik finishes this turn"),
        (100, "CR90B", "2 new CR90B", "You have 1 CR90 Corvette B newly built at Redjik"),
    ],
)
def test_an_older_ship_never_jumps_in_place_of_a_new_one(credits, build, ships, words):
    """PAE-12, PAE-14"""
    orders = f"build: {{Redjik: [{build}]}}\njump: [{{from: Redjik, to: Tull, ships: [{ships}]}}]"
    assert words in shipyard(credits).refusal("blue", orders).message
