"""The form for a battle's report."""

from turnwright.core import Choice, Field, Request, counted
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.model import Campaign, Ship
from turnwright.rulesets.full_thrust.reports import NOBODY, at_hand, fighters_ready, mines_at

_FATES = {
    "survived": "Survived",
    "escaped": "Left the table",
    "captured": "Captured",
    "hulk": "Destroyed: a hulk",
    "debris": "Destroyed: debris",
}


def report_fields(campaign: Campaign, request: Request) -> list[Field]:
    place = next((battle.place for battle in campaign.battles if battle.stage == request.stage), None)
    if place is None:
        return []
    sides = campaign.sides(place)
    return [
        Field(
            key="winner",
            hint="Who holds the field. The others fall back.",
            example=request.player,
            choices={"Sides": [*(Choice(side, player=side) for side in sides), Choice(NOBODY, "Nobody")]},
        ),
        Field(
            key="ships",
            hint="Choose each ship that anything happened to.",
            comment="Each ship that anything happened to. `damage` is all its crossed boxes. `fate` is "
            "survived, escaped, captured, hulk or debris. Also: by, crew, fighters, used and admiral.",
            parts=[_ship(campaign, ship, list(sides)) for ships in sides.values() for ship in ships],
        ),
        Field(
            key="mines",
            title="Mines left",
            parts=[
                Field(key=kind, hint=f"There were {count}.", example=count)
                for kind, count in mines_at(campaign, place).items()
            ],
        ),
    ]


def _counts(key: str, title: str, numbers: range, *, folded: bool = False) -> Field:
    choices = [Choice(number, str(number)) for number in numbers]
    return Field(key=key, title=title, choices={"": choices}, folded=folded, hidden=not choices)


def _ship(campaign: Campaign, ship: Ship, sides: list[str]) -> Field:
    design, label = campaign.design(ship), wording.full_label(campaign, ship)
    fates = [
        Choice(fate, words) for fate, words in _FATES.items() if fate != "hulk" or campaign.options.overkill
    ]
    rivals = [Choice(side, player=side) for side in sides if side != ship.owner]
    stock = [Choice(item, most=count) for item, count in at_hand(campaign, ship).items()]
    hint = counted(design.hull, "hull box", "hull boxes")
    if ship.damage:
        hint += f", {ship.damage} lost already"
    return Field(
        key=ship.id,
        title=label,
        hint=hint,
        comment=f"{label}: {hint}",
        example={"damage": ship.damage, "fate": "survived"},
        parts=[
            _counts("damage", "Boxes crossed off, in all", range(ship.damage + 1, design.hull)),
            Field(key="fate", choices={"": fates}),
            _counts("fighters", "Fighters lost", range(1, fighters_ready(campaign, ship) + 1)),
            Field(key="used", title="Stores used", choices={"": stock}, hidden=not stock),
            Field(key="admiral", hidden=not ship.admiral),
            Field(key="by", title="Captured by", choices={"": rivals}, folded=True, hidden=len(rivals) < 2),
            _counts("crew", "CF lost in boarding", range(1, design.crew_factors + 1), folded=True),
        ],
        folded=True,
        player=ship.owner,
    )
