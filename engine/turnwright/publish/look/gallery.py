"""The site's copies of pictures. One is made only when a page shows it, so no other is ever published."""

import logging
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from turnwright.core import Event
from turnwright.core.problems import RefusedError
from turnwright.pictures.folder import PictureFolder, missing
from turnwright.pictures.limits import LONGEST_SIDE
from turnwright.publish.render.site_paths import hashed

_LOG = logging.getLogger("mkdocs.plugins.turnwright")


class Shown(Struct, frozen=True):
    file: str
    width: int
    height: int


class Gallery:
    def __init__(self, root: Path) -> None:
        self._folder = PictureFolder(root)
        self._shown: dict[tuple[object, ...], Shown | None] = {}
        self._files: list[tuple[str, bytes]] = []

    def show(self, name: str | None, longest: int = LONGEST_SIDE, player: str | None = None) -> Shown | None:
        """None, with a warning, if it is missing or cannot be used."""
        key = (name, longest, player)
        if name and key not in self._shown:
            try:
                self._shown[key] = self._copy(name, longest, player)
            except RefusedError as error:
                _LOG.warning("%s The site leaves it out.", error.problems[0])
                self._shown[key] = None
        return self._shown.get(key)

    def photos(self, event: Event) -> list[tuple[Shown, str]]:
        """Each with its caption."""
        sender = event.players[0] if event.players else None
        found = ((self.show(photo.picture, player=sender), photo.caption) for photo in event.photos)
        return [(shown, caption) for shown, caption in found if shown]

    def new_files(self) -> Iterator[tuple[str, bytes]]:
        """They are handed over as they are made, so that a long campaign's are never all in memory."""
        while self._files:
            yield self._files.pop()

    def _copy(self, name: str, longest: int, player: str | None) -> Shown:
        if not (file := self._folder.find(name, player)):
            raise RefusedError(missing(name, player))
        from turnwright.pictures.clean import cleaned, read_picture

        original = read_picture(self._folder.root, file)
        copy = cleaned(original, file, longest)
        # Not by the copy, whose bytes vary with the machine: pages that were locked elsewhere name it too.
        address = hashed(f"picture-{longest}{copy.suffix}", original)
        self._files.append((address, copy.data))
        return Shown(address, copy.width, copy.height)
