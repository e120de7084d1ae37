"""A campaign, opened: its settings, and the game at its newest position."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from turnwright.campaign.desk import Desk
from turnwright.campaign.files import read_limited
from turnwright.campaign.history import INPUTS, History, Record, StoredStep, step_folder
from turnwright.campaign.orders import order_file
from turnwright.campaign.repository import versions
from turnwright.campaign.rulesets import load_ruleset, ruleset_name
from turnwright.campaign.settings import FILE, Charter, opening_position, read_charter
from turnwright.core import Game, Judge, Problem, Request
from turnwright.core.problems import RefusedError, errors
from turnwright.reading import limits
from turnwright.reading.document import in_order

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

    @property
    def history(self) -> History:
        return History(self.root)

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
        """The game, knowing also the names that players had between steps. Asking git for them is slow."""
        former = dict(self.game.former)
        for committed, source in islice(versions(self.root, FILE), _EDITS_RECALLED):
            with suppress(RefusedError):
                names = {} if source == self.charter.source else read_charter(source).names
                former = _renamed(names, self.game) | former
            if self.head and committed < self.head.record.resolved_at:
                break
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
            path = self.root / order_file(self.game, request)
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


def open_campaign(root: Path) -> Campaign:
    check_is_campaign(root)
    charter = read_charter(read_limited(root / FILE, FILE, limits.CAMPAIGN_BYTES))
    head, settled = History(root).head()
    if head is None:
        game, warnings = opening_position(charter)
        return Campaign(root, charter, ruleset_name(charter.settings.ruleset), game, None, warnings)

    problems = in_order(charter.document.problems, FILE)
    if errors(problems):
        raise RefusedError(*problems)
    record = head.record
    ruleset = load_ruleset(record.ruleset)
    names = {player: charter.names.get(player, name) for player, name in record.players.items()}
    game = Game(ruleset, head.state(ruleset), names, ended=record.desk.ended)
    game = replace(game, former=_renamed(record.players, game) | _renamed_ever(record.desk, game))
    problems += _edits_without_effect(charter, record, game)
    return Campaign(root, charter, record.ruleset, game, head, problems, not settled, record.desk)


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
