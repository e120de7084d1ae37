"""Finds rulesets by entry point, so that anybody's package can add one, and hands them their data."""

from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules, resolve_name
from typing import TYPE_CHECKING, Any

from turnwright.core import Names, Preset, Ruleset, listed, name_key, shown
from turnwright.core.problems import RefusedError
from turnwright.reading import limits
from turnwright.reading.document import read
from turnwright.reading.nodes import Node, Pairs, Scalar, as_mapping, parse

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def _built_in() -> dict[str, str]:
    """The engine's own games are found without reading the entry points of every installed package."""
    games = iter_modules(import_module("turnwright.rulesets").__path__)
    return {game.name.replace("_", "-"): f"turnwright.rulesets.{game.name}:RULESET" for game in games}


@cache
def _installed() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group="turnwright.rulesets")}


def installed() -> list[str]:
    return sorted(_installed())


def ruleset_name(text: str) -> str:
    if text in _built_in():
        return text
    if found := Names.of("a ruleset", _installed()).matches(text, exactly=True):
        return found[0]
    raise RefusedError(
        f"No ruleset called {shown(text)} is installed. Choose {listed(sorted(_installed()), 'or')}."
    )


def entry_point(name: str) -> "EntryPoint":
    return _installed()[name]


def load_ruleset(text: str) -> Ruleset[Any]:
    name = ruleset_name(text)
    try:
        ruleset: Ruleset[Any] = (
            resolve_name(own) if (own := _built_in().get(name)) else entry_point(name).load()
        )
    except (ImportError, AttributeError, TypeError) as error:
        raise RefusedError(f"The ruleset {name} cannot be loaded. Tell its author: {error}") from None
    return ruleset


def find_preset(ruleset: Ruleset[Any], text: str | None) -> Preset | None:
    """The one that is named, or else the game's first, if it has any."""
    if not text:
        return next(iter(ruleset.presets), None)
    names = {preset.name: preset for preset in ruleset.presets}
    if found := Names("a preset", names).matches(text, exactly=True):
        return found[0]
    fix = f"Choose {listed(names, 'or')}." if names else "It has none, so leave that out."
    raise RefusedError(f"{ruleset.title} has no preset called {shown(text)}. {fix}")


def data_node(ruleset: Ruleset[Any], overrides: Node | None = None) -> Node:
    """The ruleset's `data/*.yaml` as one tree, with a campaign's overrides laid over it."""
    shipped = _shipped(ruleset.package)
    return _overlaid(shipped, overrides) if overrides else shipped


@cache
def usual_data(package: str, model: type) -> Any:
    """A ruleset's tables, with no overrides. They are shared, so do not change them."""
    return read(_shipped(package), model).value


@cache
def _shipped(package: str) -> Node:
    folder = Path(next(iter(import_module(package).__path__))) / "data"
    files = [parse(path.read_bytes(), limits.CAMPAIGN_BYTES) for path in sorted(folder.glob("*.yaml"))]
    return Pairs(1, 1, [pair for file in files if isinstance(file, Pairs) for pair in file.pairs])


def _overlaid(shipped: Node, own: Node) -> Node:
    """Mappings merge key by key, so an override names only what it changes. Anything else is replaced."""
    if isinstance(own, Scalar) and own.blank:
        return shipped
    if not isinstance(shipped, Pairs) or not (changes := as_mapping(own)):
        return own

    def identity(key: Scalar) -> tuple[bool, str]:
        return key.text.startswith("-"), name_key(key.text)

    unused = {identity(key): (key, value) for key, value in shipped.pairs}
    pairs = []
    for key, value in changes.pairs:
        if original := unused.pop(identity(key), None):
            key, value = Scalar(key.line, key.column, original[0].text), _overlaid(original[1], value)
        pairs.append((key, value))
    return Pairs(own.line, own.column, [*unused.values(), *pairs])
