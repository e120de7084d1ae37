"""The addresses of generated files, within site/."""

import hashlib
import re
import unicodedata
from functools import cache
from pathlib import Path

ASSETS = Path(__file__).with_name("assets")

File = tuple[str, str]
"""A path within site/, and its contents."""


def hashed(name: str, contents: str) -> str:
    """An address that changes with the contents, so that no cache shows an old version."""
    stem, _, suffix = name.rpartition(".")
    return f"turnwright/{stem}-{hashlib.sha256(contents.encode()).hexdigest()[:12]}.{suffix}"


@cache
def script(name: str) -> str:
    """Where one of assets/*.js is published."""
    return hashed(name, (ASSETS / name).read_text("utf-8"))


def assets() -> list[File]:
    styles = [path.read_text("utf-8") for path in sorted(ASSETS.glob("*.css"))]
    scripts = [(script(path.name), path.read_text("utf-8")) for path in sorted(ASSETS.glob("*.js"))]
    return [("turnwright/site.css", "\n".join(styles)), *scripts]


@cache
def place_page(place: str) -> str:
    """Without its suffix. A name may be in any script, so a hash keeps two places apart."""
    letters = unicodedata.normalize("NFKD", place).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", letters[:30])
    return f"places/{'-'.join([*words, hashlib.sha256(place.encode()).hexdigest()[:6]])}"
