"""What the game is waiting to hear from people."""

from typing import Annotated, Any

from msgspec import Meta, Struct

FORMAT = 1
"""The version of every file that Turnwright reads or stores. A file without one is version 1."""


class Answer(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What every order file starts with. A ruleset's models extend it."""

    format: Annotated[int, Meta(ge=1, description="The version of this file's layout.")] = 1
    turn: Annotated[int, Meta(ge=0, description="The turn that these orders are for.", examples=[1])]
    player: Annotated[str, Meta(description="Whose orders these are.", examples=["blue"])]
    away: Annotated[
        int, Meta(ge=0, le=99, description="A bot plays this many of your turns after this one.")
    ] = 0
    resign: Annotated[bool, Meta(description="Give up your seat after this turn. A bot plays on.")] = False


class Request(Struct, frozen=True, kw_only=True):
    """One awaited answer. The requests of a group share a turn and a stage, and resolve together."""

    player: str
    turn: int
    stage: str
    """A key of the ruleset's `stages`. One that can come twice in a turn adds a subject: `battle-varn`."""
    group: str = "all"
    title: str = ""
    """What is asked for, unless it is simply the turn's orders: "The battle at Varn"."""
    default: str
    """What happens if nobody answers, as a sentence."""
    rule: str | None = None
    """The rule that says so."""
    waits: bool = False
    """Whether it outlasts its deadline. The default then applies only if the GM forces the step."""
    settled: bool = False
    """Whether a ruling has answered it, so that its step is due at once."""

    @property
    def kind(self) -> str:
        """Its stage, without any subject."""
        return self.stage.partition("-")[0]

    @property
    def subject(self) -> str:
        """What its stage is about, such as a battle's place. Most have none."""
        return self.stage.partition("-")[2]

    @property
    def id(self) -> str:
        return f"{self.turn}/{self.stage}/{self.player}"


class Choice(Struct, frozen=True, omit_defaults=True):
    """A value that a field may really take or, if the field is a list, an item that it may hold."""

    value: Any
    """As it goes in the file. Several are written `2 X-wing` or, for a mapping, by multiplying its number."""
    label: str = ""
    """Its name on the form, if that is not its value."""
    note: str = ""
    """A few words beside it, on the form and in the template."""
    detail: str = ""
    """More words, for the form alone."""
    cost: int | None = None
    """The price of each, charged to the first budget of the nearest field that has one."""
    paid: int = 0
    """How much of the price is paid already, provided that it leads its list."""
    uses: dict[str, int] = {}
    """What each takes from other budgets, by unit. A negative amount adds to the budget."""
    most: int | None = None
    """How many there are to choose. With 0, it is offered once a field `supplies` its label or value."""
    usual: int = 0
    """How many are meant when the list is left out, as far as other lists leave any."""
    needs: str | None = None
    """A choice's value or a list's key: it must be `present` at the field's place, or be taken there."""
    naming: tuple[str, str] | None = None
    """If the player may name one: the keys that its value and its name then go under."""
    place: str | None = None
    """Tapping this place on the map chooses it."""
    player: str | None = None
    """Whose badge it bears."""


class Budget(Struct, frozen=True, omit_defaults=True):
    """A running total of all that is chosen within a field. It is only shown: the check has the last word.

    No more than its amount counts towards a budget of the same unit further out.
    """

    unit: str
    amount: int | None = None
    """None for a total with no limit."""
    over: str = ""
    """What to tell a player who goes over."""


class Field(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A part of an answer, with the player's real options. The schema gives its shape; this adds to it."""

    key: str | None
    """Its key in the file. None for an item of a list or, at the top, for the answer as a whole."""
    title: str = ""
    """Its heading on the form, if that is not its key."""
    hint: str = ""
    """A sentence under the heading, for somebody who never sees the file."""
    comment: str = ""
    """What the template says in place of the hint."""
    example: Any = None
    """The template shows only the fields that have one, and those that hold them."""
    choices: dict[str, list[Choice]] = {}
    """Options by heading. A mapping's go to all its entries, which may replace a heading with their own."""
    parts: list["Field"] | None = None
    """The keys of a record or mapping, or the kinds of item in a list. None lets the player add any."""
    preset: dict[str, Any] = {}
    """For an item of a list: the keys that it starts with, and by which it is recognised."""
    default: Any = None
    """A value that means the same as leaving the field out."""
    ordered: bool = False
    """Whether the sequence of a list matters."""
    folded: bool = False
    """Out of sight until it is asked for, has a value, or its `place` is chosen elsewhere."""
    hidden: bool = False
    """Left off the form and the template, because the player has no use for it now."""
    budgets: list[Budget] = []
    present: list[str] = []
    """What the player has at its `place` already, of the things that its choices need."""
    draws: str | None = None
    """Lists that draw on the same stock share each choice's `most` between them."""
    supplies: str | None = None
    """The stock that gains what this list's budget pays for in full."""
    place: str | None = None
    player: str | None = None
    """Whose badge it bears."""
