"""Starting a campaign: a git repository with a generated setup and a site."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from turnwright.admin.engine_pin import engine_pin, holds_the_engine, lock, pinned_engine, with_pin
from turnwright.admin.standard_files import SCAFFOLD, git_rules, lacking, site_files, workflows
from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.campaign.inbox import make_order_folders
from turnwright.core import Judge, listed
from turnwright.core.names import player_id_fault
from turnwright.core.problems import RefusedError
from turnwright.disk.files import is_clutter, remove
from turnwright.disk.repository import Repository
from turnwright.reading.logins import read_logins
from turnwright.sealing.campaign_key import KeyMaker, begin_with
from turnwright.settings.campaign_yaml import FILE, opening_position, read_campaign_file
from turnwright.settings.installed import load_ruleset, ruleset_name
from turnwright.settings.new_file import MOST_PLAYERS, new_file

_CAMPAIGN = (FILE, "orders", "state", "keys")


def create_campaign(
    root: Path,
    ruleset: str,
    players: list[str],
    *,
    gm: Sequence[str] = (),
    name: str | None = None,
    seed: str | None = None,
    preset: str | None = None,
    engine: str | None = None,
    replace: bool = False,
    key: KeyMaker | None = None,
) -> Campaign:
    """With a generated setup."""
    config = _campaign_file(ruleset_name(ruleset), players, gm, name, seed or secrets.token_hex(8), preset)
    return start_campaign(root, config, engine=engine, replace=replace, key=key)


def start_campaign(
    root: Path, config: bytes, *, engine: str | None = None, replace: bool, key: KeyMaker | None
) -> Campaign:
    """Everything is checked before anything is written, and no file of the GM's is overwritten.

    With `key`, the campaign is sealed from its first commit.
    """
    opening_position(read_campaign_file(config))
    pinned = holds_the_engine(root) or pinned_engine(root)
    pin = None if pinned and not engine else engine_pin(engine)
    if not replace and not (root / ".git").exists():
        _check_is_free(root)
    root.mkdir(parents=True, exist_ok=True)
    repository = Repository.create(root)
    with repository.exclusively():
        if not replace:
            _check_is_free(root)
        check_git_holds_the_campaign(repository)
        seal = begin_with(key(f"The key of the campaign in {root.name}"), root, None) if key else None
        removed = [name for name in _CAMPAIGN if repository.has(name)]
        for name in _CAMPAIGN:
            remove(root / name)
        files = site_files(root) | lacking(root, {"README.md": (SCAFFOLD / "README.md").read_bytes()})
        files |= git_rules(root) | (with_pin(root, pin) if pin else lacking(root, lock()))
        # A workflow may replace a campaign, and its token may not push a change to any workflow.
        files |= {} if removed else lacking(root, workflows())
        files |= {FILE: config} | (seal.files() if seal else {})
        repository.commit_whole(files, "Start the campaign", removed)
    campaign = open_campaign(root)
    make_order_folders(root, campaign.game)
    return campaign


def wants_a_seal(ruleset: str) -> bool:
    """Whether rivals give orders at the same time, so that whoever sends last could read the others'."""
    return not load_ruleset(ruleset).own_clocks


def _campaign_file(
    name: str, players: list[str], gm: Sequence[str], title: str | None, seed: str, preset: str | None
) -> bytes:
    """A player is `id`, `id=login`, `id=bot` or, for a team, `id=login+login`."""
    seats = [(player.strip(), logins) for player, _, logins in (each.partition("=") for each in players)]
    ids, judge = [player.lower() for player, _ in seats], Judge()
    faults = [fault for player in ids if (fault := player_id_fault(player))]
    faults += [f"{player} is listed twice." for player in sorted(set(ids)) if ids.count(player) > 1]
    if not 1 <= len(ids) <= MOST_PLAYERS:
        faults.append(
            f"A setup can be generated for 1 to {MOST_PLAYERS} players. List them as in `blue,red`."
        )
    entries = {}
    for player, text in seats:
        bot = text.strip().lower() == "bot"
        logins = [] if bot else read_logins(text.replace("+", " ").split(), judge, ())
        seat = {
            "name": None if player.islower() else player,
            "login": logins[0] if len(logins) == 1 else logins,
            "bot": bot,
        }
        entries[player.lower()] = {key: value for key, value in seat.items() if value}
    gms = read_logins(list(gm), judge, ())
    if faults or judge.problems:
        raise RefusedError(*faults, *judge.problems)
    return new_file(name, entries, seed=seed, gm=gms, title=title, preset=preset)


def _check_is_free(root: Path) -> None:
    if old := [each for each in _CAMPAIGN if (root / each).exists()]:
        raise RefusedError(f"{root} has {listed(old)} already. Choose another folder, or add --replace.")


def check_git_holds_the_campaign(repository: Repository) -> None:
    """A campaign may be replaced only if git's history keeps all of it."""
    if edited := [name for name in _CAMPAIGN if repository.uncommitted(name)]:
        raise RefusedError(
            f"There are uncommitted changes in {listed(edited)}. Commit them first, so that none is lost."
        )
    if ignored := [file for file in repository.untracked(*_CAMPAIGN) if not is_clutter(file)]:
        named = [*ignored[:5], *[f"{len(ignored) - 5} more"] * (len(ignored) > 5)]
        raise RefusedError(
            f"Git ignores {listed(named)}, and so has no copy. Move out whatever you want to keep, and "
            "delete the rest. Then run this again."
        )
