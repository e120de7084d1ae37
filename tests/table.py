"""A Paellos position on the table: lay it out, give orders as a player would write them, and look.

    Rift (Murk) ~~red~~ Kessa (Redjik, Pell) ---- Orlo (Varn, Tull) ---- Far (Zed, Yon)

Blue owns Redjik (30 credits, 2 GF) and red owns Varn (20 credits, 1 GF). The rest is neutral and empty.
"""

import textwrap
from collections import Counter
from dataclasses import dataclass, field

from turnwright.campaign.orders import judge_orders
from turnwright.campaign.settings import opening_position, read_charter
from turnwright.core import Game
from turnwright.core.hearing import hear, ruling_model
from turnwright.core.problems import errors
from turnwright.reading import limits
from turnwright.reading.document import read
from turnwright.reading.nodes import parse
from turnwright.reading.writing import write

SYSTEMS = {"Kessa": ("Redjik", "Pell"), "Orlo": ("Varn", "Tull"), "Far": ("Zed", "Yon"), "Rift": ("Murk",)}
PLANETS = {
    "Redjik": {"credits": 30, "owner": "blue", "ground": 2},
    "Varn": {"credits": 20, "owner": "red", "ground": 1},
}
LANES = [
    {"between": ["Kessa", "Orlo"]},
    {"between": ["Orlo", "Far"]},
    {"between": ["Kessa", "Rift"], "red": True},
]

# Ships of round sizes, for the rulebook's sums.
HULKS = {f"Hulk {points}": {"points": points, "hull": 6, "squadron": 4} for points in (10, 50, 100, 200)}


def charter(*, fleets=None, options=None, data=None, players=("blue", "red"), **planets):
    systems = {
        system: {"planets": {p: {"credits": 10, **PLANETS.get(p, {}), **planets.get(p, {})} for p in names}}
        for system, names in SYSTEMS.items()
    }
    data = data or {}
    return write(
        {
            "ruleset": "paellos",
            "players": {player: {} for player in players},
            "options": options or {},
            "data": {**data, "ships": HULKS | data.get("ships", {})},
            "setup": {"systems": systems, "lanes": LANES, "fleets": fleets or {}},
        }
    ).encode()


def position(**layout):
    return Table(opening_position(read_charter(charter(**layout)))[0])


@dataclass
class Table:
    game: Game
    events: list = field(default_factory=list)

    @property
    def sector(self):
        return self.game.state

    def check(self, player, orders, *, forecast=True):
        request = next(request for request in self.game.requests() if request.player == player)
        text = f"turn: {request.turn}\nplayer: {player}\n{textwrap.dedent(orders)}"
        return judge_orders(self.game, request, "orders.yaml", text.encode(), forecast=forecast)

    def refusal(self, player, orders):
        """The one mistake in these orders."""
        (problem,) = self.check(player, orders).problems
        assert problem.severity == "error"
        return problem

    def warnings(self, player, orders):
        checked = self.check(player, orders)
        assert checked.ok, checked.problems
        return {problem.rule: problem.message for problem in checked.problems}

    def forecast(self, player, orders):
        checked = self.check(player, orders)
        assert checked.ok, checked.problems
        return Table(self.game, checked.forecast)

    def play(self, **orders):
        return next(self.replays(1, **orders))

    def replays(self, count, **orders):
        """The same turn under many seeds."""
        answers = {}
        for player, text in orders.items():
            checked = self.check(player, text, forecast=False)
            assert checked.ok, checked.problems
            answers[player] = checked.answer
        for seed in range(count):
            yield Table(*self.game.resolve("all", answers, str(seed)))

    @property
    def stages(self):
        return list(dict.fromkeys(request.stage for request in self.game.requests()))

    def report(self, player, report):
        """The step of that player's waiting battle."""
        checked = self.check(player, report, forecast=False)
        assert checked.ok, checked.problems
        group = next(request.group for request in self.game.requests() if request.player == player)
        return Table(*self.game.resolve(group, {player: checked.answer}, "0"))

    def heard(self, ruling):
        """The position after a ruling, and the problems with it."""
        text = f"reason: Because.\n{textwrap.dedent(ruling)}"
        document = read(parse(text.encode(), limits.ORDER_BYTES), ruling_model(self.game.ruleset))
        assert not document.problems
        heard = hear(self.game, [document.value], "0")
        return Table(heard.game, heard.events), heard.problems

    def rule(self, ruling):
        table, problems = self.heard(ruling)
        assert not errors(problems), problems
        return table

    def play_until(self, wanted, **orders):
        """The first replay in which the dice fall as wanted."""
        return next(turn for turn in self.replays(3000, **orders) if wanted(turn))

    def all(self, kind, player=None):
        return [e for e in self.events if e.kind == kind and player in (None, *e.players[:1])]

    def one(self, kind, player=None):
        (event,) = self.all(kind, player)
        return event

    def planet(self, name):
        return self.sector.planets[name]

    def building(self, name):
        partial = self.planet(name).partial
        return partial and (partial.type, partial.paid)

    def fleet(self, player, place):
        return self.sector.fleet(player, place)

    def units(self, player, place):
        return Counter(unit.type for unit in self.fleet(player, place).units)

    def strength(self, player, place):
        return self.sector.strength(self.fleet(player, place).units)

    def credits(self, kind, player="blue"):
        return sum(abs(event.ledger.get(player, {}).get("credits", 0)) for event in self.all(kind))

    def beaten(self, player, place):
        """The same position, with that fleet bound to retreat."""
        for unit in self.fleet(player, place).units:
            unit.retreating = True
        return self


def rolls(total):
    return lambda turn: sum(turn.one("battle").rolls[0].dice) == total
