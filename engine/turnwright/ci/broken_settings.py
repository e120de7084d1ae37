"""A mistake in campaign.yaml stops everything. The GM is told once, and later runs end quietly."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from turnwright.ci.messages import notices
from turnwright.ci.messages.board import Board
from turnwright.ci.run import Run
from turnwright.core.problems import RefusedError, errors
from turnwright.disk.git import edits_since
from turnwright.forge.http import ForgeError
from turnwright.settings.campaign_yaml import FILE, read_campaign_file

_VERSIONS_SEARCHED = 10


@contextmanager
def reported_once(run: Run) -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        if not (faults := [problem for problem in errors(error.problems) if problem.file == FILE]):
            raise
        # The push that mends it starts Resolve, which switches the Clock on again.
        run.switch_clock(on=False)
        edit = run.clone.git("log", "-1", "--format=%H", "--", FILE)
        board, notice = Board(run.forge), notices.broken(run.forge.address, faults, edit, _gms(run))
        with suppress(ForgeError):
            if board.has(notice):
                run.log(f"{FILE} still has a mistake, so nothing is done. The news issue says what it is.")
                return
            board.post(notice)
        raise


def _gms(run: Run) -> list[str]:
    """As the newest version that can be read lists them."""
    for _, source in islice(edits_since(run.clone.root, FILE, None), _VERSIONS_SEARCHED):
        with suppress(RefusedError):
            if gms := read_campaign_file(source).settings.gm:
                return gms
    return [run.forge.address.owner]
