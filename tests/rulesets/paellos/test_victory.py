import pytest

from tests.rulesets.paellos.table import position

BLUE, GREEN = {"owner": "blue"}, {"owner": "green"}
THREE = ("blue", "red", "green")


def winners(table):
    return table.sector.ending and table.sector.ending.winners


def test_over_half_the_planets_wins_at_the_end_of_the_turn():
    """PAE-57: the fourth of seven, neutrals counted."""
    table = position(Pell=BLUE, Zed=BLUE, fleets={"blue": {"Tull": ["CR90B", "GF"]}})
    assert winners(table.play()) is None
    turn = table.play(blue="attack: {Tull: invade}")
    assert (winners(turn), turn.game.requests()) == (["blue"], [])


def test_exactly_half_is_not_enough():
    """PAE-57"""
    assert winners(position(options={"neutrals_count": False}).play()) is None


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, None),
        ({"neutrals_count": False}, ["blue"]),
        ({"victory_counts": "production"}, ["blue"]),
        ({"victory_counts": "production", "victory_percent": 60}, None),
    ],
)
def test_house_rules_change_what_is_counted(options, expected):
    """Blue has 2 of 7 planets, 2 of the 3 that are owned, and 80 of 140 credits."""
    assert winners(position(Pell={**BLUE, "credits": 50}, options=options).play()) == expected


def test_a_player_wins_when_all_the_others_concede_to_them():
    """PAE-58"""
    table = position(players=THREE, Zed=GREEN).play(red="concede: blue")
    assert winners(table) is None
    assert winners(table.play(green="concede: Blue")) == ["blue"]
    assert winners(table.play(green="concede: red")) is None
    assert winners(table.play(green="concede: blue", red="concede: nobody")) is None


def test_two_players_who_concede_to_each_other_play_on():
    """PAE-58"""
    assert winners(position().play(blue="concede: red", red="concede: blue")) is None
    assert position().refusal("blue", "concede: blue").rule == "PAE-58"


@pytest.mark.parametrize(("left", "awaited"), [(["X-wing"], ["blue", "green"]), (["CR90B"], sorted(THREE))])
def test_a_player_with_no_planets_or_ships_is_out_and_not_awaited(left, awaited):
    """PAE-58"""
    fleets = {"blue": {"Varn": ["CR90B", "GF"]}, "red": {"Yon": left}}
    turn = position(players=THREE, Zed=GREEN, Varn={"ground": 0}, fleets=fleets).play(
        blue="attack: {Varn: invade}"
    )
    assert [request.player for request in turn.game.requests()] == awaited
    assert bool(turn.sector.fleets_of("red")) == ("red" in awaited)


def test_the_last_player_standing_wins():
    """PAE-58"""
    table = position(Varn={"ground": 0}, fleets={"blue": {"Varn": ["CR90B", "GF"]}})
    assert winners(table.play(blue="attack: {Varn: invade}")) == ["blue"]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ({"Zed": {"owner": "red", "credits": 0}}, ["red"]),
        ({}, ["blue"]),
        ({"Varn": {"credits": 30}, "fleets": {"red": {"Varn": ["Z-95"]}}}, ["red"]),
        ({"Varn": {"credits": 30}}, ["blue", "red"]),
    ],
)
def test_a_last_turn_ends_the_campaign_on_planets_then_production_then_strength(layout, expected):
    table = position(options={"last_turn": 2}, **layout).play()
    assert winners(table) is None
    assert winners(table.play()) == expected
