"""The templates, and the one place where text is escaped: every value that a template prints comes here."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from msgspec import Struct

from turnwright.core import Text, View, counted, listed
from turnwright.publish.render.boxes import strips
from turnwright.publish.render.site_paths import place_page, script
from turnwright.publish.render.table_shapes import longest_word, shape

TEMPLATES = Path(__file__).parents[1] / "templates"

# What HTML, Markdown or a common Markdown extension would act on, anywhere or at the start of a block.
_ACTIVE = re.compile(r"""[\\`*_{}\[\]<>#|&"'~^=$@!]|:(?=\S)|^[-+:?]|(?<=\d)[.)](?= )|(?<=[-+])[-+]""")
# YAML refuses these, and MkDocs would then drop a page's front matter, with its escaped title.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def escape(value: Any) -> str:
    """Character references read as plain text in Markdown, in HTML and in an attribute alike."""
    if isinstance(value, Markup | int):
        return str(value)
    lines = [
        _ACTIVE.sub(lambda found: f"&#{ord(found[0])};", line.strip()) for line in str(value).splitlines()
    ]
    return _UNPRINTABLE.sub("\ufffd", "<br>".join(lines))


def _verbatim(text: str) -> Markup:
    """For <pre>: one line of markup that keeps the text's own lines and indentation."""
    return Markup("&#10;".join(map(_indented, text.splitlines())))


@lru_cache(maxsize=4096)
def _indented(line: str) -> str:
    return " " * (len(line) - len(line.lstrip(" "))) + escape(line)


def _printed(value: Any) -> Markup:
    return value if isinstance(value, Markup) else _remembered(str(value))


@lru_cache(maxsize=8192)
def _remembered(text: str) -> Markup:
    """Most of what a site prints, it prints many times."""
    return Markup(escape(text))


def _with_code(printed: Callable[[Any], Markup], message: str) -> Markup:
    """Our own messages put what to type in `backticks`."""
    parts = re.split(r"`([^`\n]+)`", message)
    spaced = [" " * part.startswith(" ") + printed(part) + " " * part.endswith(" ") for part in parts]
    return Markup("".join(f"<code>{part}</code>" if n % 2 else part for n, part in enumerate(spaced)))


def environment(folder: Path, printed: Callable[[Any], Markup]) -> Environment:
    """With autoescape on, a macro's output is Markup and so is not escaped a second time."""
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        finalize=printed,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # Folding constants costs a build more than it saves.
    )
    templates.filters["with_code"] = partial(_with_code, printed)
    return templates


@cache
def _environment() -> Environment:
    templates = environment(TEMPLATES, _printed)
    templates.filters |= {"verbatim": _verbatim, "json": json.dumps}
    templates.globals |= {
        "script": script,
        "place_page": place_page,
        "counted": counted,
        "in_words": listed,
        "shape": shape,
        "strips": strips,
        "longest_word": longest_word,
        "runs": _runs,
        "turn_word": "turn",
    }
    return templates


def _runs(parts: Iterable[Struct]) -> Iterable[tuple[object, Iterable[Struct]]]:
    """A section's parts, with neighbours of one kind together."""
    return [(kind, list(run)) for kind, run in groupby(parts, lambda part: part.__struct_config__.tag)]


def stated_rules(view: View) -> set[str]:
    """Those that the rules page has an anchor for."""
    parts = (part for section in view.rules for part in section.parts)
    return {part.rule for part in parts if isinstance(part, Text) and part.rule}


def render(template: str, **values: Any) -> str:
    """A name with no suffix is that of a Markdown template."""
    name = template if "." in template else f"{template}.md"
    return _environment().get_template(f"{name}.j2").render(**values)
