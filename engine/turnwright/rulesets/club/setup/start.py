"""`setup` in campaign.yaml, and the position that it describes."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Annotated

from msgspec import Meta

from turnwright.core import Dice, Judge, Names, Start, Step, Where, about, name_key, shown
from turnwright.kit import FirstTurn, Name
from turnwright.rulesets.club.model.options import Effects, Number, Options, Part, Tags
from turnwright.rulesets.club.model.state import Army, Club, Counts, Place, Player
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.checks import check_rules
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import everybody, most_influential, trigger
from turnwright.rulesets.club.rules.turns import begin_turn, take_stock

MOST_PLACES = 300
_MOST_LINKS = 12

Starts = Annotated[dict[Name, Number], Meta(max_length=20)]
Influence = Annotated[dict[Name, Annotated[int, Meta(ge=0, le=1_000_000)]], Meta(max_length=50)]
Players = Annotated[list[Name], Meta(max_length=50)]
Spot = Annotated[int, Meta(ge=-1000, le=1000)]


class PlaceSetup(Part, kw_only=True):
    links: Annotated[list[Name], Meta(max_length=_MOST_LINKS), about("Its neighbours. Once is enough.")] = []
    tags: Annotated[Tags, about("What kind of place it is, in your own words.")] = []
    owner: Annotated[Name | None, about("The player who holds it.")] = None
    home: Annotated[Name | None, about("The player whose home it is, and who holds it.")] = None
    counters: Annotated[Starts, about("Its own starting amounts.")] = {}
    influence: Annotated[Influence, about("What each player or team starts with there.")] = {}
    armies: Annotated[int, Meta(ge=0, le=10), about("How many of its owner's armies start there.")] = 0
    at: Annotated[tuple[Spot, Spot] | None, about("Where it is drawn: across, and down.")] = None


class Setup(Part, kw_only=True):
    places: Annotated[
        dict[Name, PlaceSetup], Meta(max_length=MOST_PLACES), about("The places, by name.")
    ] = {}
    hexes: Annotated[
        list[Annotated[str, Meta(max_length=400)]],
        Meta(max_length=30),
        about(
            "Rows of hexes, which are called A1, B1 and so on. Each is a tag, `.` if plain, or `x` for a gap."
        ),
    ] = []
    map: Annotated[bool, about("Whether the places are drawn as a map, or only listed.")] = True
    teams: Annotated[dict[Name, Players], Meta(max_length=12), about("Each team's players.")] = {}
    ladder: Annotated[Players, about("The players, from the top down, if there is a ladder.")] = []
    counters: Annotated[
        dict[Name, Starts], Meta(max_length=62), about("Starting amounts for particular players or teams.")
    ] = {}
    turn: FirstTurn = 1
    draw: Annotated[Number, about("Any number. Another gives other dice and lots as turn 1 begins.")] = 1


def start(given: Start, judge: Judge) -> Club:
    setup: Setup = given.setup
    players = {player: Player(last_played=setup.turn - 1) for player in given.names}
    club = Club(turn=setup.turn, options=given.options, players=players)
    if club.turn > club.options.turns:
        judge.refuse(
            ("setup", "turn"), f"The last turn is {club.options.turns}. Start earlier, or end later."
        )
    step = Step(club, [], {}, given.names, Dice(f"opening {setup.draw}"))
    club.order = Turn(step).by_lot(given.names, "seats")
    club.seats = list(club.order)
    _form_teams(club, given, judge)
    _build_ladder(club, given, judge)
    _lay_out(club, given, judge)
    club.tags = tags_of(club)
    check_rules(book := Book(club), judge)
    if not judge.errors:
        for place in club.places.values():
            place.counters, place.influence = {}, {}
        stock(book)
        _hand_out(book, given, judge)
    if not judge.errors:
        turn = Turn(step)
        trigger(turn, {"start": everybody(club)})
        begin_turn(turn)
        take_stock(turn)
        club.untold = step.events
    return club


def laid_out(given: Start, judge: Judge) -> Club:
    """The map alone, as the GM wrote it."""
    _lay_out(club := Club(turn=1, options=given.options, players={}), given, judge)
    return club


def tags_of(club: Club) -> list[str]:
    """Those on the map, and those that the rules can give. Each keeps its first spelling."""
    options: Options = club.options
    rows = [row for table in options.tables.values() for row in table.results.values()]
    effects = [
        each for each in (*options.rules, *options.actions.values(), *rows) if isinstance(each, Effects)
    ]
    written = sorted(tag for place in club.places.values() for tag in place.tags)
    written += sorted(tag for each in effects for tag in each.tag) + options.tags
    spellings = {name_key(tag): tag for tag in reversed([*club.tags, *written])}
    for place in club.places.values():
        place.tags = sorted({spellings[name_key(tag)] for tag in place.tags})
    return sorted(spellings.values())


def stock(book: Book) -> None:
    """Gives everything the counters that the rules say it has."""
    club = book.club
    club.counters = book.fresh("campaign", club.counters)
    club.teams = {team: book.fresh("team", had) for team, had in club.teams.items()}
    holders: list[tuple[str, Player | Place | Army]] = [("army", each) for each in club.armies]
    holders += [("player", each) for each in club.players.values()]
    for of, holder in [*holders, *(("place", each) for each in club.places.values())]:
        holder.counters = book.fresh(of, holder.counters)


def _form_teams(club: Club, given: Start, judge: Judge) -> None:
    for team, members in sorted(given.setup.teams.items()):
        club.teams[team] = {}
        if given.players.matches(team, exactly=True):
            judge.refuse(
                ("setup", "teams", team), f"A player is called {shown(team)}. Give the team another name."
            )
        for at, text in enumerate(members):
            where = "setup", "teams", team, at
            if (player := given.players.find(text, judge, where)) and club.players[player].team:
                judge.refuse(where, f"{shown(text)} is in a team already. List each player once.")
            elif player:
                club.players[player].team = team
    for player in (each for each, its in club.players.items() if club.teams and not its.team):
        judge.refuse(("setup", "teams"), f"{player} is in no team. Add them to one, even a team of one.")


def _build_ladder(club: Club, given: Start, judge: Judge) -> None:
    """Those who are not listed start at the bottom, by lot."""
    found = [
        given.players.find(text, judge, ("setup", "ladder", at)) for at, text in enumerate(given.setup.ladder)
    ]
    if found:
        club.ladder = list(dict.fromkeys([*filter(None, found), *club.order]))


def _lay_out(club: Club, given: Start, judge: Judge) -> None:
    setup: Setup = given.setup
    places = club.places = dict(_hexes(setup.hexes, judge)) or {name: Place() for name in setup.places}
    club.chart = "none" if not (setup.map and places) else "hexes" if setup.hexes else "links"
    names, seen = Names.of("a place" if not setup.hexes else "one of the hexes", sorted(places)), set()
    for written, its in sorted(setup.places.items()):
        where: Where = ("setup", "places", written)
        if name_key(written) in seen:
            judge.refuse(where, f"Another place is called {shown(written)}. Give each its own name.")
        seen.add(name_key(written))
        if not (name := names.find(written, judge, where)):
            continue
        place, key = places[name], "owner" if its.owner else "home"
        place.tags, place.at = place.tags + its.tags, place.at or its.at
        place.counters, place.influence = dict(its.counters), dict(its.influence)
        place.home = its.home and given.players.find(its.home, judge, (*where, "home"))
        place.owner = given.players.find(its.owner, judge, (*where, key)) if its.owner else place.home
        for at, text in enumerate(its.links):
            if (other := names.find(text, judge, (*where, "links", at))) and other != name:
                place.links.append(other)
                places[other].links.append(name)
                if not names.matches(text, exactly=True):
                    judge.warn((*where, "links", at), f"{shown(text)} is read as {other}. Write it in full.")
        if its.armies and not (place.owner and given.options.armies):
            judge.refuse((*where, "armies"), "Armies need an `owner` here, and `armies: yes` in `options`.")
        for _ in range(its.armies if place.owner else 0):
            number = 1 + sum(army.owner == place.owner for army in club.armies)
            club.armies.append(Army(owner=str(place.owner), number=number, at=name))
    for name, place in places.items():
        place.links = sorted(set(place.links))
        if len(place.links) > _MOST_LINKS:
            judge.refuse(("setup", "places", name), f"{name} has over {_MOST_LINKS} links. Remove some.")
    club.places = dict(sorted(places.items()))


def _hexes(rows: list[str], judge: Judge) -> Iterator[tuple[str, Place]]:
    cells = {
        (column, row): word
        for row, text in enumerate(rows)
        for column, word in enumerate(text.split())
        if word.lower() != "x"
    }
    if len(cells) > MOST_PLACES or any(column >= len(ascii_uppercase) for column, _ in cells):
        judge.refuse(("setup", "hexes"), f"A map may have {MOST_PLACES} hexes, and 26 in a row. Remove some.")
        return
    for (column, row), word in cells.items():
        shift = row % 2
        steps = (-1, 0), (1, 0), (shift - 1, -1), (shift, -1), (shift - 1, 1), (shift, 1)
        links = [hex_name(column + a, row + b) for a, b in steps if (column + a, row + b) in cells]
        tags = [] if word == "." else word.split("+")
        yield hex_name(column, row), Place(tags=tags, links=links, at=(column, row))


def hex_name(column: int, row: int) -> str:
    return f"{ascii_uppercase[column % len(ascii_uppercase)]}{row + 1}"


def _hand_out(book: Book, given: Start, judge: Judge) -> None:
    club, setup = book.club, given.setup
    holders = Names(
        "a player or a team",
        {name: who for who, name in given.names.items()} | {n: n for n in (*given.names, *club.teams)},
    )
    for written, amounts in sorted(setup.counters.items()):
        if who := holders.find(written, judge, where := ("setup", "counters", written)):
            counters = club.teams[who] if who in club.teams else club.players[who].counters
            _set(book, counters, amounts, judge, where)
    for written, its in sorted(setup.places.items()):
        place = club.places[Names.of("", club.places).matches(written)[0]]
        _set(book, place.counters, its.counters, judge, ("setup", "places", written, "counters"))
        for text, amount in sorted(its.influence.items()):
            if who := holders.find(text, judge, ("setup", "places", written, "influence", text)):
                side = who if who in club.teams else str(club.side(who))
                place.influence[side] = place.influence.get(side, 0) + amount
        if club.options.control == "influence":
            if place.owner:
                place.influence.setdefault(str(club.side(place.owner)), 1)
            place.owner = most_influential(club, place)


def _set(book: Book, counters: Counts, amounts: Counts, judge: Judge, where: Where) -> None:
    for written, amount in sorted(amounts.items()):
        if name := Names.of("a counter that this has", counters).find(written, judge, (*where, written)):
            counters[name] = book.counters[name].limited(amount)
