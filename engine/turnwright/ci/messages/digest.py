"""The news of a step: what happened, who sent nothing, and what is due next."""

from dataclasses import dataclass
from itertools import takewhile

from msgspec.structs import replace

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.pending import Pending
from turnwright.campaign.undo import difference
from turnwright.ci.messages.board import Notice
from turnwright.ci.messages.notices import notice
from turnwright.ci.snapshot import Snapshot
from turnwright.core import Event, listed
from turnwright.core.names import GM
from turnwright.core.tabletop import is_battle_stage
from turnwright.history.own_clocks import turn_of
from turnwright.history.record import Record
from turnwright.history.store import History

_HEADLINES = 8


@dataclass(frozen=True)
class Digest:
    notice: Notice
    lines: list[str]
    link: str


def digest_of(snapshot: Snapshot) -> Digest | None:
    """Of the newest step."""
    campaign = snapshot.campaign
    if not (head := campaign.head):
        return None
    record, story = head.record, head.brief_view().story
    done = {"play": f"{record.title} is resolved", "rulings": "the GM has ruled", "undo": "a step is undone"}
    steps = map(campaign.history.step, range(record.step, 0, -1))
    undoing = [*takewhile(lambda step: step.record.is_of_an_undo, steps)]
    # One undo may take several steps, which share a moment and a reason.
    undoing = [step for step in reversed(undoing) if step.record.resolved_at == record.resolved_at]
    story = [event for step in undoing for event in step.brief_view().story] or story
    title = f"{campaign.config.settings.name}: {done['undo' if undoing else record.kind]}"
    dated = [_dated(event, record) for event in story] if campaign.game.ruleset.own_clocks else story
    news = _headlines(dated) or ["It passed quietly."] * (record.kind == "play")
    news += dict.fromkeys(f"The GM: “{event.quote}”" for event in story if event.quote and not event.players)
    news += _who_sent(record, campaign)
    if record.redoes and not undoing:
        # Without the key, so that fog hides from it what it hides from everybody.
        changes = difference(record.redoes, History(campaign.root).step(record.redoes).events(), story)
        for heading, events in changes.parts():
            news += [f"{heading} {line}" for line in _headlines(events, "story")] if events else [heading]
    ahead, link = _ahead(snapshot), f"{snapshot.forge.address.site}turns/{record.turn:03}.html"
    to = [*([sent.player for sent in record.orders] or campaign.game.names), *_called_on(snapshot, story), GM]
    posted = notice(snapshot, "digest", [], to, title=title, news=news, ahead=ahead, link=link)
    return Digest(posted, [title, ahead, *(f"• {line}" for line in news)], link)


def _called_on(snapshot: Snapshot, story: list[Event]) -> list[str]:
    """Those whom the step has given a question of their own, though they had no part in it."""
    named = {player for event in story for player in event.players}
    steps = (each for each in snapshot.status.pending if _is_aside(snapshot.campaign, each))
    return [player for each in steps for player in _unheard(each) if player in named]


def _is_aside(campaign: Campaign, pending: Pending) -> bool:
    """Whether it is a battle, a challenge or the like, and not anybody's turn."""
    return pending.group not in ("all", *campaign.game.names) and not pending.dormant


def _unheard(pending: Pending) -> list[str]:
    return [each.player for each in pending.requests if each.player not in {*pending.sent, *pending.bots}]


def _dated(event: Event, record: Record) -> Event:
    """The digest's title names the step's own turn, so news of another must name its own."""
    turn = turn_of(event, record)
    return event if turn == record.turn else replace(event, text=f"Turn {turn}: {event.text}")


def _headlines(events: list[Event], also: str = "") -> list[str]:
    lines = [event.text for event in events if event.weight in ("headline", also)]
    return lines[-_HEADLINES:] + [f"And {len(lines) - _HEADLINES} more."] * (len(lines) > _HEADLINES)


def _who_sent(record: Record, campaign: Campaign) -> list[str]:
    names, lines = campaign.game.names, []
    lines += [f"{sent.by} sent the orders of {names[sent.player]}." for sent in record.orders if sent.by]
    absent = [sent for sent in record.orders if sent.status in ("missing", "refused")]
    for status, words in (
        ("missing", "No orders came from {}."),
        ("refused", "The orders of {} were refused."),
    ):
        silent = [names[sent.player] for sent in absent if sent.status == status and not sent.bot]
        if silent and not is_battle_stage(record.stage):
            lines.append(words.format(listed(silent)))
    if covered := [names[s.player] for s in absent if s.bot and not campaign.config.seat(s.player).bot]:
        lines.append(f"A bot stood in for {listed(covered)}.")
    return lines


def _ahead(snapshot: Snapshot) -> str:
    status, campaign = snapshot.status, snapshot.campaign
    if status.ending:
        return f"The campaign is over. {status.ending.reason}"
    if any(pending.held for pending in status.pending):
        return f"Turn {status.turn} is held until the GM plays it again."
    battles = [each for each in status.pending if campaign.game.is_battle(each.requests[0])]
    rest = [each for each in status.pending if each not in battles and not each.dormant]
    lines = []
    if battles:
        by = campaign.config.spoken(min((each.deadline for each in battles if each.deadline), default=None))
        titles = "; ".join(each.title for each in battles)
        lines.append(f"To be played on the table{f' by {by}' if by else ''}: {titles}.")
    for question in [each for each in rest if _is_aside(campaign, each)]:
        rest.remove(question)
        if names := listed(campaign.game.names[player] for player in _unheard(question)):
            by = campaign.config.spoken(question.deadline)
            lines.append(f"{question.title}. {names} should answer{f' by {by}' if by else ''}.")
    if step := next(
        (each for each in rest if each.group == "all"), None if battles else next(iter(rest), None)
    ):
        by = campaign.config.spoken(step.deadline)
        if step.requests[0].optional:
            lines += (
                [f"Turn {step.turn} lasts until {by}."]
                if by
                else [f"Turn {step.turn} goes on."] * (not battles)
            )
        else:
            lines.append(
                f"Orders for turn {step.turn} are due by {by}."
                if by
                else f"Turn {step.turn} is open for orders."
            )
    return " ".join(lines)
