"""Turn 0, for the players whom the setup leaves to choose: free research, then a fleet (FT-03, FT-51)."""

from collections.abc import Sequence

from turnwright.core import Judge, Where, listed
from turnwright.rulesets.full_thrust import naming, technology, wording
from turnwright.rulesets.full_thrust.blueprints import add_designs
from turnwright.rulesets.full_thrust.design import Design, squadrons
from turnwright.rulesets.full_thrust.fog import renumber
from turnwright.rulesets.full_thrust.mines import MINELAYER
from turnwright.rulesets.full_thrust.model import Campaign, Ship
from turnwright.rulesets.full_thrust.orders import Builds, Founding, Muster
from turnwright.rulesets.full_thrust.research import roll_for
from turnwright.rulesets.full_thrust.shipyard import new_ship
from turnwright.rulesets.full_thrust.tables import SPECIES
from turnwright.rulesets.full_thrust.turn import SHIPS, Turn


def usual_dice(campaign: Campaign, weapons: str) -> list[str]:
    """The starters' share of the free dice, as far as they go."""
    left, dice = campaign.tables.figures.free_dice, []
    for field, wanted in sorted(campaign.starters.research.items()):
        if field in campaign.tables.research and (count := min(wanted, left)):
            dice.append(f"{count} {weapons if field in SPECIES else field}")
            left -= count
    return dice


def warships(campaign: Campaign, player: str) -> list[Design]:
    """The designs that are only for fighting, the cheapest first."""
    return [
        design
        for design in campaign.catalogue(player)
        if design.ftl and not (design.civilian or design.tow or design.count(MINELAYER))
        if not squadrons(campaign.tables, design)
    ]


def usual_fleet(campaign: Campaign, player: str) -> tuple[Builds, list[str]]:
    """The starters that the player's research allows, and then as many of its best warship as fit."""
    names, left = naming.design_names(campaign, player), campaign.empires[player].allowance
    legal = {d.key: d for d in campaign.catalogue(player) if not technology.lacking(campaign, player, d)}
    chosen = [
        key for name in campaign.starters.designs for key in names.matches(name, exactly=True) if key in legal
    ]
    wanted = [
        (count, key)
        for count, name in map(names.split_count, campaign.starters.ships)
        for key in names.matches(name)
    ]
    wanted += [(naming.MOST_AT_ONCE, design.key) for design in reversed(warships(campaign, player))]
    most = campaign.tables.figures.free_designs
    counts = dict.fromkeys(chosen[:most], 0)
    for count, key in wanted:
        if key in legal and (key in counts or len(counts) < most):
            count = min(count, left // legal[key].points, naming.MOST_AT_ONCE - counts.get(key, 0))
            if count:
                counts[key] = counts.get(key, 0) + count
                left -= count * legal[key].points
    ranked = sorted(counts, key=lambda key: -legal[key].points)
    ships: Builds = [f"{counts[key]} {legal[key].name}" for key in ranked if counts[key]]
    return ships, [legal[key].name for key in ranked if not counts[key]]


def enlist(
    campaign: Campaign, player: str, builds: Builds, adopt: Sequence[str], judge: Judge, within: Where = ()
) -> list[Ship]:
    """Crews are free and Green, and what is not spent lapses."""
    where = (*within, "ships")
    empire, names = campaign.empires[player], naming.design_names(campaign, player)
    fleet = list(naming.new_ships(campaign, player, builds, judge, where))
    keys = [design.key for design, _, _ in fleet]
    for position, text in enumerate(adopt):
        key = names.find(text, judge, at := (*within, "adopt", position))
        if key and naming.is_researched(campaign, player, campaign.designs[key], judge, at):
            keys.append(key)
    keys, most = sorted(set(keys)), campaign.tables.figures.free_designs
    if len(keys) > most:
        chosen = listed(campaign.designs[key].name for key in keys)
        judge.refuse(where, f"A player starts with {most} designs. Drop some of {chosen}.", "FT-03")
    elif (points := sum(design.points for design, _, _ in fleet)) > empire.allowance:
        judge.refuse(
            where,
            f"This fleet is {points} NPV, and the limit is {empire.allowance}. Drop some ships.",
            "FT-03",
        )
    else:
        empire.designs = keys
        ships = [new_ship(campaign, player, design, order.name) for design, order, _ in fleet]
        campaign.ships += ships
        return ships
    return []


def _choosers(turn: Turn) -> list[str]:
    return [request.player for request in turn.step.requests if request.player in turn.acting]


def found(turn: Turn) -> None:
    campaign, free = turn.campaign, turn.campaign.tables.figures.free_dice
    for player in _choosers(turn):
        answer: Founding = turn.step.answers.get(player) or Founding(turn=0, player=player)
        empire, judge = campaign.empires[player], turn.step.judges[player]
        empire.weapons = [answer.weapons] if answer.weapons else empire.weapons
        dice = naming.research_dice(
            campaign, player, answer.research or usual_dice(campaign, empire.weapons[0]), judge
        )
        if (total := sum(count for _, count in dice)) > free:
            judge.refuse(("research",), f"That is {total} dice, and {free} are free. Take some off.", "FT-51")
            continue
        if total < free:
            judge.warn(
                ("research",), f"Only {total} of your {free} free dice are used. The rest lapse.", "FT-51"
            )
        if bare := [f for f in ("construction", "propulsion", "computer") if f not in dict(dice)]:
            judge.warn(("research",), f"With no dice in {listed(bare)}, you cannot build a warship.", "FT-53")
        for field, count in dice:
            roll_for(turn, player, field, count, f"{turn.name(player)} rolls {wording.dice(count)}", "FT-51")


def muster(turn: Turn) -> None:
    campaign = turn.campaign
    for player in _choosers(turn):
        answer: Muster = turn.step.answers.get(player) or Muster(turn=0, player=player)
        judge = turn.step.judges[player]
        add_designs(campaign, answer.designs, judge, ("designs",), player)
        builds, spare = (
            (answer.ships, answer.adopt) if answer.ships or answer.adopt else usual_fleet(campaign, player)
        )
        ships = enlist(campaign, player, builds, spare, judge)
        renumber(campaign, ships, turn.dice("ids", player))
        empire = campaign.empires[player]
        spent, fleet = campaign.points(ships), wording.fleet(campaign, ships) if ships else "no ships"
        if not judge.errors and (lapsing := empire.allowance - spent) > empire.allowance // 10:
            message = f"{lapsing} of your {empire.allowance} NPV are not spent, and lapse. Add to `ships`."
            judge.warn(("ships",), message, "FT-03")
        text = f"{turn.name(player)} musters {fleet}: {spent} of {empire.allowance} NPV."
        ledger = {player: {SHIPS: len(ships)}} if ships else {}
        turn.tell("mustered", "FT-03", text, player, weight="story", place=empire.home, ledger=ledger)


def move_on(turn: Turn) -> None:
    for player in _choosers(turn):
        del turn.campaign.empires[player].awaited[0]
    begin_when_ready(turn.campaign)


def begin_when_ready(campaign: Campaign) -> None:
    if not any(empire.awaited for empire in campaign.empires.values()):
        campaign.turn = max(campaign.turn, 1)
