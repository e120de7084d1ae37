import msgspec
import pytest

from turnwright.rulesets.five_parsecs import RULESET
from turnwright.testing import PROPERTIES, Trial, generated, opening, play


def one_stage_at_a_time(game, request):
    """A bot sends its Report with its Job, and would never be asked for one."""
    answer = game.bot(request)
    return msgspec.structs.replace(answer, report=None) if request.stage == "job" else answer


CHARTER = generated(RULESET, players=2, seed=1, options={"battle_events": True})
TRIAL = Trial(RULESET, CHARTER, turns=4, seed=1, answer=one_stage_at_a_time, effort=2)


def sector(crews, **sections):
    return {"players": {player: {} for player in crews}, "setup": {"crews": crews}, **sections}


def always(row):
    return {"die": "d2", "rows": [f"1-2 | {row}"]}


def first_that_passes(game, request, *drafts):
    given = {"turn": request.turn, "player": request.player}
    answers = (msgspec.convert(given | draft, game.model(request)) for draft in drafts)
    return next((answer for answer in answers if game.check(request, answer).ok), game.bot(request))


def plan_for_the_fallen(game, request):
    """Ann falls, and the same file gives her a task."""
    early = {"report": {"casualties": ["Ann"]}, "plan": {"tasks": {"train": ["Ann"]}}}
    return first_that_passes(game, request, early if request.stage == "report" else {})


def borrow_and_correct(game, request):
    """It trades for loans and takes them, and puts a slip of $2 right if it may."""
    choose = {str(each.number): 2 for each in game.state.crews[request.player].dilemmas}
    turn = {"plan": {"tasks": {"trade": ["Ann"]}}, "report": {"auto": True}, "choose": choose}
    slip = {"corrections": [{"reason": "A slip", "effects": "credits +2"}]}
    return first_that_passes(game, request, turn | slip, turn)


def net_worth(state, player):
    return {"credits": state.crews[player].credits - state.crews[player].debt}


CREW = {"world": "Home", "credits": 9, "members": [{"name": name} for name in ("Ann", "Ann Reserve", "Bo")]}
QUIET = dict.fromkeys(("campaign event", "character event", "loot", "find", "sight"), always("Nothing."))
LOANS = QUIET | {"trade": always("A loan. | nothing / credits +5; debt +8")}
TRIALS = {
    "bots": TRIAL,
    "namesakes": Trial(
        RULESET,
        sector(
            {"ash": CREW | {"world": "Yonder"}, "oak": CREW},
            data={"tables": QUIET | {"injury": always("It was quick. | dies")}},
        ),
        turns=2,
        answer=plan_for_the_fallen,
        effort=1,
    ),
    "race": Trial(
        RULESET,
        sector({"ash": CREW, "oak": CREW}, options={"goal": {"credits": 9999}}, data={"tables": LOANS}),
        turns=3,
        answer=borrow_and_correct,
        effort=1,
        income=["pay"],
        worth=net_worth,
    ),
}


HOLDS = [pytest.param(each, marks=[pytest.mark.slow] * ("greedy" in each.__name__)) for each in PROPERTIES]


@pytest.mark.parametrize("holds", HOLDS)
@pytest.mark.parametrize("trial", TRIALS)
def test_what_every_ruleset_must_do(trial, holds):
    holds(TRIALS[trial])


@pytest.mark.slow
def test_across_seeds_crews_travel_finish_quests_meet_invasions_and_lose_members_and_ships():
    unseen = {"journey", "quest-ended", "fled", "trapped", "death", "ship-lost"}
    charters = ((seed, generated(RULESET, players=1, seed=seed)) for seed in range(12))
    for step in (step for seed, charter in charters for step in play(opening(RULESET, charter), 20, seed)):
        if not (unseen := unseen - {event.kind for event in step.events}):
            break
    assert unseen == set()


def test_fp_05_a_step_changes_no_other_crew_though_it_is_not_given_copies_of_them():
    game = opening(RULESET, generated(RULESET, players=3, seed=2))
    stored = msgspec.json.encode(game.state)
    for played in play(game, 6, 1):
        assert msgspec.json.encode(played.before.state) == stored
        before, after = played.before.state.crews, played.after.state.crews
        assert [player for player in after if after[player] is not before[player]] == [played.group]
        stored = msgspec.json.encode(played.after.state)
    assert played.after.turn == 7
