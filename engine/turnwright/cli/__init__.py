"""The command line. Each command imports what it needs when it runs, so that `check` stays quick."""

import gc
import io
import sys

from turnwright.cli.commands import turnwright


def main() -> None:
    # Names may be in any script, and a redirected template must be UTF-8 whatever the locale.
    # A path that the locale could not decode is printed as the bytes that it is.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    # Most of a run is imports, which make many objects and little garbage.
    gc.set_threshold(50_000)
    turnwright(prog_name="turnwright")
