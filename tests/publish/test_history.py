"""The pages that look back: battles, places, the fallen and charts."""

import shutil

import pytest

from tests.campaign_repo import ORDERS, Club
from tests.publish.sites import article, drawn, page_names
from turnwright.publish.render.site_paths import place_page
from turnwright.publish.story.charts import draw_charts
from turnwright.settings.player_colours import assign_colours
from turnwright.testing.scripted_dice import scripted


@pytest.fixture(scope="module")
def fought(_founded, tmp_path_factory):
    """The rulebook's three turns: a battle on the second, and Red's one ship stranded on the third."""
    club = Club(shutil.copytree(_founded.root, tmp_path_factory.mktemp("fought") / "campaign"))
    club.edit("campaign.yaml", "[Raider I-class Corvette]", "[{type: Raider I-class Corvette, name: Talon}]")
    club.write(
        "orders/001/blue.yaml", f"# A remark\n\n{ORDERS}".replace("We sail", "|\n  # One\n\n  We sail")
    )
    club.run("resolve", "--force")
    club.send("blue", "jump: [{from: deep space Kessa, to: Varn}]")
    with scripted({"battle Varn": [4, 5]}):
        club.run("resolve", "--force", "--seed", "18")
    club.run("resolve", "--force")
    club.run("site")
    return club


def test_a_battle_gives_its_sides_odds_modifiers_roll_losses_and_rule(fought):
    battle = article(fought, "turns/002").one(".place")
    # The worst roll reads 10, which costs Blue 22 and at most an A-wing more: 46 against 44 or less.
    assert battle.texts(".tw-side") == ["Blue Fleet 79 points 100% to win", "Red 44 points 0% to win"]
    assert battle.texts(".tw-die")[:2] == ["4", "5"]
    for told in ("gives -2 to the roll", "The roll is 9, modified to 7", "Talon (Raider I-class Corvette)"):
        assert told in battle.text
    assert {"../rules.html#pae-32", f"../{place_page('Varn')}.html"} <= set(battle.links)


def test_an_invasion_gives_its_odds(played):
    # Two dice beat one 125 times in 216. Failing that, one beats one 15 times in 36.
    assert round(100 * (125 / 216 + 91 / 216 * 15 / 36)) == 75
    assert article(played, "turns/002").texts(".tw-side") == [
        "Blue Fleet 2 GF 75% to win",
        "Neutrals 1 GF 25% to win",
    ]


def test_orders_are_shown_as_given_but_for_lines_that_are_only_comments(fought):
    (given,) = article(fought, "turns/001").one(".tw-orders").children
    assert given == ORDERS.replace("We sail", "|\n  # One\n\n  We sail").rstrip()


def test_the_fallen_are_named(fought):
    fallen = article(fought, "turns/fallen")
    assert (fallen.texts("h2")[0], fallen.texts("p")[0]) == (
        "Turn 3",
        "Red at Varn: Talon (Raider I-class Corvette)",
    )


def test_a_place_tells_who_held_it_when_and_what_happened_there(played):
    tull = article(played, place_page("Tull"))
    assert tull.rows[1:] == [["Blue Fleet", "Turn 2", "Now"], ["Nobody", "The start", "Turn 2"]]
    assert tull.texts("li")[0] == "Turn 2: Blue Fleet takes Tull."
    assert tull.texts("li")[-2:] == ["Orlo: Varn, Wenn", "Kessa: Redjik"]


def test_places_whose_names_would_make_the_same_address_have_their_own_pages():
    assert len({place_page(name) for name in ("東", "西", "A b", "a-b", "index", "../..")}) == 6
    assert "." not in place_page("../..")


def test_a_player_has_a_chart_for_each_figure_in_the_standings(played):
    charts = article(played, "players/blue").all("figure")
    assert [chart.text for chart in charts] == ["Planets 2", "Credits 40", "Fleet 79", "GF 3"]
    assert (
        charts[1].one("img").attributes["alt"]
        == "Credits of Blue Fleet: from 30 to 40 after turn 2, with a best of 40."
    )


def test_a_long_chart_keeps_its_size_its_scale_and_its_last_turn():
    chart = draw_charts("Coins", {"a": {turn: turn for turn in range(1001)}}, assign_colours({"a": "A"}))["a"]
    points = drawn(chart.markup, "polyline")[-1].get("points").split()
    assert len(points) <= 61
    assert (points[0], points[-1]) == ("40.0,126.0", "308.0,10.0")
    assert [label.text for label in drawn(chart.markup, "text")] == ["0", "500", "1000", "start", "turn 1000"]


def test_players_who_have_played_different_turns_each_have_their_own_scale():
    series = {"a": {0: 0, 1: 10}, "b": {0: 0, 1: 5, 2: 100}, "c": {0: 3}}
    charts = draw_charts("Coins", series, assign_colours({"a": "A", "b": "B", "c": "C"}))
    assert {player: [t.text for t in drawn(chart.markup, "text")] for player, chart in charts.items()} == {
        "a": ["0", "5", "10", "start", "turn 1"],
        "b": ["0", "50", "100", "start", "turn 2"],
    }


def test_a_long_list_runs_on_over_pages_and_loses_nothing(club, monkeypatch):
    monkeypatch.setattr("turnwright.publish.site.pages._RECENT", 2)
    for _ in range(5):
        club.run("resolve", "--force")
    club.run("site")
    lists = [article(club, f"turns/index{suffix}") for suffix in ("", "-2", "-3")]
    assert [each.texts("h2") for each in lists] == [["Turn 5", "Turn 4"], ["Turn 3", "Turn 2"], ["Turn 1"]]
    assert lists[1].links[-2:] == ["index-3.html", "index.html"]
    assert "turns/index-4" not in page_names(club)
