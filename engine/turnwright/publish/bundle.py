"""age for the browser: fetched from npm at the pinned versions, bundled, and kept in the user's cache."""

import hashlib
import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from turnwright.core.problems import RefusedError

_PACKAGE = Path(__file__).with_name("npm")
_SOURCES = ("package.json", "package-lock.json", "entry.js")
_INSTALL = ("ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--fetch-retries=1")
_BUNDLE = ("node_modules/esbuild/bin/esbuild", "entry.js", "--bundle", "--minify", "--global-name=twAge")
_PATIENCE_SECONDS = 300
_WHY = "Sealing in the browser needs the `age-encryption` package."


def age_script() -> str:
    """It defines `twAge`. Only the first build on a machine needs Node and the network."""
    recipe = b"".join((_PACKAGE / name).read_bytes() for name in _SOURCES) + " ".join(_BUNDLE).encode()
    cached = user_cache_path("turnwright") / f"age-{hashlib.sha256(recipe).hexdigest()[:16]}.js"
    with suppress(OSError):
        return cached.read_text("utf-8")
    script = _bundled()
    # A cache that cannot be written costs only time.
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}.part")
        draft.write_text(script, "utf-8")
        draft.replace(cached)
    return script


def _bundled() -> str:
    node, npm = _program("node"), _program("npm")
    with TemporaryDirectory(prefix="turnwright-") as folder:
        for name in _SOURCES:
            shutil.copy(_PACKAGE / name, folder)
        _run([npm, *_INSTALL], folder, "npm could not fetch it. Check the network, then build again.")
        return _run([node, *_BUNDLE], folder, "It could not be bundled. Check that Node.js is 18 or later.")


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise RefusedError(
        f"{_WHY} Fetching it takes `{name}`, which is not installed. "
        "Install Node.js 18 or later, with npm, then build again."
    )


def _run(command: list[str], folder: str, failure: str) -> str:
    """Other people's code runs here, so it is not handed the campaign's key."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TURNWRIGHT_")}
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise RefusedError(f"{_WHY} {failure}\n{error}") from None
    if done.returncode:
        raise RefusedError("\n".join([f"{_WHY} {failure}", *done.stderr.strip().splitlines()[:6]]))
    return done.stdout
