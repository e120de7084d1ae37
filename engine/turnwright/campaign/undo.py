"""Taking steps back, and showing what changes when one is played again. No record is ever removed."""

from dataclasses import replace
from typing import Any

from msgspec import Struct, structs

from turnwright.campaign.campaign import Campaign
from turnwright.core import Event, Game, Judge, Request, Ruling, battle_stage
from turnwright.core.paperwork import StandingStep, steps_to_undo, taken_back
from turnwright.core.tabletop import is_battle_stage
from turnwright.history.carryover import Carryover, Rewind, Undone
from turnwright.history.store import StoredStep


class Difference(Struct, frozen=True):
    """Between an undone step and the one that was played in its place."""

    step: int
    gone: list[Event]
    new: list[Event]

    def parts(self) -> list[tuple[str, list[Event]]]:
        """Each under its heading. If nothing differs, one heading says so."""
        parts = {"No longer happens": self.gone, "Happens instead": self.new}
        found = [
            (f"{heading}, compared with step {self.step}:", each) for heading, each in parts.items() if each
        ]
        return found or [(f"Everything went as it did in step {self.step}.", [])]


def as_standing(step: StoredStep) -> StandingStep:
    return StandingStep(step.record.step, step.record.title, step.record.kind == "play")


def plan_undo(campaign: Campaign, ruling: Ruling, judge: Judge) -> Rewind:
    assert ruling.undo is not None
    standing = map(as_standing, campaign.history.standing(campaign.next_step - 1))
    back, kept = steps_to_undo(ruling.undo, standing, judge)
    # With no turn among them, `reopen` is for whatever was frozen already.
    reopens = [each.step for each in [each for each in back if each.played] or back[-1:] if ruling.reopen]
    steps, again = ([each.step for each in these] for these in (back, kept))
    return Rewind(ruling.reason, steps, again, ruling.reopen, reopens)


def take_back(
    campaign: Campaign, last: StoredStep, reason: str, judge: Judge
) -> tuple[Campaign, list[Event]]:
    """`last` is the newest step that stands."""
    history = campaign.history
    record, game = last.record, campaign.game
    state, earlier = history.before(last, game.ruleset)
    joined = {event.players[0] for event in last.events() if event.kind == "joined"}
    restored = replace(
        game,
        state=state,
        names={player: name for player, name in game.names.items() if player not in joined},
        ended=earlier.ended,
        results=earlier.results,
    )
    if last.hidden and not restored.fogged:
        message = (
            f"Step {record.step} brought in the fog, so taking it back would publish all that is hidden. "
            "Put it right with another ruling, or lift the fog first."
        )
        judge.refuse((0, "undo"), message)
        return campaign, []
    reopened = {each.step: each.reopened for each in earlier.undone}
    undone = [
        structs.replace(e, reopened=reopened.get(e.step, e.reopened)) for e in campaign.carryover.undone
    ]
    seen = {*campaign.carryover.seen, *earlier.seen}
    if record.kind == "play":
        undone.insert(0, hold := hold_for(last, restored, game))
        turn, stage = hold.span[1]
        seen.add((record.step, max(record.turn, turn if stage else turn - 1)))
    run = campaign.next_step
    while history.step(run - 1).record.kind == "undo":
        run -= 1
    spent = [
        structs.replace(each, withdrawn=True, undone_at=run) if each.step == record.step else each
        for each in campaign.carryover.spent
    ]
    carryover = structs.replace(
        campaign.carryover,
        rulings_since=0,
        spent=spent,
        undone=undone,
        seen=sorted(seen),
        accepted=earlier.accepted,
        absences=earlier.absences,
        used=earlier.used,
    )
    return replace(campaign, game=restored, carryover=carryover), [taken_back(as_standing(last), reason)]


def hold_for(step: StoredStep, before: Game[Any], after: Game[Any]) -> Undone:
    record = step.record
    began = before.position(Request(player="", turn=record.turn, stage=record.stage, default=""))
    reached = [after.position(request) for request in after.groups().get(record.group, [])]
    span = began, max(reached, default=began)
    fought: list[str] = []
    for event in step.public_story():
        if event.sides and event.place and not is_battle_stage(record.stage):
            fought.append(battle_stage(event.place, fought))
    return Undone(record.step, record.group, record.turn, record.stage, span, fought)


def still_undone(carryover: Carryover, played: Request, after: Game[Any]) -> list[Undone]:
    """What is left to hold, or to lend its seed, once a step has been played."""
    undone = [structs.replace(each, held=False) if each.asked(played) else each for each in carryover.undone]
    reached = {request.group: after.position(request) for request in after.requests()}
    return [
        each
        for each in undone
        if ((each.held or each.fought) and each.turn >= after.turn)
        or reached.get(each.group, each.span[1]) < each.span[1]
    ]


def difference(step: int, undone: list[Event], events: list[Event]) -> Difference:
    gone, new = list(undone), []
    for event in events:
        if event in gone:
            gone.remove(event)
        else:
            new.append(event)
    return Difference(step, gone, new)
