"""The GM's tables to roll on."""

from turnwright.rulesets.club.model.options import Effects, RollTable
from turnwright.rulesets.club.rules.formulas import span


def rows_of(table: RollTable) -> list[tuple[str, range]]:
    """Each result's key and its numbers, from the lowest. A key that cannot be read is left out."""
    rows = [(key, numbers) for key in table.results if (numbers := span(key))]
    return sorted(rows, key=lambda row: row[1].start)


def sides_of(table: RollTable) -> int:
    """Of the one die that covers its results."""
    return max(2, rows_of(table)[-1][1][-1])


def effects_of(table: RollTable, key: str) -> Effects:
    result = table.results[key]
    return Effects(say=result) if isinstance(result, str) else result
