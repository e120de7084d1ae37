"""Rulings on one player's bank, research and ships."""

from turnwright.core import Where, changed, name_key, shown
from turnwright.rulesets.full_thrust import naming, technology, wording
from turnwright.rulesets.full_thrust.crews import unman
from turnwright.rulesets.full_thrust.fog import chart, renumber
from turnwright.rulesets.full_thrust.model import Ship
from turnwright.rulesets.full_thrust.rulings.desk import Desk
from turnwright.rulesets.full_thrust.rulings.keys import FullThrustRuling
from turnwright.rulesets.full_thrust.shipyard import new_ship
from turnwright.rulesets.full_thrust.tables import QUALITIES, Amount, Count


def change_empire(desk: Desk, ruling: FullThrustRuling) -> None:
    if ruling.player and (player := desk.player(ruling.player, "player")):
        for change in (_treasury, _research, _add, _move, _remove, _damage, _quality, _rename):
            change(desk, ruling, player)


def _roster(desk: Desk, player: str) -> naming.Roster:
    return naming.Roster(desk.campaign, desk.campaign.ships_of(player), f"a ship of {desk.name(player)}")


def _one(desk: Desk, player: str, text: str, where: Where) -> Ship | None:
    return _roster(desk, player).take_one(text, desk.judge, where)


def _treasury(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    if ruling.npv:
        desk.campaign.empires[player].bank += ruling.npv
        desk.decree(
            f"{desk.name(player)} {'gains' if ruling.npv > 0 else 'loses'} {abs(ruling.npv)} NPV.", player
        )


def _research(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    empire, fields = desk.campaign.empires[player], technology.field_names(desk.campaign.tables)
    for species in sorted(set(ruling.weapons) - set(empire.weapons)):
        empire.weapons.append(species)
        desk.decree(f"{desk.name(player)} may now research {wording.field(species)} weapons.", player)
    for text, given in sorted(ruling.research.items()):
        if not (field := fields.find(text, desk.judge, where := ("research", text))):
            continue
        was = empire.research.get(field, 0)
        level = changed(given, was, Amount, f"the level of {wording.field(field)}", desk.judge, where)
        if not technology.is_open(empire, field):
            desk.judge.refuse(where, f"Open that field too, with `weapons: {field}`.", "FT-55")
        elif level != was:
            empire.research[field] = level
            desk.decree(f"{desk.name(player)} now has {wording.field(field)} {level}.", player)


def _add(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    campaign = desk.campaign
    if not ruling.add or not (place := _berth(desk, player, ruling.at, "at")):
        return
    builds = naming.new_ships(campaign, player, ruling.add, desk.judge, ("add",), granted=True)
    if ships := [
        new_ship(campaign, player, design, order.name, QUALITIES.index(order.crew or "green"))
        for design, order, _ in builds
    ]:
        renumber(campaign, ships, desk.dice("ids", player))
        campaign.ships += ships
        _station(desk, ships, place, f"gains {wording.fleet(campaign, ships)} at")


def _move(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    if not ruling.move or not (place := _berth(desk, player, ruling.to, "to")):
        return
    if ships := [ship for ship, _ in _roster(desk, player).take_all(ruling.move, desk.judge, ("move",))]:
        _station(desk, ships, place, f"has {wording.fleet(desk.campaign, ships)} moved to")


def _berth(desk: Desk, player: str, text: str | None, key: str) -> str | None:
    campaign = desk.campaign
    place = campaign.grid.find(text, desk.judge, (key,)) if text else campaign.empires[player].home
    if place and place not in campaign.sectors:
        message = f"{place} is unexplored. Give it a value too, with `sector` and `value`."
        desk.judge.refuse((key,), message, "FT-08")
        return None
    return place


def _station(desk: Desk, ships: list[Ship], place: str, how: str) -> None:
    """Claims and battles follow from the next moves."""
    player = ships[0].owner
    for ship in ships:
        ship.at, ship.came_from, ship.fleeing = place, None, False
    chart(desk.campaign, player, place)
    desk.decree(f"{desk.name(player)} {how} {place}.", player, place=place)


def _remove(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    if ships := [ship for ship, _ in _roster(desk, player).take_all(ruling.remove, desk.judge, ("remove",))]:
        desk.campaign.remove(ships)
        text = f"{desk.name(player)} loses {wording.fleet(desk.campaign, ships)}."
        desk.decree(text, player, fallen=wording.fallen(desk.campaign, ships))


def _damage(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    for text, given in sorted(ruling.damage.items()):
        if not (ship := _one(desk, player, text, where := ("damage", text))):
            continue
        boxes = changed(given, ship.damage, Count, f"the damage of {desk.label(ship)}", desk.judge, where)
        if boxes > (hull := desk.campaign.design(ship).hull):
            message = f"{desk.label(ship)} has {hull} hull boxes, and this crosses off {boxes}. Write less."
            desk.judge.refuse(where, message)
        elif boxes != ship.damage:
            fallen = wording.fallen(desk.campaign, [ship] if boxes == hull else [])
            ship.damage, ship.hulk = boxes, boxes == hull
            if ship.hulk:
                ship.prize, ship.fleeing, ship.hold = False, False, {}
                unman(desk.campaign, ship)
            desk.decree(
                f"{desk.label(ship)} now has {boxes} of {hull} boxes crossed off.", player, fallen=fallen
            )


def _quality(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    for text, quality in sorted(ruling.quality.items()):
        ship, level = _one(desk, player, text, ("quality", text)), QUALITIES.index(quality)
        if ship and ship.crew.quality != level:
            ship.crew.quality, ship.crew.battles = level, 0
            desk.decree(f"The crew of {desk.label(ship)} are now {wording.quality(level)}.", player)


def _rename(desk: Desk, ruling: FullThrustRuling, player: str) -> None:
    for text, name in sorted(ruling.rename.items()):
        if not (ship := _one(desk, player, text, ("rename", text))) or ship.name == name:
            continue
        others = [each for each in desk.campaign.ships_of(player) if each is not ship]
        if name_key(name) in (name_key(label) for each in others for label in (each.id, each.name) if label):
            desk.judge.refuse(("rename", text), f"Another ship is called {shown(name)}. Choose another name.")
            continue
        desk.decree(f"{desk.label(ship)} is renamed {name}.", player)
        ship.former, ship.name = [*ship.former, *filter(None, [ship.name])], name
