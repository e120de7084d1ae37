"""Enemies who meet fight, all sides together: on the table, or by the house dice (FT-28, FT-31)."""

from typing import Any

from turnwright.core import Judge, Side, battle_stage, by_hand, listed
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.aftermath import conclude
from turnwright.rulesets.full_thrust.autoresolve import SCALE, Engagement
from turnwright.rulesets.full_thrust.model import Battle, Campaign
from turnwright.rulesets.full_thrust.orders import Result
from turnwright.rulesets.full_thrust.reports import Outcome, Reading, mines_at
from turnwright.rulesets.full_thrust.territory import stake_claims
from turnwright.rulesets.full_thrust.turn import Turn


def engagement(campaign: Campaign, place: str) -> Engagement:
    owner = campaign.claimant(place)
    return Engagement(campaign, campaign.sides(place), {owner: mines_at(campaign, place)} if owner else {})


def fight(turn: Turn) -> None:
    """Mines alone force no battle (FT-64)."""
    campaign = turn.campaign
    stake_claims(turn)  # The last defender may have been scrapped, or gone into the yard.
    contested = [place for place, sides in campaign.forces().items() if len(sides) > 1]
    if turn.rehearsal:
        _foresee(turn, contested)
        return
    for place in contested:
        if outcome := _as_ruled(turn, place):
            conclude(turn, outcome, "The GM has ruled on this battle.")
        elif _goes_to_the_table(turn, place):
            _call_to_the_table(turn, place)
        else:
            _roll(turn, place)


def hear_report(turn: Turn) -> None:
    """A battle's own step."""
    campaign, report = turn.campaign, turn.step.report
    battle = next((each for each in campaign.battles if each.stage == turn.step.requests[0].stage), None)
    if not battle:
        return
    campaign.battles.remove(battle)
    if len(campaign.sides(battle.place)) < 2:
        sides = [request.player for request in turn.step.requests]
        turn.tell("no-battle", "FT-28", f"{battle.title} is off: there is nobody left to fight.", *sides)
    elif outcome := _as_ruled(turn, battle.place):
        conclude(turn, outcome, "The GM has ruled on this battle.")
    elif report:
        reading = Reading(
            campaign, battle.place, turn.step.players, turn.step.judges[next(iter(turn.step.answers))]
        )
        if outcome := reading.of(Result(winner=report.winner, ships=report.ships, mines={**report.mines})):
            conclude(turn, outcome, "It was fought on the table.")
        elif not turn.rehearsal:
            _roll(turn, battle.place)
    else:
        _roll(turn, battle.place)


def _as_ruled(turn: Turn, place: str) -> Outcome | None:
    if not (result := turn.campaign.ruled.pop(place, None)):
        return None
    outcome = Reading(turn.campaign, place, turn.step.players, judge := Judge()).of(result)
    if not outcome:
        text = f"The GM's result for {place} does not fit the ships that are there, and is set aside."
        sides, working = turn.campaign.sides(place), [problem.message for problem in judge.problems]
        if turn.campaign.options.fog:
            # The reasons may name ships that are somewhere else, so they are for the GM alone.
            turn.tell("set-aside-reasons", "FT-29", text, place=place, working=working)
            working = []
        turn.tell("set-aside", "FT-29", text, *sides, place=place, working=working)
    return outcome


def _goes_to_the_table(turn: Turn, place: str) -> bool:
    campaign, sides = turn.campaign, turn.campaign.sides(place)
    orders = [command.orders for command in turn.commands if command.player in sides]
    asks = [place in (campaign.grid.find(text, Judge(), ()) for text in each.tabletop) for each in orders]
    if all(each.auto for each in orders) and not any(asks):
        return False
    return by_hand(campaign.options.tabletop, sum(map(campaign.points, sides.values())), asked=all(asks))


def _call_to_the_table(turn: Turn, place: str) -> None:
    """Everybody can see what is awaited, so under fog a battle goes by its sides, not its place."""
    campaign, sides = turn.campaign, turn.campaign.sides(place)
    names = listed(map(turn.name, sides))
    stage, title = f"battle-{place.lower()}", f"The battle at {place}"
    if campaign.options.fog:
        stage = battle_stage(" ".join(sides), (battle.stage for battle in campaign.battles))
        title = f"A battle between {names}"
    campaign.battles.append(Battle(stage, title, place))
    working = [f"{turn.name(side)}: {wording.fleet(campaign, ships)}" for side, ships in sides.items()]
    text = f"{names} meet at {place}. The turn waits for the battle to be played."
    turn.tell("to-the-table", "FT-28", text, *sides, weight="headline", place=place, working=working)


def _odds(turn: Turn, place: str, clash: Engagement) -> dict[str, Any]:
    campaign, sides, chances = turn.campaign, turn.campaign.sides(place), clash.chances
    return {
        "sides": [
            Side(side, wording.fleet(campaign, ships), round(100 * chances[side] / SCALE))
            for side, ships in sides.items()
        ],
        "working": [
            f"{turn.name(side)}: strength {clash.strengths[side] // 100}, {chances[side]} chances in {SCALE}"
            for side in sides
        ],
    }


def _roll(turn: Turn, place: str) -> None:
    clash = engagement(turn.campaign, place)
    result, roll = clash.fight(turn.dice("battle", place))
    outcome = Reading(turn.campaign, place, turn.step.players, judge := Judge()).of(result)
    assert outcome, judge.problems
    conclude(turn, outcome, "The house auto-resolve settled it.", rolls=[roll], **_odds(turn, place, clash))


def _foresee(turn: Turn, contested: list[str]) -> None:
    campaign = turn.campaign
    for player in turn.acting:
        fleets = campaign.fleets_of(player)
        for place in (each for each in contested if player in campaign.sides(each)):
            rivals = listed(turn.name(side) for side in campaign.sides(place) if side != player)
            text = (
                f"There is a battle at {place}, unless {rivals} should leave. The odds are the house dice's."
            )
            turn.foresee(
                "battle",
                "FT-28",
                text,
                player,
                place=place,
                **_odds(turn, place, engagement(campaign, place)),
            )
        for contact in (each for each in campaign.contacts if each.at in fleets):
            force = f"{turn.name(contact.owner)} has {wording.contact(contact)}"
            turn.foresee(
                "battle",
                "FT-28",
                f"Expect a battle at {contact.at}, where {force}.",
                player,
                place=contact.at,
            )
