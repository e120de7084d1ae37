import json

import pytest

from turnwright.disk.json_files import encode


def at(place, events):
    return [event for event in events if event.get("place") == place]


@pytest.fixture
def undone(war):
    """With what happened the first time."""
    first = war.json("resolve")["events"]
    war.run("undo", "--reason", "Varn was played on the table.")
    return war, first


def test_a_ruling_on_one_battle_leaves_every_other_with_the_same_rolls_and_losses(undone):
    war, first = undone
    war.rule("battle: Varn, result: {damage: {Fang: destroyed}}, reason: As played.")
    again = war.json("resolve", "--force")
    assert any(event.get("rolls") for event in at("Tull", first))
    assert at("Tull", again["events"]) == at("Tull", first)
    assert "Fang" not in json.dumps(war.state["fleets"])
    changes = again["difference"]
    assert (changes["step"], {event.get("place") for event in changes["gone"]} - {None}) == (1, {"Varn"})
    assert at("Varn", changes["new"])
    assert "4 steps checked, 4 replayed" in war.run("verify")


def test_undo_is_a_new_commit_with_its_reason_and_the_record_is_kept(undone):
    war, _ = undone
    assert war.git("log", "-2", "--format=%s").split("\n") == ["Undo step 1", "Resolve turn 1"]
    assert "Varn was played on the table." in war.git("log", "-1", "--format=%b")
    assert war.git("diff", "--name-status", "HEAD~", "--", "state/history/0001") == ""
    assert war.state == json.loads(war.read("state/history/0001/state-before.json"))["state"]


def test_the_step_is_held_until_the_gm_advances_it(undone):
    war, _ = undone
    status = war.json("status")
    assert (status["held"], status["due"], status["awaiting"]) == (True, False, [])
    assert "waiting for the GM" in war.refusal("resolve")
    war.write("orders/001/gm.yaml", "advance: 3")
    assert "Everything went as it did in step 1." in war.run("resolve", "--seed", "other dice")
    assert not war.json("status")["held"]


def test_its_orders_are_frozen(undone):
    war, first = undone
    war.send("blue")
    assert "Ask the GM to rule `reopen: blue`." in war.refusal("check", "orders/001/blue.yaml")
    assert war.json("resolve", "--force")["events"] == first


def test_a_player_who_sent_nothing_may_not_start_now(club):
    club.run("resolve", "--force")
    club.run("undo", "--reason", "Too soon")
    club.send("blue", "build: {Redjik: [3 GF]}")
    club.run("resolve", "--force")
    assert club.state["planets"]["Redjik"]["ground"] == 2


def test_the_gm_may_reopen_one_players_orders(undone):
    war, first = undone
    war.send("blue", "jump: [{from: Pell, to: Tull}]")
    war.send("red", "dispatch: Too late.")
    war.rule("reopen: blue, reason: A typing slip.")
    events = war.json("resolve", "--force")["events"]
    assert (at("Tull", events), "Too late." in json.dumps(events)) == (at("Tull", first), False)
    assert "battle" not in [event["kind"] for event in at("Varn", events)]
    war.run("verify")


def test_undo_goes_back_step_by_step_and_each_step_keeps_its_seed(club):
    club.play(2)
    state = club.state
    for _ in range(2):
        club.run("undo", "--reason", "Back", "--reopen")
    assert "nothing to undo" in club.refusal("undo", "--reason", "Further")
    for _ in range(2):
        club.run("resolve", "--force")
    assert ([club.record(step)["redoes"] for step in (5, 6)], club.state) == ([1, 2], state)
    assert not club.json("status")["held"]
    assert "6 steps checked, 6 replayed" in club.run("verify")


def test_a_ruling_that_is_undone_does_not_come_back_unless_it_is_reworded(club):
    club.rule("planet: Tull, ground: 5, reason: Militia")
    club.run("resolve")
    club.run("undo", "--reason", "Wrong planet")
    assert "This ruling was undone with step 1" in club.run("check")
    assert (club.json("status")["due"], club.state["planets"]["Tull"].get("ground")) == (False, None)
    club.edit("orders/001/gm.yaml", "Militia", "Right after all")
    club.run("resolve")
    assert club.state["planets"]["Tull"]["ground"] == 5
    club.run("verify")


def test_an_undo_in_gm_yaml_names_its_step_and_so_happens_once(club):
    for _ in range(2):
        club.run("resolve", "--force")
    club.rule("undo: 1, reason: Oops")
    assert "write `undo: 2`" in club.refusal("check")
    club.edit("orders/003/gm.yaml", "undo: 1", "undo: 2")
    assert club.json("resolve", "--force")["events"][0]["kind"] == "undo"
    club.run("resolve", "--force")
    status = club.json("status")
    assert (status["turn"], status["step"], status["due"]) == (3, 5, False)


def test_verify_catches_a_second_try_on_other_dice(club):
    club.run("resolve", "--force")
    club.run("undo", "--reason", "Again")
    club.run("resolve", "--force")
    record = club.record(3) | {"seed": "luckier"}
    club.write("state/history/0003/record.json", encode(**record))
    assert "on other dice" in club.refusal("verify")


def test_undo_in_a_game_with_several_clocks_holds_only_that_clock(race_club):
    race_club.send("ann", "stake: 4")
    race_club.run("resolve")
    offer = race_club.state["runners"]["ann"]["offer"]
    race_club.run("undo", "--reason", "Just looking")
    race_club.send("bo", "stake: 1")
    assert race_club.json("resolve")["events"][0]["players"] == ["bo"]
    race_club.run("resolve", "--force")
    assert race_club.state["runners"]["ann"]["offer"] == offer
    race_club.run("verify")


def test_a_correction_costs_a_player_only_the_orders_that_it_spoils(undone):
    war, first = undone
    war.rule("player: blue, at: Redjik, remove: [Dawn], reason: It was never paid for.")
    assert "An order will be skipped" in war.run("check", "orders/001/gm.yaml")
    events = war.json("resolve", "--force")["events"]
    assert (at("Tull", events), [event["kind"] for event in events].count("skipped")) == (
        at("Tull", first),
        1,
    )
    assert "4 replayed" in war.run("verify")


def test_a_battle_that_a_correction_sends_to_the_table_keeps_its_dice(undone):
    war, first = undone
    war.rule("options: {tabletop: all}, reason: To roll again")
    events = [event for _ in range(3) for event in war.json("resolve", "--force")["events"]]
    rolls = [[event["rolls"] for event in each if "rolls" in event] for each in (first, events)]
    assert (rolls[0], "undone" in war.carried(6)["desk"]) == (rolls[1], False)
    assert "6 replayed" in war.run("verify")


def test_verify_catches_a_made_up_undo_that_would_lend_an_old_seed(club):
    club.run("resolve", "--force")
    hold = {"step": 1, "group": "all", "turn": 2, "stage": "orders", "span": [[2, 0], [3, 0]], "held": False}
    club.forge("carried.json", lambda text: json.dumps(json.loads(text) | {"desk": {"undone": [hold]}}))
    assert "Its list of undone steps was changed." in club.refusal("verify")


GOOD, BAD = "planet: Tull, ground: 5, reason: Militia", "planet: Varn, owner: blue, reason: A slip"


def tull_and_varn(club):
    planets = club.state["planets"]
    return planets["Tull"].get("ground"), planets["Varn"]["owner"]


@pytest.mark.parametrize("mended", ["", "  - {planet: Varn, credits: 21, reason: A slip}\n"])
def test_once_the_bad_ruling_is_deleted_or_corrected_the_good_one_applies_again(club, mended):
    club.rule(GOOD, BAD)
    club.run("resolve")
    club.run("undo", "--reason", "One was wrong")
    assert "This ruling was undone with step 1" in club.refusal("resolve")
    club.edit("orders/001/gm.yaml", f"  - {{{BAD}}}\n", mended)
    club.run("resolve")
    assert (tull_and_varn(club), club.json("status")["due"]) == ((5, "red"), False)
    assert "3 replayed" in club.run("verify")


def test_a_new_or_reworded_ruling_does_not_bring_back_those_that_were_undone(club):
    club.rule(GOOD, BAD)
    club.run("resolve")
    club.rule("undo: 1, reason: One was wrong")
    club.run("resolve")
    club.rule("news: Sorry., reason: Manners")
    club.edit("orders/001/gm.yaml", "Militia", "This one was right")
    club.run("resolve")
    assert tull_and_varn(club) == (5, "red")
    assert "3 replayed" in club.run("verify")


def rolls(club, steps):
    events = [event for _ in range(steps) for event in club.json("resolve", "--force")["events"]]
    return {event["place"]: event["rolls"] for event in events if "rolls" in event}


@pytest.mark.parametrize("sealed", [False, True])
def test_battles_that_are_taken_off_the_table_keep_their_dice_however_often_they_are_undone(war, sealed):
    war.edit("campaign.yaml", "tabletop: none", "tabletop: all")
    war = war.sealed() if sealed else war
    first = rolls(war, 3)
    for _ in range(3):
        war.run("undo", "--reason", "We have no table")
    war.rule("options: {tabletop: none}, reason: We have no table")
    assert (set(first), rolls(war, 1)) == ({"Tull", "Varn"}, first)
    war.run("resolve", "--force")
    for _ in range(2):
        war.run("undo", "--reason", "Once more")
    assert rolls(war, 1) == first
    assert "12 replayed" in war.keyless.run("verify")


def test_a_good_ruling_that_was_undone_on_the_way_to_a_bad_one_applies_again(club):
    for ruling in (BAD, GOOD):
        club.rule(ruling)
        club.run("resolve")
    for _ in range(2):
        club.run("undo", "--reason", "The first was wrong")
    club.edit("orders/001/gm.yaml", f"  - {{{BAD}}}\n", "")
    club.run("resolve")
    assert tull_and_varn(club) == (5, "red")


def test_mending_one_undone_ruling_does_not_wake_another_from_before(club):
    for ruling in (BAD, "news: Oops, reason: Lore"):
        club.rule(ruling)
        club.run("resolve")
        club.run("undo", "--reason", "Wrong")
    club.edit("orders/001/gm.yaml", "news: Oops, reason: Lore", GOOD)
    club.run("resolve")
    assert tull_and_varn(club) == (5, "red")


def test_a_correction_can_be_changed_back(club):
    club.rule(GOOD, "planet: Varn, credits: +27, reason: A mine")
    club.run("resolve")
    for old, new in (("+27", "+28"), ("+28", "+27")):
        club.run("undo", "--reason", "Wrong")
        club.edit("orders/001/gm.yaml", old, new)
        club.run("resolve")
    assert (tull_and_varn(club)[0], club.state["planets"]["Varn"]["credits"]) == (5, 47)
    assert "5 replayed" in club.run("verify")
