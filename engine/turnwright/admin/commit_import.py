"""Committing an import whose words are private. Pasting could not keep the two halves together."""

from datetime import datetime
from pathlib import Path

import msgspec

from turnwright.admin.private_text import keep_private
from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.core import Imported, Ruling
from turnwright.core.apply_rulings import ruling_model
from turnwright.core.problems import RefusedError
from turnwright.disk.repository import Repository
from turnwright.settings.campaign_yaml import FILE, opening_position, read_campaign_file
from turnwright.settings.edit import edited
from turnwright.turns.resolve import rule_by_command


def adopt(root: Path, now: datetime, imported: Imported, name: str) -> str:
    """As a ruling or, before the first step, in campaign.yaml. Says which."""

    def ruling(campaign: Campaign) -> Ruling:
        keys = {"reason": f"Imported from {name}.", **imported.ruling}
        return msgspec.convert(keys, ruling_model(campaign.game.ruleset))

    campaign, repository = open_campaign(root), Repository(root)
    keep_private(root, imported.private)
    if campaign.head:
        return f"as a ruling, step {rule_by_command(root, now, ruling).record.step}"
    with repository.exclusively():
        if repository.git("status", "--porcelain", "--", FILE):
            raise RefusedError(f"{FILE} has uncommitted changes. Commit them first, then import again.")
        source = edited(campaign.config.source, imported.setup)
        opening_position(read_campaign_file(source))
        if source != campaign.config.source:
            (root / FILE).write_bytes(source)
            repository.commit([FILE], f"Import {name}")
    return f"in {FILE}"
