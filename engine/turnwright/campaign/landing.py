"""Landing a step whole: first its folder, then current.json, then one commit.

Each of the three can be done again from what is on disk, so a run that is cut short is finished by the
next one, and its dice are never rolled twice.
"""

from dataclasses import replace

from turnwright.campaign.folder import Campaign
from turnwright.campaign.git import GitError
from turnwright.campaign.history import StoredStep
from turnwright.campaign.layout import CURRENT, INPUTS, RECORD
from turnwright.campaign.orders import make_order_folders
from turnwright.campaign.repository import Repository
from turnwright.campaign.settings import FILE
from turnwright.campaign.steps import Draft
from turnwright.core import listed
from turnwright.core.problems import RefusedError


def land(repository: Repository, draft: Draft) -> Campaign:
    step = draft.after.history.append(draft.record, draft.files)
    step.history.make_current(step)
    _commit(repository, step)
    make_order_folders(repository.root, draft.after.game)
    return replace(draft.after, head=step)


def finish_landing(repository: Repository, campaign: Campaign, *, killed: bool) -> StoredStep | None:
    """Gives the step that an earlier run left half landed, if there was one."""
    if not (step := campaign.head):
        return None
    committed = repository.has(f"{step.folder}/{RECORD}")
    if committed and not (campaign.interrupted or killed):
        return None
    step.history.make_current(step)
    if not committed:
        _commit(repository, step)
    make_order_folders(repository.root, campaign.game)
    return step


def commit_message(step: StoredStep) -> str:
    record, events = step.record, step.public_story()
    subject = {
        "play": f"Resolve {record.title}",
        "rulings": f"Apply {record.title}",
        "undo": f"Undo step {record.undoes}",
    }[record.kind]
    headlines = [f"- {event.text}" for event in events if event.weight == "headline"]
    reasons = [
        f"Reason: {' '.join(e.quote.split())}" for e in events if e.quote and e.kind in ("ruling", "undo")
    ]
    senders = {
        "Orders from": [sent.player for sent in record.orders if sent.status == "accepted"],
        "Refused": [sent.player for sent in record.orders if sent.status == "refused"],
        "No orders from": [
            sent.player for sent in record.orders if sent.status == "missing" and not sent.bot
        ],
        "A bot played for": [sent.player for sent in record.orders if sent.bot],
    }
    orders = [f"{label}: {listed(players)}." for label, players in senders.items() if players]
    orders += [f"{sent.by} sent the orders of {sent.player}." for sent in record.orders if sent.by]
    paragraphs = [subject, "\n".join(headlines), "\n".join(reasons), "\n".join(orders)]
    return "\n\n".join([*filter(None, paragraphs), f"Step: {record.step}\nRecord: {step.hash}"])


def _commit(repository: Repository, step: StoredStep) -> None:
    # campaign.yaml belongs to the first step, which fixes it. Later edits are the GM's own to commit.
    inputs = [name.removeprefix(INPUTS) for name in step.record.files if name.startswith(INPUTS)]
    used = [file for file in inputs if (file != FILE or step.record.step == 1) and step.holds_as_it_is(file)]
    try:
        repository.commit_additions([step.folder, CURRENT, *used], commit_message(step))
    except GitError as error:
        message = f"Turn {step.record.turn} is resolved, but not committed. Fix that, then `resolve` again."
        raise RefusedError(*error.problems, message) from None
