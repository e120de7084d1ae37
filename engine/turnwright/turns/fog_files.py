"""Fog of war: which of a step's files the public gets, and how it later gets the rest."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import structs

from turnwright.campaign.campaign import Campaign
from turnwright.core import Event, Game
from turnwright.core.names import EVERYONE
from turnwright.disk.files import write_whole
from turnwright.disk.json_files import encode
from turnwright.history.carryover import Acceptance
from turnwright.history.record import Record
from turnwright.history.state_files import (
    CARRYOVER,
    EVENTS,
    INPUTS,
    REVEALED,
    SCENE,
    START_SCENE,
    STATE,
    public,
)
from turnwright.history.store import encode_scene, encode_state
from turnwright.orders.filenames import SUFFIX
from turnwright.sealing import vault
from turnwright.settings.campaign_yaml import FILE

Files = dict[str, bytes]

_IGNORING = (
    b"# Under fog of war these are secret. `turnwright seal FILE` makes one fit to send.\n/.gitignore\n"
)


def hide(
    record: Record, files: Files, before: Campaign, game: Game[Any], events: list[Event]
) -> tuple[Record, Files]:
    """A file is public only if it is named here, so a new kind is secret until somebody decides otherwise."""
    shown = {name: data for name, data in files.items() if name == INPUTS + FILE or name.endswith(SUFFIX)}
    secret = {name: data for name, data in files.items() if name not in shown}
    secret[vault.SEED] = record.seed.encode()
    secret[CARRYOVER] = encode(desk=record.carryover)
    secret = before.history.as_changes(record.step, secret, secret=True)
    shown[vault.FILE], key = vault.lock(secret, before.secrecy.sealed().seal.recipient)

    view = game.view(events)
    shown[public(STATE)] = encode_state(game.ruleset, game.visible_to(EVERYONE))
    shown[public(EVENTS)] = encode(events=view.story)
    shown[public(SCENE)] = encode_scene(view)
    if START_SCENE in files:
        shown[public(START_SCENE)] = encode_scene(before.game.view([]))
    orders = [structs.replace(sent, reasons=[]) for sent in record.orders]
    accepted = {battle: Acceptance(each.player, "") for battle, each in record.carryover.accepted.items()}
    carryover = structs.replace(record.carryover, spent=[], accepted=accepted, results={})
    return structs.replace(
        record, seed="", key=key, orders=orders, awaited=game.requests(), carryover=carryover
    ), shown


def lift(record: Record, files: Files, before: Campaign) -> tuple[Record, Files]:
    """The first step without fog publishes the key of every step that had it."""
    steps = (before.history.step(number) for number in range(1, record.step))
    keys = {str(step.record.step): step.key for step in steps if step.hidden}
    carryover = structs.replace(record.carryover, reveals=[*record.carryover.reveals, record.step])
    return structs.replace(record, carryover=carryover), files | {REVEALED: encode(keys=keys)}


def ignore_plain_files(root: Path, files: Iterable[str]) -> None:
    """So that `git add --all` passes over plain files in orders/. The list of them stays on this machine."""
    for path in (root / file for file in files if (root / file).exists()):
        rules, line = path.with_name(".gitignore"), f"/{path.name}".encode()
        before = rules.read_bytes() if rules.is_file() else _IGNORING
        if line not in before.splitlines():
            write_whole(rules, before.rstrip() + b"\n" + line + b"\n")
