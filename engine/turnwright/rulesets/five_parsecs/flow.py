"""The campaign turn (FP-01), and how far one file plays it (FP-02)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from turnwright.core import Judge
from turnwright.rulesets.five_parsecs import aftermath, closing, job, spend, tasks, travel, upkeep
from turnwright.rulesets.five_parsecs.agenda import read_agenda
from turnwright.rulesets.five_parsecs.briefing import brief
from turnwright.rulesets.five_parsecs.byhand import settle_old_choices
from turnwright.rulesets.five_parsecs.model import Stage
from turnwright.rulesets.five_parsecs.orders import Plan
from turnwright.rulesets.five_parsecs.outcomes import happen
from turnwright.rulesets.five_parsecs.report import Result, hold_contest, read_result, tell_result
from turnwright.rulesets.five_parsecs.turn import Turn, UnrolledError, on_its_own


@dataclass(frozen=True)
class Chapter:
    title: str
    section: str
    """The part of the order file that answers it."""
    read: Callable[[Turn], Any]
    """Judges that section, changes nothing, and gives the notes that each rule is handed."""
    rules: Sequence[Callable[[Turn, Any], None]]
    """Played in turn, until one of them moves the crew to another stage."""


def _then(stage: Stage, turn: Turn, _: object) -> None:
    turn.crew.stage = stage


def _extra_step(after: Any, turn: Turn, _: object) -> None:
    if table := turn.options.extra_steps.get(after):
        happen(turn, table, "FP-01", "House rule:")


def _brief(turn: Turn, muster: job.Muster) -> None:
    if not muster.squad:
        _sit_it_out(turn)
    elif turn.crew.battle:
        brief(turn, turn.crew.battle)


def _muster(turn: Turn, _: object) -> None:
    if not turn.crew.fit:
        _sit_it_out(turn)


def _sit_it_out(turn: Turn) -> None:
    turn.tell("no-battle", "FP-37", "Nobody is fit to fight, so there is no battle this turn.", "story")
    closing.leave_the_field(turn)


def _fight(turn: Turn, result: Result) -> None:
    if result.report.auto:
        try:
            hold_contest(turn, result)
        except UnrolledError:
            # All that follows hangs on the result, so a forecast has nothing to say of it.
            closing.leave_the_field(turn)


TRAVEL = (
    settle_old_choices, travel.flee_invasion, travel.set_out, travel.dismiss_patrons,
    travel.travel_event, travel.rivals_follow, travel.check_licence, travel.learn_trait,
    partial(_extra_step, "travel"), partial(_then, "arrival"),
)  # fmt: skip
WORLD = (
    upkeep.pay_upkeep, upkeep.service_debt, upkeep.face_creditors, upkeep.repair_hull, upkeep.give_care,
    tasks.declare_spending, tasks.find_patron, tasks.train, tasks.trade, tasks.recruit, tasks.explore,
    tasks.track, tasks.repair, tasks.hear_offers, tasks.follow_rumours, tasks.check_for_rivals,
    partial(_extra_step, "world"), _muster, partial(_then, "job"),
)  # fmt: skip
BATTLE = (
    job.decline_recruits, job.get_licence, job.hand_out_gear, job.choose_battle, _brief,
    partial(_then, "report"),
)  # fmt: skip
AFTERMATH = (
    _fight, tell_result, aftermath.settle_rivals, aftermath.settle_patron, aftermath.advance_quest,
    aftermath.get_paid, aftermath.claim_danger_pay, aftermath.search_field, aftermath.check_for_invasion,
    aftermath.gather_loot, aftermath.tend_casualties, aftermath.earn_experience,
    partial(_extra_step, "battle"), lambda turn, _: closing.leave_the_field(turn),
)  # fmt: skip
DOWNTIME = (
    spend.spend_experience, spend.apply_for_training, spend.sell, spend.buy, spend.visit_shipyard,
    closing.campaign_event, closing.character_event, closing.follow_the_war,
    closing.write_off_lost_worlds, partial(_extra_step, "turn"), closing.let_modifiers_lapse,
    closing.reach_goal, partial(_then, "plan"),
)  # fmt: skip

CHAPTERS: dict[Stage, Chapter] = {
    "plan": Chapter("Travel", "plan", travel.read_voyage, TRAVEL),
    "arrival": Chapter("World", "plan", read_agenda, WORLD),
    "job": Chapter("Battle", "job", job.read_muster, BATTLE),
    "report": Chapter("After the battle", "report", read_result, AFTERMATH),
    "spend": Chapter("Downtime", "spend", spend.read_basket, DOWNTIME),
}
_STOPS: dict[str | None, Stage] = {"spend": "plan", "arrival": "arrival"}


def lap(awaited: Stage) -> list[Stage]:
    """The stages that one file can answer, from the awaited one. A Plan is not begun twice."""
    stages = list(CHAPTERS)
    at = stages.index(awaited)
    return stages[at:] + stages[:at] if awaited != "arrival" else stages[at:]


def play_on(turn: Turn) -> None:
    """As far as the last section that is given. One that is skipped on the way takes its default (FP-03)."""
    closing.count_heads(turn)
    if turn.crew.stage == "over":
        return
    stages, played = _answered(turn), set[str]()
    for stage in stages:
        if turn.crew.stage != stage:
            continue
        chapter = CHAPTERS[stage]
        turn.chapter = chapter.title
        if (notes := _read(turn, chapter, early=bool(played))) is None:
            return
        for rule in chapter.rules:
            with on_its_own():
                rule(turn, notes)
            closing.count_heads(turn)
            if turn.crew.stage != stage:
                break
        played.add(chapter.section)
    for section in dict.fromkeys(CHAPTERS[stage].section for stage in stages):
        if section not in played and getattr(turn.orders, section) is not None:
            turn.skip((section,), f"This turn has no place for the `{section}` section.", "FP-02")


def _answered(turn: Turn) -> list[Stage]:
    orders, awaited = turn.orders, turn.crew.stage
    stages = lap(awaited)
    due = ("spend", "plan") if awaited == "spend" else (CHAPTERS[awaited].section,)
    sections = [CHAPTERS[stage].section for stage in stages]
    last = max(at for at, key in enumerate(sections) if key in due or getattr(orders, key) is not None)
    stages = stages[: last + 1]
    if (
        awaited == "arrival"
        and orders.plan
        and (orders.plan.call_it or not travel.stays(orders.plan.travel, turn.sector))
    ):
        turn.judge.refuse(("plan", "travel"), "This turn's travel is over. Leave it out.", "FP-04")
    if "report" in stages[1:] and orders.report is None and not turn.options.automatic_battles:
        message = "This comes after the battle. Add a `report`, or send it later."
        turn.judge.refuse((CHAPTERS[stages[-1]].section,), message, "FP-02")
        stages = stages[: stages.index("report")]
    if (stop := _STOPS.get(orders.stop)) in stages[1:]:
        _mind_what_is_cut(turn, stages[stages.index(stop) :])
        stages = stages[: stages.index(stop)]
    return stages


def _mind_what_is_cut(turn: Turn, cut: list[Stage]) -> None:
    plan = turn.orders.plan or Plan()
    given = {stage: getattr(turn.orders, CHAPTERS[stage].section) is not None for stage in cut}
    given["arrival"] = plan != Plan(travel=plan.travel, call_it=plan.call_it)
    if any(given.values()):
        turn.judge.warn(("stop",), "Play stops here, so the orders that come after it are not used.", "FP-04")


def _read(turn: Turn, chapter: Chapter, *, early: bool) -> Any:
    """None if the dice have made an early answer illegal, so that it must be asked for again (FP-02)."""
    if turn.step.rehearsal or not turn.in_doubt:
        return chapter.read(turn)
    judge, turn.judge = turn.judge, Judge()
    notes = chapter.read(turn)
    faults, turn.judge = turn.judge.errors, judge
    for fault in faults:
        lead = f"Play stops, and the {chapter.section.title()} is asked for again" if early else "Skipped"
        turn.tell("stopped" if early else "skipped", "FP-02", f"{lead}: {fault.message}", "story")
    return None if faults and early else notes
