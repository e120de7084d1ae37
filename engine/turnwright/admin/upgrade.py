"""Moving a campaign to the engine that is running. The history is never rewritten."""

from pathlib import Path

from turnwright.admin import engine_pin
from turnwright.admin.standard_files import git_rules, has_lines_of, template_workflows, workflows
from turnwright.campaign.campaign import check_is_campaign, open_campaign
from turnwright.core import listed
from turnwright.core.problems import RefusedError
from turnwright.disk.repository import Repository
from turnwright.turns.verify import Progress, verify

REPLACED = ".github/replaced/"
"""Where the GM's own version of a file goes. GitHub runs nothing from here."""

_MESSAGE = "Upgrade the engine"


def upgrade(root: Path, engine: str | None, progress: Progress) -> list[str]:
    """Lists the files that it changed."""
    check_is_campaign(root)
    repository = Repository(root)
    with repository.exclusively():
        open_campaign(root)
        verify(root, progress)
        engine_pin.check_agrees_with_lock(root)
        ours = workflows() | template_workflows(root) | engine_pin.lock()
        wanted = ours | git_rules(root)
        if engine or not engine_pin.is_installed_from(root):
            wanted |= engine_pin.with_pin(root, engine_pin.engine_pin(engine))
        files = {name: data for name, data in wanted.items() if not has_lines_of(root / name, data)}
        files |= {
            REPLACED + Path(name).name: (root / name).read_bytes()
            for name in ours
            if name in files and _edited_by_the_gm(repository, name)
        }
        if edited := [name for name in files if repository.uncommitted(name)]:
            raise RefusedError(f"Commit your changes to {listed(edited)} first, so that none is lost.")
        if files:
            repository.commit_whole(files, _MESSAGE)
    return sorted(files)


def _edited_by_the_gm(repository: Repository, name: str) -> bool:
    """Whether anything changed it after `init`, `upgrade` or GitHub's copying of the template wrote it."""
    if not (repository.root / name).is_file():
        return False
    parents, _, subject = repository.git("log", "-1", "--format=%P:%s", "--", name).partition(":")
    copied = not parents and engine_pin.holds_the_engine(repository.root)
    return not copied and subject not in ("Start the campaign", _MESSAGE)
