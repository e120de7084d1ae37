"""Starting a campaign: a git repository with a generated setup and a site."""

import secrets
import shutil
from pathlib import Path

from turnwright.campaign.folder import Campaign, open_campaign
from turnwright.campaign.orders import make_order_folders
from turnwright.campaign.pin import engine_pin
from turnwright.campaign.repository import Repository
from turnwright.campaign.rulesets import data_node, load_ruleset, ruleset_name
from turnwright.campaign.settings import FILE, opening_position, player_id_fault, read_charter
from turnwright.core import Dice, listed
from turnwright.core.problems import RefusedError
from turnwright.core.requests import FORMAT
from turnwright.reading.document import read
from turnwright.reading.writing import inline, write

_SCAFFOLD = Path(__file__).with_name("scaffold")
_SITE = {"mkdocs.yml": "mkdocs.yml", "site/about.md": "about.md"}
_CAMPAIGN = (FILE, "orders", "state")
_MOST_PLAYERS = 24

_CHARTER = """\
format: {format}
name: {name}
ruleset: {ruleset}
gm: []  # the GM's logins

# Names, logins, `advance` and `deadline` may be changed at any time.
players:  # such as  blue: {{name: Blue Fleet, login: their-login}}
{players}
advance: all-in  # or deadline, or manual
#deadline: {{every: sunday 20:00, timezone: Europe/London}}

# Edit the rest freely until the first turn is resolved, which fixes it.
options: {{}}  # house rules: the site's rules page lists them
{setup}"""


def create_campaign(
    root: Path,
    ruleset: str,
    players: list[str],
    *,
    seed: str | None = None,
    engine: str | None = None,
    replace: bool = False,
) -> Campaign:
    """Everything is checked before anything is written, and no file of the GM's is overwritten."""
    charter = _charter(ruleset_name(ruleset), players, seed or secrets.token_hex(8))
    opening_position(read_charter(charter))
    # A copy of the engine's own repository needs no pin.
    pin = None if (root / "engine" / "turnwright").is_dir() and not engine else engine_pin(engine)
    old = [name for name in _CAMPAIGN if (root / name).exists()]
    if old and not replace:
        raise RefusedError(f"{root} has {listed(old)} already. Choose another folder, or add --replace.")
    root.mkdir(parents=True, exist_ok=True)
    repository = Repository.create(root)
    repository.check_ready()
    paths = _clear(repository, old)

    (root / FILE).write_bytes(charter)
    paths += [FILE, *add_site(root), *_add(root, "README.md", (_SCAFFOLD / "README.md").read_bytes())]
    for name in ("gitignore", "gitattributes"):
        paths += _add_lines(root, f".{name}", (_SCAFFOLD / name).read_text("utf-8"))
    if pin:
        paths += _set_pin(root, pin)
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
        for added in _add(root, name, (_SCAFFOLD / source).read_bytes())
    ]


def _charter(name: str, players: list[str], seed: str) -> bytes:
    ids = [player.lower() for player in players]
    faults = [fault for player in ids if (fault := player_id_fault(player))]
    faults += [f"{player} is listed twice." for player in sorted(set(ids)) if ids.count(player) > 1]
    if not 1 <= len(ids) <= _MOST_PLAYERS:
        faults.append(
            f"A setup can be generated for 1 to {_MOST_PLAYERS} players. List them as in `blue,red`."
        )
    if faults:
        raise RefusedError(*faults)
    ruleset = load_ruleset(name)
    setup = ruleset.generate(
        ids, read(data_node(ruleset), ruleset.data_model).value, Dice(seed).about("setup")
    )
    seats = {player.lower(): {} if player.islower() else {"name": player} for player in players}
    return _CHARTER.format(
        format=FORMAT,
        name=inline(ruleset.title),
        ruleset=name,
        players="\n".join(f"  {inline(player)}: {inline(seat)}" for player, seat in seats.items()),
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
    (root / name).parent.mkdir(exist_ok=True)
    (root / name).write_bytes(data)
    return [name]


def _add_lines(root: Path, name: str, text: str) -> list[str]:
    before = (root / name).read_bytes() if (root / name).exists() else b""
    missing = [line for line in text.encode().splitlines() if line not in before.splitlines()]
    if missing:
        (root / name).write_bytes(before + b"\n" * bool(before) + b"\n".join(missing) + b"\n")
    return [name] if missing else []


def _set_pin(root: Path, pin: str) -> list[str]:
    path = root / "requirements.txt"
    lines = path.read_bytes().splitlines() if path.exists() else []
    others = [line for line in lines if not line.startswith(b"turnwright ")]
    path.write_bytes(b"\n".join([*others, pin.encode()]) + b"\n")
    return [path.name]
