"""Wins that are spent on places when a turn ends (CLUB-12)."""

from turnwright.core import Names
from turnwright.rulesets.club.model.options import Claims
from turnwright.rulesets.club.rules.choices import Choices
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import hand_over


def claim(turn: Turn) -> None:
    """Sides go by initiative. Each goes on while any member's list has a place that can be claimed."""
    club, rules, taken = turn.state, turn.book.claims, set[str]()
    turn.doubt("rivals")
    lists = {player: _read(turn, player) for player in club.order if player in turn.step.answers}
    for side in dict.fromkeys(map(club.side, lists)) if rules else []:
        assert rules
        members = [player for player in lists if club.side(player) == side]
        while any([_try_one(turn, rules, each, lists[each], taken) for each in members]):  # noqa: C419
            pass
    for player in club.claiming:
        club.players[player].claims = {}
    club.claiming = []


def _read(turn: Turn, player: str) -> list[str]:
    judge, possible, wanted = turn.step.judges[player], Choices(turn.book, player).claimable(), []
    places = Names.of(f"a {turn.book.words['place']} in this campaign", turn.state.places)
    for at, text in enumerate(turn.step.answers[player].claim):
        if place := places.find(text, judge, ("claim", at), "CLUB-12"):
            wanted.append(place)
        if place and place not in possible:
            judge.warn(
                ("claim", at), f"As things stand, none of your wins can be used on {place}.", "CLUB-12"
            )
    return wanted


def _try_one(turn: Turn, rules: Claims, player: str, wanted: list[str], taken: set[str]) -> bool:
    club, choices = turn.state, Choices(turn.book, player)
    wins = club.players[player].claims
    possible = set(choices.claimable()) - taken if wins else set()
    place = next((p for p in wanted if p in possible and choices.reckon(rules.only, choices.at(p))), None)
    if not place:
        return False
    wanted.remove(place)
    # A place that takes any win gets the one that the rest of the list needs least.
    needed = [club.side(club.places[each].owner) for each in wanted]
    owner, spare = club.side(club.places[place].owner), turn.by_lot(wins, "claim", player)
    spent = owner if owner and owner in wins else min(spare, key=lambda side: needed.count(side) - wins[side])
    wins[spent] -= 1
    if not wins[spent]:
        del wins[spent]
    succeeds, rolls = turn.test(rules.succeeds, choices.at(place), "claim", sum(wins.values()))
    if turn.hides(rules.succeeds):
        turn.tell("attempt", "CLUB-12", f"{turn.does(player, 'tries')} to take {place}.", player, place=place)
        club.places[place].owner = player
    elif succeeds:
        taken.add(place)
        hand_over(turn, place, player, "CLUB-12", rolls)
    else:
        text = f"{turn.does(player, 'fails')} to take {place}."
        turn.tell("repulsed", "CLUB-12", text, player, place=place, rolls=rolls, weight="story")
    return True
