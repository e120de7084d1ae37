"""The `format` key of Turnwright's own files, and what to say of one that is too new."""

import re

from turnwright.core.requests import FORMAT
from turnwright.reading.nodes import Node, Scalar, entries, parse
from turnwright.reading.text import refusal

UPGRADE = (
    "Upgrade the engine to the one that the campaign pins: "
    "`pip install --force-reinstall --requirement requirements.txt`."
)
_VERSION = re.compile(r"\s*\+?(\d{1,15})")


def too_new(version: int, newest: int = FORMAT) -> str | None:
    if version <= newest:
        return None
    return f"This file has format {version}, and this Turnwright reads up to format {newest}. {UPGRADE}"


def parse_own(source: bytes, limit: int) -> Node:
    """One of Turnwright's own formats. A later one is refused first, since its keys may all be different."""
    root = parse(source, limit)
    for key, node in entries(root):
        stated = key.text.lower() == "format" and isinstance(node, Scalar) and _VERSION.match(node.text)
        if stated and (message := too_new(int(stated[1]))):
            raise refusal(message, node.line, node.column)
    return root
