import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.campaign_repo import ORDERS, Club, run
from turnwright.cli.output import print_ending
from turnwright.core import Ending


def test_status_as_json(club):
    club.send("blue")
    expected = {
        "ruleset": "paellos",
        "turn": 1,
        "stage": "orders",
        "awaiting": ["red"],
        "submitted": ["blue"],
        "requests": [
            {"id": f"1/orders/{p}", "player": p, "turn": 1, "stage": "orders", "file": f"orders/001/{p}.yaml"}
            for p in ("blue", "red")
        ],
        "winner": None,
    }
    status = club.json("status")
    assert {key: status[key] for key in expected} == expected


def test_check_as_json(club):
    club.write("orders/001/blue.yaml", ORDERS)
    club.send("red", "build: {Varn: [X-wing, X-wing, GF]}")
    blue, red = club.json("check", status=1)["files"]
    assert (blue["file"], blue["ok"], blue["problems"]) == ("orders/001/blue.yaml", True, [])
    assert all({"kind", "rule", "text"} <= event.keys() for event in blue["forecast"])
    (problem,) = red["problems"]
    assert (red["ok"], problem["severity"], problem["line"], problem["column"]) == (False, "error", 3, 24)
    assert problem["rule"] == "PAE-13"


def test_check_with_no_orders_checks_the_campaign_file(club):
    assert "campaign.yaml is accepted" in club.run("check")
    club.edit("campaign.yaml", "[Kessa, Orlo]", "[Kessa, Orla]")
    assert 'campaign.yaml:15:25: error: "Orla" is not a system. Did you mean Orlo?' in club.refusal("check")


@pytest.mark.parametrize("command", ["status", "check", "resolve", "site", "verify", "template a", "bot a"])
def test_outside_a_campaign_each_command_says_so(tmp_path, command):
    assert "There is no campaign.yaml in" in Club(tmp_path).refusal(*command.split())


@pytest.mark.parametrize(
    "command", ["dance", "bot", "template", "resolve --fast", "site --serve --pages-only"]
)
def test_misuse_exits_with_2(club, command):
    assert "Usage:" in club.run(*command.split(), status=2)


@pytest.mark.parametrize("command", ["check", "resolve --force"])
def test_a_turns_commands_import_only_the_libraries_that_they_use(club, command):
    club.write("orders/001/blue.yaml", ORDERS)
    words = [sys.executable, "-X", "importtime", "-m", "turnwright", "-C", club.root, *command.split()]
    log = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert imported & {"jsonschema", "git", "mkdocs", "jinja2"} == {"jsonschema"}


def test_a_redirected_template_is_utf8_whatever_the_locale(club):
    club.edit("campaign.yaml", "Blue Fleet", "Синий флот")
    command = [sys.executable, "-m", "turnwright", "-C", club.root, "template", "blue"]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert "Синий флот".encode() in printed


def test_the_demo_plays_through_branches_and_merges_and_builds_the_site(tmp_path):
    demo, command = Club(tmp_path), ["demo", tmp_path, "--ruleset", "paellos", "--players", 2, "--turns", 2]
    printed = run(*command).output
    assert f"Open {(tmp_path / 'public/index.html').as_uri()}" in printed
    assert re.findall(r"(?m)^Turn +(\d) ", printed) == ["1", "2"]
    assert re.search(r"(?m)^  Blue( +\d+)+$", printed)
    assert demo.git("log", "--first-parent", "--format=%s", "-3").splitlines() == [
        "Resolve turn 2",
        "Merge red/turn-2",
        "Merge blue/turn-2",
    ]
    assert demo.git("rev-list", "--merges", "--count", "HEAD") == "4"
    assert (tmp_path / "public/turns/002.html").exists()

    state = demo.state
    run(*command)
    assert demo.state == state


def test_commands_work_from_a_folder_inside_the_campaign(club, monkeypatch):
    club.send("blue")
    monkeypatch.chdir(club.root / "orders/001")
    assert "Orders in: blue" in run("status").output
    for file in ("blue.yaml", "orders/001/blue.yaml"):
        assert "orders/001/blue.yaml is accepted" in run("check", file).output
    Club.found(Path("inner"), "ann")
    assert Club(club.root / "orders/001/inner").json("status")["awaiting"] == ["ann"]


def test_another_repository_inside_a_campaign_is_not_part_of_it(club):
    club.git("init", "--quiet", "notes")
    assert Club(club.root / "notes").refusal("check").startswith("error: There is no campaign.yaml in")


def test_check_takes_a_player_for_their_file(club):
    club.send("blue")
    assert [each["file"] for each in club.json("check", "Blue")["files"]] == ["orders/001/blue.yaml"]
    assert "orders/001/red.yaml: error: There is no such file" in club.refusal("check", "red")


@pytest.mark.parametrize("line", ["init x --ruleset paellos --players blue, red", "undo --reason my mistake"])
def test_a_space_that_splits_a_value_is_explained(club, line):
    assert 'Put text that has spaces in "quotes", and write a list as a,b,c.' in club.enter(line, status=2)


@pytest.mark.parametrize(
    ("winners", "reason", "said"),
    [
        (["a"], "Time is up.", "Ann wins. Time is up."),
        (["a", "b"], "Ann and Bo share victory: a tie.", "Ann and Bo share victory: a tie."),
        ([], "Everybody has left.", "Everybody has left."),
    ],
)
def test_an_ending_names_its_winners_once(capsys, winners, reason, said):
    print_ending(Ending(3, winners, reason), {"a": "Ann", "b": "Bo"})
    assert capsys.readouterr().out == f"The campaign is over. {said}\n"


def test_once_a_ruling_ends_the_campaign_nothing_is_said_to_be_awaited(club):
    club.rule("end: yes, winners: red, reason: Time is up.")
    assert "awaited" not in club.run("resolve")
    assert "Red wins" in club.run("status")
