"""Book-keeping: whatever a step adds or takes away, one of its events must account for."""

from collections.abc import Iterable

from turnwright.core.events import Event, Ledger


class UnbalancedError(AssertionError):
    """A fault in a ruleset: its events do not explain the change in its totals."""


def add_up(ledgers: Iterable[Ledger]) -> Ledger:
    """The sum of some ledgers, without the accounts that come to nothing."""
    total: Ledger = {}
    for ledger in ledgers:
        for holder, accounts in ledger.items():
            sums = total.setdefault(holder, {})
            for account, amount in accounts.items():
                sums[account] = sums.get(account, 0) + amount
    return {
        holder: {account: amount for account, amount in sums.items() if amount}
        for holder, sums in total.items()
        if any(sums.values())
    }


def unexplained(before: Ledger, events: list[Event], after: Ledger) -> Ledger:
    """The entries that would make the books balance."""
    explained = add_up([before, *(event.ledger for event in events)])
    less = {who: {account: -amount for account, amount in sums.items()} for who, sums in explained.items()}
    return add_up([after, less])


def audit(before: Ledger, events: list[Event], after: Ledger) -> None:
    explained, found = add_up([before, *(event.ledger for event in events)]), add_up([after])
    for holder in sorted(explained.keys() | found.keys()):
        if explained.get(holder) != found.get(holder):
            raise UnbalancedError(
                f"The events leave {holder} with {explained.get(holder)}, not {found.get(holder)}."
            )


def flows(events: Iterable[Event], holder: str) -> dict[str, tuple[int, int]]:
    """What came into and went out of each of a holder's accounts."""
    sums: dict[str, tuple[int, int]] = {}
    for event in events:
        for account, amount in event.ledger.get(holder, {}).items():
            gained, lost = sums.get(account, (0, 0))
            sums[account] = gained + max(amount, 0), lost + max(-amount, 0)
    return {account: sums[account] for account in sorted(sums) if any(sums[account])}
