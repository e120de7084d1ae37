"""Campaigns as earlier engines left them. Every later one must open, verify, continue and publish each."""

import json
import tarfile

import pytest

from tests.campaign_repo import Club
from tests.frozen.freeze import EXPECTED, FOLDER, facts
from turnwright.campaign.campaign import open_campaign
from turnwright.history.record import FORMAT
from turnwright.settings.installed import installed

ARCHIVES = sorted(FOLDER.glob("*.tar.xz"))


def test_each_ruleset_has_one_in_the_present_format_and_so_has_sealing():
    present = {path.name.partition(f"-format-{FORMAT}-")[0] for path in ARCHIVES}
    assert present >= {*installed(), "sealed"}, "Run `make freeze`."


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.name.removesuffix(".tar.xz"))
def test_it_opens_verifies_continues_and_builds_its_site(archive, tmp_path):
    with tarfile.open(archive) as tar:
        tar.extractall(tmp_path, filter="data")
    expected = json.loads((tmp_path / EXPECTED).read_bytes())
    club, step = Club(tmp_path, expected["test key"]), expected["facts"]["step"]
    assert facts(club) == expected["facts"]

    stored = {path: path.read_bytes() for path in tmp_path.glob("state/history/**/*.*")}
    club.git("init", "--quiet")
    club.commit(".")
    for _ in range(2):
        club.run("bot", "--all")
        club.run("resolve")
    if fogged := open_campaign(tmp_path).secrecy.hides_forces:
        club.run("reveal")
    assert f"The history is sound: {step + 1 + fogged} steps checked" in club.run("verify")
    assert {path: path.read_bytes() for path in stored} == stored
    assert "WARNING" not in club.run("site")
    assert any(
        "Pirates are abroad" in page.read_text("utf-8") for page in tmp_path.glob("public/turns/*.html")
    )
