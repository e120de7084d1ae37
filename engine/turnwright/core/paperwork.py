"""Rulings that are about the campaign and not its game: accepting a report, reopening orders and undoing.

The campaign supplies the facts, and so can a browser.
"""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct

from turnwright.core.events import Event
from turnwright.core.game import Game
from turnwright.core.names import Names, name_key, slug
from turnwright.core.problems import Judge, Where
from turnwright.core.prose import listed, shown
from turnwright.core.requests import Request
from turnwright.core.rulings import Ruling


class StandingStep(Struct, frozen=True):
    """One that has not been taken back."""

    step: int
    title: str
    played: bool
    """If not, it applied rulings."""


def accepted_report(
    game: Game[Any], ruling: Ruling, reported: Iterable[Request], judge: Judge, where: Where
) -> tuple[Request, Event] | None:
    """`reported` has the requests that are answered by a report which passes."""
    if not ruling.accept or not (player := game.players.find(ruling.accept, judge, (*where, "accept"))):
        return None
    reports = {request.subject: request for request in reported if request.player == player}
    battles = Names.of(f"a battle that {player} has reported", reports)
    if not reports:
        message = f"{player} has no report to accept. It must be merged, and must pass."
        judge.refuse((*where, "accept"), message)
    elif not ruling.battle and len(reports) > 1:
        judge.refuse(where, f"Which battle? Add `battle:` with {listed(reports, 'or')}.")
    else:
        text = ruling.battle or next(iter(reports))
        if battle := slug(text) if slug(text) in reports else battles.find(text, judge, (*where, "battle")):
            news = f"{reports[battle].title}: the GM accepts the report of {game.names[player]}."
            return reports[battle], Event("accepted", None, news, "everyone", [player], weight="headline")
    return None


def reopened_orders(
    game: Game[Any], ruling: Ruling, frozen: Collection[str], judge: Judge, where: Where
) -> tuple[set[str], Event]:
    """`frozen` has the players who are awaited for a step that was undone."""
    if not frozen:
        judge.refuse((*where, "reopen"), "No orders are frozen: that happens only when a turn is undone.")
    players: set[str] = set()
    for position, text in enumerate(ruling.reopen):
        if name_key(text) in ("all", "everyone", "yes", "true"):
            players |= {*frozen}
        elif player := game.players.find(text, judge, (*where, "reopen", position)):
            players.add(player)
    news = f"The GM reopens the orders of {listed(game.names[player] for player in sorted(players))}."
    return players, Event("reopened", None, news, "everyone", weight="headline")


def steps_to_undo(
    undo: int | list[int], standing: Iterable[StandingStep], judge: Judge
) -> tuple[list[StandingStep], list[StandingStep]]:
    """Those that are taken back, the newest first, and those among them that are then applied again.

    Every step that was played since must be named, so that no undo takes back a turn that its GM never saw.
    """
    named, back = {undo} if isinstance(undo, int) else {*undo}, list[StandingStep]()
    for each in standing:
        if back and each.step < min(named, default=each.step):
            break
        back.append(each)
    kept = [each for each in reversed(back) if each.step not in named]
    needed = sorted(each.step for each in back if each.played or each.step in named)
    fix = f"To take back {back[0].title}, write `undo: {back[0].step}`." if back else ""
    if not back:
        message = "There is nothing to undo: no step stands."
    elif not named or named - {each.step for each in back}:
        message = "Name only steps that have been resolved, and have not been undone. "
        message += f"The last is step {back[0].step}, which is {back[0].title}."
    elif isinstance(undo, int) and kept:
        further = f"To go back to before step {undo} and keep the rulings since, write `undo: {needed}`."
        message = f"A number alone must be the last step. {fix} {further}"
    elif played := [each.title for each in kept if each.played]:
        message = f"The campaign has gone on to play {listed(played)}. To take that back too, write "
        message += f"`undo: {needed}`."
    else:
        return back, kept
    judge.refuse((0, "undo"), message)
    return [], []


def taken_back(step: StandingStep, reason: str) -> Event:
    text = f"The GM takes back {step.title}, which was step {step.step}."
    return Event("undo", None, text, "everyone", weight="headline", quote=reason)


def why_it_lapses(ruling: Ruling, *, same_turn: bool) -> str | None:
    """Why a ruling would mean something else, were it applied again after an undo."""
    if ruling.reopen:
        return "It reopened orders for another undo."
    if not same_turn and (ruling.battle or ruling.accept or getattr(ruling, "result", None)):
        return "It is about a battle of a later turn."
    return None


def not_kept(ruling: Ruling, step: int, cause: str, judge: Judge) -> Event:
    """Only the GM hears the cause, which may tell of what the fog hides."""
    judge.warn((0, "undo"), f"The ruling {shown(ruling.reason)} of step {step} cannot be kept. {cause}")
    text = f"A ruling of step {step} no longer fits the position, and is not kept."
    return Event("not-kept", None, text, "everyone", weight="headline")
