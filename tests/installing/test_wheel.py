"""The wheel, away from the checkout. It borrows this environment's dependencies: `make installs` does not."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.club import Club

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--offline", "--no-cache", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--wheel", "--no-build-isolation", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_it_holds_every_file_of_the_engine(wheel):
    files = (path for path in (ROOT / "engine").rglob("*") if path.is_file())
    needed = {
        path.relative_to(ROOT / "engine").as_posix() for path in files if "__pycache__" not in path.parts
    }
    assert {name for name in ZipFile(wheel).namelist() if ".dist-info/" not in name} == needed


def test_once_installed_it_plays_a_demo_that_pins_it(wheel, tmp_path):
    venv.create(home := tmp_path / "env", symlinks=True)
    uv("pip", "install", "--no-deps", "--python", home, wheel)
    (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    demo = [home / "bin/turnwright", "demo", "--ruleset", "paellos", "--players", "2", "--turns", "1"]
    printed = subprocess.run(demo, cwd=tmp_path, capture_output=True, check=True)
    assert (b"\x1b" in printed.stdout, b"\r" in printed.stdout, printed.stderr) == (False, False, b"")
    club = Club(tmp_path / "demo")
    assert club.read("requirements.txt") == f"turnwright @ {wheel.as_uri()}\n"
    assert "Turn 2" in club.read("public/index.html")
