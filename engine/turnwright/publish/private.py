"""state/players/: under fog, each player's dossier, locked to their own key.

Publish never has the campaign's key, so whoever has it makes these beforehand, and the site only copies them.
"""

import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from turnwright.campaign import age
from turnwright.campaign.files import write_durably
from turnwright.campaign.folder import Campaign
from turnwright.campaign.repository import Repository
from turnwright.campaign.storage import digest, encode
from turnwright.publish.paths import assets

FOLDER = "state/players"
MESSAGE = "Renew the players' own pages"
_INDEX = f"{FOLDER}/index.json"
_LENGTH_BYTES = 4


class _Index(msgspec.Struct):
    made_from: dict[str, str]
    """By player, a hash of the public facts that their dossier depends on."""


def dossier_file(player: str) -> str:
    return f"{FOLDER}/{player}.age"


def stale(campaign: Campaign) -> bool:
    """This needs no key."""
    wanted = _wanted(campaign)
    return bool(_outdated(campaign.root, wanted) or _unwanted(campaign.root, wanted))


def refresh(campaign: Campaign) -> list[str]:
    """Gives the files that it wrote or removed."""
    root, wanted = campaign.root, _wanted(campaign)
    outdated, unwanted = _outdated(root, wanted), _unwanted(root, wanted)
    written = _locked(campaign, outdated) if outdated else {}
    # Last, so that a run which is cut short leaves the rest stale.
    if wanted and (outdated or unwanted):
        written[_INDEX] = encode(made_from=wanted)
    for file in unwanted:
        (root / file).unlink()
    for file, data in written.items():
        write_durably(root / file, data)
    return [*written, *unwanted]


def renew(campaign: Campaign) -> bool:
    """Refreshes and commits. Says whether there was anything to commit."""
    repository = Repository(campaign.root)
    with repository.exclusively():
        refresh(campaign)
        if changed := bool(repository.git("status", "--porcelain", "--untracked-files=all", "--", FOLDER)):
            repository.commit([FOLDER], MESSAGE)
    return changed


def _keys(campaign: Campaign) -> dict[str, str]:
    if not (campaign.seal and campaign.fogged):
        return {}
    return {player: key for player in campaign.game.names if (key := campaign.seal.key_of(player))}


def _wanted(campaign: Campaign) -> dict[str, str]:
    if not (keys := _keys(campaign)):
        return {}
    facts = {
        "position": campaign.head.hash if campaign.head else campaign.charter.fingerprints(),
        "names": [campaign.charter.settings.name, *campaign.game.names.items()],
        # An upgraded engine's scripts may not understand an older one's data.
        "scripts": [name for name, _ in assets()],
    }
    return {player: digest(encode(key=key, **facts)) for player, key in keys.items()}


def _outdated(root: Path, wanted: dict[str, str]) -> list[str]:
    made_from = {}
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        made_from = msgspec.json.decode((root / _INDEX).read_bytes(), type=_Index).made_from
    return [
        player
        for player, fingerprint in wanted.items()
        if made_from.get(player) != fingerprint or not (root / dossier_file(player)).is_file()
    ]


def _unwanted(root: Path, wanted: dict[str, str]) -> list[str]:
    present = {f"{FOLDER}/{path.name}" for path in (root / FOLDER).glob("*.age")}
    orphaned_index = [_INDEX] if not wanted and (root / _INDEX).exists() else []
    return sorted(present - set(map(dossier_file, wanted))) + orphaned_index


def _locked(campaign: Campaign, players: list[str]) -> dict[str, bytes]:
    """Each is a length, that many bytes of compressed JSON, and padding."""
    from turnwright.publish.dossier import Dossiers  # Slow, and seldom needed.

    campaign.require_key()
    dossiers, keys, files = Dossiers(campaign), _keys(campaign), {}
    for player in players:
        packed = zlib.compress(msgspec.json.encode(dossiers.of(player)), 9)
        padded = age.pad(len(packed).to_bytes(_LENGTH_BYTES) + packed)
        files[dossier_file(player)] = age.encrypt(padded, keys[player])
    return files
