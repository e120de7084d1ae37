"""What the form offers, given the orders so far."""

import json

import msgspec
import pytest

from tests.rulesets.full_thrust.position import meeting, position, started
from turnwright.browser.form.engine import FormEngine
from turnwright.browser.form.facts import FormFacts
from turnwright.browser.form.fitting import fitted
from turnwright.core import Field
from turnwright.reading.schema import forms, schema_of
from turnwright.rulesets.full_thrust.model.orders import BattleReport, Founding, Orders
from turnwright.rulesets.full_thrust.model.state import Admiral

LEVELS = {"construction": 15, "propulsion": 10, "human": 5, "computer": 1}
KITE = "designs: {Kite: {mass: 20, hull: 4, thrust: 2, systems: [firecon, 3 beam 1]}}\n"


def form(table, orders="", player="blue"):
    request = table.request(player)
    given = FormFacts.of(table.game, "turnwright.rulesets.full_thrust:RULESET", request)
    text = f"turn: {request.turn}\nplayer: {player}\n{orders}"
    reading = json.loads(FormEngine(msgspec.json.encode(given).decode()).form(text, "[]"))
    whole, *parts = msgspec.convert(reading["fields"], list[Field])
    return msgspec.structs.replace(whole, parts=parts)


def part(field, *path):
    """A number is the position of an item in a list."""
    for step in path:
        field = next(p for p in field.parts if (p.item if isinstance(step, int) else p.key) == step)
    return field


def offered(field):
    choices = [choice for group in field.choices.values() for choice in group]
    return {choice.value: choice for choice in choices if choice.most != 0 and isinstance(choice.value, str)}


def meters(field):
    return {budget.unit: (budget.spent, budget.amount) for budget in field.budgets}


def choosing(**empire):
    return started({"size": 4, "empires": {"blue": empire, "red": empire}})[0]


def test_a_new_design_can_be_built_and_refitted_to_in_the_same_file():
    table = position(levels=LEVELS).place("blue", "Escort").place("blue", "Cruiser")
    assert "Kite" not in offered(part(form(table), "build"))
    drawn = form(table, KITE)
    assert "Kite" in offered(part(drawn, "build"))
    assert [(ship.key, [*offered(ship)]) for ship in part(drawn, "refit").parts] == [("blue-1", ["Kite"])]
    assert table.check("blue", KITE + "build: [Kite]\nrefit: {blue-1: Kite}").problems == []


def test_a_new_design_can_be_in_the_first_fleet():
    drawn = form(choosing(research=LEVELS), KITE + "ships: [2 Kite, Wren]")
    assert offered(part(drawn, "ships"))["Kite"].cost == 49
    assert meters(part(drawn, "ships")) == {"NPV": (2 * 49 + 38, 1500), "designs": (2, 5)}


def test_a_first_design_that_lacks_research_is_warned_of():
    """FT-53"""
    warnings = choosing(research=LEVELS).warnings("blue", KITE.replace("3 beam 1", "beam 3"))
    assert "Human 30" in warnings["FT-53"]


def test_the_builder_adds_up_mass_and_price():
    """FT-15"""
    systems = part(form(position(levels=LEVELS), KITE), "designs", "Kite", "systems")
    # Hull, thrust, FTL, the firecon and the beams. The price starts from the mass.
    assert meters(systems) == {"mass": (4 + 2 + 2 + 1 + 3, 20), "NPV": (20 + 8 + 4 + 4 + 4 + 9, None)}


def test_the_builder_lists_each_system_with_its_mass_price_and_research():
    """FT-53"""
    card = part(form(position(levels=LEVELS), KITE), "designs", "Kite")
    groups = {
        heading: {choice.value: choice.detail for choice in choices}
        for heading, choices in part(card, "systems").choices.items()
    }
    assert groups["Human"]["beam 1"] == "1 mass, 3 NPV · Human 5"
    assert groups["Human, not yet researched"]["beam 3 (3 arcs)"] == "6 mass, 18 NPV · needs Human 30"
    assert groups["Computer, not yet researched"]["screen 1"].endswith("needs Computer 30 and Human 30")
    assert "beam gunboat" in groups["Human, not yet researched"]
    assert "railgun 1" not in offered(part(card, "systems"))
    assert part(card, "mass").hint.endswith("up to 80.")
    assert part(card, "hull").hint.endswith("2 boxes or more. Your research allows up to 4.")


def test_every_system_that_the_builder_lists_is_read_as_itself():
    table = position()
    listed = [*offered(part(form(table, KITE), "designs", "Kite", "systems"))]
    for some in (listed[:200], listed[200:]):
        ark = {"mass": 5000, "hull": 500, "thrust": 0, "systems": [f"2 {each}" for each in some]}
        fittings = table.rule(f"designs: {json.dumps({'Ark': ark})}").state.designs["Ark"].fittings
        assert {str(fitting) for fitting in fittings} >= set(ark["systems"])


def test_a_design_that_lacks_research_is_offered_once_it_uses_the_advance_early():
    """FT-54"""
    table, kite = position(levels=LEVELS), KITE.replace("3 beam 1]", "beam 2]")
    assert "Kite" not in offered(part(form(table, kite), "build"))
    assert [*offered(part(form(table, kite), "designs", "Kite", "early"))] == ["beam 2"]
    assert "Kite" in offered(part(form(table, kite.replace("]", "], early: [beam 2]")), "build"))


def test_a_design_can_start_from_one_in_use():
    table = position().place("blue", "Wren")
    copy = part(form(table), "designs", "Wren II").preset
    turn = table.play(blue=f"designs: {json.dumps({'Wren II': copy})}")
    assert turn.one("drawn").text == "Blue draws up the Wren II: mass 10, 38 NPV."
    assert part(form(turn), "designs", "Wren III").preset == copy


def test_founding_suggests_a_split_and_shows_what_each_level_gives():
    """FT-51"""
    founding = form(choosing(), "weapons: kravak")
    research = part(founding, "research")
    assert research.implied == ["computer", "2 construction", "3 kravak", "4 propulsion"]
    assert meters(founding) == {"dice": (10, 10)}
    propulsion = offered(research)["propulsion"]
    assert (propulsion.note, "At 5: FTL." in propulsion.detail) == ("Expect level 14", True)
    assert {"human", "kravak", "phalon"} & {*offered(research)} == {"kravak"}


def test_a_move_shows_the_ships_that_it_takes_and_keeps_them_from_another():
    table = position().place("blue", "Escort").place("blue", "Cruiser").place("blue", "Fort")
    moves = part(form(table, "move: [{from: A1, to: A2}, {from: A1, to: B1, ships: [blue-1]}]"), "move")
    assert part(moves, 0, "ships").implied == ["blue-2"]
    assert [[*offered(part(moves, at, "ships"))] for at in (0, 1)] == [
        ["all", "blue-2"],
        ["all", "blue-1", "blue-2"],
    ]


def test_a_ship_is_offered_only_the_work_that_its_other_orders_allow():
    table = position().place("blue", "Escort", damage=1).place("blue", "Escort", damage=1)
    table.explore(A2="blue").place("blue", "Cruiser", "A2")
    orders = "move: [{from: A1, to: B1, ships: [blue-1]}, {from: A2, to: A1}]\nwargames: [blue-2]"
    work = {key: [*offered(part(form(table, orders), key))] for key in ("repair", "scrap", "wargames")}
    assert work == {"repair": [], "scrap": ["blue-3"], "wargames": ["blue-2"]}


def test_the_meter_counts_fees_crews_and_upkeep_and_what_cannot_be_afforded():
    """FT-14"""
    table = position().place("blue", "Escort")
    assert meters(form(table, KITE + "build: [2 Kite]")) == {"NPV": (2 * (49 + 5) + 3 * 20 + 1, 1000)}
    assert meters(form(table, "build: [10 Escort]")) == {"NPV": (10 * (100 + 5) + 1, 1000)}


def test_a_report_that_names_its_ships_fills_in_their_own_cards():
    table = meeting(red=("Escort", "Escort", "Carrier")).place("blue", "Cruiser", "B2", name="Dawn").attack()
    written = {"dawn": {"damage": 2}, "Carrier": {"damage": 1}, "Escort red-2": {}, "Escort": {}}
    _, answer = fitted(table.game.fields(table.request("red")), {"ships": written})
    assert [*answer["ships"]] == ["blue-2", "red-3", "red-2", "Escort"]


def test_a_reports_forecast_has_the_losses_of_both_sides():
    report = "winner: blue\nships: {blue-1: {damage: 2}, red-1: {damage: 3}}"
    assert [event.working for event in meeting().attack().forecast("red", report).all("losses")] == [
        ["Cruiser blue-1: 2 of 15 boxes lost"],
        ["Cruiser red-1: 3 of 15 boxes lost"],
    ]


@pytest.mark.parametrize(
    "orders",
    [
        "move: [{from: Z9, to: A1}, {from: A1}, {from: A1, to: D4}, {from: a1, to: B1, ships: [Nobody]}]",
        "designs: {Wren: {mass: 1, hull: 9, thrust: 20, systems: [0 PDS, x], early: [x]}, Hal: {mass: 9}}",
        "refit: {blue-1: Nothing}\nbuy: {blue-1: [9 salvo]}\nlay: {Nobody: x}\nimprove: [D4, C3]\nbuild: 7",
    ],
)
def test_refused_orders_still_have_a_form(orders):
    table = position(levels=LEVELS).place("blue", "Escort")
    assert not table.check("blue", orders).ok
    assert "Wren" in offered(part(form(table, orders), "build"))


def keys(schema, path=()):
    shapes = forms(schema)
    record = shapes.get("object", {})
    for key, inner in record.get("properties", {}).items():
        yield (*path, key)
        yield from keys(inner, (*path, key))
    for inner in (shapes.get("array", {}).get("items"), record.get("additionalProperties")):
        yield from keys(inner, path) if isinstance(inner, dict) else ()


def reached(field, path=(), *, entries=False):
    """The keys that have a titled control. `entries` is whether its parts go by names that a player gives."""
    yield from ((*path, key) for key in field.preset)
    for choice in (choice for group in field.choices.values() for choice in group):
        yield from (
            (*path, key) for key in choice.naming or (choice.value if type(choice.value) is dict else ())
        )
    for each in field.parts or []:
        if each.key is None or entries:
            yield from reached(each, path)
        elif each.parts != [] and each.title:
            yield (*path, each.key)
            yield from reached(each, (*path, each.key), entries=not path and each.key in ("designs", "ships"))


def test_every_key_has_a_control_with_a_title():
    table = position(levels=LEVELS | {"missile": 20}).place("blue", "Escort", damage=1)
    table.place("blue", "Layer").place("blue", "Hauler").place("blue", "Capital")
    table.empire().designs.append("Wren")
    early = "designs: {Kite: {mass: 20, hull: 4, thrust: 2}, Hawk: {mass: 20, hull: 2, thrust: 4}}"
    battle = meeting(blue=("Albatross", "Raider", "Capital"), players=("blue", "red", "green"))
    battle = battle.place("green", "Escort", "C3").rule("sector: C3\nmines: {beam mine: 2}")
    battle.ship("blue-3").admiral = Admiral("Vega")
    common = {("format",), ("turn",), ("player",), ("away",), ("resign",), ("story",)}
    common |= {("photos",), ("photos", "picture"), ("photos", "caption")}
    for model, whole in {
        Orders: form(table, early),
        Founding: form(choosing()),
        BattleReport: form(battle.attack()),
    }.items():
        assert {*keys(schema_of(model))} - {*reached(whole)} <= common
