"""`upgrade`: a campaign that an older engine started moves to this one."""

import tarfile
from pathlib import Path

import pytest

from tests.campaign_repo import ENGINE, Club
from tests.manual import example, shell
from turnwright.admin.engine_pin import LOCK, lock
from turnwright.admin.standard_files import SCAFFOLD, workflows

NEWER = ENGINE.replace("0123abc", "4567def")
CHECK = ".github/workflows/check.yml"
ONLY_IN_A_COPY = (".github/workflows/new-campaign.yml", ".github/workflows/test.yml")
HERE = Club(Path(__file__).parents[2])


@pytest.fixture
def old(club):
    club.play()
    club.git("rm", "--quiet", ".github/workflows/doctor.yml")
    club.write(CHECK, "name: As it used to be\n")
    club.write(".gitignore", "/my-notes/\n")
    club.write("requirements.txt", f"mkdocs-glightbox\nturnwright @ {ENGINE}\n")
    club.commit(".")
    return club


def test_one_commit_brings_the_pin_and_workflows_and_leaves_the_rest(old):
    old.send("blue")
    assert "Now push" in old.run("upgrade", "--engine", NEWER)
    changed = old.git("diff", "--name-only", "HEAD^", "HEAD").split()
    assert changed == [
        ".github/replaced/check.yml",
        CHECK,
        ".github/workflows/doctor.yml",
        ".gitignore",
        "requirements.txt",
    ]
    assert old.read("requirements.txt") == f"mkdocs-glightbox\nturnwright @ {NEWER}\n"
    assert {name: old.read(name).encode() for name in workflows()} == workflows()
    assert {"/my-notes/", "/public/"} <= set(old.read(".gitignore").split())
    assert old.git("status", "--porcelain") == "?? orders/002/"
    assert "on this engine already" in old.run("upgrade", "--engine", NEWER)


def test_the_manuals_steps_move_a_campaign_and_its_remote(old, tmp_path):
    """But for pip's, which needs the network: `make installs` installs from such a URL."""
    old.git("clone", "--quiet", "--bare", ".", tmp_path / "hub")
    old.git("clone", "--quiet", tmp_path / "hub", tmp_path / "mine")
    shell(example("install", "git pull").replace("\npip install", "\n# pip install"), tmp_path / "mine")
    assert old.git("-C", tmp_path / "hub", "show", f"main:{CHECK}") == workflows()[CHECK].decode().rstrip()


def test_an_uncommitted_edit_is_not_overwritten(old):
    old.write(CHECK, "name: My own\n")
    assert f"Commit your changes to {CHECK}" in old.refusal("upgrade", "--engine", NEWER)
    assert old.read(CHECK) == "name: My own\n"


def test_a_history_that_this_engine_cannot_verify_keeps_its_pin(old):
    old.commit("state/history/0001/events.json", "{}")
    assert "The history fails at step 1" in old.refusal("upgrade", "--engine", NEWER)
    assert ENGINE in old.read("requirements.txt")


def as_first_released(club, *, copy):
    """The archive has the workflows and requirements.txt of the first release's own repository."""
    club.git("rm", "--quiet", "-r", ".github")
    with tarfile.open(Path(__file__).with_name("first_release.tar.xz")) as tar:
        tar.extractall(club.root, filter="data")
    if copy:
        club.write("engine/turnwright/__init__.py", "")
    else:
        club.write("requirements.txt", f"turnwright @ {ENGINE}\n")
        for name in ONLY_IN_A_COPY:
            (club.root / name).unlink()
    club.git("add", ".")
    subject = "Initial commit" if copy else "Start the campaign"
    club.git("reset", "--soft", club.git("commit-tree", "-m", subject, club.git("write-tree")))
    club.play()


def github_folder(club):
    return {name: club.read(name).encode() for name in club.git("ls-files", ".github").split()}


def test_a_campaign_of_the_first_release_gets_the_lock_and_every_workflow(club):
    as_first_released(club, copy=False)
    assert "Your own edits" not in club.run("upgrade", "--engine", NEWER)
    shipped = {f".github/workflows/{file.name}": file.read_bytes() for file in SCAFFOLD.glob("workflows/*")}
    assert github_folder(club) == shipped | lock()
    assert club.read("requirements.txt") == f"turnwright @ {NEWER}\n"


@pytest.mark.parametrize("options", [[], ["--engine", NEWER]])
def test_a_copy_of_the_first_release_leaves_its_own_engine_behind(club, options):
    as_first_released(club, copy=True)
    club.run("upgrade", *options)
    present = {name: HERE.read(name).encode() for name in ONLY_IN_A_COPY}
    assert github_folder(club) == workflows() | lock() | present
    (pin,) = club.read("requirements.txt").splitlines()
    assert pin.startswith("turnwright @ ")


def test_nothing_that_the_gm_wrote_is_lost(club):
    as_first_released(club, copy=False)
    ruleset = "# Our game\nplunder @ git+https://example.invalid/plunder@1\nrequests>=2\n"
    club.write("requirements.txt", club.read("requirements.txt") + ruleset)
    club.edit(CHECK, "ubuntu-latest", "self-hosted")
    club.write(".github/workflows/test.yml", "name: Test our game\n")
    club.commit(".")
    edited = club.read(CHECK)
    assert "Your own edits are kept in .github/replaced/check.yml." in club.run("upgrade", "--engine", NEWER)
    own = {
        ".github/replaced/check.yml": edited.encode(),
        ".github/workflows/test.yml": b"name: Test our game\n",
    }
    assert github_folder(club) == workflows() | lock() | own
    assert club.read("requirements.txt") == f"{ruleset}turnwright @ {NEWER}\n"
    assert "on this engine already" in club.run("upgrade", "--engine", NEWER)


def test_a_version_that_the_lock_would_refuse_is_found_before_the_push(club):
    as_first_released(club, copy=False)
    club.commit("requirements.txt", f"turnwright @ {ENGINE}\nMkDocs_Material==9.0  # the old look\n")
    refusal = club.refusal("upgrade", "--engine", NEWER)
    assert "requirements.txt:2: error: This engine needs MkDocs_Material" in refusal
    assert not (club.root / LOCK).exists()
