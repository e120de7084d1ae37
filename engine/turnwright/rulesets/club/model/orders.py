"""What players send."""

from typing import Annotated

from msgspec import Meta, Struct

from turnwright.core import Answer, Photos, Report, about
from turnwright.kit import Amount, Dispatch, Text
from turnwright.rulesets.club.model.options import MOST_SIDES

MOST_ORDERS = 20
"""Of one kind, from one player in one turn."""

Places = Annotated[list[Text], Meta(max_length=MOST_ORDERS)]
Winner = Annotated[Text | None, about("The player or team who won, `me`, or `draw`.")]
Score = Annotated[Amount, Meta(extra_json_schema={"x-yes-no": True})]
Scores = Annotated[
    dict[Text, Annotated[dict[Text, Score], Meta(max_length=10)]],
    Meta(max_length=MOST_SIDES),
    about("Each player's scores. One that is left out is 0."),
]


class Challenge(Struct, kw_only=True, omit_defaults=True):
    rival: Annotated[Text, about("Whom you challenge.")]
    stake: Annotated[Places, about("What you play for. List others after it, in case it is taken.")] = []


class Deed(Struct, kw_only=True, omit_defaults=True):
    action: Annotated[Text, about("The action's name.")]
    target: Annotated[Text | None, about("The place or the rival, if it needs one.")] = None
    amount: Annotated[Amount | None, about("How many, if the action lets you choose.")] = None


class Played(Struct, kw_only=True, omit_defaults=True):
    against: Annotated[list[Text], Meta(max_length=MOST_SIDES - 1), about("Who else played.")] = []
    at: Annotated[Text | None, about("Where it was fought.")] = None
    winner: Winner = None
    scores: Scores = {}
    photos: Photos = []


class _Common(Answer, kw_only=True, omit_defaults=True):
    """What may come with a turn's orders or between battles, as the rules say."""

    challenge: Annotated[
        list[Annotated[Challenge, Meta(extra_json_schema={"x-short": "rival"})]],
        Meta(max_length=MOST_ORDERS),
        about("Your challenges."),
    ] = []
    do: Annotated[
        list[Annotated[Deed, Meta(extra_json_schema={"x-short": "action"})]],
        Meta(max_length=MOST_ORDERS),
        about("The actions that you take."),
    ] = []
    dispatch: Dispatch = None


class Orders(_Common, kw_only=True, omit_defaults=True):
    attack: Annotated[Places, about("The places that you attack.")] = []
    move: Annotated[dict[Text, Text], Meta(max_length=MOST_ORDERS), about("Where each army goes.")] = {}


class Extra(_Common, kw_only=True, omit_defaults=True):
    played: Annotated[Played | None, about("A game that you have played.")] = None


class Reply(Answer, kw_only=True, omit_defaults=True):
    accept: Annotated[bool | None, about("Whether you accept the challenge, or the result.")] = None


class BattleReport(Report, kw_only=True, omit_defaults=True):
    winner: Winner = None
    scores: Scores = {}


class ClaimList(Answer, kw_only=True, omit_defaults=True):
    claim: Annotated[Places, about("The places that you claim, with your first choice first.")] = []


class Ready(Answer, kw_only=True, omit_defaults=True):
    """To send one is to ask for the next turn."""
