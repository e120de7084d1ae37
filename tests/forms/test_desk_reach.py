"""Every key of a game's rulings can be written by taps at the GM's desk, in some position."""

import json
from dataclasses import replace

import msgspec
import pytest

from tests.forms.positions import positions
from tests.forms.test_reach import REACH, holds, keys_of, tapper  # noqa: F401
from turnwright.browser.desk.engine import DeskEngine
from turnwright.browser.desk.facts import DeskFacts, PastStep, Stored
from turnwright.browser.desk.fields import draft_model
from turnwright.core import Field
from turnwright.core.apply_rulings import ruling_model
from turnwright.core.paperwork import StandingStep
from turnwright.orders.gm_file import gm_file_with
from turnwright.reading.schema import schema_of
from turnwright.settings.installed import entry_point, installed, load_ruleset

pytestmark = pytest.mark.slow

FROM_TEXT = f"(task) => ({REACH.rstrip().removesuffix(';')})(JSON.parse(task))"
NEEDLESS = {
    # A crew reports its own battle, so there is never one for the GM to settle.
    "five-parsecs": ["accept", "battle"],
    # `cut` shares its model with `lanes`, but takes a lane away whatever its colour.
    "paellos": ["cut.*.red"],
}


def engine_at(ruleset, game):
    """With a step to undo, orders to reopen, and a report from each side of any battle."""
    facts = DeskFacts(
        ruleset=entry_point(ruleset).value,
        now=Stored.of(game),
        awaited=None,
        names=[*game.names.items()],
        former=[],
        listed={},
        step=2,
        seed=None,
        applied=0,
        reports=[(request, []) for request in game.requests() if game.is_battle(request)],
        frozen=[*game.names],
        past=[PastStep(StandingStep(1, "turn 1", played=True), 1, "")],
        forcible=None,
        sealed=True,
        fog_fault=None,
    )
    return DeskEngine(msgspec.json.encode(facts).decode())


def narrowed(schema, path):
    """With only the keys on the way to one, so that the search has nowhere else to wander."""
    if not path:
        return schema
    if "allOf" in schema:
        return schema | {"allOf": [case | {"then": narrowed(case["then"], path)} for case in schema["allOf"]]}
    first, *rest = path
    if first in schema.get("properties", {}):
        return schema | {"properties": {first: narrowed(schema["properties"][first], rest)}}
    holders = [each for each in ("items", "additionalProperties") if first == "*" and schema.get(each)]
    return schema | {each: narrowed(schema[each], rest) for each in holders}


def reached(tapper, ruleset, game, missing):  # noqa: F811
    """Each deed is begun by a tap, and then tried alone."""
    engine, schema = engine_at(ruleset, game), schema_of(gm_file_with(draft_model(game.ruleset)))

    def deeds_in(reading):
        return next(field for field in reading["fields"] if field["key"] == "rulings")

    def taps(start, keys, shape, shown):
        def fields(text):
            reading = json.loads(engine.form(text, "[]"))
            return json.dumps(
                {"fields": [{"key": "rulings", "parts": [*filter(shown, deeds_in(reading)["parts"])]}]}
            )

        tapper.form, form = fields, {"schema": shape, "head": {"turn": 1}, "players": {}}
        task = {
            "form": form,
            "start": start,
            "section": "rulings",
            "missing": [f"rulings.*.{k}" for k in keys],
        }
        # A narrowed search is cheap, and may have to go through several mappings, one within another.
        task["mostDrafts"] = 16 if shape is schema else 100
        # As text, which Playwright passes far sooner.
        return {key.removeprefix("rulings.*.") for key in tapper.page.evaluate(FROM_TEXT, json.dumps(task))}

    def only(key):
        return narrowed(schema, ["rulings", "*", *key.split(".")])

    def is_begun(part):
        return "item" in part

    found = set()
    for deed in deeds_in(json.loads(engine.form("turn: 1", "[]")))["parts"]:
        own, start = (
            {*deed["preset"], *(part["key"] for part in deed["parts"])},
            {"rulings": [deed["preset"]]},
        )
        keys = sorted((key for key in missing - found if key.partition(".")[0] in own), reverse=True)
        assert not keys or taps({}, ["deed"], only("deed"), deed.__eq__)
        for key in (key for key in keys if key not in found):
            if holds(deed["preset"], key) or taps(start, [key], only(key), is_begun):
                found |= {each for each in keys if f"{key}.".startswith(f"{each}.")}
        # A control may show only once another has been used, which takes the whole deed.
        if left := {*keys} - found:
            found |= taps(start, left, schema, is_begun)
    return found


def unreachable(tapper, ruleset):  # noqa: F811
    missing, last = set(keys_of(schema_of(ruling_model(load_ruleset(ruleset))))), None
    for game, _, _ in positions(ruleset):
        if game is not last:
            missing -= reached(tapper, ruleset, last := game, missing)
        if missing <= {*NEEDLESS.get(ruleset, [])}:
            break
    return sorted(missing)


@pytest.mark.parametrize("ruleset", installed())
def test_every_key_of_a_ruling_can_be_reached(tapper, ruleset):  # noqa: F811
    assert unreachable(tapper, ruleset) == NEEDLESS.get(ruleset, []), "No tap at the desk writes these."


def test_a_key_is_reached_through_the_model_alone_unless_it_has_no_control(tapper, monkeypatch):  # noqa: F811
    game, keys = next(positions("paellos"))[0], {"owner", "planet"}
    rulings = replace(game.ruleset.rulings, deeds=lambda desk: [])
    monkeypatch.setattr("turnwright.rulesets.paellos.RULESET", replace(game.ruleset, rulings=rulings))
    assert reached(tapper, "paellos", game, keys) == keys

    def spoilt(field, schema, desk):
        return Field(key=field.key, choices={"": []}) if field.key == "owner" else field

    monkeypatch.setattr("turnwright.browser.desk.fields.completed", spoilt)
    assert reached(tapper, "paellos", game, keys) == {"planet"}
