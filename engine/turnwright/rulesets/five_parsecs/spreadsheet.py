"""A table's rows, from CSV as spreadsheets really save it."""

import csv
import re
from typing import NamedTuple

from turnwright.core import Judge, Problem, Where, name_key
from turnwright.rulesets.five_parsecs.tables import span_of

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_HEADINGS = {
    "roll": r"roll|range|dice|die|\d?d\d+|from|min|low",
    "to": r"to|max|high",
    "name": r"name|title",
    "text": r"text|result|description|event|entry",
    "effects": r"effects?",
}
_DATE = re.compile(r"(\d{1,4})[-/.](\d{1,2})[-/.](\d{1,4})(?: 0?0:00(?::00)?)?")
_NAMED_DATE = re.compile(r"(\d{1,2})[-. ]+([a-z]{3})[a-z]*\.?|([a-z]{3})[a-z]*[-. ]+(\d{1,2})")


class Entry(NamedTuple):
    roll: str
    text: str
    effects: str
    line: int | None = None
    where: Where = ()


def read_spreadsheet(text: str, judge: Judge) -> list[Entry]:
    """Empty if no delimiter makes rows that begin with rolls."""
    readings = [_entries(_records(text, delimiter)) for delimiter in "\t;,|"]
    entries = max(readings, key=lambda found: sum(bool(e.text and _span(e.roll)) for e in found))
    if not any(entry.text and _span(entry.roll) for entry in entries):
        return []
    for at, entry in enumerate(entries):
        if not span_of(entry.roll) and (mended := _undated(entry.roll)):
            message = f"The spreadsheet has made this range a date, {entry.roll}. It is read as {mended}."
            judge.problems.append(Problem("warning", message, "FP-08", line=entry.line))
            entries[at] = entry._replace(roll=mended)
    return entries


def _records(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """With the line that each starts on. A quoted cell may run over several."""
    reader = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True)
    records, line = [], 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells) and not cells[0].lower().startswith(("sep=", "#", "```")):
                records.append((line, [" ".join(cell.split()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        return []
    # A table that does not start in column A has empty cells before it.
    margin = min((next(at for at, cell in enumerate(cells) if cell) for _, cells in records), default=0)
    return [(line, cells[margin:]) for line, cells in records]


def _entries(records: list[tuple[int, list[str]]]) -> list[Entry]:
    """The columns are roll, text and effects, unless a row of headings says otherwise."""
    columns = {"roll": 0, "text": 1, "effects": 2}
    headed = next((at for at, (_, cells) in enumerate(records[:3]) if "roll" in _columns(cells)), None)
    if headed is not None:
        named, records = _columns(records[headed][1]), records[headed + 1 :]
        unnamed = min(set(range(len(named) + 1)) - set(named.values()))
        columns = named if {"name", "text"} & named.keys() else {"text": unnamed, **named}
    entries = []
    for line, cells in records:
        cell = {key: cells[at] if at < len(cells) else "" for key, at in columns.items()}
        roll = "-".join(filter(None, [cell["roll"].strip("'=\""), cell.get("to")]))
        text = ". ".join(filter(None, [cell.get("name", "").rstrip("."), cell.get("text")]))
        # With no headings, semicolons between effects may have split them into further cells.
        effects = cell.get("effects", "") if headed is not None else "; ".join(filter(None, cells[2:]))
        entries.append(Entry(re.sub(r"^(\d+)[.,]0$", r"\1", roll), text, effects, line))
    return entries


def _columns(cells: list[str]) -> dict[str, int]:
    found = [
        (key, at)
        for at, cell in enumerate(cells)
        for key, words in _HEADINGS.items()
        if re.fullmatch(words, name_key(cell))
    ]
    return {} if cells and _span(cells[0]) else dict(reversed(found))


def _span(written: str) -> range | None:
    return span_of(written) or span_of(_undated(written) or "")


def _undated(written: str) -> str | None:
    """`05-Jan`, `Jan-05`, `1/5/2026` and `2026-01-05` were 1-5: in any locale, a range runs upwards."""
    if (match := _NAMED_DATE.fullmatch(written.lower())) and (month := match[2] or match[3]) in _MONTHS:
        ends = [_MONTHS.index(month) + 1, int(match[1] or match[4]) or 100]
    elif match := _DATE.fullmatch(written):
        ends = [int(part) for part in (match.groups()[1:] if len(match[1]) == 4 else match.groups()[:2])]
    else:
        return None
    return f"{min(ends)}-{max(ends)}"
