"""Battles on the table: whose report counts, and when."""

from datetime import UTC, datetime, timedelta

import pytest

from turnwright.core.problems import RefusedError
from turnwright.turns.resolve import resolve, rule

FANG_DIES = "damage: {Fang: destroyed}"
DAWN_DIES = "damage: {Dawn: destroyed}"


@pytest.fixture
def paused(war):
    war.edit(
        "campaign.yaml", "tabletop: none}", "tabletop: all}\ndeadline: {every: daily 12:00, battles: 9 days}"
    )
    assert "The turn is not over yet." in war.run("resolve")
    return war


def battles(club):
    return sorted({request["stage"] for request in club.json("status")["requests"]})


def ships(club):
    return {unit.get("name") for fleet in club.state["fleets"] for unit in fleet["units"]} - {None}


def test_the_turn_pauses_with_a_file_for_each_side_of_each_battle(paused):
    status = paused.json("status")
    assert (status["turn"], status["awaiting"], status["due"]) == (1, ["blue", "red"], False)
    assert [request["file"].removeprefix("orders/001/") for request in status["requests"]] == [
        *("blue.battle-tull.yaml", "red.battle-tull.yaml", "blue.battle-varn.yaml", "red.battle-varn.yaml")
    ]
    assert "warning" not in paused.run("check")


def test_a_report_counts_once_the_other_side_says_the_same_in_any_words(paused):
    paused.send("blue", f"{FANG_DIES}\nstory: A lucky shot.", "battle-varn")
    assert "waiting for red to agree with the report of blue" in paused.refusal("resolve")
    paused.send("red", "damage: {raider: 4, dawn: sound}\nstory: Robbed.", "battle-varn")
    events = paused.json("resolve")["events"]
    assert [event["quote"] for event in events if "quote" in event] == ["A lucky shot.", "Robbed."]
    assert (ships(paused), battles(paused)) == ({"Dawn"}, ["battle-tull"])
    assert "warning" not in paused.run("status")
    assert "2 steps checked, 2 replayed" in paused.run("verify")


def test_the_template_starts_from_the_other_sides_report_without_their_story(paused):
    paused.send("red", "auto: yes", "battle-tull")
    paused.send("blue", f"{FANG_DIES}\nstory: A lucky shot.", "battle-varn")
    paused.run("template", "red", "--save")
    assert "lucky" not in paused.read("orders/001/red.battle-varn.yaml")
    paused.run("resolve")
    assert ships(paused) == {"Dawn"}


def test_conflicting_reports_go_to_the_gm_and_no_force_or_deadline_picks_one(paused):
    paused.send("blue", FANG_DIES, "battle-varn")
    paused.send("red", DAWN_DIES, "battle-varn")
    assert paused.json("resolve", "--force")["step"] == 2
    assert battles(paused) == ["battle-varn"]
    assert "{battle: varn, accept: blue, reason: …}" in paused.refusal("resolve", "--force")
    with pytest.raises(RefusedError, match="its reports differ"):
        resolve(paused.root, datetime.now(UTC) + timedelta(days=30))
    paused.rule("battle: Varn, accept: red, reason: I watched it.")
    paused.run("resolve")
    assert (ships(paused), paused.json("status")["turn"]) == ({"Fang"}, 2)
    assert [sent["status"] for sent in paused.record(4)["orders"]] == ["overruled", "accepted"]
    assert "4 steps checked, 4 replayed" in paused.run("verify")


def test_the_gm_may_give_a_result_that_neither_side_did(paused):
    paused.send("blue", FANG_DIES, "battle-varn")
    paused.rule("battle: Varn, result: {damage: {Dawn: destroyed}}, reason: I watched it.")
    paused.run("resolve")
    assert (ships(paused), battles(paused)) == ({"Fang"}, ["battle-tull"])


def test_a_report_that_is_edited_after_the_gm_accepts_it_does_not_count(paused):
    paused.send("blue", "damage: {Fang: scarred}", "battle-varn")
    paused.rule("accept: blue, reason: Red has gone quiet.")
    rule(paused.root, datetime.now(UTC))
    assert paused.json("status")["due"]
    paused.send("blue", FANG_DIES, "battle-varn")
    assert not paused.json("status")["due"]


def test_each_battle_with_no_report_is_left_to_the_dice_at_its_own_deadline(paused):
    deadline = datetime.fromisoformat(paused.json("status")["deadline"])
    assert round((deadline - datetime.now(UTC)) / timedelta(days=1)) == 9
    with pytest.raises(RefusedError, match="waiting for a report from blue and red"):
        resolve(paused.root, deadline - timedelta(seconds=1))
    for place in ("Tull", "Varn"):
        events = resolve(paused.root, deadline + timedelta(minutes=1)).events
        assert [(event.place, len(event.rolls)) for event in events if event.kind == "battle"] == [(place, 1)]
    assert paused.json("status")["turn"] == 2


def test_a_lone_report_outlasts_the_deadline_and_counts_only_by_the_gms_force(paused):
    paused.send("blue", FANG_DIES, "battle-varn")
    late = datetime.now(UTC) + timedelta(days=30)
    assert resolve(paused.root, late).record.stage == "battle-tull"
    with pytest.raises(RefusedError, match="or the GM to accept it"):
        resolve(paused.root, late)
    paused.run("resolve", "--force")
    assert ships(paused) == {"Dawn"}


def test_a_bot_takes_its_opponents_word(paused):
    paused.edit("campaign.yaml", "{login: bo}", "{bot: yes}")
    paused.send("blue", FANG_DIES, "battle-varn")
    paused.run("resolve")
    assert (ships(paused), paused.json("status")["awaiting"]) == ({"Dawn"}, ["blue"])


def test_an_impossible_report_is_refused(paused):
    paused.send("blue", "lost: {red: [5 TIE Fighter]}", "battle-tull")
    (file,) = paused.json("check", status=1)["files"]
    assert [problem["line"] for problem in file["problems"]] == [3]
    assert paused.json("status")["refused"] == ["blue"]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("blue.battle.yaml", "Rename it to `orders/001/blue.battle-tull.yaml`."),
        ("blue.varn.yaml", "Rename it to `orders/001/blue.battle-varn.yaml`."),
        ("blue.yaml", "This part of turn 1 is not being played now."),
    ],
)
def test_a_report_under_the_wrong_name_is_told_the_right_one(paused, name, advice):
    paused.write(f"orders/001/{name}", "turn: 1\nplayer: blue\n")
    assert advice in paused.refusal("check", f"orders/001/{name}")


def test_an_acceptance_is_told_under_its_own_reason(paused):
    paused.send("blue", FANG_DIES, "battle-varn")
    paused.rule("battle: Varn, accept: blue, reason: I saw it.", "news: Pirates!, reason: For fun.")
    told = [(event["kind"], event.get("quote")) for event in paused.json("resolve")["events"]]
    assert told[:3] == [("ruling", "I saw it."), ("accepted", None), ("ruling", "For fun.")]
