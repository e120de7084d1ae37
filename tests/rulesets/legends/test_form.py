"""What the order form offers, for the orders so far."""

import json

import msgspec
import pytest

from tests.rulesets.legends.position import daily, position
from turnwright.browser.form.engine import FormEngine
from turnwright.browser.form.facts import FormFacts
from turnwright.reading.schema import forms, schema_of
from turnwright.rulesets.legends.model.orders import BattleReport, Orders

FLEET = {"forces": {"Fleet": ["Legend", "Vigil Cruiser", "Lancet Frigate", "4 Rifle Squad"]}}


def part(table, orders, *path):
    """A number is an item of the orders, and a tuple the title of what can be added to a list."""
    request = table.request("blue")
    given = FormFacts.of(table.game, "turnwright.rulesets.legends:RULESET", request)
    text = f"turn: {request.turn}\nplayer: blue\n{orders}"
    field = {"parts": json.loads(FormEngine(msgspec.json.encode(given).decode()).form(text, "[]"))["fields"]}
    for step in path:
        (field,) = (each for each in field["parts"] if step == _step(each))
    return field


def _step(field):
    return field["key"] or field.get("item", (field.get("title"),))


def offers(field):
    choices = [choice for group in field.get("choices", {}).values() for choice in group]
    return {str(choice["value"]): choice for choice in choices if choice.get("most") != 0}


def starters(field):
    return [each["title"] for each in field["parts"] if "item" not in each]


def just_opened(field):
    return field["preset"] | {each["key"]: each["initial"] for each in field["parts"] if "initial" in each}


@pytest.mark.parametrize(
    "duty",
    [
        "mission: conquest, blockade: yes, zone: 3",
        "mission: conquest, land: no",
        "mission: occupation, pillage: yes",
        "mission: deep space",
        "land: yes",
    ],
)
def test_opening_a_forces_card_and_choosing_nothing_leaves_its_mission_as_it_is(duty):
    """LEG-04"""
    table = daily(blue=FLEET).play(f"move: [{{force: Fleet, to: Kuat, {duty}}}]")
    orders = f"move: [{json.dumps(just_opened(part(table, '', 'move', ('Fleet',))))}]"
    assert table.play(orders).force("Fleet").duty == table.force("Fleet").duty
    assert "LEG-04" not in table.warnings(orders)


def test_a_written_move_with_no_mission_holds_the_orbit_and_is_warned_of():
    """LEG-04"""
    table = daily(blue=FLEET).play("move: [{force: Fleet, to: Kuat, mission: conquest}]")
    orders = "move: [{force: Fleet}]"
    assert table.warnings(orders)["LEG-04"] == "This calls off the Conquest of Fleet at Kuat."
    assert table.play(orders).force("Fleet").duty.mission == "orbit"


def test_a_new_transfer_moves_nothing_until_units_are_chosen():
    table = position(blue=FLEET)
    order = just_opened(part(table, "", "transfer", ("From Fleet",))) | {"to": "garrison"}
    assert table.refusal(f"transfer: [{json.dumps(order)}]").where == ("transfer", 0, "units")


def test_a_unit_that_is_ordered_this_week_can_be_transferred_once_it_is_ready():
    """LEG-19: a Dart Corvette takes 3 days."""
    table = position(blue=FLEET)
    build = "build: {Coruscant: [{type: Dart Corvette, name: Wasp}]}\n"
    assert "Wasp is ready at Coruscant on day 4." in part(table, build, "transfer")["told"][0]
    early = build + "later: [{day: 3}]"
    assert offers(part(table, early, "later", 0, "day"))["4"]["detail"] == "Wasp is ready at Coruscant."
    assert starters(part(table, early, "later", 0, "transfer")) == ["From Fleet"]
    orders = build + "later: [{day: 4, transfer: [{from: Coruscant Garrison, to: Fleet, units: [Wasp]}]}]"
    assert list(offers(part(table, orders, "later", 0, "transfer", 0, "units"))) == ["Wasp"]
    assert "Dart Corvette" in table.play(orders).types("Fleet")


def test_a_force_that_is_formed_in_the_file_is_offered_to_its_other_orders():
    table = position(blue=FLEET)
    orders = "transfer: [{from: Fleet, new: Scouts, units: [Lancet]}, {from: Fleet}]\nlater: [{}]"
    assert starters(part(table, orders, "move")) == ["Fleet", "Scouts"]
    assert part(table, orders, "plan", "Scouts")["parts"]
    assert list(offers(part(table, orders, "later", 0, "arrives"))) == ["Fleet", "Scouts"]
    assert list(offers(part(table, orders, "transfer", 1, "to"))) == ["Scouts", "garrison"]
    assert "Lancet Frigate" not in offers(part(table, orders, "transfer", 1, "units"))


def test_each_new_force_is_offered_a_name_of_its_own():
    orders = "transfer: [{from: Fleet}]\nlater: [{day: 2, transfer: [{from: Fleet, new: First Fleet}]}]"
    assert list(offers(part(position(blue=FLEET), orders, "transfer", 0, "new"))) == ["Second Fleet"]


def test_later_orders_meet_the_position_of_their_day():
    orders = "move: [{force: Fleet, to: Kuat}]\nlater: [{arrives: Fleet}]"
    table = position(blue=FLEET)
    assert part(table, orders, "later", 0)["hint"].startswith("Day 2, Monday")
    assert part(table, orders, "later", 0, "move", ("Fleet",))["hint"].startswith("It is at Kuat,")


def test_destinations_show_who_is_there():
    table = position(
        blue=FLEET, red={"forces": {"Raiders": ("Hoth", ["Legend", "Lancet Frigate", "Rifle Squad"])}}
    )
    places = offers(part(table, "move: [{force: Fleet}]", "move", 0, "to"))
    assert places["Hoth"]["detail"].endswith("Red has 1 ship, 1 ground unit and 1 Legend here.")
    assert places["Tatooine"]["detail"].startswith("Held by Red, capital, 500 SV.")


@pytest.mark.parametrize(("place", "words"), [("Tatooine", "holds Tatooine"), ("Hoth", "has forces at Hoth")])
def test_sending_a_fleet_at_a_rival_in_peacetime_is_warned_of(place, words):
    """LEG-71"""
    table = position(blue=FLEET, red={"forces": {"Raiders": ("Hoth", ["Lancet Frigate"])}})
    move = f"move: [{{force: Fleet, to: {place}}}]\n"
    (warning,) = table.check("blue", move).problems
    assert warning.message.startswith(f"You are not at war with Red, who {words}.")
    assert warning.where == ("move", 0, "to")
    for war in ("war: [red]", "later: [{arrives: Fleet, war: [Red]}]"):
        assert "LEG-71" not in table.warnings(move + war)


def test_only_missions_that_could_begin_at_the_destination_are_offered():
    """LEG-90"""
    table = position(blue=FLEET)
    assert list(offers(part(table, "move: [{force: Fleet}]", "move", 0, "mission"))) == [
        "orbit",
        "deep space",
    ]
    abroad = offers(part(table, "move: [{force: Fleet, to: Kuat}]", "move", 0, "mission"))
    assert list(abroad) == ["conquest", "blockade", "occupation", "orbit", "deep space"]


def test_the_meters_count_only_the_builds_that_begin():
    """LEG-19: the second Frigate waits for the Shipyard. A Military Legend saves 1 SU on a ship (LEG-09)."""
    budgets = part(position(), "build: {Coruscant: [2 Lancet Frigate]}", (None,))["budgets"]
    assert budgets == [{"unit": "KC", "amount": 5000, "spent": 260}, {"unit": "SU", "amount": 50, "spent": 2}]


def test_research_opens_its_branch_in_the_same_file():
    """LEG-34"""
    table = position(blue={"rd": 100})
    assert "Special Projects Tax" not in offers(part(table, "", "research"))
    assert "Special Projects Tax" in offers(part(table, "research: [Imperial Mandate]", "research"))


def test_a_plan_has_controls_however_it_is_written():
    """LEG-79"""
    table, plans = position(blue=FLEET), ["brawl", "flee", "hold", "skirmish", "standard"]
    assert sorted(offers(part(table, "", "plan", "all", "like"))) == plans
    assert sorted(offers(part(table, "plan: {all: brawl}", "plan", "all"))) == plans


@pytest.mark.parametrize(
    "orders",
    [
        "move: [{force: Nobody, to: Nowhere, mission: conquest}, {to: Kuat}, {force: Coruscant}, 3]",
        "transfer: [{from: Nobody, to: Fleet}, {from: Kuat, new: all, units: [Pie]}]",
        "later: [{day: 2, arrives: Fleet, move: [{force: Fleet}]}, {finishes: Nobody}, {day: 900}, x]",
        "build: {Kuat: [Pie]}\nresearch: [Pie]\nplan: {Nobody: x}\nlater: 7",
        "disband: {Fleet: [Vigil, Lancet]}\nmove: [{force: Fleet, to: Kuat}]",
    ],
)
def test_refused_orders_still_have_a_form(orders):
    table = position(blue=FLEET)
    assert not table.check("blue", orders).ok
    assert "crew" in offers(part(table, orders, "recruit"))


def _keys(schema, path=()):
    """Those of every record, at any depth."""
    for shape in forms(schema).values():
        for key, inner in shape.get("properties", {}).items():
            yield (*path, key)
            yield from _keys(inner, (*path, key))
        for inner in (shape.get("items"), shape.get("additionalProperties")):
            if isinstance(inner, dict):
                yield from _keys(inner, (*path, "*"))


def _reached(field, schema, path=()):
    for choice in offers(field).values():
        keys = choice["value"] if isinstance(choice["value"], dict) else ()
        yield from ((*path, "*", key) for key in keys)
        yield from ((*path, "*", "*", key) for key in choice.get("naming", ()))
    shapes = forms(schema)
    record = shapes.get("object", {})
    for each in field.get("parts") or []:
        inner = record.get("properties", {}).get(each["key"])
        here = (*path, each["key"] if inner else "*")
        if each.get("parts") != [] and (path or each["key"]):
            yield from (here, *((*here, key) for key in each.get("preset", {})))
            inner = inner or shapes.get("array", {}).get("items") or record["additionalProperties"]
            yield from _reached(each, inner, here)


def test_every_key_of_the_orders_can_be_reached():
    blue = {"class": "business", "systems": ["Kuat"], "rd": 100, "recruits": {"governors": 1}, **FLEET}
    table = position(options={"tabletop": "asked"}, blue=blue, gold={})
    table = table.play("war: [red]\nlater: [{day: 30}]")
    table.blue.projects = [
        "Special Projects Tax",
        "Stock Markets",
        table.galaxy.tables.projects["Shipyard Upgrade"].after,
    ]
    schema = schema_of(Orders)
    missed = set(_keys(schema)) - set(_reached(part(table, "later: [{day: 9}]"), schema))
    assert missed == {("format",), ("turn",), ("player",)}


def test_every_key_of_a_report_can_be_reached_and_sides_go_by_their_names():
    sides = {side: {"forces": {"Fleet": ("Hoth", ["Dart Corvette"])}} for side in ("blue", "red")}
    paused = daily(options={"tabletop": "all"}, **sides).play("war: [red]")
    schema, form = schema_of(BattleReport), part(paused, "")
    missed = set(_keys(schema)) - set(_reached(form, schema))
    # A photo's control is the page's own, which tests/forms/test_reach.py taps.
    assert {key for key in missed if key[0] != "photos"} == {("format",), ("turn",), ("player",)}
    assert [each["title"] for each in part(paused, "", "lost")["parts"]] == ["Blue", "Red"]


def test_the_form_may_put_a_systems_capitals_right_without_changing_which_build_is_afforded():
    """LEG-03. Battle Tanks cost 130 KC."""
    table = daily(blue={"kc": 130, "systems": ["Endor"]})
    for capital in ("Coruscant", "coruscant"):
        (problem,) = table.check(
            "blue", f"build: {{{capital}: [Battle Tanks], Endor: [Battle Tanks]}}"
        ).problems
        assert problem.where[:2] == ("build", "Endor")
