"""Rulings on the map and its sectors."""

from turnwright.core import Names
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.fog import chart
from turnwright.rulesets.full_thrust.grid import Grid
from turnwright.rulesets.full_thrust.model import Minefield, Sector
from turnwright.rulesets.full_thrust.reports import NOBODY
from turnwright.rulesets.full_thrust.rulings.desk import Desk
from turnwright.rulesets.full_thrust.rulings.keys import FullThrustRuling
from turnwright.rulesets.full_thrust.setup import LARGEST
from turnwright.rulesets.full_thrust.territory import fall


def grow_map(desk: Desk, ruling: FullThrustRuling) -> None:
    grid = desk.campaign.grid
    if ruling.size is None or ruling.size == grid.size:
        return
    if not grid.size < ruling.size <= LARGEST[grid.shape]:
        desk.judge.refuse(
            ("size",), f"This map can only grow, from {grid.size} to {LARGEST[grid.shape]}.", "FT-02"
        )
        return
    desk.campaign.grid = Grid(grid.shape, ruling.size, grid.gaps)
    desk.decree(f"The map grows to {ruling.size} sectors a side.", audience="everyone")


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
    before, sector = wording.survey(campaign, place), campaign.sectors.setdefault(place, Sector())
    for key in ("value", "base", "deadly"):
        if getattr(ruling, key) is not None:
            setattr(sector, key, getattr(ruling, key))
    if ruling.owner:
        _set_owner(desk, place, ruling.owner)
    witnesses = [sector.claim] if sector.claim else []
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
    if owner:
        chart(desk.campaign, owner, place)
    if loser:
        fall(desk, place, loser)


def _set_mines(desk: Desk, place: str, mines: dict[str, int], witnesses: list[str]) -> None:
    names, laid = Names.of("a type of mine", desk.campaign.tables.mines), {}
    for text, count in sorted(mines.items()):
        if (kind := names.find(text, desk.judge, ("mines", text), "FT-68")) and count:
            laid[kind] = count
    desk.campaign.sectors[place].mines = [
        Minefield(kind, n, "as the GM places them") for kind, n in laid.items()
    ]
    desk.decree(f"{place} has {wording.amounts(laid) if laid else 'no mines'}.", *witnesses, place=place)
