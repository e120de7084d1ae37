"""A sealed campaign's keys, and the seeds that come from them."""

import hashlib
import hmac
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from turnwright.campaign import age
from turnwright.campaign.files import read_limited, refused
from turnwright.campaign.storage import RESTORE, decode, read_stored
from turnwright.core import Request
from turnwright.core.problems import RefusedError
from turnwright.reading import text

FILE = "state/seal.json"
RECIPIENT = "keys/campaign.txt"
VARIABLE = "TURNWRIGHT_KEY"
KEY_BYTES = 4096

NO_KEY = (
    f"This campaign is sealed, and this needs its secret key, but {VARIABLE} is not set. Set it to the key, "
    f"or to the path of its file. On GitHub, save it as the secret {VARIABLE} of the environment `campaign`."
)


class Stored(Struct, frozen=True, kw_only=True):
    id: str
    """Bound into sealed orders, so that they count in no other campaign."""
    recipient: str
    starts: dict[str, str]
    """The commitment that a key began with, by step. Each later one is in the record before its step."""
    earlier: str = ""
    """The secrets of the keys that this one replaced, encrypted to it."""


@dataclass(frozen=True)
class Seal:
    root: Path
    stored: Stored
    secrets: tuple[str, ...] = ()
    """The current one first. There are none unless the key is at hand."""
    commitment: str | None = None
    """The SHA-256 of the next seed."""

    @property
    def recipient(self) -> str:
        return self.stored.recipient

    def binding(self, request: Request) -> str:
        return f"{self.stored.id}/{request.id}"

    def key_of(self, person: str) -> str | None:
        """The public key of a player, or of "gm"."""
        with suppress(RefusedError):
            source = read_limited(self.root / key_file(person), key_file(person), KEY_BYTES)
            return age.recipient_in(text.decode(source, KEY_BYTES))
        return None

    def require_key(self) -> None:
        if not self.secrets:
            raise RefusedError(NO_KEY)

    def mac(self, message: str, secret: str | None = None) -> str:
        """Nobody without the key can work it out, and nobody with it can choose it."""
        return hmac.digest((secret or self.secrets[0]).encode(), message.encode(), "sha256").hex()

    def commit_to(self, number: int) -> str:
        return commitment_to(self.mac(f"seed {number}"))

    def committed_seed(self, number: int) -> str:
        """A key that has been rotated since may have made the commitment."""
        self.require_key()
        for secret in self.secrets:
            if commitment_to(seed := self.mac(f"seed {number}", secret)) == self.commitment:
                return seed
        raise refused(FILE, f"The commitment to the next seed was changed: no key gives it. {RESTORE}")


def commitment_to(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def key_file(person: str) -> str:
    return f"keys/{person}.txt"


def read_seal(root: Path, *, with_key: bool = True) -> Seal | None:
    """Raises RefusedError if a key is set, and is not this campaign's."""
    if not (root / FILE).exists():
        return None
    stored = decode(read_stored(root, FILE), Stored, FILE)
    if Seal(root, stored).key_of("campaign") != stored.recipient:
        fix = f"If `turnwright key` was cut short, run it again. If not, put back `{stored.recipient}`."
        raise refused(RECIPIENT, f"This must hold the campaign's public key. {fix}")
    given = os.environ.get(VARIABLE, "").strip() if with_key else ""
    if not given:
        return Seal(root, stored)
    secret = next((each for each in _secrets(given) if age.recipient_of(each) == stored.recipient), None)
    if secret is None:
        raise RefusedError(
            f"{VARIABLE} is not this campaign's secret key, so nothing was done. Set it to the key whose "
            f"public half is {stored.recipient}: the line that starts AGE-SECRET-KEY-, or its file's path."
        )
    earlier = age.decrypt(stored.earlier.encode(), [secret]) if stored.earlier else b""
    if earlier is None:
        raise refused(FILE, f"The earlier keys in this file are damaged. {RESTORE}")
    return Seal(root, stored, (secret, *age.secrets_in(earlier.decode(errors="replace"))))


def _secrets(given: str) -> list[str]:
    with suppress(RefusedError, OSError, ValueError, RuntimeError):
        path = Path(given).expanduser().resolve()
        given = text.decode(read_limited(path, VARIABLE, KEY_BYTES), KEY_BYTES)
    return age.secrets_in(given)
