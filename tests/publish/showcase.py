"""The race of tests/race.py with a view that uses every neutral part, and maps of every kind."""

import random
from dataclasses import replace
from itertools import pairwise

from msgspec import structs

from tests import race
from turnwright.core import (
    Boxes,
    Branch,
    Card,
    Choice,
    Event,
    Field,
    Fold,
    Force,
    Link,
    Map,
    Place,
    Progress,
    Region,
    Roll,
    Row,
    Section,
    Sheet,
    Stage,
    Table,
    Text,
    Transit,
    Tree,
)

ODD = '<u>x</u> | *y* {{ 7*7 }} "z"'
"""It would add an element, or lose characters, if it were taken for HTML, Markdown or Jinja."""
WORLDS = ["Ashby", "Brindle", "Cotter's Rest", "Dunmow", "Eller", "Fenn", "Garth", "Holm"]
_SYLLABLES = ["Ko", "ra", "vel", "Tan", "dor", "mi", "Os", "sus", "Bel", "kar"]


def grid(kind, players, size=15):
    """Each player holds a corner and claims its fringe. The middle is unknown."""
    chance, regions = random.Random(1), []
    homes = dict(zip(players, [1 + 1j, complex(size - 2, size - 2), complex(1, size - 2)], strict=False))
    for row in range(size):
        for column in range(size):
            away, nearest = min((abs(complex(column, row) - at), player) for player, at in homes.items())
            name = f"{chr(65 + column)}{row + 1}"
            place = Place(name, name, nearest if away < 3.1 else None, f"{chance.randint(1, 12) * 10} RP")
            place.claimed = 2.1 < away < 3.1
            place.landmark = "capital" if not away else "base" if away == 2 else None
            if away > 4.5:
                place = Place(name, name, terrain="unknown")
            elif away > 4.1:
                place = Place(name, name, terrain="deadly", ownable=False)
            elif away in (1, 3, 4):
                place.forces = [Force(each, "1200 pts") for each in (players if away == 4 else [nearest])]
            regions.append(Region(name, [place], (column, row)))
    return Map(regions, grid=kind, legend={"note": "RP: resources a turn", "force": "fleet"})


def galaxy(players):
    """Fifty stars along a spiral."""
    chance, regions = random.Random(2), []
    for n in range(50):
        at = (-1) ** (0.7639 * n) * 60 * (n + 0.5) ** 0.5
        name = "".join(chance.sample(_SYLLABLES, 2 + n % 2)).capitalize() + " IV" * (n % 9 == 0)
        owner = players[n % len(players)] if n % 3 == 0 else None
        place = Place(
            f"s{n}", name, owner, f"SV {n + 20} · {n * 10} KC", landmark="capital" if n == 0 else None
        )
        place.forces = [Force(players[n % len(players)], "12 ships")] * (n % 7 == 0)
        place.progress = [Progress(players[0], "Parley", 2 * n)] * (n % 11 == 5)
        regions.append(Region(f"s{n}", [place], (round(at.real), round(at.imag))))
    return Map(regions, transits=[Transit(players[0], "3 ships", "s0", "s23", 40)])


def worlds(state):
    """One more for each turn that anybody has reached."""
    names = WORLDS[: max(runner.turn for runner in state.runners.values())]
    at = {player: WORLDS[runner.turn - 1] for player, runner in state.runners.items()}
    regions = [
        Region(
            name, [Place(name, name, None, "Dusty", [Force(p, "6 crew") for p in at if at[p] == name], False)]
        )
        for name in names
    ]
    return Map(regions, [Link(pair) for pair in pairwise(names)], {"force": "crew"})


def fleet(title, ships):
    headings = ["Ship", "Mass", "Thrust", "Crew", "Hull", "Stores and mines"]
    rows = [
        Row(
            [
                f"CA-{n} Indefatigable",
                80,
                4,
                "veteran",
                Boxes([7, 7, 6, 6], n % 9, [6, 13]),
                "4 salvoes, 2 mines",
            ]
        )
        for n in range(ships)
    ]
    return Section(title, [Table(headings, rows)])


def view(state, names):
    research = Branch("Drives", "done", "", [Branch(ODD, "open", "40 RP", [Branch("Jump", "locked")])])
    crew = [
        Card(name, "Captain", [("Speed", 4), ("Luck", "+1"), ("Gear", "Rifle, blade and a lamp")], ["Limps."])
        for name in ("Ada Voss", ODD)
    ]
    sections = [
        Section("Crew", [Text("All are well."), *crew]),
        Section("Research", [Tree([research, Branch("Armour", "open")])]),
        fleet("Fleet", 2),
        Section(f"Memorial {ODD}", [Text("Nobody yet."), Table(["Who"], [Row([ODD])])], folded=True),
    ]
    rules = Section("Rules", [Text("A ship that ends the game with no hull boxes left is lost. " * 3)] * 4)
    sheets = [
        Sheet(player, f"Briefing {ODD}", [player], [fleet("Ours", 30), fleet("Theirs", 30), rules])
        for player, runner in state.runners.items()
        if runner.offer is not None
    ]
    return structs.replace(
        race.view(state, names),
        map=worlds(state),
        players=dict.fromkeys(names, sections),
        places={"Ashby": [Section("Market", [Text("Fuel is dear.")])]},
        sheets=sheets,
    )


def requests(state):
    titles = {"stake": "Plan the turn", "claim": "Claim the winnings"}
    return [structs.replace(each, title=titles[each.stage]) for each in race.requests(state)]


def travel(step):
    player, turn = step.requests[0].player, step.requests[0].turn
    name, here, there = step.names[player], WORLDS[turn - 1], WORLDS[turn]
    said = {"audience": "everyone", "players": [player], "rule": None}
    rounds = [Fold(f"Round 1 {ODD}", ["A shot misses.", ODD])]
    for event in (
        Event(
            "race",
            text=f"{name} races at {here}.",
            weight="story",
            when="Day 1",
            place=here,
            folds=rounds,
            **said,
        ),
        Event("luck", text="Luck holds.", when="Day 1", rolls=[Roll("Luck", 6, [5], typed=True)], **said),
        Event(
            "words", text=f"{name} writes.", weight="story", when="Day 2", quote=f"Turn {turn} {ODD}", **said
        ),
        Event(
            "move",
            text=f"{name} reaches {there}.",
            weight="headline",
            when="Day 2",
            origin=here,
            place=there,
            **said,
        ),
    ):
        step.tell(event)


RULESET = replace(
    race.RULESET,
    own_clocks=True,
    view=view,
    requests=requests,
    stages={**race.RULESET.stages, "claim": Stage(race.Claim, [race.claim, travel])},
)


class Voyage(race.Stake, kw_only=True):
    to: str | None = None


def frontier(state, names):
    chart = grid("hex", list(names), 9)
    chart.transits = [Transit("ann", "3 ships", "B2", "H8", 25)]
    # Pages are the slow part of a build, and only a place that is known has one.
    for place in (region.places[0] for region in chart.regions if region.at[1] not in (1, 7)):
        place.terrain, place.owner = "unknown", None
    return structs.replace(race.view(state, names), map=chart)


def destinations(state, request):
    cells = [region.name for region in grid("hex", ["ann"], 9).regions[:18]]
    return [Field(key="to", choices={"": [Choice(cell, place=cell) for cell in cells]})]


ON_A_GRID = replace(
    race.RULESET,
    view=frontier,
    fields=destinations,
    stages={**race.RULESET.stages, "stake": Stage(Voyage, [race.stake])},
)
