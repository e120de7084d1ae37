"""The parts of the form about research, people, building and money."""

from functools import partial
from typing import get_args

from turnwright.core import Budget, Choice, Field, counted
from turnwright.rulesets.legends import research, wording
from turnwright.rulesets.legends.building import catalogue, terms, yards_for
from turnwright.rulesets.legends.form.forces import system_choice
from turnwright.rulesets.legends.model import Galaxy
from turnwright.rulesets.legends.recruits import free_recruits, may_employ, officers
from turnwright.rulesets.legends.systems import governed, in_slots, slots, working_features
from turnwright.rulesets.legends.tables import OFFICERS, ROLES, Role, Sector

_PURPOSES: dict[Role, str] = {
    "crew": "a ship needs as many as its AP",
    "governors": "one for each system but the capital",
    "scientists": "1 R&D each, at a Facility",
    "staff": "speed a Conquest",
    "consular": "speed Diplomacy",
    "corporate": "speed an Expansion, and earn KC",
    "apprentices": "make Force Points at the Stronghold",
}
_HEADINGS = {"ship": "Capital ships", "aux": "AUX", "fighter": "SF", "vehicle": "GAV", "infantry": "INF"}


def research_field(galaxy: Galaxy, player: str) -> Field:
    done, branches = galaxy.factions[player].projects, dict[str, list[Choice]]()
    for name, project in galaxy.tables.projects.items():
        if not research.rival_platform(galaxy, player, name):
            heading = f"After {project.after}" if project.after and project.after not in done else "Open"
            price, offers = research.cost(galaxy, player, project), branches.setdefault(heading, [])
            for unit in research.still_locked(galaxy, player, project):
                value = {"project": name, "unlock": unit}
                offers.append(Choice(value, f"{name}: {unit}", cost=price, most=1))
            if not project.unlocks and name not in done:
                offers.append(Choice(name, detail=wording.project(project), cost=price, most=1))
    has = galaxy.factions[player].rd
    fateful = [
        name
        for name, each in galaxy.tables.projects.items()
        if each.field == "platform" or each.perks.isolated
    ]
    affordable = [
        each.value
        for each in branches.get("Open", [])
        if (each.cost or 0) <= has and each.value not in fateful
    ]
    return Field(
        key="research",
        hint=f"You have {has} R&D. A project takes effect at once.",
        example=affordable[:1],
        choices={
            heading: offers
            for heading, offers in sorted(branches.items(), key=lambda e: e[0] != "Open")
            if offers
        },
        ordered=True,
        budgets=[Budget("R&D", has, "You will have more R&D after an Action Day.")],
    )


def people_fields(galaxy: Galaxy, player: str) -> list[Field]:
    people, cap = galaxy.factions[player].people, galaxy.options.officer_cap
    roles = [role for role in ROLES if may_employ(galaxy, player, role)]
    free = max(0, free_recruits(galaxy, player))
    limit = "" if cap is None else f", and {officers(galaxy, player)} of the {cap} Officers allowed"
    staff = {"": [Choice(role, f"{wording.ROLES[role]}s") for role in roles if role in OFFICERS]}
    return [
        Field(
            key="recruit",
            hint=f"You have {counted(free, 'free Recruit')}{limit}.",
            example=["1 governor"],
            choices={
                "Roles": [
                    Choice(
                        role,
                        wording.people(2, role)[2:],
                        f"has {people.get(role, 0)}",
                        _PURPOSES[role],
                        uses={"Recruits": 1},
                    )
                    for role in roles
                ]
            },
            budgets=[Budget("Recruits", free, "More SV brings more Recruits.")],
        ),
        Field(
            key="release",
            hint="They are Recruits again after the next income.",
            choices={
                "": [
                    Choice(role, wording.people(2, role)[2:], most=people[role])
                    for role in roles
                    if people.get(role)
                ]
            },
            folded=True,
        ),
        Field(
            key="post",
            title="Post Officers",
            hint="Officers follow the Legend, unless they are posted.",
            choices=staff,
            parts=[Field(key=name, folded=True, place=name) for name in galaxy.systems_of(player)],
            folded=True,
        ),
    ]


def build_field(galaxy: Galaxy, player: str) -> Field:
    faction, offers = galaxy.factions[player], dict[str, list[Choice]]()
    for item in sorted(catalogue(galaxy), key=lambda each: terms(galaxy, player, each).kc):
        kind, price = galaxy.tables.units.get(item), terms(galaxy, player, item)
        thing = kind or galaxy.tables.features[item]
        locked = kind and (
            (kind.restricted and item not in faction.unlocked) or kind.side not in (None, faction.calling)
        )
        if locked or (thing.needs and thing.needs not in faction.projects):
            continue
        heading = (
            "Features" if not kind else "Force units" if kind.side else _HEADINGS.get(kind.arm, "Others")
        )
        cost = f"{kind.force_points} Force Points" if kind and kind.side else f"{price.su} SU"
        offers.setdefault(heading, []).append(
            Choice(
                item,
                note=f"{cost}, {counted(price.days, 'day')}",
                detail=wording.specification(kind) if kind else wording.feature(galaxy.tables.features[item]),
                cost=price.kc,
                uses={"SU": price.su},
                most=None if kind else 1,
                naming=("type", "name") if kind and kind.arm == "ship" else None,
            )
        )
    managed = governed(galaxy, player)
    return Field(
        key="build",
        hint="Each yard takes one job at a time, paid for as it begins. The rest wait their turn.",
        choices=offers,
        parts=[
            _yards(galaxy, player, name, offers, has_governor=name in managed)
            for name in galaxy.systems_of(player)
        ],
    )


def _yards(
    galaxy: Galaxy, player: str, name: str, offers: dict[str, list[Choice]], *, has_governor: bool
) -> Field:
    system, features = galaxy.systems[name], working_features(galaxy, name)
    planned = [
        *system.features,
        *(job.item for job in (*system.jobs, *system.queue) if job.item in galaxy.tables.features),
    ]
    free = max(0, slots(galaxy, name) - len(in_slots(galaxy, name, planned)))
    barred: dict[str, list[Choice]] = {
        h: [] for h, items in offers.items() if not yards_for(galaxy, name, items[0].value)
    }
    if name != galaxy.factions[player].stronghold:
        barred["Force units"] = []
    barred["Features"] = [
        each
        for each in offers.get("Features", [])
        if each.value not in (*planned, *features) and (free or galaxy.tables.features[each.value].needs)
    ]
    notes = [
        *features,
        counted(free, "free slot"),
        *(f"{job.item} ready on day {job.ready}" for job in system.jobs),
    ]
    notes += [f"{len(system.queue)} waiting"] * bool(system.queue) + ["no Governor"] * (not has_governor)
    possible = [
        items[0].value for heading, items in (offers | barred).items() if items and heading != "Force units"
    ]
    return Field(
        key=name,
        hint=", ".join(notes),
        comment=f"{name}: {', '.join(notes)}",
        example=possible[:1] if has_governor and possible else None,
        choices=barred,
        ordered=True,
        folded=not (possible and has_governor)
        or not any(galaxy.tables.features[each].builds for each in features),
        place=name,
    )


def estate_fields(galaxy: Galaxy, player: str) -> list[Field]:
    perks, figures, held = galaxy.perks(player), galaxy.tables.figures, galaxy.systems_of(player)
    systems = [system_choice(galaxy, name) for name in held]
    others = [each for each in systems if each.value != galaxy.factions[player].capital]
    waiting = [
        Choice(name, f"Builds that wait at {name}", most=1) for name in held if galaxy.systems[name].queue
    ]
    if galaxy.factions[player].agenda:
        waiting.append(Choice("later", "Orders left from earlier turns", most=1))
    field = partial(Field, folded=True)
    seat = partial(field, choices={"Yours": others}, hidden=not others)
    trade = partial(field, hidden=not perks.trades)
    return [
        seat(key="stronghold", hint="A first one counts at once. It moves after the next income."),
        seat(key="capital", hint="It moves after the next income."),
        field(
            key="sector",
            title="Change sectors",
            choices={"": [Choice(sector, sector.title()) for sector in get_args(Sector)]},
            parts=[field(key=each.value, place=each.value) for each in others],
            hidden=not (perks.changes_sectors and others),
        ),
        field(
            key="tax",
            hint="Every system to tax from now on.",
            choices={"": [Choice("none", "No system", most=1)], "Yours": systems},
            hidden=not perks.taxes,
        ),
        trade(key="buy", title="Buy SU", hint=f"At {figures.su_buying_price} KC each."),
        trade(key="sell", title="Sell SU", hint=f"At {figures.su_selling_price} KC each."),
        field(key="cancel", hint="Work that has begun goes on.", choices={"": waiting}, hidden=not waiting),
    ]
