"""A player's real options, part by part. The order form and the template are drawn from these."""

from turnwright.core import Budget, Choice, Field, Request, counted
from turnwright.rulesets.full_thrust import technology, wording
from turnwright.rulesets.full_thrust.crews import crew_price
from turnwright.rulesets.full_thrust.design import Design
from turnwright.rulesets.full_thrust.economy import improved, upkeep
from turnwright.rulesets.full_thrust.fleet_fields import move_field, ship_fields
from turnwright.rulesets.full_thrust.founding import usual_dice, usual_fleet
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.report_fields import report_fields
from turnwright.rulesets.full_thrust.shipyard import build_time, design_fee
from turnwright.rulesets.full_thrust.tables import SPECIES
from turnwright.rulesets.full_thrust.turn import NPV

_NAMING = ("design", "name")
_DESIGNS = Field(
    key="designs",
    title="New designs",
    hint="Type a design's figures, or paste what `turnwright import` prints into your file.",
    comment="Designs of your own. `turnwright import` prints them from the ship builder's JSON.",
    example={"Kite": {"mass": 20, "points": 73, "hull": 2, "thrust": 2, "systems": ["firecon", "12 beam 1"]}},
    folded=True,
)


def fields(campaign: Campaign, request: Request) -> list[Field]:
    if request.kind == "battle":
        return report_fields(campaign, request)
    form = {"founding": _founding, "muster": _muster, "orders": _orders}[request.kind]
    return form(campaign, request.player)


def _orders(campaign: Campaign, player: str) -> list[Field]:
    options = campaign.options
    funds = campaign.empires[player].bank + campaign.income(player)
    over = f"What you cannot pay for is skipped. Upkeep will be about {upkeep(campaign, player)} more."
    reach = sorted({p for at in campaign.fleets_of(player) for p in (at, *campaign.grid.touching[at])})
    return [
        Field(key=None, budgets=[Budget(NPV, max(funds, 0), over)]),
        move_field(campaign, player),
        _build(campaign, player, funds),
        _research(campaign, player),
        *ship_fields(campaign, player),
        _improve(campaign, player),
        Field(key="dispatch", hint="A few words for the story of the turn.", example="We jump at dawn."),
        _DESIGNS,
        Field(
            key="finds",
            title="Ancient technology",
            hint="The field that gains if you find any this turn. Otherwise the dice choose.",
            choices={"Fields": [Choice(f, wording.field(f)) for f in _open(campaign, player)]},
            hidden=not options.research,
            folded=True,
        ),
        Field(
            key="recruits",
            hint="Untrained crews are cheaper than Green ones, and worse.",
            hidden=not options.crews,
            folded=True,
        ),
        Field(key="resupply", hint="Stores, fighters and crew are replaced unless you say no.", folded=True),
        Field(
            key="auto",
            title="Leave battles to the dice",
            hint="If the other side says so too, the house auto-resolve settles a battle at once.",
            example=True,
            hidden=options.tabletop == "none",
            folded=True,
        ),
        Field(
            key="tabletop",
            title="Tabletop battles",
            hint="Sectors where you would rather play a battle by hand, if the other side would too.",
            choices={"Sectors": [Choice(place, most=1, place=place) for place in reach]},
            hidden=options.tabletop == "none",
            ordered=True,
            folded=True,
        ),
    ]


def _legal(campaign: Campaign, player: str) -> list[Design]:
    return [
        design for design in campaign.catalogue(player) if not technology.lacking(campaign, player, design)
    ]


def _open(campaign: Campaign, player: str) -> list[str]:
    return [
        field for field in campaign.tables.research if technology.is_open(campaign.empires[player], field)
    ]


def _build(campaign: Campaign, player: str, funds: int) -> Field:
    choices: dict[str, list[Choice]] = {"Your designs": [], "New to you": []}
    for design in _legal(campaign, player):
        fee, time = design_fee(campaign, player, design), counted(build_time(campaign, design), "turn")
        choices["New to you" if fee else "Your designs"].append(
            Choice(
                design.name,
                note=f"mass {design.mass}, {time}" + f", {fee} more for the first" * bool(fee),
                detail=wording.outfit(design),
                cost=design.points + crew_price(campaign, design),
                naming=_NAMING,
            )
        )
    home = campaign.empires[player].home
    return Field(
        key="build",
        hint=f"Keels are laid at {home}, in this order, and paid for at once, crew included.",
        comment=f"Keels to lay at {home}, in order. With this turn's income you have about {funds} NPV.",
        example=[choice.value for choice in choices["Your designs"][-1:]] or None,
        choices=choices,
        hidden=not campaign.has_yard(player),
        ordered=True,
    )


def _research(campaign: Campaign, player: str) -> Field:
    if not campaign.options.research:
        return Field(key="research", hidden=True)
    empire, price, choices = campaign.empires[player], campaign.tables.figures.die_cost, []
    for field in _open(campaign, player):
        if goal := technology.next_level(campaign.tables, empire, field):
            gives = ", ".join(
                name for name, level in campaign.tables.research[field].items() if level == goal
            )
            note = f"at {empire.research.get(field, 0)}, next {goal}"
            choices.append(Choice(field, wording.field(field), note, gives, price))
    return Field(
        key="research",
        hint=f"Each die costs {price} NPV, and adds 1d6 to its field from next turn.",
        example=[f"2 {choice.value}" for choice in choices[-1:]] or None,
        choices={"Dice": choices},
        ordered=True,
    )


def _improve(campaign: Campaign, player: str) -> Field:
    values = {place: campaign.sectors[place].value for place in campaign.held(player)}
    choices = [
        Choice(place, note=f"grows to {improved(campaign, value)}", cost=value, most=1, place=place)
        for place, value in values.items()
        if improved(campaign, value) > value
    ]
    return Field(
        key="improve",
        title="Improve sectors",
        hint=f"Spend a sector's whole yield to raise it by {campaign.tables.figures.improvement_rate}% for "
        "good.",
        example=[choice.value for choice in choices[:1]] or None,
        choices={"Held": choices},
        ordered=True,
        folded=True,
    )


def _founding(campaign: Campaign, player: str) -> list[Field]:
    free = campaign.tables.figures.free_dice
    return [
        Field(
            key="weapons",
            hint="You research one species' weapons. Missiles go with any.",
            example=campaign.empires[player].weapons[0],
            choices={"Species": [Choice(species, wording.field(species)) for species in SPECIES]},
        ),
        Field(
            key="research",
            hint=f"Share out {free} free dice. A warship needs construction, propulsion, computers and "
            "weapons.",
            example=usual_dice(campaign, campaign.empires[player].weapons[0]),
            choices={
                "Dice": [Choice(field, wording.field(field), cost=1) for field in campaign.tables.research]
            },
            budgets=[Budget("dice", free, "Take some off.")],
        ),
    ]


def _muster(campaign: Campaign, player: str) -> list[Field]:
    legal, allowance = _legal(campaign, player), campaign.empires[player].allowance
    ships, spare = usual_fleet(campaign, player)
    choices = [
        Choice(d.name, note=f"mass {d.mass}", detail=wording.outfit(d), cost=d.points, naming=_NAMING)
        for d in legal
    ]
    return [
        Field(
            key="ships",
            title="Your first fleet",
            hint=f"Up to {allowance} NPV, in no more than {campaign.tables.figures.free_designs} designs.",
            example=ships,
            choices={"Designs": choices},
            ordered=True,
            budgets=[Budget(NPV, allowance, "Drop some ships.")],
        ),
        Field(
            key="adopt",
            title="More designs",
            hint="If your fleet leaves you any free designs, choose them here.",
            example=spare,
            choices={"Designs": [Choice(design.name, most=1) for design in legal]},
        ),
        _DESIGNS,
    ]
