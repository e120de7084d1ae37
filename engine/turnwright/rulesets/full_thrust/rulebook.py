"""The rules page."""

from turnwright.core import Row, Section, Table, Text, house_rules, listed
from turnwright.rulesets.full_thrust import technology, wording
from turnwright.rulesets.full_thrust.model import Campaign
from turnwright.rulesets.full_thrust.rules import rules

CREDIT = (
    "This campaign plays the FT Economic Campaign System, a fan-made campaign for Ground Zero Games' Full "
    "Thrust, retold here in Turnwright's words. Money is NPV. CF are crew factors, and DCP are damage "
    "control parties. Costs round up and receipts round down."
)
AUTO_RESOLVE = (
    "This is Turnwright's own: the rulebook has none. A ship's strength is its price, less what it has "
    "used up, times the share of its hull that is left. Each step of crew quality from Regular is 10%, and "
    "a civilian ship counts a quarter. Each point of initiative is 3% on the fleet, and mines add their "
    "price.",
    "A side's chance of winning goes with the square of its strength. Its pressure is its enemies' share "
    "of all the strength there. Each ship loses its hull × pressure × d6 ÷ 4 boxes, with 2 added to the "
    "die if it is beaten. The winner's best ship always keeps a box.",
    "A ship with no boxes left is a hulk, or debris if the damage comes to a quarter more than its hull. A "
    "beaten ship that has lost half its hull surrenders on a quality die of 1 or 2. Fighters and stores go "
    "in proportion to the pressure. Half of the mines that were laid are spent.",
)
_CHAPTERS = {
    "The campaign": 1,
    "Moving and holding": 7,
    "Money and the shipyard": 13,
    "Battles": 28,
    "Crews": 38,
    "Research": 51,
    "The end of a turn": 57,
    "Admirals and mines": 61,
}


def rulebook(campaign: Campaign) -> list[Section]:
    texts, firsts = rules(campaign), [*_CHAPTERS.values(), 71]
    sections = [
        Section(title, [Text(texts[number], f"FT-{number:02}") for number in range(first, after)])
        for title, first, after in zip(_CHAPTERS, firsts, firsts[1:], strict=False)
    ]
    sections[0].parts.insert(0, Text(CREDIT))
    return [
        *sections,
        Section("House rule: the auto-resolve", [Text(text) for text in AUTO_RESOLVE]),
        _advances(campaign),
        _designs(campaign),
        house_rules(campaign.options),
    ]


def _advances(campaign: Campaign) -> Section:
    after, rows = campaign.tables.prerequisites, []
    for field, steps in campaign.tables.research.items():
        levels: dict[int, list[str]] = {}
        for name in sorted(steps, key=steps.__getitem__):
            levels.setdefault(steps[name], []).append(
                name + (f" (after {after[name]})" if name in after else "")
            )
        rows.append(
            Row([wording.field(field), "; ".join(f"{at}: {', '.join(each)}" for at, each in levels.items())])
        )
    return Section("Advances", [Table(["Field", "Levels"], rows)])


def _designs(campaign: Campaign) -> Section:
    rows = []
    for design in sorted(
        (d for d in campaign.designs.values() if not d.owner), key=lambda d: (d.points, d.name)
    ):
        needs = technology.needs(technology.advances(campaign.tables, design))
        wants = ", ".join(f"{wording.field(field)} {level}" for field, level in needs.items())
        early = f", or {listed(design.early)} early" * bool(design.early)
        rows.append(
            Row([design.name, design.mass, design.points, design.hull, wording.outfit(design), wants + early])
        )
    return Section(
        "Designs open to all", [Table(["Design", "Mass", "NPV", "Hull", "Fitted with", "Research"], rows)]
    )
