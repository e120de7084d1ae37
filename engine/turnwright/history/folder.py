"""The files of one step, each given whole, though it may be stored as changes, in the vault, or both."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from turnwright.core.problems import RefusedError
from turnwright.disk.json_files import damaged, digest, read_stored
from turnwright.history import changes
from turnwright.history.record import Record
from turnwright.history.state_files import step_folder
from turnwright.sealing import vault
from turnwright.sealing.campaign_key import NO_KEY


class _History(Protocol):
    @property
    def root(self) -> Path: ...
    @property
    def secrets(self) -> tuple[str, ...]: ...
    @property
    def revealed(self) -> Mapping[int, str]: ...
    @property
    def base(self) -> Callable[[int], "StepFolder"]: ...


@dataclass(frozen=True)
class StepFolder:
    """Every file is checked against the record as it is read."""

    history: _History
    own: Record
    """As much as record.json holds."""
    hash: str
    _kept: dict[str, bytes] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def root(self) -> Path:
        return self.history.root

    @property
    def folder(self) -> str:
        return step_folder(self.own.step)

    @cached_property
    def key(self) -> str | None:
        """That of its vault, if it has one and it can be had."""
        if not self.own.key:
            return None
        return self.history.revealed.get(self.own.step) or vault.unwrap(self.own.key, self.history.secrets)

    @property
    def locked(self) -> bool:
        return self.own.key is not None and self.key is None

    def names(self) -> list[str]:
        return sorted(name.removesuffix(changes.SUFFIX) for name in {*self.own.files, *self._vault})

    def shows(self, name: str) -> bool:
        """Whether it holds this file outside its vault."""
        return name in self.own.files or name + changes.SUFFIX in self.own.files

    def has(self, name: str) -> bool:
        """Whether it holds this file, and can show it."""
        return self.shows(name) or name in self._vault or name + changes.SUFFIX in self._vault

    def stored_as(self, name: str) -> str:
        held = self.own.files if self.shows(name) else self._vault
        return name + changes.SUFFIX if name + changes.SUFFIX in held else name

    def read(self, name: str) -> bytes:
        if name in self._kept:
            return self._kept[name]
        data = self._stored(stored := self.stored_as(name))
        if stored == name:
            return data
        base = changes.base_of(self.own.step)
        whole = base < self.own.step and changes.applied(data, self.history.base(base).keep(name))
        if not whole:
            raise self.damaged(f"These changes do not fit the file of step {base}.", stored)
        return whole

    def keep(self, name: str) -> bytes:
        """Reads a file that will be wanted again. The site holds every step, so `read` keeps none."""
        return self._kept.setdefault(name, self.read(name))

    def damaged(self, fault: str, name: str = "") -> RefusedError:
        """Of one of its files or, without a name, of the whole step."""
        return damaged(f"{self.folder}/{name}" if name else self.folder, fault)

    @cached_property
    def _vault(self) -> dict[str, bytes]:
        files = vault.unlock(self.read(vault.FILE), self.key) if self.key else {}
        if files is None:
            raise self.damaged("The step's key does not open this file.", vault.FILE)
        return files

    def _stored(self, name: str) -> bytes:
        if name not in self.own.files:
            if self.locked:
                raise RefusedError(NO_KEY)
            if name in self._vault:
                return self._vault[name]
        data = read_stored(self.root, f"{self.folder}/{name}")
        if digest(data) != self.own.files.get(name):
            fault = f"This file is not as step {self.own.step} left it."
            if digest(data.replace(b"\r\n", b"\n")) == self.own.files.get(name):
                fault += " Its line endings were changed: .gitattributes needs the line `state/** -text`."
            raise self.damaged(fault, name)
        return data
