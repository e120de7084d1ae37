"""Lays a written answer over its fields, spelling names as the form does and adding up the budgets."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from turnwright.browser.form.picks import Choices, hands_down, offered, pick, spelt
from turnwright.core import Budget, Field, Where


@dataclass
class _Totals:
    used: Counter[str]
    gained: Counter[str]


def fitted(
    fields: list[Field], written: dict[str, Any], positions: Mapping[Where, int] = {}
) -> tuple[list[Field], dict[str, Any]]:
    """`positions` has each written item's position in the draft's orders, which leave out what is refused.

    In the fields that it gives, `item` is a position in `written`.
    """
    whole = next((field for field in fields if field.key is None), Field(key=None))
    root = replace(whole, parts=[field for field in fields if field.key is not None])
    root, answer = _Fitter(positions).fit(root, written, (), {}, "", _Totals(Counter(), Counter()))
    return [replace(root, parts=None), *(root.parts or [])], answer


@dataclass(frozen=True)
class _Fitter:
    positions: Mapping[Where, int]

    def fit(
        self, field: Field, value: Any, where: Where, handed: Choices, unit: str, outer: _Totals
    ) -> tuple[Field, Any]:
        unit = field.budgets[0].unit if field.budgets else unit
        totals, parts = _Totals(Counter(), Counter()), field.parts
        if isinstance(value, list) and parts:
            parts, value = self._items(parts, value, where, unit, totals)
        elif (isinstance(value, dict) and (parts or (not handed and hands_down(field)))) or (
            value is None and any(part.key is not None for part in parts or [])
        ):
            parts, value = self._entries(field, value, where, unit, totals)
        else:
            value = _chosen(field, value, handed, unit, totals)
        budgets = [_measured(budget, totals) for budget in field.budgets]
        outer.used.update(totals.used)
        outer.gained.update(totals.gained)
        return replace(field, parts=parts, budgets=budgets), value

    def _items(
        self, parts: list[Field], items: list[Any], where: Where, unit: str, totals: _Totals
    ) -> tuple[list[Field], list[Any]]:
        kinds = [part for part in parts if part.item is None]
        particular = {part.item: part for part in parts if part.item is not None}
        own, spelt_items = [], []
        for at, item in enumerate(items):
            position = self.positions.get((*where, at), -1)
            part = particular.get(position) or next((kind for kind in kinds if _is_one(item, kind)), None)
            if part:
                item = item | part.preset if isinstance(item, dict) and _is_one(item, part) else item
                fit, item = self.fit(part, item, (*where, at), {}, unit, totals)
                own.append(replace(fit, item=at))
            spelt_items.append(item)
        return kinds + own, spelt_items

    def _entries(
        self, field: Field, entries: dict[str, Any] | None, where: Where, unit: str, totals: _Totals
    ) -> tuple[list[Field] | None, dict[str, Any] | None]:
        parts = {part.key: part for part in field.parts or []}
        keys, values = [key for key in parts if key is not None], {}
        meant = {name: key for key in keys for name in parts[key].names} | {key: key for key in keys}
        for key, value in (entries or {}).items():
            better = meant.get(spelt(key, meant), key)
            values[key if better in values or better in (entries or {}) else better] = key, value
        for key in dict.fromkeys([*keys, *values]):
            written_key, value = values.get(key, (key, None))
            part = parts.get(key) or replace(parts.get(None) or Field(key=None), key=key)
            part, value = self.fit(part, value, (*where, written_key), field.choices, unit, totals)
            if key in parts or None in parts:
                parts[key] = part
            if key in values:
                values[key] = key, value
        spelt_entries = entries and {key: value for key, (_, value) in values.items()}
        return field.parts and list(parts.values()), spelt_entries


def _is_one(item: Any, kind: Field) -> bool:
    def fits(value: Any, wanted: Any) -> bool:
        return value == wanted or (type(value) is type(wanted) is str and spelt(value, [wanted]) == wanted)

    keys = item if isinstance(item, dict) else {}
    return all(fits(keys.get(key), wanted) for key, wanted in kind.preset.items())


def _chosen(field: Field, value: Any, handed: Choices, unit: str, totals: _Totals) -> Any:
    choices, unsaid = offered(field, handed), value is None or value == field.default
    items = (field.implied or []) if unsaid else value if isinstance(value, list) else [value]
    picks = [pick(item, choices) for item in items]
    for _, choice, number in picks:
        if choice:
            totals.used[unit] += (choice.cost or 0) * number
            for other, amount in choice.uses.items():
                (totals.gained if amount < 0 else totals.used)[other] += abs(amount) * number
    written = [each.written for each in picks]
    return value if unsaid else written if isinstance(value, list) else written[0]


def _measured(budget: Budget, totals: _Totals) -> Budget:
    amount, spent = budget.amount, budget.spent
    if spent is None:
        spent = totals.used[budget.unit]
        amount = None if amount is None else amount + totals.gained[budget.unit]
    totals.used[budget.unit] = spent if amount is None else min(spent, amount)
    return replace(budget, amount=amount, spent=spent)
