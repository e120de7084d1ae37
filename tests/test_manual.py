"""The README and the manual are run, or held against the code, so that they cannot drift."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from tests.club import CHARTER, Club
from turnwright.campaign.settings import Settings
from turnwright.cli.commands import turnwright
from turnwright.reading.schema import schema_of
from turnwright.rulesets.paellos.options import Options
from turnwright.rulesets.paellos.orders import Orders

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text("utf-8")


def example(name, start):
    (found,) = re.findall(rf"```\w+\n({start}.*?)```", page(name), re.DOTALL)
    return found


def test_the_readme_takes_a_gm_from_init_to_a_site(tmp_path):
    (tmp_path / "turnwright").mkdir()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = example("README.md", "turnwright init")
    subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path / "turnwright", env={**os.environ, "PATH": path}, check=True
    )
    club = Club(tmp_path / "my-campaign")
    assert club.git("log", "-1", "--format=%s") == "Resolve turn 1"
    assert "Turn 2" in club.read("public/index.html")


@pytest.mark.parametrize("name", ["README.md", "docs/paellos.md"])
def test_the_example_orders_pass(club, name):
    club.write("orders/001/blue.yaml", example(name, "turn: 1"))
    assert "orders/001/blue.yaml is accepted" in club.run("check")


def test_the_example_setup_and_data_pass(club):
    examples = example("docs/paellos.md", "setup:") + example("docs/paellos.md", "data:")
    club.write("campaign.yaml", CHARTER.partition("setup:")[0] + examples)
    template = club.run("template", "blue")
    assert "CR90 Corvette B (35," in template
    assert "Pelta Assault Ship (56," in template
    assert "MC80" not in template


@pytest.mark.parametrize(
    ("model", "name"),
    [(Options, "docs/paellos.md"), (Orders, "docs/paellos.md"), (Settings, "docs/files.md")],
)
def test_every_key_is_in_the_manual(model, name):
    text = page(name) + page("docs/players.md")
    assert {key for key in schema_of(model)["properties"] if f"`{key}`" not in text} <= {"format"}


def test_each_house_rule_is_described_as_its_model_describes_it():
    for option in schema_of(Options)["properties"].values():
        assert option["description"] in page("docs/paellos.md")


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


@pytest.mark.parametrize(("name", "command"), list(commands(turnwright)))
def test_every_command_and_option_is_in_the_manual(name, command):
    (usage,) = re.findall(rf"(?m)^\| `({name}\b[^`]*)` \| [A-Z]", page("docs/commands.md"))
    options = {option for parameter in command.params for option in parameter.opts if option.startswith("--")}
    assert set(re.findall(r"--[\w-]+", usage)) == options


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_campaign_in_this_repository_verifies():
    sample = Club(ROOT)
    steps = len(list(ROOT.glob("state/history/*")))
    assert f"The history is sound: {steps} steps checked, {steps} replayed." in sample.run("verify")
    assert sample.json("status")["turn"] == steps + 1
