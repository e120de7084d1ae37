"""Orders that a player is still composing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from turnwright.core.requests import Request

S = TypeVar("S")


class Draft(Struct, Generic[S], frozen=True):
    state: S
    """What the player can see, before these orders."""
    request: Request
    names: Mapping[str, str]
    """Each player's display name."""
    orders: Any
    """The answer so far, without the parts that do not fit its model. None if no whole answer is left."""
    written: Mapping[str, Any]
    """The same as plain data, with those parts still in it."""
    _rehearse: Callable[[Sequence[Callable[[Any], None]], Any], Any]

    def after(self, *phases: Callable[[Any], None], orders: Any = None) -> Any:
        """Rehearses these orders, or other `orders`, through some phases, on a fresh copy of the state.

        Gives what the phases were handed: the step, or the notes that the stage's `begin` makes of it.
        """
        return self._rehearse(phases, orders or self.orders)
