"""Another package's ruleset, with several groups and stages, from `init` to `site`."""

from dataclasses import replace

import pytest

from tests import race
from turnwright.settings import installed


@pytest.fixture
def club(race_club):
    return race_club


def test_one_group_plays_on_without_waiting_for_another(club):
    club.write("orders/001/bo.yaml", "turn: 1\nplayer: bo\nstake: 3\n")
    club.run("resolve")
    assert [request["file"] for request in club.json("status")["requests"]] == [
        "orders/001/ann.yaml",
        "orders/001/bo.claim.yaml",
    ]
    club.write("orders/001/bo.claim.yaml", "turn: 1\nplayer: bo\nkeep: no\n")
    club.run("resolve")
    assert club.state["runners"] == {
        "ann": {"coins": 10, "turn": 1, "offer": None},
        "bo": {"coins": 7, "turn": 2, "offer": None},
    }
    assert club.json("status")["turn"] == 1
    assert "2 steps checked, 2 replayed" in club.run("verify")
    club.run("site")
    assert "Won 0." in club.read("public/turns/001.html")


def test_a_campaign_from_earlier_rules_is_migrated_and_plays_on(club, monkeypatch):
    club.play(2)

    def double_the_coins(state, version):
        return {"runners": {p: {**r, "coins": r["coins"] * 2} for p, r in state["runners"].items()}}

    monkeypatch.setattr(race, "RULESET", replace(race.RULESET, version=2, migrate=double_the_coins))
    club.play(2)
    assert club.state["runners"]["ann"]["coins"] == 20
    assert "4 steps checked, 2 replayed" in club.run("verify")


def test_a_campaign_from_later_rules_asks_for_an_upgrade(club, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(race, "RULESET", replace(race.RULESET, version=2))
        club.play()
    assert "newer rules than this engine has. Upgrade" in club.refusal("status")


def test_an_unknown_ruleset_lists_those_installed(club):
    club.edit("campaign.yaml", "ruleset: race", "ruleset: chess")
    message = club.refusal("status")
    assert 'campaign.yaml:3:10: error: No ruleset called "chess"' in message
    assert "race" in message


def test_the_built_in_games_are_those_that_the_entry_points_name():
    points = {name: installed.entry_point(name).value for name in installed.installed()}
    assert installed._built_in() == {name: at for name, at in points.items() if at.startswith("turnwright.")}
