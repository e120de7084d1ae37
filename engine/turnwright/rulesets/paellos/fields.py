"""A player's real options, part by part. The order form and the template are drawn from these."""

from turnwright.core import Budget, Choice, Field, Request
from turnwright.rulesets.paellos import wording
from turnwright.rulesets.paellos.build_fields import build_field, fuel_givers
from turnwright.rulesets.paellos.fleet_fields import (
    attack_field,
    jump_field,
    origins,
    place_choice,
    transfer_fields,
)
from turnwright.rulesets.paellos.model import Sector
from turnwright.rulesets.paellos.report_fields import report_fields
from turnwright.rulesets.paellos.standing import overrides

_ASKING = "Planets where you would like to play any battle by hand. The other side must ask too."
_TABLETOP = {
    "none": "You may ask to play a battle by hand, but in this campaign the dice settle them all.",
    "all": "There is no need to ask: in this campaign every battle is played by hand.",
}


def fields(sector: Sector, request: Request) -> list[Field]:
    if battle := sector.battles.get(request.stage):
        return report_fields(sector, battle)
    player = request.player
    rivals = [
        Choice(rival, most=1, player=rival)
        for rival, standing in sector.players.items()
        if rival != player and not standing.out
    ]
    starts = [*origins(sector, player), *(fleet.at for fleet in sector.fleets_of(player))]
    reach = sorted({place for start in starts for place in (start, *sector.in_range(start))})
    givers = fuel_givers(sector, player)
    own_orders = _stance(rivals, Choice("default", "Follow the general orders"))
    withdrawal, conceded = (
        Choice("nobody", "Withdraw my concession"),
        bool(sector.players[player].concedes_to),
    )
    return [
        Field(
            key=None,
            budgets=[
                Budget(
                    "credits",
                    sum(sector.planets[name].credits for name in givers),
                    "Fuel comes out of the last build, which may then stay unfinished.",
                )
            ],
        ),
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
        Field(
            key="tabletop",
            title="Tabletop battles",
            hint=_TABLETOP.get(str(sector.options.tabletop), _ASKING),
            example=None
            if sector.options.tabletop in _TABLETOP
            else [p for p in reach if p in sector.planets][:1],
            choices={"Planets": [place_choice(sector, player, p) for p in reach if p in sector.planets]},
            ordered=True,
            folded=True,
        ),
        Field(
            key="concede",
            hint="If all the others concede to the same player, the campaign ends.",
            choices={"Rivals": rivals, "Second thoughts": [withdrawal] * conceded},
            folded=True,
        ),
    ]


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
    special = [fleet.at for fleet in sector.fleets_of(player) if any(unit.stance for unit in fleet.units)]
    places = [
        Field(
            key=place,
            hint="These ships have orders of their own." * (place in special),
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
