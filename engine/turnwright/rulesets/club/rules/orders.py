"""Players' orders. All are judged on the position that they saw, before any is carried out."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct

from turnwright.core import Names, Step, Where, counted, listed, shown
from turnwright.rulesets.club.model.options import Amounts, Effects, Formula
from turnwright.rulesets.club.model.orders import Challenge, Deed, Extra, Orders
from turnwright.rulesets.club.model.state import Army, Club, Counts
from turnwright.rulesets.club.rules import paraphrase, wording
from turnwright.rulesets.club.rules.choices import Choices, target_of
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import Cause, follow, numbered
from turnwright.rulesets.club.rules.facts import Scope


class Order(Struct):
    kind: str
    """`attack`, `challenge`, or `do` and an action's name."""
    rule: str
    on: Scope
    price: Counts
    stakes: list[str] = []

    def repeats(self, other: "Order") -> bool:
        """Whatever the amount."""
        return self.kind == other.kind and self.on._replace(amount=1) == other.on._replace(amount=1)


class OrdersTurn(Turn):
    def __init__(self, step: Step[Club]) -> None:
        super().__init__(step)
        self.orders: list[Order] = []
        """By initiative."""
        self.moves: list[tuple[Army, str]] = []
        self.doubt("rivals")

    def given(self, kind: str) -> list[Order]:
        return [order for order in self.orders if order.kind == kind]


def read_orders(turn: OrdersTurn) -> None:
    for player in (each for each in turn.state.order if each in turn.step.answers):
        answer: Orders | Extra = turn.step.answers[player]
        reader = _Reader(turn, Choices(turn.book, player, any_time=isinstance(answer, Extra)))
        for at, deed in enumerate(answer.do):
            reader.action(deed, ("do", at))
        for at, challenge in enumerate(answer.challenge):
            reader.challenge(challenge, ("challenge", at))
        if isinstance(answer, Orders):
            for at, text in enumerate(answer.attack):
                reader.attack(text, ("attack", at))
            reader.moves(answer.move)
        photos = answer.played.photos if isinstance(answer, Extra) and answer.played else []
        if answer.dispatch or photos:
            text = f"A dispatch from {turn.name(player)}."
            turn.tell(
                "dispatch", "CLUB-01", text, player, weight="story", quote=answer.dispatch, photos=photos
            )


def pay(turn: OrdersTurn) -> None:
    """Everybody pays before anything happens. Only a purse that is shared can have run dry by now."""
    for order in list(turn.orders):
        player = order.on.who[0]
        if Choices(turn.book, player).can_pay(order.price) if any(order.price.values()) else True:
            turn.use(player, order.kind)
            cause = Cause(order.rule, f"to pay for {order.kind.partition('do ')[2] or f'the {order.kind}'}")
            follow(turn, Effects(lose={**order.price}), [order.on], cause)
        else:
            turn.orders.remove(order)
            text = f"An order of {turn.name(player)} lapses, since others have spent what it costs."
            turn.tell("lapsed", order.rule, text, player)


def act(turn: OrdersTurn) -> None:
    """CLUB-10."""
    for position, order in enumerate(turn.orders):
        if not (action := turn.book.options.actions.get(name := order.kind.partition("do ")[2])):
            continue
        on, earlier = order.on._replace(paid=order.price), turn.orders[:position]
        target = target_of(action, on)
        aim = f", at {target}" if on.place else f", against {turn.name(target)}" if target else ""
        amount = f" ({on.amount:,})" * (action.amount is not None)
        text = f"{turn.does(on.who[0], 'chooses')} {name}{amount}{aim}"
        if _is_forestalled(turn, order, action.only, earlier):
            turn.tell("lapsed", order.rule, f"{text}, but another was there first.", *on.who, weight="story")
            follow(turn, Effects(gain={**order.price}), [order.on], Cause(order.rule, "as a refund"))
            continue
        turn.tell("action", order.rule, f"{text}.", *on.who, place=on.place, weight="story")
        repeat = sum(each.repeats(order) for each in earlier)
        files = turn.state.players[on.who[0]].used.get("files", 0)
        follow(turn, action, [on], Cause(order.rule, f"({name})", (on.rival or "", files, repeat)))


def _is_forestalled(turn: OrdersTurn, order: Order, only: Formula, earlier: list[Order]) -> bool:
    """Whether another player has taken the same action, and so used up the chance of it."""
    on = order.on
    if not any(each.kind == order.kind and each.on.who != on.who for each in earlier):
        return False
    spent = sum((Counter(each.price) for each in turn.orders if each.on.who == on.who), Counter[str]())
    return not turn.reckoner()(only, on._replace(paid=spent))


class _Reader:
    def __init__(self, turn: OrdersTurn, choices: Choices) -> None:
        self.turn, self.book, self.choices, self.player = turn, turn.book, choices, choices.player
        self.judge = turn.step.judges[self.player]
        self.places = Names.of(f"a {self.book.words['place']} in this campaign", turn.state.places)
        self.own: list[Order] = []

    def attack(self, text: str, where: Where) -> None:
        if not (rules := self.choices.attacks):
            self._refuse(where, "This campaign has no attacks. Remove this.", "CLUB-01")
        elif place := self.places.find(text, self.judge, where, "CLUB-04"):
            if any(each.kind == "attack" and each.on.place == place for each in self.own):
                self._refuse(where, f"{place} is here twice. Remove one.", "CLUB-04")
            elif self.choices.is_ours(place):
                self._refuse(where, f"Your side holds {place}. Choose another {{place}}.", "CLUB-04")
            elif self._is_free(place, where, "CLUB-04"):
                order = Order("attack", "CLUB-04", self.choices.at(place), {})
                self._add(order, rules.only, rules.per_turn, rules.cost, f"attack {place}", where)

    def challenge(self, given: Challenge, where: Where) -> None:
        if not (rules := self.choices.challenges):
            self._refuse(where, "No challenge can be made in this file. Remove it.", "CLUB-05")
        elif rival := self._rival(given.rival, (*where, "rival"), "CLUB-05"):
            name = self.turn.name(rival)
            order = Order("challenge", "CLUB-05", self.choices.at(None, rival), {})
            if any(map(order.repeats, self.own)):
                self._refuse(where, "This is here twice. Remove one.", "CLUB-05")
            elif self.choices.is_engaged_with(rival):
                self._refuse(where, f"You have a {{battle}} to play with {name}. Play that first.", "CLUB-05")
            elif (stakes := self._stakes(given, rival, rules.stake, (*where, "stake"))) is not None:
                order.stakes = stakes
                self._add(order, rules.only, rules.per_turn, rules.cost, f"challenge {name}", where)

    def action(self, deed: Deed, where: Where) -> None:
        actions = Names.of("an action that can be taken in this file", self.choices.actions)
        if not (name := actions.find(deed.action, self.judge, (*where, "action"), "CLUB-10")):
            return
        action, at = self.choices.actions[name], (*where, "target")
        rule, target = numbered("ACTION", name, self.book.options.actions), None
        if bool(action.target) != bool(deed.target):
            noun = self.book.words.get(action.target or "", "rival")
            fault = f"needs its {noun}. Choose one." if action.target else "has no target. Remove it."
            self._refuse(at, f"The action {shown(name)} {fault}", rule)
            return
        if deed.target and action.target == "place":
            target = self.places.find(deed.target, self.judge, at, rule)
        elif deed.target:
            target = self._rival(deed.target, at, rule)
        on = self.choices.at(target) if action.target == "place" else self.choices.at(None, target)
        order = Order(f"do {name}", rule, on._replace(amount=deed.amount or 1), {})
        most = self.choices.most(action, on)
        if target and any(map(order.repeats, self.own)):
            self._refuse(where, "This is here twice. Remove one.", rule)
        elif action.amount is None and deed.amount is not None:
            self._refuse((*where, "amount"), f"The action {shown(name)} has no amount. Remove it.", rule)
        elif action.amount is not None and not 1 <= (deed.amount or 0) <= most:
            fix = f"Give an `amount` from 1 to {most:,}." if most > 0 else "You can have none, so remove it."
            self._refuse((*where, "amount"), f"The action {shown(name)} needs an amount. {fix}", rule)
        elif target or not action.target:
            aim = f" for {self.turn.step.names.get(target, target)}" if target else ""
            what = f"choose {shown(name)}{aim}"
            self._add(order, action.only, action.per_turn, action.cost, what, where)

    def moves(self, moves: Mapping[str, str]) -> None:
        """CLUB-09."""
        own = {wording.army_name(self.book, a): a for a in self.turn.state.armies if a.owner == self.player}
        armies, moved = Names.of(f"one of your {self.book.words['armies']}", own), dict[str, str]()
        for written, text in sorted(moves.items()):
            where = "move", written
            if not armies.matches(written) and self.turn.state.shifted:
                self._refuse(where, "You have no such {army} now.", "CLUB-09")
                continue
            name, place = armies.find(written, self.judge, where), self.places.find(text, self.judge, where)
            if not name or not place or place == own[name].at:
                continue
            reach = self.choices.reach(own[name]) if own[name].at not in self.choices.contested else []
            if name in moved:
                self._refuse(where, f"{name} has two moves. Remove one.", "CLUB-09")
            elif place not in reach:
                fix = f"It can go to {listed(reach[:12], 'or')}." if reach else "It cannot move this {turn}."
                self._refuse(where, f"{name} cannot reach {place}. {fix}", "CLUB-09")
            else:
                moved[name] = place
        self.turn.moves += [(army, moved[name]) for name, army in own.items() if name in moved]

    def _refuse(self, where: Where, message: str, rule: str) -> None:
        self.turn.object_to(self.player, where, message, rule)

    def _is_free(self, place: str, where: Where, rule: str) -> bool:
        if busy := place in self.choices.contested:
            self._refuse(where, f"A {{battle}} for {place} is still to be played. Choose another.", rule)
        return not busy

    def _rival(self, text: str, where: Where, rule: str) -> str | None:
        rival = self.turn.step.players.find(text, self.judge, where, rule)
        if rival and rival not in self.turn.state.rivals(self.player):
            self._refuse(
                where, f"{self.turn.does(rival, 'is')} not a rival of yours. Choose another player.", rule
            )
            return None
        return rival

    def _stakes(
        self, given: Challenge, rival: str, formula: Formula | None, where: Where
    ) -> list[str] | None:
        if (formula is None) == bool(given.stake):
            fix = (
                "Challenges have no stake here. Remove it." if given.stake else "Name a {place} as the stake."
            )
            self._refuse(where, fix, "CLUB-05")
            return None
        allowed: Collection[str] = set(self.choices.stakes(rival))
        stakes = []
        for at, text in enumerate(given.stake):
            place = self.places.find(text, self.judge, (*where, at), "CLUB-05")
            if place and place in allowed:
                stakes.append(place)
            elif place and self._is_free(place, (*where, at), "CLUB-05"):
                fix = (
                    f"Choose {listed(sorted(allowed)[:12], 'or')}."
                    if allowed
                    else "Challenge another player."
                )
                message = f"{place} cannot be the stake against {self.turn.name(rival)}. {fix}"
                self._refuse((*where, at), message, "CLUB-05")
        return stakes if stakes or formula is None else None

    def _add(
        self, order: Order, only: Formula, per_turn: Formula, cost: Amounts, what: str, where: Where
    ) -> None:
        choices, order.price = self.choices, self.choices.price(cost, order.on)
        left, spent = choices.left(per_turn, order.kind), Counter(order.price)
        for earlier in self.own:
            spent.update(earlier.price)
        short = [name for name in order.price if not choices.can_pay({name: spent[name]})]
        if not choices.reckon(only, order.on):
            why = f"A player may do that only if {paraphrase.condition(self.book, only)}."
        elif sum(each.kind == order.kind for each in self.own) >= left:
            some = f"You may order only {left} of these now. Remove one."
            why = some if left > 0 else "You have none of these left this {turn}. Remove it."
        elif choices.orders is not None and len(self.own) >= choices.orders:
            why = f"You have {counted(max(0, choices.orders), 'order')} in all this {{turn}}. Remove one."
        elif short:
            why = (
                f"Your orders would cost {spent[short[0]]:,} {short[0]}, and you can spend "
                f"{choices.purse(short[0]):,}."
            )
        else:
            self.own.append(order)
            self.turn.orders.append(order)
            return
        self._refuse(where, f"You cannot {what}. {why}", order.rule)
