"""What each of a player's ships could do."""

from turnwright.core import Choice, Field
from turnwright.rulesets.full_thrust import technology, wording
from turnwright.rulesets.full_thrust.crews import can_train
from turnwright.rulesets.full_thrust.design import goods
from turnwright.rulesets.full_thrust.dockyard import refit_work, repair_price, same_hull, scrap_value
from turnwright.rulesets.full_thrust.mines import MINELAYER
from turnwright.rulesets.full_thrust.model import Campaign, Ship
from turnwright.rulesets.full_thrust.supply import MINE_RACK
from turnwright.rulesets.full_thrust.tables import cost
from turnwright.rulesets.full_thrust.turn import NPV


def move_field(campaign: Campaign, player: str) -> Field:
    forces = campaign.forces()

    def destination(place: str) -> Choice:
        sides = forces.get(place, {})
        rivals = [
            f"{side} has mass {campaign.mass(ships)}" for side, ships in sides.items() if side != player
        ]
        rivals += [f"{seen.owner} has mass {seen.mass}" for seen in campaign.contacts if seen.at == place]
        note = ", ".join([wording.survey(campaign, place), *rivals])
        return Choice(place, note=note, place=place, player=campaign.claimant(place))

    return Field(
        key="move",
        hint="A fleet moves one sector. To split one, add a second move from the same sector.",
        comment="A fleet moves one sector. `ships` is all, or a list of names, ids or designs.",
        parts=[
            _voyage(campaign, place, ships, [destination(near) for near in campaign.grid.touching[place]])
            for place, ships in campaign.fleets_of(player).items()
            if campaign.grid.touching[place] and any(not s.hulk and campaign.design(s).ftl for s in ships)
        ],
    )


def _voyage(campaign: Campaign, place: str, ships: list[Ship], destinations: list[Choice]) -> Field:
    summary = f"{wording.fleet(campaign, ships)}, of mass {campaign.mass(ships)}."
    safest = min(destinations, key=lambda choice: choice.note.startswith("deadly"))
    crews = [
        Choice(
            ship.id,
            ship.name or campaign.design(ship).name,
            note=wording.condition(campaign, ship),
            detail=ship.id,
            most=1,
            usual=int(ship.hulk or campaign.design(ship).ftl),
        )
        for ship in ships
    ]
    return Field(
        key=None,
        title=f"From {place}",
        hint=summary,
        comment=f"At {place}: {summary}",
        example={"from": place, "to": safest.value, "ships": "all"},
        preset={"from": place},
        parts=[
            Field(key="to", title="Destination", choices={"Can reach": destinations}),
            Field(key="ships", choices={"Ships": crews}, default="all", draws=place),
        ],
        place=place,
    )


def ship_fields(campaign: Campaign, player: str) -> list[Field]:
    ships, figures = campaign.ships_of(player), campaign.tables.figures
    bases = {place for place in campaign.held(player) if campaign.sectors[place].base}
    docked, active = [ship for ship in ships if ship.at in bases], [ship for ship in ships if not ship.hulk]
    repairs = [_ship(campaign, ship, cost=repair_price(campaign, ship)) for ship in docked if ship.damage]
    scraps = [_ship(campaign, ship, gain=scrap_value(campaign, ship)) for ship in docked]
    drills = [
        _ship(
            campaign,
            ship,
            cost=cost(campaign.design(ship).points, figures.wargames_rate - figures.upkeep_rate),
        )
        for ship in ships
        if campaign.options.crews and can_train(ship)
    ]
    return [
        _some(
            "repair",
            "Repair",
            "Ships that stay at a base this turn are mended by its end.",
            repairs,
            shown=True,
        ),
        _some("scrap", "Scrap", "At a base. A prize may teach you something.", scraps),
        _some("wargames", "Wargames", "Ships that stay put can train, as far as Regular.", drills),
        _refits(campaign, player, active),
        _purchases(campaign, player, active),
        Field(
            key="lay",
            title="Lay mines",
            hint="A minelayer that stays put lays its whole load. Say where on the table the field lies.",
            parts=[
                _entry(campaign, ship, example="around the planet")
                for ship in active
                if campaign.design(ship).count(MINELAYER)
            ],
            folded=True,
        ),
        Field(
            key="admirals",
            hint=f"Name a ship's admiral. A new name costs {figures.admiral_cost} NPV; a known one changes "
            "ship.",
            parts=[_entry(campaign, ship, folded=True) for ship in active if campaign.options.admirals],
            folded=True,
        ),
    ]


def _ship(campaign: Campaign, ship: Ship, cost: int | None = None, gain: int = 0) -> Choice:
    note = ", ".join(
        filter(None, [f"at {ship.at}", wording.condition(campaign, ship), f"for {gain} NPV" * bool(gain)])
    )
    return Choice(
        ship.id, wording.label(campaign, ship), note, cost=cost, uses={NPV: -gain} if gain else {}, most=1
    )


def _some(key: str, title: str, hint: str, choices: list[Choice], *, shown: bool = False) -> Field:
    if not choices:
        return Field(key=key, hidden=True)
    example = [choices[0].value] if shown else None
    return Field(
        key=key,
        title=title,
        hint=hint,
        example=example,
        choices={"Ships": choices},
        ordered=True,
        folded=not shown,
    )


def _entry(
    campaign: Campaign,
    ship: Ship,
    *,
    example: object = None,
    folded: bool = False,
    choices: list[Choice] | None = None,
) -> Field:
    return Field(
        key=ship.id,
        title=wording.label(campaign, ship),
        hint=", ".join(filter(None, [f"At {ship.at}", wording.condition(campaign, ship)])),
        example=example,
        choices={"": choices} if choices else {},
        folded=folded,
    )


def _refits(campaign: Campaign, player: str, ships: list[Ship]) -> Field:
    legal = [d for d in campaign.catalogue(player) if not technology.lacking(campaign, player, d)]
    parts = []
    for ship in (each for each in ships if each.at == campaign.empires[player].home):
        old = campaign.design(ship)
        work = {
            new.name: refit_work(campaign, old, new) for new in legal if new != old and same_hull(old, new)
        }
        choices = [
            Choice(name, note=f"{mass} mass of work", cost=price) for name, (mass, price) in work.items()
        ]
        parts += [_entry(campaign, ship, folded=True, choices=choices)] if choices else []
    hint = "At home, a ship can become another design with the same hull. It is out of action meanwhile."
    return Field(key="refit", hint=hint, parts=parts, folded=True)


def _purchases(campaign: Campaign, player: str, ships: list[Ship]) -> Field:
    holds = [s for s in ships if campaign.design(s).cargo or campaign.design(s).count(MINE_RACK)]
    wares = [
        Choice(item, note=f"mass {mass}", cost=price)
        for item, (mass, price) in goods(campaign.tables).items()
        if not technology.lacking_for(campaign, player, item)
    ]
    return Field(
        key="buy",
        title="Load stores and mines",
        hint="For ships with room that end the turn in a held sector.",
        choices={"Stores and mines": wares},
        parts=[_entry(campaign, ship) for ship in holds],
        folded=True,
    )
