"""A run's own scratch clone. Only main is ever checked out: a pull request is only fetched and read."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from turnwright.campaign.git import GitError, run_git
from turnwright.campaign.repository import BRANCH, COMMITTER, Repository
from turnwright.core.problems import RefusedError
from turnwright.forge import api
from turnwright.forge.github import Pull

_FETCH_SECONDS = 120
_UPSTREAM = "refs/remotes/origin/main"


class OvertakenError(Exception):
    """Main moved on before our push, so the work must be done again from there."""


class Clone(Repository):
    def __init__(self, root: Path, url: str, token: str) -> None:
        run_git(root, "init", "--quiet", f"--initial-branch={BRANCH}")
        super().__init__(root)
        for key, value in (("user.name", "Turnwright"), ("user.email", COMMITTER)):
            self.git("config", key, value)
        self._url = url
        secret = base64.b64encode(f"x-access-token:{token}".encode()).decode()
        # In the environment, the token reaches neither a file nor an error message.
        self._credentials = {
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": f"http.{url}.extraHeader",
            "GIT_CONFIG_VALUE_0": f"Authorization: Basic {secret}",
        }

    def sync(self) -> None:
        """Throws away whatever was not pushed, and takes main as it now is."""
        self._fetch_main()
        self.git("reset", "--quiet", "--hard", _UPSTREAM)
        self.git("clean", "--quiet", "--force", "-dx")

    def push(self) -> None:
        """Never forces. The push is the lock: of two runs that start from one commit, one lands."""
        ours, start = self.git("rev-parse", "HEAD", _UPSTREAM).split()
        for backoff in (*api.BACKOFF[:2], None):
            try:
                self._remote("push", "--quiet", self._url, f"HEAD:refs/heads/{BRANCH}")
            except GitError as error:
                self._fetch_main()
                if self.holds(_UPSTREAM, ours):  # It landed, and only the answer was lost.
                    break
                if self.git("rev-parse", _UPSTREAM) != start:
                    raise OvertakenError from None
                if backoff is None:
                    raise RefusedError(
                        f"The forge will not take a push to {BRANCH}, so nothing has changed. Protect "
                        f"{BRANCH} only against force pushes and deletion, then run this again.",
                        *error.problems,
                    ) from None
                api.pause(backoff)
            else:
                break
        self.git("update-ref", _UPSTREAM, ours)

    def fetch(self, pulls: Iterable[Pull]) -> None:
        """As many as can be had. `has_commit` tells which."""
        refs = [f"refs/pull/{pull.number}/head" for pull in pulls if not self.has_commit(pull.head.sha)]
        if not refs:
            return
        try:
            self._fetch(*refs)
        except GitError:
            for ref in refs:
                with suppress(GitError):
                    self._fetch(ref)

    def has_commit(self, commit: str) -> bool:
        return self._succeeds("cat-file", "-e", "--end-of-options", f"{commit}^{{commit}}")

    def holds(self, branch: str, commit: str) -> bool:
        return self._succeeds("merge-base", "--is-ancestor", commit, branch)

    def _fetch_main(self) -> None:
        for backoff in (*api.BACKOFF[:3], None):
            try:
                self._fetch(f"+refs/heads/{BRANCH}:{_UPSTREAM}")
                break
            except GitError as error:
                if backoff is None:
                    raise RefusedError(
                        f"The branch {BRANCH} could not be fetched. "
                        "If it exists, the next run will carry on.",
                        *error.problems,
                    ) from None
                api.pause(backoff)

    def _fetch(self, *refs: str) -> None:
        self._remote("fetch", "--quiet", "--no-tags", "--no-auto-gc", self._url, *refs)

    def _remote(self, *arguments: str) -> None:
        run_git(self.root, *arguments, env=self._credentials, seconds=_FETCH_SECONDS)
