"""What a ruleset may offer beside the game itself: the odds of a fight, and other programs' files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from turnwright.core.names import Names, player_names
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

    @property
    def players(self) -> Names[str]:
        """For finding whom a person means."""
        return player_names(self.names)


class Outcome(Struct, frozen=True):
    text: str
    chance: float


class Odds(Struct, omit_defaults=True):
    title: str
    outcomes: list[Outcome]
    working: list[str] = []
    samples: int | None = None
    """How many fights were tried. None if the chances are exact."""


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
