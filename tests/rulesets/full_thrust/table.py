"""A Full Thrust position on the table: lay it out, give orders as a player would write them, and look.

The map is 4×4. Blue's home is A1 and Red's is D4, each with 500 NPV banked and no ships. Research is off
unless a test turns it on. Ships are numbered as they are placed: blue-1, blue-2 and so on.
"""

from functools import cache

import msgspec

from turnwright.campaign.rulesets import data_node
from turnwright.core import Game, Judge, Start
from turnwright.core.problems import errors
from turnwright.reading.document import read
from turnwright.rulesets.full_thrust import RULESET
from turnwright.rulesets.full_thrust.model import Sector
from turnwright.rulesets.full_thrust.options import Options
from turnwright.rulesets.full_thrust.setup import Setup
from turnwright.rulesets.full_thrust.shipyard import new_ship
from turnwright.testing import Position


def design(mass, points, hull, *systems, **more):
    return {"mass": mass, "points": points, "hull": hull, "thrust": 2, "systems": list(systems), **more}


# Of round sizes, for the rulebook's sums.
DESIGNS = {
    "Escort": design(20, 100, 4, "2 beam 1"),
    "Gunboat": design(20, 103, 4, "beam 1", "beam 2"),
    "Cruiser": design(50, 167, 15),
    "Capital": design(100, 300, 20, "flag bridge"),
    "Hauler": design(100, 150, 10, cargo=70, civilian=True),
    "Raider": design(40, 150, 8, "2 salvo rack", "2 marines"),
    "Carrier": design(60, 200, 12, "hangar", "basic fighters"),
    "Fort": design(60, 200, 20, thrust=0, ftl=False),
    "Tug": design(40, 100, 5, tow=60),
    "Layer": design(140, 250, 10, "minelayer", "minesweeper", "110 mine rack"),
}


@cache
def data():
    return read(data_node(RULESET), RULESET.data_model).value


def started(setup, players=("blue", "red"), **options):
    """The opening position, and what is wrong with it."""
    names, judge = {player: player.title() for player in sorted(players)}, Judge()
    given = Start(names, msgspec.convert(setup, Setup), Options(**options), data())
    return Table(Game(RULESET, RULESET.start(given, judge), names).as_stored()), judge.problems


def position(*, players=("blue", "red"), levels=None, **options):
    """`levels` are Blue's, and turn research on."""
    empires = {player: {"ships": [], "research": {}} for player in players}
    empires["blue"] |= {"home": "A1", "research": levels or {}}
    empires["red"] |= {"home": "D4"}
    setup = {"size": 4, "designs": DESIGNS, "empires": empires}
    table, problems = started(setup, players, **{"research": levels is not None, **options})
    assert not errors(problems)
    for player, empire in table.state.empires.items():
        empire.bank, empire.designs = (
            500,
            ["Escort", "Cruiser", "Capital", "Hauler", "Carrier"] * (player == "blue"),
        )
    return table


def meeting(blue=("Cruiser",), red=("Cruiser",), **options):
    """Blue is at its claim B2 and Red at its claim C3, ready for `attack`."""
    table = position(**options).explore(B2="blue", C3="red")
    for name in blue:
        table.place("blue", name, "B2")
    for name in red:
        table.place("red", name, "C3")
    return table


ATTACK = "move: [{from: B2, to: C3}]\n"


class Table(Position):
    def explore(self, value=80, base=False, **claims):
        self.state.sectors |= {place: Sector(value, claim, base) for place, claim in claims.items()}
        return self

    def place(self, player, kind, at=None, **state):
        ship = new_ship(self.state, player, self.state.designs[kind], None)
        self.state.ships.append(msgspec.structs.replace(ship, at=at or ship.at, **state))
        return self

    def attack(self, orders=""):
        """Blue goes from B2 into C3, and the turn waits for the battle."""
        return self.play(blue=ATTACK + orders)

    def dice(self, kind, player=None):
        return [die for event in self.all(kind, player) for roll in event.rolls for die in roll.dice]

    def paid(self, kind, player="blue"):
        return -sum(event.ledger.get(player, {}).get("NPV", 0) for event in self.all(kind))

    def ship(self, ship_id):
        return next((ship for ship in self.state.ships if ship.id == ship_id), None)

    def empire(self, player="blue"):
        return self.state.empires[player]

    def sector(self, place):
        return self.state.sectors[place]

    @property
    def view(self):
        return self.game.view([])

    @property
    def sheet(self):
        """All the words of the one battle sheet."""
        (sheet,) = self.view.sheets
        return msgspec.json.encode(sheet).decode().replace("\N{NO-BREAK SPACE}", " ")


def rolls(kind, *faces):
    return lambda turn: turn.dice(kind)[: len(faces)] == list(faces)
