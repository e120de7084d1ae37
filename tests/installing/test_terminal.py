"""Help, Tab completion and progress."""

import os
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.club import run
from tests.test_manual import commands
from turnwright.campaign.demo import play_demo
from turnwright.campaign.rulesets import installed
from turnwright.cli.commands import turnwright

ENVIRONMENT = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "TERM": "xterm"}


@pytest.mark.parametrize(("name", "command"), list(commands(turnwright)))
def test_each_commands_help_has_examples_that_it_would_take(name, command):
    examples = re.findall(rf"(?m)^  turnwright {name}(.*?)(?: >.*)?$", run(*name.split(), "--help").output)
    assert examples
    for example in examples:
        command.make_context(name, shlex.split(example))


def test_the_first_help_lists_every_command_and_ruleset():
    text = run("--help").output
    assert [name for name in turnwright.commands if f"\n  {name}  " not in text] == []
    assert ", ".join(installed()) in text
    assert installed()[0] in run("demo", status=2).output


def test_bash_completes_commands_options_rulesets_and_players(club):
    script = """
        eval "$(turnwright completion bash)"
        function=$(complete -p turnwright | sed 's/.*-F \\([^ ]*\\).*/\\1/')
        tab() {
            COMP_WORDS=(turnwright "$@") COMP_CWORD=$# COMPREPLY=()
            $function turnwright
            echo "${COMPREPLY[*]}"
        }
        tab re; tab resolve --f; tab demo --ruleset ''; tab template b; tab -C campaign bot blue R
    """
    done = subprocess.run(
        ["bash", "-c", script],
        cwd=club.root.parent,
        env=os.environ | ENVIRONMENT,
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines() == ["resolve reveal", "--force", " ".join(installed()), "", "red"]
    assert done.stderr == ""


def at_a_terminal(*arguments):
    ours, theirs = os.openpty()
    command, shown = [sys.executable, "-m", "turnwright", *arguments], b""
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=os.environ | ENVIRONMENT) as process:
        os.close(theirs)
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as screen:
            while more := screen.read(4096):
                shown += more
    assert process.returncode == 0, shown
    return shown.decode()


def test_long_work_shows_progress_at_a_terminal_and_erases_it(tmp_path):
    shown = at_a_terminal("demo", tmp_path, "--ruleset", "paellos", "--players", "2", "--turns", "2")
    shown += at_a_terminal("-C", tmp_path, "verify")
    assert re.search(r"Playing  █+░+  1/2", shown)
    assert re.search(r"Building the site  █+  (\d+)/\1", shown)
    assert re.search(r"Verifying  █+░+  1/2", shown)
    left = [line.rpartition("\x1b[K")[2] for line in shown.split("\r\n")]
    assert [line for line in left if "█" in line or "…" in line] == []


def test_the_demo_tells_a_turn_once_however_many_steps_it_takes(race_club, tmp_path):
    turns = list(play_demo(tmp_path / "demo", "race", players=2, turns=2, seed="1"))
    assert [turn.number for turn in turns] == [1, 2]
    assert len(list(tmp_path.glob("demo/state/history/*"))) >= 4
