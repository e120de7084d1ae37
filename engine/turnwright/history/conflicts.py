"""Two copies of a campaign that each played the same step: saying so, and how to keep the published one."""

from contextlib import suppress
from pathlib import Path

from turnwright.core.problems import RefusedError
from turnwright.disk.git import GitError, run_git
from turnwright.disk.repository import BRANCH, Repository
from turnwright.history.state_files import HISTORY, RECORD, step_folder
from turnwright.history.store import BrokenLinkError, History

_RECORDS = f"{HISTORY}/*/{RECORD}"
_STEPS_APART = 250
"""Two copies are merged long before they are this far apart. `verify` checks the links further back."""


class BehindError(RefusedError):
    """Nothing is wrong with this copy, but it is out of date."""


def check_can_go_on(root: Path) -> None:
    """No step may be built on a mix of two histories, or in place of one that is known to be published."""
    try:
        (history := History(root)).check_links(history.length(), _STEPS_APART)
    except RefusedError as error:
        raise explained(root, error) from None
    with suppress(GitError):
        published = _published(root)
        if _steps(root, "diff", f"HEAD...{published}"):
            raise _conflict(root, published) or BehindError(
                f"The campaign on {published} has steps that this copy lacks. Run `git pull` first."
            )


def explained(root: Path, error: RefusedError) -> RefusedError:
    """What is wrong with state/, if git knows better than that somebody edited it."""
    with suppress(GitError):
        if conflict := _conflict(root, _published(root)):
            return conflict
    with suppress(RefusedError):
        return _mixed(root) or error
    return error


def _published(root: Path) -> str:
    """Raises GitError if this copy knows of no other."""
    for name in ("@{upstream}", f"origin/{BRANCH}"):
        with suppress(GitError):
            return run_git(root, "rev-parse", "--verify", "--abbrev-ref", name)
    return run_git(root, "rev-parse", "--verify", "--short", "MERGE_HEAD")


def _conflict(root: Path, published: str) -> RefusedError | None:
    unfinished = Repository(root).unfinished if (root / ".git").exists() else None
    ours = run_git(root, "rev-parse", "--short", "ORIG_HEAD" if unfinished == "rebase" else "HEAD")
    own = _steps(root, "log", "--full-history", "--format=", "--diff-filter=A", f"{published}..{ours}")
    if not (twice := own & _steps(root, "diff", "--diff-filter=M", published, ours)):
        return None
    commands = [f"git {unfinished} --abort"] * bool(unfinished)
    commands += [f"git branch unpublished-{ours}", f"git reset --keep {published}"]
    return RefusedError(
        f"Step {min(twice)} was resolved twice, once in this copy and once on {published}, and the two "
        f"histories conflict. Players have seen the published steps, so keep those: run "
        f"{', then '.join(f'`{each}`' for each in commands)}. Your own commits stay on that new branch."
    )


def _mixed(root: Path) -> RefusedError | None:
    """A merge that took some steps from each copy, where the commit of the newest step has them all."""
    history = History(root)
    try:
        history.check_links(length := history.length(), length)
    except BrokenLinkError as broken:
        twice, newest = broken.step - 1, f"{step_folder(length)}/{RECORD}"
        whole = run_git(root, "log", "-1", "--full-history", "--diff-filter=A", "--format=%h", "--", newest)
        if whole and twice in _steps(root, "log", "--merges", "-m", "--format=", f"{whole}..HEAD"):
            return RefusedError(
                f"Step {twice} was resolved twice, and a merge mixed the two conflicting histories. To keep "
                f"the one that went on, run `git restore --source={whole} --staged --worktree state`, "
                'then `git commit -m "Keep the published steps"`.'
            )
    return None


def _steps(root: Path, command: str, *arguments: str) -> set[int]:
    """Those whose records git names."""
    files = run_git(root, command, "--name-only", "--no-renames", *arguments, "--", _RECORDS).split()
    return {int(folder) for file in files if (folder := Path(file).parent.name).isdecimal()}
