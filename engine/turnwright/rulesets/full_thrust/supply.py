"""Stores: bought again in held sectors, and carried by freighters beyond them (FT-26, FT-27)."""

from collections import Counter
from collections.abc import Mapping

from turnwright.core import Names, Where
from turnwright.rulesets.full_thrust import technology, wording
from turnwright.rulesets.full_thrust.crews import companies, replace_crew
from turnwright.rulesets.full_thrust.design import FIGHTER, SQUADRON, Design, goods, squadrons
from turnwright.rulesets.full_thrust.model import Campaign, Ship
from turnwright.rulesets.full_thrust.tables import cost
from turnwright.rulesets.full_thrust.turn import Command, Turn

MINE_RACK = "mine rack"
_RULEBOOK_NAMES = {"subpac mine": "submunition mine", "capship mine": "capital mine"}


def overload(campaign: Campaign, design: Design, hold: Mapping[str, int]) -> int:
    """The mass that does not fit. Mines go in the racks first."""
    masses = goods(campaign.tables)
    mines = sum(count for item, count in hold.items() if item in campaign.tables.mines)
    load = sum(masses[item][0] * count for item, count in hold.items())
    return max(0, load - min(mines, design.count(MINE_RACK)) - design.cargo)


def reload_price(campaign: Campaign, ship: Ship) -> int:
    """A fighter costs the average of those that the ship carries."""
    if not ship.spent:
        return 0
    tables, design, prices = campaign.tables, campaign.design(ship), goods(campaign.tables)
    price = sum(prices[item][1] * count for item, count in ship.spent.items() if item != FIGHTER)
    if lost := ship.spent.get(FIGHTER):
        wing = sum(
            tables.systems[f.system].squadron * f.count for f in design.fittings if f.system in tables.systems
        )
        price += cost(wing, lost, SQUADRON * squadrons(tables, design))
    return price


def add(stock: dict[str, int], item: str, count: int) -> None:
    stock[item] = stock.get(item, 0) + count
    if not stock[item]:
        del stock[item]


def resupply(turn: Turn) -> None:
    """The cheapest first (FT-14)."""
    campaign = turn.campaign
    for player in turn.acting:
        ships = campaign.ships_of(player) if campaign.empires[player].plan.resupply else []
        wanting = [s for s in ships if not s.hulk and (s.spent or any(c.missing for _, c in companies(s)))]
        for ship in sorted(wanting, key=lambda ship: (reload_price(campaign, ship), ship.id)):
            if campaign.holds(player, ship.at):
                _reload(turn, ship)
            else:
                _draw_from_train(turn, ship, [each for each in ships if each.at == ship.at and not each.hulk])


def _reload(turn: Turn, ship: Ship) -> None:
    price, label = reload_price(turn.campaign, ship), turn.label(ship)
    if ship.spent and turn.affords(ship.owner, price, f"Resupplying {label}", ("resupply",)):
        text = f"{label} takes on {wording.amounts(dict(sorted(ship.spent.items())))} for {price} NPV."
        ship.spent = {}
        turn.book("resupplied", "FT-26", text, ship.owner, -price)
    for role, crew in companies(ship):
        if crew.missing and turn.campaign.options.crews:
            replace_crew(turn, ship, role, crew)


def _draw_from_train(turn: Turn, ship: Ship, train: list[Ship]) -> None:
    drawn: Counter[str] = Counter()
    for item in sorted(ship.spent):
        for freighter in train:
            if count := min(ship.spent.get(item, 0), freighter.hold.get(item, 0)):
                add(ship.spent, item, -count)
                add(freighter.hold, item, -count)
                drawn[item] += count
    if drawn:
        text = f"{turn.label(ship)} draws {wording.amounts(drawn)} from the fleet train."
        turn.tell("resupplied", "FT-27", text, ship.owner)


def read_purchases(command: Command) -> None:
    """A mapping has no order, so the ship with the cheapest load comes first (FT-14)."""
    campaign, judge, roster = command.campaign, command.judge, command.roster()
    loads = []
    for text, items in sorted(command.orders.buy.items()):
        if ship := roster.take_one(text, judge, ("buy", text)):
            wanted = _read_goods(command, items, ("buy", text))
            if ship.hulk:
                command.refuse(ship, ("buy", text), "is a hulk. Load another ship.", "FT-27")
            elif over := overload(campaign, campaign.design(ship), Counter(ship.hold) + wanted):
                command.refuse(ship, ("buy", text), f"lacks room for {over} mass of that. Buy less.", "FT-27")
            else:
                price = sum(goods(campaign.tables)[item][1] * count for item, count in wanted.items())
                loads.append((price, ship.id, list((+wanted).items())))
    command.plan.buy = [(ship_id, *line) for _, ship_id, lines in sorted(loads) for line in lines]


def _read_goods(command: Command, items: list[str], where: Where) -> Counter[str]:
    campaign = command.campaign
    wares = {item: item for item in goods(campaign.tables)}
    names = Names("a store or a mine", wares | {k: v for k, v in _RULEBOOK_NAMES.items() if v in wares})
    wanted: Counter[str] = Counter()
    for position, text in enumerate(items):
        count, name = names.split_count(text)
        if not (item := names.find(name, command.judge, (*where, position), "FT-27")):
            continue
        if missing := technology.lacking_for(campaign, command.player, item):
            needed = technology.shortfall(campaign.empires[command.player], missing)
            command.judge.refuse((*where, position), f"That needs {needed}. Research it first.", "FT-53")
        else:
            wanted[item] += count
    return wanted


def load_cargo(turn: Turn) -> None:
    campaign = turn.campaign
    for player in turn.acting:
        for ship_id, item, count in campaign.empires[player].plan.buy:
            ship, price = turn.ship(player, ship_id), goods(campaign.tables)[item][1] * count
            if not ship or ship.hulk or not campaign.holds(player, ship.at):
                turn.forgo(player, ("buy",), f"{ship_id} is not in supply, so it loads no {item}.", "FT-27")
            elif overload(campaign, campaign.design(ship), Counter(ship.hold) + Counter({item: count})):
                turn.forgo(player, ("buy",), f"{ship_id} has no room for {count} {item}.", "FT-27")
            elif turn.affords(player, price, f"Loading {count} {item}", ("buy",)):
                add(ship.hold, item, count)
                turn.book(
                    "loaded",
                    "FT-27",
                    f"{turn.label(ship)} loads {count} {item} for {price} NPV.",
                    player,
                    -price,
                )
