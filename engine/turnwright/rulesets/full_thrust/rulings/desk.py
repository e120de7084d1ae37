"""The working notes of one ruling."""

from typing import Any

from turnwright.core import Step, add_up
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.turn import Turn, totals


class Desk(Turn):
    def __init__(self, step: Step[Campaign]) -> None:
        super().__init__(step)
        self.judge = step.gm
        self._opening, self._first_event = totals(step.state), len(step.events)

    def decree(self, text: str, *players: str, **details: Any) -> None:
        """Tells of a change, and accounts for it here: the engine's own entry would be public under fog."""
        told = add_up([self._opening, *(event.ledger for event in self.step.events[self._first_event :])])
        undone = {
            holder: {account: -amount for account, amount in sums.items()} for holder, sums in told.items()
        }
        self.tell(
            "decree",
            None,
            text,
            *players,
            weight="story",
            ledger=add_up([totals(self.campaign), undone]),
            **details,
        )

    def player(self, text: str, key: str) -> str | None:
        player = self.step.players.find(text, self.judge, (key,))
        if player and player not in self.campaign.playing:
            self.judge.refuse((key,), f"{self.name(player)} is out of the campaign. Choose another player.")
            return None
        return player
