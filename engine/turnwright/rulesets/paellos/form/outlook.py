"""What a player's orders come to so far, as the rules themselves work it out."""

from collections import Counter

from msgspec import Struct

from turnwright.core import NEUTRAL, Choice, Draft
from turnwright.rulesets.paellos.model.data import GF
from turnwright.rulesets.paellos.model.orders import Jump, Orders
from turnwright.rulesets.paellos.model.pieces import Unit
from turnwright.rulesets.paellos.model.state import Sector
from turnwright.rulesets.paellos.rules import wording
from turnwright.rulesets.paellos.rules.construct import construct
from turnwright.rulesets.paellos.rules.context import Command, Turn
from turnwright.rulesets.paellos.rules.declare import declare
from turnwright.rulesets.paellos.rules.jump import board, jump


class Forces(Struct, frozen=True):
    """What a player has at one place, at one moment of the turn."""

    ships: list[Unit]
    squadrons: list[Unit]
    aboard: Counter[str]
    ashore: Counter[str]
    """The player's garrison, and the squadrons that no ship carries."""

    @staticmethod
    def at(sector: Sector, player: str, place: str) -> "Forces":
        fleet = sector.fleet(player, place)
        squadrons = sector.squadrons(fleet.units)
        garrison = sector.planets[place].ground if sector.owns(player, place) else 0
        return Forces(
            sector.ships(fleet.units),
            squadrons,
            cargo([unit for unit in squadrons if unit.aboard], fleet.troops),
            cargo([unit for unit in squadrons if not unit.aboard], garrison),
        )


def cargo(squadrons: list[Unit], troops: int) -> Counter[str]:
    return Counter({GF: troops}) + Counter(unit.type for unit in squadrons)


class Outlook:
    def __init__(self, draft: Draft[Sector]) -> None:
        self.sector = sector = draft.state
        self.player = player = draft.request.player
        self.names, self.written = draft.names, draft.written
        self.blank = not draft.written
        """Then the fields are for a template or a form with no engine, and must allow for any orders."""
        givers = [name for name in sector.planets_of(player) if not sector.blockader(name)]
        self.fuel_givers = givers
        """The planets that are free of blockade (PAE-17, PAE-26)."""
        fleets = sector.fleets_of(player)
        self.harbours = [fleet.at for fleet in fleets if sector.ships(fleet.units)]
        self.origins = [place for place in dict.fromkeys([*self.harbours, *givers]) if sector.in_range(place)]
        """The places that have ships, then those that could build one and send it off at once (PAE-14)."""
        self.orders: Orders = draft.orders or Orders(turn=sector.turn, player=player)

        # A blank form shows what each whole fleet would take with it.
        sailing = [Jump(origin=place, to=sector.in_range(place)[0]) for place in self.origins]
        boarding = Orders(turn=sector.turn, player=player, jump=sailing) if self.blank else self.orders
        turn: Turn = draft.after(declare, construct, orders=boarding)
        command = _command(turn, player)
        places = [*sector.planets_of(player), *(fleet.at for fleet in fleets)]
        places += [route.origin for route in command.routes]
        self.built = {place: Forces.at(turn.sector, player, place) for place in places}
        """Once the planets have done their work, and before anything moves."""
        self.unspent = dict(turn.credits)
        """By planet, before fuel is paid."""
        self.routes, self.old_ids = sorted(command.routes, key=lambda route: route.where), command.old_ids
        self.moves = board(turn, command)

        self.after: Turn = draft.after(declare, construct, jump, orders=self.orders)
        """Once the fleets have jumped."""
        self.command = _command(self.after, player)
        self.ends = [fleet.at for fleet in self.after.sector.fleets_of(player)]
        """Where the player will have a fleet or, if the orders are blank, could have one."""
        if self.blank:
            starts = [*self.origins, *(fleet.at for fleet in fleets)]
            self.ends = sorted({place for start in starts for place in (start, *sector.in_range(start))})

    def owner(self, place: str) -> str | None:
        planet = self.sector.planets.get(place)
        return planet.owner if planet and planet.owner != NEUTRAL else None

    def describe(self, place: str) -> str:
        sector = self.sector
        if not (planet := sector.planets.get(place)):
            return ""
        holder = f"Held by {self.names[planet.owner]}" if planet.owner in self.names else "Neutral"
        garrison = "out of sight" if planet.hidden else f"{planet.ground} GF"
        rivals = [
            f" {self.names[fleet.owner]} has {sector.strength(fleet.units)} points in orbit."
            for fleet in sector.in_orbit(place)
            if fleet.owner != self.player
        ]
        return f"{holder}, {wording.credits(planet.credits)}, {garrison}.{''.join(rivals)}"

    def choice(self, place: str, note: str = "") -> Choice:
        return Choice(
            place, note=note, detail=self.describe(place), most=1, place=place, player=self.owner(place)
        )


def _command(turn: Turn, player: str) -> Command:
    return next(command for command in turn.commands if command.player == player)
