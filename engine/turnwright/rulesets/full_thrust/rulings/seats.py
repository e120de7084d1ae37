"""Players who join and leave."""

import msgspec

from turnwright.core import Ending, Step
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.fog import renumber
from turnwright.rulesets.full_thrust.founding import begin_when_ready, enlist, usual_fleet
from turnwright.rulesets.full_thrust.generate import starting_research
from turnwright.rulesets.full_thrust.model import Campaign, Empire
from turnwright.rulesets.full_thrust.rulings.desk import Desk
from turnwright.rulesets.full_thrust.rulings.keys import FullThrustRuling
from turnwright.rulesets.full_thrust.setup import DESIGNS_WITHOUT_SHIPS, EmpireSetup, found_empire
from turnwright.rulesets.full_thrust.tables import SPECIES


def join(step: Step[Campaign], player: str, ruling: FullThrustRuling) -> None:
    """A newcomer has no turn 0, so gets the usual research and fleet unless the GM says otherwise."""
    desk, campaign, given = Desk(step), step.state, ruling.empire or EmpireSetup()
    if not (home := _home(desk, given)):
        return
    rolled = starting_research(campaign, desk.dice("join", player)) if campaign.options.research else {}
    usual = {
        given.weapons or "human" if field in SPECIES else field: level for field, level in rolled.items()
    }
    seat = msgspec.structs.replace(given, research=given.research or usual, ships=given.ships or [])
    found_empire(campaign, player, home, seat, ("empire",), step.gm)
    if given.ships is None and given.adopt:
        step.gm.refuse(("empire", "adopt"), DESIGNS_WITHOUT_SHIPS, "FT-03")
    elif given.ships is None:
        enlist(campaign, player, *usual_fleet(campaign, player), step.gm, ("join",))
    renumber(campaign, campaign.ships_of(player), desk.dice("ids", player))
    fleet = "the usual fleet" if given.ships is None else wording.fleet(campaign, campaign.ships_of(player))
    desk.decree(f"{desk.name(player)} makes a home at {home}, with {fleet}.", player, place=home)


def _home(desk: Desk, given: EmpireSetup) -> str | None:
    """Unless the GM chooses: the free sector that is furthest from any claim."""
    campaign = desk.campaign
    taken = {place for place, sector in campaign.sectors.items() if sector.claim or sector.deadly}
    taken |= {ship.at for ship in campaign.ships} | {campaign.empires[each].home for each in campaign.playing}
    if given.home:
        home = campaign.grid.find(given.home, desk.judge, ("empire", "home"))
        if home in taken:
            desk.judge.refuse(
                ("empire", "home"), f"{home} is claimed, occupied or deadly. Choose another.", "FT-02"
            )
            return None
        return home
    moves = campaign.grid.moves_to(sorted(taken))
    free = [place for place in campaign.grid.touching if place not in taken]
    if not free:
        desk.judge.refuse(
            ("join",), "No sector is free for a home. First free one, or raise the map's `size`.", "FT-02"
        )
    return max(free, key=lambda place: moves.get(place, 0), default=None)


def leave(step: Step[Campaign], player: str) -> None:
    """Its ships vanish, and its sectors are there for the taking."""
    desk, campaign = Desk(step), step.state
    if campaign.empires[player].out:
        step.gm.refuse(("leave",), f"{desk.name(player)} is out of the campaign already.")
        return
    campaign.remove(campaign.ships_of(player))
    for place in campaign.claims(player):
        campaign.sectors[place].claim, campaign.sectors[place].mines = None, []
    campaign.empires[player] = Empire(campaign.empires[player].home, out=True)
    desk.decree(f"The ships of {desk.name(player)} are gone, and its sectors are unclaimed.", player)
    begin_when_ready(campaign)
    if not campaign.playing:
        campaign.battles, campaign.ending = [], Ending(campaign.turn, [], "Every player has left.")
