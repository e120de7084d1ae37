"""Finding the ships, designs and fields that an order means."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from turnwright.core import Judge, Names, Where, counted, name_key, shown
from turnwright.rulesets.full_thrust import technology, wording
from turnwright.rulesets.full_thrust.design import Design
from turnwright.rulesets.full_thrust.model import Campaign, Ship
from turnwright.rulesets.full_thrust.orders import Builds, NewShip, ResearchDice

MOST_AT_ONCE = 100
MOST_DICE = 5000


class Roster:
    """Some ships, to be picked once each by id, name, former name or design. A design means its first."""

    def __init__(self, campaign: Campaign, ships: Sequence[Ship], what: str) -> None:
        self._campaign, self._ships, self._what = campaign, ships, what
        self._taken: set[int] = set()

    @property
    def left(self) -> list[Ship]:
        return [ship for position, ship in enumerate(self._ships) if position not in self._taken]

    @cached_property
    def _names(self) -> Names[tuple[int, ...]]:
        """Each stands for the positions of the ships that it could mean."""
        campaign, ships = self._campaign, self._ships
        groups: dict[str, tuple[int, ...]] = {}
        for position, ship in enumerate(ships):
            design = campaign.design(ship).name
            for name in filter(None, dict.fromkeys([ship.name, design, f"{design} hulk" * ship.hulk])):
                groups[name] = (*groups.get(name, ()), position)
        former = {name: (position,) for position, ship in enumerate(ships) for name in ship.former}
        ids = {ship.id: (position,) for position, ship in enumerate(ships)}
        return Names(self._what, former | groups | ids)

    def particular(self, text: str) -> Ship | None:
        """The ship, if only one could be meant."""
        groups = self._names.matches(self._unlabelled(text))
        return self._ships[groups[0][0]] if [len(group) for group in groups] == [1] else None

    def _unlabelled(self, text: str) -> str:
        """People copy `Wren blue-3` and `Dawn (Wren)` from a sheet or a log."""
        could_be_label = "(" in text or (" " in text and text[-1].isdigit())
        if not could_be_label or self._names.matches(text, exactly=True):
            return text
        labelled = [
            ship.id
            for ship in self._ships
            if name_key(text)
            in (name_key(label(self._campaign, ship)) for label in (wording.label, wording.full_label))
        ]
        return labelled[0] if len(labelled) == 1 else text

    def take(self, text: str, judge: Judge, where: Where) -> list[Ship]:
        count, name = self._names.split_count(self._unlabelled(text))
        if not (group := self._names.find(name, judge, where)):
            return []
        free = [position for position in group if position not in self._taken]
        if not count or len(free) < count:
            left = f"{counted(len(free), 'is', 'are')} left without this order"
            judge.refuse(where, f"{shown(text)} asks for {counted(count, 'ship')}, and {left}. Change it.")
            return []
        self._taken.update(free[:count])
        return [self._ships[position] for position in free[:count]]

    def take_all(self, texts: Sequence[str], judge: Judge, where: Where) -> Iterator[tuple[Ship, Where]]:
        """Ships that are named outright are set aside first, so that `2 Wren` means two others."""
        taken = {
            position: self.take(texts[position], judge, (*where, position))
            for position in sorted(range(len(texts)), key=lambda at: not self.particular(texts[at]))
        }
        return ((ship, (*where, position)) for position in sorted(taken) for ship in taken[position])

    def take_one(self, text: str, judge: Judge, where: Where) -> Ship | None:
        groups = self._names.matches(text := self._unlabelled(text))
        if len(groups) == 1 and len(groups[0]) > 1:
            example = self._ships[groups[0][0]].id
            judge.refuse(where, f"{shown(text)} could be several ships. Write an id, such as {example}.")
            return None
        if not self._names.find(text, judge, where):
            return None
        return next(iter(self.take(text, judge, where)), None)


def listed_ships(asked: str | list[str] | None) -> list[str] | None:
    """None for all of them, whether that is written `all` or `[all]`."""
    return asked if isinstance(asked, list) and list(map(name_key, asked)) != ["all"] else None


def design_names(campaign: Campaign, player: str) -> Names[str]:
    return Names("a design", {design.name: design.key for design in campaign.catalogue(player)})


def is_researched(campaign: Campaign, player: str, design: Design, judge: Judge, where: Where) -> bool:
    if missing := technology.lacking(campaign, player, design):
        judge.refuse(where, lacks(campaign, player, design, missing), "FT-53")
    return not missing


def lacks(campaign: Campaign, player: str, design: Design, missing: list[technology.Advance]) -> str:
    empire = campaign.empires[player]
    text = f"{design.name} still needs {technology.shortfall(empire, missing)}."
    if all(technology.may_use_early(campaign.tables, empire, each) for each in missing) and not design.early:
        early = ", ".join(each.name for each in missing)
        return f"{text} Research that, or draw a version with `early: [{early}]`, at double mass."
    return f"{text} Research counts from the turn after it is rolled."


def new_ships(
    campaign: Campaign, player: str, builds: Builds, judge: Judge, where: Where, *, granted: bool = False
) -> Iterator[tuple[Design, NewShip, Where]]:
    """Each ship of a build list whose design the player has the research for, or is `granted` by the GM."""
    designs = design_names(campaign, player)
    ships = [*campaign.ships_of(player), *(keel.ship for keel in campaign.empires[player].yard)]
    taken = {name_key(ship.name) for ship in ships if ship.name}
    for position, item in enumerate(builds):
        at, order = (*where, position), NewShip(design=item) if isinstance(item, str) else item
        count, name = designs.split_count(order.design)
        key = designs.find(name, judge, at)
        if not key or not (granted or is_researched(campaign, player, campaign.designs[key], judge, at)):
            continue
        if not 1 <= count <= MOST_AT_ONCE:
            judge.refuse(at, f"Order from 1 to {MOST_AT_ONCE} ships at a time.")
        elif order.name and (count > 1 or name_key(order.name) in taken):
            judge.refuse(
                at, f"Only one of your ships can be called {shown(order.name)}. Choose another name."
            )
        else:
            taken |= {name_key(order.name)} if order.name else set()
            yield from [(campaign.designs[key], order, at)] * count


def open_field(campaign: Campaign, player: str, text: str, judge: Judge, where: Where) -> str | None:
    field = technology.field_names(campaign.tables).find(text, judge, where, "FT-52")
    if field and not technology.is_open(campaign.empires[player], field):
        message = f"{wording.field(field)} weapons are closed to you until you scrap a prize that has them."
        judge.refuse(where, f"{message} Choose another field.", "FT-55")
        return None
    return field


def research_dice(campaign: Campaign, player: str, dice: ResearchDice, judge: Judge) -> list[tuple[str, int]]:
    """Dice by field: in the order of a list or, since a mapping has none, the fewest first (FT-14)."""
    names = technology.field_names(campaign.tables)
    asked: list[tuple[str | int, tuple[int, str]]]
    if isinstance(dice, dict):
        asked = sorted(((key, (count, key)) for key, count in dice.items()), key=lambda each: each[1])
    else:
        asked = list(enumerate(map(names.split_count, dice)))
    found: dict[str, int] = {}
    for key, (count, text) in asked:
        if field := open_field(campaign, player, text, judge, ("research", key)):
            found[field] = found.get(field, 0) + count
    if sum(found.values()) > MOST_DICE:
        judge.refuse(("research",), f"One turn's orders can roll {MOST_DICE} dice at most.", "FT-52")
        return []
    return [(field, count) for field, count in found.items() if count]
