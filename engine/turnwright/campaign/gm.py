"""orders/<turn>/gm.yaml: the GM's word, sent like anybody's orders."""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct

from turnwright.campaign.files import too_new
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import Checked
from turnwright.core import Game, Judge
from turnwright.core.problems import RefusedError, errors
from turnwright.reading import limits
from turnwright.reading.document import in_order, read
from turnwright.reading.nodes import parse


class Word(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    turn: Annotated[int | None, Meta(description="The turn whose folder this is in.")] = None
    advance: Annotated[
        int | str | None, Meta(description="The number of the step to resolve now, whoever is missing.")
    ] = None


@dataclass(frozen=True)
class CheckedWord(Checked):
    advances: bool = False


def gm_files(game: Game[Any]) -> dict[str, int]:
    """One for each turn that is open."""
    return {f"orders/{request.turn:03}/gm.yaml": request.turn for request in game.requests()}


def judge_word(campaign: Campaign, file: str, source: bytes, *, merged: bool) -> CheckedWord:
    """An `advance` names its step, so that it can never resolve a second one."""
    try:
        document = read(parse(source, limits.ORDER_BYTES), Word)
    except RefusedError as error:
        return CheckedWord(file, in_order(error.problems, file))
    word, judge = document.value or Word(), Judge()
    turn, step = gm_files(campaign.game)[file], campaign.next_step
    if message := too_new(word.format):
        judge.refuse(("format",), message)
    if word.turn not in (None, turn):
        judge.refuse(("turn",), f"This file is in the folder of turn {turn}. Write `turn: {turn}`.")
    if word.advance is not None and word.advance != step:
        spent = isinstance(word.advance, int) and word.advance < step
        if isinstance(word.advance, str):
            cause = "This must name its step."
        else:
            cause = f"Step {word.advance} {'has been resolved' if spent else 'has not begun'}."
        message = f"{cause} To resolve turn {turn} now, write `advance: {step}`."
        (judge.warn if spent and merged else judge.refuse)(("advance",), message)
    problems = in_order(document.problems + [document.placed(each) for each in judge.problems], file)
    return CheckedWord(file, problems, source=source, advances=word.advance == step and not errors(problems))
