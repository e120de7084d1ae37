"""What is secret in a campaign, and from whom. Nothing else needs to know if it is open, sealed or fogged.

Each class adds to the one before. `Open` says what every question means.
"""

import os
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from turnwright.core import Game, Request
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError
from turnwright.disk.files import read_limited
from turnwright.orders.filenames import SUFFIX, gm_file, order_file
from turnwright.reading import limits
from turnwright.sealing.campaign_key import NOT_SEALED, VARIABLE, Seal, key_file
from turnwright.sealing.sealed_orders import disclose, enclose

FOG_NEEDS_A_SEAL = (
    "Fog of war needs a sealed campaign, or anybody could read the state. "
    "Run `turnwright key --key-file FILE`."
)


class Opened(Struct, frozen=True):
    source: bytes | None
    """None if it cannot be judged without the key."""
    private: bool = False
    """Whether only `reply_to` may be told more than that it passed, or did not."""
    reply_to: str | None = None


@dataclass(frozen=True)
class Open:
    """Everybody sees everything, and dice are drawn when they are needed."""

    root: Path
    game: Game[Any]

    hides_orders: ClassVar[bool] = False
    """Until their step is played."""
    hides_forces: ClassVar[bool] = False
    """If so, nothing public may show the position, or any file that tells of it."""

    # Keys

    def sealed(self) -> "Sealed":
        """For work with the keys themselves, which an open campaign refuses."""
        raise RefusedError(NOT_SEALED)

    def key_files(self) -> dict[str, str]:
        """Where each person may send a public key, and whose it is."""
        return {}

    def readers(self) -> dict[str, str | None]:
        """The players who see the game only on pages of their own, with any key that those are locked to."""
        return {}

    def require_key(self) -> None:
        """Refuses, unless a step can be played here."""

    @property
    def sees_all(self) -> bool:
        """If not, `game` is only what everybody may see, and can judge nothing."""
        return True

    def require_sight(self) -> None:
        if not self.sees_all:
            raise RefusedError(
                "This campaign has fog of war. Your map, report and order form are on its site, and open "
                f"with your own key. This command needs the campaign's, in {VARIABLE}."
            )

    # Dice

    def fault_in(self, game: Game[Any]) -> str | None:
        """Why that position cannot be played with these secrets."""
        return FOG_NEEDS_A_SEAL if game.fogged else None

    def committed_seed(self, number: int) -> tuple[str, str | None] | None:
        """The seed that a step must use, and the commitment that it honours."""
        return None

    def commitment_after(self, used_before: int, used_after: int) -> str | None:
        return None

    def rulings_seed(self, step: int) -> str | None:
        return None

    def rehearsal_seed(self, step: int) -> str | None:
        """For rulings whose dice a check must know."""
        return None

    def bot_seed(self) -> str:
        return "bot"

    # Files

    def is_sealable(self, request: Request) -> bool:
        return False

    def files_for(self, request: Request) -> list[str]:
        """The names that its answer may have, any sealed one first."""
        file = order_file(self.game, request)
        return [file + SUFFIX, file] if self.is_sealable(request) else [file]

    def file_for(self, request: Request) -> str:
        """The one that counts, or else the plain name."""
        *sealed, plain = self.files_for(request)
        there = [file for file in sealed if os.path.lexists(self.root / file)]
        if there and os.path.lexists(self.root / plain) and not self.is_sealed_by_hand(request):
            return plain
        return next(iter(there), plain)

    def is_sealed_by_hand(self, request: Request) -> bool:
        """Whether a sealed answer is there that comes before any plain one. A bot's does not."""
        return False

    def gm_files(self, turn: int) -> list[str]:
        """The plain name comes first. Both are read."""
        return [gm_file(turn)]

    def plain_name(self, file: str) -> str:
        return file

    def may_judge_misnamed(self, right_name: str) -> bool:
        """Judged as another player's, a file could be used to ask what only that player may know."""
        return True

    def open(self, request: Request, file: str, sent: bytes) -> Opened:
        """Raises RefusedError for a sealed file that is not what it should be."""
        return Opened(sent)


@dataclass(frozen=True)
class Sealed(Open):
    """Orders are encrypted until they are played, and seeds are committed to beforehand."""

    seal: Seal

    hides_orders = True

    def sealed(self) -> "Sealed":
        return self

    def key_files(self) -> dict[str, str]:
        return {key_file(person): person for person in (*self.game.names, GM)}

    def require_key(self) -> None:
        self.seal.require_key()

    def fault_in(self, game: Game[Any]) -> None:
        return None

    def committed_seed(self, number: int) -> tuple[str, str | None]:
        return self.seal.committed_seed(number), self.seal.commitment

    def commitment_after(self, used_before: int, used_after: int) -> str | None:
        """A step that rolls no new dice passes it on, so that no ruling can be used to skip a seed."""
        return self.seal.commitment if used_after == used_before else self.seal.commit_to(used_after)

    def rulings_seed(self, step: int) -> str:
        return self.seal.mac(f"rulings {step}")

    def bot_seed(self) -> str:
        """No rival can work out a bot's choices."""
        return self.seal.mac("bot") if self.seal.secrets else secrets.token_hex(16)

    def is_sealable(self, request: Request) -> bool:
        """A battle report is not, unless it was sealed before the fog lifted."""
        sealed = self.root / (order_file(self.game, request) + SUFFIX)
        return not self.game.is_battle(request) or sealed.exists()

    def is_sealed_by_hand(self, request: Request) -> bool:
        file = self.files_for(request)[0]
        if not (file.endswith(SUFFIX) and os.path.lexists(self.root / file)):
            return False
        with suppress(RefusedError):
            sealed = read_limited(self.root / file, file, limits.SEALED_BYTES)
            return not (self.seal.secrets and disclose(self.seal, self.game, request, sealed).by_a_bot)
        return True

    def gm_files(self, turn: int) -> list[str]:
        return [gm_file(turn), gm_file(turn) + SUFFIX]

    def plain_name(self, file: str) -> str:
        return file.removesuffix(SUFFIX)

    def may_judge_misnamed(self, right_name: str) -> bool:
        return not right_name.endswith(SUFFIX)

    def open(self, request: Request, file: str, sent: bytes) -> Opened:
        own = self.seal.key_of(request.player)
        if not file.endswith(SUFFIX):
            return Opened(sent, reply_to=own)
        if not self.seal.secrets:
            return Opened(None)
        contents = disclose(self.seal, self.game, request, sent)
        return Opened(contents.source, True, own if request.player == GM else contents.reply_to or own)

    def readers_of(self, request: Request) -> list[str]:
        """The public keys that a sealed answer is locked to, beside the campaign's."""
        people = [request.player]
        if request.player != GM and self.game.is_battle(request):
            people += [*(each.player for each in self.game.groups()[request.group]), GM]
        return list(dict.fromkeys(filter(None, map(self.seal.key_of, people))))

    def enclose(self, request: Request, source: bytes, *, by_a_bot: bool = False) -> bytes:
        return enclose(self.seal, request, source, self.readers_of(request), by_a_bot=by_a_bot)


class Fogged(Sealed):
    """Each player sees only part of the position, and the public less still."""

    hides_forces = True

    def readers(self) -> dict[str, str | None]:
        return {player: self.seal.key_of(player) for player in self.game.names}

    @property
    def sees_all(self) -> bool:
        return bool(self.seal.secrets)

    def rehearsal_seed(self, step: int) -> str | None:
        """A new unit's id is drawn by lot, and a check must know it by the id that it will have."""
        return self.rulings_seed(step) if self.sees_all else None

    def is_sealable(self, request: Request) -> bool:
        return True

    def may_judge_misnamed(self, right_name: str) -> bool:
        return False

    def open(self, request: Request, file: str, sent: bytes) -> Opened:
        """A reply tells of the hidden state, so whoever sends the file may not choose its reader."""
        opened = super().open(request, file, sent)
        if opened.source is None or not (self.sees_all or request.player == GM):
            return Opened(None)
        return replace(opened, private=True, reply_to=self.seal.key_of(request.player))


def secrecy_of(root: Path, game: Game[Any], seal: Seal | None) -> Open:
    if seal is None:
        return Open(root, game)
    return (Fogged if game.fogged else Sealed)(root, game, seal)
