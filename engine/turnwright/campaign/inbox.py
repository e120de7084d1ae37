"""orders/: which files answer which requests."""

import os
from dataclasses import replace
from pathlib import Path, PurePosixPath

from turnwright.campaign.files import read_limited
from turnwright.campaign.folder import Campaign
from turnwright.campaign.history import INPUTS, StoredStep
from turnwright.campaign.orders import Checked, judge_orders, order_file
from turnwright.core import Problem, Request
from turnwright.core.problems import RefusedError
from turnwright.reading import limits


def sent_for(campaign: Campaign, request: Request, *, forecast: bool = False) -> Checked | None:
    """The file that answers a request, judged; None if there is none."""
    file = order_file(campaign.game, request)
    if step := frozen_step(campaign, request):
        return _as_frozen(campaign, request, step, file, forecast=forecast)
    if not os.path.lexists(campaign.root / file):
        return None
    try:
        source = read_limited(campaign.root / file, file, limits.ORDER_BYTES)
    except RefusedError as error:
        return Checked(file, error.problems)
    return judged(campaign, request, file, source, forecast=forecast)


def judged(campaign: Campaign, request: Request, file: str, source: bytes, *, forecast: bool) -> Checked:
    """A file that is refused may only be using a name that the GM has changed since."""
    checked = judge_orders(campaign.game, request, file, source, forecast=forecast)
    if not checked.ok and campaign.recalled.former != campaign.game.former:
        return judge_orders(campaign.recalled, request, file, source, forecast=forecast)
    return checked


def frozen_step(campaign: Campaign, request: Request) -> StoredStep | None:
    """The undone step whose copy of a player's orders counts, whatever is in orders/ now."""
    hold = campaign.desk.hold_on(request)
    return campaign.history.step(hold.step) if hold and request.player not in hold.reopened else None


def _as_frozen(
    campaign: Campaign, request: Request, step: StoredStep, file: str, *, forecast: bool
) -> Checked | None:
    if INPUTS + file not in step.record.files:
        return None
    source, path = step.read(INPUTS + file), campaign.root / file
    checked = judged(campaign, request, file, source, forecast=forecast)
    if checked.ok and path.is_file() and path.read_bytes() == source:
        return checked
    message = (
        f"These orders are frozen as they were in step {step.record.step}, and no edit counts. "
        f"To allow one, the GM rules `reopen: {request.player}`."
    )
    return replace(checked, problems=[*checked.problems, Problem("warning", message, file=file)])


def is_spent(campaign: Campaign, file: str) -> bool:
    """Whether a file that is not awaited answers some other step of its turn."""
    path, game = PurePosixPath(file), campaign.game
    player, _, stage = path.name.removesuffix(".yaml").partition(".")
    later_stages = list(game.ruleset.stages)[1:]
    well_named = path.suffix == ".yaml" and player in game.names and stage in ("", *later_stages)
    in_a_turn = path.parent.parent.name == "orders" and len(path.parent.name) >= 3
    of_a_battle = any(game.is_battle(r) and r.kind == stage for r in game.requests())
    return file in campaign.desk.used or (well_named and in_a_turn and not of_a_battle)


def strays(campaign: Campaign) -> list[Path]:
    """Files that look like orders for an open turn, but that nobody will read."""
    root, requests = campaign.root, campaign.game.requests()
    folders = {root / "orders" / name for r in requests for name in ("", f"{r.turn:03}", str(r.turn))}
    awaited = {order_file(campaign.game, request) for request in requests}
    awaited |= {f"orders/{request.turn:03}/gm.yaml" for request in requests}
    return sorted(
        path
        for folder in folders
        if folder.is_dir()
        for path in folder.iterdir()
        if path.is_file() and not _is_clutter(path.name)
        if (file := path.relative_to(root).as_posix()) not in awaited and not is_spent(campaign, file)
    )


def _is_clutter(name: str) -> bool:
    return (
        name.startswith(".")
        or name.endswith("~")
        or name.lower() in ("readme.md", "thumbs.db", "desktop.ini")
    )
