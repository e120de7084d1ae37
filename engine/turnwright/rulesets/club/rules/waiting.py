"""Who is asked for what. Every challenge and battle is a step of its own, so none waits for another."""

from collections.abc import Iterator

from turnwright.core import Request, listed
from turnwright.kit import order_requests
from turnwright.rulesets.club.model.state import Battle, Club
from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.book import Book


def requests(club: Club) -> list[Request]:
    if club.ending:
        return []
    book = Book(club)
    return [*(each for battle in club.battles for each in _of_a_battle(book, battle)), *_of_the_turn(book)]


def _of_a_battle(book: Book, battle: Battle) -> Iterator[Request]:
    """Nobody need answer a report that may be invented, and no bot can confirm one."""
    setting = "nothing" if battle.kind == "free game" else book.options.unplayed
    what, default, rule = "", wording.UNPLAYED[setting], "CLUB-15"
    if battle.claimed:
        what, default, rule = (
            " (a result to confirm)",
            "It does not count yet, and the GM is told.",
            "CLUB-08",
        )
    elif battle.offered:
        what, default, rule = " (a challenge)", "Silence counts as a refusal.", "CLUB-06"
    elif battle.denied_by:
        what = " (a denied result)"
    for player in battle.sides[battle.offered :]:
        yield Request(
            player=player,
            turn=battle.turn,
            stage=battle.stage,
            group=battle.stage,
            title=(
                f"{wording.sentence(book.words['battle'])} "
                f"{battle.number}{f' at {battle.place}' * bool(battle.place)}{what}"
            ),
            default=default,
            rule=rule,
            waits=setting == "wait" and not battle.offered,
            optional=battle.claimed is not None,
            unanimous=not battle.offered,
            denied=player in battle.denied_by,
        )


def _of_the_turn(book: Book) -> Iterator[Request]:
    club = book.club
    if club.ordering:
        yield from order_requests(club.ordering, club.turn, "They stay as they are.", "CLUB-01")
        return
    if club.claiming:
        title, default = book.say("Claims on {places}"), "Their wins are not used."
        for player in club.claiming:
            yield Request(
                player=player, turn=club.turn, stage="claims", title=title, default=default, rule="CLUB-12"
            )
        return
    for player in club.offers:
        yield Request(
            player=player,
            turn=club.turn,
            stage=f"extra-{club.players[player].used.get('files', 0) + 1}",
            group=f"extra-{player}",
            title=wording.sentence(listed(book.on_any_day, "or")),
            default="Nothing happens.",
            rule="CLUB-03",
            waits=True,
            optional=True,
        )
    if club.hurried and club.is_last_turn and club.battles:
        return
    fresh = any(battle.turn == club.turn for battle in club.battles)
    for player in club.order or club.players:
        yield Request(
            player=player,
            turn=club.turn,
            stage="end",
            title=book.say("The vote to end the {turn}"),
            default=book.say("Any {battle} that is still to be played keeps its own due date."),
            rule="CLUB-02",
            settled=club.hurried or not (fresh or club.offers or club.quiet),
            optional=True,
            quorum=len(club.order) // 2 + 1,
        )
