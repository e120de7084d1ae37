"""Reading people's files with care, and writing ours so that a crash leaves no half of one."""

import os
import re
import shutil
from pathlib import Path, PurePosixPath

from turnwright.core.problems import Problem, RefusedError
from turnwright.core.requests import FORMAT
from turnwright.reading.nodes import Node, Scalar, entries, parse
from turnwright.reading.text import refusal

UPGRADE = (
    "Upgrade the engine to the one that the campaign pins: "
    "`pip install --force-reinstall --requirement requirements.txt`."
)
_VERSION = re.compile(r"\s*\+?(\d{1,15})")


def refused(file: str, message: str) -> RefusedError:
    return RefusedError(Problem("error", message, file=file))


def legible(name: str) -> str:
    """A path or an argument that the locale could not decode is nearly always UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def is_clutter(file: str) -> bool:
    """Whether a program left it, and no person would miss it."""
    return PurePosixPath(file).name.lower() in (".ds_store", "thumbs.db", "desktop.ini", ".gitignore")


def read_limited(path: Path, name: str, limit: int) -> bytes:
    """At most one byte more than the limit, which is enough for the reader to refuse it."""
    if path.is_symlink():
        raise refused(name, "This is a link to another file. Put the text itself here.")
    if not path.is_file():
        raise refused(
            name, "This is not a file." if path.exists() else "There is no such file. Check the name."
        )
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise refused(name, f"This file cannot be read: {error.strerror}.") from None


def too_new(version: int) -> str | None:
    if version <= FORMAT:
        return None
    return f"This file has format {version}, and this Turnwright reads up to format {FORMAT}. {UPGRADE}"


def parse_own(source: bytes, limit: int) -> Node:
    """One of Turnwright's own formats. A later one is refused first, since its keys may all be different."""
    root = parse(source, limit)
    for key, node in entries(root):
        stated = key.text.lower() == "format" and isinstance(node, Scalar) and _VERSION.match(node.text)
        if stated and (message := too_new(int(stated[1]))):
            raise refusal(message, node.line, node.column)
    return root


def write_durably(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def write_whole(path: Path, data: bytes) -> None:
    """Whatever happens, the file is afterwards as it was, or holds all of this."""
    draft = path.with_name(f".{path.name}.part")
    try:
        write_durably(draft, data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
