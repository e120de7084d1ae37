"""Running a command and taking its cost."""

import compileall
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent

_PATIENCE = 40
"""Seconds after which no more runs are begun. Slow commands vary less."""

_LAUNCHER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
sys.exit(status != 0)
"""
"""A child's peak memory starts from its parent's, so the parent must be small."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def compile_engine() -> None:
    """pip compiled each yardstick when it installed it. An editable install gets the same here."""
    compileall.compile_dir(Path(__file__).parents[1] / "engine", quiet=1)


def run(*command: str | Path) -> Cost:
    """User and system time, with that of every child (git among them), and the largest resident size."""
    launch = [sys.executable, "-I", "-S", "-c", _LAUNCHER, BIN / command[0], *command[1:]]
    done = subprocess.run(launch, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    seconds, peak = map(float, done.stdout.split()[-2:])
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def compare(
    name: str, ours: Callable[[], Cost], theirs: Callable[[], Cost], target: float, runs: int
) -> Cost:
    """The two take turns, so that a busy moment slows both. The first pair only warms the caches, if
    there is time for another.
    """
    pairs = [(ours(), theirs())]
    while len(pairs) <= runs and sum(cost.seconds for pair in pairs for cost in pair) < _PATIENCE:
        pairs.append((ours(), theirs()))
    pairs = pairs[1:] or pairs
    mine, yardstick = (
        statistics.median(cost.seconds for cost in costs) for costs in zip(*pairs, strict=True)
    )
    peak = max(cost.megabytes for cost, _ in pairs)
    ratio = judged(mine / yardstick, target)
    print(
        f"{name}: {mine:.3f} s against {yardstick:.3f} s, ratio {ratio}, peak {peak:.0f} MB, n={len(pairs)}"
    )
    return Cost(mine, peak)


def judged(figure: float, target: float) -> str:
    return f"{figure:.2f} (target {target:g}, {'met' if figure <= target else 'MISSED'})"
