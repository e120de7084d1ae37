"""A long bot campaign in a real repository, and copies of it as it stood on any turn."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from typing import IO, Literal

import msgspec
from long_war_bots import LongWarBots, terms_of
from msgspec import structs

from turnwright.admin.init import create_campaign
from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.campaign.seeds import Seeds
from turnwright.campaign.status import status_of
from turnwright.core import Request
from turnwright.core.names import GM
from turnwright.disk.files import write_whole
from turnwright.disk.repository import Repository
from turnwright.history.state_files import CURRENT, HISTORY, INPUTS, RECORD
from turnwright.history.store import History
from turnwright.reading.writing import write
from turnwright.sealing import age
from turnwright.sealing.campaign_key import Seal, Stored, begin_with, key_file
from turnwright.settings.campaign_yaml import FILE, opening_position
from turnwright.settings.in_memory import PLAYERS
from turnwright.simulation.selfplay import Played
from turnwright.turns.commit_step import commit_message
from turnwright.turns.next_step import StepBuilder

_STEPS_KEPT = 2
_BOT = "Bot", "bot@example.invalid"

Secrecy = Literal["open", "sealed", "fog"]

KEY = "AGE-SECRET-KEY-1A3VU0SUD75SP6775K5T2VGVTXK99VMGEQYT3T9HF8E0MERKDXN6SRUSF3T"
"""It guards nothing. With a fixed key and salt, a sealed campaign has the same dice in every run."""
_SEAL = begin_with(KEY, Path(), Stored(id="00000000", recipient="", starts={}, salt="0" * 32))


def git(root: Path, *arguments: str | Path) -> str:
    settings = ["-c", "gc.auto=0", "-c", f"user.name={_BOT[0]}", "-c", f"user.email={_BOT[1]}"]
    return subprocess.check_output(["git", "-C", root, *settings, *arguments], encoding="utf-8").strip()


class LongCampaign:
    """Each order file has a commit of its own, as if its pull request had been squashed."""

    def __init__(self, home: Path, ruleset: str, players: int, secrecy: Secrecy) -> None:
        """It carries on from any campaign that its folder in `home` has."""
        self.home, self.ruleset, self.players, self.secrecy = home, ruleset, players, secrecy
        self.folder, self._terms = home / f"{ruleset}-{players}-{secrecy}", terms_of(ruleset)
        self.root = self.folder / "campaign"
        if not self.root.exists():
            self._found()
        self.turns = len(git(self.root, "tag").split())
        self.ended = False

    def _found(self) -> None:
        ids = [*PLAYERS, *(f"guest-{letter}" for letter in ascii_lowercase)][: self.players]
        create_campaign(self.root, self.ruleset, ids, seed="1")
        charter = msgspec.yaml.decode((self.root / FILE).read_text("utf-8").replace("#deadline", "deadline"))
        charter["options"] |= self._terms.options | ({"fog": True} if self.secrecy == "fog" else {})
        files = {FILE: write(charter).encode()} | ({} if self.secrecy == "open" else _SEAL.files())
        if self.secrecy == "fog":
            for person in (*ids, GM):
                files[key_file(person)] = f"{age.recipient_of(age.new_secret())}\n".encode()
        Repository(self.root).commit_whole(files, "Set the house rules")

    def play_to(self, turns: int) -> None:
        """Or as far as the campaign can be kept going."""
        if self.turns >= turns or self.ended:
            return
        campaign = open_campaign(self.root)
        mercy = LongWarBots(self._terms, opening_position(campaign.config)[0])
        with _commits(self.root) as commits:
            while self.turns < turns and (steps := mercy.turn(campaign.game, partial(_seed, campaign))):
                for played in steps:
                    campaign = _record(campaign, played, commits)
                self.turns += 1
                commits.tag(f"turn-{self.turns}")
        self.ended = self.turns < turns

    def attendance(self) -> str:
        history = open_campaign(self.root).history
        steps = [history.step(number).own for number in range(1, history.length() + 1)]
        sent = [each.status == "accepted" for step in steps for each in step.orders]
        played = (
            f"Bots played {self.turns} turns in {len(steps)} steps, and answered {sum(sent)} of {len(sent)}."
        )
        return played + " MISSED: they could not keep it going. See benchmarks/long.yaml." * self.ended

    def copy(self, turns: int, name: str) -> Path:
        """A fresh clone, with so many turns resolved."""
        copy = self.folder / name
        shutil.rmtree(copy, ignore_errors=True)
        git(self.root, "branch", "--force", "copy", f"turn-{turns}")
        git(
            self.folder, "clone", "--quiet", "--no-local", "--single-branch", "--branch=copy", self.root, copy
        )
        git(copy, "branch", "--move", "main")
        git(copy, "config", "gc.auto", "0")
        return copy

    def young_copy(self, name: str) -> Path:
        """The last position, with next to nothing behind it in its folders or in git."""
        copy = self.copy(self.turns, name)
        _shorten(History(copy))
        for old in (*sorted((copy / "orders").iterdir())[:-1], copy / ".git"):
            shutil.rmtree(old)
        git(copy, "init", "--quiet", "--initial-branch=main")
        git(copy, "config", "gc.auto", "0")
        git(copy, "add", "--all")
        git(copy, "commit", "--quiet", "--message", "Start late")
        git(copy, "gc", "--quiet")
        return copy


def _shorten(history: History) -> None:
    """The last steps become the first, and are linked again: nothing is played on a broken chain."""
    steps = [history.step(number) for number in range(1, history.length() + 1)[-_STEPS_KEPT:]]
    kept = [(step.record, {name: step.read(name) for name in step.names()}) for step in steps]
    settings, previous = steps[0].settings(), None
    shutil.rmtree(history.root / HISTORY)
    for number, (record, files) in enumerate(kept, 1):
        renumbered = structs.replace(record, step=number, previous=previous, settings_in=None)
        step = History(history.root).append(renumbered, files | {INPUTS + FILE: settings})
        history.make_current(step)
        previous = step.hash


def _seed(campaign: Campaign, ahead: int) -> str:
    """An open campaign is given the seeds that a sealed one must use, so that both play the same game."""
    return Seal(campaign.root, _SEAL, (KEY,)).mac(f"seed {campaign.next_step - 1 + ahead}")


class _Commits:
    """Through `git fast-import`, since thousands of `git commit`s would take most of the run."""

    def __init__(self, root: Path, stream: IO[bytes]) -> None:
        self._root, self._stream = root, stream
        stream.write(b"reset refs/heads/main\nfrom %s\n" % git(root, "rev-parse", "HEAD").encode())

    def commit(self, message: str, files: list[str]) -> None:
        committer = f"committer {_BOT[0]} <{_BOT[1]}> {int(time.time())} +0000"
        self._data(f"commit refs/heads/main\n{committer}", message.encode())
        for file in files:
            self._data(f"M 644 inline {file}", (self._root / file).read_bytes())

    def tag(self, name: str) -> None:
        self._stream.write(f"reset refs/tags/{name}\nfrom refs/heads/main\n".encode())

    def _data(self, command: str, data: bytes) -> None:
        self._stream.write(b"%s\ndata %d\n%s\n" % (command.encode(), len(data), data))


@contextmanager
def _commits(root: Path) -> Iterator[_Commits]:
    command = ["git", "-c", "core.compression=1", "fast-import", "--quiet"]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE) as importer:
        assert importer.stdin
        yield _Commits(root, importer.stdin)
    # Packed afresh with git's defaults, as a forge does with the commits that it is sent.
    git(root, "repack", "-adfFq")


def send(campaign: Campaign, request: Request, text: str) -> str:
    """Sealed, if it can be. Gives the file."""
    file, data = campaign.secrecy.files_for(request)[0], text.encode()
    sealable = campaign.secrecy.is_sealable(request)
    write_whole(campaign.root / file, campaign.secrecy.sealed().enclose(request, data) if sealable else data)
    return file


def _record(campaign: Campaign, played: Played, commits: _Commits) -> Campaign:
    """The step is made from order files, and stored, as `resolve` does it."""
    for request in played.requests:
        if answer := played.answers.get(request.player):
            commits.commit(f"Send {request.id}", [send(campaign, request, write(answer))])
    status = status_of(campaign, now := datetime.now(UTC))
    pending = next(each for each in status.pending if each.group == played.group)
    seeds = Seeds(None if campaign.secrecy.hides_orders else played.seed)
    draft = StepBuilder(campaign, status, now, seeds).play(pending)
    step = campaign.history.append(draft.record, draft.files)
    campaign.history.make_current(step)
    files = [f"{step.folder}/{name}" for name in (RECORD, *step.record.files)]
    commits.commit(commit_message(step), [CURRENT, *files])
    return replace(draft.after, head=step)
