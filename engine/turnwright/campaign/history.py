"""state/: one folder for each resolved step, never edited, and each chained to the one before by its hash.

A step exists from the moment that its folder is renamed into place. current.json follows, as a readable
copy of the newest state which also pins the newest record's hash.
"""

import hashlib
import shutil
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from turnwright.campaign.deadlines import Deadline
from turnwright.campaign.desk import Desk
from turnwright.campaign.files import UPGRADE, refused, too_new, write_durably
from turnwright.core import Event, Map, Ruleset, Table, View
from turnwright.core.requests import FORMAT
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

GM = "gm"
"""The group of the steps that are the GM's own."""

RESTORE = (
    "Nobody should edit state/ by hand: a ruling in gm.yaml makes such changes. `git checkout HEAD -- state` "
    "puts back what was committed. If the edit itself was committed, revert that commit."
)


class Sent(Struct, omit_defaults=True):
    """What became of one player's order file."""

    player: str
    file: str
    status: Literal["accepted", "refused", "missing", "overruled"]
    """A battle report is overruled if the GM chose another result."""
    reasons: list[str] = []
    by: str | None = None
    """Who sent it, if CI saw that the player did not."""
    bot: bool = False
    """Whether a bot answered instead, in `bot_file`."""


class Record(Struct, kw_only=True):
    format: int = FORMAT
    step: int
    previous: str | None
    """The hash of the record before this one."""
    kind: Literal["play", "rulings", "undo"] = "play"
    undoes: int | None = None
    redoes: int | None = None
    """The undone step in whose place this one was played."""
    ruleset: str
    rules_version: int
    turn: int
    stage: str
    group: str
    seed: str
    seed_given: bool
    """Whether a person chose the seed."""
    forced: bool
    resolved_at: datetime
    schedule: Deadline | None
    deadlines: dict[str, datetime]
    """For each group's next step, under that schedule."""
    players: dict[str, str]
    fixed: dict[str, str]
    """Fingerprints of the parts of campaign.yaml that the first step copied into the state."""
    orders: list[Sent]
    desk: Desk = msgspec.field(default_factory=Desk)
    files: dict[str, str] = {}
    """The hash of every other file in the step's folder."""

    @property
    def title(self) -> str:
        """To follow a verb, as in "Resolve turn 3"."""
        if self.kind != "play":
            return f"the {self.kind} of turn {self.turn}"
        parts = [] if self.group == "all" else dict.fromkeys([self.group, self.stage])
        return f"turn {self.turn}" + f" ({', '.join(parts)})" * bool(parts)


class _Versioned(Struct):
    format: int


class _Current(Struct):
    step: int


class _State(Struct):
    rules_version: int
    state: dict[str, Any]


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


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def encode(**fields: Any) -> bytes:
    """Sorted and indented, so that diffs read well, and always with the format's version."""
    return (
        msgspec.json.format(msgspec.json.encode({"format": FORMAT, **fields}, order="sorted"), indent=1)
        + b"\n"
    )


def step_folder(step: int) -> str:
    return f"{HISTORY}/{step:04}"


def bot_file(player: str) -> str:
    """Within a step's folder."""
    return f"bots/{player}.yaml"


@dataclass(frozen=True)
class StoredStep:
    """A step's folder. Every file is checked against the record as it is read."""

    root: Path
    record: Record
    hash: str

    @property
    def folder(self) -> str:
        return step_folder(self.record.step)

    def read(self, name: str) -> bytes:
        data = _read(self.root, f"{self.folder}/{name}")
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
        return decode(self.read(EVENTS), _Events, f"{self.folder}/{EVENTS}").events

    def view(self) -> View:
        return decode(self.read(VIEW), _View, f"{self.folder}/{VIEW}").view

    def brief_view(self) -> View:
        """Without the rosters and the rules, which are most of it."""
        scene = decode(self.read(VIEW), _BriefView, f"{self.folder}/{VIEW}").view
        return View(map=scene.map, standings=scene.standings, players={}, rules=[], story=scene.story)

    def view_before(self) -> View | None:
        """Only the first step has one."""
        if VIEW_BEFORE not in self.record.files:
            return None
        return decode(self.read(VIEW_BEFORE), _View, f"{self.folder}/{VIEW_BEFORE}").view

    def current_json(self) -> bytes:
        stored = decode(self.read(STATE), _State, f"{self.folder}/{STATE}")
        return encode(step=self.record.step, head=self.hash, **msgspec.structs.asdict(stored))


@dataclass(frozen=True)
class History:
    root: Path

    def length(self) -> int:
        """The number of the newest step; 0 before the first."""
        folder = self.root / HISTORY
        names = [path.name for path in folder.iterdir()] if folder.is_dir() else []
        return max((int(name) for name in names if name.isascii() and name.isdigit()), default=0)

    def step(self, number: int) -> StoredStep:
        file = f"{step_folder(number)}/{RECORD}"
        data = _read(self.root, file)
        record = decode(data, Record, file)
        if record.step != number:
            raise refused(
                file, f"The folder of step {number} holds the record of step {record.step}. {RESTORE}"
            )
        return StoredStep(self.root, record, digest(data))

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
        length, path = self.length(), self.root / CURRENT
        head = self.step(length) if length else None
        found = path.read_bytes() if path.is_file() else None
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


def _read(root: Path, file: str) -> bytes:
    try:
        return (root / file).read_bytes()
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        raise refused(file, f"This file is missing. {RESTORE}") from None


def decode(data: bytes, model: type[T], file: str) -> T:
    try:
        if message := too_new(msgspec.json.decode(data, type=_Versioned).format):
            raise refused(file, message)
        return msgspec.json.decode(data, type=model)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise refused(file, f"This file is damaged ({error}). {RESTORE}") from None
