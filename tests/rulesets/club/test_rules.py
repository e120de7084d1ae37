"""A mistake in the GM's rules is refused with its line, and nothing that passes can stop a turn."""

import textwrap
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from turnwright.core import Text
from turnwright.core.problems import RefusedError
from turnwright.rulesets.club import RULESET
from turnwright.rulesets.club.model.options import LIMIT
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.choices import Choices
from turnwright.rulesets.club.rules.formulas import FormulaError, parsed
from turnwright.settings.campaign_yaml import opening_position, read_campaign_file
from turnwright.testing import Position, generated, opening, play

HEAD = """\
ruleset: club
players: {ann: {}, bo: {}}
setup: {places: {Keep: {home: ann, links: Hall, tags: town}, Hall: {home: bo}}}
options:
  counters: {gold: 7, victory points: 2, pass: 1}
"""


def opened(rules):
    source = HEAD + textwrap.indent(textwrap.dedent(rules).strip(), "  ")
    return opening_position(read_campaign_file(source.encode()), RULESET)


def campaign(rules):
    return opened(rules)[0]


def gains(formula):
    return f"rules:\n- when: turn end\n  set:\n    gold: {formula}"


@pytest.mark.parametrize(
    ("rules", "line", "words"),
    [
        (gains("glod + 1"), 9, "Did you mean gold?"),
        (gains("gold / 0"), 9, "divides by zero"),
        (gains("gold * 1.5"), 9, "Use whole numbers"),
        (gains("2 ** Gold"), 9, '"2 ** Gold" cannot be read'),
        ("attacks: {cost: 4 gold}", 6, "For example: {gold: 4}"),
        (gains("__import__('os')"), 9, "cannot be read"),
        (gains("gold.real"), 9, "has no figures"),
        (gains("print(gold)"), 9, "takes no brackets"),
        (gains("1000d6"), 9, "Roll up to 20 dice"),
        (gains("held(nearby(town))"), 9, "another sum"),
        (gains("town"), 9, "held(…)"),
        (gains("rival's gold"), 9, "asks about a rival"),
        (gains("-" * 200 + "1"), 9, "steps deep"),
        ("values:\n  a: b + 1\n  b: a * 2", 7, "This is circular: b needs a needs b."),
        ("values:\n" + "".join(f"  v{n}: v{n + 1} + v{n + 1}\n" for n in range(20)) + "  v20: 1", 7, "parts"),
        ("standings: [rank]", 6, "is circular"),
        ("attacks: {if: d6 > 3}", 6, "rolls dice"),
        ("rules:\n- {when: capture, owner: rival}", 7, "a capture would cause a capture"),
        ("rules:\n- {when: win, roll: A}\ntables:\n  A: {results: {1-6: {roll: A}}}", 9, "A leads to A"),
        ("rules:\n- {when: win, roll: A}\ntables:\n  A: {results: {1-2: x, 4-6: y}}", 9, "leave a gap"),
        ("rules:\n- {when: win, gain: {gols: 1}}", 7, "Did you mean gold?"),
        ("rules:\n- {when: win}", 7, "does nothing"),
        ("rules:\n- {when: turn end, tag: town}", 7, "needs a place"),
        ("rules:\n- {when: win, ladder: up}", 7, "needs a ladder"),
        ("rules:\n- {when: win, say: 'You get {goold}.'}", 7, "Did you mean gold?"),
        ("rules:\n- {when: after battle, gain: {gold: 1}}", 7, "`result` is after it"),
        ("rules:\n- {when: start of turn, gain: {gold: 1}}", 7, "Choose from battle, bye,"),
        ("attacks: {if: no town}", 6, "Write `not town`."),
        (
            "attacks: {if: rivals Gold > 1}",
            6,
            '"rivals Gold" is not a name that these rules know. Write `rival',
        ),
        ("prizes: {Spoon: fewest wins}", 6, "Write `-wins`."),
        ("free_games: {at: any}", 6, "write `yes`"),
        (gains("held(Keep)"), 9, "give it a tag"),
        (gains("d66"), 9, "10 * d6 + d6"),
        (gains("amount"), 9, "an action that has an `amount`"),
        ("scores: [gold]", 6, "already one of your names"),
        ("phases: {Siege: soon}", 6, "not a run of turns"),
    ],
)
def test_a_mistake_gets_its_line_and_its_fix(rules, line, words):
    with pytest.raises(RefusedError) as refusal:
        campaign(rules)
    first = refusal.value.problems[0]
    assert (first.line, words in first.message) == (line, True), first


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("rules: [{when: turn start, roll: A}]\ntables: {A: {results: {1-6: x}}}", "once for each player"),
        ("rules: [{when: win, roll: A}]\ntables: {A: {dice: D6, results: {1-5: x}}}", "A roll of 6"),
        ("free_games: yes\nrules: [{when: battle, say: Night falls.}]", "too late"),
    ],
)
def test_a_rule_that_would_surprise_its_gm_gets_a_warning(rules, words):
    [warning] = opened(rules)[1]
    assert words in warning.message


def test_the_briefing_for_a_free_game_is_shown_before_it_is_played():
    game = campaign("free_games: yes\nbriefing: {Points: 500 * turn + 100 * held(town), Luck: d6}")
    [table] = next(each.parts for each in game.view([]).front if each.title.startswith("Briefing"))
    assert {row.player: row.cells for row in table.rows} == {"ann": [600], "bo": [500]}


def test_rules_that_would_take_too_long_are_refused():
    long = " + ".join(["nearby(" + " + ".join(["ours"] * 10) + ")"] * 3)
    rules = [{"when": "win", "for": "place", "gain": {"renown": long}}] * 60
    with pytest.raises(RefusedError, match="too much work"):
        opening(RULESET, generated(RULESET, 12, options={"rules": rules}, preset="hexes"))


@pytest.mark.parametrize(
    ("formula", "amount"),
    [
        ("gold / 2", 3),
        ("gold / (turn - 1)", 0),
        ("gold % (turn - 1)", 0),
        ("Victory Points x 3 + pass", 7),
        ("10 if gold is at least 7 and not last turn else 0", 10),
        ("pick(turn + 1, 500, 750, 1000)", 750),
        ("pick(99, 500, 750)", 750),
        ("held(town) + everywhere(home) + leader's held(home)", 4),
        ("100 + 007", 107),
        ("true", 1),
    ],
)
def test_a_formula_has_its_stated_result(formula, amount):
    assert Position(campaign(gains(formula))).play().state.players["ann"].counters["gold"] == amount


@pytest.mark.parametrize(
    ("table", "sides"),
    [("{results: {1-33: Rain., 34-66: Sun.}}", 66), ("{dice: 0, results: {1: Rain., 2+: Sun.}}", 9999)],
)
def test_a_table_is_rolled_on_with_a_die_that_no_formula_could_name(table, sides):
    rules = f"rules: [{{when: start, for: campaign, roll: Weather}}]\ntables: {{Weather: {table}}}"
    rolls = [roll for event in campaign(rules).state.untold for roll in event.rolls]
    assert [(roll.sides, len(roll.dice)) for roll in rolls] == [(sides, 1)]


def test_growth_stops_at_the_limit():
    *_, last = play(campaign(gains("gold * gold * gold")), 8, 0)
    assert last.after.state.players["ann"].counters["gold"] == LIMIT


def test_any_formula_is_refused_or_can_be_played_and_explained():
    random, passed = Random(1), 0
    words = "gold turn d6 0 3 rank held( min( ( ) ) , + - * / % and or not if else > = rival's team's"
    for _ in range(1500):
        formula = " ".join(random.choices(words.split(), k=random.randint(1, 5)))
        options = {
            "counters": {"gold": 1},
            "rules": [{"when": "start", "if": formula, "gain": {"gold": formula}}],
        }
        try:
            game = (
                opening(RULESET, {"players": {"ann": {}}, "options": options}) if plausible(formula) else None
            )
        except RefusedError:
            continue
        passed += bool(game and game.view([]).rules)
    assert passed > 50


def plausible(formula):
    """Reading a campaign is slow, so most nonsense goes only as far as the formula's own reader."""
    try:
        return parsed(formula)
    except FormulaError:
        return None


def test_the_rules_page_is_in_the_gms_words():
    game = campaign("""
        words: {place: oasis/oases, battle: engagement}
        rules:
        - {when: win, if: attacker and not town, gain: {gold: oases / 2}}
    """)
    texts = {p.rule: p.text for each in game.view([]).rules for p in each.parts if isinstance(p, Text)}
    assert texts["RULE-1"] == (
        "When a player wins an engagement, if they are the attacker and the oasis is not marked town: "
        "they gain gold equal to their oases ÷ 2."
    )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (
            "rules: [{when: win, if: held(town), gain: {victory points: 1}}]",
            "if they have any places marked town: they gain 1 victory point.",
        ),
        (
            "rules: [{when: bye, gain: {gold: d3}, say: '{player} rests.'}]",
            "they gain D3 gold, and the story says “[player] rests.”\n",
        ),
        ("briefing: {Size: 5 if turn = 1 else 9}", "Size: 5 if the turn is 1, or else 9."),
        (
            "briefing: {Size: 'min(5 * turn, 20) + 3 * attacker'}",
            "Size: (5 × the turn, but at most 20) + (3 if they are the attacker).",
        ),
        ("prizes: {Spoon: -wins}", "The Spoon prize goes to the player with the fewest wins."),
        (
            "actions: {tithe: {cost: {gold: gold}, gain: {pass: 1}}}",
            "Then they gain 1 pass. They may do so once in a turn. It costs all their gold.",
        ),
        ("attacks: {if: town and not home}", "may attack a place if it is marked town and is not a home."),
        ("challenges: {stake: theirs}", "and cannot be a home. It may be named only if it is the rival's."),
        (
            "challenges: {if: 0 < rank - rival's rank <= 3}",
            "the rival's lead in rank is more than 0 and is at most 3.",
        ),
    ],
)
def test_the_rules_page_reads_as_a_handout_would(rules, words):
    parts = (part for each in campaign(rules).view([]).rules for part in each.parts)
    assert words in "".join(f"{part.text}\n" for part in parts)


@pytest.mark.parametrize(
    ("stake", "allowed"),
    [("theirs", []), ("theirs and held(home)", []), ("theirs and home", ["Hall"]), ("prize", ["Hall"])],
)
def test_a_home_is_staked_only_if_the_formula_asks_about_that(stake, allowed):
    game = campaign(f"values: {{prize: home and theirs}}\nchallenges: {{stake: {stake}}}")
    assert list(Choices(Book(game.state), "ann").stakes("bo")) == allowed


def test_the_gms_own_words_stand_for_the_usual_ones():
    options = campaign("""
        actions: {fortify: {target: Star System, tag: fort}}
        rules: [{when: round end, for: random star system, untag: fort}]
        words: {place: star system, turn: round}
    """).state.options
    [rule] = options.rules
    assert (options.actions["fortify"].target, rule.when, rule.each) == ("place", "turn end", "random place")


def test_mistakes_in_the_setup_and_the_rules_are_told_together():
    source = HEAD.replace("home: bo", "home: nemo") + "  victory: glod > 9"
    with pytest.raises(RefusedError) as refusal:
        opening_position(read_campaign_file(source.encode()), RULESET)
    assert [each.line for each in refusal.value.problems] == [3, 6]


def test_a_link_that_is_cut_short_gets_a_warning():
    source = HEAD.replace("links: Hall", "links: Hal")
    [warning] = opening_position(read_campaign_file(source.encode()), RULESET)[1]
    assert warning.message == '"Hal" is read as Hall. Write it in full.'


def league(players, turns, **fixtures):
    charter = generated(RULESET, players, options={"turns": turns, "fixtures": fixtures}, preset="league")
    *_, last = play(opening(RULESET, charter), turns, 1)
    return last.after.state.players


@pytest.mark.parametrize("players", [2, 5, 8, 11])
def test_in_a_round_robin_everybody_meets_everybody_once(players):
    records = league(players, players - 1 + players % 2, pairing="round robin")
    assert Counter(records[a].met.get(b) for a, b in combinations(records, 2)).keys() == {1}
    assert {record.byes for record in records.values()} == {players % 2}


def test_a_swiss_league_has_no_rematch_and_no_second_bye():
    records = league(9, 4, pairing="swiss")
    assert {times for record in records.values() for times in record.met.values()} == {1}
    assert sorted(record.byes for record in records.values()) == [0] * 5 + [1] * 4


def test_games_for_several_players_leave_nobody_out():
    assert sorted(len(record.met) for record in league(7, 1, sides=4).values()) == [2, 2, 2, 3, 3, 3, 3]
