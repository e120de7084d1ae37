"""Adds an archive here for each ruleset's present version, and some with secrets: `make freeze`.

It never replaces one. An archive that stops working shows a fault in the engine, or a rule that was changed
without raising its ruleset's `version`.
"""

import json
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.campaign_repo import ENGINE, Club, run
from tests.frozen.file_keys import accepted, record
from turnwright.history.record import FORMAT
from turnwright.settings.installed import installed, load_ruleset

FOLDER = Path(__file__).parent
EXPECTED = "expected.json"
_KEPT = ("campaign.yaml", "mkdocs.yml", "site", "orders", "state", "keys", ".gitignore", ".gitattributes")
_BATTLES = ("battle", "report")
_MOST_STEPS = 40


def facts(club):
    """What no later engine may see differently."""
    status = club.json("status")
    head = club.run("verify").rpartition("Head: ")[2].strip()
    return {key: status[key] for key in ("ruleset", "turn", "stage", "step", "awaiting", "submitted")} | {
        "head": head
    }


def freeze(name, ruleset, *, sealed=False, fog=False):
    archive = FOLDER / f"{name}-format-{FORMAT}-rules-{load_ruleset(ruleset).version}.tar.xz"
    if archive.exists():
        return
    with TemporaryDirectory() as folder:
        club = _played(Path(folder), ruleset, sealed or fog, fog)
        club.write(EXPECTED, json.dumps({"test key": club.key, "facts": facts(club)}, indent=1))
        with tarfile.open(fileobj=(packed := BytesIO()), mode="w:xz") as tar:
            for part in (part for part in (*_KEPT, EXPECTED) if (club.root / part).exists()):
                tar.add(club.root / part, part)
        archive.write_bytes(packed.getvalue())
        print(archive.name, f"{archive.stat().st_size // 1024} KB", facts(club))


def _played(root, ruleset, sealed, fog):
    """With a ruling, a step that was undone and played again, and a battle that awaits its reports."""
    run(
        "init",
        root,
        "--ruleset",
        ruleset,
        "--players",
        "blue,red,green",
        "--seed",
        1,
        "--open",
        "--engine",
        ENGINE,
    )
    club = Club(root)
    if fog:
        club.edit("campaign.yaml", "options: {}", "options: {fog: yes}")
    if sealed:
        club = club.sealed()
        club.new_key("--player", "blue")
    _step(club)
    club.run("undo", "--reason", "It was played too soon.")
    tabletop = ", options: {tabletop: all}" * hasattr(load_ruleset(ruleset).options_model, "tabletop")
    club.rule(f"news: Pirates are abroad., reason: The plot thickens.{tabletop}")
    for _ in range(_MOST_STEPS):
        # A bot with its own clock plays a whole turn in one file, and so never leaves a battle waiting.
        _step(club, bots=not load_ruleset(ruleset).own_clocks)
        if any(request["stage"].startswith(_BATTLES) for request in club.json("status")["requests"]):
            return club
    raise SystemExit(f"The bots of {ruleset} came to no battle.")


def _step(club, *, bots=True):
    if bots:
        club.run("bot", "--all")
    for file in club.json("status")["requests"] if club.key else []:
        if not (club.root / f"{file['file']}.age").exists():
            club.run("seal", file["file"])
    club.run("resolve", "--force", *([] if club.key else ["--seed", club.json("status")["step"]]))


if __name__ == "__main__":
    for each in installed():
        freeze(each, each)
    freeze("sealed", "paellos", fog=True)
    freeze("club-sealed", "club", sealed=True)
    freeze("full-thrust-fogged", "full-thrust", fog=True)
    record(accepted())
