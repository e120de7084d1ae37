"""People who come and go."""

import pytest
import yaml

from tests.campaign_repo import ENGINE, TWO_FRONTS, Club, run


@pytest.fixture
def quiet(club):
    club.commit(
        "campaign.yaml", TWO_FRONTS.replace("tabletop: none}", "victory_percent: 99}\nstand_in_after: 2")
    )
    return club


def play(club, *options):
    """Blue sends orders. Gives the news of absences, and whether a bot played for Red."""
    club.send("blue")
    result = club.json("resolve", *options)
    (red,) = (sent for sent in club.record(result["step"])["orders"] if sent["player"] == "red")
    return [event["text"] for event in result["events"] if event["kind"] == "absence"], red.get("bot", False)


def awaited(club):
    return club.json("status")["awaiting"]


def test_missed_turns_a_stand_in_a_substitute_and_a_return(quiet):
    assert play(quiet, "--force") == ([], False)
    news = "Red has missed 2 turns. A bot stands in until they send orders again."
    assert play(quiet, "--force") == ([news], False)

    assert (awaited(quiet), quiet.json("status")["bots"]) == (["blue"], ["red"])
    assert play(quiet) == ([], True)
    assert "build:" in quiet.read("state/history/0003/bots/red.yaml")
    assert '"built"' in quiet.read("state/history/0003/events.json")

    quiet.edit("campaign.yaml", "{login: bo}", "{login: cy, name: Red Reserve}")
    assert awaited(quiet) == ["blue", "red"]
    quiet.send("red", "away: 2")
    assert play(quiet) == (["Red Reserve is away for the next 2 turns. A bot stands in."], False)
    assert play(quiet) == ([], True)

    quiet.edit("campaign.yaml", "{login: cy, name: Red Reserve}", "{login: cy}")
    quiet.send("red")
    assert play(quiet) == (["Red is back in command."], False)
    assert awaited(quiet) == ["blue", "red"]
    assert "6 steps checked, 6 replayed" in quiet.run("verify")


def test_a_holiday_ends_by_itself_and_is_no_missed_turn(quiet):
    quiet.send("red", "away: 2")
    assert "Red is away for the next 2 turns." in quiet.run("check")
    assert [play(quiet)[1] for _ in range(3)] == [False, True, True]
    assert awaited(quiet) == ["blue", "red"]
    assert play(quiet, "--force") == ([], False)


def test_a_player_who_comes_back_with_a_mistake_is_waited_for(quiet):
    quiet.send("red", "resign: yes")
    assert "Red resigns." in play(quiet)[0][0]
    assert play(quiet) == ([], True)
    quiet.send("red", "build: {Hoth: [GF]}")
    quiet.send("blue")
    assert "waiting for orders from red" in quiet.refusal("resolve")
    assert play(quiet, "--force") == ([], True)


def test_a_player_joins_late_and_another_leaves(quiet):
    quiet.play()
    quiet.edit("campaign.yaml", "players:\n", "players:\n  green: {name: The Greens, login: cy}\n")
    assert "rule `join: green`" in quiet.run("status")
    quiet.rule("join: green, reason: New to the club.", "leave: red, reason: Moved away.")
    assert "The Greens join the campaign." in quiet.run("resolve")
    assert (awaited(quiet), "warning" in quiet.run("status")) == (["blue", "green"], False)
    owners = {planet.get("owner") for planet in quiet.state["planets"].values()}
    assert owners - {None} == {"blue", "green"}
    quiet.play()
    assert "3 steps checked, 3 replayed" in quiet.run("verify")
    for _ in range(2):
        quiet.run("undo", "--reason", "Not yet")
    assert [request["player"] for request in quiet.json("status")["requests"]] == ["blue", "red"]
    quiet.run("verify")


def test_two_friends_play_a_six_sided_war(tmp_path):
    players = "blue,red,green=bot,gold=bot,teal=bot,pink=bot"
    run("init", tmp_path / "six", "--ruleset", "paellos", "--players", players, "--engine", ENGINE)
    club = Club(tmp_path / "six")
    assert awaited(club) == ["blue", "red"]
    club.send("red")
    play(club)
    assert sum(sent.get("bot", False) for sent in club.record(1)["orders"]) == 4


def test_a_bot_with_a_clock_of_its_own_keeps_pace_with_the_people(race_club):
    race_club.edit("campaign.yaml", "bo: {}", "bo: {bot: yes}")
    for _ in range(2):
        race_club.run("resolve")
    assert "waiting for the human players to reach this turn" in race_club.refusal("resolve")


@pytest.mark.parametrize("turns", [0, 1])
def test_orders_survive_the_renaming_of_players_and_ships(quiet, turns):
    for _ in range(turns):
        play(quiet, "--force")
    quiet.edit("campaign.yaml", "{login: ann}", "{login: ann, name: Azure League}")
    quiet.edit("campaign.yaml", "{login: bo}", "{login: bo, name: Crimson Pact}")
    quiet.commit("campaign.yaml")
    orders = "player: Azure League\nstanding: {spare: [Crimson Pact]}\n"
    orders += "jump: [{from: Redjik, to: Pell, ships: Dawn}]"
    quiet.write(f"orders/{turns + 1:03}/blue.yaml", f"turn: {turns + 1}\n{orders}")
    quiet.edit("campaign.yaml", "Azure League", "The League")
    quiet.edit("campaign.yaml", "Crimson Pact", "The Horde")
    quiet.rule("player: blue, rename: {Dawn: Dusk}, reason: A refit.")
    events = quiet.json("resolve", "--force")["events"]
    assert [event["place"] for event in events if event["kind"] == "jumped"] == ["Pell"]
    assert quiet.state["players"]["blue"]["stance"]["exceptions"] == ["red"]
    quiet.run("verify")


def test_an_id_that_is_edited_mid_campaign_loses_no_orders(quiet):
    quiet.play()
    quiet.send("red")
    quiet.edit("campaign.yaml", "  red: {login", "  crimson: {login")
    assert "An id never changes: list `red`, with any new `name`." in quiet.run("status")
    assert quiet.json("status")["submitted"] == ["red"]


@pytest.mark.parametrize("leave", ["away: 2", "resign: yes"])
def test_a_player_who_takes_leave_still_plays_this_turns_battles(war, leave):
    war.edit("campaign.yaml", "tabletop: none", "tabletop: all")
    war.send("blue", f"jump: [{{from: Redjik, to: Varn}}]\n{leave}")
    war.run("resolve")
    war.send("red", "damage: {Dawn: destroyed}", "battle-varn")
    assert "waiting for blue to agree" in war.refusal("resolve")
    war.send("blue", "damage: {Dawn: destroyed}", "battle-varn")
    war.run("resolve")
    assert war.json("status")["bots"] == ["blue"]


@pytest.mark.parametrize("turns", [0, 1])
def test_one_ruling_seats_a_player_with_their_name_and_login(quiet, turns):
    quiet.play(turns)
    quiet.commit("campaign.yaml", quiet.read("campaign.yaml") + "# The GM's own note\n")
    quiet.rule("join: {id: green, name: 'The #1 Greens', login: '@Cy'}, reason: New to the club.")
    assert "The #1 Greens join the campaign." in quiet.run("resolve")
    settings = yaml.safe_load(quiet.git("show", "HEAD:campaign.yaml"))
    assert settings["players"]["green"] == {"name": "The #1 Greens", "login": "@Cy"}
    assert quiet.read("campaign.yaml").endswith("# The GM's own note\n")
    assert ("green" in awaited(quiet), "warning" in quiet.run("status")) == (True, False)
    assert "The history is sound" in quiet.run("verify")


def test_seating_a_player_commits_no_edit_that_the_gm_has_not(quiet):
    quiet.play()
    quiet.write("campaign.yaml", quiet.read("campaign.yaml") + "# Half a thought\n")
    quiet.rule("join: {id: green, login: cy}, reason: New to the club.")
    quiet.run("resolve")
    assert "Half a thought" not in quiet.git("show", "HEAD:campaign.yaml")
    assert yaml.safe_load(quiet.read("campaign.yaml"))["players"]["green"] == {"login": "cy"}


@pytest.mark.parametrize(
    ("newcomer", "fault"),
    [
        ("{id: green, login: 'not one'}", "is not a login"),
        ("{id: green, name: Red}", "Another player is called"),
    ],
)
def test_a_newcomer_who_would_spoil_the_list_of_players_is_refused(quiet, newcomer, fault):
    quiet.rule(f"join: {newcomer}, reason: New to the club.")
    assert fault in quiet.refusal("check")
