"""What every workflow run has: the forge, a scratch clone, a clock and a log."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from tenacity import RetryError, Retrying, retry_if_exception_type, stop_after_attempt

from turnwright.ci.clone import Clone, OvertakenError
from turnwright.ci.snapshot import Snapshot
from turnwright.core import Problem
from turnwright.core.problems import RefusedError
from turnwright.disk.repository import BRANCH
from turnwright.forge.address import address_in_workflow
from turnwright.forge.github import Forge
from turnwright.forge.http import ForgeError

_TRIES = 10


def clock() -> datetime:
    return datetime.now(UTC)


@dataclass
class Run:
    forge: Forge
    clone: Clone
    log: Callable[[str], None]
    """A runner obeys commands that it finds in its log, so no text of a player's goes there."""
    workflows: bool = True
    """If not, the GM runs these commands on their own machine, and no workflow is started or switched."""
    troubles: list[Problem] = field(default_factory=list)
    pushed: bool = False
    unpublished: bool = False

    def snapshot(self) -> Snapshot:
        return Snapshot(self.clone, self.forge, clock())

    def from_main(self, work: Callable[[], None]) -> None:
        """Does the work on main as it now is, and again from the start if a push is overtaken."""
        attempts = Retrying(
            retry=retry_if_exception_type(OvertakenError),
            stop=stop_after_attempt(_TRIES),
            after=lambda _: self.log(f"Somebody else changed {BRANCH} first. Starting again from there."),
        )
        try:
            for attempt in attempts:
                with attempt:
                    self.clone.sync()
                    work()
        except RetryError:
            message = f"{BRANCH} kept changing. Nothing is lost: run this again when it is quieter."
            raise RefusedError(message) from None
        finally:
            if self.unpublished:
                self.publish()

    def push(self) -> None:
        self.clone.push()
        self.pushed = self.unpublished = True

    def push_pages(self) -> None:
        self.unpublished = True
        self.clone.push_pages()

    def publish(self) -> None:
        self.unpublished = False
        self.start("publish.yml")

    def start(self, workflow: str) -> None:
        """A push made with a workflow's token starts no workflow, so we start them."""
        if self.workflows:
            with self.carrying_on():
                self.forge.dispatch(workflow)

    def switch_clock(self, *, on: bool) -> None:
        if self.workflows:
            with self.carrying_on():
                self.forge.switch("clock.yml", on=on)

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        """For work whose failure should not stop the campaign. The run still fails, at its end."""
        try:
            yield
        except ForgeError as error:
            self.troubles += error.problems


@contextmanager
def workflow_run(log: Callable[[str], None], *, workflows: bool = True) -> Iterator[Run]:
    address, token = address_in_workflow(), os.environ.get("GITHUB_TOKEN")
    if not address or not token:
        raise RefusedError(
            "`turnwright ci` works on the forge, and needs GITHUB_REPOSITORY and GITHUB_TOKEN. "
            "For a campaign in a folder, use `turnwright check` and `turnwright resolve`."
        )
    with tempfile.TemporaryDirectory(prefix="turnwright-", ignore_cleanup_errors=True) as folder:
        clone = Clone(Path(folder).resolve(), f"{address.url}.git", token)
        run = Run(Forge(address, token), clone, log, workflows)
        with clone.repo:
            yield run
    if run.troubles:
        raise RefusedError(*dict.fromkeys(run.troubles))
