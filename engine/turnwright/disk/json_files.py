"""The engine's own files: JSON with a format version, and what to say when one has been damaged."""

import hashlib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from turnwright.core.problems import RefusedError
from turnwright.core.requests import FORMAT
from turnwright.disk.files import refused
from turnwright.reading.formats import too_new

T = TypeVar("T")

RESTORE = (
    "Nobody should edit state/ by hand: a ruling in gm.yaml makes such changes. `git checkout HEAD -- state` "
    "puts back what was committed. If the edit itself was committed, revert that commit."
)


class _Versioned(Struct):
    format: int


def damaged(file: str, fault: str) -> RefusedError:
    return refused(file, f"{fault} {RESTORE}")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def encode(**fields: Any) -> bytes:
    """Sorted and indented, so that diffs read well, and always with the format's version."""
    return (
        msgspec.json.format(msgspec.json.encode({"format": FORMAT, **fields}, order="sorted"), indent=1)
        + b"\n"
    )


def read_stored(root: Path, file: str) -> bytes:
    try:
        # Without pathlib, which would take longer than the reading.
        with open(f"{root}/{file}", "rb", buffering=0) as stored:  # noqa: PTH123
            return stored.read()
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
        raise damaged(file, "This file is missing.") from None


def decode(data: bytes, model: type[T], file: str, newest: int = FORMAT) -> T:
    try:
        if message := too_new(msgspec.json.decode(data, type=_Versioned).format, newest):
            raise refused(file, message)
        return msgspec.json.decode(data, type=model)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise damaged(file, f"This file is damaged ({error}).") from None
