"""Working out the next step, and all that its folder will hold. Nothing here writes."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from msgspec import structs

from turnwright.campaign import fog, history
from turnwright.campaign.absence import take_register
from turnwright.campaign.desk import Desk
from turnwright.campaign.drafts import bot_orders
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.folder import FOG_NEEDS_A_SEAL, Campaign
from turnwright.campaign.gm import as_written
from turnwright.campaign.history import GM, INPUTS, RULINGS, bot_file
from turnwright.campaign.orders import Checked, judge_orders, order_file
from turnwright.campaign.record import Record, Sent
from turnwright.campaign.rulings import apply_rulings
from turnwright.campaign.settings import FILE
from turnwright.campaign.status import Pending, Status
from turnwright.campaign.storage import encode
from turnwright.campaign.undo import still_undone
from turnwright.core import Event, Request, Ruling
from turnwright.core.problems import RefusedError, errors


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
    seed: str | None = None
    """Chosen by a person."""
    real: bool = True

    def __post_init__(self) -> None:
        self.campaign.require_key()
        if self.campaign.seal and self.real and self.seed is not None:
            raise RefusedError("This campaign's seeds are committed to beforehand. Leave out --seed.")
        if self.campaign.game.fogged and not self.campaign.seal and self.real:
            raise RefusedError(FOG_NEEDS_A_SEAL)

    def play(self, pending: Pending, senders: Mapping[str, str] = {}) -> Draft:
        """`senders` names who sent a file for a player."""
        campaign, first = self.campaign, pending.requests[0]
        game, desk = campaign.recalled, campaign.desk
        lender = desk.lender(first, game.position(first)) if self.real else None
        committed = campaign.seal if self.real and not lender else None
        if lender:
            seed = campaign.history.step(lender).seed
        else:
            seed = committed.committed_seed(desk.seeds_used) if committed else self._draw()
        bots = {} if game.is_battle(first) else self._ask_bots(pending)
        answers = pending.tally.answers | {
            player: sent.answer for player, sent in bots.items() if sent.answer
        }
        played, events = game.resolve(pending.group, answers, seed)
        absences, news = take_register(campaign, pending.requests, pending.tally.answers)
        used = desk.used | {order_file(game, r): r.turn for r in pending.requests if r.stage != r.kind}
        desk = structs.replace(
            desk,
            rulings_since=0,
            undone=still_undone(desk, first, played),
            accepted={group: each for group, each in desk.accepted.items() if group != pending.group},
            absences=absences,
            seeds_used=desk.seeds_used + bool(committed),
            used={file: turn for file, turn in used.items() if turn >= played.turn},
        )
        undone = campaign.history.step(pending.held.step).record if pending.held else None
        if undone and pending.held:
            frozen = {s.player: s.by for s in undone.orders if s.player not in pending.held.reopened}
            senders = {player: by for player, by in {**senders, **frozen}.items() if by}
        inputs = [*pending.sent.values(), *self.status.gm]
        files = {INPUTS + s.file.removesuffix(SUFFIX): s.source for s in inputs if s.source is not None}
        files |= {INPUTS + sent.file: sent.sealed for sent in inputs if sent.sealed is not None}
        files |= {bot_file(player): sent.source or b"" for player, sent in bots.items()}
        return self._draft(
            replace(campaign, game=played, desk=desk),
            events + news,
            files,
            turn=pending.turn,
            stage=pending.stage,
            group=pending.group,
            seed=seed,
            seed_given=undone.seed_given if undone else self.seed is not None and not lender,
            commitment=committed.commitment if committed else None,
            forced=pending.waiting_for is not None and not undone,
            redoes=undone.step if undone else None,
            orders=[
                self._sent(pending, r, senders.get(r.player), r.player in bots) for r in pending.requests
            ],
        )

    def rule(self, rulings: list[Ruling], turn: int, word: Checked | None = None) -> Draft:
        """Rulings are a step of their own, so that orders are always judged on a recorded position."""
        seal = self.campaign.seal if self.real else None
        seed = seal.mac(f"rulings {self.campaign.next_step}") if seal else self._draw()
        campaign = replace(self.campaign, game=self.campaign.recalled)
        applied = apply_rulings(campaign, word.file if word else None, rulings, seed)
        if refusals := errors(applied.problems):
            raise RefusedError(*refusals)
        undoes = rulings[0].undo
        return self._draft(
            applied.campaign,
            applied.events,
            {INPUTS + word.file: word.source or b""} if word else {RULINGS: as_written(rulings)},
            kind="undo" if undoes else "rulings",
            undoes=undoes,
            turn=campaign.history.step(undoes).record.turn if undoes else turn,
            stage="undo" if undoes else "rulings",
            group=GM,
            seed=seed,
            seed_given=self.seed is not None,
            forced=False,
            orders=[],
        )

    def _draw(self) -> str:
        seed = secrets.token_hex(32) if self.seed is None else self.seed
        return seed if self.real else f"preview of {seed}"

    def _ask_bots(self, pending: Pending) -> dict[str, Checked]:
        """A step that is played again keeps its bots' orders too, as long as they still pass."""
        game, answers = self.campaign.game, {}
        undone = self.campaign.history.step(pending.held.step) if pending.held else None
        for request in (request for request in pending.requests if request.player in pending.bots):
            file, checked = bot_file(request.player), None
            if undone and undone.has(file):
                checked = judge_orders(game, request, file, undone.read(file), forecast=False)
            if checked is None or not checked.ok:
                checked = judge_orders(
                    game, request, file, bot_orders(game, request).encode(), forecast=False
                )
            if checked.ok:
                answers[request.player] = checked
        return answers

    def _sent(self, pending: Pending, request: Request, by: str | None, bot: bool) -> Sent:
        player, sent = request.player, pending.sent.get(request.player)
        reasons = [problem.message for problem in errors(sent.problems)] if sent else []
        counts = "accepted" if player in pending.tally.answers else "overruled"
        status: Any = "refused" if reasons else counts if sent else "missing"
        return Sent(player, order_file(self.campaign.game, request), status, reasons, by, bot)

    def _draft(self, after: Campaign, events: list[Event], files: dict[str, bytes], **facts: Any) -> Draft:
        campaign, game = self.campaign, after.game
        head, charter, version = campaign.head, campaign.charter, game.ruleset.version
        desk = structs.replace(after.desk, former=dict(game.former), ended=game.ended)
        record = Record(
            step=campaign.next_step,
            previous=head.hash if head else None,
            ruleset=campaign.ruleset_name,
            rules_version=version,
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
            INPUTS + FILE: charter.source,
            history.EVENTS: encode(events=events),
            history.STATE: encode(rules_version=version, state=game.state),
            history.VIEW: encode(view=game.view(events)),
        }
        if head is None:
            files[history.START] = encode(rules_version=version, state=campaign.game.state)
            files[history.VIEW_BEFORE] = encode(view=campaign.game.view([]))
        if after.fogged:
            record, files = fog.hide(record, files, campaign, game, events)
        elif head and head.record.key:
            record, files = fog.lift(record, files, campaign)
        seal = campaign.seal and replace(campaign.seal, commitment=record.next_commitment)
        return Draft(record, files, events, replace(after, desk=record.desk, seal=seal))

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
