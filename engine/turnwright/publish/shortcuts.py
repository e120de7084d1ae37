"""Makes Python-Markdown quicker on generated pages, with the same result. The GM's pages are left alone.

Nearly all of a build goes on inline syntax. Our pages use little of it, and are dense with tags and
character references, which Markdown would otherwise set aside one at a time. The rest goes on parsing each
page as HTML, twice, to find its blocks and its anchors. In ours, both are plain to see.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import HtmlInlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

from turnwright.publish.writer import STAMP

_UNUSED_BLOCKS = ("setextheader", "hr", "quote", "reference")
_UNUSED_INLINE = (
    "escape", "reference", "image_link", "image_reference", "short_reference", "short_image_ref", "autolink",
    "automail", "linebreak",
)  # fmt: skip
_MARKUP = r"(?:</?[a-z][^<>\n\x02]*>|&#\d+;)"
_PLAIN = r"[^<>&*_`\[\]{}\\\n\x02]*"
_ONLY_HTML = re.compile(f"{_PLAIN}+(?:{_MARKUP}{_PLAIN}+)*+")
_BLOCK = re.compile(r"<(?:div|details|ul|nav|section|p|script)[ >]|<!--")
_NESTING = re.compile(r"<(/?)(?:div|details|ul|nav|section)[ >]")
_ANCHOR = re.compile(r' id="[^"]*"')
_BELOW_CODE_SPANS, _AFTER_WHITESPACE, _BEFORE_INLINE = 185, 29, 21


class Shortcuts(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_IfGenerated(md), "turnwright", _AFTER_WHITESPACE)


class _IfGenerated(Preprocessor):
    """MkDocs makes a new Markdown for each page."""

    def run(self, lines: list[str]) -> list[str]:
        if STAMP not in lines[-5:]:
            return lines
        for name in _UNUSED_BLOCKS:
            self.md.parser.blockprocessors.deregister(name, strict=False)
        self.md.treeprocessors.deregister("unescape", strict=False)
        self.md.treeprocessors["toc"].marker = ""  # type: ignore[attr-defined]
        for name in _UNUSED_INLINE:
            self.md.inlinePatterns.deregister(name, strict=False)
        runs = HtmlInlineProcessor(f"({_MARKUP}(?:{_PLAIN}{_MARKUP})*)", self.md)
        self.md.inlinePatterns.register(runs, "runs_of_html", _BELOW_CODE_SPANS)
        self.md.treeprocessors.register(_WholeLines(self.md), "whole_lines", _BEFORE_INLINE)
        later = self.md.preprocessors
        if "mkdocs_raw_html" not in later:
            return lines
        later["mkdocs_raw_html"].run([f"<a{each}>" for each in _ANCHOR.findall("\n".join(lines))])
        # It is too late to deregister them: Markdown has its list for this page already.
        for name in ("mkdocs_raw_html", "html_block"):
            later[name].run = list  # type: ignore[assignment,method-assign]
        return list(self._without_blocks(lines))

    def _without_blocks(self, lines: list[str]) -> Iterator[str]:
        """Each of our blocks starts a line, and ends one."""
        block: list[str] = []
        depth = 0
        for line in lines:
            if not block and not _BLOCK.match(line):
                yield line
                continue
            block.append(line)
            depth += sum(-1 if closes else 1 for closes in _NESTING.findall(line))
            if not depth:
                yield from ("", self.md.htmlStash.store("\n".join(block)), "")
                block = []


class _WholeLines(Treeprocessor):
    """Most lines have no Markdown in them, and need not be searched for each kind of it in turn."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            if type(text := element.text) is str and _ONLY_HTML.fullmatch(text):
                marked = "<" in text or "&" in text
                element.text = AtomicString(self.md.htmlStash.store(text) if marked else text)
