"""What a stored step was played from: the position before it, and the answers that counted."""

from dataclasses import replace
from typing import Any

from turnwright.core import Answer, Game
from turnwright.core.problems import RefusedError
from turnwright.history.carryover import Carryover
from turnwright.history.state_files import INPUTS, bot_file
from turnwright.history.store import StoredStep
from turnwright.orders.judge import judge_orders
from turnwright.settings.installed import load_ruleset


def position_before(
    step: StoredStep, known: tuple[Any, Carryover] | None = None
) -> tuple[Game[Any], Carryover]:
    """`known` saves reading the state and the carryover that the step before it left."""
    record, ruleset = step.record, load_ruleset(step.record.ruleset)
    state, carryover = known or step.history.before(step, ruleset)
    game = Game(ruleset, state, record.players, former=record.carryover.former)
    return replace(game, ended=carryover.ended, results=carryover.results), carryover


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
