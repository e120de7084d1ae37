"""orders/: which files answer which requests, and a kind word for those that are in the wrong place."""

import os
import re
from dataclasses import replace
from pathlib import Path, PurePosixPath

from turnwright.campaign.files import read_limited
from turnwright.campaign.folder import Campaign
from turnwright.campaign.gm import CheckedWord, gm_files, judge_word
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
    try:
        source = read_limited(campaign.root / file, file, limits.ORDER_BYTES)
    except RefusedError as error:
        return Checked(file, error.problems)
    return judge_orders(campaign.game, request, file, source, forecast=forecast)


def strays(campaign: Campaign) -> list[Path]:
    """Files that look like orders for an open turn, but that nobody will read."""
    requests = campaign.game.requests()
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
    known |= {campaign.root / order_file(campaign.game, request) for request in requests}
    known |= {campaign.root / file for file in gm_files(campaign.game)}
    return sorted(
        path
        for folder in folders
        if folder.is_dir()
        for path in folder.iterdir()
        if path.is_file() and path not in known and not _is_clutter(path.name)
    )


def gms_word(campaign: Campaign) -> list[CheckedWord]:
    return [
        _word_on_disk(campaign, file)
        for file in gm_files(campaign.game)
        if os.path.lexists(campaign.root / file)
    ]


def check_file(campaign: Campaign, path: Path) -> Checked:
    """Any file that a person points at: one in its place, one in the wrong place, or a draft elsewhere."""
    path = path.parent.resolve() / path.name
    inside = path.is_relative_to(campaign.root)
    file = path.relative_to(campaign.root).as_posix() if inside else str(path)
    if file == FILE:
        return Checked(file, campaign.warnings)
    if file in gm_files(campaign.game):
        return _word_on_disk(campaign, file)
    try:
        source = read_limited(path, file, limits.ORDER_BYTES)
    except RefusedError as error:
        return Checked(file, error.problems)
    return check_source(campaign, file, source, draft=not file.lower().startswith("orders/"))


def check_source(campaign: Campaign, file: str, source: bytes, *, draft: bool = False) -> Checked:
    """A file that is offered under this name. Only a draft may have the wrong one."""
    game = campaign.game
    if file in gm_files(game):
        return judge_word(campaign, file, source, merged=False)
    for request in game.requests():
        if order_file(game, request) == file:
            return judge_orders(game, request, file, source, forecast=True)
    try:
        request = _request_meant(campaign, file, source)
    except RefusedError as error:
        return Checked(file, in_order(error.problems, file))
    checked, right = judge_orders(game, request, file, source, forecast=True), order_file(game, request)
    if draft:
        problem = Problem("warning", f"These orders count only once they are saved as {right}.", file=file)
        return replace(checked, problems=[*checked.problems, problem])
    problem = Problem("error", f"{_slip(file, right)} Rename it to `{right}`.", file=file)
    return replace(checked, problems=[problem, *checked.problems], forecast=[], answer=None)


def check_all(campaign: Campaign) -> list[Checked]:
    requests = campaign.game.requests()
    sent = [checked for request in requests if (checked := sent_for(campaign, request, forecast=True))]
    return [*sent, *gms_word(campaign), *(check_file(campaign, path) for path in strays(campaign))]


def _word_on_disk(campaign: Campaign, file: str) -> CheckedWord:
    try:
        source = read_limited(campaign.root / file, file, limits.ORDER_BYTES)
    except RefusedError as error:
        return CheckedWord(file, error.problems)
    return judge_word(campaign, file, source, merged=True)


def _slip(file: str, right: str) -> str:
    given, wanted = PurePosixPath(file), PurePosixPath(right)
    if file.lower() == right:
        return "This file's name must be all in small letters."
    if given.parent != wanted.parent:
        return "This file is in the wrong folder."
    if given.name.lower().partition(".")[0] == wanted.stem:
        return "This file's name must end in `.yaml`, with nothing after it."
    return "This file must be named after its player."


def _request_meant(campaign: Campaign, file: str, source: bytes) -> Request:
    """Goes by the `player` that the file gives, or else by its name."""
    path, game = PurePosixPath(file), campaign.game
    stem = path.name.partition(".")[0]
    if stem.lower() == "gm" and gm_files(game):
        raise RefusedError(f"The GM's file is read only as `{next(iter(gm_files(game)))}`. Rename this one.")
    named = player_names(game.names).matches(stem, exactly=True)
    try:
        root = parse(source, limits.ORDER_BYTES)
    except RefusedError:
        if not named:
            raise
        root = Pairs(1, 1)
    pairs = root.pairs if isinstance(root, Pairs) else []
    stated = next(
        (node for key, node in pairs if key.text.lower() == "player" and isinstance(node, Scalar)), None
    )
    if stated is None and not named:
        raise RefusedError(
            f"Whose orders are these? {shown(stem)} is not a player. Add a line such as `player: blue`."
        )
    try:
        request = campaign.request_for(stated.text[:100] if stated else stem)
    except RefusedError as error:
        at = stated or root
        raise RefusedError(Problem("error", str(error), line=at.line, column=at.column)) from None
    folder = re.fullmatch(r"orders/([0-9]{1,9})", str(path.parent))
    if folder and (turn := int(folder[1])) != request.turn:
        when = "has been resolved" if turn < request.turn else "has not begun"
        raise RefusedError(
            f"This file is in the folder of turn {turn}, which {when}. Turn {request.turn} is being played: "
            f"rename it to `{order_file(game, request)}` and write `turn: {request.turn}`, or take it out."
        )
    return request


def _is_clutter(name: str) -> bool:
    return (
        name.startswith(".")
        or name.endswith("~")
        or name.lower() in ("readme.md", "thumbs.db", "desktop.ini")
    )
