"""Phrases that the form, the pages and the briefing share."""

from collections import Counter
from collections.abc import Iterable

from turnwright.rulesets.five_parsecs.data_model import Extra
from turnwright.rulesets.five_parsecs.effects import MODIFIERS, every_effect
from turnwright.rulesets.five_parsecs.model import Item


def change(what: str, amount: int) -> str:
    return f"{amount:+} to {MODIFIERS[what]}"


def benefits(extra: Extra) -> str:
    return "; ".join(change(effect.verb, effect.amount) for effect in every_effect(extra.effects))


def inventory(items: Iterable[Item]) -> str:
    counts = Counter(item.label for item in items)
    return (
        ", ".join(f"{count} × {label}" if count > 1 else label for label, count in counts.items())
        or "nothing"
    )
