"""The form's Spend and Plan."""

from itertools import cycle, islice

from msgspec.structs import replace

from turnwright.core import Budget, Choice, Field
from turnwright.rulesets.five_parsecs.choices import amounts, first, people, things
from turnwright.rulesets.five_parsecs.data_model import Data
from turnwright.rulesets.five_parsecs.model import Crew, Member, Sector
from turnwright.rulesets.five_parsecs.spend import PURCHASE_TABLES
from turnwright.rulesets.five_parsecs.travel import NEW, fare
from turnwright.rulesets.five_parsecs.upkeep import upkeep_of
from turnwright.rulesets.five_parsecs.wording import benefits

_TASKS = {
    "find_patron": ("Find a Patron", "Look for a job."),
    "train": ("Train", "Gain XP."),
    "trade": ("Trade", "A trade roll each."),
    "recruit": ("Recruit", "Look for new crew."),
    "explore": ("Explore", "An exploration roll each."),
    "track": ("Track", "Find a Rival, for a Showdown."),
    "repair": ("Repair", "One damaged item each."),
    "decoy": ("Decoy", "Keep Rivals off."),
    "rest": ("Rest", "No task. First to sit out if upkeep is short."),
}
_MOST_OFFERED = 4


def spend_field(sector: Sector, crew: Crew, *, early: bool) -> Field:
    data, figures = sector.data, sector.data.figures
    learners = [member for member in crew.members if not member.bot]
    cheapest = min(scale.xp for scale in data.stats.values())
    wares = {
        "Weapons": [Choice(name, cost=price) for name, price in data.shop.items()],
        "Rolls": [
            Choice(name, cost=crew.price(figures.purchase_roll, "market", data)) for name in PURCHASE_TABLES
        ],
    }
    courses = [
        Choice(name, note=f"{c.price} in XP or credits", detail=benefits(c))
        for name, c in data.courses.items()
    ]
    sound = things((item for item in crew.items if not item.damaged), figures.sale_price)
    parts = [
        Field(
            key="advance",
            title="Spend XP",
            parts=[_advances(m, data) for m in learners if m.xp >= cheapest or (early and m.xp)],
        ),
        Field(
            key="sell",
            hint=f"Up to {figures.sales} items, at ${figures.sale_price} each.",
            choices={"Items": sound},
            example=[sound[0].value] if sound else None,
            folded=True,
        ),
        Field(key="buy", choices=wares, example=["gear"], ordered=True),
        Field(
            key="training",
            hint=f"One member may apply, for ${figures.course_fee}.",
            parts=[
                Field(key="member", choices={"": people(learners)}),
                Field(key="course", choices={"Courses": courses}),
                Field(key="xp", title="XP to pay", hint="Left out, as much as possible."),
            ],
            example={"member": learners[0].name, "course": courses[0].value}
            if learners and courses
            else None,
            folded=True,
        ),
        *_shipyard(crew, data),
    ]
    return Field(key="spend", hint="Before the last turn's events are rolled.", parts=parts)


def _advances(member: Member, data: Data) -> Field:
    stats = [
        Choice(stat, f"{stat.title()} to {member.stats[stat] + 1}", cost=scale.xp, most=1)
        for stat, scale in data.stats.items()
        if member.stats[stat] < scale.most
    ]
    return Field(
        key=member.name,
        comment=f"{member.name} has {member.xp} XP.",
        choices={"Stats": stats},
        budgets=[Budget("XP", member.xp)],
        ordered=True,
        example=[min(stats, key=lambda choice: choice.cost or 0).value] if stats else None,
    )


def _shipyard(crew: Crew, data: Data) -> list[Field]:
    ships = [
        Choice(name, note=f"hull {ship.hull}, debt ${ship.debt}", cost=ship.price)
        for name, ship in data.ships.items()
    ]
    upgrades = [
        Choice(name, detail=benefits(upgrade), cost=upgrade.price, most=1)
        for name, upgrade in data.upgrades.items()
        if crew.ship and name not in crew.ship.upgrades
    ]
    return [
        Field(
            key="ship",
            title="Buy a ship",
            choices={"Ships": ships},
            example=next(iter(data.ships), None),
            hidden=bool(crew.ship),
        ),
        Field(
            key="upgrades",
            title="Ship upgrades",
            choices={"Upgrades": upgrades},
            example=[choice.value for choice in upgrades[:1]],
            folded=True,
            hidden=not upgrades,
        ),
    ]


def plan_field(sector: Sector, crew: Crew, *, early: bool) -> Field:
    data, crew = sector.data, replace(crew, turn=crew.turn + 1) if early else crew.onward
    rivals = [Choice(rival.name) for rival in crew.local_rivals]
    broken = things(item for item in crew.items if item.damaged)
    boosts = [
        Field(key=task, title=_TASKS[task][0], choices=amounts(_MOST_OFFERED, 1))
        for task in ("find_patron", "track", "repair")
    ]
    trade = crew.price(data.figures.trade_price, "market", data)
    parts = [
        *_travel(sector, crew),
        _tasks(crew, data),
        *_bills(crew, data),
        Field(
            key="boost",
            title="Credits for tasks",
            hint="Each adds 1 to the roll.",
            parts=boosts,
            example={"find_patron": 1},
            folded=True,
        ),
        Field(
            key="extra_trades",
            hint=f"${trade} each, if somebody trades.",
            choices=amounts(_MOST_OFFERED, trade),
            example=1,
            folded=True,
        ),
        Field(
            key="rival",
            title="Rival to track",
            choices={"Rivals": rivals},
            example=rivals[0].value if rivals else None,
            folded=True,
            hidden=len(rivals) < 2,
        ),
        Field(
            key="mend",
            title="Items to repair",
            choices={"Damaged": broken},
            example=[choice.value for choice in broken[:1]],
            folded=True,
            hidden=not broken,
        ),
    ]
    purse = f"The crew is on {crew.world}, with ${crew.credits}. Upkeep will be ${upkeep_of(crew, data)}."
    return Field(key="plan", title="Next turn's plan" * early, hint=purse, parts=parts)


def _travel(sector: Sector, crew: Crew) -> list[Field]:
    cost = 0 if crew.invasion == "survived" else fare(crew, sector.data)
    closed = {world for world, visit in crew.worlds.items() if visit.closed} | {crew.world}
    known = [Choice(world, cost=cost, place=world) for world in sector.worlds if world not in closed]
    hint = "The invasion means that the crew must leave." if crew.invasion else "Leave it out to stay."
    return [
        Field(
            key="travel",
            hint=hint,
            choices={"Unseen": [Choice(NEW, "A new world", cost=cost)], "Charted": known},
            example=NEW,
            hidden=crew.stage == "arrival",
        ),
        Field(key="call_it", title="Name the new world", folded=True, hidden=crew.stage == "arrival"),
    ]


def _tasks(crew: Crew, data: Data) -> Field:
    moot = {"track": not crew.local_rivals, "repair": not any(item.damaged for item in crew.items)}
    parts, in_turn = [], cycle(crew.fit)
    for task, (title, hint) in _TASKS.items():
        able = [member for member in crew.fit if task != "train" or not member.bot]
        example = None if moot.get(task) else first(m for m in islice(in_turn, len(crew.fit)) if m in able)
        parts.append(
            Field(
                key=task,
                title=title,
                hint=hint,
                choices={"": people(able)},
                example=example,
                ordered=True,
                draws="crew",
                hidden=moot.get(task, False),
            )
        )
    hint = f"One each, and up to {data.figures.task_limit} on any. If you give none, the last are repeated."
    names = ", ".join(member.name for member in crew.fit) or "nobody"
    return Field(key="tasks", hint=hint, comment=f"{hint} Fit: {names}.", parts=parts)


def _bills(crew: Crew, data: Data) -> list[Field]:
    ship, figures = crew.ship, data.figures
    dents = ship.full_hull - ship.hull - figures.free_hull if ship else 0
    plate, care = crew.price(figures.hull_price, "shipyard", data), crew.price(figures.doctor, "doctor", data)
    patients = [
        Field(key=m.name, choices=amounts(min(m.sick - 1, 20), care), example=1)
        for m in crew.members
        if m.sick > 1
    ]
    repay = amounts(min(crew.debt, max(crew.credits, 5), 60), 1)
    return [
        Field(key="repay", hint=f"The debt is ${crew.debt}.", choices=repay, example=1, hidden=not crew.debt),
        Field(
            key="hull",
            title="Hull repairs",
            hint=f"Up to {dents} more points, at ${plate} each.",
            choices=amounts(dents, plate),
            example=dents,
            hidden=dents <= 0,
        ),
        Field(key="treat", title="Medical care", hint=f"Turns to buy off, at ${care} each.", parts=patients),
    ]
