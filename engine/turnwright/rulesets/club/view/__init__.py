"""The campaign as neutral parts: a map, the standings, each player's record and each battle's sheet."""

from collections.abc import Iterator, Mapping

from turnwright.core import (
    Card,
    Force,
    Link,
    Map,
    Place,
    Region,
    Row,
    Section,
    Sheet,
    Table,
    Team,
    Text,
    View,
    listed,
    name_key,
)
from turnwright.rulesets.club.model.state import Battle, Club
from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.formulas import span
from turnwright.rulesets.club.rules.reckoning import Reckoner
from turnwright.rulesets.club.rules.standings import all_sides, scores
from turnwright.rulesets.club.rules.wording import sentence
from turnwright.rulesets.club.view.rulebook import rulebook

Names = Mapping[str, str]


def view(club: Club, names: Names) -> View:
    book = Book(club)
    return View(
        map=_map(book, names) if club.chart != "none" else None,
        standings=_standings(book),
        teams=[Team(team, [p for p, its in club.players.items() if its.team == team]) for team in club.teams],
        front=list(_front(book, names)),
        players={player: _record(book, player, names) for player in club.players},
        sheets=[_sheet(book, battle, names) for battle in club.battles],
        rules=rulebook(book),
        turn_word=book.words["turn"],
    )


def _map(book: Book, names: Names) -> Map:
    club, regions = book.club, []
    forces: dict[str, list[Force]] = {}
    for army in club.armies:
        figures = (f"{name} {amount:,}" for name, amount in army.counters.items())
        forces.setdefault(army.at, []).append(
            Force(army.owner, " · ".join([wording.army_name(book, army), *figures]))
        )
    for name, its in club.places.items():
        place = Place(name, name, its.owner, wording.note(its, names), forces.get(name, []))
        place.landmark = "capital" if its.home else None
        regions.append(Region(name, [place], its.at))
    pairs = ((name, other) for name, its in club.places.items() for other in its.links if name < other)
    hexes = club.chart == "hexes"
    legend = {"battle": book.words["battle"], "force": book.words["army"]}
    legend |= {"capital": "home"} if any(its.home for its in club.places.values()) else {}
    return Map(regions, [] if hexes else list(map(Link, pairs)), legend, "hex" if hexes else None)


def _columns(book: Book, *holders: str) -> list[str]:
    """What ranks the players, then the other counters, then the record of games."""
    counters = [name for name, each in book.counters.items() if each.of in holders]
    ranking = [] if book.club.ladder else book.standings
    shared = {name_key(name) for name, each in book.counters.items() if each.of not in holders}
    every = {name_key(name): name for name in reversed([*ranking, *counters, "wins", "draws", "losses"])}
    wanted = dict.fromkeys(
        map(name_key, [*ranking, *counters, "wins", *["draws"] * book.options.draws, "losses"])
    )
    return [every[key] for key in wanted if key not in shared]


def _heading(book: Book, name: str) -> str:
    return sentence(book.words.get(name, name))


def _standings(book: Book) -> Table:
    club, reckon, columns = book.club, Reckoner(book), _columns(book, "player")
    rows = []
    for player in sorted(club.players, key=lambda each: (club.players[each].out, club.players[each].rank)):
        record = club.players[player]
        notes = [
            record.team or "",
            "out" * record.out,
            *(p for p, its in club.prizes.items() if player in its),
        ]
        cells: list[str | int] = [reckon(name, Scope((player,))) for name in columns]
        rows.append(Row([*[record.rank] * bool(club.ladder), *cells, ", ".join(filter(None, notes))], player))
    headings = ["Player", *["Rung"] * bool(club.ladder), *(_heading(book, name) for name in columns)]
    if any(row.cells[-1] for row in rows):
        return Table([*headings, _heading(book, "team") if club.teams else "Notes"], rows)
    return Table(headings, [Row(row.cells[:-1], row.player) for row in rows])


def _front(book: Book, names: Names) -> Iterator[Section]:
    club, reckon = book.club, Reckoner(book)
    phases = [name for name, turns in book.options.phases.items() if club.turn in (span(turns) or ())]
    lines = [book.say(f"This is {{turn}} {club.turn} of {club.turn if club.final else book.options.turns}.")]
    lines += [f"The phase is {listed(phases)}."] * bool(phases)
    lines += [f"{sentence(name)}: {amount:,}." for name, amount in club.counters.items()]
    if book.options.initiative != 0:
        sides = (names.get(side, side) for side in all_sides(book))
        lines.append(f"By initiative, the order is {', '.join(sides)}.")
    if not club.ending:
        yield Section("Where things stand", [Text(" ".join(lines)), *map(Text, club.news)])
        yield from _standing_briefing(book)
    if club.teams:
        teams, columns = all_sides(book), _columns(book, "player", "team")
        ranked = sorted(teams, key=scores(book, teams).__getitem__, reverse=True)
        rows = [Row([team, *(reckon(name, Scope(teams[team])) for name in columns)]) for team in ranked]
        headings = [_heading(book, name) for name in ("team", *columns)]
        yield Section(_heading(book, "teams"), [Table(headings, rows)])
    if club.places and club.chart == "none":
        rows = [
            Row([name, names.get(its.owner or "", "nobody"), wording.note(its, names)])
            for name, its in club.places.items()
        ]
        yield Section(
            _heading(book, "places"),
            [Table([_heading(book, "place"), "Held by", "Notes"], rows)],
            folded=True,
        )


def _standing_briefing(book: Book) -> Iterator[Section]:
    """A free game is played before it is reported, so its figures are shown for whoever may play one."""
    figures = {
        label: formula
        for label, formula in sorted(book.options.briefing.items())
        if book.shape(formula).needs <= {"rank", "sum"}
    }
    if book.free_games and figures:
        reckon = Reckoner(book)
        rows = [Row([reckon(each, Scope((p,))) for each in figures.values()], p) for p in book.club.playing]
        table = Table(["Player", *map(sentence, figures)], rows)
        yield Section(book.say("Briefing for any {battle} this {turn}"), [table])


def _record(book: Book, player: str, names: Names) -> list[Section]:
    club = book.club
    record = club.players[player]
    facts: list[tuple[str, str | int]] = [
        ("Won", record.wins),
        ("Drawn", record.draws),
        ("Lost", record.losses),
    ]
    facts += [("Byes", record.byes)] * bool(record.byes)
    facts += [(f"Total {score}", record.totals.get(score, 0)) for score in book.scores]
    met = [f"{names[other]} ({times})" for other, times in record.met.items()]
    lines = [f"Opponents: {listed(met)}."] * bool(met)
    sections = [Section("Record", [Card(_heading(book, "battles"), record.team or "", facts, lines)])]
    if rows := [Row([name, wording.note(club.places[name], names)]) for name in club.held_by(player)]:
        sections.append(Section(_heading(book, "places"), [Table([_heading(book, "place"), "Notes"], rows)]))
    if rows := [
        Row([wording.army_name(book, a), a.at, *a.counters.values()])
        for a in club.armies
        if a.owner == player
    ]:
        headings = [_heading(book, "army"), "At", *map(sentence, book.fresh("army", {}))]
        sections.append(Section(_heading(book, "armies"), [Table(headings, rows)]))
    return sections


def _sheet(book: Book, battle: Battle, names: Names) -> Sheet:
    lines = wording.briefing(book, battle, names)
    blanks = [*map(sentence, book.scores), "Result"]
    table = Table(["Player", *blanks], [Row([""] * len(blanks), player) for player in battle.sides])
    sections = [Section("Briefing", list(map(Text, lines))), Section("To report", [table])]
    sections = [] if battle.offered else sections
    place = battle.place if book.club.chart != "none" else None
    return Sheet(battle.stage, wording.title(book, battle, names), battle.sides, sections, place, lines)
