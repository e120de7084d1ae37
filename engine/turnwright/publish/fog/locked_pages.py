"""state/players/: under fog, each player's own pages and the GM's desk, locked to their own key.

Publish never has the campaign's key, so whoever has it makes these beforehand, and the site only copies them.
Git cannot compress what is encrypted, so they stay out of the campaign's history. They reach Publish on a
branch of their own, which only ever has one commit.
"""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.status import status_of
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError
from turnwright.disk.files import read_limited, write_durably
from turnwright.disk.git import GitError, run_git
from turnwright.disk.json_files import digest, encode
from turnwright.disk.repository import Repository
from turnwright.history.state_files import PAGES_BRANCH, PLAYER_PAGES, own_pages_file
from turnwright.pictures import limits
from turnwright.pictures.folder import PictureFolder
from turnwright.publish.forms.report_marks import desk_mark, report_files, reports_mark
from turnwright.publish.render.site_paths import assets
from turnwright.sealing import age

MESSAGE = "Renew the players' own pages"
_INDEX = f"{PLAYER_PAGES}/index.json"
_LENGTH_BYTES = 4


class _Index(msgspec.Struct):
    made_from: dict[str, str]
    """By player, a hash of the public facts behind their own pages, then a keyed one of any reports."""


def stale(campaign: Campaign) -> bool:
    """This needs no key."""
    wanted = _wanted(campaign)
    return bool(_outdated(campaign.root, wanted) or _unwanted(campaign.root, wanted))


def renew(campaign: Campaign) -> bool:
    """Says whether any were out of date."""
    root, repository = campaign.root, Repository(campaign.root)
    with repository.exclusively():
        wanted = _wanted(campaign)
        outdated, unwanted = _outdated(root, wanted), _unwanted(root, wanted)
        if not (outdated or unwanted):
            return False
        written = _locked(campaign, outdated) if outdated else {}
        # Last, so that a run which is cut short leaves the rest stale.
        if wanted:
            written[_INDEX] = encode(made_from=wanted)
        # A campaign of format 1 has them in its history.
        if repository.has(PLAYER_PAGES):
            repository.commit_copy(repository.git_dir, PLAYER_PAGES, "Keep the players' own pages apart")
        for file in unwanted:
            (root / file).unlink()
        for file, data in written.items():
            write_durably(root / file, data)
    return True


def take_from_branch(root: Path) -> None:
    """Those that the Resolve workflow last made, if this copy has fetched any."""
    with suppress(GitError):
        run_git(root, "restore", f"--source=refs/remotes/origin/{PAGES_BRANCH}", "--", PLAYER_PAGES)


def _keys(campaign: Campaign) -> dict[str, str]:
    secrecy = campaign.secrecy
    keys = secrecy.readers() | ({GM: secrecy.sealed().seal.key_of(GM)} if secrecy.hides_forces else {})
    return {person: key for person, key in keys.items() if key}


def _wanted(campaign: Campaign) -> dict[str, str]:
    if not (keys := _keys(campaign)):
        return {}
    facts = {
        "position": campaign.head.hash if campaign.head else campaign.config.fingerprints(),
        "names": [campaign.config.settings.name, *campaign.game.names.items()],
        "look": _look(campaign),
        # An upgraded engine's scripts may not understand an older one's data.
        "scripts": [name for name, _ in assets()],
        "rules": campaign.game.ruleset.version,
    }
    return {
        player: digest(encode(key=key, reports=_public_mark(campaign, player), **facts))
        + _secret_mark(campaign, player)
        for player, key in keys.items()
    }


def _public_mark(campaign: Campaign, person: str) -> str:
    return desk_mark(campaign) if person == GM else reports_mark(campaign, person)


def _look(campaign: Campaign) -> list[object]:
    """As much of the club's look as a player's own pages hold."""
    settings, background = campaign.config.settings, b""
    if settings.map and (file := PictureFolder(campaign.root).find(settings.map.background or "")):
        with suppress(RefusedError):
            background = read_limited(campaign.root / file, file, limits.BYTES)
    return [campaign.config.colours(), settings.teams, settings.places, settings.map, digest(background)]


def _secret_mark(campaign: Campaign, player: str) -> str:
    """Only the key's holder can tell that a plain report has been edited."""
    seal, sides = campaign.secrecy.sealed().seal, campaign.game.names if player == GM else [player]
    reports = {file: data for side in sides for file, data in report_files(campaign, side).items()}
    return f"/{seal.mac(f'reports {digest(encode(files=reports))}')}" if seal.secrets and reports else ""


def _outdated(root: Path, wanted: dict[str, str]) -> list[str]:
    made_from = {}
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        made_from = msgspec.json.decode((root / _INDEX).read_bytes(), type=_Index).made_from
    return [
        player
        for player, fingerprint in wanted.items()
        if not made_from.get(player, "").startswith(fingerprint)
        or not (root / own_pages_file(player)).is_file()
    ]


def _unwanted(root: Path, wanted: dict[str, str]) -> list[str]:
    present = {f"{PLAYER_PAGES}/{path.name}" for path in (root / PLAYER_PAGES).glob("*.age")}
    orphaned_index = [_INDEX] if not wanted and (root / _INDEX).exists() else []
    return sorted(present - set(map(own_pages_file, wanted))) + orphaned_index


def _locked(campaign: Campaign, players: list[str]) -> dict[str, bytes]:
    """Each is a length, that many bytes of compressed JSON, and padding."""
    # These are slow, and seldom needed.
    from turnwright.publish.fog.player_pages import OwnPageMaker
    from turnwright.publish.forms.desk_contents import desk_contents

    campaign.secrecy.require_key()
    keys, locked = _keys(campaign), dict[str, bytes]()
    if sides := [player for player in players if player != GM]:
        maker = OwnPageMaker(campaign)
        locked |= _padded_alike({player: maker.of(player) for player in sides}, keys)
    if GM in players:
        desk = desk_contents(campaign, status_of(campaign, datetime.now(UTC)), public=False)
        locked |= _padded_alike({GM: {"mark": desk_mark(campaign), "desk": desk}}, keys)
    return locked


def _padded_alike(pages: Mapping[str, object], keys: Mapping[str, str]) -> dict[str, bytes]:
    packed = {player: zlib.compress(msgspec.json.encode(its), 9) for player, its in pages.items()}
    # All as long as the longest, so that no player's says how much that player has.
    longest = _LENGTH_BYTES + max(map(len, packed.values()))
    return {
        own_pages_file(player): age.encrypt(
            age.pad((len(data).to_bytes(_LENGTH_BYTES) + data).ljust(longest)), keys[player]
        )
        for player, data in packed.items()
    }
