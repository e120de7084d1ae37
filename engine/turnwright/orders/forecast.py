"""The words around a forecast, for the terminal, a pull request's comment and a sealed reply alike."""

from msgspec import Struct

from turnwright.core import Event, Report
from turnwright.core.ledger import flows
from turnwright.orders.judge import Checked


class Forecast(Struct, frozen=True):
    heading: str
    events: list[Event]
    ledger: dict[str, tuple[int, int]]
    """What comes into and goes out of each account that moves."""
    ledger_heading: str = "Ledger, before any dice"

    @staticmethod
    def of(checked: Checked) -> "Forecast":
        events, answer = checked.forecast, checked.answer
        if answer is None:
            return Forecast("What it does", events, {})
        heading = "If this report counts" if isinstance(answer, Report) else "Forecast, if rivals do nothing"
        return Forecast(heading, events, flows(events, answer.player))

    @staticmethod
    def doubt(event: Event) -> str:
        return f"depends on {' and '.join(event.depends)}" if event.depends else ""
