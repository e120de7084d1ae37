"""state/: one folder for each resolved step, never edited, and each chained to the one before by its hash.

A step exists from the moment that its folder is renamed into place. current.json follows, as a readable
copy of the newest state which also pins the newest record's hash.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, structs

from turnwright.core import Event, Map, Problem, Ruleset, Table, View
from turnwright.core.problems import RefusedError
from turnwright.disk.files import refused, write_durably, write_whole
from turnwright.disk.json_files import RESTORE, damaged, decode, digest, encode, read_stored
from turnwright.history import changes
from turnwright.history.carryover import Carryover
from turnwright.history.folder import StepFolder
from turnwright.history.record import FORMAT, Carried, Record
from turnwright.history.state_files import (
    CARRIED,
    CARRYOVER,
    CURRENT,
    EVENTS,
    HISTORY,
    INPUTS,
    RECORD,
    REVEALED,
    SCENE,
    START,
    START_SCENE,
    STATE,
    public,
    step_folder,
)
from turnwright.reading.formats import UPGRADE
from turnwright.sealing import vault
from turnwright.settings.campaign_yaml import FILE

T = TypeVar("T")

_LANDING = "state/.landing"
_BASES_KEPT = 16


class _Current(Struct):
    step: int


class _State(Struct):
    rules_version: int
    state: msgspec.Raw


class _Revealed(Struct):
    keys: dict[int, str]


class _Carryover(Struct):
    carryover: Carryover = msgspec.field(name="desk")


class _Events(Struct):
    events: list[Event]


class _Scene(Struct, kw_only=True):
    map: Map | None = None
    standings: Table


class BrokenLinkError(RefusedError):
    def __init__(self, step: int) -> None:
        message = f"This record or that of step {step - 1} was changed. {RESTORE}"
        super().__init__(Problem("error", message, file=f"{step_folder(step)}/{RECORD}"))
        self.step = step


def encode_state(ruleset: Ruleset[T], state: T) -> bytes:
    return encode(rules_version=ruleset.version, state=state)


def encode_scene(view: View) -> bytes:
    return encode(map=view.map, standings=view.standings)


@dataclass(frozen=True)
class StoredStep(StepFolder):
    """What a step's files say."""

    history: "History"

    @cached_property
    def record(self) -> Record:
        if self.own.format == 1:
            return self.own
        return structs.replace(self.own, **structs.asdict(self._decoded(CARRIED, Carried)))

    @property
    def hidden(self) -> bool:
        """Whether it lies under a fog that has not been lifted."""
        return self.own.key is not None and self.own.step not in self.history.revealed

    @property
    def seed(self) -> str:
        return self.read(vault.SEED).decode() if self.own.key else self.own.seed

    @cached_property
    def carryover(self) -> Carryover:
        """Under fog and without the key, only as much as the record shows."""
        return (
            self._decoded(CARRYOVER, _Carryover).carryover if self.has(CARRYOVER) else self.record.carryover
        )

    def settings(self) -> bytes:
        """campaign.yaml, as it was then."""
        holder = self.history.base(self.own.settings_in) if self.own.settings_in else self
        return holder.keep(INPUTS + FILE)

    def holds_as_it_is(self, file: str) -> bool:
        """Whether a file of the campaign is one of its inputs, and has not changed since."""
        path = self.root / file
        return self.has(INPUTS + file) and path.is_file() and path.read_bytes() == self.read(INPUTS + file)

    def state(self, ruleset: Ruleset[T], name: str = STATE) -> T:
        file, stored = f"{self.folder}/{self.stored_as(name)}", self._decoded(name, _State)
        if stored.rules_version > ruleset.version:
            raise refused(file, f"This turn was played under newer rules than this engine has. {UPGRADE}")
        try:
            if stored.rules_version == ruleset.version:
                return msgspec.json.decode(stored.state, type=ruleset.state_model)
            old = msgspec.json.decode(stored.state, type=dict[str, Any])
            return msgspec.convert(
                ruleset.migrate(old, stored.rules_version), ruleset.state_model, str_keys=True
            )
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise damaged(file, f"This state is damaged ({error}).") from None

    def left(self, ruleset: Ruleset[T], state: T) -> bool:
        """Whether this is the state after it. To compare bytes is quicker, but a model may gain a default."""
        return encode_state(ruleset, state) == self.read(STATE) or state == self.state(ruleset)

    def events(self) -> list[Event]:
        """Under fog and without the key, only those that everybody may know of."""
        return self._decoded(public(EVENTS) if self.locked else EVENTS, _Events).events

    def public_story(self) -> list[Event]:
        """As it was told at the time, whatever has been revealed since."""
        return self._decoded(public(EVENTS) if self.record.key else EVENTS, _Events).events

    def brief_view(self) -> View:
        """The map, the standings and the story, as everybody may now see them."""
        return self._view(SCENE, self._decoded(self._shown(EVENTS), _Events).events)

    def view_before(self) -> View | None:
        """Only the first step has one."""
        return self._view(START_SCENE, []) if self.record.step == 1 else None

    def keys_revealed(self) -> dict[int, str]:
        return self._decoded(REVEALED, _Revealed).keys

    def current_json(self) -> bytes:
        stored = self._decoded(public(STATE) if self.record.key else STATE, _State)
        return encode(step=self.record.step, head=self.hash, **structs.asdict(stored))

    def _view(self, name: str, story: list[Event]) -> View:
        scene = self._decoded(self._shown(name), _Scene)
        return View(map=scene.map, standings=scene.standings, players={}, rules=[], story=story)

    def _shown(self, name: str) -> str:
        return public(name) if self.hidden else name

    def _decoded(self, name: str, model: type[T]) -> T:
        return decode(self.read(name), model, f"{self.folder}/{self.stored_as(name)}")


@dataclass(frozen=True)
class History:
    root: Path
    secrets: tuple[str, ...] = ()
    """The campaign's keys, if they are at hand."""

    @cached_property
    def revealed(self) -> dict[int, str]:
        """The keys of the steps whose fog has been lifted."""
        reveals = self.step(length).record.carryover.reveals if (length := self.length()) else []
        return {number: key for each in reveals for number, key in self.step(each).keys_revealed().items()}

    @cached_property
    def base(self) -> Callable[[int], StoredStep]:
        """As `step`, but it keeps the latest, since neighbouring steps are rebuilt from the same few."""
        return lru_cache(_BASES_KEPT)(self.step)

    def length(self) -> int:
        """The number of the newest step; 0 before the first."""
        folder = self.root / HISTORY
        # pathlib takes five times as long, which tells in an old campaign.
        names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208
        return max((int(name) for name in names if name.isascii() and name.isdigit()), default=0)

    def step(self, number: int) -> StoredStep:
        file = f"{step_folder(number)}/{RECORD}"
        data = read_stored(self.root, file)
        record = decode(data, Record, file, FORMAT)
        if record.step != number:
            raise damaged(file, f"The folder of step {number} holds the record of step {record.step}.")
        return StoredStep(self, record, digest(data))

    def last_standing(self, number: int) -> StoredStep | None:
        """The newest step up to this one that is no undo, and that no undo up to this one took back."""
        while number:
            step = self.step(number)
            if step.record.undoes is None:
                return step
            number = min(step.record.undoes, number) - 1
        return None

    def standing(self, number: int) -> Iterator[StoredStep]:
        """That one, and each that stands before it."""
        while step := self.last_standing(number):
            yield step
            number = step.record.step - 1

    def before(self, step: StoredStep, ruleset: Ruleset[T]) -> tuple[T, Carryover]:
        """The position that a step began from."""
        if step.record.step == 1:
            return step.state(ruleset, START), Carryover()
        previous = self.step(step.record.step - 1)
        return previous.state(ruleset), previous.carryover

    def head(self) -> tuple[StoredStep | None, bool]:
        """The newest step, and whether current.json has caught up with it."""
        # Read in this order, so that a step that lands meanwhile looks only as if it was cut short.
        found = path.read_bytes() if (path := self.root / CURRENT).is_file() else None
        head = self.step(length) if (length := self.length()) else None
        self.check_links(length, 1)
        if found == (head.current_json() if head else None):
            return head, True
        # A resolve that was cut short leaves current.json one step behind.
        if head and found == (self.step(length - 1).current_json() if length > 1 else None):
            return head, False
        if found is not None and (claimed := decode(found, _Current, CURRENT).step) > length:
            raise damaged(CURRENT, f"This is the state after step {claimed}, whose folder is missing.")
        raise damaged(CURRENT, f"This file and the record of step {length} disagree: one was changed.")

    def check_links(self, last: int, links: int) -> None:
        """Raises BrokenLinkError unless each of so many steps was built on the one that is before it now."""
        earlier = ""
        for number in range(max(1, last - links), last + 1):
            data = read_stored(self.root, f"{step_folder(number)}/{RECORD}")
            # To decode each record would take several times as long. `verify` does that.
            if earlier.encode() not in data:
                raise BrokenLinkError(number)
            earlier = digest(data)

    def as_changes(self, step: int, files: dict[str, bytes], *, secret: bool = False) -> dict[str, bytes]:
        """As that step stores them. What everybody may read is never based on what they may not."""
        if step == 1:
            return files
        base = self.base(changes.base_of(step))
        usable = base.has if secret else base.shows
        return changes.as_changes(files, lambda name: base.keep(name) if usable(name) else None)

    def append(self, record: Record, files: dict[str, bytes]) -> StoredStep:
        facts, carried = record.parts()
        files = self.as_changes(record.step, files | {CARRIED: encode(**carried)})
        facts["files"] = {name: digest(data) for name, data in files.items()}
        landing = self.root / _LANDING
        shutil.rmtree(landing, ignore_errors=True)
        for name, data in {**files, RECORD: encode(**facts)}.items():
            write_durably(landing / name, data)
        (self.root / HISTORY).mkdir(exist_ok=True)
        landing.rename(self.root / step_folder(record.step))
        return self.step(record.step)

    def make_current(self, step: StoredStep) -> None:
        write_whole(self.root / CURRENT, step.current_json())
