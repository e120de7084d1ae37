"""Where a step's dice come from: an undone step, the seal's commitment, a person, or the system."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from turnwright.campaign.folder import FOG_NEEDS_A_SEAL, Campaign
from turnwright.core import Request
from turnwright.core.problems import RefusedError


@dataclass(frozen=True)
class Seed:
    text: str
    given: bool = False
    """Whether a person chose it."""
    commitment: str | None = None
    """The one that it honours."""
    lenders: Sequence[int] = ()
    """The undone steps whose dice must fall as they did."""


@dataclass(frozen=True)
class Seeds:
    chosen: str | None = None
    real: bool = True
    """A preview's dice are never those of the real step."""

    def check(self, campaign: Campaign) -> None:
        campaign.require_key()
        if self.real and campaign.seal and self.chosen is not None:
            raise RefusedError("This campaign's seeds are committed to beforehand. Leave out --seed.")
        if self.real and campaign.game.fogged and not campaign.seal:
            raise RefusedError(FOG_NEEDS_A_SEAL)

    def for_play(self, campaign: Campaign, request: Request) -> Seed:
        if not self.real:
            return self._drawn()
        desk, position = campaign.desk, campaign.game.position(request)
        if lender := desk.lender(request, position):
            undone = campaign.history.step(lender)
            seed = Seed(undone.seed, undone.record.seed_given)
        elif seal := campaign.seal:
            seed = Seed(seal.committed_seed(desk.seeds_used), commitment=seal.commitment)
        else:
            seed = self._drawn()
        return replace(seed, lenders=desk.lenders(request, position))

    def for_rulings(self, campaign: Campaign) -> Seed:
        if self.real and (seal := campaign.seal):
            return Seed(seal.mac(f"rulings {campaign.next_step}"))
        return self._drawn()

    def _drawn(self) -> Seed:
        text = secrets.token_hex(32) if self.chosen is None else self.chosen
        return Seed(text if self.real else f"preview of {text}", given=self.chosen is not None)
