"""The files that the GM may send on for a player who has no account."""

from typing import Any

from msgspec.structs import asdict

from turnwright.campaign.campaign import Campaign
from turnwright.core.names import GM
from turnwright.publish.forms.awaited import AwaitedStep
from turnwright.publish.forms.order_form import issue_title
from turnwright.publish.forms.sealed_pages import envelope_for


def relayable(campaign: Campaign, calls: list[AwaitedStep]) -> list[dict[str, Any]]:
    """`Awaited` in web/relay/main.js."""
    files = []
    for call, ask in [(each, ask) for each in calls for ask in each.asks]:
        sealable = campaign.secrecy.is_sealable(ask.request)
        envelope = envelope_for(campaign, ask.request, ask.file, None) if sealable else None
        files.append((ask.file, issue_title(campaign, call, ask), envelope))
    for file, player in campaign.secrecy.key_files().items():
        if player != GM:
            files.append((file, f"The key of {campaign.game.names[player]}", None))
    return [
        {
            "file": file,
            "title": title,
            "exists": (campaign.root / (envelope.file if envelope else file)).exists(),
            "envelope": envelope and asdict(envelope),
        }
        for file, title, envelope in files
    ]
