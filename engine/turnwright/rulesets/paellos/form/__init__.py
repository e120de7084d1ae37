"""A player's real options, part by part. The order form and the template are drawn from these."""

from turnwright.core import Budget, Choice, Field, Request
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.form.builds import build_field, fuel_givers
from turnwright.rulesets.paellos.form.fleets import (
    attack_field,
    jump_field,
    origins,
    place_choice,
    transfer_fields,
)
from turnwright.rulesets.paellos.form.report import report_fields
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.standing import overridden, overrides


def fields(sector: Sector, request: Request) -> list[Field]:
    if battle := sector.battles.get(request.stage):
        return report_fields(sector, battle)
    player = request.player
    rivals = [Choice(rival, most=1, player=rival) for rival in sector.playing if rival != player]
    starts = [*origins(sector, player), *(fleet.at for fleet in sector.fleets_of(player))]
    reach = sorted({place for start in starts for place in (start, *sector.in_range(start))})
    givers = fuel_givers(sector, player)
    own_orders = _stance(rivals, Choice("default", "Follow the general orders"))
    income = sum(sector.planets[name].credits for name in givers)
    overspent = "Fuel comes out of the last build, which may then stay unfinished."
    return [
        Field(key=None, budgets=[Budget("credits", income, overspent)]),
        build_field(sector, player),
        jump_field(
            sector, player, Field(key="standing", title="Whom they attack", parts=own_orders, folded=True)
        ),
        attack_field(sector, player, reach),
        Field(key="dispatch", hint="A few words for the story of the turn.", example="We sail at dawn."),
        *transfer_fields(sector, player, reach),
        _standing(sector, player, rivals, own_orders, reach),
        Field(
            key="fuel_from",
            title="Who pays for fuel",
            hint="Spare credits pay first, and then the last build of these planets, in this order.",
            choices={"Planets": [Choice(name, most=1, place=name) for name in givers]},
            ordered=True,
            folded=True,
        ),
        _tabletop(sector, player, [place for place in reach if place in sector.planets]),
        _concession(sector, player, rivals),
    ]


def _tabletop(sector: Sector, player: str, planets: list[str]) -> Field:
    return Field(
        key="tabletop",
        title="Tabletop battles",
        hint="Planets where you would like to play any battle by hand. The other side must ask too.",
        example=planets[:1],
        hidden=sector.options.tabletop in ("none", "all"),
        choices={"Planets": [place_choice(sector, player, planet) for planet in planets]},
        ordered=True,
        folded=True,
    )


def _concession(sector: Sector, player: str, rivals: list[Choice]) -> Field:
    withdrawal = [Choice("nobody", "Withdraw my concession")] if sector.players[player].concedes_to else []
    return Field(
        key="concede",
        hint="If all the others concede to the same player, the campaign ends.",
        choices={"Rivals": rivals, "Second thoughts": withdrawal},
        folded=True,
    )


def _stance(rivals: list[Choice], *more: Choice) -> list[Field]:
    words = [Choice("all", "Everyone"), Choice("none", "Nobody"), *more]
    return [
        Field(key="shoot", title="Attack", choices={"": words, "Particular rivals": rivals}),
        Field(key="spare", title="Never attack", choices={"": rivals}),
    ]


def _standing(
    sector: Sector, player: str, rivals: list[Choice], own_orders: list[Field], reach: list[str]
) -> Field:
    stance = wording.stance(sector.players[player].stance, {each: each for each in sector.players})
    hint = f"Whom your fleets attack, until you change it. Now they {stance}."
    special = overridden(sector, player)
    places = [
        Field(
            key=place,
            hint="These ships have orders of their own." if place in special else "",
            parts=own_orders,
            folded=place not in special,
            place=place,
        )
        for place in reach
    ]
    one_fleet = Field(
        key="at",
        title="Orders for one fleet",
        hint="By the place where it ends this turn.",
        parts=places,
        folded=not special,
    )
    return Field(
        key="standing",
        title="Standing orders",
        hint=hint,
        comment=hint + overrides(sector, player),
        example={"shoot": "all", "spare": []},
        parts=[*_stance(rivals), one_fleet],
        folded=True,
    )
