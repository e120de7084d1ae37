"""Which reports of a battle count: those that the sides agree on, or the one that the GM accepts."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from turnwright.campaign.campaign import Campaign
from turnwright.core import Answer, Request
from turnwright.disk.json_files import digest
from turnwright.orders.judge import Checked

Dispute = Literal["conflict", "unconfirmed"]


class Tally(Struct, frozen=True):
    answers: dict[str, Answer]
    """Those that count if the step is resolved now."""
    decided: bool = False
    """By the GM, so that nobody is awaited."""
    dispute: Dispute | None = None


def tally(
    campaign: Campaign, requests: list[Request], sent: Mapping[str, Checked], missing: list[str]
) -> Tally:
    """Orders all count. A battle's reports count only together."""
    request = requests[0]
    answers = {player: checked.answer for player, checked in sent.items() if checked.answer}
    if not campaign.game.is_battle(request):
        return Tally(answers)
    if request.settled:
        return Tally({}, decided=True)
    accepted = campaign.carryover.accepted.get(request.group)
    if not campaign.secrecy.sees_all:
        return Tally(
            {},
            decided=accepted is not None,
            dispute="unconfirmed" if sent and missing and not accepted else None,
        )
    if (
        accepted
        and (side := accepted.player) in answers
        and digest(sent[side].source or b"") == accepted.digest
    ):
        return Tally({side: answers[side]}, decided=True)
    if not campaign.game.agree(request.group, answers):
        return Tally({}, dispute="conflict")
    played = any(not getattr(report, "auto", False) for report in answers.values())
    lacking = missing or (request.unanimous and len(answers) < len(requests))
    if played and any(each.denied for each in requests) and len(answers) < len(requests):
        return Tally({}, dispute="conflict")
    return Tally(answers, dispute="unconfirmed" if played and lacking else None)


def acceptance(request: Request, player: str) -> str:
    """The ruling that makes a player's report count."""
    return f"{{battle: {request.subject}, accept: {player}, reason: …}}"
