"""Shapes that are forgiven, and what is said of those that are not."""

import pytest

from tests.reading.sample_orders import HEAD, mistake, mistakes, orders, outcome


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        ("tabletop: Varn", {"tabletop": ["Varn"]}),
        ("tabletop: Varn, Tull", {"tabletop": ["Varn", "Tull"]}),
        ("tabletop: 'Varn, the Old'", {"tabletop": ["Varn, the Old"]}),
        ("tabletop:\n- Varn\n-", {"tabletop": ["Varn"]}),
        ("jump: {from: A, to: B}", {"jump": [{"from": "A", "to": "B"}]}),
        ("attack:\n- Varn: Invade\n- Tull: bombard", {"attack": {"Varn": "invade", "Tull": "bombard"}}),
        ("Fuel From: [Redjik]", {"fuel_from": ["Redjik"]}),
        ("build:\njump:\ndispatch:", {}),
        ("build: []\njump: {}", {}),
    ],
)
def test_a_shape_with_one_meaning_is_forgiven(lines, meant):
    assert orders(lines) == meant


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("biuld: {}", '3:1 "biuld" is not a key that goes here. Did you mean build?'),
        (
            "build:\nRedjik: GF",
            '4:1 "Redjik" is not a key that goes here. If it belongs under `build`, indent',
        ),
        ("shoot: all", '3:1 "shoot" is not a key that goes here. If it belongs under `standing`, put it'),
        ("jump:\n- from: A", "4:3 This item of `jump` needs `to`."),
        ("attack: {Varn: invde}", '3:16 This item of `Varn` cannot be "invde". Did you mean invade?'),
        ("attack: {Varn: {invade: 0}}", "3:25 `invade` is 0, but the least it can be is 1."),
        ("attack: {Varn: {invade: two}}", "3:25 `invade` should be a whole number in digits, all, yes or no"),
        ("dispatch: [OOC]", "3:1 `dispatch` should be text, not a list. If it is text, put it in quotes"),
        ("dispatch: " + "a" * 2001, "3:11 `dispatch` is 2001 characters long. Shorten it to 2000."),
        ("build:\n  '': GF", "4:3 This name under `build` is empty."),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_shape_is_explained(lines, message):
    assert mistake(HEAD + lines).startswith(message)


def test_every_mistake_is_reported_at_once_and_the_rest_is_kept_for_the_rules():
    file = HEAD + "jump:\n- {from: A}\n- {from: B, to: C}\nbiuld:\nbuild: {'': GF, Varn: GF}"
    assert [each.split()[0] for each in mistakes(file)] == ["4:3", "6:1", "7:9"]
    found, _ = outcome(file)
    assert (found["jump"], found["build"]) == ([{"from": "B", "to": "C"}], {"Varn": ["GF"]})


def test_a_misspelt_attack_is_one_mistake_and_not_also_an_empty_attack(club):
    club.send("blue", "attack: {Varn: invde}")
    (problem,) = club.json("check", status=1)["files"][0]["problems"]
    assert problem["message"].endswith("Did you mean invade?")
