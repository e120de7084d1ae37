"""Commands, against their yardsticks. Each part prints its figures beside their targets."""

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import yaml
from long_campaign import LongCampaign, git, send
from measure import Cost, compare, run

from turnwright.campaign.campaign import open_campaign
from turnwright.disk.files import write_whole
from turnwright.orders.filenames import SUFFIX, order_file
from turnwright.orders.templates import bot_orders
from turnwright.reading.schema import for_editors, schema_of

EARLY = 15
"""Turns after which forces are large and at war."""

_TYPED = ".git/typed"


def commands(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """`check` and `resolve`, against check-jsonschema on the same files. It is given sealed ones as plain."""
    old_campaign.play_to(min(EARLY, turns))
    root = old_campaign.copy(min(EARLY, old_campaign.turns), "early")
    files, schema = _with_orders(root), old_campaign.folder / "schema.json"
    plain = [root / _TYPED / file.name.removesuffix(SUFFIX) for file in files]
    game = open_campaign(root).game
    model: type = game.model(game.requests()[0])
    schema.write_text(json.dumps(for_editors(schema_of(model))), "utf-8")
    yardstick = "check-jsonschema", "--schemafile", schema
    name = f"check, turn {game.turn}, against check-jsonschema"
    compare(name, _checking(root, files), lambda: run(*yardstick, plain[0]), 0.8, runs)
    name = f"resolve, {len(files)} files, against check-jsonschema"
    compare(name, _resolving(root), lambda: run(*yardstick, *plain), 1.3, runs)


def age(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """The last position, against the same with a short history."""
    old_campaign.play_to(turns)
    old, young = old_campaign.copy(old_campaign.turns, "old"), old_campaign.young_copy("young")
    checks = [_checking(root, _with_orders(root)) for root in (old, young)]
    against = f"after {old_campaign.turns} turns, against a short history"
    compare(f"check {against}", checks[0], checks[1], 1.2, runs)
    compare(f"resolve {against}", _resolving(old), _resolving(young), 1.2, runs)


def worst(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """The costliest legal files that `worst/` can write, against a bot's file for the same request."""
    try:
        answers = import_module(f"worst.{old_campaign.ruleset.replace('-', '_')}").answers
    except ModuleNotFoundError:
        print("Nobody has written a worst file for this ruleset.")
        return
    old_campaign.play_to(min(EARLY, turns))
    plain, costly = (old_campaign.copy(min(EARLY, old_campaign.turns), name) for name in ("early", "worst"))
    ordinary, game = _with_orders(plain)[0], open_campaign(costly).game
    request = next(each for each in game.requests() if order_file(game, each) in ordinary.as_posix())
    for label, answer in answers(game, request):
        whole = {"turn": request.turn, "player": request.player, **answer}
        text = yaml.safe_dump(whole, default_flow_style=True, width=10**6, sort_keys=False)
        file = costly / send(open_campaign(costly), request, text)
        name = f"check of {label}, {len(text) // 1024} KB, against an ordinary file"
        compare(name, _checking(costly, [file]), _checking(plain, [ordinary]), 10, runs)


def site(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """After the first turn, when what every build costs counts most, and once the war is under way."""
    old_campaign.play_to(min(EARLY, turns))
    for each in sorted({1, min(EARLY, old_campaign.turns)}):
        against_mkdocs(old_campaign.copy(each, "early"), each, runs)


def against_mkdocs(root: Path, turns: int, runs: int) -> Cost:
    """Stock MkDocs is given the pages that our build has just written."""
    stock = root / "stock.yml"
    settings = (root / "mkdocs.yml").read_text("utf-8").replace("[turnwright]", "[]")

    def theirs() -> Cost:
        stock.write_text(settings, "utf-8")
        return run("mkdocs", "build", "--quiet", "--config-file", stock)

    return compare(f"site, turn {turns}, against stock MkDocs", building(root), theirs, 1.25, runs)


def building(root: Path) -> Callable[[], Cost]:
    """A build from nothing, as in CI."""
    # A site that knows its address also draws link previews. Nothing is asked of that address.
    git(root, "remote", "set-url", "origin", "https://github.com/club/campaign")

    def build() -> Cost:
        git(root, "clean", "--quiet", "--force", "-dx")
        return run("turnwright", "-C", root, "site")

    return build


def _with_orders(root: Path) -> list[Path]:
    """Has bots answer all the requests of the stage that is furthest behind. The largest file is first."""
    campaign = open_campaign(root)
    game = campaign.game
    requests = [each for each in game.requests() if each.kind == game.requests()[0].kind]
    texts = {send(campaign, each, text := bot_orders(game, each)): text for each in requests}
    for file, text in texts.items():
        write_whole(root / _TYPED / Path(file).name.removesuffix(SUFFIX), text.encode())
    git(root, "add", "orders")
    git(root, "commit", "--quiet", "--message", "Send orders")
    return [root / file for file in sorted(texts, key=lambda file: -len(texts[file]))]


def _checking(root: Path, files: list[Path]) -> Callable[[], Cost]:
    return lambda: run("turnwright", "-C", root, "check", files[0])


def _resolving(root: Path) -> Callable[[], Cost]:
    start = git(root, "rev-parse", "HEAD")

    def resolve() -> Cost:
        cost = run("turnwright", "-C", root, "resolve")
        git(root, "reset", "--quiet", "--hard", start)
        git(root, "clean", "--quiet", "--force", "-d")
        return cost

    return resolve
