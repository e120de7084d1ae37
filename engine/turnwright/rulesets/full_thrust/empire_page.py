"""A player's page: treasury, fleets, shipyard, designs and research."""

from collections import Counter
from typing import Literal

from turnwright.core import Branch, Row, Section, Table, Text, Tree, counted, listed
from turnwright.rulesets.full_thrust import technology, wording
from turnwright.rulesets.full_thrust.economy import upkeep
from turnwright.rulesets.full_thrust.model import Campaign, Empire, Ship
from turnwright.rulesets.full_thrust.shipyard import design_fee
from turnwright.rulesets.full_thrust.tables import Tables


def empire_page(campaign: Campaign, player: str) -> list[Section]:
    empire = campaign.empires[player]
    if empire.out:
        return [Section("Out of the campaign", [Text("No sectors and no ships remain.")])]
    if not campaign.knows(player):
        return [Section("Under fog", [Text(f"All that is known is that their home is {empire.home}.")])]
    sections = [_treasury(campaign, player), *_sectors(campaign, player)]
    sections += [_fleet(campaign, place, ships) for place, ships in campaign.fleets_of(player).items()]
    sections.append(_shipyard(campaign, player))
    sections += [_research(campaign, empire)] if campaign.options.research else []
    return [*sections, _designs(campaign, player), *_reserve(empire)]


def _treasury(campaign: Campaign, player: str) -> Section:
    bank, held, claims = campaign.empires[player].bank, campaign.held(player), campaign.claims(player)
    balance = f"{bank} NPV in the bank" if bank >= 0 else f"A debt of {-bank} NPV"
    lines = [
        f"{balance}. Income is {campaign.income(player)} a turn, and upkeep {upkeep(campaign, player)}.",
        f"Holds {counted(len(held), 'sector')}. Whoever holds most after turn {campaign.options.last_turn} "
        "wins.",
    ]
    if loose := [place for place in claims if place not in held]:
        lines.append(f"Claims {listed(loose)} too, which must touch two friendly sectors to be held.")
    return Section("Treasury and territory", [Text(line) for line in lines])


def _sectors(campaign: Campaign, player: str) -> list[Section]:
    rows = [
        Row([place, campaign.sectors[place].value, "yes" * campaign.sectors[place].base])
        for place in campaign.held(player)
    ]
    return [Section("Held sectors", [Table(["Sector", "Yield", "Base"], rows)], folded=True)] if rows else []


def _crew(campaign: Campaign, ship: Ship) -> str:
    pilots = f", {wording.quality(campaign.quality(ship.pilots))} pilots" if ship.pilots else ""
    return "" if ship.hulk else wording.quality(campaign.quality(ship.crew)) + pilots


def _fleet(campaign: Campaign, place: str, ships: list[Ship]) -> Section:
    rows = [
        Row([wording.full_label(campaign, ship), _crew(campaign, ship), wording.condition(campaign, ship)])
        for ship in ships
    ]
    title = f"Fleet at {place}: {counted(len(ships), 'ship')}, mass {campaign.mass(ships)}"
    return Section(title, [Table(["Ship", "Crew", "Notes"], rows)], folded=True)


def _shipyard(campaign: Campaign, player: str) -> Section:
    empire = campaign.empires[player]
    rows = [
        Row(
            [
                wording.label(campaign, keel.ship),
                "refit" if keel.refit else "new",
                f"{keel.done} of {keel.mass}",
            ]
        )
        for keel in empire.yard
    ]
    idle = (
        f"The slips at {empire.home} are empty."
        if campaign.has_yard(player)
        else f"{empire.home} has fallen."
    )
    return Section("Shipyard", [Table(["Ship", "Work", "Mass done"], rows) if rows else Text(idle)])


def _designs(campaign: Campaign, player: str) -> Section:
    rows = []
    for design in campaign.catalogue(player):
        missing, fee = technology.lacking(campaign, player, design), design_fee(campaign, player, design)
        wants = listed(
            f"{wording.field(field)} {level}" for field, level in technology.needs(missing).items()
        )
        status = f"needs {wants}" if missing else f"{fee} to adopt" if fee else "ready"
        rows.append(
            Row(
                [
                    design.name,
                    design.mass,
                    design.points,
                    status + f": {wording.outfit(design)}" * bool(design.owner),
                ]
            )
        )
    return Section("Designs", [Table(["Design", "Mass", "NPV", "Status"], rows)], folded=True)


def _research(campaign: Campaign, empire: Empire) -> Section:
    fields = [field for field in campaign.tables.research if technology.is_open(empire, field)]
    return Section("Research", [Tree([_field(campaign.tables, empire, field) for field in fields])])


def _field(tables: Tables, empire: Empire, field: str) -> Branch:
    """What can be used is one branch, since the rules page has every level."""
    steps, reached = tables.research[field], empire.research.get(field, 0)
    goal = technology.next_level(tables, empire, field)
    groups: dict[tuple[Literal["done", "open", "locked"], str], list[str]] = {}
    for name in sorted(steps, key=steps.__getitem__):
        wanted = [
            each for each in technology.with_prerequisites(tables, [name]) if not technology.has(empire, each)
        ]
        if steps[name] > reached:
            groups.setdefault(("open" if steps[name] == goal else "locked", f"at {steps[name]}"), []).append(
                name
            )
        elif wanted:
            groups.setdefault(("locked", f"needs {listed(each.name for each in wanted)}"), []).append(name)
        else:
            groups.setdefault(("done", ""), []).append(name)
    branches = [Branch(", ".join(names), *key) for key, names in groups.items()]
    return Branch(wording.field(field), "open" if goal else "done", f"level {reached}", branches)


def _reserve(empire: Empire) -> list[Section]:
    spares = Counter(
        f"{wording.quality(s.quality)} {'CF' if s.role == 'crew' else 'pilots'}" for s in empire.reserve
    )
    lines = [f"Waiting for a ship: {wording.amounts(spares)}."] if spares else []
    lines += [
        f"Admiral {admiral.name}, {wording.quality(admiral.quality)}, is ashore." for admiral in empire.ashore
    ]
    return [Section("Reserve", [Text(line) for line in lines])] if lines else []
