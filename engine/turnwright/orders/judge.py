"""Judging one order file: read it, see that it is for this turn and player, and rehearse it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec.structs import replace

from turnwright.core import Answer, Event, Game, Judge, Problem, Request, counted, shown
from turnwright.core.problems import RefusedError, errors, tolerated
from turnwright.reading import limits
from turnwright.reading.document import in_order, read
from turnwright.reading.formats import parse_own

Status = Literal["passed", "refused", "unopened"]
"""Of an unopened file, all that is known, for want of the key, is that it has arrived."""


class Skipped(Problem, frozen=True):
    """A warning of a mistake that its player cannot put right, because their orders are frozen."""


@dataclass(frozen=True)
class Checked:
    file: str
    problems: list[Problem]
    forecast: list[Event] = field(default_factory=list)
    answer: Answer | None = None
    """Set only if the file passed."""
    source: bytes | None = None
    """The file as it was judged, unless it was too large to keep."""
    sealed: bytes | None = None
    """The file as it was sent, if it was sealed."""
    private: bool = False
    """Whether only `reply_to` may be told more than that it passed, or did not."""
    reply_to: str | None = None
    opened: bool = True

    @property
    def status(self) -> Status:
        return "refused" if errors(self.problems) else "passed" if self.opened else "unopened"

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    @property
    def refused(self) -> bool:
        return self.status == "refused"


def leave_taking(answer: Answer) -> str | None:
    """What these orders say of their player's plans, to follow the player's name."""
    if answer.resign:
        return "resigns. A bot plays on, unless the GM finds a substitute or takes the side out."
    if answer.away:
        return f"is away for the next {counted(answer.away, 'turn')}. A bot stands in."
    return None


def _skipped(problem: Problem) -> Problem:
    message = f"An order will be skipped, unless the GM reopens the file: {problem.message}"
    return Skipped("warning", message, problem.rule, problem.where) if errors([problem]) else problem


def judge_orders(
    game: Game[Any],
    request: Request,
    file: str,
    source: bytes,
    *,
    forecast: bool,
    played: bool = False,
    lenient: bool = False,
) -> Checked:
    """`played` is for a step's own copy of a file. With `lenient`, what the rules refuse is only skipped."""
    kept = source if len(source) <= limits.ORDER_BYTES else None
    try:
        root = parse_own(source, limits.ORDER_BYTES)
    except RefusedError as error:
        return Checked(file, in_order(error.problems, file), source=kept)
    model = game.model(request)
    document = read(root, model, fallback={"turn": request.turn, "player": request.player})
    answer, judge, events = document.value, Judge(), []
    if played:
        document = replace(document, problems=tolerated(document.problems))
    if answer is None:
        return Checked(file, in_order(document.problems, file), source=kept)
    if answer.turn != request.turn:
        message = (
            f"These orders are for turn {answer.turn}, but turn {request.turn} is being played. "
            f"If they are meant for it, write `turn: {request.turn}`."
        )
        judge.refuse(("turn",), message)
    if game.players.matches(answer.player) != [request.player]:
        message = (
            f"These orders are for {shown(answer.player)}, but this is the file of {request.player}. "
            f"Write `player: {request.player}`, or send them under that player's own file name."
        )
        judge.refuse(("player",), message)
    else:
        answer.player = request.player
        verdict = game.check(request, answer, forecast=forecast)
        judge.problems += map(_skipped, verdict.problems) if lenient else verdict.problems
        events = verdict.forecast
        if forecast and (plans := leave_taking(answer)):
            text = f"{game.names[request.player]} {plans}"
            events.append(Event("absence", None, text, "everyone", [request.player], weight="headline"))
    found = [document.placed(problem) for problem in judge.problems]
    if errors(document.problems + found):
        return Checked(file, in_order(document.problems + errors(found), file), source=kept)
    return Checked(file, in_order(document.problems + found, file), events, answer, kept)
