"""A sealed file: its text, the request that it is bound to, and padding, encrypted to the campaign."""

import re
from collections.abc import Sequence

from msgspec import Struct

from turnwright.core import Game, Request
from turnwright.core.names import GM
from turnwright.core.problems import RefusedError
from turnwright.orders.filenames import SUFFIX
from turnwright.reading import limits, text
from turnwright.reading.nodes import parse, stated
from turnwright.sealing import age
from turnwright.sealing.campaign_key import Seal

_LABEL = re.compile(r"^# (sealed for|sealed by|reply to): *(\S+) *$", re.MULTILINE)
_AGAIN = "Seal it again, on the campaign's site or with `turnwright seal`."


class Contents(Struct, frozen=True):
    source: bytes
    binding: str | None
    reply_to: str | None
    by_a_bot: bool


def binding_line(seal: Seal, request: Request) -> str:
    return f"# sealed for: {seal.binding(request)}"


def gm_request(turn: int) -> Request:
    """What the GM's file is bound to, as orders are to the request that they answer."""
    return Request(player=GM, turn=turn, stage="rulings", default="")


def enclose(
    seal: Seal, request: Request, source: bytes, readers: Sequence[str], *, by_a_bot: bool = False
) -> bytes:
    own = [key for key in [seal.key_of(request.player)] if key]
    orders = _LABEL.sub("", text.decode(source, limits.ORDER_BYTES)).rstrip()
    labels = [*(f"# reply to: {key}" for key in own), *["# sealed by: bot"] * by_a_bot]
    lines = [orders, binding_line(seal, request), *labels, "#"]
    return age.encrypt(age.pad("\n".join(lines).encode()), seal.recipient, *readers, armour=True)


def disclose(seal: Seal, game: Game[object], request: Request, sealed: bytes) -> Contents:
    """Its refusals are public, so they repeat nothing from inside: the file may be a copy of a rival's."""
    plain = age.decrypt(_ciphertext(sealed), seal.secrets)
    if plain is None:
        raise RefusedError(f"This file is damaged, or was sealed with another campaign's key. {_AGAIN}")
    found = contents(plain)
    if found.binding:
        if found.binding != seal.binding(request):
            raise RefusedError(f"This was sealed for another campaign, turn, stage or player. {_AGAIN}")
    elif request.stage != next(iter(game.ruleset.stages)) or not _names(found.source, game, request):
        raise RefusedError(
            f"Nothing in this file shows that it was sealed for turn {request.turn} of {request.player}. "
            f"If you seal with `age`, first add the line `{binding_line(seal, request)}`."
        )
    return found


def contents(plain: bytes) -> Contents:
    try:
        inside = text.decode(plain, limits.SEALED_BYTES)
    except RefusedError:
        raise RefusedError(f"What is sealed in this file is not plain text. {_AGAIN}") from None
    labels = dict(_LABEL.findall(inside))
    source = _LABEL.sub("", inside).rstrip().removesuffix("\n#").rstrip() + "\n"
    reply_to = age.recipient_in(labels.get("reply to", ""))
    return Contents(source.encode(), labels.get("sealed for"), reply_to, labels.get("sealed by") == "bot")


def _ciphertext(sealed: bytes) -> bytes:
    if age.is_binary(sealed) and len(sealed) <= limits.SEALED_BYTES:
        return sealed
    armour = text.decode(sealed, limits.SEALED_BYTES)
    if not age.is_armoured(armour):
        raise RefusedError(
            f"This file's name ends in {SUFFIX}, but it is not sealed, so it is public. {_AGAIN}"
        )
    return armour.encode()


def _names(source: bytes, game: Game[object], request: Request) -> bool:
    """Whether the orders themselves give this turn and player, as they do if plain `age` sealed them."""
    try:
        root = parse(source, limits.ORDER_BYTES)
    except RefusedError:
        return False
    turn, player = (node.text if (node := stated(root, key)) else "" for key in ("turn", "player"))
    players = game.players.matches(player[:100], exactly=True)
    return turn.lstrip("0") == str(request.turn).lstrip("0") and players == [request.player]
