"""Which of a field's choices a written value stands for."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from turnwright.core import Choice, Field, Names

Choices = Mapping[str, list[Choice]]


class Pick(NamedTuple):
    written: Any
    """Spelt as the form spells it, if it is a choice."""
    choice: Choice | None = None
    number: int = 1


def spelt(text: str, names: Iterable[str]) -> str:
    """Only case, spacing and plurals are put right. A short form may mean something else to the rules."""
    found = Names.of("", names).matches(text, exactly=True)
    return found[0] if len(found) == 1 else text


def hands_down(field: Field) -> bool:
    """Whether a mapping's choices are for its entries. They may be whole mappings instead."""
    first = next((choice for choices in field.choices.values() for choice in choices), None)
    return field.parts is not None or not (first and isinstance(first.value, dict))


def offered(field: Field, handed: Choices) -> list[Choice]:
    return [
        choice
        for heading, choices in (*field.choices.items(), *handed.items())
        if choices is field.choices.get(heading, choices)
        for choice in choices
    ]


def pick(value: Any, choices: list[Choice]) -> Pick:
    words = {choice.value: choice for choice in reversed(choices) if isinstance(choice.value, str)}
    if isinstance(value, str):
        number, name = Names.of("", words).split_count(value)
        if number and (choice := words.get(spelt(name, words))):
            return Pick(choice.value if number == 1 else f"{number} {choice.value}", choice, number)
    for choice in choices:
        if choice.value == value and type(choice.value) is type(value):
            return Pick(value, choice)
        if isinstance(value, dict) and (found := _named(value, choice) or _multiplied(value, choice)):
            return found
    return Pick(value)


def _named(value: dict[str, Any], choice: Choice) -> Pick | None:
    if not choice.naming or not value.keys() <= set(choice.naming):
        return None
    kind = value.get(choice.naming[0])
    fits = isinstance(kind, str) and spelt(kind, [choice.value]) == choice.value
    return Pick(value | {choice.naming[0]: choice.value}, choice) if fits else None


def _multiplied(value: dict[str, Any], choice: Choice) -> Pick | None:
    if not isinstance(choice.value, dict):
        return None
    amounts = {key: each for key, each in choice.value.items() if type(each) is int and each}
    key = next(iter(amounts), None)
    if key is None or type(value.get(key)) is not int or (number := value[key] // amounts[key]) < 1:
        return None
    times = choice.value | {key: each * number for key, each in amounts.items()}
    return Pick(value, choice, number) if times == value else None
