"""Working out the next step, and all that its folder will hold. Nothing here writes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from msgspec import structs

from turnwright.campaign.absence import note_absences
from turnwright.campaign.apply_rulings import Applied, apply_rulings, rehearse, rewind
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.gm_file import CheckedGmFile
from turnwright.campaign.inbox import unsealed_change
from turnwright.campaign.pending import Pending
from turnwright.campaign.seeds import Seed, Seeds
from turnwright.campaign.spent_rulings import mended
from turnwright.campaign.status import Status
from turnwright.campaign.undo import still_undone
from turnwright.core import Event, Game, Request, Ruling
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError, errors
from turnwright.core.rulings import Newcomer
from turnwright.disk.git import committed
from turnwright.disk.json_files import encode
from turnwright.history import state_files
from turnwright.history.carryover import Carryover
from turnwright.history.record import Record, Sent
from turnwright.history.state_files import INPUTS, RULINGS, bot_file
from turnwright.history.store import encode_scene, encode_state
from turnwright.orders.filenames import SUFFIX, order_file
from turnwright.orders.gm_file import as_written
from turnwright.orders.judge import Checked
from turnwright.reading.comments import without_new_comments
from turnwright.settings.campaign_yaml import FILE
from turnwright.turns import fog_files
from turnwright.turns.seen_dice import seeding
from turnwright.turns.stand_in_bots import ask_bots


@dataclass(frozen=True)
class NewStep:
    record: Record
    files: dict[str, bytes]
    events: list[Event]
    after: Campaign
    """As it would be, but for its history."""
    newcomers: list[Newcomer] = field(default_factory=list)
    """Those whom it seats, and who are to be listed in campaign.yaml."""


@dataclass(frozen=True)
class StepBuilder:
    """The moment of a step, and where its dice come from."""

    campaign: Campaign
    status: Status
    now: datetime
    seeds: Seeds = field(default_factory=Seeds)

    def __post_init__(self) -> None:
        self.seeds.check(self.campaign)
        if ambiguities := errors(self.campaign.warnings):
            raise RefusedError(*ambiguities)

    def play(self, pending: Pending, senders: Mapping[str, str] = {}) -> NewStep:
        """`senders` names who sent a file for a player."""
        campaign = self.campaign
        # Not even by force, since either file may be the one that is meant.
        if changes := [each for sent in pending.sent.values() if (each := unsealed_change(campaign, sent))]:
            raise RefusedError(*(problem for each in changes for problem in each.problems))
        seed, bots = self.seeds.for_play(campaign, pending.requests[0]), ask_bots(campaign, pending)
        answers = pending.tally.answers | {player: its.answer for player, its in bots.items() if its.answer}
        dice = seeding(campaign.history, seed.text, seed.lenders)
        played, events = campaign.recalled.resolve(pending.group, answers, dice)
        absences, news = note_absences(campaign, pending.requests, pending.tally.answers)
        carryover = structs.replace(_carryover_after(campaign, pending, played, seed), absences=absences)
        gm_sent = [self._publishable(gm) for gm in self.status.gm if not gm.refused]
        files = _inputs([*pending.sent.values(), *gm_sent])
        files |= {bot_file(player): its.source or b"" for player, its in bots.items()}
        sent_by = {**senders, **_frozen_senders(campaign, pending)}
        return self._draft(
            replace(campaign, game=played, carryover=carryover),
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

    def rule(self, rulings: list[Ruling], turn: int, gm: CheckedGmFile | None = None) -> NewStep:
        """Rulings are a step of their own, so that orders are always judged on a recorded position."""
        seed = self.seeds.for_rulings(self.campaign)
        campaign = replace(self.campaign, game=self.campaign.recalled)
        # An undo of several steps is refused whole, or not at all.
        if rulings[0].undo is not None and (refusals := errors(rehearse(campaign, None, rulings).problems)):
            raise RefusedError(*refusals)
        applied = apply_rulings(campaign, gm.file if gm else None, rulings, seed.text)
        over = mended(campaign.carryover, gm.file, gm.content.rulings) if gm else []
        spent = [each for each in applied.campaign.carryover.spent if each not in over]
        after = replace(applied.campaign, carryover=structs.replace(applied.campaign.carryover, spent=spent))
        files = _inputs([self._publishable(gm)]) if gm else {RULINGS: as_written(rulings)}
        draft = self._ruled(replace(applied, campaign=after), files, seed, turn)
        return replace(draft, newcomers=[each.join for each in rulings if isinstance(each.join, Newcomer)])

    def rewind(self) -> NewStep:
        """The next step of an undo that is under way."""
        seed = self.seeds.for_rulings(self.campaign)
        applied = rewind(replace(self.campaign, game=self.campaign.recalled), seed.text)
        files = {RULINGS: as_written(applied.kept)} if applied.redoes else {}
        return self._ruled(applied, files, seed, self.campaign.game.turn)

    def _ruled(self, applied: Applied, files: dict[str, bytes], seed: Seed, turn: int) -> NewStep:
        if refusals := errors(applied.problems):
            raise RefusedError(*refusals)
        undoes = applied.undoes
        return self._draft(
            applied.campaign,
            applied.events,
            files,
            seed,
            kind="undo" if undoes else "rulings",
            undoes=undoes,
            redoes=applied.redoes,
            turn=self.campaign.history.step(undoes).record.turn if undoes else turn,
            stage="undo" if undoes else "rulings",
            group=GM,
            forced=False,
            orders=[],
        )

    def _draft(
        self, after: Campaign, events: list[Event], files: dict[str, bytes], seed: Seed, **facts: Any
    ) -> NewStep:
        campaign, game = self.campaign, after.game
        head, config = campaign.head, campaign.config
        carryover = structs.replace(
            after.carryover, former=dict(game.former), ended=game.ended, results=dict(game.results)
        )
        settings, settings_in = self._campaign_file(), None
        if head and head.settings() == settings:
            settings_in = head.record.settings_in or head.record.step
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
            schedule=config.settings.deadline,
            deadlines=self._deadlines(after, facts["group"]),
            players=dict(game.names),
            fixed=head.record.fixed if head else config.fingerprints(),
            carryover=carryover,
            settings_in=settings_in,
            next_commitment=campaign.secrecy.commitment_after(
                campaign.carryover.seeds_used, carryover.seeds_used
            ),
            **facts,
        )
        files = files | {
            state_files.EVENTS: encode(events=events),
            state_files.STATE: encode_state(game.ruleset, game.state),
            state_files.SCENE: encode_scene(game.whole_view([])),
        }
        if not settings_in:
            files[INPUTS + FILE] = settings
        if head is None:
            files[state_files.START] = encode_state(game.ruleset, campaign.game.state)
            files[state_files.START_SCENE] = encode_scene(campaign.game.whole_view([]))
        if after.secrecy.hides_forces:
            record, files = fog_files.hide(record, files, campaign, game, events)
        elif head and head.record.key:
            record, files = fog_files.lift(record, files, campaign)
            carryover = record.carryover
        return NewStep(record, files, events, replace(after, carryover=carryover).after(record))

    def _publishable(self, gm: Checked) -> Checked:
        """The GM's comments are theirs to commit, or not."""
        source = gm.source and without_new_comments(gm.source, committed(self.campaign.root, gm.file))
        return replace(gm, source=source)

    def _campaign_file(self) -> bytes:
        """Only the first step needs edits that are not committed, since it fixes the setup."""
        campaign, known = self.campaign, committed(self.campaign.root, FILE)
        return known if campaign.head and known else without_new_comments(campaign.config.source, known)

    def _deadlines(self, after: Campaign, played: str) -> dict[str, datetime]:
        """A group that was waiting already keeps the one that it has."""
        if not (schedule := after.config.schedule):
            return {}
        running = {other.group: other.deadline for other in self.status.pending if other.group != played}
        return {
            group: running.get(group) or schedule.next_after(self.now, battle=after.game.is_battle(first))
            for group, (first, *_) in after.game.groups().items()
            if not (first.optional and first.waits)
        }


def _carryover_after(campaign: Campaign, pending: Pending, played: Game[Any], seed: Seed) -> Carryover:
    carryover = campaign.carryover
    used = carryover.used | {order_file(campaign.game, r): r.turn for r in pending.requests if r.subject}
    return structs.replace(
        carryover,
        rulings_since=0,
        undone=still_undone(carryover, pending.requests[0], played),
        seen=[(step, last) for step, last in carryover.seen if last >= played.turn],
        accepted={group: each for group, each in carryover.accepted.items() if group != pending.group},
        seeds_used=carryover.seeds_used + bool(seed.commitment),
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
        return Sent(player, file, "excused" if request.optional else "missing", [], by, bot)
    if reasons := [problem.message for problem in errors(checked.problems)]:
        return Sent(player, file, "refused", reasons, by, bot)
    return Sent(player, file, "accepted" if player in pending.tally.answers else "overruled", [], by, bot)
