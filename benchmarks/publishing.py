"""Times `site` against stock MkDocs on the same pages, on a 12-player bot campaign at 20 and 200 turns."""

import os
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from measure import Cost, compare, compile_engine, judged, run

from turnwright.campaign.create import create_campaign
from turnwright.campaign.demo import PLAYERS
from turnwright.campaign.drafts import save
from turnwright.campaign.folder import open_campaign
from turnwright.campaign.resolve import resolve
from turnwright.reading.writing import write

SHORT, LONG = 20, 200
RUNS = 5


def play_to(root: Path, turn: int) -> None:
    """Bots spare anyone who is down to three planets, so that all twelve are still at war at the end."""
    while (campaign := open_campaign(root)).next_step <= turn:
        sector = campaign.game.state
        spared = {name for p in sector.players if len(held := sector.planets_of(p)) <= 3 for name in held}
        for request in campaign.game.requests():
            orders = msgspec.to_builtins(campaign.game.bot(request))
            orders["attack"] = {at: how for at, how in orders.get("attack", {}).items() if at not in spared}
            save(campaign, request, write(orders))
        resolve(root, datetime.now(UTC), seed=str(campaign.next_step))


def measure(root: Path, turns: int) -> tuple[Cost, dict[str, int]]:
    """The cost of a build from nothing, as in CI, and the heaviest page of each kind."""
    play_to(root, turns)
    stock = root / "stock.yml"
    stock.write_text((root / "mkdocs.yml").read_text("utf-8").replace("[turnwright]", "[]"), "utf-8")

    def ours() -> Cost:
        for folder in ("give", "places", "players", "turns", "turnwright"):
            shutil.rmtree(root / "site" / folder, ignore_errors=True)
        return run("turnwright", "-C", root, "site")

    cost = compare(
        f"site, {turns} turns", ours, lambda: run("mkdocs", "build", "-q", "-f", stock), 1.25, RUNS
    )
    weights: dict[str, int] = {}
    for page in (root / "public").rglob("*.html"):
        name = page.relative_to(root / "public").with_suffix("").as_posix()
        folder, _, stem = name.rpartition("/")
        kind = name.partition("-")[0] if not folder or stem.startswith(("index", "fallen")) else f"{folder}/*"
        weights[kind] = max(weights.get(kind, 0), page.stat().st_size // 1024)
    return cost, weights


def main() -> None:
    compile_engine()
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        create_campaign(root, "paellos", list(PLAYERS), seed="1")
        charter = root / "campaign.yaml"
        text = charter.read_text("utf-8").replace("#deadline", "deadline")
        charter.write_text(text.replace("options: {}", "options: {victory_percent: 99}"), "utf-8")
        (short, before), (long, after) = measure(root, SHORT), measure(root, LONG)
        size = sum(file.stat().st_size for file in (root / "public").rglob("*")) / 2**20
    print(f"Ten times the history, times the time: {judged(long.seconds / short.seconds, 11)}")
    print(f"Memory in MB: {judged(long.megabytes, 500)}. Published MB: {judged(size, 100)}")
    for kind in sorted(after):
        print(f"Heaviest {kind}: {before.get(kind)} KB at {SHORT} turns, {after[kind]} KB at {LONG}")


if __name__ == "__main__":
    main()
