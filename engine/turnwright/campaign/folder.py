"""A campaign, opened: its settings, and the game at its newest position."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from turnwright.campaign.files import read_limited
from turnwright.campaign.history import INPUTS, History, StoredStep, step_folder
from turnwright.campaign.rulesets import load_ruleset, ruleset_name
from turnwright.campaign.settings import FILE, Charter, opening_position, read_charter
from turnwright.core import Game, Judge, Problem, Request, player_names
from turnwright.core.problems import RefusedError, errors
from turnwright.reading import limits
from turnwright.reading.document import in_order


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

    @property
    def history(self) -> History:
        return History(self.root)

    @property
    def next_step(self) -> int:
        return self.head.record.step + 1 if self.head else 1

    def request_for(self, text: str) -> Request:
        """What is awaited from the player whom `text` names. Raises RefusedError if nothing is."""
        judge = Judge()
        player = player_names(self.game.names).find(text, judge, ())
        if player is None:
            raise RefusedError(*judge.problems)
        for request in self.game.requests():
            if request.player == player:
                return request
        raise RefusedError(self.why_not_awaited(player))

    def why_not_awaited(self, player: str | None = None) -> str:
        if ending := self.game.ruleset.ending(self.game.state):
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
    for key, fingerprint in charter.fingerprints().items():
        if fingerprint != record.fixed.get(key):
            what = "Who plays" if key == "players" else f"`{key}`"
            message = (
                f"{what} was fixed when the first turn was resolved, so this edit has no effect. "
                f"Put it back as it is in {step_folder(1)}/{INPUTS}{FILE}."
            )
            problems.append(charter.warning(key, message))
    ruleset = load_ruleset(record.ruleset)
    names = {player: charter.names.get(player, name) for player, name in record.players.items()}
    game = Game(ruleset, head.state(ruleset), names)
    return Campaign(root, charter, record.ruleset, game, head, problems, not settled)
