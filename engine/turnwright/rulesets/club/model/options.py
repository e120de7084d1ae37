"""The rules that a GM writes under `options`. Every key has a default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from turnwright.core import about
from turnwright.kit import Name

CHANGES = ("set", "gain", "lose", "rival_gains", "rival_loses")
"""The effects that change counters."""
LIMIT = 1_000_000_000
"""No amount goes beyond this, in either direction."""
MOST_SIDES = 8

Number = Annotated[int, Meta(ge=-LIMIT, le=LIMIT)]
Formula = Number | Annotated[str, Meta(min_length=1, max_length=300)]
Amounts = Annotated[dict[Name, Formula], Meta(max_length=10)]
Sentence = Annotated[str, Meta(min_length=1, max_length=500)]
Tags = Annotated[list[Name], Meta(max_length=10)]
PerTurn = Annotated[Formula, about("How many each player may make in a turn, up to 20.")]
Sides = Annotated[int, Meta(ge=2, le=MOST_SIDES)]
Ceiling = Annotated[int, Meta(ge=1, le=LIMIT)] | Literal["yes/no"]
Cost = Annotated[Amounts, Meta(examples=["{gold: 4}"]), about("What each costs, by counter.")]

Trigger = Literal[
    "start", "turn start", "battle", "result", "win", "draw", "loss", "unplayed", "refusal", "bye",
    "unopposed", "capture", "lost place", "turn end", "campaign end",
]  # fmt: skip
Subject = Literal["player", "team", "place", "holding", "army", "campaign", "random place"]
LadderMove = Literal["swap", "leapfrog", "up", "down", "top", "bottom"]
Unplayed = Literal["dice", "forfeit", "nothing", "draw", "all lose", "attacker wins", "defender wins", "wait"]


class Part(Struct, kw_only=True, omit_defaults=True):
    """A part of the rules, which is stored without the keys that the GM left out."""


class Words(Part, kw_only=True):
    place: Annotated[Name, about("Such as `hex`. For an odd plural, write both: `oasis/oases`.")] = "place"
    battle: Annotated[Name, about("Such as `game` or `match`.")] = "battle"
    army: Annotated[Name, about("Such as `banner` or `fleet`.")] = "army"
    turn: Annotated[Name, about("Such as `round` or `week`.")] = "turn"
    team: Annotated[Name, about("Such as `alliance`.")] = "team"


class Counter(Part, kw_only=True):
    of: Annotated[Literal["player", "team", "place", "army", "campaign"], about("Who has one.")] = "player"
    start: Annotated[Number, about("What it starts at.")] = 0
    min: Annotated[Number, about("It never falls below this.")] = -LIMIT
    max: Annotated[Number, about("It never rises above this.")] = LIMIT

    def limited(self, amount: int) -> int:
        return max(self.min, min(self.max, amount))


class Effects(Part, kw_only=True):
    """They are carried out in this order."""

    set: Annotated[Amounts, about("Counters, and what each becomes.")] = {}
    gain: Annotated[Amounts, about("Counters, and how much each rises.")] = {}
    lose: Annotated[Amounts, about("Counters, and how much each falls.")] = {}
    rival_gains: Annotated[Amounts, about("The rival's counters, and how much each rises.")] = {}
    rival_loses: Annotated[Amounts, about("The rival's counters, and how much each falls.")] = {}
    influence: Annotated[Formula | None, about("Influence gained at the place.")] = None
    tag: Annotated[Tags, about("Tags that the place gets.")] = []
    untag: Annotated[Tags, about("Tags that the place loses.")] = []
    owner: Annotated[Literal["player", "rival", "nobody"] | None, about("Who gets the place.")] = None
    army: Annotated[Literal["raise", "disband"] | None, about("Add or remove an army at the place.")] = None
    ladder: Annotated[LadderMove | None, about("How the player moves on the ladder.")] = None
    say: Annotated[Sentence | None, about("Words for the story or the briefing, with any {formula}.")] = None
    roll: Annotated[Name | None, about("A table to roll on.")] = None
    out: Annotated[bool, about("The player is out of the campaign when this turn ends.")] = False
    end: Annotated[bool, about("This turn is the last.")] = False


class Rule(Effects, kw_only=True):
    name: Annotated[Name | None, about("What the story and the rules page call it.")] = None
    when: Annotated[Trigger, about("`battle` is before one is played, and `result` is after it.")]
    each: Annotated[Subject | None, about("It applies once for each of these.")] = field(
        default=None, name="for"
    )
    only: Annotated[Formula, about("It applies only if this is so.")] = field(default="yes", name="if")


class Action(Effects, kw_only=True):
    target: Annotated[Literal["place", "rival"] | None, about("What the player chooses.")] = None
    only: Annotated[Formula, about("It is allowed only if this is so.")] = field(default="yes", name="if")
    amount: Annotated[Formula | None, about("If the player chooses an `amount`: the most it can be.")] = None
    cost: Cost = {}
    per_turn: PerTurn = 1
    any_time: Annotated[bool, about("It is taken between battles, and not with the turn's orders.")] = False


class RollTable(Part, kw_only=True):
    dice: Annotated[Formula | None, about("What is rolled. Without it, one die covers the results.")] = None
    results: Annotated[
        dict[Name, Sentence | Effects],
        Meta(min_length=1, max_length=100),
        about("By number or range, as in `1-3`: words to say, or effects."),
    ]


class Attacks(Part, kw_only=True):
    per_turn: PerTurn = 1
    only: Annotated[Formula, about("Which places may be attacked.")] = field(
        default="(adjacent or not places) and not home", name="if"
    )
    cost: Cost = {}
    rivals: Annotated[
        Literal["fight", "first", "nobody"],
        about("If rivals attack one place: all fight, the first by initiative goes ahead, or nobody does."),
    ] = "fight"


class Challenges(Part, kw_only=True):
    per_turn: PerTurn = 1
    only: Annotated[Formula, about("Which rivals may be challenged.")] = field(default="yes", name="if")
    stake: Annotated[Formula | None, about("Which places may be named as the stake, if one must be.")] = None
    cost: Cost = {}
    any_time: Annotated[bool, about("They are made on any day, and not with the turn's orders.")] = False


class Fixtures(Part, kw_only=True):
    pairing: Annotated[Literal["round robin", "swiss", "random"], about("Who meets whom.")] = "round robin"
    sides: Annotated[Sides, about("How many players are in each battle.")] = 2
    only: Annotated[Formula, about("Which players may meet.")] = field(default="yes", name="if")
    at: Annotated[Formula | None, about("If each is fought at a place: from which that is drawn.")] = None


class FreeGames(Part, kw_only=True):
    per_turn: Annotated[Formula, about("How many each player may be in during a turn, up to 20.")] = 3
    sides: Annotated[Sides, about("The most players that one may have.")] = 2
    only: Annotated[Formula, about("Which rivals may be played.")] = field(default="yes", name="if")
    at: Annotated[Formula | None, about("At which places they may be fought, if one must be named.")] = None


class Armies(Part, kw_only=True):
    moves: Annotated[Formula, about("How many links an army may cross in a turn.")] = 1
    only: Annotated[Formula, about("Which places an army may enter.")] = field(default="yes", name="if")
    garrisons: Annotated[bool, about("Whether an owner fights for a place that has no army.")] = False
    beaten: Annotated[Literal["retreat", "home", "destroyed"], about("What a beaten army does.")] = "retreat"


class Claims(Part, kw_only=True):
    only: Annotated[Formula, about("Which places may be claimed.")] = field(
        default="(adjacent or not team's places) and not home", name="if"
    )
    succeeds: Annotated[Formula, about("A claim succeeds if this is so.")] = "yes"
    any_win: Annotated[bool, about("Whether a held place can be claimed without beating its owner.")] = False


class Capture(Part, kw_only=True):
    won: Annotated[Formula, about("A battle's winner takes its place if this is so.")] = "yes"
    unopposed: Annotated[Formula, about("A player who meets nobody takes the place if this is so.")] = "yes"


class Options(Part, kw_only=True):
    about_it: Annotated[
        Annotated[str, Meta(max_length=4000)] | None, about("Your own words, for the top of the rules page.")
    ] = field(default=None, name="about")
    turns: Annotated[int, Meta(ge=1, le=1000), about("How many turns the campaign lasts.")] = 8
    words: Annotated[
        Words, Meta(extra_json_schema={"x-synonyms": True}), about("What your club calls things.")
    ] = field(default_factory=Words)
    phases: Annotated[
        dict[Name, Name], Meta(max_length=20), about("Named runs of turns, as in `Siege: 4-6`.")
    ] = {}
    counters: Annotated[
        dict[Name, Number | Counter], Meta(max_length=20), about("What is counted, and what each starts at.")
    ] = {}
    tags: Annotated[Tags, about("Tags that formulas may name, even if no place has one.")] = []
    values: Annotated[
        dict[Name, Formula], Meta(max_length=30), about("Named formulas, for use in other formulas.")
    ] = {}
    attacks: Annotated[Attacks | bool | None, about("Players attack places, with their orders.")] = None
    challenges: Annotated[Challenges | bool, about("Players challenge rivals, who may refuse.")] = False
    fixtures: Annotated[Fixtures | bool, about("Each turn's battles are drawn up for the players.")] = False
    free_games: Annotated[FreeGames | bool | None, about("Players report any game that they play.")] = None
    armies: Annotated[Armies | bool, about("Armies move on the map, and fight where they meet.")] = False
    claims: Annotated[Claims | bool, about("Each win earns a claim on a place when the turn ends.")] = False
    actions: Annotated[
        dict[Name, Action], Meta(max_length=20), about("Other things that a player may do, by name.")
    ] = {}
    orders: Annotated[
        Formula | None, about("The most attacks, challenges and actions, together, in a turn's orders.")
    ] = None
    initiative: Annotated[Formula, about("The highest goes first in a turn. Ties are drawn by lot.")] = 0
    control: Annotated[
        Literal["capture", "influence"], about("Whether a place is captured, or goes to the most influence.")
    ] = "capture"
    capture: Annotated[Capture, about("When a place is taken.")] = field(default_factory=Capture)
    briefing: Annotated[Amounts, about("Figures for each side of a battle, such as its army's size.")] = {}
    scores: Annotated[
        Tags | Annotated[dict[Name, Ceiling], Meta(max_length=10)],
        about("What a report gives for each side: a list, or each with its most or `yes/no`."),
    ] = []
    decided_by: Annotated[Name | None, about("The score of which the winner must have the most.")] = None
    draws: Annotated[bool, about("Whether a battle can be drawn.")] = True
    unplayed: Annotated[Unplayed, about("What a battle does if it has no result when it is due.")] = "dice"
    roll_off: Annotated[Formula, about("What each side rolls, if the dice settle a battle.")] = "2d6"
    rules: Annotated[list[Rule], Meta(max_length=60), about("What happens when, in this order.")] = []
    tables: Annotated[dict[Name, RollTable], Meta(max_length=20), about("Tables to roll on, by name.")] = {}
    standings: Annotated[Tags, about("The names that rank the players. Later ones break ties.")] = []
    victory: Annotated[Formula | None, about("Whoever meets this when a turn ends wins at once.")] = None
    prizes: Annotated[Amounts, about("Titles, each for whoever ends with the most of something.")] = {}

    def counters_in_full(self) -> dict[str, Counter]:
        """A bare number is what a player's counter starts at."""
        return {name: Counter(start=it) if isinstance(it, int) else it for name, it in self.counters.items()}
