"""A player's real options, part by part. The order template is drawn from these."""

from collections import Counter
from collections.abc import Sequence

from turnwright.core import Choice, Field, Request, counted
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.model import DEEP_SPACE, Fleet, Sector
from turnwright.rulesets.paellos.standing import overrides
from turnwright.rulesets.paellos.tables import GF


def fields(sector: Sector, request: Request) -> list[Field]:
    player, tables = request.player, sector.tables
    fleets = [fleet for fleet in sector.fleets_of(player) if sector.ships(fleet.units)]
    rivals = [
        Choice(rival) for rival, standing in sector.players.items() if rival != player and not standing.out
    ]
    reach = sorted({place for fleet in fleets for place in (fleet.at, *sector.in_range(fleet.at))})
    targets = [place for place in reach if place in sector.planets and not sector.owns(player, place)]
    stance = wording.stance(sector.players[player].stance, {each: each for each in sector.players})

    def price_list(kinds: list[str]) -> list[Choice]:
        allowed = sorted((kind for kind in kinds if sector.may_build(player, kind)), key=tables.price)
        return [
            Choice(
                kind,
                f"carries {tables.ships[kind].squadron}" if kind in tables.ships else "",
                tables.price(kind),
            )
            for kind in allowed
        ]

    return [
        Field(
            key="build",
            label="What each planet builds, in order. The last item may stay part-built. An item is a unit, "
            f"such as 2 GF, or {{repair: SHIP}}, "
            f"{{invest: {tables.figures.investment_cost}}} or {{abandon: true}}.",
            choices={
                "Ships": price_list(list(tables.ships)),
                "Squadrons": price_list(list(tables.squadrons)),
                "Ground forces": [Choice(GF, cost=tables.price(GF))],
            },
            parts=[_yard(sector, player, name) for name in sector.planets_of(player)],
        ),
        Field(
            key="jump",
            label=f"Where ships go. Fuel is {tables.figures.ship_fuel} a ship and "
            f"{tables.figures.flotilla_fuel} a flotilla. `ships` is all, or a list of names, ids or types. "
            "`carry` is the whole load; without it, cargo stays aboard.",
            parts=[_voyage(sector, fleet) for fleet in fleets],
        ),
        Field(
            key="attack",
            label="What to do at a planet if you hold its orbit: invade, {invade: 2} or bombard.",
            parts=[
                Field(key=name, label=_describe(sector, player, name), example="invade", place=name)
                for name in targets
            ],
        ),
        Field(
            key="unload",
            label="GF to put down on your own planets.",
            parts=[
                Field(key=name, example=["1 GF"], place=name)
                for name in reach
                if sector.owns(player, name) and any(fleet.troops for fleet in fleets)
            ],
        ),
        Field(
            key="standing",
            label="Whom your fleets attack, until you change it. "
            f"Now they {stance}.{overrides(sector, player)}",
            example={"shoot": "all", "spare": []},
            choices={"Rivals": rivals},
        ),
        Field(key="dispatch", label="A few words for the story of the turn.", example="We sail at dawn."),
    ]


def _yard(sector: Sector, player: str, name: str) -> Field:
    planet = sector.planets[name]
    notes = [wording.credits(planet.credits), f"{planet.ground} GF"]
    example: Sequence[object] = [GF]
    if blockaded := sector.blockader(name):
        notes.append("blockaded, so it builds only GF and gives no fuel")
    elif planet.ground >= sector.tables.figures.garrison_cap:
        example = [kind for kind in sector.tables.squadrons if sector.may_build(player, kind)][:1]
    if partial := planet.partial:
        notes.append(f"unfinished: {wording.work(sector, partial)}")
        if not blockaded:
            example = [{"repair": partial.ship} if partial.ship else partial.type]
    repairs = [
        Choice(ship.id, ship.name or ship.type, sector.tables.repair_price(ship.type))
        for ship in sector.fleet(player, name).units
        if ship.scarred and not blockaded
    ]
    label = f"{name}: {', '.join(notes)}"
    return Field(
        key=name,
        label=label,
        example=example,
        budget=planet.credits,
        place=name,
        choices={"Repairs": repairs},
    )


def _voyage(sector: Sector, fleet: Fleet) -> Field:
    player, berths = fleet.owner, sector.berths(fleet.units)
    cargo = Counter(unit.type for unit in sector.squadrons(fleet.units))
    ashore = sector.planets[fleet.at].ground if sector.owns(player, fleet.at) and not fleet.retreating else 0
    cargo[GF] = fleet.troops + ashore
    aboard = wording.forces((unit for unit in fleet.units if unit.aboard), fleet.troops)
    label = (
        f"At {fleet.at}: strength {sector.strength(fleet.units)}, "
        f"{counted(berths, 'berth')}, {aboard} aboard."
    )
    if fleet.retreating:
        label += (
            f" It must retreat, and goes to {DEEP_SPACE}{sector.system_of(fleet.at)} "
            "unless you say otherwise."
        )
    reach = sector.in_range(fleet.at)
    example: dict[str, object] = {"from": fleet.at, "to": reach[0], "ships": "all"} if reach else {}
    if ashore > 1 and not fleet.troops and berths:
        example["carry"] = [f"{min(berths, ashore - 1)} GF"]
    return Field(
        key=None,
        label=label,
        example=example or None,
        budget=berths,
        place=fleet.at,
        choices={
            "Ships": [
                Choice(ship.id, ", ".join(filter(None, (ship.name, ship.type, "scarred" * ship.scarred))))
                for ship in sector.ships(fleet.units)
            ],
            "Can carry": [Choice(kind, f"up to {count}") for kind, count in cargo.items() if count],
            "Can reach": [Choice(p, "red lane" * sector.is_red(fleet.at, p), place=p) for p in reach],
        },
    )


def _describe(sector: Sector, player: str, name: str) -> str:
    planet = sector.planets[name]
    rivals = [
        f"{f.owner} has {sector.strength(f.units)} in orbit"
        for f in sector.in_orbit(name)
        if f.owner != player
    ]
    return f"{name}: " + ", ".join(
        [planet.owner, wording.credits(planet.credits), f"{planet.ground} GF", *rivals]
    )
