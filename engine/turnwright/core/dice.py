"""Dice keyed by purpose, so that no roll depends on any other roll or on the order of rolling."""

import hmac
import json
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from turnwright.core.events import Roll

T = TypeVar("T")

Label = tuple[str | int, ...]
Seeding = str | Callable[[Label], str]
"""One seed, or the seed for each purpose: after an undo, dice that were seen keep the one that they had."""

_SPAN = 1 << 64


class Dice:
    """An endless, repeatable series of rolls: HMAC-SHA-256 of the seed, the label and a counter."""

    def __init__(self, seed: Seeding, label: Label = ()) -> None:
        self._seed = seed
        self._label = label
        self._drawn = 0

    def about(self, *label: str | int) -> "Dice":
        """The series for one purpose. Name game time, place and reason; never the step's number."""
        return Dice(self._seed, self._label + label)

    def die(self, sides: int) -> int:
        """One fair roll, from 1 to `sides`."""
        if not 1 <= sides <= _SPAN:
            raise ValueError(f"No die has {sides} sides. Is there nothing to pick from?")
        seed = self._seed if isinstance(self._seed, str) else self._seed(self._label)
        while True:
            message = json.dumps([*self._label, self._drawn], separators=(",", ":"))
            self._drawn += 1
            number = int.from_bytes(hmac.digest(seed.encode(), message.encode(), "sha256")[:8])
            # The top few values would favour the low faces.
            if number < _SPAN - _SPAN % sides:
                return number % sides + 1

    def roll(self, label: str, count: int, sides: int = 6) -> Roll:
        """Several dice, ready to show in an event."""
        return Roll(label, sides, [self.die(sides) for _ in range(count)])

    def pick(self, options: Sequence[T]) -> T:
        return options[self.die(len(options)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.die(len(left)) - 1) for _ in range(len(left))]
