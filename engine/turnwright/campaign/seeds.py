"""Where a step's dice come from: an undone step, the seal's commitment, a person, or the system."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from turnwright.campaign.campaign import Campaign
from turnwright.core import Request
from turnwright.core.problems import RefusedError


class Seed(Struct, frozen=True):
    text: str
    given: bool = False
    """Whether a person chose it."""
    commitment: str | None = None
    """The one that it honours."""
    lenders: Sequence[int] = ()
    """The undone steps whose dice must fall as they did."""


class Seeds(Struct, frozen=True):
    chosen: str | None = None
    real: bool = True
    """A preview's dice are never those of the real step."""

    def check(self, campaign: Campaign) -> None:
        campaign.secrecy.require_key()
        if self.real and campaign.secrecy.hides_orders and self.chosen is not None:
            raise RefusedError("A sealed campaign's dice are fixed beforehand. Leave out --seed.")
        if self.real and (fault := campaign.secrecy.fault_in(campaign.game)):
            raise RefusedError(fault)

    def for_play(self, campaign: Campaign, request: Request) -> Seed:
        if not self.real:
            return self._drawn()
        carryover, position = campaign.carryover, campaign.game.position(request)
        if lender := carryover.lender(request, position):
            undone = campaign.history.step(lender)
            seed = Seed(undone.seed, undone.record.seed_given)
        elif committed := campaign.secrecy.committed_seed(carryover.seeds_used):
            seed = Seed(committed[0], commitment=committed[1])
        else:
            seed = self._drawn()
        return replace(seed, lenders=carryover.lenders(request, position))

    def for_rulings(self, campaign: Campaign) -> Seed:
        if self.real and (text := campaign.secrecy.rulings_seed(campaign.next_step)):
            return Seed(text)
        return self._drawn()

    def _drawn(self) -> Seed:
        text = secrets.token_hex(32) if self.chosen is None else self.chosen
        return Seed(text if self.real else f"preview of {text}", given=self.chosen is not None)
