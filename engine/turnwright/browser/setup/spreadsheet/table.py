"""A table that was pasted from a spreadsheet, or saved by one as CSV."""

import csv
import io
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft202012Validator

from turnwright.core import name_key, shown
from turnwright.core.problems import RefusedError
from turnwright.reading import limits
from turnwright.reading.coerce import Shaper
from turnwright.reading.nodes import Scalar
from turnwright.reading.schema import Schema, forms, words_of
from turnwright.reading.text import decode

_MOST_ROWS = 1000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_KEPT_FROM_RUNNING = re.compile(r"^'(?= *[-=+@＝＋－＠])")
"""An export puts this before a name that a spreadsheet would run as a formula."""


@dataclass(frozen=True)
class Cell:
    row: int
    heading: str
    text: str

    def refusal(self, cause: str) -> RefusedError:
        return RefusedError(f"Row {self.row} has {shown(self.text)} under {shown(self.heading)}. {cause}")

    def value(self, schema: Schema) -> Any:
        """As the same words would be read in campaign.yaml."""
        value = Shaper(set()).value(
            Scalar(1, 1, self.text.replace(";", ",") if _is_list(schema) else self.text), schema
        )
        if not Draft202012Validator(schema).is_valid(value):
            raise self.refusal(f"Write {_wanted(schema)}.")
        return value


Row = dict[str, Cell]
"""By the `name_key` of each heading."""


def read_table(source: bytes, headings: Collection[str]) -> list[Row]:
    """It starts at the first row that has one of these headings, so it may have a title above it."""
    if source.startswith(_WORKBOOKS):
        raise RefusedError(
            "This is a whole workbook. Save the sheet as CSV, or copy its cells and paste them."
        )
    text, wanted = decode(source, limits.CAMPAIGN_BYTES), {*map(name_key, headings)}
    tables = []
    for delimiter in "\t;,":
        try:
            lines = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        tables += [(at, lines) for at, line in enumerate(lines) if wanted & {*map(name_key, line)}][:1]
    if not tables:
        raise RefusedError(
            f"No row has a heading such as {shown(next(iter(headings)))}. Add a row of headings."
        )
    top, lines = max(tables, key=lambda table: len(table[1][table[0]]))
    return _rows([_tidy(heading) for heading in lines[top]], lines, top + 1)


def _rows(headings: list[str], lines: list[list[str]], first: int) -> list[Row]:
    keys = [name_key(heading) for heading in headings]
    if twice := [heading for heading, key in zip(headings, keys, strict=True) if key and keys.count(key) > 1]:
        raise RefusedError(f"Two columns are headed {shown(twice[0])}. Rename or remove one.")
    rows = []
    for number, line in enumerate(lines[first:], first + 1):
        texts = [*map(_tidy, line), *[""] * len(headings)]
        if any(texts[len(headings) :]):
            raise RefusedError(
                f"Row {number} has more cells than there are headings. Put quotes round commas."
            )
        if any(texts) and texts[: len(headings)] != headings:
            cells = zip(keys, headings, texts, strict=False)
            rows.append({key: Cell(number, heading, text) for key, heading, text in cells if key})
    if len(rows) > _MOST_ROWS:
        raise RefusedError(f"This table has {len(rows):,} rows, and at most {_MOST_ROWS:,} can be read.")
    if not rows:
        raise RefusedError("There is nothing below the headings. Copy the whole table.")
    return rows


def _tidy(text: str) -> str:
    return _KEPT_FROM_RUNNING.sub("", " ".join(text.replace("\ufeff", "").split()))


def _is_list(schema: Schema) -> bool:
    return "array" in forms(schema)


def _wanted(schema: Schema) -> str:
    kind, form = next(iter(forms(schema).items()))
    if kind == "integer":
        span = f" from {form['minimum']} to {form['maximum']}" if {"minimum", "maximum"} <= {*form} else ""
        return f"a whole number{span}, in digits alone"
    if words := words_of(form):
        return f"one of these: {', '.join(words)}"
    return {"boolean": "yes or no", "array": "a list, with commas"}.get(kind, "something shorter")
