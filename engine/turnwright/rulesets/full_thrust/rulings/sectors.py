"""Rulings on the map and its sectors."""

from turnwright.core import Names, changed
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.fog import chart
from turnwright.rulesets.full_thrust.grid import Grid
from turnwright.rulesets.full_thrust.model import Minefield, Sector
from turnwright.rulesets.full_thrust.reports import NOBODY, mines_at
from turnwright.rulesets.full_thrust.rulings.desk import Desk
from turnwright.rulesets.full_thrust.rulings.keys import FullThrustRuling
from turnwright.rulesets.full_thrust.setup import LARGEST, Size
from turnwright.rulesets.full_thrust.tables import Amount, Count
from turnwright.rulesets.full_thrust.territory import fall


def grow_map(desk: Desk, ruling: FullThrustRuling) -> None:
    grid = desk.campaign.grid
    size = changed(ruling.size, grid.size, Size, "the size of the map", desk.judge, ("size",))
    if size == grid.size:
        return
    if not grid.size < size <= LARGEST[grid.shape]:
        desk.judge.refuse(
            ("size",), f"This map can only grow, from {grid.size} to {LARGEST[grid.shape]}.", "FT-02"
        )
        return
    desk.campaign.grid = Grid(grid.shape, size, grid.gaps)
    desk.decree(f"The map grows to {size} sectors a side.", audience="everyone")


def change_sector(desk: Desk, ruling: FullThrustRuling) -> None:
    campaign, grid = desk.campaign, desk.campaign.grid
    if not ruling.sector:
        return
    if ruling.gap is not None and (
        cell := Grid(grid.shape, grid.size).find(ruling.sector, desk.judge, ("sector",))
    ):
        _set_gap(desk, cell, gap=ruling.gap)
    changes = (ruling.value, ruling.base, ruling.deadly, ruling.owner, ruling.mines)
    if all(each is None for each in changes) or not (
        place := campaign.grid.find(ruling.sector, desk.judge, ("sector",))
    ):
        return
    if place not in campaign.sectors and ruling.value is None and not ruling.deadly:
        desk.judge.refuse(("sector",), f"{place} is unexplored. Give it a `value` too.", "FT-08")
        return
    was = campaign.sectors[place].value if place in campaign.sectors else None
    value = changed(ruling.value, was, Amount, f"the yield of {place}", desk.judge, ("value",))
    before, sector = wording.survey(campaign, place), campaign.sectors.setdefault(place, Sector())
    # First, so that whoever loses the sector remembers it as it was.
    if ruling.owner:
        _set_owner(desk, place, ruling.owner)
    sector.value = value or 0
    for key in ("base", "deadly"):
        if getattr(ruling, key) is not None:
            setattr(sector, key, getattr(ruling, key))
    witnesses = [sector.claim] if sector.claim else []
    if sector.claim:
        chart(campaign, sector.claim, place)
    if (now := wording.survey(campaign, place)) != before:
        desk.decree(f"{place} is now: {now}.", *witnesses, place=place)
    if ruling.mines is not None:
        _set_mines(desk, place, ruling.mines, witnesses)


def _set_gap(desk: Desk, place: str, *, gap: bool) -> None:
    campaign, grid = desk.campaign, desk.campaign.grid
    homes = [campaign.empires[player].home for player in campaign.playing]
    in_use = [*homes, *(s.at for s in campaign.ships), *(battle.place for battle in campaign.battles)]
    if gap and (campaign.claimant(place) or place in in_use):
        desk.judge.refuse(
            ("gap",), f"{place} is a home, is claimed or has ships in it. Clear it first.", "FT-02"
        )
    elif gap != (place in grid.gaps):
        campaign.grid = Grid(grid.shape, grid.size, tuple(sorted({*grid.gaps} ^ {place})))
        for known in (campaign.sectors, *(empire.chart for empire in campaign.empires.values())):
            known.pop(place, None)
        desk.decree(f"{place} is {'taken off' if gap else 'added to'} the map.", audience="everyone")


def _set_owner(desk: Desk, place: str, text: str) -> None:
    sector = desk.campaign.sectors[place]
    nobody = desk.step.players.means_none(text)
    owner, loser = None if nobody else desk.player(text, "owner"), sector.claim
    if owner == loser or not (owner or nobody):
        return
    sector.claim = owner
    concerned = [player for player in (owner, loser) if player]
    desk.decree(
        f"{place} is now claimed by {desk.name(owner) if owner else NOBODY}.", *concerned, place=place
    )
    if loser:
        fall(desk, place, loser)


def _set_mines(desk: Desk, place: str, mines: dict[str, int | str], witnesses: list[str]) -> None:
    """Bare numbers alone give all of its mines. Beside a change, the types that are left out stay."""
    campaign, sector = desk.campaign, desk.campaign.sectors[place]
    names = Names.of("a type of mine", campaign.tables.mines)
    if not any(isinstance(given, str) for given in mines.values()):
        sector.mines = []
    for text, given in sorted(mines.items()):
        if kind := names.find(text, desk.judge, where := ("mines", text), "FT-68"):
            was = mines_at(campaign, place)[kind]
            count = changed(given, was, Count, f"the count of {kind} at {place}", desk.judge, where)
            sector.keep_mines({kind: count})
            if count > was:
                sector.mines.append(Minefield(kind, count - was, "as the GM places them"))
    laid = mines_at(campaign, place)
    desk.decree(f"{place} has {wording.amounts(laid) if laid else 'no mines'}.", *witnesses, place=place)
