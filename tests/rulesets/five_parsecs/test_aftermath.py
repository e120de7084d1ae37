import pytest

from tests.rulesets.five_parsecs.berth import berth, people

WIN = "objective: yes"


def on_a_quest(options=None, **quest):
    return berth(quest={"name": "Gold", **quest}, options=options).brief("battle: quest", enemy_count=[3, 3])


def on_a_job(patron="A widow."):
    position = berth(tables={"patron": [patron], "danger pay": ["Two. | credits +2"]})
    return position.play("plan: {tasks: {find_patron: Ann}}\njob: {battle: patron}", find_patron=4, enemy=1)


@pytest.mark.parametrize(("report", "die", "rivals"), [(WIN, 1, ["Thugs"]), ("", 1, ["Thugs"]), (WIN, 2, [])])
def test_on_a_1_the_enemy_becomes_a_rival(report, die, rivals):
    """FP-52"""
    after = berth().brief().report(report, new_rival=die)
    assert [after.state.enemy(rival).title for rival in after.crew.rivals] == rivals


@pytest.mark.parametrize(
    ("track", "report", "need"), [(1, "", 4), (1, "held: yes", 3), (6, "", 3), (6, "unique: yes", 2)]
)
def test_a_rival_quits_on_4_with_bonuses(track, report, need):
    """FP-53"""
    orders = "plan: {tasks: {track: Ann}}\njob: {}"
    briefed = berth(rivals=["Reds"]).play(orders, track=track, rival_check=1, enemy=1, unique_check=[6, 6])
    assert [len(briefed.report(report, rival_quits=die).crew.rivals) for die in (need - 1, need)] == [1, 0]


@pytest.mark.parametrize(
    ("patron", "report", "contacts", "credits"),
    [("A widow.", WIN, 1, 15), ("A voice. | one-time", WIN, 0, 15), ("A widow.", "held: yes", 0, 13)],
)
def test_success_makes_a_contact_and_adds_danger_pay(patron, report, contacts, credits):
    """FP-54, FP-58"""
    after = on_a_job(patron).report(report, pay=4)
    assert (len(after.crew.patrons), after.crew.offers, after.crew.credits) == (contacts, [], credits)


def test_worked_example_6_a_5_with_two_quest_rumours():
    """FP-55"""
    won, lost = (on_a_quest(rumours=2).report(report, quest=5).crew.quest for report in (WIN, ""))
    assert [(won.finale, won.rumours), (lost.finale, lost.rumours)] == [(True, 2), (False, 3)]


def test_3_or_less_ends_the_quest_unless_a_house_rule_saves_it():
    """FP-55"""
    failed = on_a_quest(rumours=1).report(WIN, quest=2)
    assert (failed.crew.quest, failed.crew.rumours, failed.rolled("quest moves")) == (None, 0, [])
    assert (
        on_a_quest({"quest_survives_failure": True}, rumours=1).report(WIN, quest=2).crew.quest.rumours == 1
    )


def test_on_5_the_quest_waits_on_any_other_world():
    """FP-56"""
    assert on_a_quest().report(WIN, quest=4, quest_moves=4).play().check("job: {battle: quest}").ok
    moved = on_a_quest().report(WIN, quest=4, quest_moves=5)
    assert "another world" in moved.play().refusal("job: {battle: quest}")
    assert moved.play("plan: {travel: new}\njob: {battle: quest}").crew.battle.kind == "quest"


@pytest.mark.parametrize(("report", "quests"), [(WIN, 1), ("", 0)])
def test_the_finale_has_one_more_enemy_and_ends_the_quest(report, quests):
    """FP-57"""
    briefed = on_a_quest(finale=True)
    assert (briefed.crew.battle.enemies, "fearless" in briefed.sheet) == (4, True)
    after = briefed.report(report)
    assert (after.crew.quest, after.crew.quests, after.rolled("quest")) == (None, quests, [])


def test_worked_example_7_a_finale_on_1_and_2_pays_4_and_three_loot_rolls():
    """FP-59, FP-60, FP-63"""
    after = on_a_quest(finale=True).report(WIN, pay=[1, 2])
    assert (after.crew.credits - 9, len(after.rolled("loot"))) == (4, 3)
    assert on_a_quest(rumours=6).report(WIN, quest=6, pay=5).crew.credits - 9 == 5


def test_a_low_die_pays_3_only_for_an_objective_and_not_in_a_showdown():
    """FP-58, FP-60"""
    orders = "plan: {tasks: {track: Ann}}\njob: {battle: showdown}"
    showdown = berth(rivals=["Reds"]).play(orders, track=6, rival_check=6)
    fights = [(berth().brief(), WIN), (berth().brief(), "held: yes"), (showdown, WIN)]
    assert [briefed.report(report, pay=2).crew.credits - 9 for briefed, report in fights] == [3, 2, 2]


def test_holding_the_field_earns_a_find_and_loot_comes_even_after_a_defeat():
    """FP-61, FP-63"""
    briefed = berth(tables={"find": ["Tin. | item"], "loot": ["Box. | item"]}).brief()
    assert (briefed.report("held: yes").stash, briefed.report().stash) == (["Tin", "Box"], ["Box"])


@pytest.mark.parametrize(
    ("report", "find", "need"),
    [("", 1, 9), ("evidence: yes", 1, 8), ("held: yes", 1, 10), ("held: yes", 2, 9)],
)
def test_an_invasion_threat_invades_on_9(report, find, need):
    """FP-62"""
    briefed = berth(tables={"find": ["Nothing.", "Rations. | evidence"]}).brief(enemy=3)
    after = [briefed.report(report, find=find, threat=[4, total - 4]) for total in (need - 1, need)]
    assert [each.crew.invasion for each in after] == [None, "coming"]
    assert berth().brief(enemy=1).report().rolled("threat") == []


def test_casualties_roll_unless_stunned_and_bots_have_their_own_table():
    """FP-64"""
    crew = people(Ann={"gear": ["Blade"]}, Bo={"bot": True})
    position = berth(members=crew, tables={"injury": ["Gone. | dies"], "bot damage": ["Bent. | sick 2"]})
    after = position.brief().report("casualties: [Ann, Bo, Cy], stunned: Cy")
    assert [(m.name, m.sick) for m in after.crew.members[:2]] == [("Bo", 2), ("Cy", 0)]
    assert (after.stash, after.crew.memorial[0].name, after.one("death").fallen[0].name) == (
        ["Blade"],
        "Ann",
        "Ann",
    )


def test_with_no_crew_left_the_campaign_ends():
    """FP-64"""
    position = berth(members=people(1), tables={"injury": ["Gone. | dies"]}).brief()
    after = position.play("report: {casualties: Ann}\nplan: {}")
    assert (after.game.requests(), after.game.ending.turn, after.game.ending.winners) == ([], 1, [])


def test_xp_is_for_fielded_survivors_who_are_not_bots():
    """FP-65"""
    position = berth(members=people(3, Bo={"bot": True}), figures={"battle_xp": 2, "victory_xp": 3})
    after = position.brief("squad: [Ann, Bo]").report(WIN)
    assert [member.xp for member in after.crew.members] == [5, 0, 0]


def test_an_offer_that_is_found_on_the_battlefield_can_be_taken_next_turn():
    """FP-32"""
    tables = {"find": ["A telephone. | offer"], "time frame": ["At once. | turns 1"]}
    offered = berth(tables=tables).brief().report("held: yes")
    assert offered.brief("battle: patron").crew.battle.kind == "patron"
    assert offered.brief().report().crew.offers == []


def test_tracking_one_rival_is_no_help_against_another():
    """FP-53"""
    orders = "plan: {tasks: {track: Ann}, rival: Reds}\njob: {}"
    briefed = berth(rivals=["Reds", "Greys"]).play(orders, track=6, rival_check=1, lot=2)
    assert [len(briefed.report(rival_quits=die).crew.rivals) for die in (3, 4)] == [2, 1]
