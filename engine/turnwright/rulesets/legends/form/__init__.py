"""A player's real options, part by part. The order form and the template are drawn from these."""

from msgspec.structs import replace

from turnwright.core import Budget, Choice, Field, Request, battle_stage, listed
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.agenda import occasions
from turnwright.rulesets.legends.calendar import last_day_of_turn, spoken, weekday
from turnwright.rulesets.legends.fleets import full_armor
from turnwright.rulesets.legends.form import economy, forces
from turnwright.rulesets.legends.model import Galaxy


def fields(galaxy: Galaxy, request: Request) -> list[Field]:
    if request.kind == "battle":
        return _report(galaxy, next(name for name in galaxy.battles if battle_stage(name) == request.stage))
    player, faction = request.player, galaxy.factions[request.player]
    batch = _batch(galaxy, player)
    over = "Only what begins after an Action Day, or waits, can be paid from its income."
    cash = faction.kc + galaxy.perks(player).overdraft
    systems = [forces.system_choice(galaxy, name) for name in galaxy.systems]
    return [
        Field(key=None, budgets=[Budget("KC", max(0, cash), over), Budget("SU", faction.su, over)]),
        *batch,
        _later(galaxy, player, batch),
        Field(key="dispatch", hint="A few words for the story of the turn.", example="We jump at dawn."),
        Field(
            key="tabletop",
            title="Tabletop battles",
            choices={"Systems": systems},
            ordered=True,
            folded=True,
            hidden=galaxy.options.tabletop in ("none", "all"),
        ),
    ]


def _batch(galaxy: Galaxy, player: str) -> list[Field]:
    rivals = [Choice(each, most=1, player=each) for each in galaxy.players() if each != player]
    declared = [each for each in rivals if each.value in galaxy.factions[player].wars]
    recruit, *people = economy.people_fields(galaxy, player)
    gift = [Field(key="to", choices={"": rivals}), Field(key="kc", title="KC"), Field(key="su", title="SU")]
    return [
        forces.move_field(galaxy, player),
        economy.build_field(galaxy, player),
        recruit,
        economy.research_field(galaxy, player),
        forces.transfer_field(galaxy, player),
        forces.plan_field(galaxy, player),
        *people,
        *economy.estate_fields(galaxy, player),
        *forces.unit_fields(galaxy, player),
        Field(
            key="give",
            title="Gifts",
            hint="They arrive the next day.",
            parts=[Field(key=None, title="A gift", parts=gift)],
            folded=True,
        ),
        Field(
            key="war",
            title="Declare war",
            choices={"": [each for each in rivals if each not in declared]},
            folded=True,
        ),
        Field(key="peace", title="Offer peace", choices={"": declared}, folded=True, hidden=not declared),
    ]


def _later(galaxy: Galaxy, player: str, batch: list[Field]) -> Field:
    first, last = galaxy.day, last_day_of_turn(galaxy)
    days = [Choice(day, spoken(day)) for day in range(first, max(last, first + 6) + 1)]
    names = [force.name for force in forces.fleets_of(galaxy, player)]
    fleets = {"": [Choice(name) for name in (*names, wording.next_fleet_name(galaxy, player))]}
    waiting = occasions(galaxy.factions[player].agenda)
    hint = f"All the above is for day {first}, a {weekday(first)}. This turn ends with day {last}."
    hint += f" Earlier orders still wait for {listed(waiting)}." * bool(waiting)
    entry = Field(
        key=None,
        title="Orders for another day",
        hint="On a day that you choose, or when a force arrives or finishes its mission.",
        comment="Any of the keys above, with a `day`, or with `arrives` or `finishes` and a force's name.",
        example={"day": weekday(last), "recruit": ["1 governor"]},
        parts=[
            Field(key="day", title="On", choices={"": days}),
            Field(key="arrives", title="Or when this arrives", choices=fleets, folded=True),
            Field(key="finishes", title="Or when this finishes its mission", choices=fleets, folded=True),
            *(
                replace(part, folded=True, budgets=[replace(b, amount=None) for b in part.budgets])
                for part in batch
            ),
            Field(key="priority", hint="On one day, lower numbers go first.", folded=True),
        ],
    )
    return Field(key="later", hint=hint, parts=[entry])


def _report(galaxy: Galaxy, system: str) -> list[Field]:
    sides = galaxy.battles[system]
    units = {
        side: [u for force in galaxy.present(system) if force.owner == side for u in force.units]
        for side in sides
    }
    return [
        Field(
            key="winner",
            hint="Its enemies' ships retreat. If it has troops to land, their ground units are lost.",
            example=sides[0],
            choices={"": [Choice(side, player=side) for side in sides]},
        ),
        Field(
            key="lost",
            parts=[
                Field(
                    key=side,
                    example=[],
                    choices={"Units": [Choice(unit.id, unit.label, most=1) for unit in units[side]]},
                    player=side,
                )
                for side in sides
            ],
        ),
        Field(
            key="armor",
            title="Armor left",
            parts=[
                Field(
                    key=unit.id,
                    title=f"{unit.label} ({unit.id})",
                    hint=f"Of {full_armor(galaxy, side, unit)}.",
                    folded=True,
                    player=side,
                )
                for side in sides
                for unit in units[side]
            ],
        ),
    ]
