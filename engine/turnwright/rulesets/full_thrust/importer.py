"""Importing a ship or a fleet from the Full Thrust ship builder's JSON."""

import json
import re
from typing import Any

import msgspec

from turnwright.core import Imported, Judge, Problem, Source, listed, name_key
from turnwright.rulesets.full_thrust import technology
from turnwright.rulesets.full_thrust.blueprints import read_design
from turnwright.rulesets.full_thrust.builder import Ship, blueprint
from turnwright.rulesets.full_thrust.design import Design, unpriced
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.tables import Blueprint

_MOST_SHIPS = 100
_LONGEST_NAME = 50
_AGAIN = "Save the ship or fleet again from the ship builder, as JSON."


def importer(source: Source[Campaign]) -> Imported | None:
    campaign, judge = source.state, source.judge
    blueprints: dict[str, Blueprint] = {}
    designs: list[Design] = []
    for number, raw in enumerate(_ships(source.text, judge), 1):
        if not (read := _read(campaign, raw, number, judge)):
            continue
        name = _free_name(campaign, *read, blueprints)
        if name not in blueprints:
            blueprints[name], faults = read[1], Judge()
            designs.append(read_design(campaign.tables, name, read[1], faults, ()))
            judge.problems += [Problem("error", each.message) for each in faults.errors]
    if not designs:
        return None
    written = {name: msgspec.to_builtins(each) for name, each in blueprints.items()}
    return Imported(
        facts={"designs": [_facts(campaign, design, blueprints[design.name]) for design in designs]},
        setup={"setup": {"designs": written}},
        ruling={"designs": written},
        notes=[
            *(note for design in designs for note in _notes(source, design)),
            "Anybody may adopt designs that the GM adds. To keep them for one player, put the same "
            "`designs` in that player's orders instead.",
        ],
    )


def _ships(text: str, judge: Judge) -> list[Any]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"This is not JSON, or is cut short. {_AGAIN}"
        judge.problems.append(Problem("error", message, line=error.lineno, column=error.colno))
        return []
    except (RecursionError, ValueError):
        document = None
    if isinstance(document, dict):
        document = [document] if "hull" in document else document.get("ships")
    if not isinstance(document, list) or not all(isinstance(ship, dict) for ship in document):
        judge.refuse(
            (), f"This JSON is not a Full Thrust ship, with a `hull`, or a fleet, with `ships`. {_AGAIN}"
        )
    elif not 1 <= len(document) <= _MOST_SHIPS:
        judge.refuse((), f"This fleet has {len(document)} ships. Import from 1 to {_MOST_SHIPS} at a time.")
    else:
        return document
    return []


def _read(campaign: Campaign, raw: dict[str, Any], number: int, judge: Judge) -> tuple[str, Blueprint] | None:
    written = next(
        (raw[key] for key in ("name", "class") if isinstance(raw.get(key), str) and raw[key].strip()), ""
    )
    name = (
        "".join(filter(str.isprintable, " ".join(written.split())))[:_LONGEST_NAME].strip()
        or f"Ship {number}"
    )
    try:
        drawn = blueprint(campaign.tables, msgspec.convert(raw, Ship, strict=False))
        return name, msgspec.convert(msgspec.to_builtins(drawn), Blueprint)
    except msgspec.ValidationError as error:
        judge.refuse((), f"{name} cannot be read: {_plainly(str(error))}. {_AGAIN}")
        return None


def _plainly(error: str) -> str:
    cause, _, path = error.partition(" - at `$.")
    where = f"`{path}" if path else "it"
    if missing := re.match(r"Object missing required field (`\w+`)", cause):
        return f"{where} has no {missing[1]}"
    return (
        f"{where} is {'out of range' if re.search('[<>]=', cause) else 'not what the builder writes there'}"
    )


def _free_name(campaign: Campaign, name: str, drawn: Blueprint, taken: dict[str, Blueprint]) -> str:
    """Sister ships share a design. Different designs with one name are numbered."""
    others = {name_key(each) for each in taken if taken[each] != drawn}
    others |= {
        name_key(design.name)
        for design in campaign.designs.values()
        if not design.owner and name_key(design.name).startswith(name_key(name))
        if design != read_design(campaign.tables, design.name, drawn, Judge(), ())
    }
    names = (name if number == 1 else f"{name} {number}" for number in range(1, len(others) + 2))
    return next(each for each in names if name_key(each) not in others)


def _facts(campaign: Campaign, design: Design, drawn: Blueprint) -> dict[str, Any]:
    return {
        "name": design.name,
        "mass": drawn.mass,
        "points": drawn.points,
        "hull": drawn.hull,
        "needs": technology.needs(technology.advances(campaign.tables, design)),
        "unknown": [fitting.system for fitting in unpriced(campaign.tables, design)],
    }


def _notes(source: Source[Campaign], design: Design) -> list[str]:
    campaign, player, notes = source.state, source.player, []
    if unknown := unpriced(campaign.tables, design):
        systems = listed(dict.fromkeys(fitting.system for fitting in unknown))
        notes.append(
            f"{design.name} keeps what the campaign's tables do not know, with no research for it: {systems}."
        )
    is_known = source.in_campaign and not campaign.options.fog
    if is_known and player in campaign.empires and (missing := technology.lacking(campaign, player, design)):
        notes.append(f"{design.name} still needs {technology.shortfall(campaign.empires[player], missing)}.")
    return notes
