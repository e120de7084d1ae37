"""An old campaign is committed to by other means than a young one, with the same result."""

import shutil
import subprocess

import pytest

from tests.club import Club


@pytest.fixture
def old(club, monkeypatch):
    monkeypatch.setattr("turnwright.campaign.repository._LARGE_INDEX", 0)
    club.run("bot", "--all")
    return club


def test_the_commit_is_the_one_that_git_would_make(old, tmp_path):
    old.edit("campaign.yaml", "Blue Fleet", "Flotte Blèue")
    old.write("notes.md", "Staged, and the GM's own.")
    old.git("add", "notes.md")
    old.write("README.md", "Edited, and the GM's own.")
    old.run("resolve")
    assert old.git("reflog", "-1", "--format=%gs") == "fast-import"
    assert old.git("status", "--porcelain").splitlines() == [" M README.md", "A  notes.md"]

    twin = Club(shutil.copytree(old.root, tmp_path / "twin"))
    twin.git("reset", "--soft", "HEAD~")
    twin.git("commit", "--only", "--reuse-message=ORIG_HEAD", "--", "state", "orders", "campaign.yaml")
    facts = "--format=%T %P %an %ae %cn %B"
    assert twin.git("log", "-1", facts) == old.git("log", "-1", facts)
    assert old.git("log", "-1", "--format=%s, by %an") == "Resolve turn 1, by GM"


def test_it_lands_on_a_detached_head_with_no_identity(old, monkeypatch):
    main = old.git("rev-parse", "main")
    old.git("switch", "--quiet", "--detach")
    old.git("config", "user.useConfigOnly", "true")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "")
    old.run("resolve")
    assert old.git("log", "-1", "--format=%s, by %cn") == "Resolve turn 1, by Turnwright"
    assert old.git("rev-parse", "HEAD~", "main").split() == [main, main]


@pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="This needs ssh-keygen.")
def test_a_gm_who_signs_their_commits_still_does(old, tmp_path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "key"], check=True)
    for key, value in {
        "commit.gpgSign": "true",
        "gpg.format": "ssh",
        "user.signingKey": tmp_path / "key",
    }.items():
        old.git("config", key, value)
    old.run("resolve")
    assert "BEGIN SSH SIGNATURE" in old.git("cat-file", "commit", "HEAD")
