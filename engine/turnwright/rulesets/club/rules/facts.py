"""The names that every campaign's formulas know."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from turnwright.rulesets.club.model.state import Battle, Club, Counts, Place, Player, Result

Need = Literal["place", "rival", "battle", "result", "rank", "dice", "sum", "amount", "home"]
"""What a formula must be given. A `sum` goes over many places, and cannot be inside another.

`home` only marks one that asks whether its place is a home."""


class Scope(NamedTuple):
    """What a formula is about. A player's figure is added up over `who`."""

    who: tuple[str, ...]
    rival: str | None = None
    place: str | None = None
    battle: Battle | None = None
    result: Result | None = None
    amount: int = 1
    """What the player chose, for an action."""
    paid: Counts | None = None
    """What an action has cost. Its formulas count that as still theirs."""


class Fact(Struct, frozen=True):
    words: str
    """For the rules page. One that is true or false has a `|` where `not` would go."""
    read: Callable[[Club, Scope], object]
    needs: tuple[Need, ...] = ()


def turn_of(club: Club, on: Scope) -> int:
    """A battle belongs to the turn in which it arose, however late it is played."""
    return on.battle.turn if on.battle else club.turn


def _of_players(words: str, read: Callable[[Player], int]) -> Fact:
    return Fact(words, lambda club, on: sum(read(club.players[each]) for each in on.who))


def _of_place(words: str, read: Callable[[Club, Scope, Place], object], *needs: Need) -> Fact:
    return Fact(words, lambda club, on: on.place and read(club, on, club.places[on.place]), ("place", *needs))


def _of_battle(words: str, read: Callable[[Battle, Scope], object]) -> Fact:
    return Fact(words, lambda club, on: on.battle and read(on.battle, on), ("battle",))


def _of_result(words: str, read: Callable[[Result, Scope], object]) -> Fact:
    return Fact(words, lambda club, on: on.result and read(on.result, on), ("result",))


def _is_kind(kind: str, words: str) -> Fact:
    return _of_battle(f"the {{battle}} is| {words}", lambda battle, on: battle.kind == kind)


def _among(on: Scope, players: list[str]) -> bool:
    return any(each in players for each in on.who)


def _side_in(club: Club, on: Scope, sides: list[str]) -> bool:
    return any(club.side(each) in sides for each in on.who)


def _ours(club: Club, on: Scope, place: Place) -> bool:
    return any(club.side(place.owner) == club.side(each) for each in on.who)


def _adjacent(club: Club, on: Scope, place: Place) -> int:
    """Where no places are linked, all are within reach."""
    if not place.links:
        return not any(each.links for each in club.places.values())
    return sum(_ours(club, on, club.places[each]) for each in place.links)


def _unclaimed(club: Club, on: Scope) -> int:
    return len({name for name, place in club.places.items() if not place.owner} - club.contested())


FACTS = {
    "yes": Fact("always", lambda club, on: 1),
    "no": Fact("never", lambda club, on: 0),
    "turn": Fact("the {turn}", turn_of),
    "last turn": Fact("it is| the last {turn}", lambda club, on: club.is_last_turn),
    "players": Fact("the number of players", lambda club, on: len(club.order)),
    "unclaimed": Fact("the number of unclaimed {places}", _unclaimed),
    "amount": Fact("the amount", lambda club, on: on.amount, ("amount",)),
    "wins": _of_players("their wins", lambda player: player.wins),
    "draws": _of_players("their draws", lambda player: player.draws),
    "losses": _of_players("their losses", lambda player: player.losses),
    "battles": _of_players("their {battles}", lambda player: player.wins + player.draws + player.losses),
    "byes": _of_players("their byes", lambda player: player.byes),
    "battles this turn": _of_players("their {battles} this {turn}", lambda it: it.used.get("battles", 0)),
    "places": Fact("their {places}", lambda club, on: sum(p.owner in on.who for p in club.places.values())),
    "armies": Fact("their {armies}", lambda club, on: sum(army.owner in on.who for army in club.armies)),
    "rank": Fact(
        "their rank", lambda club, on: min((club.players[p].rank for p in on.who), default=0), ("rank",)
    ),
    "idle": Fact(
        "their {turns} without a {battle}",
        lambda club, on: min((club.turn - club.players[each].last_played for each in on.who), default=0),
    ),
    "waiting": Fact(
        "they are| waiting to play",
        lambda club, on: any(_among(on, each.sides) for each in club.battles if each.kind != "free game"),
    ),
    "went first": Fact("they were| first by initiative", lambda club, on: _side_in(club, on, club.ends[:1])),
    "went last": Fact("they were| last by initiative", lambda club, on: _side_in(club, on, club.ends[1:])),
    "met": Fact(
        "their meetings with the rival",
        lambda club, on: sum(club.players[each].met.get(on.rival or "", 0) for each in on.who),
        ("rival",),
    ),
    "ours": _of_place("the {place} is| their side's", _ours),
    "theirs": _of_place(
        "the {place} is| the rival's",
        lambda club, on, place: place.owner and club.side(place.owner) == club.side(on.rival),
        "rival",
    ),
    "enemy": _of_place(
        "the {place} is| an enemy's", lambda club, on, it: it.owner and not _ours(club, on, it)
    ),
    "neutral": _of_place("the {place} is| neutral", lambda club, on, place: not place.owner),
    "home": _of_place("the {place} is| a home", lambda club, on, place: place.home, "home"),
    "adjacent": _of_place("their side's {places} beside it", _adjacent),
    "armies here": _of_place(
        "their {armies} there", lambda club, on, _: sum(a.owner in on.who for a in club.armies_at(on.place))
    ),
    "influence": _of_place(
        "their influence there",
        lambda club, on, it: sum(it.influence.get(side or "", 0) for side in set(map(club.side, on.who))),
    ),
    "attacker": _of_battle("they are| the attacker", lambda battle, on: _among(on, battle.attackers)),
    "defender": _of_battle("they are| the defender", lambda battle, on: _among(on, battle.defenders)),
    "sides": _of_battle("the number of sides", lambda battle, on: len(battle.sides)),
    "first challenge": _of_battle(
        "it is| the first challenge that the defender has had this {turn}", lambda b, on: b.first
    ),
    "by attack": _is_kind("attack", "an attack"),
    "by challenge": _is_kind("challenge", "a challenge"),
    "by meeting": _is_kind("meeting", "a meeting of {armies}"),
    "by fixture": _is_kind("fixture", "a fixture"),
    "won": _of_result("they have| won", lambda result, on: _among(on, result.winners)),
    "drew": _of_result("they have| drawn", lambda result, on: result.drawn),
    "lost": _of_result("they have| lost", lambda it, on: not it.drawn and not _among(on, it.winners)),
    "played": _of_result("the {battle} was| played", lambda result, on: result.played),
}
