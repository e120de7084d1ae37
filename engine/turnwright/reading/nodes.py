"""YAML as a tree of positions and strings. Nothing is guessed: `no` and `010` are still text."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from turnwright.core.prose import shown
from turnwright.reading import limits
from turnwright.reading.python_yaml import PythonLoader
from turnwright.reading.syntax_messages import QUOTE_IT, TOO_DEEP, explain
from turnwright.reading.text import CONTROL, decode, refusal, tidy

LOADER = getattr(yaml, "CBaseLoader", PythonLoader)
_HARMLESS_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|bool|float|null|seq|map)")
# A comment that stands well apart from its value is taken at its word, unless it starts like `#3`.
_CLOSE_COMMENT = re.compile(r" # ?[^\s#]+| +#\d[^\s#]*|\t# ?\d[^\s#]*")
_WRAPPED_NUMBER = re.compile(r" +#(\d+)(?![\d:])")
_ALIAS = re.compile(r"\*([\w-]+)")


class Node(Struct, eq=False):
    line: int
    column: int


class Scalar(Node):
    text: str
    plain: bool = True
    """Written without quotes."""
    lost: str = ""
    """What YAML took for a comment or an anchor but may be part of the text, as in `Fleet #3`."""

    @property
    def blank(self) -> bool:
        return self.plain and self.text in ("", "~", "null")


class Items(Node):
    items: list[Node] = []


class Pairs(Node):
    pairs: list[tuple[Scalar, Node]] = []


def parse(data: bytes, limit: int) -> Node:
    """The file's one document. Raises RefusedError if it is not YAML, or is past a limit."""
    lines = tidy(decode(data, limit))
    try:
        documents = list(_Composer(lines, limit // 1024 * limits.VALUES_PER_KB).documents())
    except yaml.YAMLError as error:
        raise explain(error, lines) from None
    documents = [node for node in documents if not (isinstance(node, Scalar) and node.blank)]
    if not documents:
        raise refusal("This file is empty, or has only comments. Was it saved?")
    if len(documents) > 1:
        message = "A line of three dashes above this starts a second document. Remove the dashes."
        raise refusal(message, documents[1].line, documents[1].column)
    return documents[0]


def as_mapping(node: Node) -> Pairs | None:
    """The node, if it can be read as a mapping: people often put dashes before the entries of one."""
    if isinstance(node, Items) and all(isinstance(item, Pairs) for item in node.items):
        pairs = [pair for item in node.items if isinstance(item, Pairs) for pair in item.pairs]
        return Pairs(node.line, node.column, pairs)
    return node if isinstance(node, Pairs) else None


def entries(node: Node) -> list[tuple[Scalar, Node]]:
    """What is not a mapping has none."""
    return mapping.pairs if (mapping := as_mapping(node)) else []


def stated(node: Node, name: str) -> Scalar | None:
    """The first single value under a key, in capitals or not, for a look before the file is read in full."""
    values = (value for key, value in entries(node) if key.text.lower() == name)
    return next((value for value in values if isinstance(value, Scalar)), None)


def as_text(node: Node) -> Any:
    """The node's content, free of its layout, comments and key order."""
    if isinstance(node, Pairs):
        return {key.text: text for key, value in node.pairs if (text := as_text(value))}
    if isinstance(node, Items):
        return [as_text(item) for item in node.items]
    return node.text if isinstance(node, Scalar) and not node.blank else ""


class _Composer:
    """Builds the tree from the parser's events, so that a limit stops the work as soon as it is passed."""

    def __init__(self, lines: list[str], most_values: int) -> None:
        text = "\n".join(lines) + "\n"
        self._lines = lines
        self._most_values = most_values
        self._events = yaml.parse(text, LOADER)
        self._aliases = set(_ALIAS.findall(text))
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, 0)

    def _node(self, event: Any, depth: int) -> Node:
        at = event.start_mark.line + 1, event.start_mark.column + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise refusal(f"Text that starts with * is read as an alias. {QUOTE_IT}", *at)
            node, values, height = self._anchors[event.anchor]
            self._count(values, depth + height, at)
            return node
        if event.tag and not _HARMLESS_TAGS.fullmatch(event.tag):
            raise refusal(f"Text that starts with ! is read as a YAML tag. {QUOTE_IT}", *at)
        values, deepest, self._deepest = self._values, self._deepest, depth
        self._count(1, depth, at)
        if isinstance(event, yaml.ScalarEvent):
            # Text may yet be split at its commas, and an alias repeats all the work on it.
            self._count(event.value.count(",") + len(event.value) // limits.VALUE_LENGTH, depth, at)
            node = self._scalar(event, at)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(*at, list(self._children(depth)))
        else:
            children = list(self._children(depth))
            node = Pairs(*at, _pairs(children[::2], children[1::2]))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _scalar(self, event: Any, at: tuple[int, int]) -> Scalar:
        if CONTROL.search(event.value):
            raise refusal(
                "A backslash here makes a control character. Write two, or use 'single quotes'.", *at
            )
        plain, lost, end = not event.style, "", event.end_mark
        if plain and end.line < len(self._lines):
            close = _CLOSE_COMMENT.match(self._lines[end.line], end.column)
            lost = close[0].strip() if close else ""
            below = (
                self._lines[end.line + 1 : end.line + 2]
                if end.column == len(self._lines[end.line].rstrip())
                else []
            )
            if event.value and below and (wrapped := _WRAPPED_NUMBER.match(below[0])):
                lost = f"# {wrapped[1]}"
        if event.anchor and event.anchor not in self._aliases:
            lost = f"&{event.anchor}"
        return Scalar(*at, event.value, plain, lost)

    def _count(self, values: int, depth: int, at: tuple[int, int]) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > limits.DEPTH:
            raise refusal(TOO_DEEP, *at)
        if self._values > self._most_values:
            cause = "its aliases (*name) expand to" if self._anchors else "it has"
            raise refusal(f"This file is too large: {cause} over {self._most_values:,} values. Trim it.", *at)


def _pairs(keys: list[Node], values: list[Node]) -> list[tuple[Scalar, Node]]:
    """A mapping's entries, with those that `<<` brings in. Repeats are kept, to be reported."""
    own: list[tuple[Scalar, Node]] = []
    merged: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(keys, values, strict=True):
        if not isinstance(key, Scalar):
            raise refusal(f"There are brackets here where a name should be. {QUOTE_IT}", key.line, key.column)
        if key.text != "<<" or not key.plain:
            own.append((key, value))
            continue
        for source in value.items if isinstance(value, Items) else [value]:
            if not isinstance(source, Pairs):
                raise refusal(
                    f"{shown('<<')} needs the alias of a mapping, such as *name.", key.line, key.column
                )
            for pair in source.pairs:
                merged.setdefault(pair[0].text, pair)
    written = {key.text for key, _ in own}
    return own + [pair for text, pair in merged.items() if text not in written]
