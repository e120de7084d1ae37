"""state/players/: under fog, each player's dossier, locked to their own key.

Publish never has the campaign's key, so whoever has it makes these beforehand, and the site only copies them.
"""

import zlib
from contextlib import suppress
from pathlib import Path

import msgspec

from turnwright.campaign import age
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.files import read_limited, write_durably
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import size_limit
from turnwright.campaign.repository import Repository
from turnwright.campaign.storage import digest, encode
from turnwright.core.problems import RefusedError
from turnwright.publish.paths import assets

FOLDER = "state/players"
MESSAGE = "Renew the players' own pages"
_INDEX = f"{FOLDER}/index.json"
_LENGTH_BYTES = 4


class _Index(msgspec.Struct):
    made_from: dict[str, str]
    """By player, a hash of the public facts behind their dossier, then a keyed one of any reports."""


def dossier_file(player: str) -> str:
    return f"{FOLDER}/{player}.age"


def stale(campaign: Campaign) -> bool:
    """This needs no key."""
    wanted = _wanted(campaign)
    return bool(_outdated(campaign.root, wanted) or _unwanted(campaign.root, wanted))


def reports_mark(campaign: Campaign, player: str) -> str:
    """It changes with the reports of a player's battles. Of a plain one it tells only that it is there."""
    files = {
        file: data if file.endswith(SUFFIX) else b"" for file, data in _reports(campaign, player).items()
    }
    return digest(encode(files=files))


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
    return {
        player: digest(encode(key=key, reports=reports_mark(campaign, player), **facts))
        + _secret_mark(campaign, player)
        for player, key in keys.items()
    }


def _reports(campaign: Campaign, player: str) -> dict[str, bytes]:
    game, files = campaign.game, {}
    for requests in game.groups().values():
        if game.is_battle(requests[0]) and any(each.player == player for each in requests):
            for file in (file for request in requests for file in campaign.files_for(request)):
                with suppress(RefusedError):
                    files[file] = read_limited(campaign.root / file, file, size_limit(file))
    return files


def _secret_mark(campaign: Campaign, player: str) -> str:
    """Only the key's holder can tell that a plain report has been edited."""
    seal, reports = campaign.seal, _reports(campaign, player)
    return (
        f"/{seal.mac(f'reports {digest(encode(files=reports))}')}"
        if seal and seal.secrets and reports
        else ""
    )


def _outdated(root: Path, wanted: dict[str, str]) -> list[str]:
    made_from = {}
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        made_from = msgspec.json.decode((root / _INDEX).read_bytes(), type=_Index).made_from
    return [
        player
        for player, fingerprint in wanted.items()
        if not made_from.get(player, "").startswith(fingerprint)
        or not (root / dossier_file(player)).is_file()
    ]


def _unwanted(root: Path, wanted: dict[str, str]) -> list[str]:
    present = {f"{FOLDER}/{path.name}" for path in (root / FOLDER).glob("*.age")}
    orphaned_index = [_INDEX] if not wanted and (root / _INDEX).exists() else []
    return sorted(present - set(map(dossier_file, wanted))) + orphaned_index


def _locked(campaign: Campaign, players: list[str]) -> dict[str, bytes]:
    """Each is a length, that many bytes of compressed JSON, and padding."""
    from turnwright.publish.dossier import Dossiers  # Slow, and seldom needed.

    campaign.require_key()
    dossiers, keys = Dossiers(campaign), _keys(campaign)
    packed = {player: zlib.compress(msgspec.json.encode(dossiers.of(player)), 9) for player in players}
    # All as long as the longest, so that no player's says how much that player has.
    longest = _LENGTH_BYTES + max(map(len, packed.values()))
    return {
        dossier_file(player): age.encrypt(
            age.pad((len(data).to_bytes(_LENGTH_BYTES) + data).ljust(longest)), keys[player]
        )
        for player, data in packed.items()
    }
