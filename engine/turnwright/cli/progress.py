"""A line that shows how long work is going. It appears only at a terminal, and leaves nothing behind."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH = 24
_ERASE = "\r\x1b[K"


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much. A total of 0 is not yet known."""

    def show(done: int, total: int) -> None:
        filled = _WIDTH * done // max(total, 1)
        bar = f"  {'█' * filled}{'░' * (_WIDTH - filled)}  {done}/{total}" if total else "…"
        # The cursor goes back to the margin, so that a warning from elsewhere starts there.
        _draw(f"{label}{bar}"[: shutil.get_terminal_size().columns - 1] + "\r")

    show(0, 0)
    try:
        yield show
    finally:
        erase()


def erase() -> None:
    """Makes way for a line of output."""
    _draw("")


def _draw(text: str) -> None:
    if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        sys.stderr.write(_ERASE + text)
        sys.stderr.flush()
