"""What each of a player's planets could build, repair or invest in."""

from collections.abc import Iterable, Sequence

from turnwright.core import Budget, Choice, Field
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.pieces import Partial
from turnwright.rulesets.paellos.tables import GF

_NAMING = ("type", "name")


def buildable(sector: Sector, player: str, kinds: Iterable[str]) -> list[str]:
    """The cheapest first."""
    return sorted((kind for kind in kinds if sector.may_build(player, kind)), key=sector.tables.price)


def fuel_givers(sector: Sector, player: str) -> list[str]:
    """The planets that are free of blockade (PAE-17, PAE-26)."""
    return [name for name in sector.planets_of(player) if not sector.blockader(name)]


def build_field(sector: Sector, player: str) -> Field:
    tables, step = sector.tables, sector.tables.figures.investment_cost
    return Field(
        key="build",
        hint="Each planet spends its own credits, from the top of its list. What is not spent is lost.",
        comment="What each planet builds, in order. The last item may stay part-built. An item is a unit, "
        f"such as 2 GF, or {{repair: SHIP}}, {{invest: {step}}} or {{abandon: true}}.",
        choices={
            "Ground forces": [Choice(GF, detail="holds and invades planets", cost=tables.price(GF))],
            "Ships": [
                Choice(
                    kind,
                    note=f"carries {tables.ships[kind].squadron}",
                    cost=tables.price(kind),
                    naming=_NAMING,
                )
                for kind in buildable(sector, player, tables.ships)
            ],
            "Squadrons": [
                Choice(kind, cost=tables.price(kind), naming=_NAMING)
                for kind in buildable(sector, player, tables.squadrons)
            ],
            "Economy": [Choice({"invest": step}, "Invest", "1 more credit every turn", cost=step)],
        },
        parts=[_yard(sector, player, name) for name in sector.planets_of(player)],
    )


def _yard(sector: Sector, player: str, name: str) -> Field:
    planet, partial = sector.planets[name], sector.planets[name].partial
    notes = [f"{planet.ground} GF"]
    example: Sequence[object] = [GF]
    choices: dict[str, list[Choice]] = {}
    if blockaded := sector.blockader(name):
        notes.append("blockaded, so it builds only GF and gives no fuel")
    elif planet.ground >= sector.tables.figures.garrison_cap:
        example = buildable(sector, player, sector.tables.squadrons)[:1]
    if partial:
        notes.append(f"unfinished: {wording.work(sector, partial)}")
        choices["Unfinished"] = [Choice({"abandon": True}, "Scrap the unfinished work", most=1)]
        if not blockaded or partial.type == GF:
            choices["Unfinished"].insert(0, resumed := _resumed(sector, partial))
            example = [resumed.value]
    if blockaded:
        choices |= {"Ships": [], "Squadrons": [], "Economy": []}
    else:
        choices["Repairs"] = [
            Choice(
                {"repair": ship.id},
                f"Repair {ship.label}",
                cost=sector.tables.repair_price(ship.type),
                most=1,
            )
            for ship in sector.fleet(player, name).units
            if ship.scarred and not (partial and partial.ship == ship.id)
        ]
    # Under their own name, a blockaded planet's credits stay out of the total that pays for fuel.
    unit = "local credits" if blockaded else "credits"
    return Field(
        key=name,
        hint=", ".join(notes),
        comment=f"{name}: {', '.join([wording.credits(planet.credits), *notes])}",
        example=example,
        choices=choices,
        ordered=True,
        budgets=[Budget(unit, planet.credits, "That is fine if only the last item is left part-built.")],
        supplies=name,
        place=name,
    )


def _resumed(sector: Sector, partial: Partial) -> Choice:
    price = sector.partial_price(partial)
    return Choice(
        {"repair": partial.ship} if partial.ship else partial.type,
        f"Repair {partial.type} ({partial.ship})" if partial.ship else "",
        note=f"to be called {partial.name}" if partial.name else "",
        detail=f"{partial.paid} of {price} paid already",
        cost=price,
        paid=partial.paid,
        most=1 if partial.ship else None,
        usual=int(sector.options.resume_builds),
        naming=None if partial.ship or partial.type == GF else _NAMING,
    )
