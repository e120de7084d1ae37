from itertools import product

import pytest

from tests.rulesets.five_parsecs.berth import SHIP, berth, people


def tasks(text, more=""):
    return f"plan: {{tasks: {{{text}}}, {more}}}"


def owing(debt, **roster):
    return berth(ship=SHIP | {"debt": debt}, **roster)


def test_worked_example_1_upkeep_hull_and_sick_bay_come_to_14():
    """FP-18, FP-21, FP-22"""
    crew = people(8, Ann={"sick": 3}, Bo={"bot": True})
    after = berth(credits=20, members=crew, ship=SHIP | {"damage": 4}).play(
        "plan: {hull: 3, treat: {Ann: 2}}"
    )
    assert [after.one(kind).ledger["blue"]["credits"] for kind in ("upkeep", "hull", "care")] == [-3, -3, -8]
    assert (after.crew.credits, after.crew.ship.hull, after.member("Ann").sick) == (6, 10, 0)


def test_for_each_credit_short_one_member_takes_no_task():
    """FP-18"""
    poor = berth(credits=1, members=people(8))
    picked = poor.play(tasks("train: [Ann, Bo], rest: [Cy, Di]"))
    assert (picked.member("Ann").xp, picked.member("Bo").xp, picked.crew.credits) == (1, 1, 0)
    by_lot = poor.play(tasks("train: [Ann, Bo], rest: [Cy]"), lot=1)
    assert (by_lot.member("Ann").xp, by_lot.member("Bo").xp) == (0, 1)


def test_worked_example_2_an_unpaid_debt_of_29_reaches_75_on_the_24th_upkeep():
    """FP-19, FP-20"""
    position, debts = owing(29), []
    for _ in range(23):
        position = position.skip()
        assert position.rolled("seizure") == []
        debts.append(position.crew.debt)
        position.crew.stage = "plan"
    assert debts[:4] == [30, 31, 33, 35]
    assert position.play(seizure=[6, 6]).crew.debt == 75
    seized = [dice for dice in product(range(1, 7), repeat=2) if not position.play(seizure=[*dice]).crew.ship]
    assert len(seized) == 15


def test_repayment_comes_before_interest_and_no_debt_does_not_grow():
    """FP-19"""
    assert owing(31).play("plan: {repay: 1}").crew.debt == 31
    cleared = owing(3).play("plan: {repay: 9}")
    assert (cleared.crew.debt, cleared.crew.credits) == (0, 6)


def test_seizure_clears_the_debt_and_leaves_the_stash():
    """FP-20"""
    after = owing(80, stash=["Blade"]).play(seizure=[3, 3])
    assert (after.crew.ship, after.crew.debt, after.stash) == (None, 0, ["Blade"])
    assert after.one("ship-lost").fallen[0].name == "Heron"


def test_the_hull_is_never_mended_or_paid_for_beyond_full():
    """FP-21"""
    after = berth(ship=SHIP | {"damage": 2}).play("plan: {hull: 5}")
    assert (after.crew.ship.hull, after.crew.credits) == (10, 8)


def test_a_member_out_of_the_sick_bay_may_fight_but_takes_no_task():
    """FP-22"""
    position = berth(members=people(Ann={"sick": 1})).brief().report().spend()
    position.member("Ann").sick = 1
    assert "in the sick bay" in position.refusal(tasks("train: Ann"))
    assert position.brief("squad: Ann").crew.battle.squad == [position.member("Ann").id]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("explore: [Ann, Bo, Cy]", "At most 2"),
        ("explore: Ann, trade: Ann", "Choose one task"),
        ("explore: [Ann, ann]", "listed twice"),
        ("explore: Anm", "Did you mean Ann?"),
    ],
)
def test_two_to_a_task_and_one_task_each(text, fault):
    """FP-23"""
    assert fault in berth().refusal(tasks(text))


def test_spending_is_paid_before_any_task_brings_money_in():
    """FP-23, FP-10"""
    position = berth(credits=1, rivals=["Reds"], tables={"trade": ["Profit. | credits +5"]})
    after = position.play(tasks("trade: Ann, track: Bo", "boost: {track: 2}"), track=4)
    assert (after.crew.credits, after.crew.tracked) == (5, None)


@pytest.mark.parametrize(("die", "credits", "offers"), [(1, 0, 0), (2, 0, 1), (2, 1, 2), (6, 3, 2)])
def test_worked_example_3_finding_a_patron(die, credits, offers):
    """FP-24"""
    orders = tasks("find_patron: [Ann, Bo]", f"boost: {{find_patron: {credits}}}")
    after = berth(patrons=["Old Friend"]).play(orders, find_patron=die)
    assert (len(after.crew.offers), len(after.crew.patrons), after.crew.credits) == (offers, 1, 9 - credits)


def test_training_gives_1_xp_but_not_to_bots():
    """FP-25"""
    position = berth(members=people(Bo={"bot": True}))
    assert position.play(tasks("train: Ann")).member("Ann").xp == 1
    assert "Bots do not train" in position.refusal(tasks("train: Bo"))


def test_each_trader_rolls_and_extra_rolls_cost_3():
    """FP-26"""
    after = berth().play(tasks("trade: [Ann, Bo]", "extra_trades: 2"))
    assert (len(after.rolled("trade")), after.crew.credits) == (4, 3)
    assert "FP-26" in berth().brief().report().spend().refusal(tasks("train: Ann", "extra_trades: 1"))


@pytest.mark.parametrize(("size", "die", "then"), [(5, 1, 7), (6, 3, 6), (6, 4, 7)])
def test_recruiting(size, die, then):
    """FP-27"""
    after = berth(members=people(size)).play(tasks("recruit: [Ann, Bo]"), recruit=die)
    assert len(after.crew.members) == then


def test_a_recruit_may_fight_at_once_or_be_declined():
    """FP-27"""
    hired = berth(members=people(2)).play(tasks("recruit: Ann"))
    name = hired.crew.members[-1].name
    assert len(hired.play().crew.battle.squad) == 3
    assert len(hired.play(f"job: {{decline: {name}}}").crew.members) == 2
    assert "not a new recruit" in hired.refusal("job: {decline: Ann}")


def test_each_explorer_rolls():
    """FP-28"""
    position = berth(tables={"explore": ["Lesson. | xp +2", "Fall. | sick 1"]})
    after = position.play(tasks("explore: [Ann, Bo]"), explore=[1, 2])
    assert (after.member("Ann").xp, after.member("Bo").sick) == (2, 1)


def test_tracking_on_6_allows_a_showdown_that_lapses_with_the_turn():
    """FP-29"""
    position, orders = (
        berth(rivals=["Reds", "Greys"]),
        tasks("track: [Ann, Bo]", "rival: Greys, boost: {track: 1}"),
    )
    assert "No Rival has been tracked" in position.play(orders, track=2, rival_check=6).refusal(
        "job: {battle: showdown}"
    )
    found = position.play(orders, track=3, rival_check=6)
    assert found.play("job: {battle: showdown}").crew.battle.rival == "Greys"
    assert found.play().report().crew.tracked is None


@pytest.mark.parametrize(
    ("die", "savvy", "stash"), [(2, 1, ["Blade (damaged)"]), (3, 1, ["Blade"]), (1, 4, []), (2, 4, ["Blade"])]
)
def test_repairs_add_savvy_credits_and_an_engineer_but_a_1_destroys(die, savvy, stash):
    """FP-30"""
    crew = people(Ann={"engineer": True, "stats": {"savvy": savvy}})
    position = berth(members=crew, stash=["Blade (damaged)"])
    assert position.play(tasks("repair: Ann", "boost: {repair: 1}"), repair=die).stash == stash


@pytest.mark.parametrize(("text", "attacks"), [("rest: Ann", [1, 2, 3]), ("decoy: Ann", [1, 2])])
def test_worked_example_4_three_rivals_and_a_decoy(text, attacks):
    """FP-31, FP-36"""
    position = berth(rivals=["Reds", "Greys", "Blacks"])
    assert [
        die for die in range(1, 7) if position.play(tasks(text), rival_check=die).crew.attacker
    ] == attacks


def test_an_offer_rolls_its_terms_and_its_time_frame_includes_this_turn():
    """FP-32"""
    offered = berth(tables={"time frame": ["Soon. | turns 2"]}).play(tasks("find_patron: Ann"), find_patron=4)
    (offer,) = offered.crew.offers
    assert set(offer.terms) == {"patron", "danger pay", "time frame", "benefit", "hazard", "condition"}
    second = offered.play().report().play(tasks("rest: Ann"))
    assert second.crew.offers == [offer]
    assert second.play().report().crew.offers == []


def test_gear_moves_freely_but_has_one_holder_and_must_be_sound():
    """FP-33"""
    crew = people(Ann={"gear": ["Shotgun"]}, Bo={"gear": ["Handgun"]})
    position = berth(members=crew, stash=["Blade", "Rifle (damaged)"]).play()
    after = position.play("job: {gear: {Bo: [Shotgun, Blade]}}")
    assert [item.name for item in after.member("Bo").gear] == ["Shotgun", "Blade"]
    assert (after.member("Ann").gear, after.stash) == ([], ["Rifle (damaged)", "Handgun"])
    assert "no Blade" in position.refusal("job: {gear: {Ann: Blade, Bo: Blade}}")
    assert "no Rifle" in position.refusal("job: {gear: {Ann: Rifle}}")


@pytest.mark.parametrize(("die", "rumours", "quest"), [(3, 0, True), (4, 3, False)])
def test_rumours_are_spent_on_a_quest(die, rumours, quest):
    """FP-34"""
    after = berth(rumours=3).play(rumours=die)
    assert (after.crew.rumours, bool(after.crew.quest)) == (rumours, quest)


def test_during_a_quest_rumours_are_quest_rumours():
    """FP-34, FP-35"""
    position = berth(quest={"name": "Gold"}, rumours=6, tables={"explore": ["Talk. | rumours +2"]})
    after = position.play(tasks("explore: Ann"))
    assert "Gains 2 Quest Rumours" in after.one("explore").text
    assert (after.crew.quest.name, after.crew.quest.rumours, after.crew.rumours) == ("Gold", 2 + 6, 0)


def test_an_attack_is_by_a_random_local_rival_and_overrides_a_showdown():
    """FP-36"""
    position = berth(rivals=["Reds", "Greys"])
    after = position.play(tasks("track: Ann") + "\njob: {battle: showdown}", track=6, rival_check=2, lot=2)
    assert (after.crew.battle.kind, after.crew.battle.rival) == ("attack", "Greys")
    assert position.play("plan: {travel: new}", follow=[1, 1]).rolled("rival check") == []


def test_the_first_legal_battle_is_fought_by_up_to_six():
    """FP-37"""
    position = berth(members=people(8, Ann={"sick": 3}), quest={"name": "Gold"}).play()
    battle = position.play("job: {battle: [patron, showdown, quest, opportunity]}").crew.battle
    assert (battle.kind, battle.squad) == ("quest", [2, 3, 4, 5, 6, 7])
    assert "At most 6" in position.refusal("job: {squad: [Bo, Cy, Di, Ed, Flo, Gus, Hal]}")
    assert "cannot fight" in position.refusal("job: {squad: Ann}")


def test_with_nobody_fit_the_turn_skips_to_spend():
    """FP-37"""
    after = berth(members=people(1, Ann={"sick": 3})).play("job: {}")
    assert (after.stage, after.crew.stage, after.all("battle")) == ((2, "plan"), "spend", [])


def test_a_roster_is_read_as_people_write_it():
    position = berth(stash=["Blade (Damaged)"], patrons=["Guild(Persistent)"], rivals=["The Reds"])
    assert (position.stash, position.crew.patrons[0].persistent) == (["Blade (damaged)"], True)
    found = position.play(tasks("track: Ann", "rival: The Reds"), track=6)
    assert found.one("track").text == "Ann finds the hideout of the Reds."
