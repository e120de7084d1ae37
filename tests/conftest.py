import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.club import CHARTER, ENGINE, Club, install, run
from turnwright.campaign import rulesets

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _plain_machine(tmp_path_factory):
    """No test depends on how git is set up here or on running in a workflow, or leaves a key behind."""
    config = tmp_path_factory.mktemp("git") / "config"
    config.write_text("[user]\nname = GM\nemail = gm@example.invalid\n[core]\nfsync = none\n")
    with pytest.MonkeyPatch.context() as patch:
        for name in [
            name for name in os.environ if name.startswith(("GIT_", "GH_", "GITHUB_", "TURNWRIGHT_"))
        ]:
            patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", str(config))
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        yield


@pytest.fixture(scope="session")
def _founded(tmp_path_factory, _plain_machine):
    club = Club.found(tmp_path_factory.mktemp("founded") / "campaign")
    club.commit("campaign.yaml", CHARTER)
    return club


@pytest.fixture
def club(_founded, tmp_path):
    """A two-player campaign before its first turn."""
    return Club(shutil.copytree(_founded.root, tmp_path / "campaign"))


@pytest.fixture
def race_club(tmp_path, monkeypatch):
    """A campaign of tests/race.py, installed as another package's ruleset would be."""
    install(monkeypatch, tmp_path, "race", "tests.race:RULESET")
    run("init", tmp_path / "race", "--ruleset", "race", "--players", "ann,bo", "--open", "--engine", ENGINE)
    yield Club(tmp_path / "race")
    rulesets._installed.cache_clear()


@pytest.fixture
def pauses(monkeypatch):
    """The waits between retries, noted but not waited."""
    noted = []
    monkeypatch.setattr("turnwright.forge.api.pause", noted.append)
    return noted


def pytest_collection_modifyitems(items):
    """A process has no network once it has started the forge, so those tests go last, the longest first."""
    items.sort(key=lambda item: ("gitea" in item.fixturenames) * (1 if "loop" in item.path.name else 2))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything that the tests need, so a skip there hides a fault."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped in CI: {report.longrepr[-1]}"
    return report
