"""gm.yaml's rulings, as a GM uses them (PAE-08)."""

import pytest
from msgspec.structs import replace

from turnwright.campaign.campaign import open_campaign
from turnwright.campaign.spent_rulings import unspent
from turnwright.core import Judge
from turnwright.history.carryover import Carryover
from turnwright.orders.gm_file import read_gm_file

MORE_GUARDS = "planet: Zed, ground: 3, reason: They were left off the map."
GIFT = "player: red, at: Varn, add: [TIE Bomber], reason: A prize for painting."


def bombers(club):
    return sum(unit["type"] == "TIE Bomber" for fleet in club.state["fleets"] for unit in fleet["units"])


def test_a_ruling_is_a_step_of_its_own_with_its_reason(club):
    club.rule("planet: Tull, owner: blue, reason: It was bought.")
    assert "Tull" in club.run("check").partition("What it does:")[2]
    result = club.json("resolve")
    assert (result["turn"], result["step"], result["events"][0]["quote"]) == (1, 1, "It was bought.")
    assert (club.state["planets"]["Tull"]["owner"], club.json("status")["turn"]) == ("blue", 1)
    assert "Reason: It was bought." in club.git("log", "-1", "--format=%B")
    assert club.git("status", "--porcelain") == ""
    assert "1 step checked, 1 replayed" in club.run("verify")


def test_a_ruling_applies_once_however_its_file_changes(club):
    club.rule(GIFT)
    club.run("resolve")
    assert "waiting for orders" in club.refusal("resolve")
    club.edit("orders/001/gm.yaml", "for painting", "for good painting")
    assert "This was applied as step 1." in club.run("check")
    club.rule("news: Well done., reason: News")
    club.run("resolve")
    assert bombers(club) == 1
    club.rule(GIFT)
    club.run("resolve")
    assert bombers(club) == 2
    assert "3 steps checked, 3 replayed" in club.run("verify")


def test_editing_what_an_applied_ruling_does_gets_a_warning(club):
    club.rule(GIFT)
    club.run("resolve")
    club.edit("orders/001/gm.yaml", "TIE Bomber", "2 TIE Bomber")
    assert "it still stands. An edited ruling is applied as a new one" in club.run("check")


@pytest.mark.parametrize(
    ("ruling", "message"),
    [
        ("news: Hello", "reason"),
        ("reason: Because", "This ruling changes nothing."),
        ("planet: Hoth, owner: red, reason: x", '"Hoth" is not a planet.'),
        ("planet: Varn, ground: 11, reason: x", "10"),
        ("player: red, at: Varn, add: [4 Imperial II], reason: x", "500"),
        ("options: {retreat_fool: no}, reason: x", "retreat_fuel"),
        ("leave: gren, reason: x", '"gren" is not a player.'),
        ("join: Red, reason: x", "in the campaign already"),
        ("join: everyone, reason: x", "cannot be a player's id"),
        ("winners: [red], reason: x", "Add `end: yes`."),
        ("accept: red, reason: x", "red has no report"),
        ("reopen: all, reason: x", "No orders are frozen"),
        ("undo: 1, reason: x", "An undo goes alone."),
    ],
)
def test_one_bad_ruling_stops_them_all_and_the_turn(club, ruling, message):
    club.rule(GIFT, ruling)
    (problem,) = club.json("check", status=1)["files"][0]["problems"]
    assert (problem["line"], message in problem["message"]) == (3, True), problem
    club.run("bot", "--all")
    assert "Put gm.yaml right first." in club.refusal("resolve")
    assert not (club.root / "state").exists()


def test_merged_orders_are_checked_again_and_no_dice_roll_until_the_gm_has_seen_it(war):
    war.rule("player: blue, at: Redjik, remove: [Dawn], reason: It was never paid for.")
    assert "After this, orders/001/blue.yaml no longer passes" in war.refusal("check")
    assert "orders/001/blue.yaml:3" in war.run("resolve", "--force")
    status = war.json("status")
    assert (status["turn"], status["refused"], status["due"]) == (1, ["blue"], False)


def test_a_turn_that_is_due_follows_its_rulings_in_the_same_run(war):
    war.rule(MORE_GUARDS)
    assert war.json("resolve")["step"] == 2
    assert war.git("log", "-2", "--format=%s").split("\n") == [
        "Resolve turn 1",
        "Apply the rulings of turn 1",
    ]


def test_an_advance_still_means_the_turn_when_rulings_take_its_number(club):
    club.write("orders/001/gm.yaml", f"advance: 1\nrulings: [{{{GIFT}}}]")
    club.run("resolve")
    assert (bombers(club), club.json("status")["turn"]) == (1, 2)


def test_a_ruling_leaves_the_deadline_alone(club):
    club.play()
    deadline = club.json("status")["deadline"]
    club.rule(GIFT)
    club.run("resolve")
    assert (club.carried(2)["deadlines"]["all"], club.json("status")["deadline"]) == (deadline, deadline)


def test_a_house_rule_changes_from_now_on(war):
    war.rule("options: {tabletop: all}, reason: We have a table again.")
    assert "From now on, the house rule tabletop is all." in war.run("resolve")
    assert war.json("status")["stage"] == "battle-tull"


def test_a_ruling_can_end_the_campaign_and_an_undo_can_revive_it(club):
    club.play()
    club.rule("end: yes, winners: [Blue Fleet], reason: The club is closing.")
    club.run("resolve")
    status = club.json("status")
    assert (status["over"], status["winner"], status["requests"]) == (True, "blue", [])
    assert "The GM ends the campaign" in club.refusal("template", "red")
    club.rule("undo: 2, reason: We found a new hall.")
    club.run("resolve")
    assert club.json("status")["awaiting"] == ["blue", "red"]
    assert "3 steps checked, 3 replayed" in club.run("verify")


def test_a_dry_run_shows_rulings_and_the_turn_but_keeps_nothing_and_never_the_real_dice(war):
    war.rule(MORE_GUARDS)
    before = war.git("status", "--porcelain", "--ignored"), war.git("rev-parse", "HEAD")
    dry = war.json("resolve", "--dry-run", "--seed", "1")["events"]
    assert (war.git("status", "--porcelain", "--ignored"), war.git("rev-parse", "HEAD")) == before
    real = war.json("resolve", "--seed", "1")["events"]
    assert dry[0] == real[0]
    rolls = [[event["rolls"] for event in events if event["kind"] == "battle"] for events in (dry, real)]
    assert (len(rolls[0]), rolls[0] != rolls[1]) == (2, True)


def test_gm_yaml_can_ask_for_a_preview(war):
    war.write("orders/001/gm.yaml", "preview: yes")
    forecast = war.json("check", "orders/001/gm.yaml")["files"][0]["forecast"]
    assert [event["place"] for event in forecast if event["kind"] == "battle"] == ["Tull", "Varn"]


@pytest.mark.parametrize("command", ["status", "check", "resolve", "verify", "site", "undo --reason x"])
def test_any_command_notices_an_edit_by_hand_even_once_it_is_committed(club, command):
    club.play()
    club.commit("state/current.json", club.read("state/current.json").replace('"ground": ', '"ground": 1', 1))
    assert "If the edit itself was committed, revert that commit." in club.refusal(*command.split())
    club.git("revert", "--no-edit", "HEAD")
    club.run("verify")


def test_a_ruling_that_misses_its_turn_or_is_copied_to_the_next_gets_a_warning(club):
    club.rule(GIFT)
    club.run("resolve", "--force")
    club.write("orders/002/gm.yaml", club.read("orders/001/gm.yaml"))
    assert "The same ruling was step 1, in another turn." in club.run("check")
    assert "too late" not in club.run("status")
    club.edit("orders/001/gm.yaml", "rulings:\n", "rulings:\n  - {news: Late, reason: Slow}\n")
    for command in ("status", "check"):
        assert "never applied. Move it to orders/002/gm.yaml, or delete it." in club.run(command)


def test_a_ruling_with_no_list_around_it_is_shown_where_it_goes(club):
    club.write("orders/001/gm.yaml", "planet: Tull\nowner: red\nreason: Sold")
    assert "A ruling goes in a list under `rulings:`" in club.refusal("check")


def test_a_house_rule_can_be_unset(club):
    club.rule("options: {last_turn: 3}, reason: Short", "options: {last_turn: None}, reason: Long")
    club.run("resolve")
    assert club.state["options"]["last_turn"] is None


BUILT = "Tull raises 1 GF"


def test_orders_are_checked_as_they_will_be_played_after_a_ruling_that_is_waiting(club):
    club.rule("planet: Tull, owner: blue, reason: A gift")
    club.send("blue", "build: {Tull: [GF]}")
    club.send("red")
    for files in ([], ["blue"], ["orders/001/blue.yaml"]):
        assert BUILT in club.run("check", *files)
    assert (club.json("status")["refused"], "Tull" in club.run("template", "blue")) == ([], True)
    assert BUILT in club.run("resolve")


def test_a_player_whom_a_waiting_ruling_seats_can_write_and_check_orders(club):
    club.rule("join: green, planet: Tull, reason: A newcomer")
    club.run("template", "green", "--save")
    assert "orders/001/green.yaml is accepted" in club.run("check", "green")


def test_a_signed_amount_that_format_1_applied_as_a_plain_one_is_not_applied_again(club):
    club.rule("planet: Tull, credits: 27, reason: A mine")
    club.run("resolve")
    campaign = open_campaign(club.root)
    signed = read_gm_file(
        campaign.game, b"rulings: [{planet: Tull, credits: +27, reason: A mine}]"
    ).value.rulings
    as_stored = Carryover(spent=[replace(each, dice=None) for each in campaign.carryover.spent])
    assert unspent(as_stored, "orders/001/gm.yaml", signed, Judge()) == {}
    assert unspent(campaign.carryover, "orders/001/gm.yaml", signed, Judge()) == {0: signed[0]}
