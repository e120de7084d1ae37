"""What the GM's desk offers in a club's own campaign. A deed shows only if its rules have a use for it."""

from collections.abc import Iterator

from msgspec.structs import replace

from turnwright.core import Choice, Deed, Desk, Field
from turnwright.rulesets.club.model.state import Club
from turnwright.rulesets.club.rules.book import Book

_MINUS = "Put a minus before it to take some away."


def deeds(desk: Desk[Club]) -> list[Deed]:
    return [*_of_counters(desk), *_of_places(desk), *_of_battles(desk), _seating(desk)]


def _of_counters(desk: Desk[Club]) -> Iterator[Deed]:
    counters = Book(desk.state).counters
    player, place = desk.player("player", "Whose"), desk.place("place", "Where")
    holders = {
        "a player's": (("player", "team"), [player]),
        "a place's": (("place",), [place]),
        "an army's": (("army",), [player, place]),
        "the campaign's": (("campaign",), []),
    }
    for whose, (kinds, meant) in holders.items():
        if names := [name for name, counter in counters.items() if counter.of in kinds]:
            parts = [Field(key=name, title=name, folded=len(names) > 2) for name in names]
            amounts = Field(key="counters", title="Counters", parts=parts)
            yield Deed(
                f"Change {whose} counters", ", ".join(names), [*meant, amounts], common=player in meant
            )


def _of_places(desk: Desk[Club]) -> Iterator[Deed]:
    club, player, place = desk.state, desk.player("player", "Whose"), desk.place("place", "Which place")
    if club.places:
        owner = desk.player("owner", "To whom", Choice("nobody", "Nobody"))
        yield Deed("Give a place away", "It changes hands at once.", [place, owner], common=True)
        influence = Field(key="influence", title="Influence", hint=_MINUS)
        yield Deed("Give or take influence", "A player's, at one place.", [player, place, influence])
    if club.places and club.tags:
        tags = {"": [Choice(tag, most=1) for tag in club.tags]}
        changes = [
            Field(key=key, title=title, choices=tags)
            for key, title in (("tag", "It gets"), ("untag", "It loses"))
        ]
        yield Deed("Change a place's tags", ", ".join(club.tags), [place], changes)
    if Book(club).armies:
        armies = Field(key="armies", title="Armies", hint=_MINUS)
        yield Deed("Raise or disband armies", "They cost nothing.", [player, place, armies])


def _of_battles(desk: Desk[Club]) -> Iterator[Deed]:
    club = desk.state
    sides = replace(desk.player("arrange", "Who plays", hint="The first attacks the others."), ordered=True)
    stake = [desk.place("place", "For which place")] if club.places else []
    yield Deed("Arrange a battle", "It is added to this turn's.", [sides], stake, common=True)
    if club.battles:
        waiting = [
            Choice(
                each.name,
                " against ".join(desk.names[side] for side in each.sides),
                detail=each.place or "",
            )
            for each in club.battles
        ]
        battle = Field(key="call_off", title="Which battle", choices={"": waiting})
        yield Deed("Call a battle off", "It is not played, and nobody wins it.", [battle])
    if club.ladder:
        rung = Field(key="rung", title="Their new number", hint="The top is 1.")
        yield Deed(
            "Move a player on the ladder", "The others make room.", [desk.player("player", "Who"), rung]
        )
    yield Deed("End this turn", "Its battles keep their own due dates.", [], fixed={"end_turn": True})


def _seating(desk: Desk[Club]) -> Deed:
    club = desk.state
    home = desk.place("place", "Their home", "Leave it out for a spare place, far from everybody.")
    teams = {"": [Choice(team) for team in club.teams]}
    team = Field(key="team", title="Their team", hint="Leave it out for the smallest.", choices=teams)
    return desk.seating(*[home] * bool(club.places), *[team] * bool(club.teams))
