"""A number with a sign changes an amount, where a bare one replaces it."""

from typing import Annotated, TypeVar

from msgspec import Meta, inspect

from turnwright.core.problems import Judge, Where

N = TypeVar("N", bound=int | None)


def change_or(*words: str) -> Meta:
    """For `Annotated[str, …]`: a `Change`, or one of these words. A union cannot hold two kinds of text."""
    pattern = "|".join([*words, "[+-][0-9]{1,15}"])
    return Meta(pattern=f"^({pattern})$", max_length=100, extra_json_schema={"x-change": list(words)})


Change = Annotated[str, change_or()]
"""`+27` or `-5`, for a key whose type is `Amount | Change`."""


def changed(given: int | str | None, now: N, kind: object, what: str, judge: Judge, where: Where) -> int | N:
    """What an amount is to be. It stays as it is `now` if nothing is given, or if the change is refused.

    `now` is None if there is no such amount yet. `kind` is the amount's type, which has its limits, and
    `what` names it, as in "the garrison of Varn".
    """
    if not isinstance(given, str):
        return now if given is None else given
    if now is None:
        judge.refuse(where, f"{given} is a change, but {what} is not set yet. Write a number without a sign.")
        return now
    total, limits = now + int(given), inspect.type_info(kind)
    limits = limits.type if isinstance(limits, inspect.Metadata) else limits
    assert isinstance(limits, inspect.IntType)
    if limits.ge is not None and total < limits.ge:
        limit = f"the least it can be is {limits.ge}"
    elif limits.le is not None and total > limits.le:
        limit = f"the most it can be is {limits.le}"
    else:
        return total
    judge.refuse(where, f"{given} would take {what} from {now} to {total}, but {limit}. Change it by less.")
    return now
