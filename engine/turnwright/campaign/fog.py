"""Fog of war: which of a step's files the public gets, and how it later gets the rest."""

from typing import Any

from msgspec import structs

from turnwright.campaign import history, vault
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.folder import Campaign
from turnwright.campaign.history import INPUTS, PUBLIC_STATE, REVEALED, VIEW, VIEW_BEFORE, WHOLE
from turnwright.campaign.record import Record
from turnwright.campaign.settings import FILE
from turnwright.campaign.storage import encode
from turnwright.core import Event, Game
from turnwright.core.runner import EVERYONE

Files = dict[str, bytes]


def hide(
    record: Record, files: Files, before: Campaign, game: Game[Any], events: list[Event]
) -> tuple[Record, Files]:
    """A file is public only if it is named here, so a new kind is secret until somebody decides otherwise."""
    reports = [request for request in before.game.requests() if before.game.is_battle(request)]
    open_to_all = {VIEW, VIEW_BEFORE, INPUTS + FILE, *(INPUTS + before.file_for(each) for each in reports)}
    public = {
        name: data
        for name, data in files.items()
        if name in open_to_all or name.endswith((SUFFIX, "/gm.yaml"))
    }
    secret = {name: data for name, data in files.items() if name not in public}
    secret |= {vault.SEED: record.seed.encode(), WHOLE + VIEW: encode(view=game.whole_view(events))}
    if history.START in files:
        secret[WHOLE + VIEW_BEFORE] = encode(view=before.game.whole_view([]))
    public[PUBLIC_STATE] = encode(rules_version=game.ruleset.version, state=game.visible_to(EVERYONE))
    public[vault.FILE], key = vault.lock(secret, before.seal.recipient if before.seal else "")
    orders = [structs.replace(sent, reasons=[]) for sent in record.orders]
    return structs.replace(record, seed="", key=key, orders=orders, awaited=game.requests()), public


def lift(record: Record, files: Files, before: Campaign) -> tuple[Record, Files]:
    """The first step without fog publishes the key of every step that had it."""
    steps = (before.history.step(number) for number in range(1, record.step))
    keys = {str(step.record.step): step.key for step in steps if step.hidden}
    desk = structs.replace(record.desk, reveals=[*record.desk.reveals, record.step])
    return structs.replace(record, desk=desk), files | {REVEALED: encode(keys=keys)}
