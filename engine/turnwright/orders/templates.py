"""Order files that the engine writes for people: templates, bots' answers, and a file to carry on from."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from turnwright.core import Answer, Choice, Field, Game, Names, Request, Where
from turnwright.core.common_fields import PERSONAL_KEYS
from turnwright.core.problems import RefusedError
from turnwright.core.requests import FORMAT
from turnwright.orders.filenames import order_file
from turnwright.reading import limits
from turnwright.reading.coerce import Shaper
from turnwright.reading.nodes import Items, Node, as_text, entries, parse
from turnwright.reading.schema import schema_of
from turnwright.reading.writing import comment, inline, write

_BY_A_BOT = "# Written by a bot.\n"
_WIDTH = 96
_NOTHING = object()


def schema_file(stage: str) -> str:
    """Where the schema of a stage's answers is published, within the site."""
    return f"turnwright/{stage}.schema.json"


def template(
    game: Game[Any],
    request: Request,
    *,
    online: bool = False,
    site: str | None = None,
    fields: list[Field] | None = None,
) -> str:
    """Valid as it stands, and does nothing until the player takes the # off a line.

    `site` is the address of the published site. Without it, editors look for the schema in the working tree.
    `fields` saves working them out again.
    """
    then = "A comment on GitHub will check it." if online else "Then run `turnwright check`."
    examples = [each for each in fields or game.fields(request) if _has_example(each)]
    how = "To use an example, delete the # at its start." if examples else "Save this as it is."
    name, file = game.names[request.player], order_file(game, request)
    whose = f"Orders of {name}. Save them"
    if request.title:
        whose = f"{request.title}: the answer of {name}. Save it"
    lines = [
        f"# yaml-language-server: $schema={site or '../../site/'}{schema_file(request.kind)}",
        *_comment(f"{whose} as {file}"),
        *_comment(f"{how} {then}"),
        f"format: {FORMAT}",
        f"turn: {request.turn}",
        f"player: {inline(request.player)}",
    ]
    for field in examples:
        lines += ["", *_field(field, "")]
    return "\n".join(lines) + "\n"


def bot_orders(game: Game[Any], request: Request, seed: str = "bot") -> str:
    return _BY_A_BOT + write({"format": FORMAT, **msgspec.to_builtins(game.bot(request, seed))})


def agreement(game: Game[Any], request: Request, report: Answer) -> str:
    """The other side's report of a battle, as this player's own."""
    facts = {key: value for key, value in msgspec.to_builtins(report).items() if key not in PERSONAL_KEYS}
    advice = f"This is what {game.names[report.player]} reported. If you agree, send it as it is."
    lines = [*_comment(advice), *_comment(f"Save it as {order_file(game, request)}"), ""]
    return "\n".join(lines) + write(
        {"format": FORMAT, "turn": request.turn, "player": request.player} | facts
    )


def as_written(source: bytes, model: type) -> dict[str, Any]:
    """A file as plain data for a form to start from, mistakes and all. Empty if it is not a YAML mapping."""
    try:
        root = parse(source, limits.ORDER_BYTES)
    except RefusedError:
        return {}
    return shaped(root, model)[0]


def shaped(root: Node, model: type) -> tuple[dict[str, Any], Mapping[Where, Node]]:
    """As `as_written`, and with the place of each value."""
    shaper = Shaper(set())
    value = shaper.value(root, schema_of(model))
    _restore_unknown_keys(root, value)
    return value if isinstance(value, dict) else {}, shaper.places


def _restore_unknown_keys(node: Node, value: Any) -> None:
    """The reader reports them and leaves them out, but it is for their writer to remove them."""
    items = node.items if isinstance(node, Items) else [node]
    if isinstance(value, list) and len(items) == len(value):
        for item, shaped in zip(items, value, strict=True):
            _restore_unknown_keys(item, shaped)
    elif isinstance(value, dict):
        known = Names.of("a key", value)
        for key, part in entries(node):
            if found := known.matches(" ".join(key.text.split()), exactly=True):
                _restore_unknown_keys(part, value[found[0]])
            elif text := as_text(part):
                value[key.text] = text


def unspecific_fields(model: type) -> list[Field]:
    """Each key with what its model says of it, and nothing after it."""
    return [
        Field(key=key, comment=schema.get("description", ""), example=_NOTHING)
        for key, schema in schema_of(model)["properties"].items()
        if key not in Answer.__struct_fields__
    ]


def _has_example(field: Field) -> bool:
    return field.example is not None or any(map(_has_example, field.parts or []))


def _field(field: Field, indent: str) -> Iterator[str]:
    yield from _comment(field.comment or field.hint, indent)
    start, parts = "-" if field.key is None else f"{inline(field.key)}:", field.parts or []
    yield from _choices(field, indent)
    if field.example is None:
        yield indent + start
        for part in filter(_has_example, parts):
            yield from _field(part, indent + "  ")
        return
    for part in parts:
        if not part.folded:
            yield from _choices(part, indent)
    yield f"{indent}#{start}" if field.example is _NOTHING else f"{indent}#{start} {inline(field.example)}"


def _choices(field: Field, indent: str) -> Iterator[str]:
    """A field's comment is left to explain what has no heading, and mappings that have no price."""
    for heading, choices in field.choices.items():
        at_hand = [_choice(c) for c in choices if c.most != 0 and (c.cost or not isinstance(c.value, dict))]
        if heading and at_hand:
            yield from _comment(f"{heading}: {', '.join(at_hand)}", indent, "  ")


def _choice(choice: Choice) -> str:
    value = choice.value if isinstance(choice.value, str) else inline(choice.value)
    cost = "" if choice.cost is None else str(choice.cost)
    most = f"up to {choice.most}" if choice.most and choice.most > 1 else ""
    notes = ", ".join(filter(None, [cost, choice.label, choice.note, most]))
    # No-break spaces keep a choice on one line; they are turned back once the text is wrapped.
    return (f"{value} ({notes})" if notes else value).replace(" ", "\u00a0")


def _comment(text: str, indent: str = "", inset: str = "") -> list[str]:
    start = f"{indent}# {inset}"
    return comment(text, start, start + inset, _WIDTH)
