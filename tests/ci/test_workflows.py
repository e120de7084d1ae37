import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest
import yaml

from tests.campaign_repo import Club, run
from turnwright.admin.standard_files import SCAFFOLD, WORKFLOWS

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=["this repository", "a new campaign"])
def workflows(request, club):
    files = sorted((club.root if request.param == "a new campaign" else ROOT).glob(".github/workflows/*"))
    assert {file.name for file in files} >= set(WORKFLOWS)
    return files


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_passes(workflows):
    done = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_zizmor_passes(workflows):
    command = [Path(sys.executable).with_name("zizmor"), "--offline", "--strict-collection", *workflows]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_workflow_starts_from_no_permissions_and_splices_nothing_into_a_script(workflows):
    for file in workflows:
        workflow = yaml.safe_load(file.read_text("utf-8"))
        assert workflow["permissions"] == {}
        assert "pull_request_target" not in workflow[True]
        steps = [step for job in workflow["jobs"].values() for step in job["steps"]]
        assert [step["run"] for step in steps if "${{" in step.get("run", "")] == []


def test_only_the_workflows_that_need_it_are_given_the_key(workflows):
    texts = {file.name: file.read_text("utf-8") for file in workflows}
    given = {name for name, text in texts.items() if "TURNWRIGHT_KEY" in text}
    assert given == {"check.yml", "resolve.yml", "new-campaign.yml", "doctor.yml"} & texts.keys()
    assert "secrets" not in texts["publish.yml"]
    assert "TURNWRIGHT_KEY:" not in texts["doctor.yml"]


def test_only_the_clock_has_a_schedule_and_it_installs_nothing_at_most_hourly(workflows):
    (clock,) = (file for file in workflows if "schedule" in yaml.safe_load(file.read_text("utf-8"))[True])
    ((minute, *_),) = (
        each["cron"].split() for each in yaml.safe_load(clock.read_text("utf-8"))[True]["schedule"]
    )
    assert (clock.name, minute.isdecimal(), "setup-uv" in clock.read_text("utf-8")) == (
        "clock.yml",
        True,
        False,
    )


def test_this_repository_runs_the_workflows_that_init_writes(club):
    for name in WORKFLOWS:
        assert Club(ROOT).read(f".github/workflows/{name}") == club.read(f".github/workflows/{name}")


def test_the_engine_ships_this_repositorys_other_workflows_for_upgrade():
    others = {file.name: file.read_bytes() for file in ROOT.glob(".github/workflows/*")}
    shipped = {file.name: file.read_bytes() for file in SCAFFOLD.glob("template/*")}
    assert shipped == {name: data for name, data in others.items() if name not in WORKFLOWS}, (
        "Copy the changed file from .github/workflows/ to engine/turnwright/admin/scaffold/template/."
    )


def test_new_campaign_offers_every_built_in_ruleset():
    workflow = yaml.safe_load(Club(ROOT).read(".github/workflows/new-campaign.yml"))
    built_in = {
        each.name for each in entry_points(group="turnwright.rulesets") if each.dist.name == "turnwright"
    }
    assert set(workflow[True]["workflow_dispatch"]["inputs"]["ruleset"]["options"]) == built_in


def test_outside_a_workflow_ci_says_what_to_use_instead():
    assert "use `turnwright check` and `turnwright resolve`" in run("ci", "resolve", status=1).output
