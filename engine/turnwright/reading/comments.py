"""A YAML file's comments, which may hold notes that their writer never meant to publish."""

from contextlib import suppress

import yaml

from turnwright.core.problems import RefusedError
from turnwright.reading.nodes import LOADER
from turnwright.reading.text import decode, tidy


def without_new_comments(source: bytes, earlier: bytes) -> bytes:
    """A file that can be read, with only the comments that an earlier version of it has too."""
    if source == earlier:
        return source
    known: set[str] = set()
    with suppress(RefusedError, yaml.YAMLError):
        known = {comment.strip() for _, comment in _parted(earlier)}
    lines = _parted(source)
    new = {comment for _, comment in lines if comment and comment.strip() not in known}
    if not new:
        return source
    kept = [
        rest.rstrip() if comment in new else rest + comment
        for rest, comment in lines
        if comment not in new or rest.strip()
    ]
    return "\n".join(kept).encode()


def _parted(source: bytes) -> list[tuple[str, str]]:
    """Each line as it was written, cut where its comment starts."""
    text = decode(source, len(source))
    lines = tidy(text)
    # A comment can start only after the last value on its line.
    free = [0] * (len(lines) + 1)
    for token in yaml.scan("\n".join(lines) + "\n", LOADER):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark, token.end_mark
            for number in range(start.line + (token.style in ("|", ">")), end.line):
                free[number] = len(lines[number])
            free[end.line] = end.column
    parted = []
    for written, line, column in zip(text.split("\n"), lines, free, strict=False):
        # Tidying moves columns, but it adds and removes no #.
        pieces = written.split("#", line.count("#", 0, column) + 1)
        comment = f"#{pieces[-1]}" if "#" in line[column:] else ""
        parted.append((written.removesuffix(comment), comment))
    return parted
