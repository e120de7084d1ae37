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


class Request(Struct, frozen=True, kw_only=True):
    """One awaited answer. The requests of a group share a turn and a stage, and resolve together."""

    player: str
    turn: int
    stage: str
    group: str = "all"
    default: str
    """What happens if nobody answers, as a sentence."""
    rule: str | None = None
    """The rule that says so."""

    @property
    def id(self) -> str:
        return f"{self.turn}/{self.stage}/{self.player}"


class Choice(Struct, frozen=True):
    """A value that a field may really take."""

    value: str
    label: str = ""
    cost: int | None = None
    place: str | None = None


class Field(Struct, frozen=True, kw_only=True):
    """A part of an answer, with the player's real options."""

    key: str | None
    """Its key in the file; None for an item of a list."""
    label: str = ""
    example: Any = None
    budget: int | None = None
    place: str | None = None
    choices: dict[str, list[Choice]] = {}
    """Options by heading."""
    parts: list["Field"] = []
