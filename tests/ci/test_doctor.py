"""Gitea lacks the settings that `doctor` reads, so a small server gives GitHub's documented answers."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.campaign_repo import run
from tests.server import Reply, serving
from turnwright.admin.engine_pin import LOCK
from turnwright.admin.standard_files import WORKFLOWS
from turnwright.disk.json_files import encode
from turnwright.sealing import age

REPO = "/repos/club/war"
REPOSITORY = {"default_branch": "main", "private": False, "has_issues": True, "archived": False}
PROTECTED = [{"type": "deletion"}, {"type": "non_fast_forward"}]


def workflows(**states):
    listing = [{"path": f".github/workflows/{n}", "state": states.get(n[:-4], "active")} for n in WORKFLOWS]
    return {"workflows": listing}


def issues(policy):
    return {"/graphql": {"data": {"repository": {"issueCreationPolicy": policy}}}}


def allowing(*patterns, kind="branch"):
    listing = [{"name": each, "type": kind} for each in patterns]
    return {f"{ENVIRONMENT}/deployment-branch-policies": {"branch_policies": listing}}


ENVIRONMENT = f"{REPO}/environments/campaign"
SECRET, LOOSE_SECRET = (f"{place}/secrets/TURNWRIGHT_KEY" for place in (ENVIRONMENT, f"{REPO}/actions"))
GUARDED = {"deployment_branch_policy": {"protected_branches": False, "custom_branch_policies": True}}
HEALTHY = {
    **issues("ALL"),
    **allowing("main"),
    ENVIRONMENT: GUARDED,
    SECRET: {"name": "TURNWRIGHT_KEY"},
    LOOSE_SECRET: 404,
    REPO: REPOSITORY,
    f"{REPO}/pages": {"build_type": "workflow"},
    f"{REPO}/actions/workflows": workflows(),
    f"{REPO}/rules/branches/main": PROTECTED,
    f"{REPO}/branches/main": {"protected": False},
    "/users/some-login": {"id": 1, "login": "some-login"},
    "/users/another-login": {"id": 2, "login": "another-login"},
}
LONG_AGO = (datetime.now(UTC) - timedelta(days=50)).isoformat()


def doctor(club, changes=None, status=0, **given):
    def answer(heard):
        found = (HEALTHY | (changes or {}))[heard.path.partition("?")[0]]
        return Reply(found) if isinstance(found, int) else Reply(200, found)

    with serving(answer) as url:
        env = {"GITHUB_API_URL": url, "GITHUB_REPOSITORY": "club/war", "GITHUB_TOKEN": "token"}
        return run("-C", club.root, "doctor", status=status, env=env | given).output


@pytest.fixture
def club(club):
    club.edit("campaign.yaml", "red: {}", "red: {login: some-login}")
    club.write("state/accounts.json", encode(accounts={"some-login": 1, "another-login": 2}))
    club.play()
    return club


def test_a_healthy_campaign(club):
    assert doctor(club) == "All is well.\n"


@pytest.mark.parametrize(
    ("changes", "status", "fix"),
    [
        ({REPO: 404}, 1, "is not there, or this token cannot see it"),
        ({REPO: 401}, 1, "The token is wrong or has expired"),
        ({REPO: REPOSITORY | {"default_branch": "master"}}, 1, "must be called main"),
        ({REPO: REPOSITORY | {"has_issues": False}}, 1, "Tick Issues"),
        (issues("COLLABORATORS_ONLY"), 1, "Only collaborators can open issues"),
        ({"/graphql": {"errors": [{"type": "FORBIDDEN"}]}}, 0, "did not say who can open issues"),
        ({REPO: REPOSITORY | {"has_pull_requests": False}}, 1, "Tick Pull requests"),
        (
            {REPO: REPOSITORY | {"pull_request_creation_policy": "collaborators_only"}},
            1,
            "Only collaborators can open pull requests",
        ),
        ({REPO: REPOSITORY | {"fork": True}}, 0, "Leave fork network"),
        ({REPO: REPOSITORY | {"private": True}}, 0, "Make it public"),
        ({REPO: REPOSITORY | {"pushed_at": LONG_AGO}}, 0, "Nothing has been pushed for 50 days"),
        ({f"{REPO}/pages": 404}, 1, "set Source to GitHub Actions"),
        ({f"{REPO}/pages": {"build_type": "legacy"}}, 1, "set Source to GitHub Actions"),
        ({f"{REPO}/pages": 403}, 0, "may not read Settings > Pages"),
        (
            {f"{REPO}/actions/workflows": workflows(resolve="disabled_inactivity")},
            1,
            "resolve.yml is switched off",
        ),
        ({f"{REPO}/rules/branches/main": []}, 0, "Block force pushes"),
        ({f"{REPO}/rules/branches/main": [*PROTECTED, {"type": "pull_request"}]}, 1, "would block CI's push"),
        ({"/users/another-login": {"id": 9, "login": "another-login"}}, 0, "Replace this with its new login"),
    ],
)
def test_each_wrong_setting_comes_with_its_fix(club, changes, status, fix):
    assert fix in doctor(club, changes, status)


def test_every_fault_in_the_folder_is_listed_at_once(club):
    club.edit("campaign.yaml", "gm: [some-login]", "gm: []")
    club.edit("campaign.yaml", "red: {login: some-login}", "red: {}")
    club.write("requirements.txt", "turnwright\n")
    club.write("state/history/0001/events.json", "{}")
    for name in (".github/workflows/check.yml", ".gitattributes"):
        club.git("rm", "--quiet", name)
    output = club.refusal("doctor")
    for expected in (
        "Write `gm: [your-login]`",
        "Only the GM can send orders for red",
        "requirements.txt: error: The engine is not pinned by its address",
        "The history fails at step 1",
        "check.yml: error: This file is missing",
        ".gitattributes: error:",
        "no `origin` on GitHub",
    ):
        assert expected in output


def test_without_a_token_it_says_what_it_did_not_check(club):
    club.git("remote", "add", "origin", "git@github.com:club/war.git")
    assert "The settings on GitHub were not checked" in club.run("doctor")


def test_a_lock_or_workflow_that_an_upgrade_by_hand_has_missed(club):
    club.edit(".github/workflows/check.yml", "name: Check", "name: Old")
    assert "check.yml: warning: This file is from another version" in doctor(club)
    (club.root / LOCK).unlink()
    assert f"{LOCK}: error: This file is missing" in doctor(club, status=1)


def test_an_idle_clock_matters_only_while_there_is_a_deadline(club, monkeypatch):
    monkeypatch.setattr("turnwright.ci.doctor.WORKFLOWS", ["clock.yml"])
    clock = {"path": ".github/workflows/clock.yml", "state": "disabled_inactivity"}
    idle = {f"{REPO}/actions/workflows": {"workflows": [clock]}, REPO: REPOSITORY | {"pushed_at": LONG_AGO}}
    assert "clock.yml is switched off after 60 idle days, so deadlines pass" in doctor(club, idle, 1)
    club.edit("campaign.yaml", "every:", "paused: yes, every:")
    assert doctor(club, idle) == "All is well.\n"


def test_a_sealed_campaign_needs_its_key_in_an_environment_for_main_alone(club):
    club.sealed()
    as_a_run_makes_it = {ENVIRONMENT: {"deployment_branch_policy": None}, SECRET: 404}
    protected = {"deployment_branch_policy": {"protected_branches": True, "custom_branch_policies": False}}
    for changes, status, fix in [
        ({}, 0, "All is well."),
        ({ENVIRONMENT: 404, SECRET: 404}, 1, "CI has no key."),
        (as_a_run_makes_it, 1, "CI has no key."),
        (as_a_run_makes_it, 1, "Any branch can read the key."),
        ({ENVIRONMENT: protected}, 0, "Any protected branch can read the key"),
        (allowing("main", "*"), 0, "The key can be read from the branch `*`."),
        (allowing("master"), 1, "The workflows on main may not read the key."),
        (allowing("main", kind="tag"), 1, "The workflows on main may not read the key."),
        (
            {ENVIRONMENT: GUARDED | {"protection_rules": [{"type": "required_reviewers"}]}},
            1,
            "untick Required",
        ),
        ({SECRET: 404, LOOSE_SECRET: HEALTHY[SECRET]}, 0, "it is a secret of the whole repository"),
        ({SECRET: 403}, 0, "may not read Settings > Secrets"),
    ]:
        assert fix in doctor(club, changes, status)


def test_the_workflow_cannot_list_secrets_and_tests_what_it_is_given(club):
    (right,) = age.secrets_in(club.sealed().key)
    for key, exposed, status, fix in [
        (f"# A key\n{right}\n", "false", 0, "All is well."),
        (right, "true", 0, "it is a secret of the whole repository"),
        ("", "false", 1, "CI has no key."),
        (age.new_secret(), "false", 1, "is not this campaign's key"),
        (right[:-1], "false", 1, "is not this campaign's key"),
    ]:
        given = {"TURNWRIGHT_KEY_TO_TEST": key, "TURNWRIGHT_KEY_EXPOSED": exposed}
        assert all(f" {name}: " in club.read(".github/workflows/doctor.yml") for name in given)
        output = doctor(club, {SECRET: 403, LOOSE_SECRET: 403}, status, **given)
        assert fix in output
        assert "AGE-SECRET" not in output
