import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.campaign_repo import ORDERS
from turnwright.campaign.campaign import open_campaign
from turnwright.campaign.status import status_of
from turnwright.core.problems import RefusedError
from turnwright.disk.repository import Repository
from turnwright.turns.resolve import resolve


def test_a_step_is_one_commit_with_its_orders(club):
    before = club.git("rev-parse", "HEAD")
    club.write("orders/001/blue.yaml", ORDERS)
    club.send("red", "jump: [{from: Varn, to: Tull, carry: [GF]}]\nattack: {Tull: invade}")
    club.run("resolve")
    assert club.git("rev-parse", "HEAD^") == before
    assert club.git("status", "--porcelain") == ""
    assert club.git("show", "HEAD:orders/001/blue.yaml") == ORDERS.rstrip()
    subject, headline, senders, _ = club.git("log", "-1", "--format=%B").split("\n\n")
    assert (subject, senders) == ("Resolve turn 1", "Orders from: blue and red.")
    assert "Tull" in headline


def test_a_turn_that_is_not_due_says_who_is_awaited(club):
    club.send("blue")
    assert "Turn 1 is waiting for orders from red. To go ahead anyway, add --force." in club.refusal(
        "resolve"
    )
    assert not (club.root / "state").exists()


def test_a_refused_or_missing_file_counts_as_no_orders_if_the_gm_goes_ahead(club):
    """PAE-05, PAE-06"""
    club.send("blue", "build: {Redjik: [GF]}\njump: [{from: Redjik, to: Hoth}]")
    assert club.json("status")["awaiting"] == ["blue", "red"]
    events = club.json("resolve", "--force")["events"]
    assert [event["players"] for event in events if event["kind"] == "no-orders"] == [["blue"], ["red"]]
    assert club.state["planets"]["Redjik"]["ground"] == 2
    blue, red = json.loads(club.read("state/history/0001/record.json"))["orders"]
    assert (blue["status"], red["status"]) == ("refused", "missing")
    assert "Hoth" in blue["reasons"][0]
    assert "Hoth" in club.read("state/history/0001/inputs/orders/001/blue.yaml")


def test_the_gms_own_work_is_neither_swept_in_nor_thrown_away(club):
    club.play()
    club.write("site/lore.md", "staged")
    club.git("add", "site/lore.md")
    club.write("notes.txt", "untracked")
    club.edit("campaign.yaml", "The Paellos Sector", "A better name")
    before = club.git("status", "--porcelain")
    club.play()
    assert club.git("status", "--porcelain") == before


def test_a_dry_run_keeps_nothing_and_gives_away_no_dice(club):
    club.run("bot", "--all")
    before = club.git("status", "--porcelain", "--ignored"), club.git("rev-parse", "HEAD")
    assert "This was a dry run." in club.run("resolve", "--dry-run")
    assert (club.git("status", "--porcelain", "--ignored"), club.git("rev-parse", "HEAD")) == before


def test_each_step_draws_its_own_seed_and_a_chosen_one_is_marked(club):
    for options in ([], [], ["--seed", "7"]):
        club.run("resolve", "--force", *options)
    records = [json.loads(club.read(f"state/history/000{step}/record.json")) for step in (1, 2, 3)]
    assert [record["seed_given"] for record in records] == [False, False, True]
    assert records[0]["seed"] != records[1]["seed"]


def test_the_first_step_fixes_the_setup_but_names_stay_live(club):
    club.play()
    club.edit("campaign.yaml", "credits: 30", "credits: 99")
    club.edit("campaign.yaml", "Blue Fleet", "Azure Armada")
    output = club.run("resolve", "--force")
    assert "campaign.yaml:10:1: warning: `setup` was fixed by the first step" in output
    assert "Azure Armada has no orders" in output
    assert "Redjik 30" in output


def test_a_new_comment_in_the_setup_is_no_edit(club):
    club.play()
    club.edit("campaign.yaml", "  lanes:", "  # The only lane\n  lanes:")
    assert "warning" not in club.run("status")


def test_the_last_turn_ends_the_campaign(club):
    club.edit("campaign.yaml", "options: {}", "options: {last_turn: 1}")
    club.run("resolve", "--force")
    status = club.json("status")
    assert (status["winner"], status["requests"], status["awaiting"]) == ("blue", [], [])
    for command in (["resolve", "--force"], ["template", "red"], ["bot", "--all"]):
        assert "The campaign ended on turn 1" in club.refusal(*command)


def test_a_second_resolve_is_turned_away_while_one_is_at_work(club):
    with Repository(club.root).exclusively():
        assert "Another `turnwright` command is at work" in club.refusal("resolve", "--force")
    assert club.json("resolve", "--force")["step"] == 1


def test_a_gm_who_never_told_git_their_name_can_resolve(club, tmp_path, monkeypatch):
    (tmp_path / "config").write_text("[user]\nuseConfigOnly = true\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    club.play()
    assert club.git("log", "-1", "--format=%an: %s") == "Turnwright: Resolve turn 1"


def test_an_unfinished_merge_stops_the_turn_before_any_dice(club):
    club.git("switch", "--quiet", "--create", "side")
    club.commit("notes.txt", "notes")
    club.git("switch", "--quiet", "main")
    club.git("merge", "--quiet", "--no-ff", "--no-commit", "side")
    assert "in the middle of a merge" in club.refusal("resolve", "--force")
    assert not (club.root / "state").exists()


def test_a_commit_that_git_refuses_is_finished_later_on_the_same_dice(club):
    club.write(".git/index.lock", "")
    assert "Turn 1 is resolved, but not committed." in club.refusal("resolve", "--force")
    record = club.read("state/history/0001/record.json")
    (club.root / ".git/index.lock").unlink()
    assert "An earlier run was cut short" in club.run("resolve")
    assert club.git("show", "HEAD:state/history/0001/record.json") == record.rstrip()


def test_every_stored_file_carries_its_format(club):
    club.play()
    files = list((club.root / "state").rglob("*.json"))
    formats = {file.name: json.loads(file.read_bytes())["format"] for file in files}
    assert (formats.pop("record.json"), list(formats.values())) == (2, [1] * 7)


MISPLACED = ["001/blue.yml", "001/blue (1).yaml", "001/orders.yaml", "01/blue.yaml", "002/blue.yaml"]
NOTE = "# GM NOTE: pirates ambush red"


@pytest.mark.parametrize("turns_before", [0, 1])
def test_a_note_that_the_gm_has_not_committed_is_not_published(club, turns_before):
    club.play(turns_before)
    club.edit("campaign.yaml", "The Paellos Sector", f"'Sector #9'  {NOTE}\n{NOTE}")
    gm = f"orders/00{turns_before + 1}/gm.yaml"
    club.write(gm, f"{NOTE}\nrulings:\n  - reason: Lore  {NOTE}\n    news: |\n      # A heading\n")
    written = club.read("campaign.yaml"), club.read(gm)
    club.run("resolve", "--force")
    assert b"pirates" not in club.every_object()
    assert (club.read("campaign.yaml"), club.read(gm)) == written
    assert club.git("show", f"HEAD:{gm}") == "rulings:\n  - reason: Lore\n    news: |\n      # A heading"
    published = club.git("show", "HEAD:campaign.yaml")
    assert ("'Sector #9'\n" in published, "# house rules" in published) == (turns_before == 0, True)
    club.git("stash", "--quiet")
    assert "warning" not in club.run("status")
    assert f"{turns_before + 2} replayed" in club.run("verify")


def test_a_gm_yaml_that_is_refused_is_not_published_by_force(club):
    club.rule("planet: Hoth, owner: blue, reason: A surprise for later")
    club.run("resolve", "--force")
    assert b"surprise" not in club.every_object()


@pytest.mark.parametrize(
    ("file", "orders"), [("001/blue.yaml", "build: {Hoth: [GF]}"), *((file, "") for file in MISPLACED)]
)
def test_a_mistake_holds_the_turn_past_its_deadline(club, file, orders):
    club.write(f"orders/{file}", f"turn: 1\nplayer: blue\n{orders}")
    late = datetime.now(UTC) + timedelta(days=30)
    with pytest.raises(RefusedError, match=f"waiting for orders/{re.escape(file)} to be put right"):
        resolve(club.root, late)
    assert not status_of(open_campaign(club.root), late).due
    (club.root / "orders" / file).unlink()
    assert resolve(club.root, late).record.step == 1


@pytest.mark.parametrize("file", ["orders/002/gm.yml", "orders/001/gm.yaml"])
def test_a_ruling_in_the_wrong_file_holds_the_turn_until_it_is_moved(club, file):
    club.run("resolve", "--force")
    club.run("bot", "--all")
    club.write(file, "rulings: [{planet: Tull, ground: 5, reason: Militia}]")
    assert f"waiting for {file} to be put right" in club.refusal("resolve")
    (club.root / file).rename(club.root / "orders/002/gm.yaml")
    assert club.json("resolve")["step"] == 3
