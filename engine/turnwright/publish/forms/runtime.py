"""What an order form loads to run the engine: Pyodide, and the engine and the ruleset as a zip."""

import gzip
import io
import logging
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from msgspec import Struct
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from turnwright.core.problems import RefusedError
from turnwright.publish.forms.downloads import pyodide_files
from turnwright.publish.render.site_paths import hashed, script
from turnwright.reading.nodes import entries
from turnwright.settings.installed import data_node, entry_point, installed, load_ruleset

_LOG = logging.getLogger("mkdocs.plugins.turnwright")
_LAYERS = ("browser", "orders", "reading", "kit", "core")
_LIBRARIES = ("charset-normalizer", "jsonschema", "pyyaml", "simpleeval")
_NOT_COPIED = ("msgspec", "rpds-py", "turnwright")
"""The first two come as wheels for the browser."""
_OF_A_LIBRARY = ("", ".py", ".json")


class Runtime(Struct, frozen=True):
    addresses: dict[str, str]
    """Within the site, by each file's own name."""
    files: list[tuple[str, bytes]]


def runtime_for(ruleset: str) -> Runtime | None:
    """None, with a warning, if Pyodide cannot be had."""
    try:
        contents = pyodide_files() | {"engine.zip": _engine(ruleset)}
    except RefusedError as error:
        _LOG.warning(
            "%s\nSo that is left out. This site's forms write order files, but do not check them.", error
        )
        return None
    return _with(contents, {"worker": script("python-worker.js")})


def runtime_for_setup(ruleset: str, of_forms: Runtime) -> Runtime:
    """Its only file is the one that the set-up page needs besides those of the forms."""
    return _with({"setup.zip": _setup_extras(ruleset)}, of_forms.addresses)


def withholds_data(ruleset: str) -> bool:
    """Somebody else's tables may be private. Without them, the set-up page cannot start that game."""
    return not _is_ours(ruleset) and bool(entries(data_node(load_ruleset(ruleset))))


def _is_ours(ruleset: str) -> bool:
    return entry_point(ruleset).module.startswith("turnwright.")


def _with(contents: dict[str, bytes], others: dict[str, str]) -> Runtime:
    # With the usual suffix, some hosts would unzip it on the way.
    addresses = {name: hashed(f"{name.partition('-')[0]}.bin", data) for name, data in contents.items()}
    return Runtime(addresses | others, [(addresses[name], data) for name, data in contents.items()])


@cache
def _engine(ruleset: str) -> bytes:
    """The same bytes from the same code, so that a browser downloads it once and not once a turn."""
    point, ours = entry_point(ruleset), _is_ours(ruleset)
    packages = [*(f"turnwright.{layer}" for layer in _LAYERS), point.module if ours else _top(point.module)]
    needs = [] if ours or not point.dist else _needs(point.dist)
    sources = {"turnwright/__init__.py": b"", **dict(_libraries([*_LIBRARIES, *needs], set(_NOT_COPIED)))}
    sources |= (source for package in packages for source in _sources(package))
    return _packed(sources)


@cache
def _setup_extras(ruleset: str) -> bytes:
    """Our other games, our games' data, the entry points and the time zones, to read campaign.yaml."""
    ours = set(filter(_is_ours, installed()))
    points = "".join(f"{name} = {entry_point(name).value}\n" for name in sorted({ruleset, *ours}))
    sources = {
        "turnwright.dist-info/METADATA": b"Name: turnwright\n",
        "turnwright.dist-info/entry_points.txt": f"[turnwright.rulesets]\n{points}".encode(),
    }
    sources |= [*_sources("turnwright.settings"), *_libraries(["tzdata"], set())]
    for name in ours - {ruleset}:
        sources |= _sources(entry_point(name).module)
    for name in ours:
        sources |= _sources(entry_point(name).module, "data/*.yaml")
    return _packed(sources)


def _packed(sources: dict[str, bytes]) -> bytes:
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in sorted(sources.items()):
            archive.writestr(ZipInfo(name), data)
    return gzip.compress(packed.getvalue(), 4, mtime=0)


def _top(module: str) -> str:
    return module.partition(".")[0]


def _sources(package: str, pattern: str = "*.py") -> Iterator[tuple[str, bytes]]:
    """Only its Python. A ruleset reads no files, and what else its author keeps there may be private."""
    spec, start = find_spec(package), package.replace(".", "/")
    assert spec
    if spec.submodule_search_locations is None:
        yield f"{start}.py", Path(spec.origin or "").read_bytes()
    for folder in map(Path, spec.submodule_search_locations or []):
        for path in folder.rglob(pattern):
            yield f"{start}/{path.relative_to(folder).as_posix()}", path.read_bytes()


def _libraries(names: list[str], seen: set[str]) -> Iterator[tuple[str, bytes]]:
    """One that is not installed is left out, since the ruleset has loaded without it."""
    for name in names:
        if canonicalize_name(name) not in seen and (
            library := next(iter(metadata.distributions(name=name)), None)
        ):
            seen.add(canonicalize_name(name))
            for file in library.files or []:
                spare = {"..", "tests", "benchmarks"} & {*file.parts} or file.parts[0].endswith(".dist-info")
                if file.suffix in _OF_A_LIBRARY and not spare:
                    yield file.as_posix(), file.read_binary()
            yield from _libraries(_needs(library), seen)


def _needs(library: metadata.Distribution) -> list[str]:
    requirements = map(Requirement, library.requires or [])
    return [each.name for each in requirements if not each.marker or each.marker.evaluate({"extra": ""})]
