import hashlib
import json
import shutil

import pytest

from tests.campaign_repo import Club


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    club = Club.found(tmp_path_factory.mktemp("played"), "a,b,c")
    club.play(3)
    return club


@pytest.fixture
def club(played, tmp_path):
    return Club(shutil.copytree(played.root, tmp_path / "campaign"))


def sha(club, name):
    return hashlib.sha256((club.root / name).read_bytes()).hexdigest()


@pytest.mark.parametrize(("players", "seed"), [("a,b", 2), ("a,b,c,d,e", 3)])
def test_a_bot_campaign_verifies_without_its_git_history(tmp_path, players, seed):
    club = Club.found(tmp_path, players, seed)
    club.play(6)
    shutil.rmtree(tmp_path / ".git")
    output = club.run("verify")
    assert "6 steps checked, 6 replayed" in output
    assert f"Head: {sha(club, 'state/history/0006/record.json')}" in output


def test_an_edit_to_any_stored_file_is_found_and_so_is_its_loss(club):
    files = [path for path in sorted((club.root / "state").rglob("*")) if path.is_file()]
    assert len(files) == 28
    for path in files:
        original = path.read_bytes()
        digit = max(original.rfind(str(n).encode()) for n in range(10))
        other_digit = original[:digit] + bytes([original[digit] ^ 1]) + original[digit + 1 :]
        for edited in (original + b"\n", other_digit, original[:-20]):
            path.write_bytes(edited)
            assert "The history fails at step" in club.refusal("verify"), path
        path.unlink()
        assert "The history fails at step" in club.refusal("verify"), path
        path.write_bytes(original)
    assert "The history is sound" in club.run("verify")


def test_the_first_step_that_fails_is_named(club):
    for step in (2, 3):
        club.edit(f"state/history/000{step}/events.json", "collects", "steals")
    output = club.refusal("verify")
    assert "state/history/0002/events.json: error: This file is not as step 2 left it." in output
    assert "fails at step 2." in output


def test_a_forgery_with_all_its_hashes_put_right_fails_the_replay(club):
    club.forge("state-after.json", lambda text: text.replace('"credits": 40', '"credits": 41', 1))
    assert club.json("status")["turn"] == 4
    assert "do not give the result that is recorded" in club.refusal("verify")


@pytest.mark.parametrize("step", ["0002", "0003"])
def test_a_missing_step_is_found(club, step):
    shutil.rmtree(club.root / "state/history" / step)
    assert "missing" in club.refusal("verify")


def test_a_late_edit_to_an_order_file_does_not_change_the_past(club):
    before = club.run("verify")
    club.write("orders/001/a.yaml", "turn: 1\nplayer: a\n")
    assert club.run("verify") == before


def test_an_edit_to_the_current_state_is_noticed_by_the_next_command(club):
    club.edit("state/current.json", '"credits": 40', '"credits": 400')
    assert "git checkout HEAD -- state" in club.refusal("status")
    club.git("checkout", "--quiet", "HEAD", "--", "state")
    assert club.json("status")["turn"] == 4


def test_a_clone_that_converts_line_endings_still_verifies(played, tmp_path):
    played.git("clone", "--quiet", "--config", "core.autocrlf=true", ".", tmp_path / "windows")
    clone = Club(tmp_path / "windows")
    assert b"\r\n" in (clone.root / "campaign.yaml").read_bytes()
    assert clone.run("verify") == played.run("verify")
    assert clone.run("status") == played.run("status")


def test_a_later_format_asks_for_an_upgrade(club):
    name = "state/history/0003/record.json"
    club.write(name, json.dumps({"format": 99, "shape": "new"}))
    assert "This file has format 99, and this Turnwright reads up to format 2. Upgrade" in club.refusal(
        "status"
    )
