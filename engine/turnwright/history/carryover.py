"""What a campaign remembers beside the game's own state. Each step hands on all of it."""

from typing import Any

from msgspec import Struct

from turnwright.core import Ending, Request


class Spent(Struct, frozen=True, omit_defaults=True):
    """A ruling that has been applied. It stays in its file, and is known there by its fingerprints."""

    file: str
    step: int
    effect: str
    """Without the reason, so that better wording does not apply it again."""
    reason: str
    withdrawn: bool = False
    """By an undo."""
    undone_at: int = 0
    """The first of the undos in a row that withdrew it. What they withdrew belongs together."""
    dice: tuple[int, int] | None = None
    """The step whose seed it rolled on, and its position there. Format 1 allows it to be left out."""


class Undone(Struct, frozen=True, omit_defaults=True):
    """A step that was taken back. Its dice are known, so whatever is played in its place keeps its seed."""

    step: int
    group: str
    turn: int
    stage: str
    span: tuple[tuple[int, int], tuple[int, int]]
    """The game time that it began at and reached: one step may have played several stages."""
    fought: list[str] = []
    """The stages that its battles would have, if a correction sent them to the table."""
    held: bool = True
    """Until it has been played again."""
    reopened: list[str] = []

    def asked(self, request: Request) -> bool:
        return (self.group, self.turn, self.stage) == (request.group, request.turn, request.stage)


class Rewind(Struct, frozen=True, omit_defaults=True):
    """What is left of an undo that takes several steps, so that a run which is cut short can be finished."""

    reason: str
    back: list[int]
    """The steps to take back, the newest first."""
    keep: list[int] = []
    """Then those whose rulings are applied again, the oldest first."""
    reopen: list[str] = []
    reopens: list[int] = []
    """The steps whose orders that reopens."""


class Absence(Struct, frozen=True, omit_defaults=True):
    logins: list[str]
    """Those of the seat. A substitute has others, and starts with a clean slate."""
    missed: int = 0
    """Turns in a row."""
    last_missed: int = 0
    leaves_after: int = 0
    """The turn on which a holiday or a resignation was announced. They still play all of it."""
    away_until: int = 0
    """The last turn of a holiday."""
    resigned: bool = False


class Acceptance(Struct, frozen=True):
    player: str
    digest: str
    """Of the report that the GM saw. An edit voids the acceptance."""


class Carryover(Struct, frozen=True, omit_defaults=True):
    rulings_since: int = 0
    """How many of the latest steps were only rulings."""
    spent: list[Spent] = []
    undone: list[Undone] = []
    rewind: Rewind | None = None
    seen: list[tuple[int, int]] = []
    """Undone steps, each with the last turn for which it rolled dice, until that turn is over."""
    accepted: dict[str, Acceptance] = {}
    """By battle."""
    results: dict[str, dict[str, Any]] = {}
    """Reports that the GM has ruled, by battle, unless the ruleset keeps those in its state."""
    absences: dict[str, Absence] = {}
    former: dict[str, str] = {}
    """Players, by the names that they used to have."""
    used: dict[str, int] = {}
    """The turn of each file that answered a stage with a subject, while that turn is open."""
    ended: Ending | None = None
    """By a ruling."""
    seeds_used: int = 0
    """How many commitments have been honoured."""
    reveals: list[int] = []
    """The steps that lifted a fog."""

    def hold_on(self, request: Request) -> Undone | None:
        return next((each for each in self.undone if each.held and each.asked(request)), None)

    def lenders(self, request: Request, position: tuple[int, int]) -> list[int]:
        """The undone steps that may have shown some of this one's dice, in the order in which they count."""
        steps = {step for step, last in self.seen if last >= request.turn} | {e.step for e in self.undone}
        first = self.lender(request, position)
        return sorted(steps, key=lambda step: (step != first, -step))

    def lender(self, request: Request, position: tuple[int, int]) -> int | None:
        """The undone step whose seed this one must use, since it has shown these dice."""
        if hold := self.hold_on(request):
            return hold.step
        passed = (e for e in self.undone if e.group == request.group and e.span[0] <= position < e.span[1])
        rolled = (e for e in self.undone if e.turn == request.turn and request.stage in e.fought)
        return next((each.step for each in (*passed, *rolled)), None)
