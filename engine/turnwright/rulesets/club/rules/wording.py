"""Effects, battles and places in plain words."""

import re
from collections.abc import Mapping

from turnwright.core import does, listed
from turnwright.rulesets.club.model.options import Amounts, Effects
from turnwright.rulesets.club.model.state import Army, Battle, Place, Result
from turnwright.rulesets.club.rules.book import NAMED, Book
from turnwright.rulesets.club.rules.formulas import PLACEHOLDER
from turnwright.rulesets.club.rules.paraphrase import amount, provided

_LADDER = {
    "swap": "they change places with the rival on the ladder",
    "leapfrog": "they move to just above the rival on the ladder, if they were below",
    "up": "they climb one rung on the ladder",
    "down": "they drop one rung on the ladder",
    "top": "they go to the top of the ladder",
    "bottom": "they drop to the bottom of the ladder",
}
_OWNER = {"player": "they take the {place}", "rival": "the rival takes the {place}"}
UNPLAYED = {
    "dice": "The dice settle it.",
    "forfeit": "Any side that has sent nothing loses.",
    "nothing": "It is called off.",
    "draw": "It counts as a draw.",
    "all lose": "Every side loses.",
    "attacker wins": "The attacker wins.",
    "defender wins": "The defender wins.",
    "wait": "It waits until it is played. If the GM forces it, the dice settle it.",
}


def so_many(number: int, counter: str) -> str:
    """A counter's name may be a plural, which 1 of it should not have."""
    one = re.sub(r"(?<=[^aeiou])ies$", "y", counter)
    one = re.sub(r"(?:(?<=ch)|(?<=sh)|(?<=ss)|(?<=x))es$|(?<=[^aiosu])s$", "", one)
    return f"{number:,} {one if number == 1 else counter}"


def amounts(book: Book, by_counter: Amounts) -> str:
    parts = []
    for name, each in sorted(by_counter.items()):
        text = amount(book, each)
        if re.fullmatch(r"\d*D\d+", text) or text == f"their {name}":
            parts.append(f"{text.replace(f'their {name}', 'all their')} {name}")
        else:
            parts.append(so_many(each, name) if isinstance(each, int) else f"{name} equal to {text}")
    return ", and ".join(parts) if any(" equal to " in each for each in parts) else listed(parts)


def effects(book: Book, its: Effects) -> str:
    """As a clause."""
    clauses = [f"{name} becomes {amount(book, each)}" for name, each in sorted(its.set.items())]
    for verb, changes in (("gain", its.gain), ("lose", its.lose)):
        for of in dict.fromkeys(book.counters[book.spelt(name)].of for name in sorted(changes)):
            own = {name: each for name, each in changes.items() if book.counters[book.spelt(name)].of == of}
            who = f"they {verb}" if of == "player" else f"the {book.words.get(of, of)} {verb}s"
            clauses.append(f"{who} {amounts(book, own)}")
    said = PLACEHOLDER.sub(
        lambda it: f"[{book.words.get(it[1], it[1]) if it[1] in NAMED else amount(book, it[1])}]",
        its.say or "",
    )
    others = [
        its.rival_gains and f"the rival gains {amounts(book, its.rival_gains)}",
        its.rival_loses and f"the rival loses {amounts(book, its.rival_loses)}",
        its.influence is not None and f"they gain {amounts(book, {'influence there': its.influence})}",
        its.tag and f"the {{place}} is marked {listed(its.tag)}",
        its.untag and f"the {{place}} is no longer marked {listed(its.untag)}",
        its.owner and _OWNER.get(its.owner, "the {place} becomes neutral"),
        its.army and f"they {its.army} one {{army}} there",
        its.ladder and _LADDER[its.ladder],
        its.roll and f"there is a roll on the {book.table(its.roll)} table",
        its.out and "they are out of the campaign when the {turn} ends",
        its.end and "this {turn} is the last",
        its.say and f"the story says “{said}”",
    ]
    clauses += [book.say(each) for each in others if isinstance(each, str)]
    return ", and ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]])) or "nothing happens"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def army_name(book: Book, army: Army) -> str:
    return f"{sentence(book.words['army'])} {army.number}"


def title(book: Book, battle: Battle, names: Mapping[str, str]) -> str:
    sides, where = " v ".join(names[each] for each in battle.sides), ""
    if battle.place:
        where = f" {'for' if battle.kind == 'challenge' else 'at'} {battle.place}"
    return f"{sentence(book.words['battle'])} {battle.number}: {sides}{where}"


def outcome(battle: Battle, result: Result, names: Mapping[str, str]) -> str:
    """As a clause: "Ann beats Bo at Mill"."""
    where = f" at {battle.place}" if battle.place else ""
    others = listed(names[each] for each in battle.sides if each not in result.winners)
    if not result.winners:
        return f"{others} {'draw' if result.drawn else 'lose'}{where}"
    winners = listed(names[each] for each in result.winners)
    return f"{does(winners, 'beats') if len(result.winners) == 1 else f'{winners} beat'} {others}{where}"


def figures(
    by_player: Mapping[str, Mapping[str, int]], sides: list[str], names: Mapping[str, str]
) -> list[str]:
    """A line for each score, or for each figure of a briefing."""
    labels = sorted({label for each in by_player.values() for label in each})
    return [
        f"{sentence(label)}: "
        f"{', '.join(f'{names[p]} {by_player.get(p, {}).get(label, 0):,}' for p in sides)}."
        for label in labels
    ]


def briefing(book: Book, battle: Battle, names: Mapping[str, str]) -> list[str]:
    """All that the players must know of a battle, a line at a time."""
    attackers, defenders = (listed(names[p] for p in each) for each in (battle.attackers, battle.defenders))
    if result := battle.claimed:
        first = f"{does(names[battle.sides[0]], 'reports')} that {outcome(battle, result, names)}."
        return [first, *figures(result.scores, battle.sides, names)]
    first = " v ".join(names[each] for each in battle.sides)
    if battle.kind == "challenge":
        first = f"{does(attackers, 'challenges')} {defenders}{f' for {battle.place}' * bool(battle.place)}"
    elif battle.place and battle.defenders and battle.kind in ("attack", "meeting"):
        first = f"{battle.place} is attacked by {attackers}, and defended by {defenders}"
    refusals = [rule for rule in book.options.rules if rule.when == "refusal" and battle.offered]
    warnings = [
        f"If a player refuses{provided(book, rule.only, ', and')}, {effects(book, rule)}."
        for rule in refusals
    ]
    return [f"{first}.", *figures(battle.figures, battle.sides, names), *battle.notes, *warnings]


def note(place: Place, names: Mapping[str, str]) -> str:
    """What is special about a place, in a few words."""
    counters = [f"{name} {amount:,}" for name, amount in sorted(place.counters.items()) if amount]
    influence = [f"{names.get(side, side)} {n}" for side, n in sorted(place.influence.items()) if n]
    return " · ".join([*place.tags, *counters, *influence])
