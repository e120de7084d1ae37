"""Lets the schema decide what each piece of text means, and forgives what has only one meaning."""

import re
import unicodedata
from typing import Any, Literal

from turnwright.core.names import Names, name_key
from turnwright.core.problems import MOST_PROBLEMS, Ambiguity, Problem, Where
from turnwright.core.prose import listed, shown
from turnwright.core.rulings import Ruling
from turnwright.reading.nodes import Items, Node, Pairs, Scalar, as_mapping, as_text, entries
from turnwright.reading.schema import Schema, forms, words_of
from turnwright.reading.syntax_messages import NO_SPACE, NO_SPACE_FIX, QUOTE_IT

_WHOLE_NUMBER = re.compile(r"(?:([+-]) ?)?(\d{1,15})(?:\.0{1,2})?")
_SIGNS = str.maketrans("−–—‐‑‒－＋", "-------+")
_TRUTH = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(("false", "no", "off", "n"), False)


class Shaper:
    """One pass over a tree. What it cannot convert it leaves as it is, for jsonschema to report."""

    def __init__(self, dropped: set[tuple[int, int, Where]]) -> None:
        self._dropped = dropped
        self._losses = 0
        self._rulings: set[Where] = set()
        self._synonyms: dict[str, str] = {}
        """The writer's own words, from a key that is marked `x-synonyms`, each with the usual one."""
        self.places: dict[Where, Node] = {}
        """What to point at for each value."""
        self.problems: list[Problem] = []

    def value(self, node: Node, schema: Schema, where: Where = ()) -> Any:
        self.places.setdefault(where, node)
        options = forms(schema)
        if isinstance(node, Scalar) and _unsets(node, schema):
            return None
        if isinstance(node, Scalar) and not node.blank and (key := schema.get("x-short")):
            return {key: self.value(node, schema["properties"][key], (*where, key))}
        if isinstance(node, Scalar):
            return self._scalar(node, options, where)
        if isinstance(node, Pairs) and "object" in options:
            return self._mapping(node, options["object"], where)
        if isinstance(node, Pairs) and not node.pairs and "array" in options:
            return []
        if "array" in options:
            return self._list(node.items if isinstance(node, Items) else [node], options["array"], where)
        if "object" in options and (dashed := as_mapping(node)):
            return self._mapping(dashed, options["object"], where)
        return as_text(node)

    def _scalar(self, node: Scalar, options: dict[str, Schema], where: Where) -> Any:
        text = unicodedata.normalize("NFC", node.text).strip()
        if node.blank and "object" in options:
            return {}
        if "integer" in options and (number := _WHOLE_NUMBER.fullmatch(text.translate(_SIGNS))):
            amount = int("".join(number.groups("")))
            if number[1] and "x-change" in options.get("string", {}):
                return f"{amount:+}"
            if number[1] == "+" and options["integer"].get("minimum", -1) >= 0:
                self._mind_lost_sign(node, amount, where)
            return amount
        if "boolean" in options and text.lower() in _TRUTH:
            return _TRUTH[text.lower()]
        if options.get("integer", {}).get("x-yes-no") and text.lower() in _TRUTH:
            return int(_TRUTH[text.lower()])
        if "string" in options:
            words = words_of(options["string"])
            if words is None:
                self._mind_lost_text(node)
                return text
            usual = text.lower()
            for own, word in self._synonyms.items():
                usual = re.sub(rf"\b{re.escape(own)}\b", word, usual)
            if known := [word for it in (text, usual) for word in words if name_key(word) == name_key(it)]:
                return known[0]
        if "array" in options:
            return self._list([] if node.blank else _split(node), options["array"], where)
        self._mind_lost_number(node)
        return text

    def _list(self, items: list[Node], schema: Schema, where: Where) -> list[Any]:
        for item in filter(_blank, items):
            self._mind_lost_number(item)
        kept = [item for item in items if not _blank(item) and not self._is_dropped(item, where)]
        return [self.value(item, schema.get("items", {}), (*where, n)) for n, item in enumerate(kept)]

    def _mapping(self, node: Pairs, schema: Schema, where: Where) -> dict[str, Any]:
        known: dict[str, Schema] | None = schema.get("properties")
        if known and known.keys() >= {*Ruling.__struct_fields__}:
            self._rulings.add(where)
        for key, value in node.pairs:
            if known and known.get(key.text, {}).get("x-synonyms"):
                self._synonyms = {
                    own.text.partition("/")[0].strip().lower(): name_key(usual.text)
                    for usual, own in entries(value)
                    if isinstance(own, Scalar) and not own.blank
                }
        result: dict[str, Any] = {}
        seen: dict[str, Scalar] = {}
        heading = None  # The key above, if it has nothing under it.
        for key, value in node.pairs:
            name = self._known_key(key, value, known, heading) if known is not None else _free_key(key)
            if name is None:
                continue
            heading = name if _blank(value) else None
            if (first := seen.setdefault(name.casefold(), key)) is not key:
                in_list = where and isinstance(where[-1], int)
                fix = "Start each item with its own dash." if in_list else "Put everything under one of them."
                self._report(key, f"{shown(key.text)} is already on line {first.line}. {fix}")
                continue
            part = known[name] if known is not None else schema.get("additionalProperties", {})
            # A name with nothing after it is still there, if it can stand for an empty mapping.
            if _blank(value) and (known is not None or "object" not in forms(part)):
                if isinstance(value, Scalar) and "string" in forms(part):
                    self._mind_lost_text(value)
                else:
                    self._mind_lost_number(value)
                continue
            place = value if known is not None and isinstance(value, Scalar) else key
            if not self._is_dropped(place, where):
                self.places[(*where, name)] = place
                losses = self._losses
                result[name] = self.value(value, part, (*where, name))
                # Otherwise the rules would complain that it is empty, though the writer filled it.
                if self._losses > losses and not result[name]:
                    del result[name]
        return result

    def _known_key(
        self, key: Scalar, value: Node, known: dict[str, Schema], heading: str | None
    ) -> str | None:
        if key.text in known:
            return key.text
        if len(self.problems) >= MOST_PROBLEMS:
            return None
        keys = Names.of("a key", known)
        if len(found := keys.matches(key.text[:100], exactly=True)) == 1:
            return found[0]
        if NO_SPACE.match(key.text):
            fix = NO_SPACE_FIX
        elif _blank(value) and value.line == key.line and " " in key.text:
            fix = "If it is part of the value before the comma, put a list in [brackets], or text in quotes."
        else:
            fix = keys.suggestion(key.text[:100]) or "Remove it."
            if homes := _homes_of(key.text[:100], known):
                under = listed((f"`{each}`" for each in homes), "or")
                fix = f"If it belongs under {under}, put it there, indented by two more spaces."
            if (
                heading
                and not fix.startswith("Did you mean")
                and {"object", "array"} & {*forms(known[heading])}
            ):
                fix = f"If it belongs under `{heading}`, indent it by two more spaces."
        self._report(key, f"{shown(key.text)} is not a key that goes here. {fix}")
        return None

    def _mind_lost_text(self, node: Scalar) -> None:
        if node.lost.startswith("&"):
            self._report(node, f"YAML takes {node.lost} for an anchor and drops it. {QUOTE_IT}")
        elif node.lost:
            spaced, numbered = node.lost[1] == " ", node.lost.lstrip("# ")[0].isdigit()
            if spaced and node.blank and not numbered:
                return
            message = (
                f"YAML takes {shown(node.lost)} for the start of a comment and drops it. Put the whole "
                "text in quotes or, for a comment, put two spaces before the # and one after it."
            )
            if spaced and numbered:
                self.problems.append(Ambiguity("error", message, line=node.line, column=node.column))
            else:
                self._report(node, message, "error" if numbered else "warning")

    def _mind_lost_number(self, node: Node) -> None:
        """Where no text is expected, a comment is only suspect if it starts like `#3`."""
        if isinstance(node, Scalar) and node.lost[1:2].isdigit():
            self._mind_lost_text(node)

    def _mind_lost_sign(self, node: Scalar, amount: int, where: Where) -> None:
        """In a ruling a sign means a change, so it must not pass for the amount itself."""
        if any(where[:depth] in self._rulings for depth in range(len(where))):
            message = (
                f"+{amount} is a change, but there is nothing here that it can change. "
                "Write the number that it is to be, without a sign."
            )
            self.problems.append(Ambiguity("error", message, line=node.line, column=node.column))

    def _is_dropped(self, node: Node, where: Where) -> bool:
        dropped = bool(self._dropped) and mark(node, where) in self._dropped
        self._losses += dropped
        return dropped

    def _report(self, node: Node, message: str, severity: Literal["error", "warning"] = "error") -> None:
        self.problems.append(Problem(severity, message, line=node.line, column=node.column))


def mark(node: Node, parent: Where) -> tuple[int, int, Where]:
    """Identifies a value from one pass to the next, though the items before it may have been dropped."""
    return node.line, node.column, tuple("" if isinstance(part, int) else part for part in parent)


def _unsets(node: Scalar, schema: Schema) -> bool:
    """`none`, for a number that may have no value."""
    kinds = {kind for kind, form in forms(schema).items() if form.get("x-change") != []}
    return kinds == {"integer"} and schema.get("x-none", False) and node.text.lower() == "none"


def _free_key(key: Scalar) -> str:
    return " ".join(unicodedata.normalize("NFC", key.text).split())


def _blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.blank


def _split(node: Scalar) -> list[Node]:
    """A list written without its brackets."""
    if not node.plain:
        return [node]
    parts = list(re.finditer(r"[^,\s][^,]*", node.text))
    return [
        Scalar(node.line, node.column + part.start(), part[0], lost=node.lost if part is parts[-1] else "")
        for part in parts
    ]


def _homes_of(key: str, known: dict[str, Schema]) -> list[str]:
    """Those among the known keys under which this one could go."""
    inside = {name: forms(part).get("object", {}).get("properties", {}) for name, part in known.items()}
    return [name for name, keys in inside.items() if name_key(key) in map(name_key, keys)]
