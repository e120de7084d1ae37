"""Fields and deeds that follow from a ruling's model alone, so that the desk reaches every key."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from turnwright.core import Choice, Deed, Desk, Field
from turnwright.reading.schema import Schema, forms, words_of

_PLAYERS = ("player", "owner", "winner", "loser", "receiver")
_PLACES = ("place", "at", "to", "capital", "home", "stronghold")


def titled(key: str) -> str:
    return key.replace("_", " ").capitalize()


def completed(field: Field, schema: Schema, desk: Desk[Any]) -> Field:
    """A key that names a player or a place is given their list, however deep it lies."""
    if field.choices or field.parts == []:
        return field
    shapes = forms(schema)
    if properties := shapes.get("object", {}).get("properties"):
        given = {part.key: part for part in field.parts or [] if part.key in properties}
        plain = {key: from_model(key, part) for key, part in properties.items() if key not in given}
        parts = [completed(part, properties[part.key], desk) for part in (given | plain).values()]
        return replace(field, parts=parts)
    inner = shapes.get("array", {}).get("items") or shapes.get("object", {}).get("additionalProperties")
    if inner and field.parts is None and set(forms(inner)) == {"object"}:
        return replace(field, parts=[completed(Field(key=None), inner, desk)])
    if "string" in shapes and words_of(shapes["string"]) is None:
        if field.key in _PLAYERS:
            nobody = [Choice("nobody", "Nobody")] if field.key == "owner" else []
            return replace(field, choices=desk.player(field.key, "", *nobody).choices)
        if field.key in _PLACES and desk.places:
            return replace(field, choices=desk.places)
    return field


def from_model(key: str, schema: Schema) -> Field:
    return Field(key=key, title=titled(key), hint=schema.get("description", ""))


def deeds_for(keys: Mapping[str, Schema], needs: Mapping[str, Sequence[str]]) -> Iterator[Deed]:
    """For a game that names no deeds: one for each key, with the keys that it needs.

    A key that several others act on, such as `player`, has no deed of its own.
    """
    acted_on = {each for wanted in needs.values() for each in wanted}
    subjects = {key for key in keys if len(needs.get(key, ())) > 1 or key in (*_PLAYERS, *_PLACES)} & acted_on
    for key in keys:
        wanted = [*needs.get(key, ())[:1], key]
        if key not in subjects and keys.keys() >= {*wanted}:
            others = [
                each for each in keys if each not in wanted and (key in needs.get(each, ()) or not needs)
            ]
            yield Deed(
                f"Rule on {key.replace('_', ' ')}",
                keys[key].get("description", ""),
                [from_model(each, keys[each]) for each in wanted],
                [from_model(each, keys[each]) for each in others],
            )
    if needs and keys:
        yield any_change(keys)


def any_change(keys: Mapping[str, Schema]) -> Deed:
    every = [replace(from_model(key, schema), folded=True) for key, schema in keys.items()]
    return Deed("Make another kind of ruling", "With any of this game's keys.", [], every)
