"""Fog of war: which of a step's files the public gets, and how it later gets the rest."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import structs

from turnwright.campaign import vault
from turnwright.campaign.desk import Acceptance
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.files import write_whole
from turnwright.campaign.folder import Campaign
from turnwright.campaign.history import encode_scene, encode_state
from turnwright.campaign.layout import DESK, EVENTS, INPUTS, REVEALED, SCENE, START_SCENE, STATE, public
from turnwright.campaign.record import Record
from turnwright.campaign.settings import FILE
from turnwright.campaign.storage import encode
from turnwright.core import Event, Game
from turnwright.core.names import EVERYONE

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
    secret[DESK] = encode(desk=record.desk)
    shown[vault.FILE], key = vault.lock(secret, before.seal.recipient if before.seal else "")

    view = game.view(events)
    shown[public(STATE)] = encode_state(game.ruleset, game.visible_to(EVERYONE))
    shown[public(EVENTS)] = encode(events=view.story)
    shown[public(SCENE)] = encode_scene(view)
    if START_SCENE in files:
        shown[public(START_SCENE)] = encode_scene(before.game.view([]))
    orders = [structs.replace(sent, reasons=[]) for sent in record.orders]
    accepted = {battle: Acceptance(each.player, "") for battle, each in record.desk.accepted.items()}
    desk = structs.replace(record.desk, spent=[], accepted=accepted)
    return structs.replace(record, seed="", key=key, orders=orders, awaited=game.requests(), desk=desk), shown


def lift(record: Record, files: Files, before: Campaign) -> tuple[Record, Files]:
    """The first step without fog publishes the key of every step that had it."""
    steps = (before.history.step(number) for number in range(1, record.step))
    keys = {str(step.record.step): step.key for step in steps if step.hidden}
    desk = structs.replace(record.desk, reveals=[*record.desk.reveals, record.step])
    return structs.replace(record, desk=desk), files | {REVEALED: encode(keys=keys)}


def ignore_plain_files(root: Path, files: Iterable[str]) -> None:
    """So that `git add --all` passes over plain files in orders/. The list of them stays on this machine."""
    for path in (root / file for file in files if (root / file).exists()):
        rules, line = path.with_name(".gitignore"), f"/{path.name}".encode()
        before = rules.read_bytes() if rules.is_file() else _IGNORING
        if line not in before.splitlines():
            write_whole(rules, before.rstrip() + b"\n" + line + b"\n")
