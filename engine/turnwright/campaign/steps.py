"""Working out the next step, and all that its folder will hold. Nothing here writes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from msgspec import structs

from turnwright.campaign import fog, layout
from turnwright.campaign.absence import take_register
from turnwright.campaign.desk import Desk
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.folder import Campaign
from turnwright.campaign.git import committed
from turnwright.campaign.gm import CheckedWord, as_written
from turnwright.campaign.history import encode_scene, encode_state
from turnwright.campaign.inbox import unsealed_change
from turnwright.campaign.layout import INPUTS, RULINGS, bot_file
from turnwright.campaign.orders import Checked, order_file
from turnwright.campaign.pending import Pending
from turnwright.campaign.record import Record, Sent
from turnwright.campaign.rulings import apply_rulings
from turnwright.campaign.seeds import Seed, Seeds
from turnwright.campaign.seen_dice import seeding
from turnwright.campaign.settings import FILE
from turnwright.campaign.spent import mended
from turnwright.campaign.standins import ask_bots
from turnwright.campaign.status import Status
from turnwright.campaign.storage import encode
from turnwright.campaign.undo import still_undone
from turnwright.core import Event, Game, Request, Ruling
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError, errors
from turnwright.reading.comments import without_new_comments


@dataclass(frozen=True)
class Draft:
    record: Record
    files: dict[str, bytes]
    events: list[Event]
    after: Campaign
    """As it would be, but for its history."""


@dataclass(frozen=True)
class Occasion:
    """The moment of a step, and where its dice come from."""

    campaign: Campaign
    status: Status
    now: datetime
    seeds: Seeds = field(default_factory=Seeds)

    def __post_init__(self) -> None:
        self.seeds.check(self.campaign)
        if ambiguities := errors(self.campaign.warnings):
            raise RefusedError(*ambiguities)

    def play(self, pending: Pending, senders: Mapping[str, str] = {}) -> Draft:
        """`senders` names who sent a file for a player."""
        campaign = self.campaign
        # Not even by force, since either file may be the one that is meant.
        if changes := [each for sent in pending.sent.values() if (each := unsealed_change(campaign, sent))]:
            raise RefusedError(*(problem for each in changes for problem in each.problems))
        seed, bots = self.seeds.for_play(campaign, pending.requests[0]), ask_bots(campaign, pending)
        answers = pending.tally.answers | {player: its.answer for player, its in bots.items() if its.answer}
        dice = seeding(campaign.history, seed.text, seed.lenders)
        played, events = campaign.recalled.resolve(pending.group, answers, dice)
        absences, news = take_register(campaign, pending.requests, pending.tally.answers)
        desk = structs.replace(_desk_after(campaign, pending, played, seed), absences=absences)
        words = [self._publishable(word) for word in self.status.gm if word.ok]
        files = _inputs([*pending.sent.values(), *words])
        files |= {bot_file(player): its.source or b"" for player, its in bots.items()}
        sent_by = {**senders, **_frozen_senders(campaign, pending)}
        return self._draft(
            replace(campaign, game=played, desk=desk),
            events + news,
            files,
            seed,
            turn=pending.turn,
            stage=pending.stage,
            group=pending.group,
            forced=pending.waiting_for is not None and not pending.held,
            redoes=pending.held.step if pending.held else None,
            orders=[
                _sent(campaign, pending, r, sent_by.get(r.player), r.player in bots) for r in pending.requests
            ],
        )

    def rule(self, rulings: list[Ruling], turn: int, word: CheckedWord | None = None) -> Draft:
        """Rulings are a step of their own, so that orders are always judged on a recorded position."""
        seed = self.seeds.for_rulings(self.campaign)
        campaign = replace(self.campaign, game=self.campaign.recalled)
        applied = apply_rulings(campaign, word.file if word else None, rulings, seed.text)
        if refusals := errors(applied.problems):
            raise RefusedError(*refusals)
        undoes, desk = rulings[0].undo, applied.campaign.desk
        over = mended(campaign.desk, word.file, word.word.rulings) if word else []
        desk = structs.replace(desk, spent=[each for each in desk.spent if each not in over])
        return self._draft(
            replace(applied.campaign, desk=desk),
            applied.events,
            _inputs([self._publishable(word)]) if word else {RULINGS: as_written(rulings)},
            seed,
            kind="undo" if undoes else "rulings",
            undoes=undoes,
            turn=campaign.history.step(undoes).record.turn if undoes else turn,
            stage="undo" if undoes else "rulings",
            group=GM,
            forced=False,
            orders=[],
        )

    def _draft(
        self, after: Campaign, events: list[Event], files: dict[str, bytes], seed: Seed, **facts: Any
    ) -> Draft:
        campaign, game = self.campaign, after.game
        head, charter = campaign.head, campaign.charter
        desk = structs.replace(after.desk, former=dict(game.former), ended=game.ended)
        record = Record(
            step=campaign.next_step,
            previous=head.hash if head else None,
            ruleset=campaign.ruleset_name,
            rules_version=game.ruleset.version,
            seed=seed.text,
            seed_given=seed.given,
            lenders=list(seed.lenders),
            commitment=seed.commitment,
            resolved_at=self.now.replace(microsecond=0),
            schedule=charter.settings.deadline,
            deadlines=self._deadlines(after, facts["group"]),
            players=dict(game.names),
            fixed=head.record.fixed if head else charter.fingerprints(),
            desk=desk,
            next_commitment=self._next_commitment(desk),
            **facts,
        )
        files = files | {
            INPUTS + FILE: self._charter(),
            layout.EVENTS: encode(events=events),
            layout.STATE: encode_state(game.ruleset, game.state),
            layout.SCENE: encode_scene(game.whole_view([])),
        }
        if head is None:
            files[layout.START] = encode_state(game.ruleset, campaign.game.state)
            files[layout.START_SCENE] = encode_scene(campaign.game.whole_view([]))
        if after.fogged:
            record, files = fog.hide(record, files, campaign, game, events)
        elif head and head.record.key:
            record, files = fog.lift(record, files, campaign)
            desk = record.desk
        seal = campaign.seal and replace(campaign.seal, commitment=record.next_commitment)
        return Draft(record, files, events, replace(after, desk=desk, seal=seal))

    def _publishable(self, word: Checked) -> Checked:
        """The GM's comments are theirs to commit, or not."""
        source = word.source and without_new_comments(word.source, committed(self.campaign.root, word.file))
        return replace(word, source=source)

    def _charter(self) -> bytes:
        """Only the first step needs edits that are not committed, since it fixes the setup."""
        campaign, known = self.campaign, committed(self.campaign.root, FILE)
        return known if campaign.head and known else without_new_comments(campaign.charter.source, known)

    def _next_commitment(self, desk: Desk) -> str | None:
        """A step that rolls no new dice passes it on, so that no ruling can be used to skip a seed."""
        seal = self.campaign.seal
        if seal and desk.seeds_used != self.campaign.desk.seeds_used:
            return seal.commit_to(desk.seeds_used)
        return seal.commitment if seal else None

    def _deadlines(self, after: Campaign, played: str) -> dict[str, datetime]:
        """A group that was waiting already keeps the one that it has."""
        if not (schedule := after.charter.schedule):
            return {}
        running = {other.group: other.deadline for other in self.status.pending if other.group != played}
        return {
            group: running.get(group) or schedule.next_after(self.now, battle=after.game.is_battle(first))
            for group, (first, *_) in after.game.groups().items()
        }


def _desk_after(campaign: Campaign, pending: Pending, played: Game[Any], seed: Seed) -> Desk:
    desk = campaign.desk
    used = desk.used | {order_file(campaign.game, r): r.turn for r in pending.requests if r.subject}
    return structs.replace(
        desk,
        rulings_since=0,
        undone=still_undone(desk, pending.requests[0], played),
        seen=[(step, last) for step, last in desk.seen if last >= played.turn],
        accepted={group: each for group, each in desk.accepted.items() if group != pending.group},
        seeds_used=desk.seeds_used + bool(seed.commitment),
        used={file: turn for file, turn in used.items() if turn >= played.turn},
    )


def _inputs(files: Iterable[Checked]) -> dict[str, bytes]:
    """A sealed file is kept both as it was sent and as it was read."""
    inputs = {}
    for each in files:
        if each.source is not None:
            inputs[INPUTS + each.file.removesuffix(SUFFIX)] = each.source
        if each.sealed is not None:
            inputs[INPUTS + each.file] = each.sealed
    return inputs


def _frozen_senders(campaign: Campaign, pending: Pending) -> dict[str, str | None]:
    """Orders that an undo froze are still from whoever sent them then."""
    if not (hold := pending.held):
        return {}
    orders = campaign.history.step(hold.step).record.orders
    return {sent.player: sent.by for sent in orders if sent.player not in hold.reopened}


def _sent(campaign: Campaign, pending: Pending, request: Request, by: str | None, bot: bool) -> Sent:
    player, checked = request.player, pending.sent.get(request.player)
    file = order_file(campaign.game, request)
    if checked is None:
        return Sent(player, file, "missing", [], by, bot)
    if reasons := [problem.message for problem in errors(checked.problems)]:
        return Sent(player, file, "refused", reasons, by, bot)
    return Sent(player, file, "accepted" if player in pending.tally.answers else "overruled", [], by, bot)
