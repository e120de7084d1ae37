"""What the GM's desk knows of the position, and of the file that the GM has sent already."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct, structs

from turnwright.browser.desk.facts import DeskFacts, PastStep, Stored
from turnwright.browser.desk.fields import DEED, DeskFields
from turnwright.browser.form.whole_file import held
from turnwright.campaign.apply_rulings import frozen_players, reports_in
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.gm_file import CheckedGmFile
from turnwright.campaign.secrecy import FOG_NEEDS_A_SEAL
from turnwright.campaign.spent_rulings import applied_in, fingerprints, spent_in, unspent
from turnwright.campaign.status import Status
from turnwright.campaign.undo import as_standing
from turnwright.core import Event, Field, Game, Judge, Ruling
from turnwright.core.names import EVERYONE
from turnwright.core.problems import errors
from turnwright.history.store import StoredStep
from turnwright.orders.filenames import SUFFIX
from turnwright.orders.gm_file import gm_file_model, read_gm_file
from turnwright.reading.writing import write
from turnwright.settings.installed import entry_point

_LOG = logging.getLogger("mkdocs.plugins.turnwright")
_STEPS_LISTED = 100
_POSITIONS_KEPT = 12


class DeskContents(Struct, frozen=True):
    fields: list[Field]
    given: str
    """Empty if it is made without sight of the whole position."""
    applied: list[dict[str, Any]] = []
    """The file's rulings that will not apply again. They stay in it, so that a copy of one counts as new."""
    undone: list[dict[str, Any]] = []
    """Those of them that have been taken back."""
    waiting: list[dict[str, Any]] = []
    refused: bool = False
    advance: int | None = None
    unread: bool = False
    """Whether there is a file that these cannot stand for: it is sealed, or too broken to read."""


def is_sealed(campaign: Campaign, status: Status) -> bool:
    """Whether the desk writes the sealed file, and not the plain one."""
    secrecy = campaign.secrecy
    return secrecy.hides_forces or (secrecy.hides_orders and any(gm.secret for gm in status.gm))


def file_sent(campaign: Campaign, status: Status) -> CheckedGmFile | None:
    return next((gm for gm in status.gm if gm.file.endswith(SUFFIX) == is_sealed(campaign, status)), None)


def desk_contents(campaign: Campaign, status: Status, *, public: bool) -> DeskContents:
    """Under fog, what is `public` has only what everybody may see."""
    game, blind = campaign.game, public and campaign.secrecy.hides_forces
    if blind and game.awaited is None:
        game = replace(game, state=game.visible_to(EVERYONE), awaited=game.requests())
    facts = _facts(campaign, status, game, blind=blind)
    desk = _desk(game, facts)
    contents = DeskContents(desk.whole([]), "")
    if sent := file_sent(campaign, status):
        hidden = sent.source is None or (public and sent.file.endswith(SUFFIX))
        written = None if hidden else held(sent.source or b"", gm_file_model(game))
        contents = structs.replace(contents, **_carried_on(campaign, sent, written))

    def titled(rulings: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [{**each, DEED: desk.deed_of(each).title} for each in rulings]

    given = (
        "" if blind else msgspec.json.encode(structs.replace(facts, applied=len(contents.applied))).decode()
    )
    return structs.replace(
        contents, given=given, waiting=titled(contents.waiting), undone=titled(contents.undone)
    )


def _carried_on(campaign: Campaign, sent: CheckedGmFile, written: dict[str, Any] | None) -> dict[str, Any]:
    rulings = (written or {}).get("rulings", [])
    if written is None or not isinstance(rulings, list) or not all(isinstance(r, dict) for r in rulings):
        return {"unread": True}
    # One at a time, so that a mistake in one ruling does not hide that another has been applied.
    sound = {at: ruling for at, each in enumerate(rulings) if (ruling := _read(campaign.game, each))}
    fresh = unspent(campaign.carryover, sent.file, list(sound.values()), Judge())
    done = [at for position, at in enumerate(sound) if position not in fresh]
    spent = spent_in(campaign.carryover, sent.file, list(sound.values()))
    gone = {e.effect for e in spent if e.withdrawn} - {e.effect for e in spent if not e.withdrawn}
    return {
        "applied": [rulings[at] for at in done],
        "undone": [*{e: rulings[at] for at in done if (e := fingerprints(sound[at])[0]) in gone}.values()],
        "waiting": [each for at, each in enumerate(rulings) if at not in done],
        "refused": sent.refused,
        "advance": campaign.next_step if sent.advances else None,
    }


def _read(game: Game[Any], ruling: dict[str, Any]) -> Ruling | None:
    document = read_gm_file(game, write({"rulings": [ruling]}).encode())
    rulings = document.value.rulings if document.value and not errors(document.problems) else []
    return next(iter(rulings), None)


def _desk(game: Game[Any], facts: DeskFacts) -> DeskFields:
    """A fault in a ruleset's deeds must not keep the site from being built."""
    try:
        (desk := DeskFields(game, facts)).whole([])
    except Exception as error:
        _LOG.warning("The ruleset could not list its deeds for the GM's desk. Tell its author: %r", error)
        rulings = game.ruleset.rulings and replace(game.ruleset.rulings, deeds=lambda desk: [])
        return DeskFields(replace(game, ruleset=replace(game.ruleset, rulings=rulings)), facts)
    return desk


def _facts(campaign: Campaign, status: Status, game: Game[Any], *, blind: bool) -> DeskFacts:
    secrecy, forcible = campaign.secrecy, status.next_step(force=True)
    return DeskFacts(
        ruleset=entry_point(campaign.ruleset_name).value,
        now=Stored.of(game),
        awaited=game.awaited,
        names=[*game.names.items()],
        former=[*game.former.items()],
        listed=dict(campaign.config.names),
        step=campaign.next_step,
        seed=None if blind else secrecy.rehearsal_seed(campaign.next_step),
        applied=0,
        reports=[
            (request, [] if blind else _in_words(report.forecast, report.answer))
            for request, report in reports_in(campaign, forecast=not blind).items()
        ],
        frozen=frozen_players(campaign),
        past=list(_past(campaign, blind=blind)),
        forcible=forcible.title[:1].lower() + forcible.title[1:] if forcible else None,
        sealed=secrecy.hides_orders,
        fog_fault=None if secrecy.hides_orders else FOG_NEEDS_A_SEAL,
    )


def _in_words(forecast: list[Event], report: object) -> list[str]:
    story = getattr(report, "story", None)
    return [*dict.fromkeys(event.text for event in forecast), *([f"“{story}”"] if story else [])]


def _past(campaign: Campaign, *, blind: bool) -> Iterator[PastStep]:
    game, ruled_since = campaign.game, False
    for at, step in enumerate(islice(campaign.history.standing(campaign.next_step - 1), _STEPS_LISTED)):
        record, rulings, before = step.record, [], None
        if _brought_fog(campaign, step):
            return
        if ruled_since and at < _POSITIONS_KEPT and not blind:
            state, carryover = campaign.history.before(step, game.ruleset)
            before = Stored.of(replace(game, state=state, ended=carryover.ended, results=carryover.results))
        if record.kind == "play":
            words = f"Played on {record.resolved_at.day} {record.resolved_at:%B}"
        else:
            story, ruled_since = step.public_story(), True
            words = " · ".join(event.quote[:80] for event in story if event.quote and event.kind == "ruling")
            if at < _POSITIONS_KEPT and not blind:
                rulings = [msgspec.to_builtins(ruling) for ruling, _ in applied_in(step, game)]
        yield PastStep(as_standing(step), record.turn, words, rulings, before)


def _brought_fog(campaign: Campaign, step: StoredStep) -> bool:
    """Such a step cannot be undone, and so neither can any before it."""
    if not step.hidden or (step.record.step == 1 and step.locked):
        return False
    if step.record.step > 1:
        return not campaign.history.step(step.record.step - 1).record.key
    return not replace(campaign.game, state=campaign.history.before(step, campaign.game.ruleset)[0]).fogged
