"""Where a step's dice come from: an undone step, the seal's commitment, a person, or the system."""

import secrets
from dataclasses import dataclass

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
        if self.real and (lender := campaign.desk.lender(request, campaign.game.position(request))):
            undone = campaign.history.step(lender)
            return Seed(undone.seed, undone.record.seed_given)
        if self.real and (seal := campaign.seal):
            return Seed(seal.committed_seed(campaign.desk.seeds_used), commitment=seal.commitment)
        return self._drawn()

    def for_rulings(self, campaign: Campaign) -> Seed:
        if self.real and (seal := campaign.seal):
            return Seed(seal.mac(f"rulings {campaign.next_step}"))
        return self._drawn()

    def _drawn(self) -> Seed:
        text = secrets.token_hex(32) if self.chosen is None else self.chosen
        return Seed(text if self.real else f"preview of {text}", given=self.chosen is not None)
