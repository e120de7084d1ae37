"""Bots play a campaign the way that people do: a branch for each order file, merged by the GM."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from turnwright.campaign.create import create_campaign
from turnwright.campaign.drafts import bot_orders, save
from turnwright.campaign.files import remove
from turnwright.campaign.folder import Campaign, open_campaign
from turnwright.campaign.orders import order_file
from turnwright.campaign.repository import BRANCH, Repository
from turnwright.campaign.resolve import resolve
from turnwright.campaign.sandbox import PLAYERS
from turnwright.core import Event, Request
from turnwright.core.problems import RefusedError

_STAMP = "turnwright-demo"
"""In the git folder: the commit at which the demo ended, or nothing while it is being played."""


@dataclass(frozen=True)
class Turn:
    number: int
    events: list[Event]
    """Of all its steps: every stage, battle and group."""


def play_demo(root: Path, ruleset: str, *, players: int, turns: int, seed: str) -> Iterator[Turn]:
    _make_way(root)
    campaign = create_campaign(root, ruleset, list(PLAYERS[:players]), seed=seed)
    repository = Repository(root)
    (repository.git_dir / _STAMP).touch()
    # Bots have no signatures, and nobody should be asked for a passphrase at each of their commits.
    repository.git("config", "commit.gpgSign", "false")
    while campaign.game.requests() and (number := campaign.game.turn) <= turns:
        events = []
        while campaign.game.requests() and campaign.game.turn == number:
            group, requests = next(iter(campaign.game.groups().items()))
            for request in requests:
                _send_orders(campaign, repository, request)
            events += resolve(root, datetime.now(UTC), seed=f"{seed}/{requests[0].id}", group=group).events
            campaign = open_campaign(root)
        yield Turn(number, events)
    (repository.git_dir / _STAMP).write_text(repository.git("rev-parse", "HEAD"), "ascii")


def _send_orders(campaign: Campaign, repository: Repository, request: Request) -> None:
    player, file = request.player, order_file(campaign.game, request)
    stage = "".join(Path(file).suffixes[:-1]).replace(".", "-")
    branch = f"{player}/turn-{request.turn}{stage}"
    repository.git("switch", "--quiet", "--create", branch)
    save(campaign, request, bot_orders(campaign.game, request))
    author = f"--author={player} (bot) <{player}@example.invalid>"
    repository.commit([file], f"Send the orders of {player} for turn {request.turn}", author)
    repository.git("switch", "--quiet", BRANCH)
    repository.as_committer("merge", "--quiet", "--no-ff", "--no-verify", "-m", f"Merge {branch}", branch)
    repository.git("branch", "--quiet", "--delete", branch)


def _make_way(root: Path) -> None:
    """An earlier demo is replaced, unless somebody has played on in it."""
    if not root.exists() or not any(root.iterdir()):
        return
    if (stamp := root / ".git" / _STAMP).exists():
        repository, ended = Repository(root), stamp.read_text("ascii")
        if not ended or (
            ended == repository.git("rev-parse", "HEAD") and not repository.git("status", "--porcelain")
        ):
            for path in root.iterdir():
                remove(path)
            return
    raise RefusedError(
        f"{root} holds files that the demo did not make. Name another folder, or delete that one."
    )
