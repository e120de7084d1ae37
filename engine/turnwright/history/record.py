"""record.json and carried.json: the facts of one step."""

from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct

from turnwright.core.requests import Request
from turnwright.history.carryover import Carryover
from turnwright.settings.schedule import Deadline

FORMAT = 2
"""Of a step's folder. In format 1 every file is whole, and record.json has all that `Carried` holds."""


class Sent(Struct, omit_defaults=True):
    """What became of one player's order file."""

    player: str
    file: str
    status: Literal["accepted", "refused", "missing", "overruled", "excused"]
    """A report is overruled if the GM chose another result. A player who need not answer is excused."""
    reasons: list[str] = []
    by: str | None = None
    """Who sent it, if CI saw that the player did not."""
    bot: bool = False
    """Whether a bot answered instead, in `bot_file`."""


class Carried(Struct, kw_only=True):
    """What grows with the players and the rulings, and so is stored as changes."""

    schedule: Deadline | None = None
    deadlines: dict[str, datetime] = {}
    """For each group's next step, under that schedule."""
    players: dict[str, str] = {}
    fixed: dict[str, str] = {}
    """Fingerprints of the parts of campaign.yaml that the first step copied into the state."""
    carryover: Carryover = msgspec.field(default_factory=Carryover, name="desk")


class Record(Carried, kw_only=True):
    format: int = FORMAT
    step: int
    previous: str | None
    """The hash of the record before this one."""
    kind: Literal["play", "rulings", "undo"] = "play"
    undoes: int | None = None
    redoes: int | None = None
    """The undone step in whose place this one was played, or whose rulings it applies again."""
    ruleset: str
    rules_version: int
    turn: int
    stage: str
    group: str
    seed: str
    """Empty under fog, where it is in the vault."""
    lenders: list[int] = []
    """Undone steps. Any die that one of them rolled is rolled here on the seed that it had there."""
    commitment: str | None = None
    """The seed's SHA-256, as it was published before orders were due."""
    next_commitment: str | None = None
    key: str | None = None
    """Under fog: the key of the step's vault, encrypted to the campaign's."""
    awaited: list[Request] | None = None
    """Under fog: the requests that it leaves open."""
    seed_given: bool
    """Whether a person chose the seed."""
    forced: bool
    resolved_at: datetime
    orders: list[Sent]
    settings_in: int | None = None
    """The earlier step that holds campaign.yaml, if that has not changed since."""
    files: dict[str, str] = {}
    """The hash of every other file in the step's folder."""

    def parts(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """What record.json holds, and what carried.json does."""
        names = zip(self.__struct_encode_fields__, self.__struct_fields__, strict=True)
        own = {key: getattr(self, name) for key, name in names}
        return own, {key: own.pop(key) for key in Carried.__struct_encode_fields__}

    @property
    def is_of_an_undo(self) -> bool:
        """Whether it takes a step back, or applies again the rulings that an undo keeps."""
        return self.kind == "undo" or (self.kind == "rulings" and self.redoes is not None)

    @property
    def title(self) -> str:
        """To follow a verb, as in "Resolve turn 3"."""
        if self.kind != "play":
            return f"the {self.kind} of turn {self.turn}"
        if self.group == "all":
            return f"turn {self.turn}"
        return f"turn {self.turn} ({', '.join(dict.fromkeys([self.group, self.stage]))})"
