"""Makes Python-Markdown quicker on generated pages, with the same result. The GM's pages are left alone.

Nearly all of a build goes on inline syntax. Our pages use little of it, and are dense with tags and
character references, which Markdown would otherwise set aside one at a time.
"""

from markdown import Extension, Markdown
from markdown.inlinepatterns import HtmlInlineProcessor
from markdown.preprocessors import Preprocessor

from turnwright.publish.writer import STAMP

_UNUSED = (
    "escape", "reference", "image_link", "image_reference", "short_reference", "short_image_ref", "autolink",
    "automail", "linebreak",
)  # fmt: skip
_MARKUP = r"(?:</?[a-z][^<>\n\x02]*>|&#\d+;)"
_PLAIN = r"[^<>&*_`\[\]{}\\\n\x02]*"
_BELOW_CODE_SPANS, _FIRST = 185, 100


class Shortcuts(Extension):
    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_IfGenerated(md), "turnwright", _FIRST)


class _IfGenerated(Preprocessor):
    """MkDocs makes a new Markdown for each page."""

    def run(self, lines: list[str]) -> list[str]:
        if STAMP in lines[-2:]:
            for name in _UNUSED:
                self.md.inlinePatterns.deregister(name, strict=False)
            runs = HtmlInlineProcessor(f"({_MARKUP}(?:{_PLAIN}{_MARKUP})*)", self.md)
            self.md.inlinePatterns.register(runs, "runs_of_html", _BELOW_CODE_SPANS)
        return lines
