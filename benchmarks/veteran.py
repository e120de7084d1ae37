"""A long bot campaign in a real repository, and copies of it as it stood on any turn."""

import shutil
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from mercy import Mercy, terms_of

from turnwright.campaign.create import create_campaign
from turnwright.campaign.drafts import save
from turnwright.campaign.folder import open_campaign
from turnwright.campaign.orders import order_file
from turnwright.campaign.resolve import resolve
from turnwright.campaign.sandbox import PLAYERS
from turnwright.campaign.selfplay import Played
from turnwright.reading.writing import inline, write

_STEPS_KEPT = 2


def git(root: Path, *arguments: str | Path) -> str:
    settings = ["-c", "gc.auto=0", "-c", "user.name=Bot", "-c", "user.email=bot@example.invalid"]
    return subprocess.check_output(["git", "-C", root, *settings, *arguments], encoding="utf-8").strip()


class Veteran:
    """Each order file has a commit of its own, as if its pull request had been squashed."""

    def __init__(self, folder: Path, ruleset: str, players: int) -> None:
        self.folder, self.root = folder, folder / "campaign"
        self.turns = self.asked = self.answered = 0
        self.ended = False
        create_campaign(self.root, ruleset, list(PLAYERS[:players]), seed="1")
        git(self.root, "config", "gc.auto", "0")
        terms = terms_of(ruleset)
        charter = self.root / "campaign.yaml"
        text = charter.read_text("utf-8").replace("#deadline", "deadline")
        charter.write_text(text.replace("options: {}", f"options: {inline(terms.options)}"), "utf-8")
        git(self.root, "commit", "--quiet", "--all", "--message", "Set the house rules")
        self._mercy = Mercy(terms, open_campaign(self.root).game)

    def play_to(self, turns: int) -> None:
        """Or as far as the campaign can be kept going."""
        while self.turns < turns and not self.ended:
            if not (steps := self._mercy.turn(open_campaign(self.root).game)):
                self.ended = True
                return
            for played in steps:
                self._record(played)
            self.turns += 1
            git(self.root, "tag", f"turn-{self.turns}")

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
        steps, turns = (sorted((copy / folder).iterdir()) for folder in ("state/history", "orders"))
        for old in (*steps[:-_STEPS_KEPT], *turns[:-1], copy / ".git"):
            shutil.rmtree(old)
        git(copy, "init", "--quiet", "--initial-branch=main")
        git(copy, "add", "--all")
        git(copy, "commit", "--quiet", "--message", "Start late")
        git(copy, "gc", "--quiet")
        return copy

    def _record(self, played: Played) -> None:
        campaign = open_campaign(self.root)
        for request in played.requests:
            if answer := played.answers.get(request.player):
                save(campaign, request, write(answer), overwrite=True)
                git(self.root, "add", order_file(campaign.game, request))
                git(self.root, "commit", "--quiet", "--allow-empty", "--message", f"Send {request.id}")
        self.asked += len(played.requests)
        self.answered += len(played.answers)
        resolve(self.root, datetime.now(UTC), force=True, seed=played.seed, group=played.group)
