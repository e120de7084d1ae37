"""Running git, and asking it what a file used to hold."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from turnwright.core.problems import RefusedError

# Without this, GitPython's import fails with a traceback on a machine that has no git.
os.environ.setdefault("GIT_PYTHON_REFRESH", "quiet")
# Without this, Windows would take a git.exe in the campaign's folder for git.
os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"

_IN_ENGLISH = {"LANGUAGE": "C", "LC_ALL": "C"}


class GitError(RefusedError):
    pass


def run_git(folder: Path, *arguments: str, env: Mapping[str, str] = {}) -> str:
    return os.fsdecode(git_bytes(folder, *arguments, env=env)).removesuffix("\n")


def git_bytes(folder: Path, *arguments: str, env: Mapping[str, str] = {}) -> bytes:
    """Not through GitPython, whose import takes longer than all the git commands of a step."""
    import subprocess  # Many commands never run git.

    try:
        done = subprocess.run(
            ["git", "-C", folder, *arguments],
            env={**os.environ, **_IN_ENGLISH, **env},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
    except FileNotFoundError:
        raise GitError("Turnwright needs git, which is not installed. Get it from git-scm.com.") from None
    if done.returncode:
        raise failure(arguments, os.fsdecode(done.stderr))
    return done.stdout


def failure(arguments: tuple[str, ...], said: str) -> GitError:
    return GitError(f"`git {arguments[2] if arguments[0] == '-c' else arguments[0]}` failed: {said.rstrip()}")


def edits_since(root: Path, file: str, moment: datetime | None) -> Iterator[tuple[datetime, bytes]]:
    """Each version of a file that this branch has had since, and when it arrived, from the newest back.

    Git stops at the first older commit, so a long history costs nothing.
    """
    since = [f"--since={moment.isoformat()}"] if moment else []
    with suppress(GitError):
        for line in run_git(
            root, "log", "--first-parent", *since, "--format=%ct %H", "--", file
        ).splitlines():
            stamp, commit = line.split()
            yield datetime.fromtimestamp(int(stamp), UTC), git_bytes(root, "show", f"{commit}:./{file}")


def version_at(root: Path, file: str, moment: datetime) -> bytes | None:
    """None if git's history does not reach back so far."""
    with suppress(GitError):
        until = f"--until={moment.isoformat()}"
        if commit := run_git(root, "rev-list", "--first-parent", "--max-count=1", until, "HEAD"):
            return git_bytes(root, "show", f"{commit}:./{file}")
    return None


def committed(root: Path, file: str) -> bytes:
    """A file as the newest commit has it. Empty if it has none."""
    with suppress(GitError):
        return git_bytes(root, "cat-file", "blob", f"HEAD:./{file}")
    return b""


def added_at(root: Path, files: list[str]) -> datetime:
    """When the last of these files first came to this branch."""
    stamp = run_git(root, "log", "-1", "--first-parent", "--diff-filter=A", "--format=%ct", "--", *files)
    return datetime.fromtimestamp(int(stamp), UTC)
