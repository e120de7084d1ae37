"""A campaign, opened: its settings, and the game at its newest position."""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from turnwright.campaign import seal as sealing
from turnwright.campaign.conflicts import explained
from turnwright.campaign.desk import Desk
from turnwright.campaign.envelope import SUFFIX, disclose
from turnwright.campaign.files import legible, read_limited, refused
from turnwright.campaign.git import edits_since
from turnwright.campaign.history import History, StoredStep
from turnwright.campaign.layout import INPUTS, STATE, public, step_folder
from turnwright.campaign.orders import order_file
from turnwright.campaign.record import Record
from turnwright.campaign.rulesets import load_ruleset, ruleset_name
from turnwright.campaign.seal import Seal, read_seal
from turnwright.campaign.settings import FILE, Charter, opening_position, read_charter
from turnwright.campaign.storage import RESTORE
from turnwright.core import Game, Judge, Problem, Request
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError, errors, tolerated
from turnwright.reading import limits
from turnwright.reading.document import in_order
from turnwright.reading.text import decode

FOG_NEEDS_A_SEAL = (
    "Fog of war needs a sealed campaign, or anybody could read the state. "
    "Run `turnwright key --key-file FILE`."
)

_EDITS_RECALLED = 10


@dataclass(frozen=True)
class Campaign:
    root: Path
    charter: Charter
    ruleset_name: str
    game: Game[Any]
    head: StoredStep | None
    """The newest step, if any has been resolved."""
    warnings: list[Problem]
    interrupted: bool = False
    """Whether a resolve was cut short before it wrote current.json."""
    desk: Desk = field(default_factory=Desk)
    seal: Seal | None = None

    @cached_property
    def history(self) -> History:
        return History(self.root, self.seal.secrets if self.seal else ())

    @property
    def fogged(self) -> bool:
        return self.seal is not None and self.game.fogged

    @property
    def blind(self) -> bool:
        """Under fog and without the key, `game` is only what everybody may see, and can judge nothing."""
        return self.fogged and not (self.seal and self.seal.secrets)

    @property
    def bot_seed(self) -> str:
        """In a sealed campaign, no rival can work out a bot's choices."""
        if not self.seal:
            return "bot"
        return self.seal.mac("bot") if self.seal.secrets else secrets.token_hex(16)

    def require_key(self) -> None:
        if self.seal:
            self.seal.require_key()

    def require_sight(self) -> None:
        if self.blind:
            raise RefusedError(
                "This campaign has fog of war. Your map, report and order form are on its site, and open "
                f"with your own key. This command needs the campaign's, in {sealing.VARIABLE}."
            )

    def name_of(self, path: Path) -> str:
        """As messages give it: from the campaign's folder, if it is inside."""
        path = path.parent.resolve() / path.name
        name = path.relative_to(self.root).as_posix() if path.is_relative_to(self.root) else str(path)
        return legible(name)

    @property
    def next_step(self) -> int:
        return self.head.record.step + 1 if self.head else 1

    def is_next(self, step: int) -> bool:
        """Whether the GM means the next step by this number. Rulings may have taken it since."""
        return self.next_step - self.desk.rulings_since <= step <= self.next_step

    @property
    def advance(self) -> str:
        return "all-in" if self.game.ruleset.own_clocks else self.charter.settings.advance

    @cached_property
    def recalled(self) -> Game[Any]:
        """The game, knowing also the names that players have had since the last step, which git holds."""
        former, since = dict(self.game.former), self.head.record.resolved_at if self.head else None
        for _, source in islice(edits_since(self.root, FILE, since), _EDITS_RECALLED):
            with suppress(RefusedError):
                names = {} if source == self.charter.source else read_charter(source).names
                former = _renamed(names, self.game) | former
        return replace(self.game, former=former)

    def requests_of(self, text: str) -> list[Request]:
        """What is awaited from the player whom `text` names. Raises RefusedError if nothing is."""
        judge = Judge()
        player = self.game.players.find(text, judge, ())
        if player is None:
            raise RefusedError(*judge.problems)
        if requests := [request for request in self.game.requests() if request.player == player]:
            return requests
        raise RefusedError(self.why_not_awaited(player))

    def is_sealable(self, request: Request) -> bool:
        """Without fog a battle report is not, unless it was sealed before the fog lifted."""
        if not self.seal:
            return False
        sealed = self.root / (order_file(self.game, request) + SUFFIX)
        return self.fogged or not self.game.is_battle(request) or sealed.exists()

    def files_for(self, request: Request) -> list[str]:
        """The names that its answer may have, any sealed one first."""
        file = order_file(self.game, request)
        return [file + SUFFIX, file] if self.is_sealable(request) else [file]

    def readers_of(self, request: Request) -> list[str]:
        """The public keys that a sealed answer is locked to, beside the campaign's."""
        people = [request.player]
        if request.player != GM and self.game.is_battle(request):
            people += [*(each.player for each in self.game.groups()[request.group]), GM]
        keys = (self.seal.key_of(person) if self.seal else None for person in people)
        return list(dict.fromkeys(filter(None, keys)))

    def file_for(self, request: Request) -> str:
        """The one that counts, or else the plain name."""
        *sealed, plain = self.files_for(request)
        there = [file for file in sealed if os.path.lexists(self.root / file)]
        if there and os.path.lexists(self.root / plain) and not self.is_sealed_by_hand(request):
            return plain
        return next(iter(there), plain)

    def is_sealed_by_hand(self, request: Request) -> bool:
        """Whether a sealed answer is there that comes before any plain one. A bot's does not."""
        file = self.files_for(request)[0]
        if not (self.seal and file.endswith(SUFFIX) and os.path.lexists(self.root / file)):
            return False
        with suppress(RefusedError):
            sealed = read_limited(self.root / file, file, limits.SEALED_BYTES)
            return not (self.seal.secrets and disclose(self.seal, self.game, request, sealed).by_a_bot)
        return True

    def request_for(self, text: str) -> Request:
        """Of several, the first that has no file yet. A shell's `>` makes an empty one beforehand."""

        def has_file(request: Request) -> bool:
            path = self.root / self.file_for(request)
            return path.is_file() and path.stat().st_size > 0

        return min(self.requests_of(text), key=has_file)

    def why_not_awaited(self, player: str | None = None) -> str:
        if ending := self.game.ending:
            return f"The campaign ended on turn {ending.turn}, so it takes no more orders. {ending.reason}"
        return f"No orders are awaited from {player or 'anyone'}. `turnwright status` shows who is playing."


def check_is_campaign(root: Path) -> None:
    if not (root / FILE).exists():
        raise RefusedError(
            f"There is no {FILE} in {root}. Go to the campaign's folder, name it with `-C DIR`, "
            "or start one with `turnwright init`."
        )


def open_campaign(root: Path, *, with_key: bool = True) -> Campaign:
    """Whatever is to be published must be made without the key, whether or not that is at hand."""
    check_is_campaign(root)
    charter = read_charter(read_limited(root / FILE, FILE, limits.CAMPAIGN_BYTES))
    seal = read_seal(root, with_key=with_key)
    try:
        head, settled = History(root, seal.secrets if seal else ()).head()
    except RefusedError as error:
        raise explained(root, error) from None
    seal = _with_commitment(seal, head)
    if head is None:
        game, warnings = opening_position(charter)
        if game.fogged and not seal:
            warnings.append(charter.warning("options", FOG_NEEDS_A_SEAL))
        return Campaign(
            root, charter, ruleset_name(charter.settings.ruleset), game, None, warnings, seal=seal
        )

    problems = in_order(_as_far_as_played(charter, head), FILE)
    if errors(tolerated(problems)):
        raise RefusedError(*problems)
    record = head.record
    ruleset = load_ruleset(record.ruleset)
    names = {player: charter.names.get(player, name) for player, name in record.players.items()}
    game = Game(
        ruleset, head.state(ruleset, public(STATE) if head.locked else STATE), names, ended=record.desk.ended
    )
    game = replace(game, awaited=record.awaited if head.locked else None)
    game = replace(game, former=_renamed(record.players, game) | _renamed_ever(record.desk, game))
    problems += _edits_without_effect(charter, record, game)
    return Campaign(root, charter, record.ruleset, game, head, problems, not settled, head.desk, seal)


def _as_far_as_played(charter: Charter, head: StoredStep) -> list[Problem]:
    """An ambiguous line that the last step was played with goes on meaning what it meant then."""
    problems = charter.document.problems
    if problems == tolerated(problems):
        return problems
    now, then = (decode(each, len(each)).split("\n") for each in (charter.source, head.read(INPUTS + FILE)))
    return [tolerated([each])[0] if now[(each.line or 1) - 1] in then else each for each in problems]


def _with_commitment(seal: Seal | None, head: StoredStep | None) -> Seal | None:
    inherited, step = (head.record.next_commitment, head.record.step + 1) if head else (None, 1)
    if inherited and not seal:
        raise refused(sealing.FILE, f"This file is missing, and the campaign is sealed. {RESTORE}")
    return seal and replace(seal, commitment=seal.stored.starts.get(str(step), inherited))


def _renamed(names: dict[str, str], game: Game[Any]) -> dict[str, str]:
    return {name: player for player, name in names.items() if game.names.get(player, name) != name}


def _renamed_ever(desk: Desk, game: Game[Any]) -> dict[str, str]:
    return {name: player for name, player in desk.former.items() if player in game.names}


def _edits_without_effect(charter: Charter, record: Record, game: Game[Any]) -> Iterator[Problem]:
    for key, fingerprint in charter.fingerprints().items():
        if fingerprint != record.fixed.get(key):
            message = (
                f"`{key}` was fixed by the first step, so this edit has no effect. Put it back as it is in "
                f"{step_folder(1)}/{INPUTS}{FILE}. Only a ruling in gm.yaml can change the game now."
            )
            yield charter.warning(key, message)
    unseated = sorted({request.player for request in game.requests()} - charter.names.keys())
    for player in unseated:
        message = (
            f"{player} is in the campaign, but not listed here, and so has no login. An id never changes: "
            f"list `{player}`, with any new `name`. To take the side out, rule `leave: {player}` in gm.yaml."
        )
        yield charter.warning("players", message)
    for player in sorted(charter.names.keys() - game.names.keys()):
        message = f"{player} is not in the campaign yet. To bring them in, rule `join: {player}` in gm.yaml."
        yield charter.warning("players", message)
