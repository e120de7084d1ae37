"""Reading the part of a Plan that is carried out on a world: upkeep and tasks."""

from dataclasses import dataclass, field

from turnwright.core import Names
from turnwright.rulesets.five_parsecs.model import Item, Member, Rival
from turnwright.rulesets.five_parsecs.naming import by_member, find_members, take_items
from turnwright.rulesets.five_parsecs.orders import TASKS, Boosts, Plan, Tasks
from turnwright.rulesets.five_parsecs.turn import Turn


@dataclass
class Agenda:
    plan: Plan
    teams: dict[str, list[Member]]
    resting: list[Member] = field(default_factory=list)
    able: list[Member] = field(default_factory=list)
    """Who was fit before medical care, and so could take a task (FP-22)."""
    patients: list[tuple[str, Member]] = field(default_factory=list)
    quarry: Rival | None = None
    broken: list[Item] = field(default_factory=list)
    bought: dict[str, int] = field(default_factory=dict)
    """The boosts and extra trades that have been paid for, by task."""
    offers: int = 0

    def wanted(self) -> dict[str, int]:
        boost = self.plan.boost or Boosts()
        trades = self.plan.extra_trades
        return {
            "find_patron": boost.find_patron,
            "trade": trades,
            "track": boost.track,
            "repair": boost.repair,
        }


def spending_place(task: str) -> tuple[str, ...]:
    return ("plan", "extra_trades") if task == "trade" else ("plan", "boost", task)


def read_agenda(turn: Turn) -> Agenda:
    plan = turn.orders.plan or Plan()
    agenda = Agenda(plan, _habits(turn)) if plan.tasks is None else _assign(turn, plan, plan.tasks)
    agenda.able = turn.crew.fit
    agenda.patients = by_member(turn, plan.treat, ("plan", "treat"), "FP-22")
    _choose_quarry(turn, agenda)
    _choose_repairs(turn, agenda)
    for task, amount in agenda.wanted().items():
        if amount and not agenda.teams[task] and not (plan.tasks and getattr(plan.tasks, task)):
            message = f"This needs somebody on the `{task}` task. Send a member, or leave it out."
            turn.object(spending_place(task), message, "FP-26" if task == "trade" else "FP-23")
    return agenda


def _habits(turn: Turn) -> dict[str, list[Member]]:
    """The last tasks again, for those who still can (FP-03)."""
    crew = turn.crew
    return {task: [m for m in crew.among(crew.habits.get(task, [])) if not m.sick] for task in TASKS}


def _assign(turn: Turn, plan: Plan, tasks: Tasks) -> Agenda:
    """One task for each fit member, and no more than two on any (FP-23)."""
    teams: dict[str, list[Member]] = {}
    busy: dict[int, str] = {}
    limit = turn.figures.task_limit
    for task in (*TASKS, "rest"):
        teams[task], where = [], ("plan", "tasks", task)
        if task != "rest" and len(getattr(tasks, task)) > limit:
            turn.judge.refuse(where, f"At most {limit} members may share a task. Move the others.", "FP-23")
        for place, member in find_members(turn, getattr(tasks, task), where, "FP-23"):
            if (other := busy.setdefault(member.id, task)) != task:
                turn.judge.refuse(place, f"{member.name} is under `{other}` too. Choose one task.", "FP-23")
            elif task == "train" and member.bot:
                turn.judge.refuse(place, f"{member.name} is a Bot, and Bots do not train.", "FP-25")
            elif member.sick and task != "rest":
                turn.object(place, f"{member.name} is in the sick bay, and takes no task this turn.", "FP-22")
            else:
                teams[task].append(member)
    return Agenda(plan, teams, resting=teams.pop("rest"))


def _choose_quarry(turn: Turn, agenda: Agenda) -> None:
    """A local Rival: the first, unless the Plan names one (FP-29)."""
    crew, written = turn.crew, agenda.plan.rival
    agenda.quarry = next(iter(crew.local_rivals), None)
    if written:
        names = Names("a Rival", {lead + r.name: r.name for lead in ("", "the ") for r in crew.rivals})
        agenda.quarry = crew.rival(names.find(written, turn.judge, ("plan", "rival"), "FP-29"))
        if agenda.quarry and agenda.quarry.world != crew.world:
            turn.object(("plan", "rival"), f"The {agenda.quarry.name} are on {agenda.quarry.world}.", "FP-29")
    elif agenda.teams["track"] and agenda.plan.tasks and not agenda.quarry:
        turn.object(("plan", "tasks", "track"), f"There is no Rival on {crew.world} to track.", "FP-29")
    if agenda.quarry not in crew.local_rivals:
        agenda.teams["track"] = []


def _choose_repairs(turn: Turn, agenda: Agenda) -> None:
    """One item for each worker: those that the Plan names, and then any (FP-30)."""
    pool = [item for item in turn.crew.items if item.damaged]
    named = take_items(turn, agenda.plan.mend, pool, "to mend", ("plan", "mend"), "FP-30")
    workers, agenda.broken = agenda.teams["repair"], named + pool
    if len(named) > len(workers):
        turn.object(("plan", "mend"), "Each item needs a worker of its own on the `repair` task.", "FP-30")
    if len(workers) > len(agenda.broken) and agenda.plan.tasks:
        turn.object(("plan", "tasks", "repair"), "There are more workers than damaged items.", "FP-30")
    del workers[len(agenda.broken) :]
