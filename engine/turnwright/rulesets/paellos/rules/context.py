"""The working notes that the phases of one turn share."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from turnwright.core import Judge, Step, Where
from turnwright.rulesets.paellos.model.orders import Jump, Orders
from turnwright.rulesets.paellos.model.state import Sector
from turnwright.rulesets.paellos.rules.audiences import Narrator


class Route(Struct, frozen=True):
    """A jump order whose two ends are known and in range."""

    where: Where
    origin: str
    destination: str
    order: Jump


class Transfer(Struct, frozen=True):
    """Cargo to take aboard or put off at a planet."""

    where: Where
    planet: str
    loading: bool
    cargo: dict[str, int]


class Command(Struct):
    """One player's orders, and what has been made of them so far."""

    player: str
    orders: Orders
    judge: Judge
    sent: bool
    old_ids: set[str]
    """The ids of the player's units as the turn began. Any other was built this turn."""
    build_lists: dict[str, Where] = {}
    """Where in the file each planet's list is."""
    routes: list[Route] = []
    fuel_order: list[str] = []
    """The planets that give fuel, in the order that they give it."""
    kept_for_fuel: int = 0
    """The credits that no build list wanted."""
    transfers: list[Transfer] = []
    """Those that wait until after combat."""
    invasions: dict[str, int | None] = {}
    """How many GF to land, by planet; None for all of them."""
    bombardments: list[str] = []
    arrivals: set[str] = set()
    """The ids of the units that have jumped this turn."""
    tabletop: list[str] = []
    """The planets where the player would like to fight by hand."""
    unclear: set[str] = set()
    """Places where an order was refused, so that what follows from it is not reported as a second mistake."""

    def jump_from(self, place: str) -> Where:
        """Where in the file the first jump from a place is or, if there is none, would go."""
        return min((route.where for route in self.routes if route.origin == place), default=("jump",))

    def refuse_at(self, place: str, where: Where, message: str, rule: str) -> None:
        """Refuses for a shortage at a place, unless an order that was already refused may have caused it."""
        if place not in self.unclear:
            self.judge.refuse(where, message, rule)


class Turn(Narrator):
    def __init__(self, step: Step[Sector], *, resumed: bool = False) -> None:
        super().__init__(step)
        sector = self.sector
        orders = {} if resumed else step.answers
        self.commands = [
            Command(
                player,
                orders.get(player) or Orders(turn=sector.turn, player=player),
                step.judges[player],
                player in step.answers,
                {unit.id for unit in sector.units_of(player)},
            )
            for player in sorted(sector.playing)
        ]
        self.planets = list(sector.planets)
        """Those whose turn this step plays."""
        self.blockaded = {name: by for name in sector.planets if (by := sector.blockader(name))}
        """Who was blockading each planet as the turn began (PAE-17)."""
        self.held = {fleet.at: fleet.owner for fleet in sector.fleets if not fleet.retreating}
        """Who held each orbit as the turn began (PAE-31)."""
        self.yields = {name: planet.funds for name, planet in sector.planets.items()}
        self.credits = dict(self.yields)
        """Not yet spent, by planet."""

    def acting(self) -> Iterator[Command]:
        """Everyone whose turn has to be worked out. A rehearsal skips idle rivals, unless they retreat."""
        for command in self.commands:
            if command.sent or not self.step.rehearsal or self.sector.beaten_at(command.player):
                yield command

    def by_lot(self, players: Iterable[str], *purpose: str) -> list[str]:
        return sorted(players, key=lambda player: self.dice("lot", *purpose, player).die(1 << 32))
