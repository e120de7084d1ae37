"""What is measured. Each part prints its figures beside their targets."""

import json
from collections.abc import Callable
from pathlib import Path

from measure import Cost, compare, judged, run
from veteran import Veteran, git

from turnwright.campaign.drafts import bot_orders
from turnwright.campaign.folder import open_campaign
from turnwright.campaign.orders import order_file
from turnwright.campaign.outbox import save
from turnwright.reading.schema import for_editors, schema_of

EARLY = 15
"""Turns after which forces are large and at war."""


def commands(veteran: Veteran, turns: int, runs: int) -> None:
    """`check` and `resolve`, against check-jsonschema on the same files."""
    veteran.play_to(min(EARLY, turns))
    root = veteran.copy(min(EARLY, veteran.turns), "early")
    files, schema = _with_orders(root), veteran.folder / "schema.json"
    game = open_campaign(root).game
    model: type = game.model(game.requests()[0])
    schema.write_text(json.dumps(for_editors(schema_of(model))), "utf-8")
    yardstick = "check-jsonschema", "--schemafile", schema
    name = f"check, turn {game.turn}, against check-jsonschema"
    compare(name, _checking(root, files), lambda: run(*yardstick, files[0]), 1.0, runs)
    name = f"resolve, {len(files)} files, against check-jsonschema"
    compare(name, _resolving(root), lambda: run(*yardstick, *files), 2.0, runs)


def age(veteran: Veteran, turns: int, runs: int) -> None:
    """The last position, against the same with a short history."""
    veteran.play_to(turns)
    old, young = veteran.copy(veteran.turns, "old"), veteran.young_copy("young")
    checks = [_checking(root, _with_orders(root)) for root in (old, young)]
    against = f"after {veteran.turns} turns, against a short history"
    compare(f"check {against}", checks[0], checks[1], 1.2, runs)
    compare(f"resolve {against}", _resolving(old), _resolving(young), 1.2, runs)


def verify(veteran: Veteran, turns: int, runs: int) -> None:
    """The whole history against its first half. Where later steps are larger, the target allows for that."""
    veteran.play_to(turns)
    whole, half = veteran.copy(veteran.turns, "old"), veteran.copy(-(-veteran.turns // 2), "young")
    growth = _megabytes(whole / "state/history") / _megabytes(half / "state/history")
    compare(
        f"verify, {veteran.turns} turns against half, with {growth:.2f} times the bytes",
        lambda: run("turnwright", "-C", whole, "verify"),
        lambda: run("turnwright", "-C", half, "verify"),
        round(1.1 * max(2, growth), 2),
        runs,
    )


def size(veteran: Veteran, turns: int, runs: int) -> None:
    """What a clone downloads."""
    veteran.play_to(turns)
    root = veteran.copy(veteran.turns, "old")
    packed, unpacked = _megabytes(root / ".git/objects"), _megabytes(root / "state")
    print(f"MB packed, {veteran.turns} turns: {judged(packed, 50)}, with {unpacked:.0f} MB in state/")


def site(veteran: Veteran, turns: int, runs: int) -> None:
    """A build from nothing, as in CI, against stock MkDocs on the same pages."""
    veteran.play_to(turns)
    short = -(-veteran.turns // 10)
    early, late = (_site(veteran.copy(each, "old"), each, runs) for each in (short, veteran.turns))
    growth = judged(late.seconds / early.seconds, round(1.1 * veteran.turns / short, 1))
    print(f"site, {veteran.turns} turns against {short}: ratio {growth}")
    public = veteran.folder / "old" / "public"
    heaviest = max(public.rglob("*.html"), key=lambda page: page.stat().st_size)
    print(f"MB of memory: {judged(late.megabytes, 500)}. MB published: {judged(_megabytes(public), 100)}")
    print(f"Heaviest page: {heaviest.relative_to(public)}, {heaviest.stat().st_size // 1024} KB")


PARTS = {part.__name__: part for part in (commands, age, verify, size, site)}


def _site(root: Path, turns: int, runs: int) -> Cost:
    stock = root / "stock.yml"
    settings = (root / "mkdocs.yml").read_text("utf-8").replace("[turnwright]", "[]")

    def ours() -> Cost:
        git(root, "clean", "--quiet", "--force", "-dx")
        return run("turnwright", "-C", root, "site")

    def theirs() -> Cost:
        stock.write_text(settings, "utf-8")
        return run("mkdocs", "build", "--quiet", "--config-file", stock)

    return compare(f"site, {turns} turns, against stock MkDocs", ours, theirs, 1.25, runs)


def _with_orders(root: Path) -> list[Path]:
    """Has bots answer all the requests of the stage that is furthest behind. The largest file is first."""
    campaign = open_campaign(root)
    game = campaign.game
    requests = [each for each in game.requests() if each.kind == game.requests()[0].kind]
    for request in requests:
        save(campaign, request, bot_orders(game, request), overwrite=True)
    git(root, "add", "orders")
    git(root, "commit", "--quiet", "--message", "Send orders")
    return sorted((root / order_file(game, each) for each in requests), key=lambda file: -file.stat().st_size)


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


def _megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 2**20
