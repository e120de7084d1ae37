"""Judging one order file: read it, see that it is for this turn and player, and rehearse it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from msgspec import structs

from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.files import parse_own
from turnwright.core import Answer, Event, Game, Judge, Problem, Request, counted, shown
from turnwright.core.problems import RefusedError, errors, tolerated
from turnwright.reading import limits
from turnwright.reading.document import in_order, read

SKIPPED = "An order will be skipped, unless the GM reopens the file:"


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
    """The file as it was sent, if it was sealed. Without the key it counts as passing, and has no answer."""
    private: bool = False
    """Whether only `reply_to` may be told more than that it passed, or did not."""
    reply_to: str | None = None

    @property
    def ok(self) -> bool:
        return not errors(self.problems)

    @property
    def unread(self) -> bool:
        """Whether all that is known, for want of the key, is that it has arrived."""
        return self.ok and self.source is None


def size_limit(file: str) -> int:
    return limits.SEALED_BYTES if file.endswith(SUFFIX) else limits.ORDER_BYTES


def order_file(game: Game[Any], request: Request) -> str:
    stage = "" if request.stage == next(iter(game.ruleset.stages)) else f".{request.stage}"
    return f"orders/{request.turn:03}/{request.player}{stage}.yaml"


def gm_file(turn: int) -> str:
    return f"orders/{turn:03}/gm.yaml"


def make_order_folders(root: Path, game: Game[Any]) -> None:
    """So that `turnwright template blue > orders/002/blue.yaml` has somewhere to go."""
    for request in game.requests():
        (root / order_file(game, request)).parent.mkdir(parents=True, exist_ok=True)


def leave_taking(answer: Answer) -> str | None:
    """What these orders say of their player's plans, to follow the player's name."""
    if answer.resign:
        return "resigns. A bot plays on, unless the GM finds a substitute or takes the side out."
    if answer.away:
        return f"is away for the next {counted(answer.away, 'turn')}. A bot stands in."
    return None


def _skipped(problem: Problem) -> Problem:
    message = f"{SKIPPED} {problem.message}"
    return structs.replace(problem, severity="warning", message=message) if errors([problem]) else problem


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
