"""With real files and a clock: nobody is held up, nagged or cheated by somebody else's silence."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.campaign_repo import ENGINE, Club, run
from turnwright.campaign.campaign import open_campaign
from turnwright.campaign.pending import goes_by_itself, why_held
from turnwright.campaign.status import status_of
from turnwright.turns.resolve import resolve

NOW = datetime.now(UTC)


def founded(root, preset, players="ann,bo,cy,dee"):
    run(
        "init",
        root,
        "--ruleset",
        "club",
        "--preset",
        preset,
        "--players",
        players,
        "--open",
        "--engine",
        ENGINE,
    )
    club = Club(root)
    club.edit("campaign.yaml", "#stand_in_after: 2", "stand_in_after: 1")
    club.edit("campaign.yaml", "#deadline: {", "deadline: {battles: 30d, ")
    club.commit("campaign.yaml")
    return club


def send(club, name, text="", turn=1):
    club.commit(f"orders/{turn:03}/{name}.yaml", f"turn: {turn}\nplayer: {name.partition('.')[0]}\n{text}")


def pending(club, days=0):
    return {each.group: each for each in status_of(open_campaign(club.root), NOW + timedelta(days)).pending}


def run_the_clock(club, days=0):
    """As CI does, and with the groups that it played."""
    now, played = NOW + timedelta(days), []
    while True:
        campaign = open_campaign(club.root)
        every = status_of(campaign, now).pending
        if not (due := next((each for each in every if goes_by_itself(campaign, each, every, now)), None)):
            return played
        played.append(resolve(club.root, now, group=due.group).record.group)


def test_those_with_nothing_to_say_are_not_awaited_absent_or_replaced(tmp_path):
    club = founded(tmp_path, "ladder")
    assert (club.json("status")["awaiting"], run_the_clock(club)) == ([], [])
    send(club, "bo.extra-1", "challenge: [{rival: ann}]")
    assert run_the_clock(club) == ["extra-bo"]
    assert club.json("status")["awaiting"] == ["ann"]
    send(club, "ann.reply-1", "accept: yes")
    assert run_the_clock(club) == ["reply-1"]
    assert run_the_clock(club, 9) == ["all"]
    assert "No orders" not in club.git("log", "-1", "--format=%B")
    assert (club.json("status")["bots"], open_campaign(club.root).carryover.absences) == ([], {})


def test_an_unplayed_battle_keeps_its_own_date_while_the_others_play_on(tmp_path):
    club = founded(tmp_path, "league")
    first, second = (pending(club)[group] for group in ("battle-1", "battle-2"))
    for request in first.requests:
        send(club, f"{request.player}.battle-1", "winner: draw")
    assert run_the_clock(club) == ["battle-1"]
    assert run_the_clock(club, 9) == ["all"]
    after = pending(club, 9)
    assert (after["battle-2"].deadline, after["battle-3"].turn) == (second.deadline, 2)
    assert run_the_clock(club, 31)[0] == "battle-2"
    assert "The history is sound" in club.run("verify")


def test_more_than_half_can_end_a_turn_and_a_bad_file_cannot_hold_it(tmp_path):
    club = founded(tmp_path, "league")
    send(club, "ann.end")
    send(club, "bo.end")
    send(club, "dee.end", "nonsense: 1")
    assert run_the_clock(club) == []
    send(club, "cy.end")
    assert run_the_clock(club) == ["all"]


def test_a_loser_who_stalls_does_not_get_the_default(tmp_path):
    club = founded(tmp_path, "league", "ann,bo")
    send(club, "ann.battle-1", "winner: ann\nscores: {ann: {objectives: 1}}")
    assert "battle-1" not in run_the_clock(club, 40)
    assert why_held(open_campaign(club.root), pending(club, 40)["battle-1"]) == "disputed"


@pytest.mark.parametrize("victim", ["bo", "bo=bot"])
def test_a_game_cannot_be_invented_even_against_a_bot(tmp_path, victim):
    club = founded(tmp_path, "teams", f"ann,{victim}")
    send(club, "ann.extra-1", "played: {against: bo, winner: ann}")
    run_the_clock(club)
    run_the_clock(club, 9)
    if "battle-1" in pending(club, 9):
        send(club, "ann.battle-1", "winner: ann")
    run_the_clock(club, 10)
    assert open_campaign(club.root).game.state.players["ann"].wins == 0
    assert open_campaign(club.root).carryover.absences == {}


def test_force_does_not_award_a_game_that_the_rival_has_denied(tmp_path):
    club = founded(tmp_path, "teams", "ann,bo")
    send(club, "ann.extra-1", "played: {against: bo, winner: ann}")
    assert "The file from ann is due." in club.run("status")
    run_the_clock(club)
    assert pending(club)["reply-1"].waiting_for == "its deadline, or word from bo"
    send(club, "bo.reply-1", "accept: no")
    run_the_clock(club)
    assert club.json("status")["awaiting"] == ["ann"]
    send(club, "ann.battle-1", "winner: ann")
    assert club.json("status")["awaiting"] == []
    assert "Game 1 (a denied result) is waiting for the GM, because bo denied it." in club.run("status")
    assert why_held(open_campaign(club.root), pending(club)["battle-1"]) == "disputed"
    club.run("resolve", "--force")
    assert open_campaign(club.root).game.state.players["ann"].wins == 0
    club.rule("battle: 1, accept: ann, reason: I saw the game.")
    assert "Ann beats Bo" in club.run("resolve")


def test_a_winner_may_be_me_or_a_team_and_two_mes_do_not_agree(tmp_path):
    club = founded(tmp_path, "teams", "ann,bo")
    club.rule("arrange: [ann, bo], reason: A grudge match.")
    club.run("resolve")
    for player in ("ann", "bo"):
        send(club, f"{player}.battle-1", "winner: me")
    assert pending(club)["battle-1"].tally.dispute == "conflict"
    send(club, "ann.battle-1", "winner: the rebels")
    assert "Bo beats Ann" in club.run("resolve")
    club.rule("arrange: [ann, bo], reason: Another.")
    club.run("resolve")
    club.rule("battle: 2, result: me, reason: I won.")
    assert "Name the winner." in club.run("check", status=1)


def test_an_action_needs_only_its_name_and_a_spare_file_is_not_made_a_vote(tmp_path):
    club = founded(tmp_path, "league", "ann,bo")
    club.rule(
        "options: {actions: {boast: {any_time: yes, gain: {points: 1}}, sulk: {end: yes}}}, reason: Fun."
    )
    club.run("resolve")
    club.rule("options: {actions: {boast: {any_time: yes, gain: {points: 1}}}}, reason: Less fun.")
    assert "actions have changed: see the rules page. There is no more sulk." in club.run("resolve")
    send(club, "ann.extra-1", "do: [boast]")
    assert "Ann gains 1 point (boast)." in club.run("resolve")
    send(club, "ann.extra-2", "do: [boast]")
    assert "ann.end.yaml` (The vote to end the round)" in club.run("check", status=1)


def test_an_undone_result_is_played_again(tmp_path):
    club = founded(tmp_path, "league", "ann,bo")
    for player in ("ann", "bo"):
        send(club, f"{player}.battle-1", "winner: draw")
    club.run("resolve")
    club.run("undo", "--reason", "It was reported wrongly.")
    club.rule("battle: 1, result: {winner: bo, scores: {bo: {objectives: 2}}}, reason: Bo won.")
    club.run("resolve", "--force")
    assert club.state["players"]["bo"]["counters"] == {"points": 3, "difference": 2}


def test_status_says_who_must_do_what(tmp_path):
    club = founded(tmp_path, "ladder")
    send(club, "bo.extra-1", "challenge: nobody at all")
    assert "The file from bo is waiting for bo to correct a mistake." in club.run("status")
    send(club, "bo.extra-1", "challenge: ann")
    club.run("resolve")
    assert "Game 1 (a challenge) is waiting for an answer from ann." in club.run("status")


def test_force_is_advised_only_for_the_step_that_it_would_play(tmp_path):
    club = founded(tmp_path, "league")
    (advised,) = [line for line in club.refusal("resolve").splitlines() if "--force" in line]
    assert "Match 1 is waiting" in advised
    assert "(battle-1)" in club.run("resolve", "--force")


def test_a_template_says_what_it_answers(tmp_path):
    club = founded(tmp_path, "ladder")
    assert "# The vote to end the week: the answer of Ann." in club.run("template", "ann")
    send(club, "bo.extra-1", "challenge: ann")
    club.run("resolve")
    assert "# Bo challenges Ann." in club.run("template", "ann")
    send(club, "ann.reply-1", "accept: yes")
    club.run("resolve")
    assert "# Who won: bo, ann or draw." in club.run("template", "ann")


def test_an_action_at_a_place_shows_its_price_and_its_mistakes_are_plain(tmp_path):
    club = founded(tmp_path, "territory")
    template = club.run("template", "ann")
    assert "It costs 15 crowns." in template
    near = re.sub(r" \(town\)", "", re.search(r"Neutral: (.+)", template)[1])
    send(club, "ann", f"attack: [{near}]\ndo: build a fort")
    refusal = club.refusal("check")
    assert "You may order only 1 of these now. Remove one." in refusal
    assert 'The action "build a fort" needs its territory.' in refusal


def test_the_site_calls_a_turn_what_the_club_does(tmp_path):
    club = founded(tmp_path, "league")
    for _ in range(3):
        club.run("resolve", "--force")
    club.run("site", "--pages-only")
    site = club.root / "site"
    pages = {path.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.rglob("*.md")}
    assert "# Round 2" in pages["index.md"]
    assert "# Round 1" in pages["turns/001.md"]
    assert [name for name, text in pages.items() if re.search(r"\b[Tt]urn \d|quiet turn", text)] == []
