"""Starting a campaign: a git repository with a generated setup and a site."""

import secrets
import shutil
from collections.abc import Sequence
from pathlib import Path

from turnwright.campaign.folder import Campaign, open_campaign
from turnwright.campaign.logins import read_logins
from turnwright.campaign.orders import make_order_folders
from turnwright.campaign.pin import engine_pin, pinned_engine, set_pin
from turnwright.campaign.repository import Repository
from turnwright.campaign.rulesets import data_node, load_ruleset, ruleset_name
from turnwright.campaign.settings import FILE, opening_position, read_charter
from turnwright.core import Dice, Judge, listed
from turnwright.core.names import player_id_fault
from turnwright.core.problems import RefusedError
from turnwright.core.requests import FORMAT
from turnwright.reading.document import read
from turnwright.reading.writing import inline, write

SCAFFOLD = Path(__file__).with_name("scaffold")
WORKFLOWS = ("signal.yml", "check.yml", "resolve.yml", "publish.yml", "doctor.yml")
_SITE = {"mkdocs.yml": "mkdocs.yml", "site/about.md": "about.md", "site/style.css": "style.css"}
_CAMPAIGN = (FILE, "orders", "state", "keys")
_MOST_PLAYERS = 24

_CHARTER = """\
format: {format}
name: {name}
ruleset: {ruleset}
gm: {gm}  # the GM's logins

# This part may be changed at any time. Once play begins, it takes a ruling to add a player.
players:  # such as  blue: {{name: Blue Fleet, login: their-login}}  or  red: {{bot: yes}}
{players}
advance: all-in  # or deadline, or manual
auto_merge: no  # yes: orders that pass are merged for the GM
#stand_in_after: 2  # missed turns, before a bot takes over
#deadline: {{every: sunday 20:00, timezone: Europe/London}}

# Edit the rest freely until the first turn is resolved, which fixes it.
options: {{}}  # house rules: the site's rules page lists them
{setup}"""


def create_campaign(
    root: Path,
    ruleset: str,
    players: list[str],
    *,
    gm: Sequence[str] = (),
    name: str | None = None,
    seed: str | None = None,
    engine: str | None = None,
    replace: bool = False,
) -> Campaign:
    """Everything is checked before anything is written, and no file of the GM's is overwritten."""
    charter = _charter(ruleset_name(ruleset), players, gm, name, seed or secrets.token_hex(8))
    opening_position(read_charter(charter))
    # A copy of the engine's own repository needs no pin, and a campaign keeps the one that it has.
    pinned = (root / "engine" / "turnwright").is_dir() or pinned_engine(root)
    pin = None if pinned and not engine else engine_pin(engine)
    old = [each for each in _CAMPAIGN if (root / each).exists()]
    if old and not replace:
        raise RefusedError(f"{root} has {listed(old)} already. Choose another folder, or add --replace.")
    root.mkdir(parents=True, exist_ok=True)
    repository = Repository.create(root)
    repository.check_ready()
    paths = _clear(repository, old)

    (root / FILE).write_bytes(charter)
    paths += [FILE, *add_site(root), *_add(root, "README.md", (SCAFFOLD / "README.md").read_bytes())]
    for file in ("gitignore", "gitattributes"):
        paths += _add_lines(root, f".{file}", (SCAFFOLD / file).read_text("utf-8"))
    # A workflow may replace a campaign, and its token may not push a change to any workflow.
    for file in () if old else WORKFLOWS:
        paths += _add(root, f".github/workflows/{file}", (SCAFFOLD / "workflows" / file).read_bytes())
    if pin:
        paths.append(set_pin(root, pin))
    repository.commit(sorted(set(paths)), "Start the campaign", "--allow-empty")
    campaign = open_campaign(root)
    make_order_folders(root, campaign.game)
    return campaign


def add_site(root: Path) -> list[str]:
    """Gives a campaign that has no mkdocs.yml the standard one. Lists the files that it added."""
    if (root / "mkdocs.yml").exists():
        return []
    return [
        added
        for name, source in _SITE.items()
        for added in _add(root, name, (SCAFFOLD / source).read_bytes())
    ]


def _charter(name: str, players: list[str], gm: Sequence[str], title: str | None, seed: str) -> bytes:
    """A player is `id`, `id=login`, `id=bot` or, for a team, `id=login+login`."""
    seats = [(player.strip(), logins) for player, _, logins in (each.partition("=") for each in players)]
    ids, judge = [player.lower() for player, _ in seats], Judge()
    faults = [fault for player in ids if (fault := player_id_fault(player))]
    faults += [f"{player} is listed twice." for player in sorted(set(ids)) if ids.count(player) > 1]
    if not 1 <= len(ids) <= _MOST_PLAYERS:
        faults.append(
            f"A setup can be generated for 1 to {_MOST_PLAYERS} players. List them as in `blue,red`."
        )
    lines = []
    for player, text in seats:
        bot = text.strip().lower() == "bot"
        logins = [] if bot else read_logins(text.replace("+", " ").split(), judge, ())
        seat = {
            "name": None if player.islower() else player,
            "login": logins[0] if len(logins) == 1 else logins,
            "bot": bot,
        }
        lines.append(f"  {inline(player.lower())}: {inline({key: v for key, v in seat.items() if v})}")
    gms = read_logins(list(gm), judge, ())
    if faults or judge.problems:
        raise RefusedError(*faults, *judge.problems)
    ruleset = load_ruleset(name)
    setup = ruleset.generate(
        ids, read(data_node(ruleset), ruleset.data_model).value, Dice(seed).about("setup")
    )
    return _CHARTER.format(
        format=FORMAT,
        name=inline(title or ruleset.title),
        ruleset=name,
        gm=inline(gms),
        players="\n".join(lines),
        setup=write({"setup": setup}),
    ).encode()


def _clear(repository: Repository, old: list[str]) -> list[str]:
    """Removes the old campaign, but only if git's history keeps all of it. Lists what git was tracking."""
    if not old:
        return []
    if repository.git("status", "--porcelain", "--", *old):
        raise RefusedError(
            f"There are uncommitted changes in {listed(old, 'or')}. Commit them first, so that none is lost."
        )
    tracked = [name for name in old if repository.has(name)]
    for path in (repository.root / name for name in old):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    return tracked


def _add(root: Path, name: str, data: bytes) -> list[str]:
    if (root / name).exists():
        return []
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(data)
    return [name]


def _add_lines(root: Path, name: str, text: str) -> list[str]:
    before = (root / name).read_bytes() if (root / name).exists() else b""
    missing = [line for line in text.encode().splitlines() if line not in before.splitlines()]
    if missing:
        (root / name).write_bytes(before + b"\n" * bool(before) + b"\n".join(missing) + b"\n")
    return [name] if missing else []
