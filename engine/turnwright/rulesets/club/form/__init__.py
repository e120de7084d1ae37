"""What each form offers: only what the GM's rules allow this player now."""

from collections.abc import Iterable, Mapping, Sequence

from turnwright.core import Budget, Choice, Draft, Field, counted, listed
from turnwright.kit import offer
from turnwright.rulesets.club.model.options import LIMIT, Amounts
from turnwright.rulesets.club.model.orders import ClaimList, Orders, Played
from turnwright.rulesets.club.model.state import Club
from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.battles import DRAW
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.choices import Choices, target_of
from turnwright.rulesets.club.rules.facts import Scope

_DISPATCH = Field(key="dispatch", hint="Your own words, for the story. Everybody can read them.", folded=True)


def form(draft: Draft[Club]) -> list[Field]:
    book, request = Book(draft.state), draft.request
    own = _Form(Choices(book, request.player, any_time=request.kind == "extra"), draft.names)
    match request.kind:
        case "orders":
            return [own.purses(), own.attacks(), own.moves(), own.challenges(), own.actions(), _DISPATCH]
        case "extra":
            return [
                own.purses(),
                own.challenges(),
                own.played(draft.orders and draft.orders.played),
                own.actions(),
                _DISPATCH,
            ]
        case "reply":
            return [own.reply(request.stage)]
        case "battle":
            return own.result(draft.state.battle(request.stage).sides)
        case "claims":
            return [own.claims()]
    return []


class _Form:
    def __init__(self, choices: Choices, names: Mapping[str, str]) -> None:
        self.choices, self.book, self.club, self.names = choices, choices.book, choices.club, names

    def purses(self) -> Field:
        choices = self.choices
        costs = [
            each.cost for each in (choices.attacks, choices.challenges, *choices.actions.values()) if each
        ]
        spent = sorted({self.book.spelt(name) for cost in costs for name in cost})
        return Field(key=None, budgets=[Budget(name, max(0, choices.purse(name))) for name in spent])

    def attacks(self) -> Field:
        rules, choices = self.choices.attacks, self.choices
        places = self._places(choices.targets(), rules.cost if rules else {})
        left = choices.left(rules.per_turn, "attack") if rules else 0
        hint = (
            f"Choose {counted(left, self.book.words['place'], self.book.words['places'])}, or none. "
            f"{self._limit()}"
        )
        return offer(Orders, "attack", places, hint=hint.strip())

    def moves(self) -> Field:
        parts = [
            Field(
                key=wording.army_name(self.book, army),
                hint=f"It is at {army.at}, and stays there unless you choose.",
                choices=self._places(reach),
                example=reach[0],
                place=army.at,
            )
            for army in self.choices.mobile_armies()
            if (reach := self.choices.reach(army))
        ]
        return Field(key="move", parts=parts, hidden=not parts)

    def challenges(self) -> Field:
        rules, kinds = self.choices.challenges, []
        for rival in self.choices.challengeable():
            hint = "Choose what to play for. Add others after it, in case a rival names it first."
            stakes = self._places(self.choices.stakes(rival))
            stake = Field(key="stake", hint=hint, choices=stakes, ordered=True, hidden=not stakes)
            price = self._price(rules.cost if rules else {}, self.choices.at(None, rival))
            kinds.append(
                Field(
                    key=None,
                    title=f"Challenge {self.names[rival]}",
                    hint=price,
                    preset={"rival": rival},
                    parts=[stake],
                    player=rival,
                )
            )
        first = next(iter(self.choices.stakes(kinds[0].preset["rival"])), None) if kinds else None
        example = [kinds[0].preset | ({"stake": [first]} if first else {})] if kinds else None
        left = self.choices.left(rules.per_turn, "challenge") if rules else 0
        hint = self.book.say(f"You may make {left} more this {{turn}}. {self._limit()}").strip()
        return Field(key="challenge", hint=hint, parts=kinds, example=example, hidden=not kinds)

    def actions(self) -> Field:
        kinds, example = [], None
        for name, action in self.choices.actions.items():
            if not (ways := list(self.choices.scopes(name))):
                continue
            targets = [str(target_of(action, on)) for on in ways if action.target]
            offered = (
                self._places(targets, action.cost) if action.target == "place" else self._players(targets)
            )
            target = Field(
                key="target",
                title=wording.sentence(self.book.words.get(action.target or "", "rival")),
                choices=offered,
                hidden=not targets,
            )
            prices = {self._price(action.cost, on) for on in ways}
            price = prices.pop() if len(prices) == 1 else ""
            most, chosen = max(self.choices.most(action, on) for on in ways), action.amount is not None
            amount = Field(
                key="amount", hint=f"From 1 to {most:,}.", initial=1 if chosen else None, hidden=not chosen
            )
            if chosen and action.cost:
                price = f"It costs {wording.amounts(self.book, action.cost)}."
            hint = f"{wording.sentence(wording.effects(self.book, action).replace('they ', 'you '))}. {price}"
            kinds.append(
                Field(
                    key=None,
                    title=wording.sentence(name),
                    hint=hint.strip(),
                    preset={"action": name},
                    parts=[target, amount],
                )
            )
            aim = {"target": targets[0]} if targets else {}
            example = example or [{"action": name, **aim, **({"amount": 1} if chosen else {})}]
        comment = " ".join([*(f"{each.title}: {each.hint}" for each in kinds), self._limit()]).strip()
        return Field(
            key="do",
            title="Actions",
            hint=self._limit(),
            comment=comment,
            parts=kinds,
            example=example,
            hidden=not kinds,
        )

    def played(self, given: Played | None) -> Field:
        rules, player, others = self.choices.free_games, self.choices.player, list(self.choices.opponents())
        if not rules or not others:
            return Field(key="played", hidden=True)
        chosen = [each for each in others if given and {each, self.names[each]} & {*given.against}]
        places = (
            self._places(self.choices.places(rules.at, (chosen or others)[0])) if rules.at is not None else {}
        )
        parts = [
            offer(Played, "against", self._players(others), title="Who else played"),
            offer(Played, "at", places, title="Where"),
            *self.result([player, *chosen], [] if chosen else others),
            Field(key="photos", hint="Pictures of the table, for all to see."),
        ]
        example: dict[str, object] = {"against": others[-1:], "winner": player}
        example |= {"at": parts[1].example} if places else {}
        if scores := self.book.scores:
            example["scores"] = {player: dict.fromkeys(scores, 1), others[-1]: dict.fromkeys(scores, 0)}
        hint = "Report a game that you have played. It counts once the others confirm it."
        return Field(
            key="played", title="A game that you have played", hint=hint, parts=parts, example=example
        )

    def result(self, sides: list[str], others: Sequence[str] = ()) -> list[Field]:
        """`others` may turn out to have played too."""
        rules = self.book.options
        winners = self._players([*sides, *others])[""] + [Choice(DRAW, "A draw")] * rules.draws
        either = listed((str(each.value) for each in winners), "or")
        scores = [
            Field(
                key=each,
                names=[self.names[each]],
                title=self.names[each],
                player=each,
                parts=[self._score(name, example=int(each == sides[0])) for name in self.book.scores],
                folded=each in others,
            )
            for each in (*sides, *others)
        ]
        return [
            Field(
                key="winner",
                title="Who won",
                comment=f"Who won: {either}.",
                choices={"": winners},
                example=sides[0],
            ),
            Field(key="scores", parts=scores, hidden=not rules.scores),
        ]

    def _score(self, name: str, example: int) -> Field:
        most = self.book.scores[name]
        return Field(
            key=name,
            title=wording.sentence(name),
            hint=f"Up to {most:,}." * (1 < most < LIMIT),
            choices={"": [Choice(1, "Yes"), Choice(0, "No")]} if most == 1 else {},
            example=example,
        )

    def reply(self, stage: str) -> Field:
        battle = self.club.battle(stage)
        labels = ("Yes, that is right", "No, it is not") if battle.claimed else ("Accept", "Refuse")
        answers = [Choice(True, labels[0]), Choice(False, labels[1])]
        comment = " ".join([*wording.briefing(self.book, battle, self.names), "Answer yes or no."])
        return Field(key="accept", title="Your answer", comment=comment, choices={"": answers}, example=True)

    def claims(self) -> Field:
        wins, rules = self.club.players[self.choices.player].claims, self.book.claims
        near, places = set(self.choices.places(rules.only if rules else "no")), self.choices.claimable()
        groups = {
            "Within reach": [p for p in places if p in near],
            "If you take others first": [p for p in places if p not in near],
        }
        offered = {heading: [self._place(name) for name in its] for heading, its in groups.items() if its}
        beaten = listed(self.names.get(side, side) for side in sorted(wins))
        hint = f"You have {counted(sum(wins.values()), 'win')} to use, over {beaten}. Add spare choices too."
        return offer(ClaimList, "claim", offered, hint=hint, ordered=True)

    def _limit(self) -> str:
        orders = self.choices.orders
        return "" if orders is None else f"You have {counted(orders, 'order')} in all."

    def _price(self, cost: Amounts, on: Scope) -> str:
        price = [f"{amount:,} {name}" for name, amount in self.choices.price(cost, on).items() if amount]
        return f"It costs {listed(price)}." if price else ""

    def _players(self, players: Iterable[str]) -> dict[str, list[Choice]]:
        return {"": [Choice(each, self.names[each], most=1, player=each) for each in players]}

    def _places(self, places: Iterable[str], cost: Amounts | None = None) -> dict[str, list[Choice]]:
        groups: dict[str, list[Choice]] = {}
        for name in places:
            owner = self.club.places[name].owner
            heading = f"Held by {self.names[owner]}" if owner else "Neutral"
            heading = "Yours" if owner == self.choices.player else heading
            groups.setdefault(heading, []).append(self._place(name, cost))
        return groups

    def _place(self, name: str, cost: Amounts | None = None) -> Choice:
        place, price = self.club.places[name], self.choices.price(cost or {}, self.choices.at(name))
        spot = name if self.club.chart != "none" else None
        return Choice(
            name, note=wording.note(place, self.names), uses=price, most=1, place=spot, player=place.owner
        )
