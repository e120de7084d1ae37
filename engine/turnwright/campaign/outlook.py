"""What a gm.yaml would lead to: the orders that it would spoil and, if it asks, odds and a preview."""

from dataclasses import replace
from datetime import UTC, datetime

from turnwright.campaign.aids import odds_of
from turnwright.campaign.folder import Campaign
from turnwright.campaign.gm import CheckedWord, read_word
from turnwright.campaign.orders import SKIPPED
from turnwright.campaign.rulings import apply_rulings
from turnwright.campaign.seeds import Seeds
from turnwright.campaign.status import Status, status_of
from turnwright.campaign.steps import Occasion
from turnwright.core import Event, Odds, Problem
from turnwright.core.chances import method_of, percent_of
from turnwright.core.problems import RefusedError, errors
from turnwright.reading.document import in_order


def with_outlook(campaign: Campaign, checked: CheckedWord) -> CheckedWord:
    if not checked.ok or not (checked.rulings or checked.word.preview or checked.word.odds):
        return checked
    now = datetime.now(UTC)
    after = apply_rulings(campaign, checked.file, checked.rulings, None).campaign
    status = status_of(after, now, foresee=False)
    before = status_of(campaign, now, foresee=False)
    problems = [*checked.problems, *_spoilt(before, status, checked.file)]
    forecast = list(checked.forecast)
    for position, question in enumerate(checked.word.odds):
        try:
            forecast.append(_told(odds_of(after.game, question.attacker, question.defender).value))
        except RefusedError as error:
            problems += _unanswered(campaign, checked, position, error.problems)
    if checked.word.preview and campaign.seal:
        message = "A preview would give sealed orders away. Whoever has the key can use `resolve --dry-run`."
        problems.append(Problem("warning", message, file=checked.file))
    elif checked.word.preview and (pending := status.next_step(force=True)):
        text = f"{pending.title}, as it might go. These are not the dice that will count."
        # Always the same, so that a comment which shows it is not rewritten on every run.
        events = Occasion(after, status, now, Seeds("gm.yaml", real=False)).play(pending).events
        forecast += [Event("preview", None, text, "everyone"), *(e for e in events if e.weight != "detail")]
    return replace(checked, problems=problems, forecast=forecast)


def _told(odds: Odds) -> Event:
    chances = " ".join(
        f"{percent_of(odds, outcome)}: {outcome.text.rstrip('.')}." for outcome in odds.outcomes
    )
    return Event(
        "odds", None, f"{odds.title}. {chances}", "everyone", working=[*odds.working, method_of(odds)]
    )


def _unanswered(campaign: Campaign, checked: CheckedWord, position: int, why: list[Problem]) -> list[Problem]:
    """Only warnings, since a question changes nothing."""
    document = read_word(campaign.game, checked.source or b"")
    warnings = [Problem("warning", each.message, each.rule, ("odds", position, *each.where)) for each in why]
    return in_order([document.placed(warning) for warning in warnings], checked.file)


def _spoilt(before: Status, after: Status, file: str) -> list[Problem]:
    """Never a secret file: a ruling that is proposed and withdrawn would be a way to ask what is in it."""
    sent = [
        each for pending in before.pending for each in pending.sent.values() if each.ok and not each.private
    ]
    was = {each.file: each.problems for each in sent}
    now = [each for pending in after.pending for each in pending.sent.values() if each.file in was]
    messages = [
        f"{each.file} no longer passes: {errors(each.problems)[0].message}" for each in now if not each.ok
    ]
    messages += [
        f"{each.file} has a new warning. {problem.message}"
        for each in now
        for problem in each.problems
        if each.ok and problem.message.startswith(SKIPPED) and problem not in was[each.file]
    ]
    return [Problem("warning", f"After this, {message}", file=file) for message in messages]
