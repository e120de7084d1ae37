"""Drawing up a turn's battles, so that players meet as few old opponents as they can (CLUB-07)."""

from collections.abc import Callable, Iterator
from itertools import combinations, count

from turnwright.rulesets.club.model.options import Fixtures
from turnwright.rulesets.club.rules.battles import arrange, brief
from turnwright.rulesets.club.rules.choices import Choices
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import trigger
from turnwright.rulesets.club.rules.facts import Scope

Draw = list[list[str]]
"""Tables of players. One who sits alone has a bye."""

_BARRED = 10_000
_MOST_TRIES = 3000


def draw_fixtures(turn: Turn) -> None:
    club, rules, reckon = turn.state, turn.book.fixtures, turn.reckoner()
    if not rules:
        return
    allowed = {(a, b) for a in club.order for b in club.rivals(a) if reckon(rules.only, Scope((a,), b))}
    allowed &= {(b, a) for a, b in allowed}
    players = [each for each in _seeding(turn, rules) if any(pair[0] == each for pair in allowed)]

    def cost(table: list[str]) -> int:
        if len(table) == 1:
            return club.players[table[0]].byes
        pairs = combinations(table, 2)
        return sum(club.players[a].met.get(b, 0) if (a, b) in allowed else _BARRED for a, b in pairs)

    draws = list(_circle(players)) if rules.pairing == "round robin" and rules.sides == 2 else []
    draws = draws[(shift := (club.turn - 1) % max(1, len(draws))) :] + draws[:shift]
    draw = min([*draws, _search(players, rules.sides, cost)], key=lambda each: sum(map(cost, each)))
    for table in draw:
        if len(table) > 1 and cost(table) < _BARRED:
            home, *away = turn.by_lot(table, "fixture")
            brief(turn, arrange(turn, "fixture", [home], away, _venue(turn, rules, home, away[0])), "CLUB-07")
            continue
        for player in table:
            club.players[player].byes += 1
            club.players[player].last_played = club.turn
            turn.tell("bye", "CLUB-07", f"{turn.does(player, 'has')} a bye.", player, weight="story")
            trigger(turn, {"bye": [Scope((player,))]})


def _venue(turn: Turn, rules: Fixtures, home: str, away: str) -> str | None:
    """One that has no battle yet, if there is any."""
    places = [] if rules.at is None else sorted(Choices(turn.book, home).places(rules.at, away))
    places = sorted(set(places) - turn.state.contested()) or places
    return turn.dice("venue", home).pick(places) if places else None


def _seeding(turn: Turn, rules: Fixtures) -> list[str]:
    club = turn.state
    if rules.pairing == "round robin":
        return club.seats
    drawn = turn.by_lot(club.order, "fixtures", str(club.turn))
    return sorted(drawn, key=lambda each: club.players[each].rank) if rules.pairing == "swiss" else drawn


def _circle(players: list[str]) -> Iterator[Draw]:
    """The rounds in which everybody meets everybody once: one player stays put, and the rest go round."""
    first, *rest = [*players, *[""] * (len(players) % 2)] or [""]
    for shift in range(len(rest)):
        ring = [first, *rest[shift:], *rest[:shift]]
        yield [list(filter(None, (ring[at], ring[-1 - at]))) for at in range(len(ring) // 2)]


def _search(players: list[str], sides: int, cost: Callable[[list[str]], int]) -> Draw:
    """The cheapest draw that a bounded search finds. It tries neighbours in the seeding first."""
    best, least, tries = [[each] for each in players], _BARRED * len(players) ** 2 + 1, count()

    def seat(left: list[str], draw: Draw, spent: int, sizes: list[int]) -> None:
        nonlocal best, least
        if not left:
            best, least = draw, spent
            return
        for table in _tables(left, sizes[0], cost):
            if spent + cost(table) < least and next(tries) < _MOST_TRIES:
                seat(
                    [each for each in left if each not in table],
                    [*draw, table],
                    spent + cost(table),
                    sizes[1:],
                )

    tables = -(-len(players) // sides)
    seat(players, [], 0, [(len(players) + at) // tables for at in range(tables)])
    return best


def _tables(left: list[str], size: int, cost: Callable[[list[str]], int]) -> list[list[str]]:
    """For the first player who has no seat. A bye goes to the lowest in the seeding who has had fewest."""
    tables = [[each] for each in reversed(left)] if size == 1 else [[left[0], each] for each in left[1:]]
    tables.sort(key=cost)
    for table in tables[: 3 * (size > 2)]:
        while len(table) < size:
            table.append(min((each for each in left if each not in table), key=lambda p: cost([*table, p])))
    return [table for table in tables if len(table) == size]
