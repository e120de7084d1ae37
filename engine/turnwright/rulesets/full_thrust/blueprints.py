"""Reading a design that somebody typed or imported."""

import re
from collections import Counter
from collections.abc import Mapping

import msgspec

from turnwright.core import Judge, Names, Where, name_key, shown
from turnwright.rulesets.full_thrust import technology
from turnwright.rulesets.full_thrust.design import SQUADRON, Design, Fitting, parts
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.tables import Blueprint, Tables

EXTRA_ABILITY = "extra fighter ability"
_ARCS = re.compile(r"(.+?)[\s(]+([1-6])[\s-]*arcs?\)?", re.IGNORECASE | re.DOTALL)
_MOST_OF_A_SYSTEM = 500
_TOLERANCE = 90
_LONGHAND = {
    "firecon": ["fire control"],
    "PDS": ["point defence system", "point defense system"],
    "cloak": ["cloaking field"],
    "shroud": ["vapour shroud", "vapor shroud"],
    "marines": ["marine boarding party"],
    "submunition": ["submunition pack"],
    "nuclear missile": ["capital missile", "basic capital missile", "MT missile"],
    "EMP missile": ["EMP capital missile"],
    "needle missile": ["needle capital missile"],
    "salvo": ["salvo missile"],
    "ER salvo": ["ER salvo missile", "salvo missiles (ER)"],
    "salvo launcher": ["salvo missile launcher"],
    "salvo rack": ["salvo missile rack"],
    "hangar": ["fighter bay"],
    "interceptors": ["interceptor fighters"],
    "shuttles": ["boarding shuttles"],
    **{f"{arcs}-arc pulsar": [f"{arcs}-arc pulsar battery"] for arcs in ("one", "three", "six")},
    **{f"screen {n}": [f"energy screen {n}", f"level {n} screen"] for n in (1, 2)},
    **{f"beam {n}": [f"class {n} beam"] for n in range(1, 5)},
    **{f"railgun {n}": [f"class {n} railgun"] for n in range(1, 7)},
    **{f"plasma {n}": [f"plasma bolt {n}"] for n in range(1, 7)},
}


def system_names(tables: Tables) -> Names[str]:
    """The rulebook's own names too, or a class 3 beam would pass as unknown, and need no research."""
    names = {system: system for system in tables.systems}
    longhand = {name: system for system in names for name in _LONGHAND.get(system, ()) if name not in names}
    return Names("a system", names | longhand)


def read_design(
    tables: Tables, name: str, blueprint: Blueprint, judge: Judge, where: Where, owner: str | None = None
) -> Design:
    given = msgspec.structs.asdict(blueprint)
    del given["systems"], given["early"]
    given["armour"] = [boxes for boxes in blueprint.armour if boxes]
    design = Design(name=name, owner=owner, fittings=_fittings(tables, blueprint, judge, where), **given)
    if design.hull + design.cargo > design.mass:
        message = f"{name} has more hull boxes and cargo than its mass of {design.mass}. Check the figures."
        judge.refuse((*where, "hull"), message)
    _audit(tables, design, judge, where)
    return _with_surcharges(tables, design, _early(tables, design, blueprint, judge, where))


def _audit(tables: Tables, design: Design, judge: Judge, where: Where) -> None:
    """The figures stand as given, since editions differ. This tells the GM of any that look too good."""
    fitted = parts(tables, design).items()
    mass = design.hull + sum(part.mass * count for part, count in fitted)
    points = design.mass + 2 * design.hull + sum(part.points * count for part, count in fitted)
    for key, given, reckoned in (("mass", design.mass, mass), ("points", design.points, points)):
        if 100 * given < _TOLERANCE * reckoned:
            message = f"{design.name} has `{key}: {given}`, but its hull and systems come to {reckoned}."
            judge.warn((*where, key), f"{message} Check the figures.")


def add_designs(
    campaign: Campaign, blueprints: Mapping[str, Blueprint], judge: Judge, where: Where, owner: str | None
) -> list[Design]:
    """Gives those that are new. A design never changes, so one that is sent again must be the same."""
    added = []
    for name, blueprint in sorted(blueprints.items()):
        design = read_design(campaign.tables, name, blueprint, judge, (*where, name), owner)
        visible = (
            campaign.catalogue(owner) if owner else [d for d in campaign.designs.values() if not d.owner]
        )
        twin = next((each for each in visible if name_key(each.name) == name_key(name)), None)
        if not twin:
            campaign.designs[design.key] = design
            added.append(design)
        elif msgspec.structs.replace(twin, name=name, owner=owner) != design:
            message = f"There is a design called {twin.name} already. Give this one another name."
            judge.refuse((*where, name), message, "FT-18")
    return added


def _fittings(tables: Tables, blueprint: Blueprint, judge: Judge, where: Where) -> list[Fitting]:
    names = system_names(tables)
    counts: Counter[tuple[str, int]] = Counter()
    for position, text in enumerate(blueprint.systems):
        at, wide = (*where, "systems", position), _ARCS.fullmatch(text)
        count, written = names.split_count(wide[1] if wide else text)
        if not 1 <= count <= _MOST_OF_A_SYSTEM:
            judge.refuse(at, f"Write from 1 to {_MOST_OF_A_SYSTEM} of a system.")
        elif not names.matches(written):
            wants = f"the research for {top}" if (top := technology.top_class(written)) else "no research"
            message = f"{shown(written)} is not in this campaign's tables. It is kept, and needs {wants}."
            judge.warn(at, f"{message} {names.suggestion(written)}", "FT-53")
            counts[written, int(wide[2]) if wide else 0] += count
        elif system := names.find(written, judge, at):
            counts[system, int(wide[2]) if wide else 0] += count
    return [Fitting(system, count, arcs) for (system, arcs), count in counts.items()]


def _early(tables: Tables, design: Design, blueprint: Blueprint, judge: Judge, where: Where) -> list[str]:
    if not blueprint.early:
        return []
    used = {part.advance for part in parts(tables, design)} | {"advanced drive" if design.advanced else None}
    usable = [
        a.name for a in technology.advances(tables, design) if a.name in used and a.field != "construction"
    ]
    names = Names.of(f"an advance that {design.name} could use early", usable)
    found = (
        names.find(text, judge, (*where, "early", at), "FT-54") for at, text in enumerate(blueprint.early)
    )
    return sorted({name for name in found if name})


def _with_surcharges(tables: Tables, design: Design, early: list[str]) -> Design:
    """An early system's mass and points count twice (FT-54). An extra ability is 1 a fighter (FT-53)."""
    doubled = [
        part
        for part in parts(tables, design).elements()
        if part.advance in early or ("advanced drive" in early and part.name.startswith("thrust"))
    ]
    return msgspec.structs.replace(
        design,
        early=early,
        mass=design.mass + sum(part.mass for part in doubled),
        points=design.points + sum(part.points for part in doubled) + SQUADRON * design.count(EXTRA_ABILITY),
    )
