"""Whole campaigns, played in memory from a seed."""

from dataclasses import dataclass
from functools import cache

import msgspec

from turnwright.campaign.orders import judge_orders
from turnwright.campaign.rulesets import data_node
from turnwright.campaign.settings import opening_position, read_charter
from turnwright.core import Dice, Game
from turnwright.reading.document import read
from turnwright.reading.writing import write
from turnwright.rulesets.paellos import RULESET

PLAYERS = ("blue", "red", "green", "gold", "grey", "teal", "pink", "jade", "rust", "plum", "sand", "mint")

HOUSE_RULES = {
    "factions": {"blue": "rebel", "red": "imperial"},
    "resume_builds": True,
    "investment_cap": 30,
    "scarred_berths": "half",
    "in_system_fuel": False,
    "red_lane_retreats": False,
    "opening_stance": "hold",
    "disparity_rounding": "nearest",
    "leftover_losses": "ignore",
    "ties_go_to": "attacker",
    "retreat_fuel": False,
    "squadrons_blockade": False,
    "capture_keeps_builds": True,
    "bombard_on_arrival": False,
    "bombard_floor": 10,
    "victory_counts": "production",
    "victory_percent": 75,
    "neutrals_count": False,
    "last_turn": 20,
}


@cache
def tables():
    return read(data_node(RULESET), RULESET.data_model).value


def house_rules(random):
    return {option: value for option, value in HOUSE_RULES.items() if random.random() < 0.4}


def generated(players, seed, options=None):
    """campaign.yaml as plain data."""
    return {
        "ruleset": "paellos",
        "players": {player: {} for player in players},
        "options": options or {},
        "setup": msgspec.to_builtins(RULESET.generate(players, tables(), Dice(str(seed)))),
    }


def opening(charter):
    return opening_position(read_charter(write(charter).encode()))[0]


def sent(game, request, orders):
    """The verdict on these orders once they have been through a file."""
    return judge_orders(game, request, "orders.yaml", write(orders).encode(), forecast=False)


@dataclass(frozen=True)
class Played:
    before: Game
    answers: dict
    seed: str
    after: Game
    events: list

    def all(self, *kinds, player=None):
        return [e for e in self.events if e.kind in kinds and player in (None, *e.players[:1])]


def campaign(game, turns, seed, answer=Game.bot):
    """Each turn, until the campaign ends. `answer` gives None for a player who sends nothing."""
    for turn in range(turns):
        if not game.requests():
            return
        answers = {request.player: orders for request in game.requests() if (orders := answer(game, request))}
        turn_seed = f"{seed}/{turn}"
        played = Played(game, answers, turn_seed, *game.resolve("all", answers, turn_seed))
        yield played
        game = played.after
