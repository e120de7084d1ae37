"""The Full Thrust ship builder's format, and its systems in the campaign's words."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from turnwright.rulesets.full_thrust.blueprints import EXTRA_ABILITY, system_names
from turnwright.rulesets.full_thrust.tables import Blueprint, Count, Name, Tables

_Size = Annotated[float, Meta(ge=0, le=100_000)]
_FEW = Meta(max_length=500)

# What the campaign's tables have under another name, and then what they lack.
_NAMES = {
    "fireControl": "firecon",
    "adfc": "ADFC",
    "pds": "PDS",
    "cloakField": "cloak",
    "cloakDevice": "cloak",
    "reflex": "reflex field",
    "mineLayer": "minelayer",
    "mineSweeper": "minesweeper",
    "needle": "needle beam",
    "torpedoPulse": "pulse torpedo",
    "spinalNova": "nova cannon",
    "spinalWave": "wave gun",
    "scatterGun": "scatterpack",
    "mkp": "MKP",
    "kgun": "railgun",
    "pbl": "plasma",
    "missile": "nuclear missile",
    "salvo": "salvo rack",
    "magazine": "salvo",
    "ads": "area defence system",
    "amt": "antimatter missile",
    "ecm": "ECM",
    "emp": "EMP projector",
    "suicide": "suicide charge",
    "damageControl": "extra DCP",
}
_FIGHTERS = {
    "interceptor": "interceptors",
    "lightInterceptor": "interceptors",
    "attack": "attack fighters",
    "lightAttack": "attack fighters",
    "torpedo": "torpedo fighters",
    "assault": "shuttles",
}
_PLAIN = (None, "undefined", "standard")


class _Item(Struct, rename="camel"):
    name: Name
    grade: Annotated[int, Meta(ge=1, le=20)] | None = field(name="class", default=None)
    level: Literal[1, 2] = 1
    num_arcs: Annotated[int, Meta(ge=1, le=6)] = 1
    thrust: Count = 0
    transfer_mass: _Size = 0
    capacity: _Size | None = None
    ratio: _Size = 1
    type: Name | None = None
    modifier: Name | None = None
    range: Name | None = None
    mode: Name | None = None
    advanced: bool = False
    area: bool = False
    heavy: bool = False
    high_intensity: bool = False
    catapult: bool = False
    is_rack: bool = False


class _Hull(Struct):
    points: Annotated[int, Meta(ge=1)]
    rows: int = 4
    stealth: Annotated[int, Meta(ge=0, le=2)] = 0
    streamlining: Literal["none", "partial", "full"] = "none"


class _Craft(Struct):
    type: Name = "standard"
    mods: Annotated[list[Name], _FEW] = []


class _Gunboats(Struct):
    boats: Annotated[list[_Craft], _FEW]


class Ship(Struct, rename="camel"):
    mass: int
    points: int
    hull: _Hull
    civilian: bool = False
    flawed: bool = False
    armour: Annotated[list[Annotated[list[Count], Meta(max_length=2)] | Count], _FEW] = []
    """For each layer, its ordinary and its regenerative boxes. Older files have one number."""
    systems: Annotated[list[_Item], _FEW] = []
    ordnance: Annotated[list[_Item], _FEW] = []
    weapons: Annotated[list[_Item], _FEW] = []
    extras: Annotated[list[_Item], _FEW] | None = None
    fighters: Annotated[list[_Craft], _FEW] = []
    gunboat_squadrons: Annotated[list[_Gunboats], _FEW] = []


def blueprint(tables: Tables, ship: Ship) -> Blueprint:
    """With the builder's own mass and points."""
    items = [*ship.systems, *ship.weapons, *ship.ordnance, *(ship.extras or [])]
    drives, jumps, bays = ([item for item in items if item.name == name] for name in ("drive", "ftl", "bay"))
    layers = [[layer] if isinstance(layer, int) else layer for layer in ship.armour]
    fitted: Counter[str] = Counter()
    for name, count in [
        *(each for item in items for each in _system(tables, item)),
        *(each for craft in ship.fighters for each in _squadron(craft)),
        *((f"{_spaced(boat.type)} gunboat", 1) for each in ship.gunboat_squadrons for boat in each.boats),
        ("regenerative armour", sum(sum(layer[1:]) for layer in layers)),
        (f"stealth hull {ship.hull.stealth}", bool(ship.hull.stealth)),
        ("flawed design", ship.flawed),
    ]:
        fitted[name] += count
    carried = sum(bay.capacity or 0 for bay in bays if bay.type in ("boat", "tender"))
    return Blueprint(
        mass=ship.mass,
        points=ship.points,
        hull=ship.hull.points,
        thrust=max((drive.thrust for drive in drives), default=0),
        ftl=bool(jumps),
        advanced=any(drive.advanced for drive in drives),
        rows=ship.hull.rows,
        armour=[sum(layer) for layer in layers if sum(layer)],
        streamlining=ship.hull.streamlining,
        cargo=sum(math.ceil((bay.capacity or 0) * bay.ratio) for bay in bays if bay.type == "cargo"),
        tow=int(sum(jump.transfer_mass for jump in jumps) + carried),
        civilian=ship.civilian,
        systems=[f"{count} " * (count > 1) + name for name, count in fitted.items() if count],
    )


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda letter: f" {letter[0].lower()}", name)


def _system(tables: Tables, item: _Item) -> Iterator[tuple[str, int]]:
    """A variant of a known system is that system, for its research, and a note that is kept beside it."""
    if item.name == "ftl" and item.advanced:
        yield "advanced FTL", 1
    if item.name == "bay" and item.type not in ("cargo", "boat", "tender"):
        yield f"{item.type} berths for {item.capacity or 0:g}", 1
    if item.name in ("drive", "ftl", "bay"):
        return
    name, variant = _name(item)
    count = int(item.capacity or 2) if item.name.lower().endswith("magazine") else 1
    arcs = f" ({item.num_arcs} arcs)" * (item.num_arcs > 1 and item.name != "pulser")
    if name in tables.systems:
        yield name + arcs, count
        yield f"{variant} variant of {name}", count * bool(variant)
    else:
        unknown = f"{variant} {name}".strip()
        # It must not be taken for the short form of another system.
        yield unknown + " (unlisted)" * bool(system_names(tables).matches(unknown)) + arcs, count
    if item.name == "mineLayer":
        yield "mine rack", 2 if item.capacity is None else int(item.capacity)


def _name(item: _Item) -> tuple[str, str]:
    name = _NAMES.get(item.name) or _spaced(item.name)
    words = [
        word for word in (item.modifier, item.range, item.mode, item.type) if word and word not in _PLAIN
    ]
    flags = ("advanced", "area", "heavy", "high_intensity", "catapult", "is_rack")
    words += [flag.removeprefix("is_").replace("_", "-") for flag in flags if getattr(item, flag)]
    if item.name == "screen":
        name = f"screen {item.level}"
    elif item.name == "pulser":
        name = f"{'one' if item.num_arcs == 1 else 'three' if item.num_arcs <= 3 else 'six'}-arc pulsar"
    elif item.name == "needle":
        words += [f"class {item.grade}"] * ((item.grade or 1) > 1)
    elif item.grade:
        name = f"{name} {item.grade}"
    elif item.name in ("salvo", "magazine") and "er" in words:
        name, words = f"ER {name}", [word for word in words if word != "er"]
    return name, " ".join("ER" if word == "er" else word for word in words)


def _squadron(craft: _Craft) -> Iterator[tuple[str, int]]:
    """Each ability after the first needs multi-type fighters (FT-53)."""
    heavy, special = "heavy" in craft.mods, craft.type not in ("standard", "light", "assault")
    yield _FIGHTERS.get(craft.type, "heavy fighters" if heavy else "basic fighters"), 1
    yield EXTRA_ABILITY, max(0, len(craft.mods) + special + (craft.type == "multiRole") - 1)
    kept = [mod for mod in craft.mods if mod != "heavy" or craft.type in _FIGHTERS]
    if craft.type.startswith("light") or craft.type not in (*_FIGHTERS, "standard"):
        kept.append(craft.type)
    yield f"{' '.join(map(_spaced, kept))} variant of fighters", bool(kept)
