"""Who is ahead (CLUB-16), and who wins (CLUB-17)."""

from turnwright.core import Ending, does, listed, who_wins
from turnwright.rulesets.club.model.options import Formula
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.reckoning import Reckoner


def scores(book: Book, sides: dict[str, tuple[str, ...]]) -> dict[str, list[int]]:
    """The highest is best. On a ladder, a side is as good as its highest member."""
    reckon, ladder = Reckoner(book), book.club.ladder
    return {
        side: [-min(map(ladder.index, who))]
        if ladder
        else [reckon(name, Scope(who)) for name in book.standings]
        for side, who in sides.items()
    }


def all_sides(book: Book) -> dict[str, tuple[str, ...]]:
    """Each team, or else each player, that is still in."""
    return {str(book.club.side(player)): book.club.allies(player) for player in book.club.order}


def rank(turn: Turn) -> None:
    """It is stored, so that every rule of one step sees the same ranks. Equals share one."""
    club = turn.state
    found = scores(turn.book, {player: (player,) for player in club.order})
    for player, record in club.players.items():
        ahead = sum(other > found[player] for other in found.values()) if player in found else len(found)
        record.rank = ahead + 1


def victors(turn: Turn) -> list[str]:
    """The sides that have met the GM's condition, or the last one left."""
    sides, reckon, goal = all_sides(turn.book), turn.reckoner(), turn.book.options.victory
    everybody = {turn.state.side(player) for player in turn.state.players}
    if len(sides) == 1 < len(everybody):
        return list(sides)
    return [side for side, who in sides.items() if goal is not None and reckon(goal, Scope(who))]


def declare_victory(turn: Turn, contenders: list[str]) -> None:
    club, sides = turn.state, all_sides(turn.book)
    found = scores(turn.book, {side: sides[side] for side in contenders or sides})
    best = [side for side, its in found.items() if its == max(found.values())]
    winners = [player for side in best for player in sides[side]]
    for prize, formula in sorted(club.options.prizes.items()):
        _award(turn, prize, formula)
    why = "by meeting the condition for victory" if contenders else "at the top of the standings"
    why = "as the last side left" if len(sides) == 1 and contenders else why
    names = [side if side in club.teams else turn.name(side) for side in best]
    verdict = does(names[0], "wins") if len(names) == 1 else who_wins(names)
    club.ending = Ending(club.turn, sorted(winners), f"{verdict}{f', {why}' * bool(best)}.")
    turn.tell("victory", "CLUB-17", club.ending.reason, *winners, weight="headline")


def _award(turn: Turn, prize: str, formula: Formula) -> None:
    reckon = turn.reckoner()
    amounts = {player: reckon(formula, Scope((player,))) for player in turn.state.order}
    most = max(amounts.values(), default=0)
    if holders := [player for player, amount in amounts.items() if amount == most and any(amounts.values())]:
        turn.state.prizes[prize] = holders
        text = f"The prize {prize} goes to {listed(map(turn.name, holders))}, with {most:,}."
        turn.tell("prize", "CLUB-17", text, *holders, weight="headline")
