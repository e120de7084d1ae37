"""What a stored step was played from: the position before it, and the answers that counted."""

from typing import Any

from turnwright.campaign.desk import Desk
from turnwright.campaign.history import StoredStep
from turnwright.campaign.layout import INPUTS, bot_file
from turnwright.campaign.orders import judge_orders
from turnwright.campaign.rulesets import load_ruleset
from turnwright.core import Answer, Game
from turnwright.core.problems import RefusedError


def position_before(step: StoredStep, previous: StoredStep | None = None) -> tuple[Game[Any], Desk]:
    """`previous` saves opening that step again."""
    record, ruleset = step.record, load_ruleset(step.record.ruleset)
    state, desk = (previous.state(ruleset), previous.desk) if previous else step.history.before(step, ruleset)
    return Game(ruleset, state, record.players, former=record.desk.former, ended=desk.ended), desk


def files_that_counted(step: StoredStep) -> dict[str, str]:
    """By player, within the step's folder."""
    return {
        sent.player: bot_file(sent.player) if sent.bot else INPUTS + sent.file
        for sent in step.record.orders
        if sent.bot or sent.status == "accepted"
    }


def answers_in(step: StoredStep, game: Game[Any], *, lenient: bool) -> dict[str, Answer]:
    files, answers = files_that_counted(step), {}
    for request in game.groups()[step.record.group]:
        if copy := files.get(request.player):
            file, source = f"{step.folder}/{copy}", step.read(copy)
            checked = judge_orders(game, request, file, source, forecast=False, played=True, lenient=lenient)
            if checked.answer is None:
                raise RefusedError(*checked.problems)
            answers[request.player] = checked.answer
    return answers
