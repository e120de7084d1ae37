"""Every example in a `--help` is run."""

import re
import shlex
from pathlib import Path

import pytest

from tests.campaign_repo import run
from tests.manual import commands
from turnwright.cli.group import turnwright
from turnwright.settings.edit import edited
from turnwright.settings.installed import installed
from turnwright.settings.published import as_published
from turnwright.settings.purpose import Purpose, version_of, with_purpose


def examples(name):
    return re.findall(
        r"(?m)^  turnwright (.*)", run(*name.split(), "--help").output.partition("Examples:")[2]
    )


ELSEWHERE = ("ci ", "completion ")
"""The first need a forge, and tests/ci runs them there. tests/installing runs the others in their shells."""
EXAMPLES = dict.fromkeys(line for name in ["", *commands()] for line in examples(name))


@pytest.mark.parametrize(("name", "command"), commands().items())
def test_each_command_has_examples_that_it_would_take(name, command):
    assert examples(name)
    for line in examples(name):
        command.make_context(name, shlex.split(line.removeprefix(name).partition(" >")[0]))


def test_the_first_help_lists_every_command_and_ruleset():
    text = run("--help").output
    assert [name for name in turnwright.commands if f"\n  {name}  " not in text] == []
    assert ", ".join(installed()) in text
    assert installed()[0] in run("demo", status=2).output


def ready_for(line, club):
    """The campaign in which somebody would type it."""
    match line.split():
        case ["check" | "resolve", *_]:
            club.run("bot", "--all")
        case ["undo" | "verify", *_]:
            club.play()
        case ["show", step, *_]:
            for _ in range(int(step)):
                club.run("resolve", "--force")
        case ["import", file, *_]:
            club.write(file, "CR90 Corvette A (44)\n= 44 Points\n")
        case ["settings", file]:
            page = as_published(club.read("campaign.yaml").encode())
            club.write(file, with_purpose(edited(page, {"name": "War"}), Purpose(edits=version_of(page))))
        case ["simulate", *_]:
            club.edit("campaign.yaml", "options: {}", "options: {last_turn: 1}")
        case ["key", "--rotate" | "--player", *_] | ["seal", *_]:
            club.send("blue")
            return club.sealed()
        case ["reveal", *_]:
            club.edit("campaign.yaml", "options: {}", "options: {fog: yes}")
            (club := club.sealed()).run("resolve", "--force")
        case ["doctor"]:
            club.edit("campaign.yaml", "red: {}", "red: {login: bo}")
        case ["-C", folder, *_]:
            (club.root.parent / folder).symlink_to(club.root)
    return club


@pytest.mark.parametrize("line", [line for line in EXAMPLES if not line.startswith(ELSEWHERE)])
def test_the_example_works(line, club, tmp_path, monkeypatch):
    served = []
    monkeypatch.setattr(
        "mkdocs.commands.serve.serve", lambda config, **_: served.append(Path(config).exists())
    )
    club = ready_for(line, club)
    monkeypatch.chdir(tmp_path if line.startswith(("demo", "init", "-C")) else club.root)
    result = run(*shlex.split(line.replace("~", str(tmp_path))), env={"TURNWRIGHT_KEY": club.key})
    assert served == [True] if "--serve" in line else result.output
