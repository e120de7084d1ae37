"""Whether a form's controls can hold all that a file says. If they cannot, a tap would drop the rest."""

from typing import Any

from turnwright.core.problems import RefusedError
from turnwright.orders.templates import shaped
from turnwright.reading import limits
from turnwright.reading.nodes import Items, Node, Pairs, as_text, parse


def held(source: bytes, model: type) -> dict[str, Any] | None:
    """A file as plain data, unless that would leave some of it out."""
    try:
        root = parse(source, limits.ORDER_BYTES)
    except RefusedError:
        return None
    written = shaped(root, model)[0]
    return written if is_whole(root, written) else None


def is_whole(root: Node, written: dict[str, Any]) -> bool:
    """The reader leaves out some mistakes, such as a key that is given twice."""
    return bool(written or not _has_text(root)) and _keys_kept(written) >= _keys_given(root)


def _has_text(node: Node) -> bool:
    if isinstance(node, Pairs):
        return any(_has_text(value) for _, value in node.pairs)
    return any(map(_has_text, node.items)) if isinstance(node, Items) else bool(as_text(node).strip())


def _keys_given(node: Node) -> int:
    if isinstance(node, Pairs):
        return sum(1 + _keys_given(value) for _, value in node.pairs if _has_text(value))
    return sum(map(_keys_given, node.items)) if isinstance(node, Items) else 0


def _keys_kept(value: Any) -> int:
    if isinstance(value, dict):
        return sum(1 + _keys_kept(part) for part in value.values() if part not in ("", [], {}))
    return sum(map(_keys_kept, value)) if isinstance(value, list) else 0
