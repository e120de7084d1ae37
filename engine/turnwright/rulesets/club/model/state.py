"""The campaign as it stands. It keeps tallies and no logs, so it does not grow as games are played."""

from typing import Literal

from msgspec import Struct

from turnwright.core import NEUTRAL, Ending, Event, Ledger, battle_stage
from turnwright.rulesets.club.model.options import Options

Counts = dict[str, int]
Kind = Literal["attack", "challenge", "meeting", "fixture", "free game"]


class Player(Struct, kw_only=True, omit_defaults=True):
    team: str | None = None
    counters: Counts = {}
    totals: Counts = {}
    """Of each score, over all their battles."""
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    met: Counts = {}
    """How often they have been matched with each rival."""
    last_played: int = 0
    rank: int = 1
    used: Counts = {}
    """What they have done this turn, by kind."""
    claims: Counts = {}
    """Wins that are still to be used, by the side that was beaten."""
    done: bool = False
    """Whether they have nothing more to send between this turn's battles."""
    doomed: bool = False
    out: bool = False


class Place(Struct, kw_only=True, omit_defaults=True):
    owner: str | None = None
    home: str | None = None
    tags: list[str] = []
    links: list[str] = []
    counters: Counts = {}
    influence: Counts = {}
    """By side."""
    at: tuple[int, int] | None = None


class Army(Struct, kw_only=True, omit_defaults=True):
    owner: str
    number: int
    at: str
    came_from: str | None = None
    counters: Counts = {}


class Result(Struct, omit_defaults=True):
    winners: list[str] = []
    drawn: bool = False
    scores: dict[str, Counts] = {}
    played: bool = True


class Battle(Struct, kw_only=True, omit_defaults=True):
    number: int
    turn: int
    kind: Kind
    attackers: list[str]
    defenders: list[str] = []
    place: str | None = None
    offered: bool = False
    """Whether it waits for its defenders to accept it."""
    first: bool = False
    """Whether it is the first challenge that its defender has had this turn."""
    claimed: Result | None = None
    denied_by: list[str] = []
    """Those who have said that what was claimed is wrong."""
    figures: dict[str, Counts] = {}
    """The briefing, by player."""
    notes: list[str] = []

    @property
    def sides(self) -> list[str]:
        return self.attackers + self.defenders

    @property
    def stage(self) -> str:
        stage = battle_stage(f"{self.number} {self.place or ''}")
        return stage.replace("battle", "reply", 1) if self.offered else stage

    @property
    def name(self) -> str:
        """In a ruling: its number, and any place."""
        return self.stage.partition("-")[2]


class Club(Struct, kw_only=True, omit_defaults=True):
    turn: int
    options: Options
    players: dict[str, Player]
    teams: dict[str, Counts] = {}
    counters: Counts = {}
    places: dict[str, Place] = {}
    tags: list[str] = []
    """All that formulas may name, even if no place has one now."""
    chart: Literal["links", "hexes", "none"] = "none"
    armies: list[Army] = []
    ladder: list[str] = []
    seats: list[str] = []
    """As they were drawn for the fixtures."""
    order: list[str] = []
    """This turn's, by initiative."""
    ends: list[str] = []
    """The sides that were first and last, when initiative was last settled."""
    battles: list[Battle] = []
    battles_made: int = 0
    ordering: list[str] = []
    """Those whose orders are awaited."""
    offers: list[str] = []
    """Those who have something that they may send between battles."""
    claiming: list[str] = []
    quiet: bool = False
    """Whether the turn has had no orders or battles, so that it lasts until its deadline."""
    shifted: bool = False
    """Whether a late battle has changed the position since orders were first asked for."""
    hurried: bool = False
    """Whether the turn is over, but for any battles that must be waited for."""
    final: bool = False
    """Whether a rule has made this turn the last."""
    news: list[str] = []
    untold: list[Event] = []
    """What happened before the first step, which tells of it."""
    prizes: dict[str, list[str]] = {}
    ending: Ending | None = None

    @property
    def playing(self) -> list[str]:
        """From the top of the ladder, or else by initiative."""
        return list(self.ladder or self.order)

    @property
    def is_last_turn(self) -> bool:
        return self.final or self.turn >= self.options.turns

    def side(self, player: str | None) -> str | None:
        """A player's team, or else the player."""
        return player and (self.players[player].team or player)

    def allies(self, player: str) -> tuple[str, ...]:
        """With the player."""
        team = self.players[player].team
        return self.members(team) if team else (player,)

    def members(self, side: str) -> tuple[str, ...]:
        return tuple(player for player in self.order if self.side(player) == side)

    def rivals(self, player: str) -> list[str]:
        return [other for other in self.playing if self.side(other) != self.side(player)]

    def held_by(self, *players: str) -> list[str]:
        return sorted(name for name, place in self.places.items() if place.owner in players)

    def armies_at(self, place: str | None) -> list[Army]:
        return [army for army in self.armies if army.at == place]

    def contested(self) -> set[str]:
        """A game that was freely reported reserves nothing, or a player could invent one to do so."""
        return {each.place for each in self.battles if each.place and each.kind != "free game"}

    def battle(self, stage: str) -> Battle:
        return next(each for each in self.battles if each.stage == stage)

    def close(self, battle: Battle) -> None:
        self.battles.remove(battle)
        self.shifted = bool(self.ordering)


def totals(club: Club) -> Ledger:
    """The counters of the players and, under `NEUTRAL`, of the teams and the campaign."""
    shared = {f"{name} of {team}": n for team, its in club.teams.items() for name, n in its.items()}
    return {who: dict(player.counters) for who, player in club.players.items()} | {
        NEUTRAL: shared | club.counters
    }
