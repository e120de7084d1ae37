"""Attacks on places, and armies on the march. Either may meet nobody, or lead to a battle."""

from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.battles import arrange, brief, take
from turnwright.rulesets.club.rules.effects import trigger
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.orders import OrdersTurn


def march(turn: OrdersTurn) -> None:
    """CLUB-09. Enemies who would change places meet where the one with less initiative stands."""
    club, origins = turn.state, dict[tuple[str, str], str | None]()
    for army in club.armies:
        army.came_from = army.came_from if army.at in club.contested() else None
    for army, place in (each for each in turn.moves if each[0] in club.armies):
        name = f"{wording.army_name(turn.book, army)} of {turn.name(army.owner)}"
        if origins.get((place, army.at), club.side(army.owner)) != club.side(army.owner):
            text = f"{name} is met at {army.at} before it can leave."
            turn.tell("halted", "CLUB-09", text, army.owner, place=army.at)
            continue
        origins[army.at, place] = club.side(army.owner)
        text = f"{name} moves to {place}."
        turn.tell("move", "CLUB-09", text, army.owner, origin=army.at, place=place, weight="story")
        army.came_from, army.at = army.at, place


def meet(turn: OrdersTurn) -> None:
    """CLUB-09. Armies of different sides fight. One that meets nobody takes the place."""
    club, rules, unopposed = turn.state, turn.book.armies, []
    for name in sorted({army.at for army in club.armies} - club.contested()):
        armies, owner = club.armies_at(name), club.places[name].owner
        present = [player for player in club.order if any(army.owner == player for army in armies)]
        settled = [army.owner for army in armies if not army.came_from]
        sides = set(map(club.side, present))
        if owner and rules and rules.garrisons and club.side(owner) not in sides:
            present.append(owner)
        holder = club.side(
            owner if club.side(owner) in map(club.side, present) else next(iter(settled), None)
        )
        if len(set(map(club.side, present))) > 1:
            defenders = [each for each in present if club.side(each) == holder]
            attackers = [each for each in present if each not in defenders]
            brief(turn, arrange(turn, "meeting", attackers, defenders, name), "CLUB-09")
        elif present and club.side(owner) not in sides:
            unopposed.append(Scope((present[0],), owner, name))
    _walk_in(turn, unopposed)


def attack(turn: OrdersTurn) -> None:
    """CLUB-04."""
    club, rules, unopposed = turn.state, turn.book.attacks, []
    attacks: dict[str, list[str]] = {}
    for order in turn.given("attack"):
        attacks.setdefault(str(order.on.place), []).extend(order.on.who)
    for name, players in sorted(attacks.items()):
        owner, first = club.places[name].owner, club.side(players[0])
        text = f"{name} is attacked by {turn.names(players)}."
        turn.tell("attack", "CLUB-04", text, *players, place=name, weight="story")
        crowded = any(club.side(each) != first for each in players)
        going = [
            each for each in players if club.side(each) != club.side(owner) and name not in club.contested()
        ]
        if crowded and rules and rules.rivals != "fight":
            going = [each for each in going if rules.rivals == "first" and club.side(each) == first]
        if stopped := [each for each in players if each not in going]:
            text = f"The attack of {turn.names(stopped)} on {name} comes to nothing"
            text += ", since others are in the way."
            turn.tell("lapsed", "CLUB-04", text, *stopped, place=name, weight="story")
        if going and (owner or len(set(map(club.side, going))) > 1):
            brief(turn, arrange(turn, "attack", going, [owner] if owner else [], name), "CLUB-04")
        elif going:
            unopposed.append(Scope((going[0],), None, name))
    _walk_in(turn, unopposed)


def _walk_in(turn: OrdersTurn, unopposed: list[Scope]) -> None:
    trigger(turn, {"unopposed": unopposed})
    take(turn, unopposed, "unopposed")
