"""Building, refitting, repairing, scrapping and supplying."""

import pytest

from tests.rulesets.full_thrust.table import meeting, position, rolls

KITE = "designs: {Kite: {mass: 20, points: 73, hull: 2, thrust: 2, systems: [firecon, 12 beam 1]}}\n"


def turns_to_build(table, name):
    turn, count = table.play(blue=f"build: [{name}]"), 1
    while turn.empire().yard:
        turn, count = turn.play(), count + 1
    return count


def test_a_ship_is_paid_for_at_once_and_appears_at_home_after_upkeep():
    """FT-15, FT-58"""
    turn = (
        position(crews=False)
        .explore(base=True, A2="blue")
        .play(blue="build: [{design: Escort, name: Swift}, 8 Escort]")
    )
    assert (turn.paid("keel"), turn.paid("upkeep")) == (900, 0)
    assert {ship.at for ship in turn.state.ships} == {"A1"}
    assert (turn.ship("blue-1").name, turn.play().paid("upkeep")) == ("Swift", 9)


def test_a_ship_finished_this_turn_misses_this_turns_battle():
    """FT-58"""
    table = position().explore(B2="red").place("blue", "Escort").place("red", "Escort", "B2")
    assert "blue-2" not in table.play(blue="build: [Escort]", red="move: [{from: B2, to: A1}]").sheet


@pytest.mark.parametrize(
    ("name", "turns"), [("Escort", 1), ("Buzzard", 1), ("Cruiser", 2), ("Capital", 3), ("Hauler", 1)]
)
def test_forty_mass_is_built_a_turn_and_cargo_counts_as_built(name, turns):
    """FT-16, FT-17"""
    assert turns_to_build(position(), name) == turns


def test_with_dice_a_keel_grows_by_ten_a_pip():
    """FT-16"""
    turn = position(build_dice=True).play_until(rolls("building", 6), blue="build: [Capital]")
    assert turn.empire().yard[0].done == 60


def test_a_new_design_costs_three_times_its_mass_once():
    """FT-18"""
    turn = position(crews=False).play(blue=KITE + "build: [2 Kite]")
    assert turn.paid("keel") == 60 + 2 * 73
    assert turn.play(blue=KITE + "build: [Kite]").paid("keel") == 73
    assert "is not a design" in turn.refusal("red", "build: [Kite]").message
    assert "another name" in turn.refusal("blue", KITE.replace("73", "80")).message


def test_a_typed_design_that_looks_too_cheap_or_has_a_strange_system_is_pointed_out():
    assert "come to 72" in position().warnings("blue", KITE.replace("73", "7"))[None]
    assert "Did you mean firecon?" in position().warnings("blue", KITE.replace("firecon", "fyrecon"))["FT-53"]


def test_what_cannot_be_afforded_is_skipped_in_the_order_of_the_phases_and_then_of_the_list():
    """FT-14"""
    table, orders = position(crews=False), "improve: [A1]\nbuild: [2 Capital, 2 Cruiser, Capital, Hauler]"
    turn = table.play(blue=orders)
    assert [keel.ship.design for keel in turn.empire().yard] == ["Capital"] * 2 + ["Cruiser"] * 2
    assert (turn.empire().bank, turn.sector("A1").value, len(turn.all("unaffordable"))) == (66, 500, 3)
    assert "only 66 is left" in table.warnings("blue", orders)["FT-14"]


def test_a_refit_costs_what_comes_out_and_goes_in_and_takes_the_ship_out_of_action():
    """FT-19: a beam 1 (1 mass, 3) gives way to a beam 2 (2 mass, 6)."""
    turn = position().place("blue", "Escort").play(blue="refit: {blue-1: Gunboat}")
    assert (turn.paid("refitting"), turn.one("refitting").working) == (9, ["Mass changed: 3"])
    assert (turn.paid("upkeep"), turn.ship("blue-1").design) == (0, "Gunboat")


def test_a_refit_goes_at_ten_mass_a_pip():
    """FT-19: 13 beams and a PDS change."""
    table = position().place("blue", "Buzzard")
    lark = (
        "designs: {Lark: {mass: 40, points: 151, hull: 5, thrust: 2, systems: [4 firecon, 4 PDS, 5 beam 1]}}"
    )
    turn = table.play_until(rolls("building", 1), blue=f"{lark}\nrefit: {{Buzzard: Lark}}")
    assert [(keel.mass, keel.done) for keel in turn.empire().yard] == [(14, 10)]


def test_a_refit_keeps_the_hull_and_needs_the_home_yard():
    """FT-14, FT-19"""
    table = position().explore(base=True, A2="blue").place("blue", "Escort").place("blue", "Escort", "A2")
    assert "keeps its hull" in table.refusal("blue", "refit: {blue-1: Cruiser}").message
    assert "only at home" in table.refusal("blue", "refit: {blue-2: Gunboat}").message
    assert "Write an id" in table.refusal("blue", "refit: {Escort: Gunboat}").message


def test_when_a_home_falls_its_yard_is_lost_and_the_captor_gets_only_yield_and_base():
    """FT-20"""
    table = position().explore(B2="red", B1="red", D1="blue").place("red", "Escort", "B2", damage=1)
    fallen = table.play(blue="build: [Capital]").play(
        blue="build: [Escort]", red="move: [{from: B2, to: A1}]"
    )
    assert (fallen.empire().yard, fallen.paid("keel"), fallen.state.ships_of("blue")) == ([], 0, [])
    assert fallen.refusal("blue", "build: [Escort]").rule == "FT-20"
    later = fallen.play(red="repair: all\nbuild: [Wren]")
    assert (later.paid("income", "red"), later.ship("red-1").damage, later.ship("red-2").at) == (
        -1160,
        0,
        "D4",
    )


@pytest.mark.parametrize(
    ("name", "damage", "price"), [("Cruiser", 5, 45), ("Capital", 10, 120), ("Capital", 1, 12)]
)
def test_a_repair_costs_four_fifths_of_the_hull_lost(name, damage, price):
    """FT-22, FT-23"""
    turn = position().place("blue", name, damage=damage).play(blue="repair: [blue-1]")
    assert (turn.paid("repairing"), turn.ship("blue-1").damage) == (price, 0)


def test_a_repair_costs_at_least_a_hundredth():
    """FT-23"""
    table = position().rule("designs: {Giant: {mass: 400, points: 1000, hull: 200, thrust: 1}}")
    assert table.place("blue", "Giant", damage=1).play(blue="repair: all").paid("repairing") == 10


def test_a_repair_takes_a_whole_turn_at_a_held_base():
    """FT-14, FT-22"""
    table = position().explore(base=True, A2="blue", D1="blue").explore(B1="blue")
    for place in ("A2", "B1", "D1"):
        table.place("blue", "Cruiser", place, damage=5)
    assert [ship.damage for ship in table.play(blue="repair: all").state.ships] == [0, 5, 5]
    assert "no known base. Take it to A1 or A2" in table.refusal("blue", "repair: blue-2").message
    assert "when it moves" in table.refusal("blue", "repair: blue-2\nmove: [{from: B1, to: A1}]").message
    assert "not held" in table.warnings("blue", "repair: blue-3")["FT-22"]


def test_a_battle_at_the_base_cancels_a_repair_and_refunds_it():
    """FT-22"""
    table = position().explore(B2="red").place("blue", "Cruiser", damage=5).place("red", "Escort", "B2")
    turn = table.play(blue="repair: all", red="move: [{from: B2, to: A1}]").play(blue="winner: blue")
    assert (turn.ship("blue-1").damage, turn.paid("refunded")) == (5, -45)


def test_a_hulk_needs_company_but_no_tug_and_is_repaired_or_scrapped():
    """FT-23, FT-24"""
    table = (
        position()
        .explore(A2="blue")
        .place("blue", "Capital", "A2", hulk=True, damage=20)
        .place("blue", "Escort", "A2")
    )
    assert table.refusal("blue", "move: [{from: A2, to: A1, ships: Capital}]").rule == "FT-24"
    home = table.play(blue="move: [{from: A2, to: A1}]")
    repaired = home.play(blue="repair: Capital")
    assert (repaired.paid("repairing"), repaired.ship("blue-1").hulk) == (240, False)
    assert home.play(blue="scrap: Capital").paid("scrapped") == -30


def test_hulks_left_alone_go_to_whoever_comes():
    """FT-24"""
    table = meeting(red=()).place("red", "Capital", "C3", hulk=True, damage=20)
    assert table.attack().ship("red-1").owner == "blue"


def test_a_ship_scraps_for_a_quarter_of_what_is_left():
    """FT-25: 167 × 10/15 × 25%"""
    turn = position().place("blue", "Cruiser", damage=5).play(blue="scrap: [Cruiser]")
    assert (turn.paid("scrapped"), turn.state.ships) == (-27, [])
    assert meeting().refusal("blue", "scrap: [Cruiser]").rule == "FT-22"


def test_stores_and_marines_are_bought_again_in_held_sectors_unless_declined():
    """FT-26, FT-46"""
    table = position().explore(D1="blue")
    for place in ("A1", "D1"):
        table.place("blue", "Raider", place, spent={"salvo rack": 2, "marines": 1})
    turn = table.play()
    assert (turn.paid("resupplied"), [bool(ship.spent) for ship in turn.state.ships]) == (
        24 + 5,
        [False, True],
    )
    assert table.play(blue="resupply: no").ship("blue-1").spent


def test_beyond_supply_stores_come_from_freighters():
    """FT-27"""
    table = position().explore(D1="blue").place("blue", "Hauler")
    assert "room for 2 mass" in table.refusal("blue", "buy: {Hauler: 18 salvo rack}").message
    loaded = table.play(blue="buy: {Hauler: [3 salvo rack]}")
    assert loaded.paid("loaded") == 36
    loaded.ship("blue-1").at = "D1"
    turn = loaded.place("blue", "Raider", "D1", spent={"salvo rack": 2, "marines": 1}).play(
        blue="buy: {Hauler: marines}"
    )
    assert (turn.ship("blue-1").hold, turn.ship("blue-2").spent) == ({"salvo rack": 1}, {"marines": 1})
    assert "not in supply" in turn.one("prevented").text


def test_scrapping_or_repairing_by_design_means_the_ships_that_are_at_a_base():
    """FT-22, FT-24: a hulk of 100 NPV scraps for 10."""
    table = position().explore(A2="blue").place("blue", "Escort", "A2", damage=3)
    table.place("blue", "Escort", damage=1).place("blue", "Escort", hulk=True, damage=4)
    turn = table.play(blue="scrap: Escort\nrepair: Escort")
    assert ([ship.damage for ship in turn.state.ships], turn.paid("scrapped")) == ([3, 0], -10)
    assert table.play(blue="scrap: Escort hulk").ship("blue-3") is None


def test_repairing_all_leaves_out_ships_that_have_other_orders():
    """FT-19, FT-22"""
    table = position().place("blue", "Escort", damage=1).place("blue", "Cruiser", damage=5)
    turn = table.play(blue="repair: all\nrefit: {Escort: Gunboat}")
    assert (turn.paid("repairing"), turn.paid("refitting")) == (45, 9)


def test_a_flag_bridge_is_two_mass_and_twenty_points():
    """FT-19, FT-62"""
    bare = "designs: {Bare: {mass: 100, points: 280, hull: 20, thrust: 2}}\nrefit: {Capital: Bare}"
    turn = position().place("blue", "Capital").play(blue=bare)
    assert (turn.paid("refitting"), turn.one("refitting").working) == (20, ["Mass changed: 2"])


def test_the_cheapest_load_is_bought_first_whatever_the_ships_are_called():
    """FT-14, FT-68: 100 is left after upkeep, for loads of 90 and 30."""
    table = position().place("blue", "Hauler", name="Ant").place("blue", "Hauler", name="Bee")
    table.empire().bank = 100 + 3 - 500
    assert table.play(blue="buy: {Ant: 30 beam mine, Bee: 10 beam mine}").paid("loaded") == 30
