"""Describing the keys that people write, and the house rules among them."""

from typing import Any

import msgspec
from msgspec import Meta, Struct

from turnwright.core.views import Row, Section, Table


def about(description: str, rule: str | None = None) -> Meta:
    """What a key of a model means, for editors, the order form and the site. It goes in `Annotated`."""
    return Meta(description=f"{description} ({rule})" if rule else description)


def house_rules(options: Struct) -> Section:
    """For the rules page: each option, with its setting, whether that is the usual one, and its meaning."""
    rows = []
    for option in msgspec.structs.fields(options):
        value = getattr(options, option.name)
        usual = option.default_factory() if callable(option.default_factory) else option.default
        setting = spoken(value) if option.required or value == usual else f"{spoken(value)} (changed)"
        rows.append(Row([option.encode_name, setting, _meaning(option.type)]))
    return Section("House rules", [Table(["Option", "Setting", "Meaning"], rows)])


def spoken(setting: object) -> str:
    """As a GM would write it."""
    match msgspec.to_builtins(setting):
        case bool(on):
            return "yes" if on else "no"
        case dict(entries):
            return ", ".join(f"{key}: {spoken(each)}" for key, each in entries.items()) or "none"
        case [*items]:
            return ", ".join(map(spoken, items)) or "none"
        case plain:
            return "none" if plain is None else str(plain)


def _meaning(annotation: Any) -> str:
    notes = [each for each in getattr(annotation, "__metadata__", ()) if isinstance(each, Meta)]
    return next((note.description for note in reversed(notes) if note.description), "")
