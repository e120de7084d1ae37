"""A campaign, opened: its settings, and the game at its newest position."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from turnwright.campaign.secrecy import Open, secrecy_of
from turnwright.core import Game, Judge, Problem, Request
from turnwright.core.problems import RefusedError, errors, tolerated
from turnwright.disk.files import legible, read_limited
from turnwright.disk.git import edits_since
from turnwright.disk.json_files import damaged
from turnwright.history.carryover import Carryover
from turnwright.history.conflicts import explained
from turnwright.history.record import Record
from turnwright.history.state_files import INPUTS, STATE, public, step_folder
from turnwright.history.store import History, StoredStep
from turnwright.orders.judge import Checked
from turnwright.reading import limits
from turnwright.reading.document import in_order
from turnwright.reading.text import decode
from turnwright.sealing import campaign_key
from turnwright.sealing.campaign_key import Seal, read_seal
from turnwright.settings.campaign_yaml import FILE, CampaignFile, opening_position, read_campaign_file
from turnwright.settings.installed import load_ruleset, ruleset_name

_EDITS_RECALLED = 10


@dataclass(frozen=True)
class Campaign:
    root: Path
    config: CampaignFile
    ruleset_name: str
    game: Game[Any]
    head: StoredStep | None
    """The newest step, if any has been resolved."""
    warnings: list[Problem]
    interrupted: bool = False
    """Whether a resolve was cut short before it wrote current.json."""
    carryover: Carryover = field(default_factory=Carryover)
    _seal: Seal | None = None

    @cached_property
    def history(self) -> History:
        return History(self.root, self._seal.secrets if self._seal else ())

    @cached_property
    def secrecy(self) -> Open:
        return secrecy_of(self.root, self.game, self._seal)

    @cached_property
    def verdicts(self) -> dict[tuple[str, str, bytes, bool], Checked]:
        """Those given at this position, by request, file, text and whether there is a forecast."""
        return {}

    def after(self, record: Record) -> "Campaign":
        """With what that step's record hands on to the next."""
        return replace(self, _seal=self._seal and replace(self._seal, commitment=record.next_commitment))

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
        return self.next_step - self.carryover.rulings_since <= step <= self.next_step

    @property
    def advance(self) -> str:
        return "all-in" if self.game.ruleset.own_clocks else self.config.settings.advance

    @cached_property
    def recalled(self) -> Game[Any]:
        """The game, knowing also the names that players have had since the last step, which git holds."""
        former, since = dict(self.game.former), self.head.record.resolved_at if self.head else None
        for _, source in islice(edits_since(self.root, FILE, since), _EDITS_RECALLED):
            with suppress(RefusedError):
                names = {} if source == self.config.source else read_campaign_file(source).names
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

    def request_for(self, text: str) -> Request:
        """Of several, the first that has no file yet. A shell's `>` makes an empty one beforehand."""

        def has_file(request: Request) -> bool:
            path = self.root / self.secrecy.file_for(request)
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


def open_campaign(root: Path, *, with_key: bool = True, config: CampaignFile | None = None) -> Campaign:
    """Whatever is to be published must be made without the key, whether or not that is at hand.

    With `config`, it is the campaign as it would be with that campaign.yaml.
    """
    check_is_campaign(root)
    config = config or read_campaign_file(read_limited(root / FILE, FILE, limits.CAMPAIGN_BYTES))
    seal = read_seal(root, with_key=with_key)
    try:
        head, settled = History(root, seal.secrets if seal else ()).head()
    except RefusedError as error:
        raise explained(root, error) from None
    seal = _with_commitment(seal, head)
    if head is None:
        game, warnings = opening_position(config)
        if fault := secrecy_of(root, game, seal).fault_in(game):
            warnings.append(config.warning("options", fault))
        return Campaign(root, config, ruleset_name(config.settings.ruleset), game, None, warnings, _seal=seal)

    problems = in_order(_as_far_as_played(config, head), FILE)
    if errors(tolerated(problems)):
        raise RefusedError(*problems)
    record = head.record
    ruleset = load_ruleset(record.ruleset)
    names = {player: config.names.get(player, name) for player, name in record.players.items()}
    game = Game(
        ruleset,
        head.state(ruleset, public(STATE) if head.locked else STATE),
        names,
        ended=record.carryover.ended,
        results=head.carryover.results,
        awaited=record.awaited if head.locked else None,
    )
    earlier = {name: player for name, player in record.carryover.former.items() if player in names}
    game = replace(game, former=_renamed(record.players, game) | earlier)
    problems += _edits_without_effect(config, record, game)
    return Campaign(root, config, record.ruleset, game, head, problems, not settled, head.carryover, seal)


def _as_far_as_played(config: CampaignFile, head: StoredStep) -> list[Problem]:
    """An ambiguous line that the last step was played with goes on meaning what it meant then."""
    problems = config.document.problems
    if problems == tolerated(problems):
        return problems
    now, then = (decode(each, len(each)).split("\n") for each in (config.source, head.settings()))
    return [tolerated([each])[0] if now[(each.line or 1) - 1] in then else each for each in problems]


def _with_commitment(seal: Seal | None, head: StoredStep | None) -> Seal | None:
    inherited, step = (head.record.next_commitment, head.record.step + 1) if head else (None, 1)
    if inherited and not seal:
        raise damaged(campaign_key.FILE, "This file is missing, and the campaign is sealed.")
    return seal and replace(seal, commitment=seal.stored.starts.get(str(step), inherited))


def _renamed(names: dict[str, str], game: Game[Any]) -> dict[str, str]:
    return {name: player for player, name in names.items() if game.names.get(player, name) != name}


def _edits_without_effect(config: CampaignFile, record: Record, game: Game[Any]) -> Iterator[Problem]:
    for key, fingerprint in config.fingerprints().items():
        if fingerprint != record.fixed.get(key):
            message = (
                f"`{key}` was fixed by the first step, so this edit has no effect. Put it back as it is in "
                f"{step_folder(1)}/{INPUTS}{FILE}. Only a ruling in gm.yaml can change the game now."
            )
            yield config.warning(key, message)
    unseated = sorted({request.player for request in game.requests()} - config.names.keys())
    for player in unseated:
        message = (
            f"{player} is in the campaign, but not listed here, and so has no login. An id never changes: "
            f"list `{player}`, with any new `name`. To take the side out, rule `leave: {player}` in gm.yaml."
        )
        yield config.warning("players", message)
    for player in sorted(config.names.keys() - game.names.keys()):
        message = f"{player} is not in the campaign yet. To bring them in, rule `join: {player}` in gm.yaml."
        yield config.warning("players", message)
