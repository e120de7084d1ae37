"""What the form offers, for the orders as they stand."""

import json
from random import Random

import msgspec
import pytest

from tests.rulesets.paellos.position import position
from turnwright.browser.form.engine import FormEngine
from turnwright.browser.form.facts import FormFacts
from turnwright.core import Field

TRANSPORT = "GR-75 Medium Transports"
FLEET = {"blue": {"Redjik": ["CR90 Corvette B", {"type": TRANSPORT, "name": "Bright Hope"}]}}


def drawn(table, orders, *path, player="blue"):
    """The field at a path of keys, and of positions among the jumps."""
    request = table.request(player)
    given = FormFacts.of(table.game, "turnwright.rulesets.paellos:RULESET", request)
    text = f"turn: {request.turn}\nplayer: {player}\n{orders}"
    reading = json.loads(FormEngine(msgspec.json.encode(given).decode()).form(text, "[]"))
    whole, *fields = msgspec.convert(reading["fields"], list[Field])
    return part(msgspec.structs.replace(whole, parts=fields), *path)


def part(field, *path):
    for key in path:
        (field,) = (each for each in field.parts if key in (each.key, each.item))
    return field


def offered(field):
    return {str(each.value): each.most for some in field.choices.values() for each in some if each.most != 0}


def meters(field):
    return {budget.unit: (budget.spent, budget.amount) for budget in field.budgets}


def starters(field):
    return [each.title for each in field.parts if each.item is None]


def test_the_meters_count_builds_fuel_and_berths():
    """PAE-11, PAE-23, PAE-25: 11 and 10 credits of builds, and fuel for a ship and a flotilla."""
    orders = "build: {Redjik: [A-wing, GF]}\njump: [{from: Redjik, to: Tull, carry: [A-wing, GF]}]"
    form = drawn(position(fleets=FLEET), orders)
    assert meters(form) == meters(part(form, "build", "Redjik")) == {"credits": (24, 30)}
    assert part(form, "build", "Redjik").told == ["Fuel takes 3 credits from here."]
    assert meters(part(form, "jump", 0)) == {
        "berths": (2, 3),
        "fuel": (3, None),
        "points": (39 + 18 + 11, None),
    }
    assert offered(part(form, "jump", 0, "carry")) == {"GF": 3, "A-wing": 1}


def test_what_fuel_leaves_unfinished_is_not_offered_to_a_jump():
    """PAE-12, PAE-25"""
    form = drawn(position(fleets=FLEET), "build: {Redjik: [3 GF]}\njump: [{from: Redjik, to: Tull}]")
    assert offered(part(form, "jump", 0, "carry")) == {"GF": 4}
    assert "The GF stays unfinished, with 7 of 10 paid." in part(form, "build", "Redjik").told


@pytest.mark.parametrize(("resumes", "implied", "spent"), [(True, ["CR90 Corvette B"], 9), (False, [], 0)])
def test_unfinished_work_carries_on_only_under_the_house_rule(resumes, implied, spent):
    """PAE-12: 30 of the 39 are paid."""
    table = position(options={"resume_builds": resumes}).play(blue="build: {Redjik: [CR90B]}")
    yard = drawn(table, "", "build", "Redjik")
    assert (yard.implied, meters(yard)) == (implied, {"credits": (spent, 30)})


def test_an_unticked_ship_does_not_jump_in_place_of_a_new_one_of_its_type():
    """PAE-14. Bright Hope is a GR-75 too."""
    table, build = position(fleets=FLEET), f"build: {{Redjik: [{TRANSPORT}]}}\n"
    ships = drawn(table, build + "jump: [{from: Redjik, to: Tull}]", "jump", 0, "ships")
    assert ships.implied == ["blue-1", "blue-2", f"new {TRANSPORT}"]
    turn = table.play(blue=build + f"jump: [{{from: Redjik, to: Tull, ships: [blue-1, {ships.implied[2]}]}}]")
    assert [unit.name for unit in turn.fleet("blue", "Redjik").units] == ["Bright Hope"]


def test_each_of_two_new_ships_of_one_type_can_jump_alone_if_one_has_a_name():
    """PAE-14"""
    table = position(Redjik={"credits": 60})
    build = f"build: {{Redjik: [{{type: {TRANSPORT}, name: Swift}}, {TRANSPORT}]}}\n"
    ships = drawn(table, build + "jump: [{from: Redjik, to: Tull}]", "jump", 0, "ships")
    for choice, name in zip(ships.choices["Ships"], ("Swift", None), strict=True):
        turn = table.play(blue=build + f"jump: [{{from: Redjik, to: Tull, ships: [{choice.value}]}}]")
        assert [unit.name for unit in turn.fleet("blue", "Tull").units] == [name]


def test_a_second_jump_may_ask_for_what_the_first_takes_only_by_default():
    """PAE-21, PAE-23"""
    table = position(fleets={"blue": {"Redjik": [*FLEET["blue"]["Redjik"], "GF"]}})
    both = "jump: [{from: Redjik, to: Varn}, {from: Redjik, to: Tull%s}]"
    assert table.refusal("blue", both % "").where == ("jump", 1, "ships")
    second = drawn(table, both % "", "jump", 1, "ships")
    assert (second.implied, offered(second)) == ([], {"blue-1": 1, "blue-2": 1})

    jumps = drawn(table, both % ", ships: [blue-1]", "jump")
    assert (part(jumps, 0, "ships").implied, offered(part(jumps, 0, "ships"))) == (["blue-2"], {"blue-2": 1})
    assert [part(jumps, at, "carry").implied for at in (0, 1)] == [["GF"], []]
    assert starters(jumps) == []

    jumps = drawn(table, both % ", ships: [blue-1], carry: [GF]", "jump")
    assert [offered(part(jumps, at, "carry")) for at in (0, 1)] == [{"GF": 2}, {"GF": 3}]


def test_a_planet_offers_a_jump_once_it_has_finished_a_ship():
    """PAE-12, PAE-14"""
    for kind, titles in ((TRANSPORT, ["From Redjik"]), ("CR90 Corvette B", [])):
        assert starters(drawn(position(), f"build: {{Redjik: [{kind}]}}", "jump")) == titles


def test_attacks_are_offered_where_the_fleets_will_be_and_with_the_gf_that_they_carry():
    """PAE-50, PAE-54"""
    table = position(fleets={"blue": {"Redjik": ["Hulk 100", "Hulk 10"]}})
    assert drawn(table, "", "attack").parts == []
    orders = "jump: [{from: Redjik, to: Varn, ships: [Hulk 100]}, {from: Redjik, to: Tull, carry: [2 GF]}]"
    assert {each.key: list(offered(each)) for each in drawn(table, orders, "attack").parts} == {
        "Tull": ["invade", "{'invade': 1}"],
        "Varn": ["bombard"],
    }


def test_the_check_points_at_an_attack_that_nothing_is_sent_to_make():
    """PAE-50, PAE-54"""
    table = position(fleets=FLEET)
    for orders, words in [
        ("jump: [{from: Redjik, to: Tull}]\nattack: {Tull: invade}", "will have no GF aboard"),
        ("jump: [{from: Redjik, to: Varn}]\nattack: {Tull: bombard}", "no fleet at Tull"),
    ]:
        problem = table.refusal("blue", orders)
        assert (problem.where, words in problem.message) == (("attack", "Tull"), True)


@pytest.mark.parametrize(("item", "rule"), [("GF", "PAE-13"), ("{abandon: true}", "PAE-20")])
def test_the_check_points_at_an_item_that_scraps_paid_work(item, rule):
    table = position().play(blue="build: {Redjik: [CR90B]}")
    problems = table.check("blue", f"build: {{Redjik: [{item}]}}").problems
    (warning,) = (each for each in problems if each.rule == rule)
    assert warning.where == ("build", "Redjik", 0)
    assert "scraps the unfinished CR90 Corvette B (30/39)" in warning.message


@pytest.mark.parametrize(("credits", "retreats"), [(1, True), (0, False)])
def test_a_beaten_fleet_is_said_to_retreat_only_if_it_has_the_fuel(credits, retreats):
    """PAE-44, PAE-45"""
    table = position(fleets={"blue": {"Tull": ["CR90B"]}}).beaten("blue", "Tull")
    table.planet("Redjik").credits = credits
    blank = next(field for field in table.game.fields(table.request("blue")) if field.key == "jump")
    for jumps in (blank, drawn(table, "", "jump")):
        hint = jumps.parts[0].hint
        assert ("retreats to deep space Orlo" in hint, "destroyed" in hint) == (retreats, not retreats)
    assert bool(table.forecast("blue", "").all("jumped")) == retreats


def test_a_beaten_fleet_is_offered_none_of_the_garrison():
    """PAE-46"""
    table = position(fleets={"blue": {"Redjik": ["Hulk 10", "GF"]}}).beaten("blue", "Redjik")
    assert offered(drawn(table, "jump: [{from: Redjik, to: Tull}]", "jump", 0, "carry")) == {"GF": 1}


def test_cargo_is_moved_only_at_planets_that_are_the_players_or_are_invaded():
    """PAE-24"""
    table, jump = position(fleets=FLEET), "jump: [{from: Redjik, to: Tull, carry: [GF]}]"
    assert [each.key for each in drawn(table, jump, "load").parts] == ["Redjik"]
    invading = drawn(table, jump + "\nattack: {Tull: invade}", "load")
    assert [each.key for each in invading.parts] == ["Redjik", "Tull"]


def test_a_form_is_drawn_whatever_the_orders_hold():
    table, random = position(fleets=FLEET, options={"tabletop": "asked"}), Random(0)
    places = ["Redjik", "redj", "Tull", "Varn", "Zed", "deep space", "deep space Orlo", "Nowhere", "7", "[]"]
    things = [
        "[]",
        "all",
        "[blue-1]",
        "[blue-9, GF]",
        "[9 GF]",
        "[new GR-75]",
        "[X-wing]",
        "{a: b}",
        "invade",
    ]
    for _ in range(100):
        one, other, third = random.choices(places, k=3)
        some, more = random.choices(things, k=2)
        lines = [
            f"jump: [{{from: {one}, to: {other}, ships: {some}}}, "
            f"{{from: Redjik, to: {third}, carry: {more}}}]",
            *(f"{key}: {{'{third}': {more}}}" for key in ("build", "load", "unload", "attack")),
            f"standing: {{at: {{'{one}': {{shoot: none}}}}}}",
            f"tabletop: [{other}]",
        ]
        orders = "\n".join(line for line in lines if random.random() < 0.7)
        assert meters(drawn(table, orders))["credits"][1] == 30
