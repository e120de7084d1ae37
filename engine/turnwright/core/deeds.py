"""What the GM's desk offers: rulings under plain names, with choices from the position."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from turnwright.core.fields import Choice, Field

S = TypeVar("S")


@dataclass(frozen=True)
class Deed:
    """One kind of ruling. The desk adds its reason."""

    title: str
    """As in "Give a planet away"."""
    hint: str
    needs: Sequence[Field]
    """The keys that must be filled in."""
    may: Sequence[Field] = ()
    """Those that may be left out."""
    _: KW_ONLY
    fixed: Mapping[str, Any] = field(default_factory=dict)
    """Keys that it always has, and that have no controls."""
    common: bool = False
    """Whether it is in sight from the start, and not only in the whole list."""


class Desk(Struct, Generic[S], frozen=True):
    state: S
    """As the earlier rulings of the same file leave it."""
    names: Mapping[str, str]
    written: Mapping[str, Any]
    """The keys of the ruling so far that are words, such as the player who is chosen."""
    places: dict[str, list[Choice]]
    """Those on the map, by who holds them."""

    def player(self, key: str, title: str, *others: Choice, hint: str = "") -> Field:
        players = [Choice(player, name, most=1, player=player) for player, name in self.names.items()]
        return Field(key=key, title=title, hint=hint, choices={"": [*players, *others]})

    def place(self, key: str, title: str, hint: str = "") -> Field:
        return Field(key=key, title=title, hint=hint, choices=self.places)

    def seating(self, *may: Field) -> Deed:
        """The deed that seats a player, with any keys that say what they start with."""
        who = [
            Field(key="name", title="Name", hint="What the site calls their side, such as Green Fleet."),
            Field(key="id", title="Short name", hint="One word, such as green. It never changes."),
            Field(key="login", title="GitHub username", hint="Leave it out if they give you their orders."),
        ]
        newcomer = Field(key="join", title="The new player", parts=who)
        return Deed("Seat a player", "Brings a latecomer into the campaign.", [newcomer], may, common=True)
