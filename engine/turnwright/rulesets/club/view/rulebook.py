"""The rules page, written from the GM's rules and in the GM's words for things."""

import re
from collections.abc import Iterator

from turnwright.core import Row, Section, Table, Text, counted, listed
from turnwright.rulesets.club.model.options import LIMIT, Amounts, Formula, Rule
from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.book import Book, subject_of
from turnwright.rulesets.club.rules.effects import numbered
from turnwright.rulesets.club.rules.formulas import span
from turnwright.rulesets.club.rules.paraphrase import amount, condition, provided
from turnwright.rulesets.club.rules.tables import rows_of, sides_of
from turnwright.rulesets.club.rules.wording import sentence

Lines = Iterator[tuple[str | None, str]]
"""Paragraphs, each with the rule that it states."""

_WHEN = {
    "start": "When a player starts the campaign", "turn start": "When a {turn} begins",
    "battle": "When a {battle} is arranged", "result": "After a {battle} is played",
    "win": "When a player wins a {battle}", "draw": "When a player draws a {battle}",
    "loss": "When a player loses a {battle}",
    "unplayed": "When a {battle} is not played", "refusal": "When a player refuses a challenge",
    "bye": "When a player has a bye", "unopposed": "When a player tries for a {place} and meets nobody",
    "capture": "When a player takes a {place}", "lost place": "When a player loses a {place}",
    "turn end": "When a {turn} ends", "campaign end": "When the campaign ends",
}  # fmt: skip
_FOR = {
    "team": "for each {team}", "place": "for each {place} and its owner", "campaign": "once for everybody",
    "random place": "for one {place} that is drawn by lot, and its owner",
    "holding": "for each {place} that a player holds", "army": "wherever a player has any {armies}",
}  # fmt: skip
_RIVALS = {
    "fight": "they all fight in one {battle}",
    "first": "only the first by initiative goes ahead",
    "nobody": "none of them goes ahead",
}
_PAIRING = {
    "round robin": "so that everybody meets everybody in turn",
    "swiss": "with those who are closest in the standings and whom they have met least",
    "random": "by lot, with those whom they have met least",
}
_BEATEN = {"retreat": "falls back", "home": "goes home, or else falls back", "destroyed": "is destroyed"}


def rulebook(book: Book) -> list[Section]:
    own_words = [Text(each) for each in (book.options.about_it or "").split("\n") if each.strip()]
    chapters = {
        "Each {turn}": _turn(book),
        "How {battles} arise": _ways_to_battle(book),
        "{battles}": _battles(book),
        "{places}": _places(book),
        "Actions": _actions(book),
        "What is counted": _counters(book),
        "What happens when": (
            (f"RULE-{n}", _rule(book, rule)) for n, rule in enumerate(book.options.rules, 1)
        ),
        "Winning": _winning(book),
    }
    *sections, last = (
        Section(sentence(book.say(title)), [Text(_tidy(book.say(text)), rule) for rule, text in lines])
        for title, lines in chapters.items()
    )
    return [
        each
        for each in (Section("About this campaign", [*own_words]), *sections, *_tables(book), last)
        if each.parts
    ]


def _tidy(text: str) -> str:
    """The GM's word for a thing may begin with a vowel, and a quotation may bring its own full stop."""
    return re.sub(r"(?<=[.!?]”)\.", "", re.sub(r"\b([Aa]) (?=[aeio])", r"\1n ", text))


def _bare(book: Book, formula: Formula) -> str:
    return re.sub(r"^their (\S+'s )?(?!.*[+−×÷,])", "", amount(book, formula))


def _best(book: Book, formula: Formula) -> str:
    """Such as "the most wins". The highest of minus something is the lowest of it."""
    lowest = re.fullmatch(r"- ?([\w' ]+)", str(formula))
    text = _bare(book, lowest[1] if lowest else formula)
    if re.fullmatch(r"(?!total |the )[\w ]+[^s]s", text):
        return f"the {'fewest' if lowest else 'most'} {text}"
    plain = re.fullmatch(r"(?!the )[\w ]+", text)
    return f"the {'lowest' if lowest else 'highest'} {'' if plain else 'figure for '}{text}"


def _terms(book: Book, per_turn: Formula, cost: Amounts) -> str:
    often = (
        f"up to {per_turn} times" if isinstance(per_turn, int) else f"as often as {amount(book, per_turn)}"
    )
    often = {"1": "once", "2": "twice"}.get(str(per_turn), often)
    price = f" It costs {wording.amounts(book, cost)}." * bool(cost)
    return f" They may do so {often} in a {{turn}}.{price}"


def _turn(book: Book) -> Lines:
    rules = book.options
    limit = (
        ""
        if rules.orders is None
        else f" The most attacks, challenges and actions in all is {amount(book, rules.orders)}."
    )
    order = f"the side with {_best(book, rules.initiative)} goes first"
    planned = [each for each in (book.challenges, *rules.actions.values()) if each and not each.any_time]
    has_orders = bool(book.attacks or book.armies or planned)
    opening = " In each, players first give their orders, and then play their {battles}." * has_orders
    yield (
        "CLUB-01",
        f"The campaign lasts {rules.turns} {{turn{'s' * (rules.turns > 1)}}}.{opening}{limit} Where it "
        f"matters who has the initiative, {'lots are drawn' if rules.initiative == 0 else order}.",
    )
    for name, turns in sorted(rules.phases.items(), key=lambda each: (span(each[1]) or [0])[0]):
        yield (
            None,
            f"The {name} phase covers {{turn{'s' * (not turns.isdigit())}}} "
            f"{turns.replace('-', ' to ').replace('+', ' onward')}.",
        )
    yield (
        "CLUB-02",
        (
            "A {turn} ends when nothing is left to play, at its deadline, or when more than half of the "
            "players ask to go on. A {battle} that is not played by then keeps its own due date. The last "
            "{turn} waits for it."
        ),
    )
    if book.on_any_day:
        yield (
            "CLUB-03",
            f"Some things may be done on any day{', once orders have been carried out' * has_orders}. "
            "You need not do them, and do not count as absent if you send nothing.",
        )


def _ways_to_battle(book: Book) -> Lines:
    if attacks := book.attacks:
        yield (
            "CLUB-04",
            (
                f"A player may attack a {{place}}{provided(book, attacks.only, of_it=True)}."
                f"{_terms(book, attacks.per_turn, attacks.cost)} An owner defends their {{place}}. If "
                f"rivals attack the same {{place}}, {_RIVALS[attacks.rivals]}."
            ),
        )
    if challenges := book.challenges:
        when = "on any day" if challenges.any_time else "with their orders"
        stake = "" if challenges.stake is None else (
            " The challenger names a {place} as the stake, and nobody else can then play for it. It must be "
            f"neutral or held by one of the two sides{', and cannot be a home' * book.spares_homes}"
            f"{provided(book, challenges.stake, '. It may be named only if', of_it=True)}."
        )  # fmt: skip
        yield (
            "CLUB-05",
            f"A player may challenge a rival {when}{provided(book, challenges.only)}."
            f"{_terms(book, challenges.per_turn, challenges.cost)}{stake}",
        )
        yield (
            "CLUB-06",
            "The rival accepts or refuses. A challenge that has no answer when it is due is refused.",
        )
    if fixtures := book.fixtures:
        size = "paired" if fixtures.sides == 2 else f"put into groups of {fixtures.sides}"
        yield (
            "CLUB-07",
            f"Each {{turn}}, players are {size} for their {{battles}}, {_PAIRING[fixtures.pairing]}"
            f"{provided(book, fixtures.only, '. They meet only if')}. A player who is left over has a bye.",
        )
        if fixtures.at is not None:
            able = provided(book, fixtures.at, ". One can be drawn only if", of_it=True)
            yield None, f"Each of these is fought at a {{place}} that is drawn by lot{able}."
    if free := book.free_games:
        size = "against a rival" if free.sides == 2 else f"of up to {free.sides} players"
        able = provided(book, free.at or "yes", ", which is allowed only if", of_it=True)
        where = f" They name the {{place}} where it was fought{able}." * (free.at is not None)
        yield (
            "CLUB-08",
            f"A player may report any game {size}{provided(book, free.only)}."
            f"{_terms(book, free.per_turn, {})}{where} A game counts once the others confirm it. If they do "
            "not, the player may report it again, and the GM decides.",
        )
    if armies := book.armies:
        moves = armies.moves
        steps = (
            counted(moves, "step") if isinstance(moves, int) else f"as many steps as {amount(book, moves)}"
        )
        garrison = " An owner fights for a {place} even without any {armies} there." * armies.garrisons
        yield (
            "CLUB-09",
            (
                f"Each {{turn}}, a {{army}} may move {steps}. It may "
                f"enter a {{place}}{provided(book, armies.only, of_it=True)}. It stops at an enemy's "
                f"{{army}} or {{place}}. Where enemies meet, they fight.{garrison} A beaten {{army}} "
                f"{_BEATEN[armies.beaten]}. After a draw, the "
                "attackers fall back. Any {army} that has nowhere to go is lost."
            ),
        )


def _battles(book: Book) -> Lines:
    rules = book.options
    figures = [f"{label}: {amount(book, formula)}." for label, formula in sorted(rules.briefing.items())]
    yield "CLUB-13", " ".join(["Each {battle} has a briefing, on the front page.", *map(sentence, figures)])
    limits = {1: " (yes or no)", LIMIT: ""}
    wanted = [name + limits.get(most, f" (up to {most:,})") for name, most in book.scores.items()]
    scores = f" The report gives each side's score for {listed(wanted)}." if wanted else ""
    decided = f" The winner must have the most {rules.decided_by}." if rules.decided_by else ""
    yield (
        "CLUB-14",
        (
            f"One side reports who won{', or a draw' * rules.draws}.{scores}{decided} The result counts once "
            "the others agree, or the GM accepts it." + " Allies win together." * bool(book.club.teams)
        ),
    )
    default = wording.UNPLAYED[rules.unplayed if book.arranges_battles else "nothing"]
    claim = " To win by forfeit, choose “Leave it to the dice” before then." * (rules.unplayed == "forfeit")
    yield (
        "CLUB-15",
        (
            f"If a {{battle}} has no report when it is due, {default[0].lower()}{default[1:]}{claim} "
            "The sides may also agree to leave it to the dice at once. When the dice settle a {battle}, "
            f"each side rolls {amount(book, rules.roll_off)}, and the highest wins."
        ),
    )


def _places(book: Book) -> Lines:
    rules = book.options
    if rules.control == "influence":
        yield (
            "CLUB-11",
            "A {place} belongs to the side with the most influence there. A holder who is only equalled "
            "keeps it. If others tie for the most, it is neutral.",
        )
    elif book.attacks or book.armies or (book.challenges and book.challenges.stake is not None):
        alone = f" A player who meets nobody there takes it{provided(book, rules.capture.unopposed)}."
        won, alone = (
            ("{battle} for a {place} takes it", alone)
            if book.attacks or book.armies
            else ("challenge takes its stake", "")
        )
        yield "CLUB-11", f"The winner of a {won}{provided(book, rules.capture.won)}.{alone}"
    if claims := book.claims:
        luck = provided(book, claims.succeeds, " The claim succeeds if")
        owner = "" if claims.any_win else " To claim a rival's, they must have beaten that side."
        yield (
            "CLUB-12",
            (
                "When a {turn} ends, a player has one claim for each win, and the sides claim in order of "
                f"initiative. They may claim a {{place}}{provided(book, claims.only, of_it=True)}.{owner}"
                f"{luck}{'.' * bool(luck)} No "
                "{place} changes hands twice by claims in one {turn}."
            ),
        )


def _actions(book: Book) -> Lines:
    if actions := book.options.actions:
        yield (
            "CLUB-10",
            "Everybody pays for their actions first. They are then taken in order of initiative, before any "
            "other orders. If another player gets there first, so that yours cannot be taken, you get "
            "its cost back.",
        )
    for name, action in sorted(actions.items()):
        target = {"place": " for a {place}", "rival": " against a rival"}.get(action.target or "", "")
        if action.amount is not None:
            target += f", with an amount of up to {amount(book, action.amount)}"
        yield (
            numbered("ACTION", name, actions),
            (
                f"{sentence(name)}. A player may choose this{target}{' on any day' * action.any_time}"
                f"{provided(book, action.only, of_it=action.target == 'place')}. Then "
                f"{wording.effects(book, action)}.{_terms(book, action.per_turn, action.cost)}"
            ),
        )


def _counters(book: Book) -> Lines:
    for name, each in book.counters.items():
        holder = "The campaign" if each.of == "campaign" else f"Each {book.words.get(each.of, each.of)}"
        limits = [f"below {each.min:,}"] * (each.min > -LIMIT) + [f"above {each.max:,}"] * (each.max < LIMIT)
        yield (
            None,
            f"{holder} starts with {wording.so_many(each.start, name)}."
            + f" It never goes {listed(limits, 'or')}." * bool(limits),
        )
    for name, formula in sorted(book.options.values.items()):
        yield None, f"{sentence(name)} means {amount(book, formula)}."
    if book.counters or book.options.values:
        yield None, "Fractions are rounded down."


def _rule(book: Book, rule: Rule) -> str:
    subject, clauses = subject_of(rule), [_WHEN[rule.when]]
    if subject in _FOR or (subject and "player" not in clauses[0]):
        clauses.append(_FOR.get(subject or "", "for each player"))
    name = f"{sentence(rule.name)}. " if rule.name else ""
    text = ", ".join(clauses) + provided(book, rule.only, ", if")
    return f"{name}{text}{':' if ',' in text else ','} {wording.effects(book, rule)}."


def _tables(book: Book) -> Iterator[Section]:
    for name, table in sorted(book.options.tables.items()):
        results = [(key, table.results[key]) for key, _ in rows_of(table)]
        rows = [
            Row([key, its if isinstance(its, str) else _tidy(f"{sentence(wording.effects(book, its))}.")])
            for key, its in results
        ]
        dice = amount(book, table.dice) if table.dice else f"D{sides_of(table)}"
        roll = Text(f"The roll is {dice}.", numbered("TABLE", name, book.options.tables))
        yield Section(f"Table: {name}", [roll, Table(["Roll", "Result"], rows)])


def _winning(book: Book) -> Lines:
    rules, side = book.options, "{team}" if book.club.teams else "player"
    ranking = (
        "the ladder" if book.club.ladder else ", then ".join(_bare(book, name) for name in book.standings)
    )
    yield (
        "CLUB-16",
        f"{sentence(book.words['teams']) if book.club.teams else 'Players'} are ranked by {ranking}."
        + " A {team} adds up its members' figures." * bool(book.club.teams),
    )
    early = (
        ""
        if rules.victory is None
        else f" A {side} wins sooner if, when a {{turn}} ends, {condition(book, rules.victory)}."
    )
    prizes = (
        f" The {name} prize goes to the player with {_best(book, its)}."
        for name, its in sorted(rules.prizes.items())
    )
    yield "CLUB-17", f"The {side} at the top after the last {{turn}} wins.{early}{''.join(prizes)}"
    start = "with any spare {place} that the GM gives" if book.club.places else "at the bottom"
    heirs = "go to an ally, if one is left" if book.club.teams else "become neutral"
    yield (
        "CLUB-18",
        f"A latecomer starts afresh, {start}. If a player leaves, their {{battles}} are called off"
        f"{f', and their {{places}} {heirs}' * bool(book.club.places)}.",
    )
    yield "CLUB-19", "The GM rules on anything else, and gives a reason that everybody can read."
