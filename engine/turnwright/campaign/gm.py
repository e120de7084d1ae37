"""orders/<turn>/gm.yaml: the GM's word, sent like anybody's orders."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from turnwright.campaign.envelope import SUFFIX, disclose, gm_request
from turnwright.campaign.files import parse_own, read_limited
from turnwright.campaign.folder import Campaign
from turnwright.campaign.inbox import gm_files, gm_names
from turnwright.campaign.orders import Checked, gm_file, size_limit
from turnwright.campaign.rulings import apply_rulings
from turnwright.campaign.seeds import Seeds
from turnwright.campaign.spent import fingerprints, unspent
from turnwright.core import Game, Judge, Problem, Ruling
from turnwright.core.hearing import ruling_model
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError, errors
from turnwright.reading import limits
from turnwright.reading.document import Document, in_order, read
from turnwright.reading.nodes import entries
from turnwright.reading.writing import write

_Force = Annotated[str, Meta(min_length=1, max_length=1000)]


class Question(Struct):
    attacker: _Force
    defender: _Force


class Word(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    turn: Annotated[int | None, Meta(description="The turn whose folder this is in.")] = None
    advance: Annotated[
        int | str | None, Meta(description="The number of the step to resolve now, whoever is missing.")
    ] = None
    rulings: list[Ruling] = []
    preview: Annotated[bool, Meta(description="Have the check play the next step, on other dice.")] = False
    odds: Annotated[
        list[Question], Meta(max_length=5, description="Fights whose chances the check should give.")
    ] = []


@dataclass(frozen=True)
class CheckedWord(Checked):
    word: Word = field(default_factory=Word)
    advances: bool = False
    rulings: list[Ruling] = field(default_factory=list)
    """Those that are yet to be applied, if the file passed."""
    secret: bool = False
    """Whether no public page may show it, even before there is fog: it is sealed, or brings the fog in."""


def word_model(game: Game[Any]) -> type[Word]:
    return _word_with(ruling_model(game.ruleset))  # type: ignore[no-any-return]


@cache
def _word_with(ruling: Any) -> Any:
    about = Meta(max_length=100, description="Changes to make, each with a reason. Each applies once.")
    rulings: Any = Annotated[list[ruling], about]
    return msgspec.defstruct("Word", [("rulings", rulings, [])], bases=(Word,), kw_only=True)


def read_word(game: Game[Any], source: bytes) -> Document[Word]:
    return read(parse_own(source, limits.ORDER_BYTES), word_model(game))


def as_written(rulings: list[Ruling]) -> bytes:
    """A gm.yaml that holds these."""
    return write({"rulings": msgspec.to_builtins(rulings)}).encode()


def gms_word(campaign: Campaign) -> list[CheckedWord]:
    files = [file for file in gm_files(campaign) if os.path.lexists(campaign.root / file)]
    return [word_on_disk(campaign, file) for file in files]


def after_rulings(campaign: Campaign, words: Sequence[CheckedWord] | None = None) -> Campaign:
    """The position that orders will meet, once the rulings that are waiting have been applied."""
    after = campaign
    for word in gms_word(campaign) if words is None else words:
        if word.rulings and (fresh := unspent(after.desk, word.file, word.word.rulings, Judge())):
            after = apply_rulings(after, word.file, list(fresh.values()), _rehearsal_seed(after)).campaign
    # Who may be told what does not change before the step that changes it.
    return after if after.fogged == campaign.fogged else campaign


def _rehearsal_seed(campaign: Campaign) -> str | None:
    """Under fog a new unit's id is drawn by lot, and a check must know it by the id that it will have."""
    return Seeds().for_rulings(campaign).text if campaign.fogged and not campaign.blind else None


def too_late(campaign: Campaign) -> list[Problem]:
    """Rulings that were merged just after their turn had gone, and have not been moved since."""
    turn, late = campaign.game.turn - 1, []
    moved = {each.effect for each in campaign.desk.spent if each.file == gm_file(turn + 1)}
    for file in [] if campaign.blind else gm_names(campaign, turn):
        with suppress(RefusedError):
            source = _opened(campaign, file, turn, read_limited(campaign.root / file, file, size_limit(file)))
            word = read_word(campaign.game, source).value or Word()
            fresh = unspent(campaign.desk, file, word.rulings, Judge()).values()
            if any(fingerprints(ruling)[0] not in moved for ruling in fresh):
                fix = f"Move it to {gm_file(turn + 1)}, or delete it."
                late.append(
                    Problem(
                        "warning", f"A ruling here came too late, and was never applied. {fix}", file=file
                    )
                )
    return late


def word_on_disk(campaign: Campaign, file: str) -> CheckedWord:
    try:
        source = read_limited(campaign.root / file, file, size_limit(file))
    except RefusedError as error:
        return CheckedWord(file, error.problems)
    return judge_word(campaign, file, source, merged=True)


def _opened(campaign: Campaign, file: str, turn: int, source: bytes) -> bytes:
    if campaign.seal and file.endswith(SUFFIX):
        return disclose(campaign.seal, campaign.game, gm_request(turn), source).source
    return source


def judge_word(campaign: Campaign, file: str, source: bytes, *, merged: bool) -> CheckedWord:
    seal, sealed = campaign.seal, source[: limits.SEALED_BYTES] if file.endswith(SUFFIX) else None
    if seal and sealed is not None and not seal.secrets:
        return CheckedWord(file, [], sealed=sealed, secret=True)
    try:
        source = _opened(campaign, file, gm_files(campaign)[file], source)
    except RefusedError as error:
        return CheckedWord(file, in_order(error.problems, file), sealed=sealed)
    checked = _judge_plain(campaign, file, source, merged=merged)
    private, reader = campaign.fogged or sealed is not None, seal.key_of(GM) if seal else None
    return replace(checked, sealed=sealed, private=private, reply_to=reader)


def _judge_plain(campaign: Campaign, file: str, source: bytes, *, merged: bool) -> CheckedWord:
    try:
        document = read_word(campaign.game, source)
    except RefusedError as error:
        return CheckedWord(file, in_order(error.problems, file))
    word, judge, turn = document.value or Word(), Judge(), gm_files(campaign)[file]
    ruling_keys = ruling_model(campaign.game.ruleset).__struct_encode_fields__
    if word.turn not in (None, turn):
        judge.refuse(("turn",), f"This file is in the folder of turn {turn}. Write `turn: {turn}`.")
    if any(key not in Word.__struct_fields__ and key in ruling_keys for key in _top_keys(document)):
        judge.refuse((), "A ruling goes in a list under `rulings:`, as in `rulings: [{news: …, reason: …}]`.")
    fresh, forecast = {}, []
    # With part of a ruling dropped, the rest would be judged as something that the GM never wrote.
    if not errors(document.problems) and not campaign.blind:
        fresh = unspent(campaign.desk, file, word.rulings, judge)
        applied = apply_rulings(campaign, file, list(fresh.values()), _rehearsal_seed(campaign))
        forecast, positions = applied.events, list(fresh)
        if word.rulings and not fresh and not merged and word.advance is None and not judge.problems:
            message = "Every ruling here has been applied already. To apply one again, have it here twice."
            judge.warn(("rulings",), message)
        for problem in applied.problems:
            where = ("rulings", positions[int(problem.where[0])], *problem.where[1:])
            judge.problems.append(msgspec.structs.replace(problem, where=where))
    advances = _judge_advance(campaign, word, judge, turn, merged=merged)
    problems = in_order(document.problems + [document.placed(each) for each in judge.problems], file)
    secret = any(getattr(getattr(each, "options", None), "fog", None) is True for each in word.rulings)
    checked = CheckedWord(file, problems, source=source, secret=secret)
    if errors(problems):
        return checked
    return replace(checked, forecast=forecast, word=word, advances=advances, rulings=list(fresh.values()))


def _top_keys(document: Document[Word]) -> list[str]:
    return [key.text.lower() for key, _ in entries(document.places[()])]


def _judge_advance(campaign: Campaign, word: Word, judge: Judge, turn: int, *, merged: bool) -> bool:
    """An `advance` names its step, so that it can never resolve a second one."""
    if word.advance is None or (isinstance(word.advance, int) and campaign.is_next(word.advance)):
        return word.advance is not None
    step = campaign.next_step
    spent = isinstance(word.advance, int) and word.advance < step
    if isinstance(word.advance, str):
        cause = "This must name its step."
    else:
        cause = f"Step {word.advance} {'has been resolved' if spent else 'has not begun'}."
    message = f"{cause} To resolve turn {turn} now, write `advance: {step}`."
    # The file stays open for the rest of its turn, and the line that was right then is no mistake now.
    (judge.warn if spent and (merged or word.rulings) else judge.refuse)(("advance",), message)
    return False
