"""Bots play each preset to its end, and all that every ruleset must do holds."""

import re
from dataclasses import replace
from typing import get_args

import msgspec
import pytest

from tests.campaign_repo import ENGINE, Club, run
from tests.manual import example, spans
from turnwright.core import Ruling, Text
from turnwright.rulesets.club import RULESET
from turnwright.rulesets.club.model.options import (
    Action,
    Armies,
    Attacks,
    Challenges,
    Claims,
    FreeGames,
    Options,
    Rule,
    Trigger,
)
from turnwright.rulesets.club.rules.facts import FACTS
from turnwright.rulesets.club.rulings import ClubRuling
from turnwright.rulesets.club.setup.start import PlaceSetup, Setup
from turnwright.settings.campaign_yaml import opening_position, read_campaign_file
from turnwright.settings.new_file import new_file
from turnwright.testing import PROPERTIES, Trial, generated, opening, play

PRESETS = [preset.name for preset in RULESET.presets]
TRIALS = {name: Trial(RULESET, generated(RULESET, 3, 1, preset=name), turns=12, effort=1) for name in PRESETS}


@pytest.mark.parametrize("holds", PROPERTIES)
@pytest.mark.parametrize("preset", PRESETS)
def test_what_every_ruleset_must_do(preset, holds):
    holds(TRIALS[preset])


@pytest.mark.parametrize("preset", PRESETS)
def test_it_ends_with_a_winner_and_every_event_cites_a_rule_on_the_rules_page(preset):
    steps = TRIALS[preset].steps
    assert steps[-1].after.ending.winners
    parts = [part for section in steps[0].before.view([]).rules for part in section.parts]
    stated = {part.rule for part in parts if isinstance(part, Text) and part.rule}
    assert {event.rule for played in steps for event in played.events} <= stated
    assert any(played.all("fought") for played in steps)


@pytest.mark.parametrize("players", [1, 2, 7, 24])
@pytest.mark.parametrize("preset", PRESETS)
def test_it_suits_any_number_of_players(preset, players):
    source = new_file("club", {f"p{n}": {} for n in range(players)}, seed="1", preset=preset)
    game, warnings = opening_position(read_campaign_file(source))
    assert (warnings, len(game.names)) == ([], players)
    assert game.view([]).standings.rows


def test_a_territory_campaign_takes_under_forty_lines():
    source = new_file("club", {player: {} for player in ("ann", "bo", "cy", "dee")}, seed="1").decode()
    assert len([line for line in source.splitlines() if line and not line.startswith("#")]) < 40


def test_the_state_does_not_grow_with_the_games_played():
    charter = generated(RULESET, 6, options={"turns": 60}, preset="league")
    sizes = {
        p.after.turn: len(msgspec.json.encode(p.after.state)) for p in play(opening(RULESET, charter), 59, 1)
    }
    assert sizes[59] < 1.1 * sizes[10]


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_a_short_campaign_of_it_verifies(preset, tmp_path):
    run(
        "init",
        tmp_path,
        "--ruleset",
        "club",
        "--preset",
        preset,
        "--players",
        "a,b",
        "--open",
        "--engine",
        ENGINE,
    )
    club = Club(tmp_path)
    club.commit("campaign.yaml", re.sub(r"turns: \d+", "turns: 2", club.read("campaign.yaml")))
    while not club.json("status")["over"]:
        club.run("bot", "--all")
        club.run("resolve")
    assert "The history is sound" in club.run("verify")


def test_the_manual_has_every_word_and_its_examples_can_be_played():
    models = (
        Options,
        Setup,
        PlaceSetup,
        Rule,
        Action,
        Attacks,
        Challenges,
        FreeGames,
        Armies,
        Claims,
        ClubRuling,
    )
    words = {key for model in models for key in model.__struct_encode_fields__} | {*FACTS, *get_args(Trigger)}
    said = " ".join(f"`{each}`" for each in spans("club")) + example("club", "options:")
    assert {word for word in words if not re.search(rf"[` ]{word}[`:]", said)} <= {*Ruling.__struct_fields__}
    whole = example("club", "name:")
    head = whole.partition("options:")[0]
    for source in (whole, head + example("club", "options:"), head + example("club", "setup:")):
        *_, last = play(opening_position(read_campaign_file(source.encode()))[0], 8, 1)
        assert last.after.ending


def test_an_unknown_preset_is_refused_with_the_choices(tmp_path):
    said = run(
        "init", tmp_path, "--ruleset", "club", "--preset", "hex map", "--players", "a,b", status=1
    ).output
    assert "Choose territory, hexes, stakes, ladder, league or teams." in said


@pytest.mark.parametrize("preset", PRESETS)
def test_a_groups_name_takes_a_plural_verb_in_every_event(preset):
    told = []
    for played in TRIALS[preset].steps:
        game = replace(
            played.before, names={player: f"The {player} Wolves" for player in played.before.names}
        )
        told += [event.text for event in game.resolve(played.group, played.answers, played.seed)[1]]
    verbs = {verb for text in told for verb in re.findall(r"(?:^|that |If )The \S+ Wolves (\w+)", text)}
    assert verbs
    assert not {verb for verb in verbs if verb.endswith("s")}
