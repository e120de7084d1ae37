"""Where a player's fleets could go, what they could carry, and what they could attack."""

from collections import Counter

from msgspec.structs import replace

from turnwright.core import NEUTRAL, Budget, Choice, Field, counted
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.cargo import dearest_first
from turnwright.rulesets.paellos.form.builds import buildable, fuel_givers
from turnwright.rulesets.paellos.model import DEEP_SPACE, Sector
from turnwright.rulesets.paellos.pieces import Fleet, Unit
from turnwright.rulesets.paellos.routes import ship_fuel
from turnwright.rulesets.paellos.tables import GF

_MOST_LANDED = 30
"""The form counts no further, however rich a player grows. A plain `invade` lands any number."""
_ALL = 999
"""As a choice's `usual`: however many are built."""


def origins(sector: Sector, player: str) -> list[str]:
    """The places that have ships, and then those that could build one and send it off at once (PAE-14)."""
    places = dict.fromkeys([*_harbours(sector, player), *fuel_givers(sector, player)])
    return [place for place in places if sector.in_range(place)]


def place_choice(sector: Sector, player: str, place: str) -> Choice:
    return Choice(
        place, detail=_describe(sector, player, place), most=1, place=place, player=_owner(sector, place)
    )


def jump_field(sector: Sector, player: str, standing: Field) -> Field:
    figures = sector.tables.figures
    fuel = f"Fuel is {wording.credits(figures.ship_fuel)} a ship and {figures.flotilla_fuel} a flotilla"
    fuel += "." if sector.options.in_system_fuel else ", but free within a system."
    return Field(
        key="jump",
        hint=f"{fuel} To split a fleet, add a second jump from the same place.",
        comment=f"Where ships go. {fuel} `ships` is all, or a list of names, ids or types. "
        "`new` before a type means one that is built this turn. "
        "`carry` is the whole load; without it, cargo stays aboard.",
        parts=[_voyage(sector, sector.fleet(player, place), standing) for place in origins(sector, player)],
    )


def attack_field(sector: Sector, player: str, reach: list[str]) -> Field:
    fleets, near = sector.fleets_of(player), _near(sector, player)
    troops = sum(fleet.troops for fleet in fleets) + sum(
        planet.ground + planet.credits // sector.tables.price(GF) + bool(planet.partial)
        for planet in sector.planets_of(player).values()
    )
    landings = [
        Choice({"invade": count}, f"Invade with {count} GF", needs=GF)
        for count in range(1, min(troops, _MOST_LANDED) + 1)
    ]
    holding = [fleet.at for fleet in fleets if not fleet.retreating]
    return Field(
        key="attack",
        hint="Jump to a planet that is not yours to invade it with the GF you carry, or to bombard it.",
        comment="What to do at a planet if you hold its orbit: invade, {invade: 2} or bombard.",
        choices={
            "": [Choice("invade", "Invade", needs=GF), Choice("bombard", "Bombard", needs="ships")],
            "Land only some": landings,
        },
        parts=[
            Field(
                key=name,
                hint=_describe(sector, player, name),
                comment=f"{name}: {sector.planets[name].owner}, {_describe(sector, player, name)}",
                example="invade" if name in near else None,
                folded=name not in holding,
                present=_present(sector.fleet(player, name)),
                place=name,
                player=_owner(sector, name),
            )
            for name in reach
            if name in sector.planets and not sector.owns(player, name)
        ],
    )


def transfer_fields(sector: Sector, player: str, reach: list[str]) -> list[Field]:
    """Cargo may be built or arrive this turn, and a planet may be taken, so no count is known (PAE-24)."""
    fleets, near = sector.fleets_of(player), _near(sector, player)
    owned = {unit.type for unit in sector.squadrons(sector.units_of(player))}
    others = [kind for kind in buildable(sector, player, sector.tables.squadrons) if kind not in owned]
    choices = {"": [Choice(kind) for kind in (GF, *sorted(owned), *others)]}
    harbours, troops = _harbours(sector, player), any(fleet.troops for fleet in fleets)
    planets = [
        Field(
            key=name,
            hint=f"{wording.garrison(sector.planets[name])} ashore, "
            f"{_aboard(sector.fleet(player, name))} aboard",
            ordered=True,
            folded=not (sector.owns(player, name) and name in harbours),
            place=name,
        )
        for name in reach
        if name in sector.planets
    ]
    drops = near & sector.planets_of(player).keys() if troops else set()
    examples = [replace(part, example=["1 GF"]) if part.key in drops else part for part in planets]
    return [
        Field(
            key="load",
            title="Load cargo",
            hint="Take cargo aboard at your own planets. A jump loads its own, so it needs nothing here.",
            choices=choices,
            parts=planets,
            folded=True,
        ),
        Field(
            key="unload",
            title="Unload cargo",
            hint="GF or squadrons to put down at your own planets.",
            choices=choices,
            parts=examples,
            folded=True,
        ),
    ]


def _voyage(sector: Sector, fleet: Fleet, standing: Field) -> Field:
    player, berths, ships = fleet.owner, sector.berths(fleet.units), sector.ships(fleet.units)
    ashore = sector.planets[fleet.at].ground if sector.owns(player, fleet.at) and not fleet.retreating else 0
    hint = f"strength {sector.strength(fleet.units)}, {counted(berths, 'berth')}, {_aboard(fleet)} aboard."
    if fleet.retreating:
        hint += (
            f" It must retreat, and goes to {DEEP_SPACE}{sector.system_of(fleet.at)} "
            "unless you say otherwise."
        )
    reach = sector.in_range(fleet.at)
    example: dict[str, object] = {"from": fleet.at, "to": reach[0], "ships": "all"}
    if ashore > 1 and not fleet.troops and berths:
        example["carry"] = [f"{min(berths, ashore - 1)} GF"]
    destinations = [
        replace(
            place_choice(sector, player, place), note="red lane" if sector.is_red(fleet.at, place) else ""
        )
        for place in reach
    ]
    return Field(
        key=None,
        title=f"From {fleet.at}",
        hint=hint[0].upper() + hint[1:] if ships else "For ships that are built here this turn.",
        comment=f"At {fleet.at}: {hint}",
        example=example if ships else None,
        preset={"from": fleet.at},
        parts=[
            Field(key="to", title="Destination", choices={"Can reach": destinations}),
            Field(key="ships", choices={"Ships": _ships(sector, fleet)}, default="all", draws=fleet.at),
            Field(
                key="carry",
                title="Cargo",
                choices={"Can carry": _cargo(sector, fleet, ashore)},
                draws=fleet.at,
            ),
            standing,
        ],
        folded=not ships,
        budgets=[
            Budget("berths", 0, "Each squadron or GF takes a berth. Carry less, or send more ships."),
            Budget("fuel"),
        ],
        place=fleet.at,
    )


def _ships(sector: Sector, fleet: Fleet) -> list[Choice]:
    def choice(ship: Unit, value: str, label: str, most: int) -> Choice:
        fuel, berths = ship_fuel(sector, ship, fleet.at, far), sector.berths([ship])
        return Choice(
            value,
            label,
            note=", ".join(filter(None, [ship.type if ship.name else "", "scarred" if ship.scarred else ""])),
            detail=f"{counted(berths, 'berth')}, {ship.id or 'built this turn'}",
            uses={"berths": -berths, "fuel": fuel, "credits": fuel},
            most=most,
            usual=most or _ALL,
        )

    # A house rule may waive fuel within a system, so the form counts the most that a ship can need.
    far = DEEP_SPACE + next(iter(sector.lanes_from(sector.system_of(fleet.at))), sector.system_of(fleet.at))
    kinds = buildable(sector, fleet.owner, sector.tables.ships) if sector.owns(fleet.owner, fleet.at) else []
    return [
        *(choice(ship, ship.id, ship.name or ship.type, 1) for ship in sector.ships(fleet.units)),
        *(choice(Unit("", kind), f"new {kind}", kind, 0) for kind in kinds),
    ]


def _cargo(sector: Sector, fleet: Fleet, ashore: int) -> list[Choice]:
    squadrons = sector.squadrons(fleet.units)
    there = Counter({GF: fleet.troops + ashore}) + Counter(unit.type for unit in squadrons)
    # A beaten fleet picks up its squadrons too, as far as they fit (PAE-45).
    willing = dearest_first(sector, [unit for unit in squadrons if unit.aboard or unit.retreating])
    aboard = Counter(unit.type for unit in willing[: sector.berths(fleet.units) - fleet.troops])
    aboard[GF] = fleet.troops
    new = (
        buildable(sector, fleet.owner, sector.tables.squadrons) if sector.owns(fleet.owner, fleet.at) else []
    )
    return [
        Choice(kind, uses={"berths": 1}, most=there[kind], usual=aboard[kind])
        for kind in dict.fromkeys([GF, *there, *new])
    ]


def _present(fleet: Fleet) -> list[str]:
    """What an attack could use with no jump."""
    present = ["ships"] if fleet.units and not fleet.retreating else []
    return [*present, GF] if fleet.troops else present


def _harbours(sector: Sector, player: str) -> list[str]:
    return [fleet.at for fleet in sector.fleets_of(player) if sector.ships(fleet.units)]


def _near(sector: Sector, player: str) -> set[str]:
    """Where the ships that exist now could be after the jump."""
    return {place for start in _harbours(sector, player) for place in (start, *sector.in_range(start))}


def _aboard(fleet: Fleet) -> str:
    return wording.forces((unit for unit in fleet.units if unit.aboard), fleet.troops)


def _owner(sector: Sector, place: str) -> str | None:
    planet = sector.planets.get(place)
    return planet.owner if planet and planet.owner != NEUTRAL else None


def _describe(sector: Sector, player: str, place: str) -> str:
    if not (planet := sector.planets.get(place)):
        return ""
    if planet.hidden:
        return f"{wording.credits(planet.credits)}, out of sight"
    rivals = [
        f"{fleet.owner} has {sector.strength(fleet.units)} in orbit"
        for fleet in sector.in_orbit(place)
        if fleet.owner != player
    ]
    return ", ".join([wording.credits(planet.credits), f"{planet.ground} GF", *rivals])
