"""Making and changing keys, and sealing a file. A secret is never written inside the campaign's folder."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec import structs

from turnwright.campaign import age, seal
from turnwright.campaign.checks import check_source, request_meant
from turnwright.campaign.envelope import SUFFIX, enclose
from turnwright.campaign.files import read_limited, refused, write_durably, write_whole
from turnwright.campaign.folder import Campaign, check_is_campaign, open_campaign
from turnwright.campaign.orders import order_file
from turnwright.campaign.repository import Repository
from turnwright.campaign.seal import Seal, Stored, key_file
from turnwright.campaign.storage import encode
from turnwright.core import Judge, Problem, name_key
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError, errors
from turnwright.reading import limits
from turnwright.reading.document import in_order

Change = Literal["make", "rotate", "replace"]
Keeper = Callable[[str], None]
"""Is handed a new secret, as the text of a key file, before anything depends on it."""

_NOT_SEALED = "This campaign is not sealed. The GM seals it with `turnwright key --key-file FILE`."
_COMMITS = {"make": "Seal the campaign", "rotate": "Rotate the key", "replace": "Replace the lost key"}


@dataclass(frozen=True)
class Sealed:
    file: Path
    copy: Path | None
    """Where the orders are kept as they were."""
    problems: list[Problem]


def check_key_file(path: Path, root: Path) -> None:
    if path.resolve().is_relative_to(root.resolve()):
        raise RefusedError(
            f"{path} is inside the campaign, where it could be committed. Choose another place."
        )
    if os.path.lexists(path):
        raise RefusedError(
            f"{path} is there already, and may be a key that is still needed. Choose another name."
        )


def keep_in(path: Path, root: Path) -> Keeper:
    def keep(text: str) -> None:
        check_key_file(path, root)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600, exist_ok=False)
        try:
            write_durably(path, text.encode())
        except OSError:
            path.unlink()
            raise

    return keep


def change_key(root: Path, change: Change, keep: Keeper) -> None:
    check_is_campaign(root)
    repository = Repository(root)
    with repository.exclusively():
        campaign = open_campaign(root, with_key=change == "rotate")
        old = _seal_to_change(campaign, change)
        secret, recipient = _new_key(keep, f"The key of {campaign.charter.settings.name}")
        stored = old.stored if old else Stored(id=secrets.token_hex(4), recipient=recipient, starts={})
        stored = structs.replace(stored, recipient=recipient, earlier="")
        if old and change == "rotate":
            earlier = age.encrypt("\n".join(old.secrets).encode(), recipient, armour=True)
            stored = structs.replace(stored, earlier=earlier.decode())
        else:
            first = Seal(root, stored, (secret,)).commit_to(campaign.desk.seeds_used)
            stored = structs.replace(stored, starts=stored.starts | {str(campaign.next_step): first})
        files = {seal.FILE: encode(**structs.asdict(stored)), seal.RECIPIENT: f"{recipient}\n".encode()}
        repository.commit_whole(files, _COMMITS[change])


def _seal_to_change(campaign: Campaign, change: Change) -> Seal | None:
    old = campaign.seal
    if old and change == "make":
        raise RefusedError(
            "This campaign has a key already. To change it, add --rotate or, if it is lost, --replace."
        )
    if not old and change != "make":
        raise RefusedError(_NOT_SEALED)
    if old and change == "rotate":
        old.require_key()
    if change == "replace" and campaign.head and campaign.head.record.key:
        raise RefusedError(
            "The fog can be lifted only with the old key, so no new one can replace it. Find it."
        )
    return old


def give_key(root: Path, text: str, keep: Keeper) -> str:
    """A new key for a player, or for the GM. Says whose."""
    campaign, judge = open_campaign(root), Judge()
    if not campaign.seal:
        raise RefusedError(_NOT_SEALED)
    person = GM if name_key(text) == GM else campaign.game.players.find(text, judge, ())
    if person is None:
        raise RefusedError(*judge.problems)
    repository = Repository(root)
    with repository.exclusively():
        _, recipient = _new_key(keep, f"The key of {person} in {campaign.charter.settings.name}")
        repository.commit_whole({key_file(person): f"{recipient}\n".encode()}, f"Give {person} a new key")
    return person


def _new_key(keep: Keeper, title: str) -> tuple[str, str]:
    secret = age.new_secret()
    recipient = str(age.recipient_of(secret))
    keep(f"# {title}. Keep it secret.\n# public key: {recipient}\n{secret}\n")
    return secret, recipient


def seal_file(campaign: Campaign, path: Path) -> Sealed:
    """Orders with mistakes are sealed too, and the mistakes given, as far as they can be seen from here."""
    if not campaign.seal:
        raise RefusedError(_NOT_SEALED)
    file = campaign.name_of(path)
    if file.endswith(SUFFIX):
        raise refused(file, "This file is sealed already.")
    source = read_limited(path, file, limits.ORDER_BYTES)
    try:
        request = request_meant(campaign, file, source)
        if campaign.game.is_battle(request):
            raise RefusedError(
                "A battle report is not sealed, since the other side must read it. Send it as it is."
            )
        sealed = enclose(campaign.seal, request, source)
    except RefusedError as error:
        raise RefusedError(*in_order(error.problems, file)) from None
    right = order_file(campaign.game, request)
    problems = [] if campaign.blind else errors(check_source(campaign, right, source).problems)
    copy = None
    if (campaign.root / ".git").is_dir():
        write_whole(copy := campaign.root / ".git" / "unsealed" / right, source)
    write_whole(target := path.with_name(path.name + SUFFIX), sealed)
    path.unlink()
    return Sealed(target, copy, problems)
