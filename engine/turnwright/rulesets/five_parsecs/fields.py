"""A crew's real options, section by section. The order form and the template are drawn from these."""

from msgspec.structs import replace

from turnwright.core import Budget, Choice, Field, Request
from turnwright.rulesets.five_parsecs.battle_fields import job_field, report_field
from turnwright.rulesets.five_parsecs.choices import first
from turnwright.rulesets.five_parsecs.effects import options_of
from turnwright.rulesets.five_parsecs.flow import CHAPTERS, lap
from turnwright.rulesets.five_parsecs.model import Crew, Sector
from turnwright.rulesets.five_parsecs.plan_fields import plan_field, spend_field
from turnwright.rulesets.five_parsecs.rolls import throws
from turnwright.rulesets.five_parsecs.wording import spoken

_SECTIONS = {"spend": spend_field, "plan": plan_field, "job": job_field, "report": report_field}


def fields(sector: Sector, request: Request) -> list[Field]:
    crew = sector.crews[request.player]
    sections = list(dict.fromkeys(CHAPTERS[stage].section for stage in lap(crew.stage)))
    due = sections[: 2 if crew.stage == "spend" else 1]
    over = "That is more than the crew has now. What it cannot pay for is skipped."
    return [
        Field(key=None, budgets=[Budget("credits", crew.credits, over)]),
        _dilemmas(crew),
        *(_SECTIONS[key](sector, crew, early=False) for key in due),
        *(_early(sector, crew, key) for key in sections if key not in due),
        Field(
            key="stop",
            title="Pause",
            hint="To see how the dice fall before you give the rest.",
            choices={"": [Choice("spend", "After Spend's events"), Choice("arrival", "On arriving")]},
            example="arrival" if crew.stage in ("spend", "plan") else None,
            folded=True,
        ),
        *_by_hand(sector, crew),
    ]


def _early(sector: Sector, crew: Crew, key: str) -> Field:
    """One line of the template. A heading with nothing under it would be an answer already."""
    examples = {
        "spend": {"buy": ["gear"]},
        "plan": {"tasks": {"explore": first(crew.fit) or []}},
        "job": {"battle": ["quest", "patron", "opportunity"]},
        "report": {"auto": True},
    }
    hint = "You may answer this now, and save a pull request."
    field = _SECTIONS[key](sector, crew, early=True)
    return replace(field, hint=hint, example=examples[key], folded=True)


def _dilemmas(crew: Crew) -> Field:
    parts = [
        Field(
            key=str(dilemma.number),
            title=f"Choice {dilemma.number}",
            hint=dilemma.line.text,
            choices={
                "Options": [
                    Choice(n, spoken(each)) for n, each in enumerate(options_of(dilemma.line.effects), 1)
                ]
            },
            example=1,
        )
        for dilemma in crew.dilemmas
    ]
    hint = "A choice that waits through the next turn takes the first option that the crew can pay for."
    return Field(key="choose", title="Choices", hint=hint, parts=parts)


def _by_hand(sector: Sector, crew: Crew) -> list[Field]:
    if not sector.options.typed_rolls:
        return [Field(key=key, hidden=True) for key in ("rolls", "results", "own_dice", "corrections")]
    rolls = [
        Field(key=name, hint=f"{throw} {throw.purpose}", folded=True)
        for name, throw in sorted(throws(sector.data).items())
    ]
    return [
        Field(
            key="rolls",
            title="Your own dice",
            hint="Any roll, by its name in the forecast, one die at a time. It is marked as typed.",
            example={"pay": 4} if crew.stage == "report" else None,
            parts=rolls,
            folded=True,
        ),
        Field(
            key="own_dice",
            title="Roll nothing for me",
            hint="The check asks for each missing roll.",
            folded=True,
        ),
        Field(
            key="results",
            title="Results from your own tables",
            hint="In place of a roll. What you type here is published.",
            parts=[Field(key=name, folded=True) for name in sector.data.tables],
            folded=True,
        ),
        Field(key="corrections", hint="A reason, and effects such as: credits +2; item Blade", folded=True),
    ]
