"""A step stores what it changed, and still gives every file whole."""

import json
import shutil
import subprocess

import pytest

from tests.campaign_repo import Club
from turnwright.disk.json_files import digest, encode
from turnwright.history.changes import base_of

STEPS = 7


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """With each step's current.json."""
    club, states = Club.found(tmp_path_factory.mktemp("played"), "a,b,c"), []
    for step in range(1, STEPS + 1):
        if step == 5:
            club.commit("campaign.yaml", club.read("campaign.yaml") + "# Half way\n")
        club.play()
        states.append(club.state)
    return club, states


@pytest.fixture
def club(played, tmp_path):
    return Club(shutil.copytree(played[0].root, tmp_path / "campaign"))


def test_every_past_state_is_given_whole(played):
    club, states = played
    shown = [json.loads(club.run("show", step, "state-after.json"))["state"] for step in range(1, STEPS + 1)]
    assert shown == states


def test_only_the_first_step_holds_a_whole_state(club):
    whole, *changes = (
        path.stat().st_size for path in sorted(club.root.glob("state/history/*/state-after.json*"))
    )
    assert len(changes) == STEPS - 1
    assert max(changes) < whole / 10


def test_campaign_yaml_is_kept_when_it_has_changed(club):
    copies = sorted(club.root.glob("state/history/*/inputs/campaign.yaml"))
    assert [path.parent.parent.name for path in copies] == ["0001", "0005"]
    assert [club.record(step)["settings_in"] for step in range(1, STEPS + 1)] == [None, 1, 1, 1, None, 5, 5]


def test_rulings_do_not_swell_the_steps_after_them(club):
    def size(step):
        folder = club.root / f"state/history/{step:04}"
        return sum(path.stat().st_size for name in ("record", "carried") for path in folder.glob(f"{name}.*"))

    club.rule(*(f"news: Rumour {number}, reason: Gossip {number}" for number in range(50)))
    club.play()
    assert len(club.carried(STEPS + 2)["desk"]["spent"]) == 50
    assert size(STEPS + 2) < size(STEPS) + 200


def test_any_step_is_a_short_way_from_the_first():
    def depth(step):
        return 0 if step == 1 else 1 + depth(base_of(step))

    assert [base_of(step) for step in range(2, 9)] == [1, 2, 1, 4, 4, 6, 1]
    assert max(map(depth, range(1, 4001))) <= 12


def test_the_zstd_program_reads_the_changes(club):
    if not shutil.which("zstd"):
        pytest.skip("It needs zstd.")
    first, second = (f"state/history/000{step}/state-after.json" for step in (1, 2))
    command = ["zstd", "--decompress", "--stdout", f"--patch-from={first}", f"{second}.zst"]
    whole = subprocess.check_output(command, cwd=club.root, encoding="utf-8")
    assert whole == club.run("show", 2, "state-after.json")


@pytest.mark.parametrize("forged", ["another step's", "cut short", "no frame"])
def test_changes_that_do_not_fit_are_refused_though_their_hash_is_put_right(club, forged):
    name = "state-after.json.zst"
    file = f"state/history/0007/{name}"
    data = {
        "another step's": (club.root / f"state/history/0003/{name}").read_bytes(),
        "cut short": (club.root / file).read_bytes()[:-9],
        "no frame": b"{}",
    }[forged]
    record = club.record(7)
    record["files"][name] = digest(data)
    club.write(file, data)
    club.write("state/history/0007/record.json", encode(**record))
    for command in ("verify", "status"):
        assert f"{file}: error: These changes do not fit the file of step 6." in club.refusal(command)


def test_damage_to_an_earlier_step_that_the_present_rests_on_is_named(club):
    club.write("state/history/0004/state-after.json.zst", b"scribble")
    assert "0004/state-after.json.zst: error: This file is not as step 4 left it." in club.refusal("status")


def test_show_says_what_there_is(club):
    assert "state-after.json" in club.run("show", 3).split()
    assert "There is no step 8. The history has 7 steps." in club.refusal("show", 8)
    assert "Step 3 has no such file. It has carried.json, " in club.refusal("show", 3, "../../seal.json")
