"""The git repository around a campaign: one command at a time, and commits that survive a kill."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from turnwright.core import listed
from turnwright.core.problems import RefusedError
from turnwright.disk.files import write_durably
from turnwright.disk.git import GitError, committed, run_git

BRANCH = "main"
COMMITTER = "turnwright@example.invalid"

_UNFINISHED = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}
_OUR_LOCK = "turnwright.lock"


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
        self._staging = self.git_dir / "turnwright-staging"

    @staticmethod
    def create(root: Path) -> "Repository":
        """Git makes its objects folder last, and is glad to finish what it began."""
        if not (root / ".git").is_file() and not (root / ".git" / "objects").exists():
            run_git(root, "init", "--quiet", f"--initial-branch={BRANCH}")
        return Repository(root)

    def git(self, *arguments: str, **env: str) -> str:
        try:
            return run_git(self.root, *arguments, env=env)
        except GitError as error:
            locks = [*self.git_dir.glob("*.lock"), *self.git_dir.glob("refs/heads/**/*.lock")]
            if ".lock" in str(error) and (held := [str(each) for each in locks if each.name != _OUR_LOCK]):
                raise GitError(
                    "Git is locked. If another git command is at work here, let it finish. "
                    f"If none is, one was cut short: delete {listed(held)}."
                ) from None
            raise

    def as_committer(self, *arguments: str) -> str:
        return self.git(*arguments, **self._identity)

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Takes the lock, and tidies up after a killed run."""
        with alone(self.git_dir / _OUR_LOCK):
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

    def commit(self, paths: list[str], message: str, author: tuple[str, str] | None = None) -> None:
        """Commits these paths and nothing else: whatever else is staged or edited stays as it is."""
        env = {"GIT_AUTHOR_NAME": author[0], "GIT_AUTHOR_EMAIL": author[1]} if author else {}
        self._commit(self.root, paths, message, **env)

    def commit_copy(self, tree: Path, file: str, message: str) -> None:
        """Commits a file as another folder has it, or lacks it, and leaves the one here as it is."""
        if not ((tree / file).exists() and self._has_as_it_is(tree, file)):
            self._commit(tree, [file], message)

    def commit_whole(self, files: Mapping[str, bytes], message: str, removed: Sequence[str] = ()) -> None:
        """Commits these files before any is put in its place, so that the campaign gets all or none."""
        try:
            for name, data in files.items():
                write_durably(self._staging / name, data)
            self._commit(self._staging, sorted({*files, *removed}), message)
        except (GitError, OSError):
            with suppress(GitError, OSError):
                self._settle_staging()
            raise
        self._put_in_place(list(files))

    def _commit(self, folder: Path, paths: list[str], message: str, **author: str) -> None:
        """`git commit` would look at every tracked file, which doubles the time of an old campaign's step."""
        if absent := [path for path in paths if not (folder / path).exists()]:
            self.git("rm", "--quiet", "--cached", "--force", "-r", "--ignore-unmatch", "--", *absent)
        if present := [path for path in paths if path not in absent]:
            add = ("-c", "core.safecrlf=false", "add", "--force", "--", *present)
            self.git(*add, GIT_DIR=str(self.git_dir), GIT_WORK_TREE=str(folder))
        head = self.git("rev-parse", "--revs-only", "HEAD")
        signs = self.git("config", "--type=bool", "--default=false", "commit.gpgSign") == "true"
        # As an argument, the message would be in the locale's encoding, and could be too long.
        (text := self.git_dir / "COMMIT_EDITMSG").write_bytes(f"{message}\n".encode())
        options = ["-F", str(text), *["-p", head] * bool(head), *["-S"] * signs]
        commit = self.git("commit-tree", *options, self._tree_with_only(paths), **self._identity | author)
        self.as_committer("update-ref", "-m", "turnwright: commit", "HEAD", commit, head)
        self._succeeds("gc", "--auto", "--quiet")

    def _tree_with_only(self, paths: list[str]) -> str:
        """Anything else that is staged is the GM's own, so it is taken out of a copy of the index."""
        others = ["--", *(f":(exclude){path}" for path in paths)]
        with suppress(GitError):
            tree = self.git("write-tree")
            # It fails if they differ. Unlike the index, two trees are compared only where they do.
            self.git("diff-tree", "--quiet", "-r", "--ignore-submodules=none", "HEAD", tree, *others)
            return tree
        copy = str(shutil.copy2(self.git_dir / "index", self.git_dir / "turnwright-index"))
        self.git("reset", "--quiet", *others, GIT_INDEX_FILE=copy)
        return self.git("write-tree", GIT_INDEX_FILE=copy)

    def _settle_staging(self) -> None:
        """Finishes a `commit_whole` that got as far as its commit, and forgets one that did not."""
        files = [path for path in sorted(self._staging.rglob("*")) if path.is_file()]
        if names := [path.relative_to(self._staging).as_posix() for path in files]:
            self.git("reset", "--quiet", "--", *names)
        self._put_in_place([name for name in names if self._has_as_it_is(self._staging, name)])

    def _has_as_it_is(self, tree: Path, name: str) -> bool:
        copy = (tree / name).read_bytes()
        return self.has(name) and committed(self.root, name).splitlines() == copy.splitlines()

    def _put_in_place(self, names: list[str]) -> None:
        for name in names:
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(self._staging / name, self.root / name)
        if self._staging.exists():
            shutil.rmtree(self._staging)

    @cached_property
    def _identity(self) -> dict[str, str]:
        """A stand-in, for a GM who has never told git their name."""
        if self._succeeds("var", "GIT_COMMITTER_IDENT"):
            return {}
        fields = {"NAME": "Turnwright", "EMAIL": COMMITTER}
        return {f"GIT_{who}_{key}": value for who in ("AUTHOR", "COMMITTER") for key, value in fields.items()}
