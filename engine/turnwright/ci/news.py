"""Telling people. Each notice is a comment on one issue, whose hidden key shows that it has been said."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from turnwright.ci.accounts import GM
from turnwright.ci.advance import Hold, waiting_to_merge
from turnwright.ci.markup import render
from turnwright.ci.survey import Survey
from turnwright.core import listed
from turnwright.core.problems import errors
from turnwright.forge.api import ForgeError
from turnwright.forge.github import Comment, Forge, Issue

_BOARD = "<!-- turnwright news -->"
_HEADLINES = 8


@dataclass(frozen=True)
class Notice:
    mark: str
    text: str


@dataclass(frozen=True)
class Digest:
    notice: Notice
    lines: list[str]
    link: str


class Board:
    """The campaign's news issue, which is opened when there is first something to say."""

    def __init__(self, forge: Forge) -> None:
        self._forge = forge
        self._said: set[str] = set()

    def has(self, notice: Notice) -> bool:
        return notice.mark in self._said or bool(self._forge.ours(self._comments, notice.mark))

    def post(self, notice: Notice) -> None:
        if not self.has(notice):
            self._forge.comment(self._issue.number, notice.mark, f"{notice.mark}\n{notice.text}")
            self._said.add(notice.mark)

    @cached_property
    def _issue(self) -> Issue:
        if found := self._forge.find_issue(_BOARD):
            if found.locked:
                raise ForgeError(
                    f"News cannot be posted while issue {found.number} is locked. Unlock it.", 403
                )
            return found
        body = f"{_BOARD}\n{render('board', address=self._forge.address)}"
        return self._forge.open_issue("Campaign news", _BOARD, body)

    @cached_property
    def _comments(self) -> list[Comment]:
        return self._forge.comments(self._issue.number)


def digest(survey: Survey) -> Digest | None:
    """Of the newest step."""
    campaign, status = survey.campaign, survey.status
    if not (head := campaign.head):
        return None
    record, names = head.record, campaign.game.names
    headlines = [event.text for event in head.view().story if event.weight == "headline"]
    news = headlines[-_HEADLINES:] or ["It passed quietly."]
    news += [f"And {len(headlines) - _HEADLINES} more."] * (len(headlines) > _HEADLINES)
    news += [f"{sent.by} sent the orders of {names[sent.player]}." for sent in record.orders if sent.by]
    if silent := [names[sent.player] for sent in record.orders if sent.status != "accepted"]:
        news.append(f"No orders came from {listed(silent)}.")
    if status.ending:
        ahead = f"The campaign is over. {status.ending.reason}"
    elif status.deadline and campaign.charter.schedule:
        ahead = (
            f"Orders for turn {status.turn} are due by {campaign.charter.schedule.spoken(status.deadline)}."
        )
    else:
        ahead = f"Turn {status.turn} is open for orders."
    title = f"{campaign.charter.settings.name}: turn {record.turn} is resolved"
    link = f"{survey.forge.address.site}turns/{record.turn:03}.html"
    to = [sent.player for sent in record.orders]
    notice = _notice(survey, "digest", [], to, title=title, news=news, ahead=ahead, link=link)
    return Digest(notice, [title, ahead, *(f"• {line}" for line in news)], link)


def reminders(survey: Survey) -> list[Notice]:
    """One for each deadline. A player whose orders only wait to be merged is left in peace."""
    head, schedule, notices = survey.campaign.head, survey.campaign.charter.schedule, []
    for pending in survey.status.pending:
        if not schedule or not pending.deadline:
            continue
        # In a short turn, a reminder should not tread on the digest's heels.
        lead = (
            min(schedule.reminder, (pending.deadline - head.record.resolved_at) / 2)
            if head
            else schedule.reminder
        )
        if not pending.deadline - lead <= survey.now < pending.deadline:
            continue
        unmerged = [review for review in waiting_to_merge(survey, pending) if review.ready]
        sent = {file.answer.player for review in unmerged for file in review.files if file.answer}
        if awaited := [r.player for r in pending.requests if r.player not in {*pending.sent, *sent}]:
            notices.append(
                _notice(
                    survey,
                    "reminder",
                    [pending.group, pending.turn, pending.stage, pending.deadline],
                    awaited,
                    per_step=False,
                    turn=pending.turn,
                    deadline=schedule.spoken(pending.deadline),
                    awaited={player: survey.campaign.game.names[player] for player in awaited},
                )
            )
    return notices


def held(survey: Survey, hold: Hold) -> Notice:
    invalid = [(sent.file, errors(sent.problems)[:3]) for sent in hold.invalid.values()]
    pulls = sorted(review.pull.number for review in hold.unmerged)
    return _notice(
        survey,
        "held",
        [hold.reason, hold.pending.group, invalid, pulls],
        [*hold.invalid, GM],
        reason=hold.reason,
        turn=hold.pending.turn,
        step=survey.status.step,
        invalid=invalid,
        pulls=pulls,
    )


def unknown_logins(survey: Survey) -> list[Notice]:
    return [
        _notice(survey, "unknown", [login], [GM], per_step=False, login=login)
        for login in survey.roster.unknown
    ]


def _notice(
    survey: Survey, kind: str, about: list[Any], to: list[str], *, per_step: bool = True, **values: Any
) -> Notice:
    """`about` is what would make it worth saying again. So is a new step, unless `per_step` is off."""
    head = survey.campaign.head
    key = hashlib.sha256(repr([about, head.hash if head and per_step else None]).encode()).hexdigest()[:16]
    text = render(kind, to=survey.roster.to_mention(*to), address=survey.forge.address, **values)
    return Notice(f"<!-- turnwright {kind} {key} -->", text)
