"""A run's own scratch clone. Only main is ever checked out: a pull request is only fetched and read."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from git import Repo

from turnwright.core.problems import RefusedError
from turnwright.disk.git import GitError, failure
from turnwright.disk.repository import BRANCH, COMMITTER, Repository
from turnwright.forge.github import Pull
from turnwright.forge.retries import retrying
from turnwright.history.state_files import PAGES_BRANCH, PLAYER_PAGES
from turnwright.publish.fog import locked_pages

_FETCH_SECONDS = 120
_UPSTREAM = "refs/remotes/origin/main"
_PAGES = f"refs/remotes/origin/{PAGES_BRANCH}"


class OvertakenError(Exception):
    """Main moved on before our push, so the work must be done again from there."""


class Clone(Repository):
    def __init__(self, root: Path, url: str, token: str) -> None:
        self.repo = Repo.init(root, initial_branch=BRANCH)
        super().__init__(root)
        with self.repo.config_writer() as config:
            config.set_value("user", "name", "Turnwright").set_value("user", "email", COMMITTER)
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
        locked_pages.take_from_branch(self.root)

    def push(self) -> None:
        """Never forces. The push is the lock: of two runs that start from one commit, one lands."""
        ours, start = self.git("rev-parse", "HEAD", _UPSTREAM).split()
        try:
            retrying(GitError, tries=3)(self._push_once, ours, start)
        except GitError as error:
            raise RefusedError(
                f"The forge will not take a push to {BRANCH}, so nothing has changed. Protect "
                f"{BRANCH} only against force pushes and deletion, then run this again.",
                *error.problems,
            ) from None
        self.git("update-ref", _UPSTREAM, ours)

    def _push_once(self, ours: str, start: str) -> None:
        try:
            self._remote("push", "--quiet", self._url, f"HEAD:refs/heads/{BRANCH}")
        except GitError:
            self._fetch_main()
            if self.includes(_UPSTREAM, ours):  # It landed, and only the answer was lost.
                return
            if self.git("rev-parse", _UPSTREAM) != start:
                raise OvertakenError from None
            raise

    def push_pages(self) -> None:
        """Replaces the branch of the players' own pages, unless another run has done so meanwhile."""
        start, ours = self._pages(), self._commit_pages()
        lease = f"--force-with-lease={PAGES_BRANCH}:{start}"
        try:
            if start or ours:
                push = "push", "--quiet", lease, self._url, f"{ours}:refs/heads/{PAGES_BRANCH}"
                retrying(GitError, tries=3)(self._remote, *push)
        except GitError as error:
            self._fetch_main()
            if self._pages() != start:
                raise OvertakenError from None
            raise RefusedError(
                f"The forge will not take a push to {PAGES_BRANCH}, so the players' own pages are out of "
                "date. Let that branch be force-pushed and deleted, then run this again.",
                *error.problems,
            ) from None
        self.git("update-ref", *([_PAGES, ours] if ours else ["-d", _PAGES]))

    def _pages(self) -> str:
        return self.git("for-each-ref", "--format=%(objectname)", _PAGES)

    def _commit_pages(self) -> str:
        """With no parent, so that the last ones are forgotten. Empty if there are none."""
        if not any((self.root / PLAYER_PAGES).glob("*")):
            return ""
        (index := self.git_dir / "turnwright-pages").unlink(missing_ok=True)
        self.git("add", "--force", "--", PLAYER_PAGES, GIT_INDEX_FILE=str(index))
        tree = self.git("write-tree", GIT_INDEX_FILE=str(index))
        return self.git("commit-tree", "-m", locked_pages.MESSAGE, tree)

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
        return self.repo.is_valid_object(commit, "commit")

    def includes(self, branch: str, commit: str) -> bool:
        return self._succeeds("merge-base", "--is-ancestor", commit, branch)

    def _fetch_main(self) -> None:
        try:
            # A pattern may match nothing, and only a fogged campaign has that branch.
            branches = f"+refs/heads/{BRANCH}:{_UPSTREAM}", f"+refs/heads/{PAGES_BRANCH}*:{_PAGES}*"
            retrying(GitError, tries=4)(self._fetch, *branches)
        except GitError as error:
            message = f"The branch {BRANCH} could not be fetched. If it exists, the next run will carry on."
            raise RefusedError(message, *error.problems) from None

    def _fetch(self, *refs: str) -> None:
        self._remote("fetch", "--quiet", "--no-tags", "--no-auto-gc", "--prune", self._url, *refs)

    def _remote(self, *arguments: str) -> None:
        """When the time is up, GitPython also stops the program that git has started to reach the forge."""
        status, _, said = self.repo.git.execute(
            ["git", *arguments],
            env=self._credentials,
            kill_after_timeout=_FETCH_SECONDS,
            with_extended_output=True,
            with_exceptions=False,
        )
        if status:
            raise failure(arguments, said)
