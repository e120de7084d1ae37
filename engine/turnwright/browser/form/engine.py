"""What an order form asks the engine about the file as it stands. Each answer is JSON."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from turnwright.browser.form.facts import FormFacts
from turnwright.browser.form.fitting import fitted
from turnwright.browser.form.whole_file import is_whole
from turnwright.browser.replies import reply
from turnwright.core import Dice, Draft, Problem, Where
from turnwright.core.problems import RefusedError
from turnwright.orders.filenames import order_file
from turnwright.orders.forecast import Forecast
from turnwright.orders.judge import judge_orders
from turnwright.orders.templates import shaped
from turnwright.reading import limits
from turnwright.reading.document import read
from turnwright.reading.formats import parse_own
from turnwright.reading.nodes import Node


@dataclass(frozen=True)
class _Paths:
    """The reader drops what it refuses, which moves the items after it. Lines and columns stay."""

    by_position: Mapping[tuple[int | None, int | None], list[Where]]

    @staticmethod
    def of(places: Mapping[Where, Node]) -> "_Paths":
        by_position: dict[tuple[int | None, int | None], list[Where]] = defaultdict(list)
        for where, node in places.items():
            by_position[node.line, node.column].append(where)
        return _Paths(by_position)

    def as_written(self, where: Where, spot: Node | Problem) -> Where:
        """A mapping starts where its first key does, so the path that is nearest in length is the one."""
        paths = self.by_position.get((spot.line, spot.column), [()])
        return min(paths, key=lambda path: abs(len(path) - len(where)))


class FormEngine:
    def __init__(self, given: str) -> None:
        facts = msgspec.json.decode(given, type=FormFacts)
        self._game, self._request = facts.game(), facts.request

    def verdict(self, text: str) -> str:
        """That of `turnwright check`."""
        file = order_file(self._game, self._request)
        checked = judge_orders(self._game, self._request, file, _bytes(text), forecast=True)
        forecast = Forecast.of(checked)
        return reply(
            passed=checked.passed,
            problems=checked.problems,
            heading=forecast.heading,
            events=[{"event": event, "doubt": Forecast.doubt(event)} for event in forecast.events],
            ledgerHeading=forecast.ledger_heading,
            ledger=list(forecast.ledger.items()),
        )

    def form(self, text: str, problems: str) -> str:
        """The answer that the text holds, its fields, and the path to the value that each problem is about.

        Null if the text is not YAML, or says more than the answer can hold.
        """
        try:
            draft, paths, positions = self._read(text)
        except RefusedError:
            return "null"
        fields, answer = fitted(self._game.form(draft), dict(draft.written), positions)
        found = msgspec.json.decode(problems, type=list[Problem])
        causes = [_respelt(paths.as_written(each.where, each), draft.written, answer) for each in found]
        return reply(answer=answer, fields=fields, causes=causes)

    def roll(self, text: str, seed: str) -> str:
        """The answer, with the dice that it needs next."""
        assert self._game.ruleset.roll, "A field has a button to roll, but the ruleset has no `roll`."
        return reply(answer=self._game.ruleset.roll(self._read(text)[0], Dice(seed)))

    def _read(self, text: str) -> tuple[Draft[Any], _Paths, dict[Where, int]]:
        request, model = self._request, self._game.model(self._request)
        root = parse_own(_bytes(text), limits.ORDER_BYTES)
        written, places = shaped(root, model)
        if not is_whole(root, written):
            raise RefusedError("The form cannot hold this file.")
        document = read(root, model, fallback={"turn": request.turn, "player": request.player})
        if document.value:
            document.value.player = request.player
        paths = _Paths.of(places)
        positions = {
            paths.as_written(where, node): last
            for where, node in document.places.items()
            if where and isinstance(last := where[-1], int)
        }
        return self._game.draft(request, document.value, written), paths, positions


def _respelt(path: Where, written: Any, answer: Any) -> Where:
    """The same path in the answer, whose keys are in the same order but may be spelt otherwise."""
    if not path or not isinstance(written, dict | list):
        return ()
    keys: list[Any] = list(written) if isinstance(written, dict) else list(range(len(written)))
    if path[0] not in keys:
        return ()
    old: Any = path[0]
    new = list(answer)[keys.index(old)] if isinstance(answer, dict) else old
    return new, *_respelt(path[1:], written[old], answer[new])


def _bytes(text: str) -> bytes:
    return text.encode(errors="replace")
