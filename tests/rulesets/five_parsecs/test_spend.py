import pytest

from tests.rulesets.five_parsecs.berth import berth, people, shipped

COURSE = "training: {member: Ann, course: Small Talk, xp: 4}"


def test_xp_raises_stats_up_to_their_caps():
    """FP-65"""
    scale = shipped().stats["speed"]
    crew = people(Ann={"xp": 3 * scale.xp, "stats": {"speed": scale.most - 1}}, Bo={"bot": True})
    position = berth(members=crew).downtime()
    after = position.spend("advance: {Ann: [speed, speed], Cy: speed}")
    assert (after.member("Ann").stats["speed"], after.member("Ann").xp) == (scale.most, 2 * scale.xp + 1)
    assert len(after.all("skipped")) == 2
    assert "is a Bot" in position.refusal("spend: {advance: {Bo: speed}}")


def test_a_course_takes_1_credit_and_a_4_and_is_paid_in_xp_and_credits():
    """FP-66"""
    position, price = berth(members=people(Ann={"xp": 5})).downtime(), shipped().courses["Small Talk"].price
    passed, failed = position.spend(COURSE, admission=[1, 3]), position.spend(COURSE, admission=[1, 2])
    assert (passed.member("Ann").courses, passed.member("Ann").xp) == (["Small Talk"], 2)
    assert passed.crew.credits == 10 - 1 - (price - 4)
    assert (failed.member("Ann").courses, failed.member("Ann").xp, failed.crew.credits) == ([], 6, 9)


def test_a_course_must_be_affordable_first_and_is_not_for_bots():
    """FP-66"""
    after = berth(credits=3).downtime().spend(COURSE)
    assert (after.crew.credits, after.rolled("admission")) == (3, [])
    assert "Bot" in berth(members=people(Ann={"bot": True})).downtime().refusal(f"spend: {{{COURSE}}}")


def test_rolls_cost_3_and_basic_weapons_1():
    """FP-67, FP-68"""
    tables = {name: [f"{name.title()}. Useful. | item"] for name in ("military weapon", "gear", "gadget")}
    position = berth(credits=20, tables=tables).downtime()
    after = position.spend("buy: [military, gear, gadget, 2 handguns, Blade, rifle, Shotgun]")
    assert after.crew.credits == 20 - 9 - 5
    assert (
        ", ".join(after.stash)
        == "Military Weapon, Gear, Gadget, Handgun, Handgun, Blade, Colony Rifle, Shotgun"
    )


def test_no_discount_makes_the_market_free():
    after = berth(tables={"world": ["A sale. | market -5 here"]}).downtime().spend("buy: 50 gear")
    assert (after.crew.credits, len(after.rolled("gear"))) == (0, 10)


def test_up_to_three_sound_items_are_sold_before_buying():
    """FP-69"""
    position = berth(credits=0, stash=["Blade"] * 4 + ["Fog (damaged)"]).downtime()
    after = position.spend("buy: gear, sell: 3 Blade")
    assert (after.stash, after.crew.credits, len(after.rolled("gear"))) == (["Blade", "Fog (damaged)"], 0, 1)
    assert "At most 3" in position.refusal("spend: {sell: 4 Blade}")
    assert "no Fog undamaged" in position.refusal("spend: {sell: Fog}")


def test_one_ship_and_each_upgrade_once():
    """FP-70"""
    barge, scoop = shipped().ships["Ore Barge"], shipped().upgrades["Ram Scoop"]
    after = berth(credits=40, ship=None).downtime().spend("ship: Ore Barge, upgrades: Ram Scoop")
    assert (after.crew.credits, after.crew.debt) == (40 - barge.price - scoop.price, barge.debt)
    assert after.play("plan: {travel: new}").one("journey").ledger == {"blue": {"credits": -3}}
    later = after.brief().report()
    assert "only one ship" in later.refusal("spend: {ship: Ore Barge}")
    assert "only once" in later.refusal("spend: {upgrades: Ram Scoop}")


def test_the_campaign_event_comes_after_spend():
    """FP-71"""
    after = (
        berth(credits=0, tables={"campaign event": ["Windfall. | credits +3"]}).downtime().spend("buy: Blade")
    )
    assert (after.crew.credits, after.stash) == (3, [])


@pytest.mark.parametrize(("size", "learners"), [(3, ["Cy"]), (2, [])])
def test_the_character_event_passes_over_bots_and_the_soulless_but_not_the_sick(size, learners):
    """FP-72"""
    crew = people(size, Ann={"bot": True}, Bo={"soulless": True}, Cy={"sick": 5})
    after = berth(members=crew, tables={"character event": ["Reads. | savvy +1"]}).downtime().spend()
    assert [member.name for member in after.crew.members if member.stats["savvy"]] == learners


def test_a_crew_retires_on_reaching_the_goal():
    after = berth(options={"goal": {"victories": 1}}).brief().report("objective: yes").play()
    assert (after.game.ending.winners, after.game.ending.turn, after.all("upkeep")) == (["blue"], 1, [])
