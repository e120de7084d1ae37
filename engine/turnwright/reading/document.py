"""A tree of nodes, read as a model."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, Generic, TypeVar

import msgspec
from jsonschema import Draft202012Validator
from msgspec import Struct

from turnwright.core.problems import MOST_PROBLEMS, Problem, Where
from turnwright.reading.coerce import Shaper, mark
from turnwright.reading.nodes import Node
from turnwright.reading.schema import schema_of
from turnwright.reading.schema_messages import complaints, place_of

T = TypeVar("T")


class Document(Struct, Generic[T], frozen=True):
    value: T | None
    """What could be read, without the parts that `problems` refuses; None if nothing whole is left."""
    problems: list[Problem]
    places: Mapping[Where, Node]

    def placed(self, problem: Problem) -> Problem:
        """Gives a problem the line and column of its value, or of the nearest thing that holds it."""
        where = problem.where
        while where and where not in self.places:
            where = where[:-1]
        node = self.places[where]
        return msgspec.structs.replace(problem, line=node.line, column=node.column)


def read(node: Node, model: type[T], where: Where = (), fallback: Mapping[str, Any] = {}) -> Document[T]:
    """Reads what it can. Refused parts are dropped, so that the rules can still judge the rest.

    `where` is the node's place in its file. `fallback` stands in for keys that are missing or refused.
    """
    kind: type = model
    schema = schema_of(kind)
    validator = Draft202012Validator(schema)
    dropped: set[tuple[int, int, Where]] = set()
    problems: list[Problem] | None = None
    while True:
        shaper = Shaper(dropped)
        plain = shaper.value(node, schema, where)
        if isinstance(plain, dict):
            plain = {**fallback, **plain}
        found = islice(validator.iter_errors(plain), MOST_PROBLEMS)
        faults = [((*where, *place_of(fault)), fault) for fault in found]
        document = Document[T](None, [], shaper.places)
        first_pass = problems is None
        if problems is None:
            problems = shaper.problems
            for place, fault in faults:
                fault.relative_path.extendleft(reversed(where))
                problems += [
                    document.placed(Problem("error", text, where=place)) for text in complaints(fault, schema)
                ]
            problems = list(dict.fromkeys(problems))
        if not faults:
            return Document(msgspec.convert(plain, model), problems, shaper.places)
        if first_pass and len(faults) == MOST_PROBLEMS:
            # Nothing more could be reported, so there is no point in saving the rest.
            return Document(None, problems, shaper.places)
        before = len(dropped)
        dropped |= {
            mark(shaper.places[at], at[:-1]) for at, _ in faults if at != where and at in shaper.places
        }
        if len(dropped) == before and not first_pass:
            return Document(None, problems, shaper.places)


def in_order(problems: list[Problem], file: str) -> list[Problem]:
    """A file's problems as they are reported: errors first, from top to bottom, within the limit."""
    named = [msgspec.structs.replace(problem, file=file) for problem in dict.fromkeys(problems)]
    named.sort(key=lambda problem: (problem.severity, problem.line or 0, problem.column or 0))
    return named[:MOST_PROBLEMS]
