import pytest

from tests.rulesets.five_parsecs.berth import SHIP, berth, people

GO = "plan: {travel: new, call_it: Far}"
BACK = "plan: {travel: Home}"
INVADE = "corrections: [{reason: Test, effects: invasion}]\n"


def test_fuel_costs_5_and_brings_a_travel_event():
    """FP-12, FP-13"""
    after = berth(tables={"travel": ["Gravel. | hull -4"]}).play(f"{GO}\nstop: arrival")
    assert (after.crew.world, after.crew.credits, after.crew.ship.hull) == ("Far", 5, 6)


def test_passage_costs_1_a_head_and_has_no_event():
    """FP-12, FP-13"""
    crew = people(7, Ann={"sick": 3}, Bo={"bot": True})
    after = berth(ship=None, members=crew).play(f"{GO}\nstop: arrival")
    assert (after.crew.world, after.crew.credits, after.rolled("travel")) == ("Far", 3, [])


def test_a_ship_with_no_hull_cannot_fly():
    """FP-12"""
    assert "no hull left" in berth(ship=SHIP | {"damage": 10}).refusal(GO)


def test_a_journey_that_cannot_be_paid_for_is_skipped():
    """FP-10"""
    poor = berth(credits=4)
    assert "costs $5, and the crew has $4" in poor.warnings(GO)
    after = poor.play(GO)
    assert (after.crew.world, after.crew.credits, after.one("skipped").rule) == ("Home", 3, "FP-10")


def test_rivals_follow_on_5_and_the_rest_wait():
    """FP-14"""
    after = berth(rivals=["Reds", "Greys"]).play(GO, follow=[5, 4])
    assert {rival.name: rival.world for rival in after.crew.rivals} == {"Reds": "Far", "Greys": "Home"}


def test_only_persistent_patrons_and_their_offers_follow():
    """FP-15"""
    home = berth(patrons=["Local", "Guild (persistent)"], tables={"patron": ["A.", "B. | persistent"]})
    after = home.play(f"corrections: [{{reason: Test, effects: offer; offer}}]\n{GO}", patron=[1, 2])
    assert [patron.name for patron in after.crew.patrons] == ["Guild"]
    assert [offer.terms["patron"].text for offer in after.crew.offers] == ["B."]


@pytest.mark.parametrize(("die", "price"), [(4, 0), (5, 3)])
def test_a_licence_is_needed_on_5(die, price):
    """FP-16"""
    assert berth().play(GO, licence=die, licence_fee=3).crew.here.licence == price


def licence_wanted():
    crew = berth(members=people(Bo={"stats": {"savvy": 2}}))
    orders = "plan: {travel: new, tasks: {find_patron: Ann}}"
    return crew.play(orders, licence=6, licence_fee=3, find_patron=4)


def test_the_licence_gates_patron_jobs_until_it_is_bought():
    """FP-16"""
    assert "need a licence" in licence_wanted().refusal("job: {battle: patron}")
    after = licence_wanted().play("job: {battle: patron, licence: buy}")
    assert (after.crew.battle.kind, after.crew.credits) == ("patron", 10 - 5 - 1 - 3)


def test_a_forgery_takes_6_with_the_best_savvy_and_is_tried_once():
    """FP-16"""
    orders = "job: {battle: patron, licence: forge}"
    assert licence_wanted().play(orders, forgery=4).crew.battle.kind == "patron"
    failed = licence_wanted().play(orders, forgery=3)
    assert failed.crew.battle.kind == "opportunity"
    assert "tried here already" in failed.report().play().refusal("job: {licence: forge}")


def test_trait_and_licence_are_rolled_on_the_first_visit_only():
    """FP-16, FP-17"""
    start = berth(credits=30, tables={"world": ["Cheap. | fuel -2 here", "Plain."]}).play(world=1)
    assert start.state.trait(start.crew.here).text == "Cheap."
    away = start.brief().report(pay=1).play(GO, world=2)
    assert away.one("journey").ledger == {"blue": {"credits": -3}}
    home = away.brief().report().play(BACK)
    assert home.one("journey").ledger == {"blue": {"credits": -5}}
    assert home.rolled("world") == home.rolled("licence") == []


def test_a_worlds_trait_is_the_same_for_whoever_comes():
    """FP-05"""
    sector = berth(others=["red"], tables={"world": [f"Trait {n}." for n in range(100)]})
    blue = sector.play(GO, seed="one")
    red = blue.seen_by("red").play("plan: {travel: far}", seed="another")
    assert red.crew.here.trait == blue.crew.here.trait
    assert red.game.state.worlds == ["Home", "Far"]


def test_8_escapes_an_invasion_and_the_crew_pays_what_it_can():
    """FP-11"""
    after = berth(credits=2).play(INVADE, flee=[4, 4])
    assert after.crew.world != "Home"
    assert (after.one("journey").ledger, after.crew.worlds["Home"].war) == (
        {"blue": {"credits": -2}},
        "invaded",
    )


def test_7_skips_to_an_invasion_battle_and_the_survivors_leave_free():
    """FP-11"""
    caught = berth(stash=["Blade"]).play(INVADE + GO, flee=[3, 4])
    assert (caught.stage, caught.crew.world, caught.all("upkeep")) == ((1, "job"), "Home", [])
    briefed = caught.play("job: {gear: {Ann: Blade}}")
    assert (briefed.crew.battle.kind, briefed.member("Ann").gear[0].name) == ("invasion", "Blade")
    gone = briefed.report().play(GO)
    assert (gone.crew.world, gone.one("journey").ledger, gone.rolled("flee")) == ("Far", {}, [])


def test_a_ship_that_cannot_fly_is_left_to_the_invaders():
    after = berth(ship=SHIP | {"damage": 10, "debt": 9}).play(INVADE + "stop: arrival", flee=[6, 6])
    assert (after.crew.ship, after.crew.credits) == (None, 4)


@pytest.mark.parametrize(("dice", "war"), [([2, 2], "lost"), ([3, 3], "invaded"), ([4, 5], "freed")])
def test_the_crew_may_return_only_to_a_world_that_is_freed(dice, war):
    """FP-73"""
    after = berth(credits=20).play(INVADE, flee=[6, 6]).brief().report().spend(war=dice)
    assert after.crew.worlds["Home"].war == war
    assert after.check(BACK).ok == (war == "freed")
    assert len(after.play().brief().report().spend().rolled("war")) == (war == "invaded")


@pytest.mark.parametrize(("dice", "rivals"), [([2, 2], []), ([3, 3], ["Knives"]), ([4, 5], ["Knives"])])
def test_rivals_who_stay_on_a_world_that_is_lost_are_gone_for_good(dice, rivals):
    """FP-73"""
    fled = berth(credits=20, rivals=["Knives"]).play(INVADE, flee=[6, 6], follow=1)
    assert [rival.name for rival in fled.brief().report().spend(war=dice).crew.rivals] == rivals


def test_rivals_can_still_follow_a_crew_off_a_world_that_was_lost_under_it():
    """FP-14, FP-73"""
    caught = berth(rivals=["Knives"]).play(INVADE, flee=[1, 1]).play("job: {}").report().spend(war=[2, 2])
    assert [(rival.name, rival.world) for rival in caught.play(GO, follow=6).crew.rivals] == [
        ("Knives", "Far")
    ]


def test_a_patron_who_is_met_on_the_way_is_not_dismissed_on_arrival():
    """FP-15"""
    after = berth(patrons=["Local"], tables={"travel": ["A courier. | offer"]}).play(GO)
    assert (after.crew.patrons, len(after.crew.offers)) == ([], 1)


def test_a_ship_that_an_old_choice_leaves_with_no_hull_does_not_fly():
    """FP-12"""
    third = berth().rule("effects: hull -10 / nothing").brief().report().brief().report()
    after = third.play(GO)
    assert (after.crew.world, after.one("skipped").rule) == ("Home", "FP-12")
