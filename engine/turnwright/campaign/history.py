"""state/: one folder for each resolved step, never edited, and each chained to the one before by its hash.

A step exists from the moment that its folder is renamed into place. current.json follows, as a readable
copy of the newest state which also pins the newest record's hash.
"""

import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from turnwright.campaign import vault
from turnwright.campaign.desk import Desk
from turnwright.campaign.files import UPGRADE, refused, write_durably
from turnwright.campaign.record import Record
from turnwright.campaign.seal import NO_KEY
from turnwright.campaign.storage import RESTORE, decode, digest, encode, read_stored
from turnwright.core import Event, Map, Ruleset, Table, View
from turnwright.core.problems import RefusedError
from turnwright.core.runner import EVERYONE

T = TypeVar("T")

CURRENT = "state/current.json"
HISTORY = "state/history"
_LANDING = "state/.landing"

RECORD, START, STATE, EVENTS, VIEW = (
    "record.json",
    "start.json",
    "state.json",
    "events.json",
    f"views/{EVERYONE}.json",
)
VIEW_BEFORE = f"views/{EVERYONE}.start.json"
INPUTS = "inputs/"
RULINGS = "rulings.yaml"
"""Those that a command made, in place of a gm.yaml."""
PUBLIC_STATE = f"state.{EVERYONE}.json"
"""Under fog: as much of the state as everybody may see."""
WHOLE = "whole/"
"""Under fog, within the vault: the views as they would be with nothing hidden."""
REVEALED = "revealed.json"

GM = "gm"
"""The group of the steps that are the GM's own."""


class _Current(Struct):
    step: int


class _State(Struct):
    rules_version: int
    state: dict[str, Any]


class _Revealed(Struct):
    keys: dict[int, str]


class _Events(Struct):
    events: list[Event]


class _View(Struct):
    view: View


class _Scene(Struct, kw_only=True):
    map: Map | None = None
    standings: Table
    story: list[Event] = []


class _BriefView(Struct):
    view: _Scene


def step_folder(step: int) -> str:
    return f"{HISTORY}/{step:04}"


def bot_file(player: str) -> str:
    """Within a step's folder."""
    return f"bots/{player}.yaml"


@dataclass(frozen=True)
class StoredStep:
    """A step's folder. Every file is checked against the record as it is read."""

    history: "History"
    record: Record
    hash: str

    @property
    def root(self) -> Path:
        return self.history.root

    @property
    def hidden(self) -> bool:
        """Whether it lies under a fog that has not been lifted."""
        return self.record.key is not None and self.record.step not in self.history.revealed

    @cached_property
    def key(self) -> str | None:
        """That of its vault, if it has one and it can be had."""
        if not self.record.key:
            return None
        return self.history.revealed.get(self.record.step) or vault.unwrap(
            self.record.key, self.history.secrets
        )

    @property
    def locked(self) -> bool:
        return self.record.key is not None and self.key is None

    @property
    def seed(self) -> str:
        return self.read(vault.SEED).decode() if self.record.key else self.record.seed

    @cached_property
    def _vault(self) -> dict[str, bytes]:
        files = vault.unlock(self.read(vault.FILE), self.key) if self.key else {}
        if files is None:
            raise refused(f"{self.folder}/{vault.FILE}", f"The step's key does not open this file. {RESTORE}")
        return files

    def has(self, name: str) -> bool:
        """Whether it holds this file, and can show it."""
        return name in self.record.files or name in self._vault

    @property
    def folder(self) -> str:
        return step_folder(self.record.step)

    def holds_as_it_is(self, file: str) -> bool:
        """Whether a file of the campaign is one of its inputs, and has not changed since."""
        path = self.root / file
        return self.has(INPUTS + file) and path.is_file() and path.read_bytes() == self.read(INPUTS + file)

    def read(self, name: str) -> bytes:
        if name not in self.record.files:
            if self.locked:
                raise RefusedError(NO_KEY)
            if name in self._vault:
                return self._vault[name]
        data = read_stored(self.root, f"{self.folder}/{name}")
        if digest(data) != self.record.files.get(name):
            fix = RESTORE
            if digest(data.replace(b"\r\n", b"\n")) == self.record.files.get(name):
                fix = f"Its line endings were changed: .gitattributes needs the line `state/** -text`. {fix}"
            raise refused(
                f"{self.folder}/{name}", f"This file is not as step {self.record.step} left it. {fix}"
            )
        return data

    def state(self, ruleset: Ruleset[T], name: str = STATE) -> T:
        file = f"{self.folder}/{name}"
        stored = decode(self.read(name), _State, file)
        if stored.rules_version > ruleset.version:
            raise refused(file, f"This turn was played under newer rules than this engine has. {UPGRADE}")
        if stored.rules_version < ruleset.version:
            stored.state = ruleset.migrate(stored.state, stored.rules_version)
        try:
            return msgspec.convert(stored.state, ruleset.state_model, str_keys=True)
        except msgspec.ValidationError as error:
            raise refused(file, f"This state is damaged ({error}). {RESTORE}") from None

    def events(self) -> list[Event]:
        """Under fog and without the key, only those that everybody may know of."""
        if self.locked:
            return self.brief_view().story
        return decode(self.read(EVENTS), _Events, f"{self.folder}/{EVENTS}").events

    def public_story(self) -> list[Event]:
        """As it was told at the time, whatever has been revealed since."""
        return decode(self.read(VIEW), _BriefView, f"{self.folder}/{VIEW}").view.story

    def view(self) -> View:
        return decode(self._public(VIEW), _View, f"{self.folder}/{VIEW}").view

    def brief_view(self) -> View:
        """Without the rosters and the rules, which are most of it."""
        scene = decode(self._public(VIEW), _BriefView, f"{self.folder}/{VIEW}").view
        return View(map=scene.map, standings=scene.standings, players={}, rules=[], story=scene.story)

    def view_before(self) -> View | None:
        """Only the first step has one."""
        if VIEW_BEFORE not in self.record.files:
            return None
        return decode(self._public(VIEW_BEFORE), _View, f"{self.folder}/{VIEW_BEFORE}").view

    def _public(self, view: str) -> bytes:
        return self.read(WHOLE + view if self.record.key and not self.hidden else view)

    def current_json(self) -> bytes:
        name = PUBLIC_STATE if self.record.key else STATE
        stored = decode(self.read(name), _State, f"{self.folder}/{name}")
        return encode(step=self.record.step, head=self.hash, **msgspec.structs.asdict(stored))


@dataclass(frozen=True)
class History:
    root: Path
    secrets: tuple[str, ...] = ()
    """The campaign's keys, if they are at hand."""

    @cached_property
    def revealed(self) -> dict[int, str]:
        """The keys of the steps whose fog has been lifted."""
        steps = map(self.step, self.step(self.length()).record.desk.reveals if self.length() else [])
        files = (decode(step.read(REVEALED), _Revealed, f"{step.folder}/{REVEALED}") for step in steps)
        return {number: key for file in files for number, key in file.keys.items()}

    def length(self) -> int:
        """The number of the newest step; 0 before the first."""
        folder = self.root / HISTORY
        names = [path.name for path in folder.iterdir()] if folder.is_dir() else []
        return max((int(name) for name in names if name.isascii() and name.isdigit()), default=0)

    def step(self, number: int) -> StoredStep:
        file = f"{step_folder(number)}/{RECORD}"
        data = read_stored(self.root, file)
        record = decode(data, Record, file)
        if record.step != number:
            raise refused(
                file, f"The folder of step {number} holds the record of step {record.step}. {RESTORE}"
            )
        return StoredStep(self, record, digest(data))

    def last_standing(self, number: int) -> StoredStep | None:
        """The newest step up to this one that is no undo, and that no undo up to this one took back."""
        while number:
            step = self.step(number)
            if step.record.undoes is None:
                return step
            number = min(step.record.undoes, number) - 1
        return None

    def before(self, step: StoredStep, ruleset: Ruleset[T]) -> tuple[T, Desk]:
        """The position that a step began from."""
        if step.record.step == 1:
            return step.state(ruleset, START), Desk()
        previous = self.step(step.record.step - 1)
        return previous.state(ruleset), previous.record.desk

    def head(self) -> tuple[StoredStep | None, bool]:
        """The newest step, and whether current.json has caught up with it."""
        # Read in this order, so that a step that lands meanwhile looks only as if it was cut short.
        found = path.read_bytes() if (path := self.root / CURRENT).is_file() else None
        head = self.step(length) if (length := self.length()) else None
        if found == (head.current_json() if head else None):
            return head, True
        # A resolve that was cut short leaves current.json one step behind.
        if head and found == (self.step(length - 1).current_json() if length > 1 else None):
            return head, False
        if found is not None and (claimed := decode(found, _Current, CURRENT).step) > length:
            raise refused(
                CURRENT, f"This is the state after step {claimed}, whose folder is missing. {RESTORE}"
            )
        raise refused(
            CURRENT, f"This file and the record of step {length} disagree: one was changed. {RESTORE}"
        )

    def append(self, record: Record, files: dict[str, bytes]) -> StoredStep:
        record = msgspec.structs.replace(record, files={name: digest(data) for name, data in files.items()})
        landing = self._empty_landing()
        for name, data in {**files, RECORD: encode(**msgspec.structs.asdict(record))}.items():
            write_durably(landing / name, data)
        (self.root / HISTORY).mkdir(exist_ok=True)
        landing.rename(self.root / step_folder(record.step))
        return self.step(record.step)

    def make_current(self, step: StoredStep) -> None:
        landing = self._empty_landing()
        write_durably(landing / "current.json", step.current_json())
        (landing / "current.json").replace(self.root / CURRENT)
        landing.rmdir()

    def _empty_landing(self) -> Path:
        shutil.rmtree(self.root / _LANDING, ignore_errors=True)
        return self.root / _LANDING
