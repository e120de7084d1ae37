"""What the GM may change (CLUB-19). The rules themselves are changed with the engine's `options`."""

from typing import Annotated

from msgspec import Meta

from turnwright.core import NEUTRAL, Change, Names, Ruling, Rulings, Step, about
from turnwright.kit import Amount, Text, distances, find_owner, find_playing
from turnwright.rulesets.club.model.options import MOST_SIDES, Effects, Options, Tags
from turnwright.rulesets.club.model.state import Club, Player
from turnwright.rulesets.club.rules.battles import arrange, brief, call_off
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.checks import check_rules
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import Cause, follow, hand_over, raise_army, trigger
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.turns import take_out, take_stock
from turnwright.rulesets.club.rulings.deeds import deeds
from turnwright.rulesets.club.setup.start import stock, tags_of

_RULE = "CLUB-19"


class ClubRuling(Ruling, kw_only=True, omit_defaults=True):
    player: Annotated[Text | None, about("The player who is meant.")] = None
    place: Annotated[Text | None, about("The place that is meant. With `join`, the newcomer's home.")] = None
    counters: Annotated[
        dict[Text, Amount | Change],
        Meta(max_length=10),
        about("What each becomes or, with a sign, its change."),
    ] = {}
    influence: Annotated[int, Meta(ge=-1000, le=1000), about("What `player` gains at `place`.")] = 0
    owner: Annotated[Text | None, about("Who holds `place` from now on, or `nobody`.")] = None
    tag: Annotated[Tags, about("Tags that `place` gets.")] = []
    untag: Annotated[Tags, about("Tags that `place` loses.")] = []
    armies: Annotated[int, Meta(ge=-20, le=20), about("Armies that `player` gains at `place`, or loses.")] = 0
    rung: Annotated[Annotated[int, Meta(ge=1, le=50)] | None, about("Where `player` goes on the ladder.")] = (
        None
    )
    team: Annotated[Text | None, about("The team of the player who joins.")] = None
    arrange: Annotated[
        list[Text], Meta(max_length=MOST_SIDES), about("Players who are to have a battle.")
    ] = []
    call_off: Annotated[Text | None, about("The number of a battle that is not to be played.")] = None
    end_turn: Annotated[bool, about("End this turn. Its battles keep their own due dates.")] = False


def apply(step: Step[Club], ruling: ClubRuling) -> None:
    turn, club = Turn(step), step.state
    text = ruling.player or (ruling.join if isinstance(ruling.join, str) else None)
    player = find_playing(step, text, club.order, "player") if text else None
    place = _place(step, ruling)
    effects = _effects(turn, ruling, player, place)
    if step.gm.errors:
        return
    on = Scope((player,) if player else (), None, place)
    follow(turn, effects, [on], Cause(_RULE, "by the GM's ruling"))
    for _ in range(abs(ruling.armies)):
        follow(turn, Effects(army="raise" if ruling.armies > 0 else "disband"), [on], Cause(_RULE, ""))
    owner = ruling.owner and find_owner(step.players, ruling.owner, step.gm, ("owner",))
    if place and owner and (owner == NEUTRAL or find_playing(step, owner, club.order, "owner")):
        hand_over(turn, place, None if owner == NEUTRAL else owner, _RULE)
    if player and ruling.rung:
        club.ladder.insert(ruling.rung - 1, club.ladder.pop(club.ladder.index(player)))
        turn.tell(
            "ladder",
            _RULE,
            f"{turn.does(player, 'goes')} to number {club.ladder.index(player) + 1} on the ladder.",
            player,
        )
    _change_battles(turn, ruling, place)
    if ruling.end_turn and (club.ordering or club.claiming):
        step.gm.refuse(("end_turn",), "Orders are awaited. To go on without them, resolve the next step now.")
    club.hurried = club.hurried or ruling.end_turn
    take_stock(turn)


def join(step: Step[Club], player: str, ruling: ClubRuling) -> None:
    """CLUB-18. Unless the GM says, they join the smallest team, and get the most remote spare place."""
    club = step.state
    smallest = min(sorted(club.teams), key=lambda team: len(club.members(team)), default=None)
    team = Names.of("a team", club.teams).find(ruling.team, step.gm, ("team",)) if ruling.team else smallest
    club.players[player] = Player(team=team, last_played=club.turn - 1)
    club.order.append(player)
    club.seats.append(player)
    club.ladder += [player] * bool(club.ladder)
    turn = Turn(step)
    stock(turn.book)
    held = [name for name, place in club.places.items() if place.owner]
    away = distances(held, lambda name: club.places[name].links)
    taken = {*held, *club.contested(), *(army.at for army in club.armies)}
    spare = step.dice.about("home").shuffled(name for name in club.places if held and name not in taken)
    if home := _place(step, ruling) or max(spare, key=lambda name: away.get(name, 0), default=None):
        has_homes = any(place.home for place in club.places.values())
        club.places[home].owner, club.places[home].home = player, player if has_homes else None
        turn.tell("captured", "CLUB-18", f"{turn.does(player, 'starts')} at {home}.", player, place=home)
        if turn.book.armies:
            raise_army(turn, player, home, "CLUB-18")
    trigger(turn, {"start": [Scope((player,))]}, newcomer=True)
    club.ordering += [player] * bool(club.ordering)


def leave(step: Step[Club], player: str) -> None:
    if find_playing(step, player, step.state.order, "leave"):
        take_out(turn := Turn(step), player)
        take_stock(turn)


def set_options(step: Step[Club], options: Options) -> None:
    """New rules are checked as the first ones were. Orders that they spoil only lapse."""
    club = step.state
    club.options, club.shifted = options, bool(club.ordering)
    club.tags = tags_of(club)
    check_rules(book := Book(club), step.gm)
    if options.turns < club.turn:
        step.gm.refuse(
            ("options", "turns"), f"This is turn {club.turn} already. Give that number, or a higher one."
        )
    stock(book)


def _place(step: Step[Club], ruling: ClubRuling) -> str | None:
    return (
        Names.of("a place", step.state.places).find(ruling.place, step.gm, ("place",))
        if ruling.place
        else None
    )


def _effects(turn: Turn, ruling: ClubRuling, player: str | None, place: str | None) -> Effects:
    club, judge, book = turn.state, turn.step.gm, turn.book
    changes: dict[str, dict[str, int | str]] = {"gain": {}, "set": {}}
    for text, amount in sorted(ruling.counters.items()):
        if not (name := Names.of("a counter", book.counters).find(text, judge, where := ("counters", text))):
            continue
        changes["gain" if isinstance(amount, str) else "set"][name] = int(amount)
        if not book.holders(name, Scope((player,) if player else (), None, place)):
            judge.refuse(where, f"Each {book.counters[name].of} has its own {name}. Add `player` or `place`.")
    tags = {
        key: [
            Names.of("a tag that the rules know", club.tags).find(each, judge, (key, at)) or ""
            for at, each in enumerate(written)
        ]
        for key, written in (("tag", ruling.tag), ("untag", ruling.untag))
    }
    for key, lacking in (("rung", not club.ladder), ("armies", not book.armies)):
        if getattr(ruling, key) and lacking:
            judge.refuse((key,), f"This campaign has no {'ladder' if key == 'rung' else key}. Remove this.")
    for key in ("armies", "influence"):
        if getattr(ruling, key) and not (ruling.player and ruling.place):
            judge.refuse((key,), f"`{key}` needs both `player` and `place`. Add what is missing.")
    influence = ruling.influence or None
    return Effects(
        gain=changes["gain"], set=changes["set"], tag=tags["tag"], untag=tags["untag"], influence=influence
    )


def _change_battles(turn: Turn, ruling: ClubRuling, place: str | None) -> None:
    club, step = turn.state, turn.step
    waiting = {each.name: each for each in club.battles}
    if ruling.call_off and (
        key := Names.of("a battle that is waiting", waiting).find(ruling.call_off, step.gm, ("call_off",))
    ):
        call_off(turn, waiting[key], _RULE)
    sides = list(
        dict.fromkeys(
            filter(None, (find_playing(step, text, club.order, "arrange") for text in ruling.arrange))
        )
    )
    if ruling.arrange and len(set(map(club.side, sides))) < 2:
        step.gm.refuse(("arrange",), "A battle needs two sides. List players who are rivals.")
    elif ruling.arrange and place in club.contested():
        step.gm.refuse(("place",), f"A battle for {place} is still to be played. Call that off first.")
    elif ruling.arrange:
        club.shifted = bool(club.ordering)
        brief(turn, arrange(turn, "attack" if place else "fixture", sides[:1], sides[1:], place), _RULE)


RULINGS = Rulings(
    model=ClubRuling,
    apply=apply,
    join=join,
    leave=leave,
    needs={
        "player": ("counters", "influence", "armies", "rung"),
        "place": ("counters", "influence", "armies", "owner", "tag", "untag", "arrange", "join"),
        "rung": ("player", "join"),
        "team": ("join",),
    }
    | dict.fromkeys(("owner", "tag", "untag"), ("place",)),
    set_options=set_options,
    deeds=deeds,
    rule=_RULE,
)
