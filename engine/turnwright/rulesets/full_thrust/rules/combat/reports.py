"""Reading a battle's result, and refusing one that cannot have happened (FT-29)."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from msgspec import Struct

from turnwright.core import Judge, Names, Where, changed, counted, listed, name_key
from turnwright.rulesets.full_thrust.model.data import Count
from turnwright.rulesets.full_thrust.model.design import FIGHTER, MINELAYER, SQUADRON, stores
from turnwright.rulesets.full_thrust.model.orders import Fate, Result, ShipReport
from turnwright.rulesets.full_thrust.model.state import Campaign, Minefield, Ship
from turnwright.rulesets.full_thrust.rules import wording
from turnwright.rulesets.full_thrust.rules.crews import companies, crew_on_duty, on_duty
from turnwright.rulesets.full_thrust.rules.lookup import roster as roster_of

NOBODY = "nobody"
WRECKED = ("hulk", "debris")


@dataclass
class ShipResult:
    """What a battle did to one ship."""

    ship: Ship
    damage: int
    fate: Fate = "survived"
    captor: str | None = None
    crew: int = 0
    fighters: list[int] = field(default_factory=list)
    """Those lost by each squadron."""
    used: Counter[str] = field(default_factory=Counter)
    admiral: str | None = None


class Outcome(Struct):
    place: str
    winner: str | None
    tolls: list[ShipResult]
    mines: dict[str, int]
    """How many are left, of each type that was reported."""


def means_a_draw(text: str, players: Names[str]) -> bool:
    return players.means_none(text) or (name_key(text) == "draw" and not players.matches(text, exactly=True))


def at_hand(campaign: Campaign, ship: Ship) -> dict[str, int]:
    """The stores, marines and mines that a ship takes into battle. Only a minelayer can drop mines."""
    load = Counter(stores(campaign.tables, campaign.design(ship))) - Counter(ship.spent)
    mines = campaign.mines_aboard(ship) if ship.hold and campaign.design(ship).count(MINELAYER) else {}
    return {item: count for item, count in sorted({**load, **mines}.items()) if item != FIGHTER}


def pilots_ready(campaign: Campaign, ship: Ship) -> list[int]:
    """How many fighters each squadron has the pilots to fly."""
    return [min(SQUADRON, on_duty(campaign, each)) for each in companies(campaign, ship)[1:]]


def fighters_ready(campaign: Campaign, ship: Ship) -> int:
    """Each needs a pilot."""
    if not ship.pilots:
        return 0
    sound = SQUADRON * len(ship.pilots) - ship.spent.get(FIGHTER, 0)
    return min(sound - len(ship.grounded), sum(pilots_ready(campaign, ship)))


def mines_at(campaign: Campaign, place: str) -> Counter[str]:
    laid: Counter[str] = Counter()
    for minefield in campaign.sectors[place].mines:
        laid[minefield.kind] += minefield.count
    return laid


def minefields_in_battle(campaign: Campaign, place: str) -> list[Minefield]:
    """Those of a player who has no ship there have attacked already, and take no part (FT-64)."""
    sector = campaign.sectors[place]
    return sector.mines if sector.mines and sector.claim in campaign.sides(place) else []


def mines_in_battle(campaign: Campaign, place: str) -> Counter[str]:
    return mines_at(campaign, place) if minefields_in_battle(campaign, place) else Counter()


class ResultReader:
    """One result, held against the ships that are at the battle."""

    def __init__(self, campaign: Campaign, place: str, players: Names[str], judge: Judge, where: Where = ()):
        self._campaign, self._place, self._players = campaign, place, players
        self._judge, self._where = judge, where
        self._sides = campaign.sides(place)

    def of(self, result: Result) -> Outcome | None:
        """None if it is refused."""
        mistakes, winner = len(self._judge.errors), None
        is_draw = not result.winner or means_a_draw(result.winner, self._players)
        if result.winner and not is_draw:
            winner = self._side(result.winner, "winner")
        ships = [ship for fleet in self._sides.values() for ship in fleet]
        tolls = {ship.id: ShipResult(ship, ship.damage) for ship in ships}
        roster = roster_of(self._campaign, ships, "a ship in this battle")
        for text, report in result.ships.items():
            if ship := roster.take_one(text, self._judge, (*self._where, "ships", text)):
                tolls[ship.id] = self._toll(ship, report, winner, ("ships", text))
        standing = sorted({toll.ship.owner for toll in tolls.values() if toll.fate == "survived"})
        if is_draw and len(standing) == 1:
            message = "Only one side still has ships on the table. Name it as the winner."
            self._refuse(("winner",) if result.winner else (), message)
        elif not result.winner:
            message = "No winner is given, so nobody wins and the claim stands."
            self._judge.warn(self._where, message, "FT-29")
        elif winner and winner not in standing:
            message = "The winner must still have a ship on the table. Name another, or nobody."
            self._refuse(("winner",), message)
        outcome = Outcome(self._place, winner, list(tolls.values()), self._mines(result))
        return outcome if len(self._judge.errors) == mistakes else None

    def _refuse(self, where: Where, message: str, rule: str = "FT-29") -> None:
        self._judge.refuse((*self._where, *where), message, rule)

    def _side(self, text: str, *where: str | int) -> str | None:
        player = self._players.find(text, self._judge, (*self._where, *where))
        if player and player not in self._sides:
            self._refuse(where, f"{player} is not in this battle. Choose {listed(self._sides, 'or')}.")
            return None
        return player

    def _toll(self, ship: Ship, report: ShipReport, winner: str | None, where: Where) -> ShipResult:
        campaign = self._campaign
        toll = ShipResult(ship, *self._damage(ship, report, where), admiral=report.admiral)
        toll.crew, toll.fighters = report.crew, self._fighters(ship, report, where)
        toll.used = self._used(ship, report, where)
        label = wording.label(campaign, ship)
        if toll.fate == "captured":
            toll.captor = self._captor(ship, report, winner, where)
        elif report.by:
            self._refuse((*where, "by"), "Only a captured ship has a captor. Change its fate.", "FT-32")
        if toll.crew > (aboard := crew_on_duty(campaign, ship)):
            self._refuse((*where, "crew"), f"{label} had {aboard} crew factors. Write that or less.", "FT-37")
        if toll.admiral and not ship.admiral:
            self._refuse((*where, "admiral"), f"{label} has no admiral. Remove this.", "FT-63")
        return toll

    def _fighters(self, ship: Ship, report: ShipReport, where: Where) -> list[int]:
        """A bare number empties one squadron before it touches the next (FT-47)."""
        label, flown = wording.label(self._campaign, ship), pilots_ready(self._campaign, ship)
        lost = report.squadrons or [
            max(0, min(most, report.fighters - before))
            for most, before in zip(flown, accumulate(flown, initial=0), strict=False)
        ]
        at = (*where, "squadrons" if report.squadrons else "fighters")
        if max(report.fighters, sum(lost)) > (ready := fighters_ready(self._campaign, ship)):
            self._refuse(at, f"{label} could fly {counted(ready, 'fighter')}. Write that or less.", "FT-48")
        elif len(lost) > len(flown) or any(count > most for count, most in zip(lost, flown, strict=False)):
            message = f"The squadrons of {label} could fly {listed(map(str, flown)) or 'no'} fighters."
            self._refuse(at, f"{message} Give one number for each squadron, no higher than that.", "FT-48")
        elif report.fighters not in (0, sum(lost)):
            self._refuse(
                at,
                "The squadrons' losses do not add up to the fighters lost. Give only one of the two.",
                "FT-48",
            )
        return lost

    def _damage(self, ship: Ship, report: ShipReport, where: Where) -> tuple[int, Fate]:
        campaign, fate = self._campaign, report.fate
        hull, label = campaign.design(ship).hull, wording.label(campaign, ship)
        at = (*self._where, *where, "damage")
        damage = changed(report.damage, ship.damage, Count, f"the damage of {label}", self._judge, at)
        damage = min(damage, hull) if fate in WRECKED else damage  # Overkill counts past the last box.
        if not ship.damage <= damage <= hull:
            message = f"{label} has {hull} hull boxes, and came with {ship.damage} crossed off."
            self._refuse((*where, "damage"), f"{message} Write the total, from {ship.damage} to {hull}.")
        elif damage == hull and fate not in WRECKED:
            if campaign.options.overkill or fate != "survived":
                message = f"{label} has no hull left. Give its fate as hulk or debris."
                self._refuse((*where, "damage"), message, "FT-34")
            fate = "debris"
        if fate == "hulk" and not campaign.options.overkill:
            self._judge.warn((*self._where, *where), "This campaign has no hulks, so it is debris.", "FT-34")
            fate = "debris"
        return hull if fate in WRECKED else damage, fate

    def _captor(self, ship: Ship, report: ShipReport, winner: str | None, where: Where) -> str | None:
        """Whoever boarded it, or else the winner (FT-32)."""
        rivals = [side for side in self._sides if side != ship.owner]
        if not report.by:
            if winner not in rivals and len(rivals) != 1:
                message = "More than one side could have taken it. Say who, under `by`."
                self._refuse((*where, "fate"), message, "FT-32")
            return winner if winner in rivals else next(iter(rivals), None)
        captor = self._side(report.by, *where, "by")
        if captor == ship.owner:
            self._refuse(
                (*where, "by"), "A ship that its friends retake has escaped. Give that as its fate.", "FT-33"
            )
        return captor

    def _used(self, ship: Ship, report: ShipReport, where: Where) -> Counter[str]:
        used: Counter[str] = Counter()
        stock = at_hand(self._campaign, ship) if report.used else {}
        label = wording.label(self._campaign, ship)
        names = Names.of(f"something that {label} carried", stock)
        for position, text in enumerate(report.used):
            count, name = names.split_count(text)
            if item := names.find(name, self._judge, (*self._where, *where, "used", position), "FT-26"):
                used[item] += count
                if used[item] > stock[item]:
                    message = f"{label} had {stock[item]} {item}. Write no more than that."
                    self._refuse((*where, "used", position), message, "FT-26")
        return +used

    def _mines(self, result: Result) -> dict[str, int]:
        laid, left = mines_in_battle(self._campaign, self._place), {}
        names = Names.of("a type of mine in this battle", laid)
        for text, given in result.mines.items():
            if not (kind := names.find(text, self._judge, at := (*self._where, "mines", text), "FT-65")):
                continue
            count = changed(given, laid[kind], Count, f"the count of {kind}", self._judge, at)
            if count > laid[kind] or kind in left:
                self._refuse(("mines", text), f"Give one number for {kind}, from 0 to {laid[kind]}.", "FT-65")
            else:
                left[kind] = count
        return left
