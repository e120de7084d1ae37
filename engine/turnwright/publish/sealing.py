"""What the site of a sealed campaign adds: age, the pages for keys and replies, and the locked dossiers."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

from turnwright.campaign import age
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.folder import Campaign
from turnwright.campaign.seal import Seal, key_file
from turnwright.core.names import GM, slug
from turnwright.forge.address import Address
from turnwright.publish.bundle import age_script
from turnwright.publish.calls import Ask
from turnwright.publish.paths import File, hashed, script
from turnwright.publish.private import dossier_file


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    file: str
    recipient: str | None
    link: str | None
    """To that file on the forge: to edit it if it is there, or else for a key to be appended."""
    dossier: str | None


@dataclass(frozen=True)
class Envelope:
    """How one request's answer is sealed."""

    file: str
    binding: str
    merged: str | None
    """The sealed file that is in, if there is one, in base64."""


class Secrecy:
    def __init__(self, campaign: Campaign, seal: Seal, address: Address | None) -> None:
        self.fogged, self.recipient, self.commitment = campaign.fogged, seal.recipient, seal.commitment
        dossiers = _dossiers(campaign)
        self.people = [
            _person(seal, person, name, address, dossiers[person][0] if person in dossiers else None)
            for person, name in {**campaign.game.names, GM: "The GM"}.items()
        ]
        library = _file("age.js", age_script())
        facts = {
            "slug": slug(campaign.charter.settings.name),
            "recipient": seal.recipient,
            "fogged": campaign.fogged,
            "head": campaign.head.hash if campaign.head else None,
            "people": [asdict(person) for person in self.people],
            "age": library[0],
            "map": script("map.js"),
        }
        facts_file = _file("keys.js", f"window.twSeal = {json.dumps(facts)};\n")
        self.script = facts_file[0]
        self._files = [library, facts_file, *dossiers.values()]

    def files(self, page: Callable[..., str], address: Address | None) -> Iterator[File]:
        yield from self._files
        for name in ("key", "reply"):
            yield f"{name}.md", page(name, base="", address=address)


def envelope_for(campaign: Campaign, ask: Ask) -> Envelope | None:
    """None if the answer goes in the open."""
    file = campaign.files_for(ask.request)[0]
    if not (campaign.seal and file.endswith(SUFFIX)):
        return None
    merged = None
    if campaign.file_for(ask.request) == file:
        sealed = (ask.sent and ask.sent.sealed) or b""
        binary = sealed if age.is_binary(sealed) else age.unarmoured(sealed.decode(errors="replace"))
        merged = b64encode(binary or b"").decode()
    return Envelope(file, campaign.seal.binding(ask.request), merged)


def _person(seal: Seal, person: str, name: str, address: Address | None, dossier: str | None) -> Person:
    file = key_file(person)
    link = None
    if address:
        link = address.edit(file) if (seal.root / file).exists() else address.new_file(file, "")
    return Person(person, name, file, seal.key_of(person), link, dossier)


def _dossiers(campaign: Campaign) -> dict[str, File]:
    """In scripts, because a page that is opened from a disk may not fetch."""
    paths = {player: campaign.root / dossier_file(player) for player in campaign.game.names}
    locked = {player: path.read_bytes() for player, path in paths.items() if path.is_file()}
    return {
        player: _file("dossier.js", f'document.currentScript.twData="{b64encode(data).decode()}";\n')
        for player, data in locked.items()
        if campaign.fogged
    }


def _file(name: str, text: str) -> File:
    return hashed(name, text), text
