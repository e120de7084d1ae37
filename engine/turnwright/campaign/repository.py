"""The git repository around a campaign: one command at a time, and commits that survive a kill."""

import os
import re
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from turnwright.campaign.files import write_durably
from turnwright.campaign.git import GitError, git_bytes, run_git
from turnwright.core.problems import RefusedError

BRANCH = "main"
COMMITTER = "turnwright@example.invalid"

_UNFINISHED = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}
_ANY_LINE_ENDS = ("-c", "core.safecrlf=false")
_LARGE_INDEX = 2**19
"""Bytes: about 5,000 files."""
_STAGED = re.compile(rb"^(\d+ \w+) 0\t", re.MULTILINE)
_LOCK_PATIENCE = 2.0
_COMMIT_SECONDS = 30


@contextmanager
def alone(lock: Path) -> Iterator[None]:
    """The system releases this lock when its holder dies, so it is never stale."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(lock, blocking=False):
            yield
    except Timeout:
        raise RefusedError("Another `turnwright` command is at work here. Let it finish.") from None


class Repository:
    def __init__(self, root: Path) -> None:
        if not (root / ".git").exists():
            raise RefusedError(
                f"{root} is not a git repository, so nothing can be committed. Run `git init` there."
            )
        self.root = root
        self.git_dir = Path(self.git("rev-parse", "--absolute-git-dir"))
        self._committing = self.git_dir / "turnwright-committing"
        self._staging = self.git_dir / "turnwright-staging"

    @staticmethod
    def create(root: Path) -> "Repository":
        """Git makes its objects folder last, and is glad to finish what it began."""
        if not (root / ".git").is_file() and not (root / ".git" / "objects").exists():
            run_git(root, "init", "--quiet", f"--initial-branch={BRANCH}")
        return Repository(root)

    def git(self, *arguments: str) -> str:
        return run_git(self.root, *arguments)

    def blob(self, name: str) -> bytes:
        return git_bytes(self.root, "cat-file", "blob", name)

    def as_committer(self, *arguments: str) -> str:
        return run_git(self.root, *arguments, env=self._identity)

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Takes the lock, and tidies up after a killed run."""
        with alone(self.git_dir / "turnwright.lock"):
            self._clear_killed_commit()
            if work := self.unfinished:
                raise RefusedError(
                    f"Git is in the middle of a {work}. Finish it, or run `git {work} --abort`."
                )
            self._settle_staging()
            yield

    @property
    def unfinished(self) -> str | None:
        """The git command that has stopped halfway, if one has."""
        return next((work for marker, work in _UNFINISHED.items() if (self.git_dir / marker).exists()), None)

    def has(self, file: str) -> bool:
        """Whether the newest commit holds this file."""
        return self._succeeds("cat-file", "-e", f"HEAD:{file}")

    def uncommitted(self, path: str) -> bool:
        """Whether it holds anything that the newest commit does not."""
        changes = self.git("status", "--porcelain", "--untracked-files", "--", path).splitlines()
        return any(change[:2].strip() != "D" for change in changes)

    def untracked(self, *paths: str) -> list[str]:
        """The files that git does not have, whether or not it ignores them."""
        return self.git("ls-files", "--others", "-z", "--", *paths).split("\0")[:-1]

    @property
    def detached(self) -> bool:
        return not self._succeeds("symbolic-ref", "--quiet", "HEAD")

    def _succeeds(self, *arguments: str) -> bool:
        try:
            self.git(*arguments)
        except GitError:
            return False
        return True

    def commit(self, paths: list[str], message: str, *options: str) -> None:
        """Commits these paths and nothing else: whatever else is staged or edited stays as it is."""
        self._commit(self.root, paths, message, *options)

    def commit_copy(self, tree: Path, file: str, message: str) -> None:
        """Commits a file as another folder has it, or lacks it, and leaves the one here as it is."""
        if not ((tree / file).exists() and self._has_as_it_is(tree, file)):
            self._commit(tree, [file], message)

    def commit_additions(self, paths: list[str], message: str) -> None:
        """As `commit`, where no file is deleted, and as quick in an old campaign as in a young one.

        `git commit` looks at every file that is tracked. `git fast-import` does not, but cannot sign.
        """
        index = self.git_dir / "index"
        if not index.exists() or index.stat().st_size < _LARGE_INDEX or self._signs:
            self.commit(paths, message)
            return
        committer, text = self.as_committer("var", "GIT_COMMITTER_IDENT"), f"{message}\n".encode()
        with self._marked_as_committing(b""):
            self.git(*_ANY_LINE_ENDS, "add", "--force", "--", *paths)
            files = _STAGED.sub(rb"M \1 ", git_bytes(self.root, "ls-files", "--stage", "--", *paths))
            head = b"commit HEAD\ncommitter %s\ndata %d\n" % (os.fsencode(committer), len(text))
            self._committing.write_bytes(head + text + b"from HEAD^0\n" + files)
            with self._committing.open("rb") as script:
                git_bytes(self.root, "fast-import", "--quiet", istream=script)
        self._succeeds("gc", "--auto", "--quiet")

    def commit_whole(self, files: Mapping[str, bytes], message: str, removed: Sequence[str] = ()) -> None:
        """Commits these files before any is put in its place, so that the campaign gets all or none."""
        try:
            for name, data in files.items():
                write_durably(self._staging / name, data)
            self._commit(self._staging, sorted({*files, *removed}), message, "--allow-empty")
        except (GitError, OSError):
            with suppress(GitError, OSError):
                self._settle_staging()
            raise
        self._put_in_place(list(files))

    def _commit(self, tree: Path, paths: list[str], message: str, *options: str) -> None:
        env = {"GIT_DIR": str(self.git_dir), "GIT_WORK_TREE": str(tree), **self._identity}
        # As an argument, the message would be in the locale's encoding, and could be too long.
        with self._marked_as_committing(message.encode()):
            if present := [path for path in paths if (tree / path).exists()]:
                run_git(tree, *_ANY_LINE_ENDS, "add", "--force", "--", *present, env=env)
            options = ("--quiet", "--no-verify", "--only", *options, f"--file={self._committing}")
            run_git(tree, *_ANY_LINE_ENDS, "commit", *options, "--", *paths, env=env)

    @contextmanager
    def _marked_as_committing(self, content: bytes) -> Iterator[None]:
        """The file that this leaves if we are killed tells the next run to clear git's locks."""
        try:
            self._committing.write_bytes(content)
            yield
        finally:
            self._committing.unlink(missing_ok=True)

    def _settle_staging(self) -> None:
        """Finishes a `commit_whole` that got as far as its commit, and forgets one that did not."""
        files = [path for path in sorted(self._staging.rglob("*")) if path.is_file()]
        if names := [path.relative_to(self._staging).as_posix() for path in files]:
            self.git("reset", "--quiet", "--", *names)
        self._put_in_place([name for name in names if self._has_as_it_is(self._staging, name)])

    def _has_as_it_is(self, tree: Path, name: str) -> bool:
        copy = (tree / name).read_bytes()
        return self.has(name) and self.blob(f"HEAD:{name}").splitlines() == copy.splitlines()

    def _put_in_place(self, names: list[str]) -> None:
        for name in names:
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(self._staging / name, self.root / name)
        if self._staging.exists():
            shutil.rmtree(self._staging)

    def _clear_killed_commit(self) -> None:
        """Removes the locks that git left if we were killed while committing."""
        if not self._committing.exists():
            return
        began = self._committing.stat().st_mtime
        # The git that we started may have outlived us, and be about to finish.
        give_up = time.monotonic() + _LOCK_PATIENCE
        time.sleep(_LOCK_PATIENCE / 10)
        while (locks := self._locks_since(began)) and time.monotonic() < give_up:
            time.sleep(_LOCK_PATIENCE / 40)
        for lock in [*locks, self._committing]:
            lock.unlink(missing_ok=True)

    def _locks_since(self, began: float) -> list[Path]:
        """A lock from any other time is somebody else's."""
        ours = []
        for lock in [*self.git_dir.glob("*.lock"), *self.git_dir.glob("refs/heads/**/*.lock")]:
            with suppress(FileNotFoundError):
                if lock.name != "turnwright.lock" and 0 <= lock.stat().st_mtime - began < _COMMIT_SECONDS:
                    ours.append(lock)
        return ours

    @property
    def _signs(self) -> bool:
        return self.git("config", "--type=bool", "--default=false", "commit.gpgSign") == "true"

    @cached_property
    def _identity(self) -> dict[str, str]:
        """A stand-in, for a GM who has never told git their name."""
        try:
            self.git("var", "GIT_COMMITTER_IDENT")
        except GitError:
            fields = {"NAME": "Turnwright", "EMAIL": COMMITTER}
            return {
                f"GIT_{who}_{key}": value for who in ("AUTHOR", "COMMITTER") for key, value in fields.items()
            }
        return {}
