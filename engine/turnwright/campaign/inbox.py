"""orders/: which files answer which requests, and a kind word for those that are in the wrong place."""

import os
from dataclasses import replace
from pathlib import Path, PurePosixPath

from turnwright.campaign.files import read_limited
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import Checked, judge_orders, order_file
from turnwright.campaign.settings import FILE
from turnwright.core import Problem, Request, player_names, shown
from turnwright.core.problems import RefusedError
from turnwright.reading import limits
from turnwright.reading.document import in_order
from turnwright.reading.nodes import Pairs, Scalar, parse


def sent_for(campaign: Campaign, request: Request, *, forecast: bool = False) -> Checked | None:
    """The file that answers a request, judged; None if there is none."""
    file = order_file(campaign.game, request)
    if not os.path.lexists(campaign.root / file):
        return None
    return _judged(campaign, request, campaign.root / file, file, forecast)


def strays(campaign: Campaign) -> list[Path]:
    """Files that look like orders for an open turn, but that nobody will read."""
    requests = campaign.game.requests()
    expected = {campaign.root / order_file(campaign.game, request) for request in requests}
    folders = {
        campaign.root / "orders" / name for r in requests for name in ("", f"{r.turn:03}", str(r.turn))
    }
    stages = campaign.game.ruleset.stages
    # With several groups, a turn's folder also holds answers to other steps.
    known = {
        campaign.root
        / order_file(campaign.game, Request(player=player, turn=r.turn, stage=stage, default=""))
        for r in requests
        for player in campaign.game.names
        for stage in stages
    }
    return sorted(
        path
        for folder in folders
        if folder.is_dir()
        for path in folder.iterdir()
        if path.is_file() and path not in expected | known and not _is_clutter(path.name)
    )


def check_file(campaign: Campaign, path: Path) -> Checked:
    """Any file that a person points at: one in its place, one in the wrong place, or a draft elsewhere."""
    path = path.parent.resolve() / path.name
    inside = path.is_relative_to(campaign.root)
    file = path.relative_to(campaign.root).as_posix() if inside else str(path)
    if file == FILE:
        return Checked(file, campaign.warnings)
    for request in campaign.game.requests():
        if order_file(campaign.game, request) == file:
            return _judged(campaign, request, path, file, True)
    try:
        request = _request_meant(campaign, path, file)
    except RefusedError as error:
        return Checked(file, in_order(error.problems, file))
    checked, right = _judged(campaign, request, path, file, True), order_file(campaign.game, request)
    if inside and file.lower().startswith("orders/"):
        problem = Problem(
            "error", f"Orders are not read under this name. Rename the file to {right}.", file=file
        )
        return replace(checked, problems=[problem, *checked.problems], forecast=[], answer=None)
    problem = Problem("warning", f"These orders count only once they are saved as {right}.", file=file)
    return replace(checked, problems=[*checked.problems, problem])


def check_all(campaign: Campaign) -> list[Checked]:
    requests = campaign.game.requests()
    sent = [checked for request in requests if (checked := sent_for(campaign, request, forecast=True))]
    return sent + [check_file(campaign, path) for path in strays(campaign)]


def _judged(campaign: Campaign, request: Request, path: Path, file: str, forecast: bool) -> Checked:
    try:
        source = read_limited(path, file, limits.ORDER_BYTES)
    except RefusedError as error:
        return Checked(file, error.problems)
    return judge_orders(campaign.game, request, file, source, forecast=forecast)


def _request_meant(campaign: Campaign, path: Path, file: str) -> Request:
    """Goes by the `player` that the file gives, or else by its name."""
    root = parse(read_limited(path, file, limits.ORDER_BYTES), limits.ORDER_BYTES)
    pairs = root.pairs if isinstance(root, Pairs) else []
    stated = next(
        (node for key, node in pairs if key.text.lower() == "player" and isinstance(node, Scalar)), None
    )
    stem = path.name.partition(".")[0]
    if stated is None and not player_names(campaign.game.names).matches(stem, exactly=True):
        raise RefusedError(
            f"Whose orders are these? {shown(stem)} is not a player. Add a line such as `player: blue`."
        )
    try:
        request = campaign.request_for(stated.text[:100] if stated else stem)
    except RefusedError as error:
        at = stated or root
        raise RefusedError(Problem("error", str(error), line=at.line, column=at.column)) from None
    parts = PurePosixPath(file).parts
    if len(parts) == 3 and parts[0] == "orders" and parts[1].isdecimal() and int(parts[1]) != request.turn:
        when = "has been resolved" if int(parts[1]) < request.turn else "has not begun"
        raise RefusedError(
            f"This file is in the folder of turn {int(parts[1])}, which {when}. Turn {request.turn} is being "
            f"played: the orders of {request.player} go in {order_file(campaign.game, request)}."
        )
    return request


def _is_clutter(name: str) -> bool:
    return (
        name.startswith(".")
        or name.endswith("~")
        or name.lower() in ("readme.md", "thumbs.db", "desktop.ini")
    )
