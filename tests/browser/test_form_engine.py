"""What the form asks the engine, asked here without a browser."""

import json

import msgspec
import pytest

from turnwright.browser.form.engine import FormEngine
from turnwright.browser.form.facts import FormFacts
from turnwright.campaign.campaign import open_campaign
from turnwright.core import names
from turnwright.reading import nodes
from turnwright.reading.python_yaml import PythonLoader

HEAD = "turn: 1\nplayer: blue\n"


@pytest.fixture
def engine(club):
    game = open_campaign(club.root).game
    given = FormFacts.of(game, "turnwright.rulesets.paellos:RULESET", game.requests()[0])
    return FormEngine(msgspec.json.encode(given).decode())


def problems(engine, text):
    return json.loads(engine.verdict(text))["problems"]


def reading(engine, text):
    return json.loads(engine.form(text, json.dumps(problems(engine, text))))


@pytest.mark.parametrize(
    ("orders", "causes"),
    [
        ("jump:\n- {from: Redjik}\n- {from: Redjik, to: Hoth}", [["jump", 0], ["jump", 1, "to"]]),
        ("jump:\n- ships: [Nessie]\n  from: Redjik\n  to: Varn", [["jump", 0, "ships", 0]]),
        ("build: {redjik: [GF, Nessie]}", [["build", "Redjik", 1]]),
    ],
)
def test_each_problem_is_traced_to_its_value_in_the_answer(engine, orders, causes):
    assert reading(engine, HEAD + orders)["causes"] == causes


@pytest.mark.parametrize(
    "orders",
    [
        "jump: [{from: Redjik, to: Varn}]\njump: [{from: Redjik, to: Tull}]",
        "build:\n  Redjik: [GF]\n  Redjik: [X-wing]",
        "jump:\n- {from: Redjik, to: Varn, shps: [Bright Hope]}\n-\n",
    ],
)
def test_a_file_has_no_reading_if_a_tap_would_then_drop_some_of_it(engine, orders):
    assert (len(problems(engine, HEAD + orders)), reading(engine, HEAD + orders)) == (1, None)


@pytest.mark.parametrize(
    "orders",
    [
        "build:\njump: []\nattack: {}",
        "build:\n  Redjik:",
        "build:\n- Redjik: GF",
        "tactics: {a: b}",
        "jump:\n-\n",
        "build: {Redjik: ['']}",
    ],
)
def test_blanks_dashes_and_unknown_keys_are_no_bar_to_a_reading(engine, orders):
    assert reading(engine, HEAD + orders)["answer"]["player"] == "blue"


def test_keys_with_spare_spaces_are_not_each_compared_with_all_the_others(engine, monkeypatch):
    compared, best_fits = [], names._best_fits
    monkeypatch.setattr(
        names, "_best_fits", lambda among, *how: compared.append(len(among)) or best_fits(among, *how)
    )
    engine.form(HEAD + "build:\n" + "".join(f"  Planet  {n}: [GF]\n" for n in range(200)), "[]")
    assert max(compared) < 200


def test_an_unknown_key_is_kept_in_a_list_of_one_that_has_no_dash(engine):
    answer = reading(engine, HEAD + "jump: {from: Redjik, to: Varn, shps: [Dawn]}")["answer"]
    assert answer["jump"] == [{"from": "Redjik", "to": "Varn", "shps": ["Dawn"]}]


def test_text_that_is_not_yaml_has_a_verdict_but_no_reading(engine):
    assert (len(problems(engine, "jump: [")), reading(engine, "jump: [")) == (1, None)


@pytest.mark.parametrize(
    "orders",
    [
        "jump: [{from: Redjik", "dispatch: 'open", 'dispatch: "open', "a: b: c", "build:\n\tRedjik: [GF]",
        "build:\n  Redjik: [GF]\n Varn: [GF]", "dispatch: @all", "dispatch: *bold*", "dispatch: `x`",
        "jump:\n  - from: Redjik\n   to: Varn", 'dispatch: "\\q"', "build: {Redjik: [GF}", "- a",
        "dispatch: 🚀 a: b", "jump: [a,, b]", "dispatch:\tHello", "build: {Redjik:[GF]}", "just words",
        "dispatch: |x", "dispatch: !", "---\nturn: 2", "build: {Redjik: [GF?]}", "dispatch: Hello\t# note",
        "build:\n  Redjik:\t[GF]", "build: {Redjik: [GF,\tGF]}", "dispatch: a\tb", "dispatch: &",
        "dispatch: %",
    ],
)  # fmt: skip
def test_the_verdict_is_the_same_with_the_yaml_parser_that_a_browser_has(engine, monkeypatch, orders):
    def verdict():
        given = json.loads(engine.verdict(HEAD + orders + "\n"))
        return given["events"], [(each["line"], each["message"]) for each in given["problems"]]

    compiled = verdict()
    monkeypatch.setattr(nodes, "LOADER", PythonLoader)
    assert verdict() == compiled


def test_under_fog_a_form_is_given_only_what_its_player_sees(fog, monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_KEY", fog.key)
    game = open_campaign(fog.root).game
    given = {each.player: FormFacts.of(game, "", each).state for each in game.requests()}
    assert ("Zanzibar" in given["red"], "Zanzibar" in given["blue"]) == (True, False)
