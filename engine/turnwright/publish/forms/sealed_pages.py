"""What the site of a sealed campaign adds: age, the pages for keys and replies, and the locked pages."""

import json
import logging
from base64 import b64encode
from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import asdict

from turnwright.campaign.campaign import Campaign
from turnwright.core import Request
from turnwright.core.names import GM, slug
from turnwright.core.problems import RefusedError
from turnwright.forge.address import Address, address_in_workflow
from turnwright.history.state_files import own_pages_file
from turnwright.orders.filenames import SUFFIX
from turnwright.orders.judge import Checked
from turnwright.publish.forms.downloads import age_script
from turnwright.publish.render.site_paths import KEY_PAGE, File, hashed, script
from turnwright.reading.text import characters
from turnwright.sealing import age
from turnwright.sealing.campaign_key import Seal, key_file

_LOG = logging.getLogger("mkdocs.plugins.turnwright")


class Person(Struct, frozen=True):
    id: str
    name: str
    file: str
    recipient: str | None
    exists: bool
    dossier: str | None


class Envelope(Struct, frozen=True):
    """How one request's answer is sealed."""

    file: str
    binding: str
    readers: list[str]
    """The public keys that open it, beside the campaign's."""
    merged: str | None
    """The sealed file that is in, if there is one, in base64."""


class SealedPages:
    def __init__(self, campaign: Campaign) -> None:
        seal, fogged = campaign.secrecy.sealed().seal, campaign.secrecy.hides_forces
        self.recipient, self.commitment = seal.recipient, seal.commitment
        dossiers = _own_pages(campaign)
        self.people = [
            _person(seal, person, name, dossiers[person][0] if person in dossiers else None)
            for person, name in {**campaign.game.names, GM: "The GM"}.items()
        ]
        # A workflow should fail and leave the last site up, and under fog nothing opens without age.
        library = _age(
            "So this site's forms do not seal: they write plain files, to give to the GM.",
            needed=fogged or address_in_workflow() is not None,
        )
        self.can_seal = library is not None
        facts = {
            "slug": slug(campaign.config.settings.name),
            "recipient": seal.recipient,
            "fogged": fogged,
            "head": campaign.head.hash if campaign.head else None,
            "people": [asdict(person) for person in self.people],
            "age": library and library[0],
            "map": script("map.js"),
        }
        facts_file = _file("keys.js", f"window.twSeal = {json.dumps(facts)};\n")
        self.script = facts_file[0]
        self._files = [*filter(None, [library]), facts_file, *dossiers.values()]

    def files(self, page: Callable[..., str], address: Address | None) -> Iterator[File]:
        yield from self._files
        for name in ("key", "reply"):
            yield f"{name}.md", page(name, base="", address=address)


def starts_campaigns(campaign: Campaign) -> bool:
    """Whether its repository has the workflow with which a GM starts a campaign from a browser."""
    return (campaign.root / ".github/workflows/new-campaign.yml").is_file()


def key_library() -> File | None:
    return _age("So the page that makes a campaign's key does not work.", needed=False)


def key_page(campaign: Campaign, page: Callable[..., str], address: Address | None) -> Iterator[File]:
    if starts_campaigns(campaign):
        library = key_library()
        yield from filter(None, [library])
        yield f"{KEY_PAGE}.md", page(KEY_PAGE, base="", address=address, library=library and library[0])


def envelope_for(campaign: Campaign, request: Request, file: str, sent: Checked | None) -> Envelope:
    sealed = campaign.secrecy.sealed()
    return Envelope(file + SUFFIX, sealed.seal.binding(request), sealed.readers_of(request), ciphertext(sent))


def ciphertext(sent: Checked | None) -> str | None:
    """In base64, if the file is a sealed one."""
    if not sent or not sent.file.endswith(SUFFIX):
        return None
    sealed = sent.sealed or b""
    binary = sealed if age.is_binary(sealed) else age.unarmoured(characters(sealed))
    return b64encode(binary or b"").decode()


def _age(without_it: str, *, needed: bool) -> File | None:
    try:
        return _file("age.js", age_script())
    except RefusedError as error:
        if needed:
            raise
        _LOG.warning("%s\n%s", error, without_it)
        return None


def _person(seal: Seal, person: str, name: str, dossier: str | None) -> Person:
    file = key_file(person)
    return Person(person, name, file, seal.key_of(person), (seal.root / file).exists(), dossier)


def _own_pages(campaign: Campaign) -> dict[str, File]:
    """In scripts, because a page that is opened from a disk may not fetch."""
    readers = [*campaign.secrecy.readers(), GM] if campaign.secrecy.hides_forces else []
    paths = {person: campaign.root / own_pages_file(person) for person in readers}
    locked = {player: path.read_bytes() for player, path in paths.items() if path.is_file()}
    return {
        player: _file("dossier.js", f'document.currentScript.twData="{b64encode(data).decode()}";\n')
        for player, data in locked.items()
    }


def _file(name: str, text: str) -> File:
    return hashed(name, text), text
