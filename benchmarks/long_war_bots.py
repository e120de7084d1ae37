"""Bots that never finish each other off, so that a campaign is still at war after 200 turns."""

from collections.abc import Callable, Collection
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from turnwright.core import Answer, Game, Request
from turnwright.simulation.selfplay import Played

_TRIES = 12


class Terms(Struct):
    """An entry of long.yaml."""

    options: dict[str, Any] = {}
    keep: str | None = None
    forgo: list[str] = []


def terms_of(ruleset: str) -> Terms:
    source = Path(__file__).with_name("long.yaml").read_bytes()
    return msgspec.yaml.decode(source, type=dict[str, Terms]).get(ruleset, Terms())


class LongWarBots:
    def __init__(self, terms: Terms, opening: Game[Any]) -> None:
        self._terms = terms
        self._floors = self._figures(opening)

    def turn(self, game: Game[Any], seed_of: Callable[[int], str]) -> list[Played] | None:
        """The steps of one that harms nobody. Those who would do harm hold back, and then more sit it out.

        `seed_of` gives the seed of each of its steps, counted from 0.
        """
        players = sorted({request.player for request in game.requests()})
        restrained: set[str] = set()
        for attempt in range(_TRIES + 1):
            chance = Random(f"{game.turn}/{attempt}")
            idle = chance.sample(players, round(len(players) * (attempt / _TRIES) ** 3))
            steps, now = list[Played](), game
            while (requests := next(iter(now.groups().values()), None)) and requests[0].turn == game.turn:
                answers = {r.player: a for r in requests if (a := self._answer(restrained, idle, now, r))}
                after, events = now.resolve(requests[0].group, answers, seed := seed_of(len(steps)))
                steps.append(Played(now, requests, answers, seed, after, events))
                now = after
            if not (harmed := self._harmed(players, now)):
                return steps
            told = (event for played in steps for event in played.events)
            restrained |= {each.players[0] for each in told if harmed.intersection(each.players[1:])}
        return None

    def _answer(
        self, restrained: Collection[str], idle: Collection[str], game: Game[Any], request: Request
    ) -> Answer | None:
        if request.player in idle:
            return None
        answer = game.bot(request)
        if request.player not in restrained or game.is_battle(request):
            return answer
        kept = {
            key: part for key, part in msgspec.to_builtins(answer).items() if key not in self._terms.forgo
        }
        answer = msgspec.convert(kept, type(answer))
        return answer if self._terms.forgo and game.check(request, answer, forecast=False).ok else None

    def _harmed(self, players: list[str], game: Game[Any]) -> set[str]:
        out = set(players) - {request.player for request in game.requests()}
        return out | {
            player for player, figure in self._figures(game).items() if figure < self._floors[player]
        }

    def _figures(self, game: Game[Any]) -> dict[str, Any]:
        if not self._terms.keep:
            return {}
        table = game.whole_view([]).standings
        return {
            row.player: row.cells[table.headings.index(self._terms.keep) - 1]
            for row in table.rows
            if row.player
        }
