"""What a ruleset may offer beside the game itself: the odds of a fight, and other programs' files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from turnwright.core.chances import margin
from turnwright.core.problems import Judge

S = TypeVar("S")


@dataclass(frozen=True)
class Matchup(Generic[S]):
    """Two forces, as a person typed them. Refuse at `("attacker",)` or `("defender",)`."""

    state: S
    names: Mapping[str, str]
    attacker: str
    defender: str
    judge: Judge


class Outcome(Struct, frozen=True):
    text: str
    chance: float


class Odds(Struct, omit_defaults=True):
    title: str
    outcomes: list[Outcome]
    working: list[str] = []
    samples: int | None = None
    """How many fights were tried. None if the chances are exact."""

    def error(self, outcome: Outcome) -> float:
        """How far out its chance may be, with 95% confidence."""
        return margin(outcome.chance, self.samples) if self.samples else 0.0

    def percent(self, outcome: Outcome) -> str:
        """Never rounds a doubt away."""
        chance = outcome.chance
        text = "<0.1%" if 0 < chance < 0.001 else ">99.9%" if 0.999 < chance < 1 else f"{chance:.1%}"
        return text + f" ± {max(100 * self.error(outcome), 0.1):.1f}" * bool(self.samples)

    @property
    def method(self) -> str:
        if self.samples:
            return f"Estimated from {self.samples:,} fights. Each error is in points, with 95% confidence."
        return "These chances are exact."


@dataclass(frozen=True)
class Source(Generic[S]):
    """A file to import. A problem's `line` is kept, or found from its `where` if the file was `read`."""

    name: str
    text: str
    read: Callable[[type], Any]
    """The text as YAML or JSON of that model. It gives None, and tells the judge why, if it is not."""
    state: S
    """The campaign's or, outside one, that of a generated setup."""
    names: Mapping[str, str]
    player: str | None
    """An id in a campaign, and otherwise as it was typed."""
    at: str | None
    """As it was typed. Refuse it at `("at",)`."""
    judge: Judge
    in_campaign: bool = True
    """If not, the state's places and players mean nothing: take `player` and `at` on trust."""


@dataclass(frozen=True, kw_only=True)
class Imported:
    facts: dict[str, Any]
    """What `--json` prints."""
    setup: dict[str, Any]
    """Keys for campaign.yaml, which count until the first step is resolved."""
    ruling: dict[str, Any]
    """The keys of a ruling that does the same later, without its reason."""
    notes: list[str] = field(default_factory=list)
    """What was left out, and what the GM must still supply."""
    private: dict[str, str] = field(default_factory=dict)
    """Words that must stay on the owner's machine, by the `‹placeholder›` that stands for each elsewhere."""
