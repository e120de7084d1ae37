"""A campaign.yaml that a GM has sent from the set-up page: judging it, and putting it in place."""

from dataclasses import dataclass
from itertools import chain, islice
from typing import Literal

from yaml import YAMLError

from turnwright.admin.engine_pin import holds_the_engine
from turnwright.admin.init import start_campaign, wants_a_seal
from turnwright.campaign.campaign import Campaign, open_campaign
from turnwright.core import Problem
from turnwright.core.problems import RefusedError
from turnwright.disk.git import edits_since
from turnwright.disk.repository import Repository
from turnwright.orders.judge import Checked
from turnwright.reading.document import in_order
from turnwright.sealing import age
from turnwright.sealing.campaign_key import TO_GITHUB, VARIABLE, given_key
from turnwright.settings.campaign_yaml import FILE, CampaignFile, read_campaign_file
from turnwright.settings.edit import carried_over
from turnwright.settings.installed import ruleset_name
from turnwright.settings.published import as_published, carried_over_under_fog
from turnwright.settings.purpose import Purpose, judge_opening, read_purpose, version_of

_VERSIONS_SEARCHED = 50
_AGAIN = "Load the set-up page again, look over your changes there, and send them again."


@dataclass(frozen=True)
class SentSettings:
    checked: Checked
    """Its `source` is the file to keep: for an edit, the campaign's own, with the changes made to it."""
    kind: Literal["edit", "new"] = "edit"
    needs_key: bool = False


def is_being_played(campaign: Campaign) -> bool:
    """The sample, in a copy of the engine's repository, has turns but no logins."""
    settings = campaign.config.settings
    has_logins = settings.gm or any(seat.login for seat in settings.players.values())
    return bool(has_logins or (campaign.head and not holds_the_engine(campaign.root)))


def judge_settings(campaign: Campaign, source: bytes) -> SentSettings:
    """It needs no key, and writes nothing. A file that is in place already passes, as an edit."""
    kind: Literal["edit", "new"] = "edit"
    try:
        purpose, text = read_purpose(source)
        if version_of(text) == version_of(campaign.config.source):
            return SentSettings(Checked(FILE, [], source=campaign.config.source))
        config = read_campaign_file(text)
        if purpose and purpose.edits:
            return SentSettings(_judge_edit(campaign, _brought_up_to_date(campaign, config, purpose.edits)))
        kind = "new" if purpose else kind
        return _judge_new(campaign, config, purpose)
    except RefusedError as error:
        return SentSettings(Checked(FILE, in_order(error.problems, FILE)), kind)


def put_in_place(campaign: Campaign, sent: SentSettings) -> Campaign:
    """Makes one commit, or none if nothing differs. Raises RefusedError, having changed nothing."""
    root, source = campaign.root, sent.checked.source
    if not sent.checked.passed or source is None:
        raise RefusedError(*sent.checked.problems)
    if sent.kind == "new":
        key = (lambda title: brought_key()) if sent.needs_key else None
        return start_campaign(root, source, replace=True, key=key)
    if source != campaign.config.source:
        repository = Repository(root)
        with repository.exclusively():
            if repository.uncommitted(FILE):
                raise RefusedError(
                    f"{FILE} has uncommitted changes. Commit them first, so that none is lost."
                )
            repository.commit_whole({FILE: source}, "Change the campaign's settings")
    return open_campaign(root)


def brought_key(where: str = "on the set-up page", then: str = "Then send this again.") -> str:
    """A workflow can keep no secret of its own, so the GM brings one. If not, they are told how."""
    if found := age.secrets_in(given_key()):
        return found[0]
    cause = f"The secret {VARIABLE} is not a whole key" if given_key() else "The campaign has no key yet"
    raise RefusedError(
        f"{cause}, so nothing has changed. The key keeps each player's orders secret from the others. "
        f"Make one {where}. {TO_GITHUB} {then}"
    )


def _judge_new(campaign: Campaign, config: CampaignFile, purpose: Purpose | None) -> SentSettings:
    if purpose is None:
        raise RefusedError(
            "This lacks the last line that the set-up page writes, so it may have been cut short. "
            "Copy the whole file from that page, and send it again."
        )
    if is_being_played(campaign) and not _was_published_as(campaign.config.source, purpose.replaces):
        cause = (
            "The campaign here has changed since you chose to end it"
            if purpose.replaces
            else "People are playing a campaign here, and this would end it"
        )
        raise RefusedError(
            f"{cause}, so nothing has changed. If you mean to replace it, load this campaign's set-up page, "
            "tick the box that ends it, and send the file again."
        )
    _, problems = judge_opening(config, sealed=not purpose.open_orders)
    needs_key = wants_a_seal(config.settings.ruleset) and not purpose.open_orders
    return SentSettings(Checked(FILE, problems, source=config.source), "new", needs_key)


def _brought_up_to_date(campaign: Campaign, sent: CampaignFile, version: str) -> CampaignFile:
    """Only what the GM changed on the page is changed, so nothing that the page lacked is lost."""
    present = campaign.config.source
    earlier = (source for _, source in islice(edits_since(campaign.root, FILE, None), _VERSIONS_SEARCHED))
    base = next((source for source in chain([present], earlier) if _was_published_as(source, version)), None)
    if base is None:
        raise RefusedError(f"These changes are to a version of {FILE} that this campaign lacks. {_AGAIN}")
    carry = carried_over if version == version_of(as_published(base)) else carried_over_under_fog
    try:
        return read_campaign_file(carry(base, sent.source, present))
    except RefusedError as error:
        if base == present:
            raise
        raise RefusedError(f"{FILE} has changed since the page was built. {error} {_AGAIN}") from None


def _was_published_as(source: bytes, version: str | None) -> bool:
    """An earlier version of the file may not even be YAML."""
    try:
        return any(version_of(as_published(source, fogged=fogged)) == version for fogged in (False, True))
    except (RefusedError, YAMLError):
        return False


def _judge_edit(campaign: Campaign, config: CampaignFile) -> Checked:
    problems: list[Problem]
    if ruleset_name(config.settings.ruleset) != campaign.ruleset_name:
        problems = [
            config.error("ruleset", "Another game needs a new campaign. Start one on the set-up page.")
        ]
    elif campaign.head is None:
        _, problems = judge_opening(config, sealed=campaign.secrecy.hides_orders)
    else:
        allowed = campaign.config.fingerprints(), campaign.head.record.fixed
        message = "was fixed by the first turn. Only a ruling at the GM's desk can change the game now."
        problems = [
            config.error(key, f"`{key}` {message}")
            for key, fingerprint in config.fingerprints().items()
            if all(fingerprint != each.get(key) for each in allowed)
        ]
        problems = problems or open_campaign(campaign.root, with_key=False, config=config).warnings
    return Checked(FILE, in_order(problems, FILE), source=config.source)
