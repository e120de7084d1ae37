"""The parts of the form about forces: where they go, what they hold and how they fight."""

from collections import Counter

from turnwright.core import NEUTRAL, Choice, Field, counted
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.calendar import travel_days
from turnwright.rulesets.legends.fleets import ships
from turnwright.rulesets.legends.missions import LED_BY_THE_LEGEND, may_lead
from turnwright.rulesets.legends.model import Force, Galaxy, Unit
from turnwright.rulesets.legends.orders import Mission
from turnwright.rulesets.legends.systems import current_sv

_MISSIONS: dict[Mission, str] = {
    "conquest": "win it by arms",
    "diplomacy": "win a neutral, with the Consular Ship alone",
    "expansion": "buy a neutral, for twice its output",
    "blockade": "stop its output, with 4 ships",
    "occupation": "annex or pillage it, with 4 ground units",
    "orbit": "hold the orbit",
    "deep space": "wait, out of reach",
}


def fleets_of(galaxy: Galaxy, player: str) -> list[Force]:
    return sorted(
        (force for force in galaxy.forces_of(player) if not force.garrison), key=lambda f: not f.legend
    )


def system_choice(galaxy: Galaxy, name: str) -> Choice:
    owner = galaxy.systems[name].owner
    detail = f"{wording.system(galaxy, name)}, {current_sv(galaxy, name)} SV"
    return Choice(name, detail=detail, most=1, place=name, player=None if owner == NEUTRAL else owner)


def unit_choices(units: list[Unit]) -> list[Choice]:
    kinds = Counter(unit.type for unit in units if not unit.name)
    named = [Choice(unit.id, unit.name, unit.type, most=1) for unit in units if unit.name]
    return [*named, *(Choice(kind, most=count) for kind, count in kinds.items())]


def move_field(galaxy: Galaxy, player: str) -> Field:
    places = {name: system_choice(galaxy, name) for name in galaxy.systems}
    newest = Force(wording.next_fleet_name(galaxy, player), player, "")
    return Field(
        key="move",
        title="Moves and missions",
        hint="A mission stands until it is won or you change it.",
        comment="Where forces go, and what they do there until it is won or you change it. You may add "
        "`land: yes`, `blockade: yes` to a Conquest, or `pillage: yes` to an Occupation.",
        parts=[_move(galaxy, force, places) for force in (*fleets_of(galaxy, player), newest)],
    )


def _move(galaxy: Galaxy, force: Force, places: dict[str, Choice]) -> Field:
    reach: dict[int, list[Choice]] = {}
    for name, choice in places.items():
        days = 0 if force.at in ("", name) else travel_days(galaxy, force.at, name)
        reach.setdefault(days, []).append(choice)
    headings = {
        counted(days, "day") if days else "": reach[days] for days in sorted(reach, key=lambda d: (not d, d))
    }
    missions = [
        Choice(mission, mission.title(), detail=text)
        for mission, text in _MISSIONS.items()
        if mission in ("conquest", "diplomacy") or may_lead(galaxy, force.owner, mission)
    ]
    missions.sort(key=lambda choice: not may_lead(galaxy, force.owner, choice.value))
    state = (
        f"It is {wording.whereabouts(force)}, and {wording.duty(force)}."
        if force.units
        else "If you form it."
    )
    return Field(
        key=None,
        title=force.name,
        hint=state,
        comment=f"{force.name}: {wording.units(force.units)}. {state}",
        example=_example(galaxy, force, reach) if force.units else None,
        preset={"force": force.name},
        parts=[
            Field(key="to", title="Destination", choices=headings),
            Field(key="mission", choices={"": missions}),
            Field(
                key="land",
                title="Land the troops",
                hint="Conquest and Occupation do, unless you say no.",
                folded=True,
            ),
            Field(key="blockade", title="Blockade during a Conquest", folded=True),
            Field(key="pillage", title="End an Occupation in Pillage", folded=True),
            Field(
                key="zone", title="Orbital zone", choices={"": [Choice(n) for n in range(1, 5)]}, folded=True
            ),
        ],
        folded=not force.units,
        place=force.at or None,
    )


def _example(galaxy: Galaxy, force: Force, reach: dict[int, list[Choice]]) -> dict[str, str]:
    neutrals = [each.value for days in sorted(reach) for each in reach[days] if not each.player]
    if force.voyage or not neutrals or not ships(galaxy, force.units):
        return {"force": force.name, "mission": force.duty.mission}
    envoy = [unit.id for unit in ships(galaxy, force.units)] == [galaxy.factions[force.owner].consular]
    led = [
        m
        for m in _MISSIONS
        if m in LED_BY_THE_LEGEND and may_lead(galaxy, force.owner, m) and (envoy or m != "diplomacy")
    ]
    return {
        "force": force.name,
        "to": neutrals[0 if force.legend else -1],
        "mission": led[-1] if led and force.legend else "orbit",
    }


def transfer_field(galaxy: Galaxy, player: str) -> Field:
    """What is being built is offered too, for the day on which it is ready."""
    fleets, fresh = fleets_of(galaxy, player), wording.next_fleet_name(galaxy, player)
    garrisons = {force.at: force.units for force in galaxy.forces_of(player) if force.garrison}
    sources = [(force.name, force.at, force.units) for force in fleets]
    for name in galaxy.systems_of(player):
        coming = [Unit("", job.item) for job in galaxy.systems[name].jobs if job.item in galaxy.tables.units]
        if units := [unit for unit in (*garrisons.get(name, []), *coming) if not galaxy.kind(unit).fixed]:
            sources.append((f"{name} Garrison", name, units))
    return Field(
        key="transfer",
        title="Transfers",
        hint="Move units between forces in one system. New units start in its garrison.",
        comment="Move units between forces in one system: `to` a force or `garrison`, or to a `new` one. "
        "New units start in their system's garrison. Ships need Crew to leave it.",
        parts=[
            Field(
                key=None,
                title=f"From {name}",
                hint=wording.units(units),
                comment=f"{name}: {wording.units(units)}",
                example={"from": name, "new": fresh, "units": [units[-1].type]}
                if position == 0 or at in name
                else None,
                preset={"from": name},
                parts=[
                    Field(key="units", choices={"": unit_choices(units)}, ordered=False),
                    Field(
                        key="to",
                        choices={
                            "": [Choice(f.name) for f in fleets if f.name != name]
                            + [Choice("garrison", "The garrison")]
                        },
                    ),
                    Field(key="new", title="Or to a new force", choices={"": [Choice(fresh)]}),
                ],
                folded=position >= len(fleets) and at not in [force.at for force in fleets],
                place=at,
            )
            for position, (name, at, units) in enumerate(sources)
        ],
        folded=True,
    )


def plan_field(galaxy: Galaxy, player: str) -> Field:
    """Each named plan is a starting point, which the other keys tune."""
    plans = [
        Choice(name, name.title(), detail=wording.tactics(plan)) for name, plan in galaxy.tables.plans.items()
    ]
    tuning = [
        Field(key="like", title="Plan", choices={"": plans}),
        *(Field(key=key, folded=True) for key in ("seek", "range", "targets", "retreat")),
        Field(key="spend", title="What AP go on, in order", ordered=True, folded=True),
    ]
    general = galaxy.factions[player].plan or galaxy.tables.plans["standard"]
    whole = Field(
        key="all",
        title="All forces",
        hint=f"Now {wording.plan(galaxy, general)}.",
        parts=tuning,
        example="standard",
    )
    return Field(
        key="plan",
        title="Battle plans",
        hint="How your forces fight, until you change it.",
        comment=f"How forces fight: {', '.join(galaxy.tables.plans)}. Tune one as in "
        f"{{like: brawl, retreat: 30}}.",
        parts=[
            whole,
            *(
                Field(
                    key=force.name,
                    hint=f"Now {wording.plan(galaxy, galaxy.plan(force))}.",
                    parts=tuning,
                    folded=True,
                )
                for force in galaxy.forces_of(player)
            ),
        ],
        folded=True,
    )


def unit_fields(galaxy: Galaxy, player: str) -> list[Field]:
    forces, units = galaxy.forces_of(player), list(galaxy.units_of(player))
    fleet = [Choice(unit.id, unit.label, unit.id) for unit in ships(galaxy, units)]
    names = [Field(key=force.name, folded=True) for force in forces if not force.garrison]
    names += [Field(key=each.value, title=each.label, hint=each.value, folded=True) for each in fleet]
    names += [
        Field(key=unit.id, title="The Legend", folded=True)
        for unit in units
        if galaxy.kind(unit).arm == "legend"
    ]
    return [
        Field(
            key="consular",
            title="Consular Ship",
            hint="It cannot fire.",
            choices={"Ships": fleet, "": [Choice("none", "No ship")]},
            folded=True,
        ),
        Field(key="rename", hint="Names for your Legend, ships and forces.", parts=names, folded=True),
        Field(
            key="disband",
            hint="Nothing is refunded, but the Recruits come back.",
            parts=[
                Field(key=force.name, choices={"": unit_choices(force.units)}, folded=True)
                for force in forces
            ],
            folded=True,
        ),
    ]
