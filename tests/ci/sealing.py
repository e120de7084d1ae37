"""Two ways to seal orders, each giving the files of a pull request."""

import shutil
import subprocess

import pytest

from tests.ci.hosted import orders

needs_age = pytest.mark.skipif(not shutil.which("age"), reason="age is not on PATH")


def by_turnwright(hosted, player, text, turn=1):
    ((file, content),) = orders(player, text, turn).items()
    draft = hosted.folder / f"{player}.yaml"
    draft.write_text(content)
    hosted.main.run("seal", draft)
    return {f"{file}.age": draft.with_suffix(".yaml.age").read_text()}


def by_age(hosted, player, text, turn=1):
    ((file, content),) = orders(player, text, turn).items()
    command = ["age", "--armor", "--recipients-file", hosted.main.root / "keys/campaign.txt"]
    return {f"{file}.age": subprocess.check_output(command, input=content, encoding="utf-8")}
