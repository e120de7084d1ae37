"""What the rules let one player do now. The judge, the form and the bot all ask here."""

from collections.abc import Iterator
from functools import cached_property

from turnwright.kit import distances
from turnwright.rulesets.club.model.options import Action, Amounts, Formula
from turnwright.rulesets.club.model.orders import MOST_ORDERS
from turnwright.rulesets.club.model.state import Army, Counts, Kind
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.reckoning import Reckoner


class Choices:
    def __init__(self, book: Book, player: str, *, any_time: bool = False) -> None:
        """`any_time` is for what is sent between battles, and not with a turn's orders."""
        self.book, self.club, self.player, self.any_time = book, book.club, player, any_time
        self.reckon, self.own = Reckoner(book), Scope((player,))
        self.contested = self.club.contested()
        wanted = book.challenges and book.challenges.any_time == any_time
        self.challenges = book.challenges if wanted else None
        self.attacks = None if any_time else book.attacks
        self.free_games = book.free_games if any_time else None
        self.actions = {
            name: each for name, each in sorted(book.options.actions.items()) if each.any_time == any_time
        }

    def left(self, formula: Formula, kind: str) -> int:
        return self.reckon.allowance(formula, self.player, kind)

    @cached_property
    def orders(self) -> int | None:
        """The limit on attacks, challenges and actions together."""
        limit = self.book.options.orders
        return None if limit is None or self.any_time else self.reckon(limit, self.own)

    def is_ours(self, place: str) -> bool:
        return self.club.side(self.club.places[place].owner) == self.club.side(self.player)

    def at(self, place: str | None, rival: str | None = None) -> Scope:
        """Unless another is named, the rival is the place's owner."""
        owner = self.club.places[place].owner if place and not self.is_ours(place) else None
        return Scope((self.player,), rival or owner, place)

    def places(self, formula: Formula, rival: str | None = None) -> Iterator[str]:
        return (name for name in self.club.places if self.reckon(formula, self.at(name, rival)))

    def targets(self) -> Iterator[str]:
        if self.attacks and self.left(self.attacks.per_turn, "attack"):
            places = self.places(self.attacks.only)
            yield from (each for each in places if each not in self.contested and not self.is_ours(each))

    def is_engaged_with(self, rival: str, kind: Kind = "challenge") -> bool:
        """Two players arrange one battle of a kind at a time."""
        arranged = (each for each in self.club.battles if each.kind == kind)
        return any({self.player, rival} <= {*each.sides} for each in arranged)

    def challengeable(self) -> Iterator[str]:
        if not (rules := self.challenges) or not self.left(rules.per_turn, "challenge"):
            return
        for rival in self.club.rivals(self.player):
            allowed = self.reckon(rules.only, self.at(None, rival)) and not self.is_engaged_with(rival)
            if allowed and (rules.stake is None or any(self.stakes(rival))):
                yield rival

    def stakes(self, rival: str) -> Iterator[str]:
        """Only what is neutral, or held by one of the two sides, can be played for."""
        club, formula = self.club, self.challenges.stake if self.challenges else None
        sides = None, club.side(self.player), club.side(rival)
        for name, place in club.places.items():
            free = name not in self.contested and club.side(place.owner) in sides
            spared = place.home and self.book.spares_homes
            if free and formula and not spared and self.reckon(formula, self.at(name, rival)):
                yield name

    def opponents(self) -> Iterator[str]:
        """With allies, if a game can have more than two sides."""
        rules, club = self.free_games, self.club
        if not rules or not self.left(rules.per_turn, "free game"):
            return
        for other in club.playing:
            ally = other in club.allies(self.player)
            allowed = rules.sides > 2 if ally else self.reckon(rules.only, self.at(None, other))
            has_room = self.reckon.allowance(rules.per_turn, other, "free game")
            if other != self.player and allowed and has_room and not self.is_engaged_with(other, "free game"):
                yield other

    def scopes(self, name: str) -> Iterator[Scope]:
        """Each way in which an action can be taken."""
        action = self.actions[name]
        if not self.left(action.per_turn, f"do {name}"):
            return
        ways = {
            "place": (self.at(each) for each in self.club.places),
            "rival": (self.at(None, each) for each in self.club.rivals(self.player)),
        }
        for on in ways.get(action.target or "", [self.own]):
            if self.reckon(action.only, on) and self.most(action, on) > 0:
                yield on

    def most(self, action: Action, on: Scope) -> int:
        """The largest amount that may be chosen."""
        return 1 if action.amount is None else self.reckon(action.amount, on)

    def price(self, cost: Amounts, on: Scope) -> Counts:
        return {self.book.spelt(name): max(0, self.reckon(each, on)) for name, each in sorted(cost.items())}

    def purse(self, counter: str) -> int:
        """What can be spent."""
        had = sum(counts[counter] for _, counts in self.book.holders(counter, self.own))
        return had - max(0, self.book.counters[counter].min)

    def can_pay(self, price: Counts) -> bool:
        return all(amount <= max(0, self.purse(name)) for name, amount in price.items())

    def mobile_armies(self) -> list[Army]:
        own = (army for army in self.club.armies if army.owner == self.player and not self.any_time)
        return [army for army in own if army.at not in self.contested]

    def reach(self, army: Army) -> list[str]:
        """An army stops where it meets another side's army, or leaves its own side's land."""
        club, rules = self.club, self.book.armies
        if not rules:
            return []
        side, moves = club.side(self.player), self.reckon(rules.moves, self.at(army.at))
        blocked = {each.at for each in club.armies if club.side(each.owner) != side}

        def onward(here: str) -> list[str]:
            if here != army.at and (here in blocked or (club.places[here].owner and not self.is_ours(here))):
                return []
            links = (each for each in club.places[here].links if each not in self.contested)
            return [each for each in links if self.reckon(rules.only, self.at(each))]

        return [name for name, away in distances([army.at], onward).items() if 0 < away <= moves]

    def claimable(self) -> list[str]:
        """With those that would come within reach, if others were taken first."""
        rules, record = self.book.claims, self.club.players[self.player]
        if not rules:
            return []
        free = (name for name in self.club.places if name not in self.contested and not self.is_ours(name))
        owners = {name: self.club.side(self.club.places[name].owner) for name in free}
        return [name for name, side in owners.items() if not side or rules.any_win or side in record.claims]

    def has_any(self) -> bool:
        """Whether there is anything to ask the player for."""
        if self.any_time and self.club.players[self.player].used.get("files", 0) >= MOST_ORDERS:
            return False
        return any(self.opponents()) or any(map(self.reach, self.mobile_armies())) or self._can_order()

    def _can_order(self) -> bool:
        if self.orders is not None and self.orders < 1:
            return False
        attacks, challenges = self.attacks, self.challenges
        return bool(
            (attacks and any(self._affords(attacks.cost, self.at(p)) for p in self.targets()))
            or (
                challenges
                and any(self._affords(challenges.cost, self.at(None, r)) for r in self.challengeable())
            )
            or any(
                self._affords(each.cost, on)
                for name, each in self.actions.items()
                for on in self.scopes(name)
            )
        )

    def _affords(self, cost: Amounts, on: Scope) -> bool:
        return self.can_pay(self.price(cost, on))


def target_of(action: Action, on: Scope) -> str | None:
    return {"place": on.place, "rival": on.rival}.get(action.target or "")
