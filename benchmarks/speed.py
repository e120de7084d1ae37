"""Times `check` and `resolve` against check-jsonschema on the same files, side by side, in CPU time.

The position is a 12-player bot campaign on turn 16, when fleets are large and at war. Run: `make bench`.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from measure import BIN, Cost, compare, compile_engine, run

TURNS = 15
RUNS = 15


def main() -> None:
    compile_engine()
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
            RUNS,
        )
        compare(
            "resolve", resolve, lambda: run("check-jsonschema", "--schemafile", schema, *files), 2.0, RUNS
        )


if __name__ == "__main__":
    main()
