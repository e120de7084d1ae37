"""`doctor`: all that would stop a campaign from running by itself, each with its fix."""

import os
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from turnwright.admin import engine_pin
from turnwright.admin.standard_files import WORKFLOWS, has_lines_of, workflows
from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.campaign.status import status_of
from turnwright.ci import alarm
from turnwright.ci.accounts import Roster, read_roster
from turnwright.core import Problem, listed
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError, errors
from turnwright.disk.git import GitError, run_git
from turnwright.forge.address import address_of
from turnwright.forge.github import Forge
from turnwright.forge.key_settings import Secret
from turnwright.forge.repo_settings import faults_in_settings
from turnwright.sealing import age, campaign_key
from turnwright.settings.campaign_yaml import FILE
from turnwright.turns.verify import verify


def examine(root: Path, token: str | None, now: datetime) -> list[Problem]:
    problems, roster, timed = [], None, False
    try:
        campaign = open_campaign(root)
        roster, status = read_roster(campaign), status_of(campaign, now)
        timed = (root / alarm.FILE).exists() or (status.deadline or now) > now
        problems += [*status.warnings, *_missing_logins(roster), *_missing_keys(campaign)]
        problems += [
            fault for each in status.pending for s in each.sent.values() for fault in errors(s.problems)
        ]
        verify(root)
    except RefusedError as error:
        problems += error.problems
    if not (root / FILE).exists():
        return problems
    problems += _faults_in_files(root)
    if not (address := address_of(root)):
        message = (
            "This folder has no `origin` on GitHub. Create an empty public repository there, then run "
            "`git remote add origin ITS-ADDRESS` and `git push -u origin main`."
        )
        return [*problems, Problem("warning", message)]
    if not token:
        message = "The settings on GitHub were not checked. Set GITHUB_TOKEN, or run the Doctor workflow."
        return [*problems, Problem("warning", message)]
    forge = Forge(address, token)
    try:
        sealed, secret = (root / campaign_key.FILE).exists(), _secret_in_workflow(root)
        problems += faults_in_settings(forge, WORKFLOWS, now, timed=timed, sealed=sealed, secret=secret)
        problems += _faults_in_accounts(forge, roster) if roster else []
    except RefusedError as error:
        problems += error.problems
    return problems


def _secret_in_workflow(root: Path) -> Secret | None:
    """What the Doctor workflow was given. None anywhere else."""
    given = os.environ.get("TURNWRIGHT_KEY_TO_TEST")
    if given is None or not (seal := campaign_key.read_seal(root, with_key=False)):
        return None
    return Secret(
        present=bool(given),
        exposed=os.environ.get("TURNWRIGHT_KEY_EXPOSED") == "true",
        wrong=bool(given) and seal.recipient not in map(age.recipient_of, age.secrets_in(given)),
    )


def _missing_logins(roster: Roster) -> Iterator[Problem]:
    if not roster.logins[GM]:
        yield Problem(
            "error", "There is no GM to tell when a turn is held. Write `gm: [your-login]`.", file=FILE
        )
    if without := [player for player, logins in roster.logins.items() if not logins and player != GM]:
        message = f"Only the GM can send orders for {listed(without)}. Give each a `login`."
        yield Problem("warning", message, file=FILE)


def _missing_keys(campaign: Campaign) -> Iterator[Problem]:
    readers = campaign.secrecy.readers()
    if keyless := [
        player for player, key in readers.items() if not (key or campaign.config.seat(player).bot)
    ]:
        message = f"Under fog, {listed(keyless)} can see nothing until they send a key from the site."
        yield Problem("warning", message)


def _faults_in_files(root: Path) -> Iterator[Problem]:
    line = engine_pin.pinned_engine(root) or ""
    if line != "." and not re.fullmatch(r"turnwright *@ *(git\+)?https://\S+", line):
        if "://" in line:
            cause = "GitHub cannot fetch the engine from this address."
        else:
            cause = "The engine is not pinned by its address, and its bare name is a stranger's package."
        fix = "Write `turnwright @ git+https://github.com/OWNER/turnwright@COMMIT`."
        yield Problem("error", f"{cause} {fix}", file=engine_pin.FILE)
    fix = "Run `turnwright upgrade`, or upload the engine's own, from `engine/turnwright/admin/scaffold/`."
    for name, data in (workflows() | engine_pin.lock()).items():
        if not (root / name).exists():
            yield Problem("error", f"This file is missing. {fix}", file=name)
        elif not has_lines_of(root / name, data):
            message = f"This file is from another version of the engine, or has been edited. {fix}"
            yield Problem("warning", message, file=name)
    try:
        attributes = run_git(root, "check-attr", "text", "state/current.json", "orders/001/gm.yaml")
    except GitError as error:
        yield from error.problems
        return
    if attributes.count(": unset") != 2:
        message = (
            "Git may change line endings, and break the hashes. Add `orders/** -text` and `state/** -text`."
        )
        yield Problem("error", message, file=".gitattributes")


def _faults_in_accounts(forge: Forge, roster: Roster) -> Iterator[Problem]:
    for login in sorted(roster.listed):
        account, recorded = forge.account(login), roster.ids.get(login)
        if recorded and (not account or account.id != recorded):
            message = (
                f"`{login}` is no longer the login of the account that was recorded. That account can still "
                "send orders, but mentions miss it. Replace this with its new login."
            )
            yield Problem("warning", message, file=FILE)
        elif not account:
            yield Problem("error", f"There is no account called `{login}`. Correct it.", file=FILE)
        elif login in roster.unknown:
            message = f"`{login}` did not exist when it was added. Remove it, wait a minute and add it again."
            yield Problem("error", message, file=FILE)
        elif not recorded:
            message = (
                f"The account of `{login}` is not recorded yet. Push, and the Resolve workflow will do it."
            )
            yield Problem("warning", message, file=FILE)
