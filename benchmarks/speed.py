"""Times `check` and `resolve` against check-jsonschema on the same files, side by side, in CPU time.

The position is a 12-player bot campaign on turn 16, when fleets are large and at war. Run: `make bench`.
"""

import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BIN = Path(sys.executable).parent
TURNS = 15
RUNS = 15


class Cost(NamedTuple):
    seconds: float
    megabytes: float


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


def compare(name: str, ours: Callable[[], Cost], theirs: Callable[[], Cost], target: float) -> None:
    """The two take turns, so that a busy moment slows both. The first pair only warms the caches."""
    pairs = [(ours(), theirs()) for _ in range(RUNS + 1)][1:]
    mine, yardstick = (
        statistics.median(cost.seconds for cost in costs) for costs in zip(*pairs, strict=True)
    )
    ratio, peak = mine / yardstick, max(cost.megabytes for cost, _ in pairs)
    print(
        f"{name:<8}{mine * 1000:5.0f} ms against {yardstick * 1000:4.0f} ms: ratio {ratio:.2f} "
        f"(target {target:.1f}, {'met' if ratio <= target else 'MISSED'}), peak {peak:.0f} MB"
    )


def main() -> None:
    # pip compiled check-jsonschema when it installed it. An editable install gets the same here.
    compileall.compile_dir(Path(__file__).parents[1] / "engine", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        campaign, scratch, schema = (Path(folder) / name for name in ("campaign", "scratch", "schema.json"))
        run("turnwright", "demo", campaign, "--ruleset", "paellos", "--players", "12", "--turns", str(TURNS))
        run("turnwright", "-C", campaign, "bot", "--all")
        schema.write_bytes(
            subprocess.check_output([BIN / "turnwright", "-C", campaign, "template", "blue", "--schema"])
        )
        files = sorted((campaign / "orders" / f"{TURNS + 1:03}").glob("*.yaml"))
        largest = max(files, key=lambda file: file.stat().st_size)
        print(f"{len(files)} order files, of up to {largest.stat().st_size} bytes. Median of {RUNS} runs.")

        def resolve() -> Cost:
            shutil.rmtree(scratch, ignore_errors=True)
            shutil.copytree(campaign, scratch, ignore=shutil.ignore_patterns("public"))
            # A copy has new timestamps, which would make git read every file again.
            subprocess.run(["git", "-C", scratch, "update-index", "-q", "--refresh"], check=True)
            return run("turnwright", "-C", scratch, "resolve")

        compare(
            "check",
            lambda: run("turnwright", "-C", campaign, "check", largest),
            lambda: run("check-jsonschema", "--schemafile", schema, largest),
            1.0,
        )
        compare("resolve", resolve, lambda: run("check-jsonschema", "--schemafile", schema, *files), 2.0)


if __name__ == "__main__":
    main()
