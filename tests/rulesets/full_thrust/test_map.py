"""Moving, exploring, claiming and earning."""

import pytest

from tests.rulesets.full_thrust.table import position, rolls
from turnwright.rulesets.full_thrust.model import Sector

SCOUT = "move: [{from: A1, to: A2}]"


def test_the_three_turn_example():
    """FT-01, FT-08, FT-11, FT-13, FT-15, FT-16, FT-39, FT-57, FT-58"""
    table = position()
    for _ in range(15):
        table.place("blue", "Escort")
    orders = "move: [{from: A1, to: A2, ships: 5 Escort}]\nbuild: [Cruiser]"
    first = table.play_until(rolls("explored", 4), blue=orders)
    second = first.play_until(rolls("explored", 5), blue="move: [{from: A2, to: A3}]")
    third = second.play_until(rolls("explored", 3), blue="move: [{from: A1, to: B2}]")
    assert [turn.empire().bank for turn in (first, second, third)] == [883, 1448, 2171]


def test_a_player_who_sends_nothing_still_earns_and_pays():
    """FT-01"""
    assert position().place("blue", "Capital").play().empire().bank == 500 + 500 - 3


def test_the_phases_come_in_the_rulebooks_order():
    """FT-01"""
    table = position(levels={"construction": 15, "propulsion": 10, "human": 5}, tabletop="none")
    table.explore(A2="red").place("blue", "Capital").place("blue", "Escort").place("red", "Wren", "A2")
    turn = table.play(blue="research: [human]\nbuild: [Escort]\nmove: [{from: A1, to: A2, ships: Capital}]")
    phases = ["moved", "income", "keel", "battle", "promoted", "research", "upkeep", "launched"]
    assert list(dict.fromkeys(e.kind for e in turn.events if e.kind in phases)) == phases


def test_a_fleet_moves_one_sector_diagonals_included():
    """FT-07"""
    table = position().explore(B2=None).place("blue", "Escort")
    assert table.play(blue="move: [{from: a1, to: b 2}]").ship("blue-1").at == "B2"
    assert "choose A2, B1 or B2" in table.refusal("blue", "move: [{from: A1, to: A3}]").message
    assert "from A1 to D4" in table.refusal("blue", "move: [{from: A1, to: E9}]").message
    assert "They are at A1" in table.refusal("blue", "move: [{from: B2, to: A1}]").message


def test_fleets_that_swap_places_pass_each_other():
    """FT-07"""
    table = position().explore(B2="blue", C3="red").place("blue", "Escort", "B2").place("red", "Escort", "C3")
    turn = table.play(blue="move: [{from: B2, to: C3}]", red="move: [{from: C3, to: B2}]")
    assert (turn.state.turn, turn.sector("C3").claim, turn.sector("B2").claim) == (2, "blue", "red")


def test_a_split_gives_named_ships_first_then_designs_then_the_rest():
    """FT-07"""
    table = position().explore(A2=None, B1=None, B2=None)
    table.place("blue", "Escort", name="Swift").place("blue", "Escort").place("blue", "Cruiser")
    moves = "[{from: A1, to: B2}, {from: A1, to: A2, ships: escorts}, {from: A1, to: B1, ships: swift}]"
    assert [ship.at for ship in table.play(blue=f"move: {moves}").state.ships] == ["B1", "A2", "B2"]
    assert (
        "asks for 3 ships, and 2 are left"
        in table.refusal("blue", "move: [{from: A1, to: A2, ships: 3 Escort}]").message
    )


def test_all_may_be_written_as_a_list_and_a_move_of_no_ships_is_pointed_out():
    table = position().explore(A2="blue").place("blue", "Escort", damage=1)
    assert table.play(blue="move: [{from: A1, to: A2, ships: [All]}]").ship("blue-1").at == "A2"
    assert table.play(blue="repair: [all]").ship("blue-1").damage == 0
    assert "nothing goes" in table.warnings("blue", "move: [{from: A1, to: A2, ships: []}]")["FT-07"]


def test_fixed_defences_move_only_with_a_tow_that_fits():
    """FT-07, FT-21"""
    table = position().explore(A2=None).place("blue", "Fort").place("blue", "Fort").place("blue", "Tug")
    assert [ship.at for ship in table.play(blue=SCOUT).state.ships] == ["A1", "A1", "A2"]
    assert table.play(blue="move: [{from: A1, to: A2, ships: [Tug, Fort]}]").ship("blue-1").at == "A2"
    assert table.refusal("blue", "move: [{from: A1, to: A2, ships: Fort}]").rule == "FT-21"
    assert (
        "120, and this fleet can tow 60"
        in table.refusal("blue", "move: [{from: A1, to: A2, ships: [Tug, 2 Fort]}]").message
    )


@pytest.mark.parametrize(
    ("die", "value", "base"),
    [(2, 40, False), (3, 60, False), (4, 80, False), (5, 100, False), (6, 120, True)],
)
def test_a_sector_is_rolled_once_on_first_entry(die, value, base):
    """FT-08"""
    table = position().place("blue", "Escort")
    assert "A2" not in table.state.sectors
    turn = table.play_until(rolls("explored", die), blue=SCOUT)
    assert turn.sector("A2") == Sector(value, "blue", base)
    assert not turn.play(blue="move: [{from: A2, to: A1}]").play(blue=SCOUT).all("explored")


def test_a_useless_sector_can_be_held():
    """FT-08, FT-09"""
    turn = position().place("blue", "Escort").play_until(rolls("explored", 1, 4), blue=SCOUT)
    assert (turn.sector("A2").value, turn.state.held("blue")) == (0, ["A1", "A2"])


@pytest.mark.parametrize("second", [5, 6])
def test_a_black_hole_destroys_every_entrant_for_good(second):
    """FT-09"""
    table = position().explore(B3="red").place("blue", "Escort").place("red", "Escort", "B3")
    turn = table.play_until(rolls("explored", 1, second), blue=SCOUT)
    assert (turn.ship("blue-1"), turn.sector("A2").claim) == (None, None)
    assert "deadly" in turn.warnings("red", "move: [{from: B3, to: A2}]")["FT-09"]
    assert turn.play(red="move: [{from: B3, to: A2}]").state.ships == []


def test_a_two_gives_each_first_entrant_2d6_research():
    """FT-10"""
    table = position(levels={}).explore(B3="red").place("blue", "Escort").place("red", "Escort", "B3")
    turn = table.play_until(
        rolls("explored", 2), blue=f"{SCOUT}\nfinds: missile", red="move: [{from: B3, to: A2}]"
    )
    assert [len(turn.dice("research", player)) for player in ("blue", "red")] == [2, 2]
    assert turn.empire().research == {"missile": sum(turn.dice("research", "blue"))}
    assert not {"kravak", "phalon"} & turn.empire("red").research.keys()


def test_a_forecast_shows_no_roll():
    forecast = position().place("blue", "Escort").forecast("blue", SCOUT)
    assert not forecast.dice("explored")
    assert (forecast.one("moved").depends, forecast.one("income").depends) == ([], ["dice"])


@pytest.mark.parametrize(
    ("claims", "held"),
    [
        (["B2"], ["A1", "B2"]),
        (["C1"], ["A1"]),
        (["B1", "C1"], ["A1", "B1"]),
        (["B1", "C1", "D2"], ["A1", "B1", "C1"]),
    ],
)
def test_holding_takes_two_claimed_neighbours_and_home_counts_two(claims, held):
    """FT-11, FT-13"""
    turn = position().explore(**dict.fromkeys(claims, "blue")).play()
    assert turn.state.held("blue") == held
    assert turn.paid("income") == -(500 + 80 * (len(held) - 1))


def test_a_contested_sector_pays_its_old_holder():
    """FT-13"""
    table = position().explore(B2="blue", C3="red").place("blue", "Escort", "B2").place("red", "Escort", "C3")
    turn = table.attack()
    assert (turn.paid("income", "red"), turn.paid("income", "blue")) == (-580, -580)


def test_ravaging_takes_a_tenth_rounded_up_and_twenty_changes_to_empty_a_sector():
    """FT-12"""
    table = position(ravage=True).explore(40, B2=None).place("blue", "Escort", "B2").play()
    values = [table.sector("B2").value]
    for player in ["red", "blue"] * 10:
        table.state.ships[0].owner = player
        table = table.play()
        values.append(table.sector("B2").value)
    assert values[:4] == [40, 36, 32, 28]
    assert values[19:] == [1, 0]


def test_without_the_option_a_captured_sector_keeps_its_yield():
    """FT-12"""
    assert position().explore(A2="red").place("blue", "Escort").play(blue=SCOUT).sector("A2") == Sector(
        80, "blue"
    )


def test_spending_a_sectors_yield_raises_it_a_fifth():
    """FT-59"""
    table = position().explore(20, A2="blue", C1="blue")
    turn = table.play(blue="improve: [A2, A1, C1]")
    assert [turn.sector(place).value for place in ("A2", "A1", "C1")] == [24, 600, 20]
    assert turn.paid("improved") == 520
    assert "once a turn" in table.refusal("blue", "improve: [A2, a2]").message
    assert "not yours" in table.refusal("blue", "improve: D4").message


def test_upkeep_is_rounded_once_and_spares_hulks():
    """FT-57"""
    table = (
        position()
        .place("blue", "Cruiser")
        .place("blue", "Hauler")
        .place("blue", "Hauler")
        .place("blue", "Fort")
    )
    assert table.place("blue", "Capital", hulk=True, damage=20).play().paid("upkeep") == 7


def test_a_shortfall_is_a_debt_against_the_next_income():
    """FT-57"""
    table = position().place("blue", "Capital")
    table.empire().bank = -498
    assert (table.play().empire().bank, table.play().play().empire().bank) == (-1, 496)


def test_a_move_by_design_takes_the_soundest_ships_that_are_not_wanted_at_home():
    """FT-07"""
    table = position().explore(A2="blue").place("blue", "Escort", hulk=True, damage=4)
    table.place("blue", "Escort", damage=1).place("blue", "Escort").place("blue", "Escort")
    turn = table.play(blue="move: [{from: A1, to: A2, ships: Escort}]\nwargames: blue-3")
    assert [ship.at for ship in turn.state.ships] == ["A1", "A1", "A1", "A2"]
