"""Applying rulings, each once. Most change the game, and a few only what the campaign remembers."""

from dataclasses import dataclass, field, replace

from msgspec import structs

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.inbox import sent_for
from turnwright.campaign.spent_rulings import applied_in, dice_for, fingerprints, rolled_before
from turnwright.campaign.undo import plan_undo, take_back
from turnwright.core import Event, Judge, Problem, Request, Ruling, Where
from turnwright.core.apply_rulings import apply_to_game
from turnwright.core.paperwork import accepted_report, not_kept, reopened_orders, why_it_lapses
from turnwright.core.problems import errors
from turnwright.disk.json_files import digest
from turnwright.history.carryover import Acceptance, Carryover, Spent
from turnwright.orders.filenames import SUFFIX
from turnwright.orders.gm_file import check_wording
from turnwright.orders.judge import Checked


@dataclass(frozen=True)
class Applied:
    campaign: Campaign
    """As it is afterwards, but for its history."""
    events: list[Event]
    problems: list[Problem]
    """Each `where` starts with its ruling's position."""
    undoes: int | None = None
    redoes: int | None = None
    kept: list[Ruling] = field(default_factory=list)
    """Those of the step that it `redoes`."""


def apply_rulings(campaign: Campaign, file: str | None, rulings: list[Ruling], seed: str | None) -> Applied:
    """One step. Without a seed it is a rehearsal. `file` is where they are written, if anywhere.

    An undo may leave more to do, which `rewind` does.
    """
    if not rulings:
        return Applied(campaign, [], [])
    judge, step = Judge(), campaign.next_step
    check_wording(rulings, judge)
    plan = None if judge.problems or rulings[0].undo is None else plan_undo(campaign, rulings[0], judge)
    if judge.problems:
        return Applied(campaign, [], judge.problems)
    dice = dice_for(campaign.carryover, file or "", rulings, step)
    if plan:
        applied = rewind(_remembering(campaign, rewind=plan), seed)
    else:
        applied = _carry_out(campaign, rulings, seed, dice)
    spent = [
        Spent(file.removesuffix(SUFFIX), step, *fingerprints(ruling), dice=its)
        for ruling, its in zip(rulings, dice, strict=True)
        if file
    ]
    after = applied.campaign
    return replace(applied, campaign=_remembering(after, spent=after.carryover.spent + spent))


def rehearse(campaign: Campaign, file: str | None, rulings: list[Ruling]) -> Applied:
    """The same, with all that an undo goes on to do."""
    seed = campaign.secrecy.rehearsal_seed(campaign.next_step)
    whole = apply_rulings(campaign, file, rulings, seed)
    while rulings and whole.campaign.carryover.rewind and not errors(whole.problems):
        more = rewind(whole.campaign, seed)
        whole = Applied(more.campaign, whole.events + more.events, whole.problems + more.problems)
    return whole


def rewind(campaign: Campaign, seed: str | None) -> Applied:
    """The next step of an undo: it takes one step back or, once all are, applies one step's rulings again."""
    plan = campaign.carryover.rewind
    assert plan
    rest = structs.replace(plan, back=plan.back[1:], keep=plan.keep if plan.back else plan.keep[1:])
    campaign = _remembering(campaign, rewind=rest if rest.back or rest.keep else None)
    if not plan.back:
        return _keep(campaign, plan.keep[0], seed)
    judge, step = Judge(), campaign.history.step(plan.back[0])
    after, events = take_back(campaign, step, plan.reason, judge)
    if step.record.step in plan.reopens:
        after = _reopen(after, Ruling(reason=plan.reason, reopen=plan.reopen), events, judge, (0,))
    return Applied(after, events, judge.problems, undoes=step.record.step)


def reports_in(campaign: Campaign, *, forecast: bool = False) -> dict[Request, Checked]:
    """The battle reports that the GM could accept."""
    battles = filter(campaign.game.is_battle, campaign.game.requests())
    sent = {request: sent_for(campaign, request, forecast=forecast) for request in battles}
    return {request: report for request, report in sent.items() if report and not report.refused}


def frozen_players(campaign: Campaign) -> list[str]:
    return sorted({each.player for each in campaign.game.requests() if campaign.carryover.hold_on(each)})


def _carry_out(
    campaign: Campaign, rulings: list[Ruling], seed: str | None, dice: list[tuple[int, int]]
) -> Applied:
    judge = Judge()
    rolled = rolled_before(campaign.history, dice, campaign.next_step) if seed else {}
    ruled = apply_to_game(campaign.game, rulings, seed, campaign.config.names, rolled)
    after = _remembering(
        replace(campaign, game=ruled.game), rulings_since=campaign.carryover.rulings_since + 1
    )
    judge.problems += ruled.problems
    if fault := campaign.secrecy.fault_in(ruled.game):
        judge.refuse((0,), fault)
    for position, (ruling, told) in enumerate(zip(rulings, ruled.told, strict=True)):
        for deed in (_accept, _reopen):
            after = deed(after, ruling, told, judge, (position,))
    return Applied(after, ruled.events, judge.problems)


def _keep(campaign: Campaign, number: int, seed: str | None) -> Applied:
    """Each ruling of an undone step that still passes, on the dice that it had."""
    step, judge = campaign.history.step(number), Judge()
    after, events, kept, spent = campaign, [], list[Ruling](), [*campaign.carryover.spent]
    for ruling, was in applied_in(step, campaign.game):
        assert was.dice
        again = _carry_out(after, [ruling], seed, [was.dice])
        lapses = why_it_lapses(ruling, same_turn=step.record.turn <= campaign.game.turn)
        if cause := lapses or next((each.message for each in errors(again.problems)), None):
            events.append(not_kept(ruling, number, cause, judge))
            continue
        after, events, kept = again.campaign, events + again.events, [*kept, ruling]
        # Its own file must go on knowing it as applied, and no longer as undone.
        twins = (
            e for e in spent if (e.step, e.reason) == (number, was.reason) and e.dice in (was.dice, None)
        )
        if twin := next(twins, None):
            spent.remove(twin)
        spent.append(structs.replace(was, step=campaign.next_step))
    after = _remembering(after, spent=spent, rulings_since=campaign.carryover.rulings_since + 1)
    return Applied(after, events, judge.problems, redoes=number, kept=kept)


def _accept(campaign: Campaign, ruling: Ruling, events: list[Event], judge: Judge, where: Where) -> Campaign:
    reports = reports_in(campaign) if ruling.accept else {}
    if not (found := accepted_report(campaign.game, ruling, reports, judge, where)):
        return campaign
    request, event = found
    events.append(event)
    accepted = Acceptance(request.player, digest(reports[request].source or b""))
    return _remembering(campaign, accepted=campaign.carryover.accepted | {request.group: accepted})


def _reopen(campaign: Campaign, ruling: Ruling, events: list[Event], judge: Judge, where: Where) -> Campaign:
    if not ruling.reopen:
        return campaign
    holds = [campaign.carryover.hold_on(request) for request in campaign.game.requests()]
    players, event = reopened_orders(campaign.game, ruling, frozen_players(campaign), judge, where)
    events.append(event)
    undone = [
        structs.replace(each, reopened=sorted({*each.reopened, *players})) if each in holds else each
        for each in campaign.carryover.undone
    ]
    return _remembering(campaign, undone=undone)


def _remembering(campaign: Campaign, **changes: object) -> Campaign:
    carryover: Carryover = structs.replace(campaign.carryover, **changes)
    return replace(campaign, carryover=carryover)
