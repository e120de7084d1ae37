"""Mistakes in what people write: where, why and how to fix them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Where = tuple[str | int, ...]
"""The keys and list positions that lead to a value in a file. Empty for the file as a whole."""


class Problem(Struct, frozen=True):
    """The message gives the cause and the fix. The reader turns `where` into a line and a column."""

    severity: Literal["error", "warning"]
    message: str
    rule: str | None = None
    where: Where = ()
    file: str | None = None
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        text = f"{self.severity}: {self.message}" + (f" ({self.rule})" if self.rule else "")
        return f"{place}: {text}" if place else text


class Ambiguity(Problem, frozen=True):
    """Text that can be read in two ways. It stops a file from being played, but not from being opened."""


MOST_PROBLEMS = 100
"""Reported for one file."""


class HeardEnoughError(Exception):
    """Ends the judging of a file that has more mistakes than would be reported. Explaining is slow."""


class Judge:
    """Collects the problems with one file, so that all of them are reported at once."""

    problems: list[Problem]
    """An importer that knows a problem's line adds it here."""

    def __init__(self, *, impatient: bool = False) -> None:
        self.problems = []
        self._impatient = impatient

    def refuse(self, where: Where, message: str, rule: str | None = None) -> None:
        self.problems.append(Problem("error", message, rule, where))
        if self._impatient and self.has_heard_enough:
            raise HeardEnoughError

    def warn(self, where: Where, message: str, rule: str | None = None) -> None:
        self.problems.append(Problem("warning", message, rule, where))

    @property
    def errors(self) -> list[Problem]:
        """The problems so far, without the warnings."""
        return errors(self.problems)

    @property
    def has_heard_enough(self) -> bool:
        """Whether no more mistakes would be reported, so that a slow search for them can stop."""
        return len(self.errors) >= MOST_PROBLEMS


def errors(problems: list[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def tolerated(problems: list[Problem]) -> list[Problem]:
    """For a file that has been played already: it goes on meaning what it meant then."""
    return [replace(each, severity="warning") if isinstance(each, Ambiguity) else each for each in problems]


class RefusedError(Exception):
    """Work cannot go on, for reasons that a person can put right."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem("error", each) if isinstance(each, str) else each for each in problems]
        super().__init__("\n".join(problem.message for problem in self.problems))
