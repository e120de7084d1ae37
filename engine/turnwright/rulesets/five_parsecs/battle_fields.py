"""The form's Job and Report."""

from typing import Any

from turnwright.core import Choice, Field
from turnwright.rulesets.five_parsecs.briefing import title_of
from turnwright.rulesets.five_parsecs.choices import first, people, things
from turnwright.rulesets.five_parsecs.fortunes import terms_of
from turnwright.rulesets.five_parsecs.job import forced, obstacle
from turnwright.rulesets.five_parsecs.model import Crew, Sector

_BATTLES = {
    "quest": "The Quest",
    "patron": "Any Patron's job",
    "showdown": "A Showdown",
    "opportunity": "An Opportunity",
}


def job_field(sector: Sector, crew: Crew, *, early: bool) -> Field:
    recruits = [member for member in crew.members if member.on_trial]
    sound = things(item for item in crew.items if not item.damaged)
    kits = [
        Field(
            key=member.name,
            hint=f"Has {', '.join(item.label for item in member.gear) or 'nothing'}.",
            example=None if early else [item.name for item in member.gear if not item.damaged],
            ordered=True,
            draws="items",
            folded=True,
        )
        for member in crew.members
    ]
    most = sector.data.figures.squad
    parts = [
        _battles(crew, early=early),
        _licence(crew, early=early),
        Field(
            key="decline",
            title="Turn away",
            choices={"Recruits": people(recruits)},
            example=first(recruits),
            hidden=not recruits,
        ),
        Field(
            key="squad",
            hint=f"Up to {most}. Left out, the first who are fit.",
            choices={"": people(crew.members if early else crew.fit)},
            example=None if early else [member.name for member in crew.fit[:most]],
            folded=len(crew.fit) <= most,
        ),
        Field(
            key="gear",
            hint="All that a member is to carry. The rest goes to the stash.",
            choices={"" if early else "Items": sound},
            parts=kits,
            folded=True,
        ),
    ]
    battle = None if early else forced(crew)
    hint = f"The crew must fight {title_of(battle, crew)}." if battle else ""
    return Field(key="job", title="Next turn's job" * (crew.stage == "report"), hint=hint, parts=parts)


def _battles(crew: Crew, *, early: bool) -> Field:
    kinds = [
        Choice(kind, label, most=1)
        for kind, label in _BATTLES.items()
        if early or not obstacle(crew, kind, licensed=True)
    ]
    offers = [
        Choice(o.patron, note=f"until turn {o.last_turn}", detail=terms_of(o), most=1) for o in crew.offers
    ]
    return Field(
        key="battle",
        hint="In order of preference. The first that is possible is fought.",
        choices={"Battles": kinds, "Patrons": offers},
        example=list(dict.fromkeys([kinds[0].value, "opportunity"])),
        ordered=True,
        hidden=bool(forced(crew)) and not early,
    )


def _licence(crew: Crew, *, early: bool) -> Field:
    ways = [Choice("buy", "Buy it", cost=crew.here.licence or None)]
    ways += [Choice("forge", "Forge it")] * (early or not crew.here.forgery_tried)
    return Field(
        key="licence",
        hint="If Patron jobs here need one.",
        choices={"Ways": ways},
        example=None if early else "buy",
        hidden=not early and not crew.here.licence,
    )


def report_field(sector: Sector, crew: Crew, *, early: bool) -> Field:
    battle = None if early else crew.battle
    squad = crew.among(battle.squad) if battle else crew.members
    usable = things(item for member in squad for item in member.gear if not item.damaged)
    counters = [Choice(name, most=count) for name, count in crew.counters.items() if count]
    spendable = [choice.value for choice in usable + counters]

    def question(key: str, title: str, asked: bool = True, hint: str = "") -> Field:
        comment = f"{title}? {hint}".strip()
        example = True if battle else None
        return Field(key=key, title=title, hint=hint, comment=comment, example=example, hidden=not asked)

    def roll_call(key: str, title: str, hint: str, **looks: Any) -> Field:
        example = first(squad) if battle else None
        return Field(key=key, title=title, hint=hint, choices={"": people(squad)}, example=example, **looks)

    def rolled(table: str) -> bool:
        return not battle or table in battle.rolled

    def text(table: str) -> str:
        return battle.rolled[table].text if battle and table in battle.rolled else ""

    invasion = not battle or battle.kind == "invasion"
    parts = [
        question("objective", "Objective met", rolled("objective"), text("objective")),
        question("held", "Held the Field"),
        roll_call("casualties", "Casualties", "They roll for injury."),
        roll_call("stunned", "Out by stun alone", "They do not roll for injury.", folded=True),
        roll_call("fled", "Left early", "In an Invasion, they are casualties.", hidden=not invasion),
        question("unique", "Unique Individual killed", rolled("unique")),
        question(
            "sight",
            "Notable sight reached",
            not battle or bool(rolled("sight") and battle.rolled["sight"].effects),
            text("sight"),
        ),
        Field(key="evidence", title="Invasion Evidence found", folded=True),
        Field(
            key="spent",
            title="Used up",
            choices={"Items": usable, "Cards and counters": counters},
            example=spendable[:1] if battle and spendable else None,
            folded=True,
        ),
        Field(
            key="story",
            hint="How it went, for the crew's log.",
            example="We ran, mostly forwards." if battle else None,
        ),
        Field(
            key="auto",
            title="Automatic battle",
            hint="House rule: do not play it, and let the dice write this report.",
            example=True,
            folded=not early,
        ),
    ]
    return Field(
        key="report",
        hint=f"How {title_of(battle, crew)} went." if battle else "",
        parts=parts,
    )
