"""Running a command and taking its cost."""

import compileall
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def compile_engine() -> None:
    """pip compiled each yardstick when it installed it. An editable install gets the same here."""
    compileall.compile_dir(Path(__file__).parents[1] / "engine", quiet=1)


def run(*command: str | Path) -> Cost:
    """User and system time, with that of every child (git among them), and the largest resident size."""
    process = subprocess.Popen([BIN / command[0], *command[1:]], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} failed")
    return Cost(
        usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    )


def compare(
    name: str, ours: Callable[[], Cost], theirs: Callable[[], Cost], target: float, runs: int
) -> Cost:
    """The two take turns, so that a busy moment slows both. The first pair only warms the caches."""
    pairs = [(ours(), theirs()) for _ in range(runs + 1)][1:]
    mine, yardstick = (
        statistics.median(cost.seconds for cost in costs) for costs in zip(*pairs, strict=True)
    )
    peak = max(cost.megabytes for cost, _ in pairs)
    ratio = judged(mine / yardstick, target)
    print(f"{name}: {mine:.3f} s against {yardstick:.3f} s, ratio {ratio}, peak {peak:.0f} MB")
    return Cost(mine, peak)


def judged(figure: float, target: float) -> str:
    return f"{figure:.2f} (target {target:g}, {'met' if figure <= target else 'MISSED'})"
