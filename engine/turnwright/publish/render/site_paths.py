"""The addresses of generated files, within site/."""

import hashlib
import json
import posixpath
import re
import unicodedata
from functools import cache
from pathlib import Path, PurePosixPath

ASSETS = Path(__file__).parents[1] / "assets"
WEB = Path(__file__).parents[1] / "web"
"""Scripts that ESLint and tsc check."""
SETUP_PAGE = "setup"
KEY_PAGE = "campaign-key"
"""Where a GM with only a browser makes the key of a new campaign."""
_IMPORT = re.compile(r'(?: from|^import) "(\..+)";$', re.MULTILINE)

File = tuple[str, str]
"""A path within site/, and its contents."""


def hashed(name: str, contents: str | bytes) -> str:
    """An address that changes with the contents, so that no cache shows an old version."""
    stem, _, suffix = name.rpartition(".")
    return f"turnwright/{stem}-{hashlib.sha256(as_bytes(contents)).hexdigest()[:12]}.{suffix}"


def as_bytes(contents: str | bytes) -> bytes:
    return contents.encode() if isinstance(contents, str) else contents


def script(name: str) -> str:
    """Where one of the scripts is published."""
    return _scripts()[name][0]


@cache
def _scripts() -> dict[str, File]:
    """Each file; each folder of assets/, joined in one scope; and each main.js, with all that it imports."""
    sources = {
        path.name: path.read_text("utf-8") for path in sorted([*ASSETS.glob("*.js"), *WEB.glob("*.js")])
    }
    for folder in sorted(path for path in ASSETS.iterdir() if path.is_dir()):
        parts = "\n".join(path.read_text("utf-8") for path in sorted(folder.glob("*.js")))
        sources[f"{folder.name}.js"] = f'(() => {{\n"use strict";\n{parts}}})();\n'
    runner = sources.pop("modules.js")
    for page in sorted(path.parent.name for path in WEB.glob("*/main.js")):
        main = f"{page}/main.js"
        sources[f"{page}.js"] = f'{runner}runModules({json.dumps(_with_imports(main, {}))}, "{main}");\n'
    return {name: (hashed(name, source), source) for name, source in sources.items()}


def _with_imports(module: str, found: dict[str, str]) -> dict[str, str]:
    if module not in found:
        found[module], imports = _module(module)
        for other in imports:
            _with_imports(other, found)
    return found


@cache
def _module(name: str) -> tuple[str, list[str]]:
    """Its text, and the names of those that it imports."""
    text = (WEB / name).read_text("utf-8")
    return text, [posixpath.normpath(f"{name}/../{other}") for other in _IMPORT.findall(text)]


def assets() -> list[File]:
    return [
        ("turnwright/site.css", _styles("builder", "map", "site", "blocks", "look", "seal", "setup")),
        ("turnwright/sheet.css", _styles("blocks", "sheet")),
        *_scripts().values(),
    ]


def _styles(*names: str) -> str:
    return "\n".join((ASSETS / f"{name}.css").read_text("utf-8") for name in names)


def form_page(order_file: str) -> str:
    return f"give/{PurePosixPath(order_file).stem}.md"


@cache
def place_page(place: str) -> str:
    """Without its suffix. A name may be in any script, so a hash keeps two places apart."""
    letters = unicodedata.normalize("NFKD", place).encode("ascii", "ignore").decode().lower()
    words = re.findall(r"[a-z0-9]+", letters[:30])
    return f"places/{'-'.join([*words, hashlib.sha256(place.encode()).hexdigest()[:6]])}"
