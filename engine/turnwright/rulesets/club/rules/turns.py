"""A turn's beginning and end (CLUB-01, CLUB-02), and players who come and go (CLUB-18)."""

from msgspec.structs import replace

from turnwright.core import Roll
from turnwright.rulesets.club.rules.battles import call_off
from turnwright.rulesets.club.rules.choices import Choices
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import everybody, follow_influence, trigger
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.fixtures import draw_fixtures
from turnwright.rulesets.club.rules.standings import all_sides, declare_victory, rank, victors


def tell_the_opening(turn: Turn) -> None:
    """What the first turn began with is already in the opening position, so it has no ledger."""
    if not turn.rehearsal:
        turn.step.events += [replace(event, ledger={}) for event in turn.state.untold]
    turn.state.untold = []


def take_stock(turn: Turn) -> None:
    """The last phase of every step."""
    club = turn.state
    follow_influence(turn)
    rank(turn)
    club.offers = [
        player
        for player in ([] if club.ordering or club.claiming or club.hurried or club.ending else club.order)
        if not club.players[player].done and Choices(turn.book, player, any_time=True).has_any()
    ]


def begin_turn(turn: Turn) -> None:
    club = turn.state
    club.news, club.hurried, club.shifted, club.quiet = [], False, False, True
    for record in club.players.values():
        record.used, record.done = {}, False
    rank(turn)
    trigger(turn, {"turn start": everybody(club)})
    follow_influence(turn)
    _roll_for_initiative(turn)
    draw_fixtures(turn)
    rank(turn)
    club.ordering = [player for player in club.order if Choices(turn.book, player).has_any()]


def close_orders(turn: Turn) -> None:
    """A turn that has nothing to wait for ends with its orders."""
    club = turn.state
    club.ordering, club.shifted, club.quiet = [], False, False
    take_stock(turn)
    if not club.battles and not club.offers:
        call_time(turn)


def call_time(turn: Turn) -> None:
    """Battles that are still to be played run on into the next turn. The last turn waits for them."""
    club = turn.state
    if turn.rehearsal:
        asking = turn.step.requests[0].optional
        for player in turn.step.answers if asking else []:
            turn.doubt("rivals")
            turn.tell("ready", "CLUB-02", turn.book.say("You ask to go on to the next {turn}."), player)
        return
    club.hurried = True
    if club.is_last_turn and club.battles:
        turn.tell(
            "closing",
            "CLUB-02",
            turn.book.say("The campaign ends once its last {battles} are played."),
            weight="headline",
        )
        return
    winners = (player for player in club.order if club.players[player].claims)
    club.claiming = [player for player in winners if Choices(turn.book, player).claimable()]
    for player in set(club.order) - set(club.claiming):
        club.players[player].claims = {}
    if not club.claiming:
        end_turn(turn)


def end_turn(turn: Turn) -> None:
    club = turn.state
    if turn.rehearsal:
        return
    rank(turn)
    trigger(turn, {"turn end": everybody(club)})
    follow_influence(turn)
    for player in [each for each in club.order if club.players[each].doomed]:
        turn.tell(
            "out", "CLUB-18", f"{turn.does(player, 'is')} out of the campaign.", player, weight="headline"
        )
        take_out(turn, player)
    rank(turn)
    if (contenders := victors(turn)) or club.is_last_turn or not club.order:
        for battle in list(club.battles):
            call_off(turn, battle, "CLUB-17")
        trigger(turn, {"campaign end": everybody(club)})
        declare_victory(turn, contenders)
        return
    turn.tell(
        "turn-over", "CLUB-02", turn.book.say(f"The {{turn}} is over, and {{turn}} {club.turn + 1} begins.")
    )
    club.turn = turn.number = club.turn + 1
    begin_turn(turn)


def take_out(turn: Turn, player: str) -> None:
    """Their places go to the ally who has fewest, or else become neutral. Their record stays."""
    club = turn.state
    club.armies = [army for army in club.armies if army.owner != player]
    for battle in [each for each in club.battles if player in each.sides]:
        rest = [each for each in battle.sides if each != player]
        if battle.offered or len(set(map(club.side, rest))) < 2:
            call_off(turn, battle, "CLUB-18")
        else:
            battle.attackers = [each for each in battle.attackers if each in rest]
            battle.defenders = [each for each in battle.defenders if each in rest]
    for listing in (club.order, club.ladder, club.seats, club.ordering, club.claiming):
        listing[:] = [each for each in listing if each != player]
    club.players[player].out, club.shifted = True, bool(club.ordering)
    heirs = club.members(str(club.side(player)))
    for name, place in sorted(club.places.items()):
        if place.owner == player:
            place.owner = min(heirs, key=lambda each: len(club.held_by(each)), default=None)
            text = (
                f"{name} passes to {turn.name(place.owner)}." if place.owner else f"{name} becomes neutral."
            )
            turn.tell("captured", "CLUB-18", text, *filter(None, [place.owner]), place=name)
        place.home = None if place.home == player else place.home
        if not heirs:
            place.influence.pop(str(club.side(player)), None)


def _roll_for_initiative(turn: Turn) -> None:
    """Allies go one after another. Before the first turn, nobody has gone first or last."""
    club, reckon, totals, rolls = turn.state, turn.reckoner(), {}, []
    formula, sides = club.options.initiative, all_sides(turn.book)
    for side, who in sides.items():
        totals[side] = reckon(formula, Scope(who), turn.dice("initiative", side))
        rolls += [Roll(turn.step.names.get(side, side), roll.sides, roll.dice) for roll in reckon.rolls]
    order = sorted(turn.by_lot(sides, "initiative"), key=lambda side: -totals[side])
    club.order = [player for side in order for player in turn.by_lot(sides[side], "initiative", side)]
    club.ends = [order[0], order[-1]] if order else []
    if isinstance(formula, str):
        text = f"Initiative: {', '.join(turn.step.names.get(side, side) for side in order)}."
        turn.tell("initiative", "CLUB-01", text, rolls=rolls, weight="story")
