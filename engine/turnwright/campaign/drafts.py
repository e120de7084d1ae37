"""Order files that the engine writes for people: templates to fill in, and bots' answers."""

import textwrap
from collections.abc import Iterator
from typing import Any

import msgspec

from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import order_file
from turnwright.core import Choice, Field, Game, Request
from turnwright.core.requests import FORMAT
from turnwright.reading.writing import inline, write

_BY_A_BOT = "# Written by a bot.\n"
_WIDTH = 96


def template(game: Game[Any], request: Request, *, online: bool = False) -> str:
    """Valid as it stands, and does nothing until the player takes the # off a line."""
    then = "A comment on your pull request will check it." if online else "Then run `turnwright check`."
    lines = [
        *_comment(f"Orders of {game.names[request.player]}. Save them as {order_file(game, request)}"),
        *_comment(f"To use an example, delete the # at its start. {then}"),
        f"format: {FORMAT}",
        f"turn: {request.turn}",
        f"player: {inline(request.player)}",
    ]
    for field in game.ruleset.fields(game.visible_to(request.player), request):
        if field.parts or field.example is not None:
            lines += ["", *_field(field, "")]
    return "\n".join(lines) + "\n"


def bot_orders(game: Game[Any], request: Request) -> str:
    return _BY_A_BOT + write({"format": FORMAT, **msgspec.to_builtins(game.bot(request))})


def save(campaign: Campaign, request: Request, text: str, *, overwrite: bool = False) -> bool:
    """Writes a request's order file, unless that would destroy what a person wrote. Says whether it did."""
    path, data = campaign.root / order_file(campaign.game, request), text.encode()
    if path.exists() and path.read_bytes() not in (b"", data) and not overwrite:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_bytes(data)
    return True


def _field(field: Field, indent: str) -> Iterator[str]:
    yield from _comment(field.label, indent)
    for heading, choices in field.choices.items():
        if choices:
            yield from _comment(f"{heading}: {', '.join(map(_choice, choices))}", indent, "  ")
    start = "-" if field.key is None else f"{inline(field.key)}:"
    if field.parts:
        yield indent + start
        for part in field.parts:
            yield from _field(part, indent + "  ")
    elif field.example is not None:
        yield f"{indent}#{start} {inline(field.example)}"


def _choice(choice: Choice) -> str:
    notes = ", ".join(filter(None, ["" if choice.cost is None else str(choice.cost), choice.label]))
    # No-break spaces keep a choice on one line; they are turned back once the text is wrapped.
    return (f"{choice.value} ({notes})" if notes else choice.value).replace(" ", "\u00a0")


def _comment(text: str, indent: str = "", inset: str = "") -> list[str]:
    start = f"{indent}# {inset}"
    hanging = start + inset
    lines = textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=start,
        subsequent_indent=hanging,
        break_on_hyphens=False,
        break_long_words=False,
    )
    return [line.replace("\u00a0", " ") for line in lines]
