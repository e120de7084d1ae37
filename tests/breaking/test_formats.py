"""Whichever file a later engine wrote, this one says to upgrade, and never that the file is wrong."""

import json

import pytest

from tests.campaign_repo import CHARTER
from turnwright.ci.accounts import FILE as ACCOUNTS
from turnwright.disk.json_files import digest, encode

STEP = "state/history/0001"


def upgrade_from(known):
    return f"This file has format {known + 1}, and this Turnwright reads up to format {known}. Upgrade the"


@pytest.mark.parametrize(
    "text", ["format: 2\nturn: {year: 3}\nplayers: 7\nnovelty: yes\n", "Format: 2\n"], ids=["changed", "bare"]
)
@pytest.mark.parametrize("file", ["campaign.yaml", "orders/001/blue.yaml", "orders/001/gm.yaml"])
def test_a_file_that_people_write(club, file, text):
    club.write(file, text)
    (error,) = (line for line in club.refusal("check").splitlines() if "error:" in line)
    assert error.startswith(f"{file}:1:9: error: {upgrade_from(1)}")


def test_the_present_format_may_be_stated(club):
    club.write("campaign.yaml", f"format: 1\n{CHARTER}")
    club.send("blue", "format: 1")
    club.write("orders/001/gm.yaml", "format: 1")
    assert "error" not in club.run("check")


def test_every_file_that_the_engine_stores(club):
    club = club.sealed()
    club.run("resolve", "--force")
    club.write(ACCOUNTS, encode(accounts={}))
    stored = {
        path.relative_to(club.root).as_posix(): path.read_bytes()
        for path in club.root.glob("state/**/*.json")
    }
    assert len(stored) >= 9
    for file in stored:
        known = 2 if file.endswith("record.json") else 1
        club.write(file, later := encode(format=known + 1))
        record, current = (json.loads(stored[name]) for name in (f"{STEP}/record.json", "state/current.json"))
        if (name := file.removeprefix(f"{STEP}/")) in record["files"]:
            record["files"][name] = digest(later)
            club.write(f"{STEP}/record.json", encode(**record))
            club.write("state/current.json", encode(**current | {"head": digest(encode(**record))}))
        command = "doctor" if file == ACCOUNTS else "site" if "scene" in file else "verify"
        assert f"{file}: error: {upgrade_from(known)}" in club.refusal(command)
        for name, data in stored.items():
            club.write(name, data)
