"""Carrying out the GM's rules. A rule is worked out for everybody before it changes anything for anybody."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct

from turnwright.core import NEUTRAL, Ledger, Roll, add_up, does, listed
from turnwright.rulesets.club.model.options import CHANGES, Effects, Formula, LadderMove, Subject, Trigger
from turnwright.rulesets.club.model.orders import MOST_ORDERS
from turnwright.rulesets.club.model.state import Army, Club, Place
from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.book import formulas_in, subject_of
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.facts import Scope
from turnwright.rulesets.club.rules.formulas import PLACEHOLDER, is_name
from turnwright.rulesets.club.rules.tables import effects_of, rows_of, sides_of

_MOST_NOTES = 20
_CAUSES = {
    "start": "to start with", "turn start": "as the {turn} begins", "battle": "before the {battle}",
    "result": "from the {battle}", "win": "for the win", "draw": "for the draw", "loss": "for the loss",
    "unplayed": "for the unplayed {battle}", "refusal": "for the refusal", "bye": "for the bye",
    "unopposed": "for the attempt", "capture": "for the capture", "lost place": "for the lost {place}",
    "turn end": "as the {turn} ends", "campaign end": "as the campaign ends",
}  # fmt: skip


class Cause(Struct, frozen=True):
    rule: str
    words: str
    """To end a sentence: "for the win"."""
    purpose: tuple[str | int, ...] = ()
    """What its dice are keyed by, beside the rule, the players and the place."""


class _Plan(Struct):
    on: Scope
    applies: bool
    rolls: list[Roll]
    amounts: dict[tuple[str, ...], int] = {}
    working: list[str] = []


def trigger(turn: Turn, moments: dict[Trigger, Sequence[Scope]], *, newcomer: bool = False) -> None:
    """Follows each rule of these moments, in the GM's order, for those whom its moment concerns.

    For a `newcomer`, what is done once for a team, a place or the campaign is not done again.
    """
    for number, rule in enumerate(turn.book.options.rules, 1):
        if (scopes := moments.get(rule.when)) and not (
            newcomer and rule.each in ("team", "place", "random place", "campaign")
        ):
            words = f"({rule.name})" if rule.name else turn.book.say(_CAUSES[rule.when])
            about = scopes[0].battle.number if scopes[0].battle else scopes[0].place or ""
            subjects = _subjects(turn.state, subject_of(rule), scopes)
            cause = Cause(f"RULE-{number}", words, (about,))
            if rule.each != "random place":
                follow(turn, rule, subjects, cause, rule.only)
            elif not turn.hides("d6"):
                able = [on for on in subjects if turn.test(rule.only, on, cause.rule, about)[0]]
                follow(turn, rule, turn.dice(cause.rule, about, "place").shuffled(able)[:1], cause)


def everybody(club: Club) -> list[Scope]:
    return [Scope((player,)) for player in club.playing]


def follow(
    turn: Turn, effects: Effects, scopes: Sequence[Scope], cause: Cause, only: Formula = "yes"
) -> None:
    reckon, formulas, plans = turn.reckoner(), list(formulas_in(effects)), []
    if turn.hides(only, *(formula for _, formula in formulas)):
        return
    for on in scopes:
        dice = turn.dice_for(on, cause.rule, *cause.purpose)
        plans.append(plan := _Plan(on, bool(reckon(only, on, dice.about("if"))), reckon.rolls))
        for keys, formula in formulas if plan.applies else []:
            # Or `set: {gold: gold + 1}` would give back what an action cost.
            seen = on._replace(paid=None) if keys[0] == "set" else on
            plan.amounts[keys] = amount = reckon(formula, seen, dice.about(*keys))
            plan.rolls += reckon.rolls
            if isinstance(formula, str) and amount and keys[0] != "say":
                given = listed(f"{name} {each:,}" for name, each in reckon.read.items())
                line = f"{wording.sentence(keys[-1])}: {formula} = {amount:,}"
                plan.working.append(line + f", with {given}" * bool(given and not is_name(formula)))
    for _, its_plans in groupby(plans, lambda plan: plan.on.who):
        _change_counters(turn, list(its_plans), cause)
    for plan in plans[:: -1 if effects.ladder in ("top", "down") else 1]:
        if plan.applies:
            _change_the_rest(turn, effects, plan, cause)


def hand_over(turn: Turn, name: str, player: str | None, rule: str, rolls: Sequence[Roll] = ()) -> None:
    """Gives a place to a player, or to nobody. Allies take nothing from each other."""
    club = turn.state
    place = club.places[name]
    if club.side(before := place.owner) == club.side(player):
        return
    place.owner = player
    text = f"{turn.does(player, 'takes')} {name}" if player else f"{name} falls away"
    text += f" from {turn.name(before)}." if before else "."
    concerned = filter(None, [player, before])
    weight = "headline" if before else "story"
    turn.tell("captured", rule, text, *concerned, place=name, weight=weight, rolls=list(rolls))
    taker, loser = Scope((player or "",), before, name), Scope((before or "",), player, name)
    trigger(turn, {"capture": [taker] * bool(player), "lost place": [loser] * bool(before)})


def raise_army(turn: Turn, player: str, place: str, rule: str) -> None:
    taken = {army.number for army in turn.state.armies if army.owner == player}
    if number := next((each for each in range(1, MOST_ORDERS + 1) if each not in taken), None):
        army = Army(owner=player, number=number, at=place, counters=turn.book.fresh("army", {}))
        turn.state.armies.append(army)
        text = f"{turn.does(player, 'raises')} {wording.army_name(turn.book, army)} at {place}."
        turn.tell("raised", rule, text, player, place=place, weight="story")


def disband(turn: Turn, army: Army, rule: str) -> None:
    turn.state.armies.remove(army)
    text = f"{turn.does(army.owner, 'loses')} {wording.army_name(turn.book, army)} at {army.at}."
    turn.tell("disbanded", rule, text, army.owner, place=army.at, weight="story")


def _subjects(club: Club, each: Subject | None, scopes: Sequence[Scope]) -> list[Scope]:
    first = scopes[0]
    match each:
        case None:
            return [first]
        case "campaign":
            return [first._replace(who=tuple(club.playing))]
        case "team":
            by_side = {club.side(on.who[0]): on for on in scopes}
            return [on._replace(who=club.allies(on.who[0])) for on in by_side.values()]
        case "place" | "random place":
            owners = {
                name: (place.owner,) if place.owner else () for name, place in sorted(club.places.items())
            }
            turns: dict[tuple[str, ...], int] = {(player,): at for at, player in enumerate(club.playing)}
            places = sorted(owners, key=lambda name: turns.get(owners[name], -1))
            return [first._replace(who=owners[name], place=name) for name in places]
        case "holding":
            return [on._replace(place=name) for on in scopes for name in club.held_by(*on.who)]
        case "army":
            return [
                on._replace(place=name)
                for on in scopes
                for name in sorted({army.at for army in club.armies if army.owner in on.who})
            ]
    return list(scopes)


def _change_counters(turn: Turn, plans: list[_Plan], cause: Cause) -> None:
    """One event tells all that a rule does to the counters of one player, or of one team."""
    book, who = turn.book, plans[0].on.who
    changes: dict[str, dict[str, int]] = {}
    entries: list[Ledger] = []
    for plan in plans:
        for (verb, *keys), amount in plan.amounts.items():
            if verb not in CHANGES:
                continue
            counter = book.counters[name := book.spelt(keys[0])]
            rival = plan.on._replace(who=(plan.on.rival,) if plan.on.rival else ())
            for holder, counts in book.holders(name, rival if "rival" in verb else plan.on):
                wanted = amount if verb == "set" else counts[name] + (amount if "gain" in verb else -amount)
                change = counter.limited(wanted) - counts[name]
                counts[name] += change
                label, entry = _holder(turn, counter.of, holder, name, change)
                changes = add_up([changes, {label: {name: change}}]) if change else changes
                entries.append(entry)
    rolls = [roll for plan in plans for roll in plan.rolls]
    clauses = [_gains(label, its) for label, its in changes.items()]
    if not clauses and not rolls:
        return
    text = "; ".join(clauses) or f"The dice are rolled for {turn.names(who) if who else plans[0].on.place}"
    turn.tell(
        "counters" if clauses else "rolled",
        cause.rule,
        f"{wording.sentence(text)} {cause.words}.",
        *who,
        *(each for entry in entries for each in entry),
        place=plans[0].on.place if len(plans) == 1 else None,
        working=[line for plan in plans for line in plan.working][:_MOST_NOTES],
        rolls=rolls,
        ledger=add_up(entries),
    )


def _holder(turn: Turn, of: str, holder: str, counter: str, change: int) -> tuple[str, Ledger]:
    """What the story calls it, and its entry in the ledger."""
    match of:
        case "player":
            return turn.name(holder), {holder: {counter: change}}
        case "team":
            return holder, {NEUTRAL: {f"{counter} of {holder}": change}}
        case "campaign":
            return "the campaign", {NEUTRAL: {counter: change}}
    return (holder if of == "place" else f"{turn.name(holder)}'s {turn.book.words['army']}"), {}


def _gains(who: str, changes: dict[str, int]) -> str:
    gains = [wording.so_many(amount, name) for name, amount in changes.items() if amount > 0]
    losses = [wording.so_many(-amount, name) for name, amount in changes.items() if amount < 0]
    clauses = (
        f"{does(who, verb).removeprefix(who)} {listed(its)}"
        for verb, its in (("gains", gains), ("loses", losses))
        if its
    )
    return who + ", and".join(clauses)


def _change_the_rest(turn: Turn, effects: Effects, plan: _Plan, cause: Cause) -> None:
    club, on = turn.state, plan.on
    if on.place:
        _change_place(turn, effects, plan, cause, on.place)
    for player in (each for each in on.who if effects.ladder and each in club.ladder):
        _climb(turn, player, on.rival, effects.ladder, cause)
    if effects.say:
        _say(turn, effects.say, plan, cause)
    if effects.roll:
        _roll(turn, str(turn.book.table(effects.roll)), on, cause)
    for player in on.who if effects.out else ():
        club.players[player].doomed = True
    if effects.end and not club.final:
        club.final = True
        turn.tell("last-turn", cause.rule, turn.book.say("This {turn} is the last."), weight="headline")


def _change_place(turn: Turn, effects: Effects, plan: _Plan, cause: Cause, name: str) -> None:
    club, on = turn.state, plan.on
    place, player = club.places[name], next(iter(on.who), None)
    if player and (amount := plan.amounts.get(("influence",))):
        _sway(turn, player, name, amount, cause)
    tags = sorted({*place.tags, *map(turn.book.spelt, effects.tag)} - {*map(turn.book.spelt, effects.untag)})
    for now, changed in (("now", {*tags} - {*place.tags}), ("no longer", {*place.tags} - {*tags})):
        if changed:
            text = f"{name} is {now} marked {listed(sorted(changed))}."
            turn.tell("tagged", cause.rule, text, *on.who, place=name, weight="story")
    place.tags = tags
    taker = {"player": player, "rival": on.rival}.get(effects.owner or "")
    if taker or effects.owner == "nobody":
        hand_over(turn, name, taker, cause.rule)
    if player and effects.army == "raise":
        raise_army(turn, player, name, cause.rule)
    if effects.army == "disband" and (own := [army for army in club.armies_at(name) if army.owner in on.who]):
        disband(turn, own[-1], cause.rule)


def _sway(turn: Turn, player: str, name: str, amount: int, cause: Cause) -> None:
    place, side = turn.state.places[name], str(turn.state.side(player))
    before = place.influence.get(side, 0)
    place.influence[side] = after = max(0, min(before + amount, 1_000_000))
    if after != before:
        text = f"{_gains(turn.name(player), {'influence': after - before})} at {name} {cause.words}."
        turn.tell("influence", cause.rule, text, player, place=name, weight="story")


def follow_influence(turn: Turn) -> None:
    club = turn.state
    for name, place in sorted(club.places.items()) if club.options.control == "influence" else []:
        if place.influence:
            hand_over(turn, name, most_influential(club, place), "CLUB-11")


def most_influential(club: Club, place: Place) -> str | None:
    """CLUB-11. A holder who is only equalled keeps it. After any other tie, it is nobody's."""
    most = max(place.influence.values(), default=0)
    leaders = [side for side, amount in place.influence.items() if amount == most > 0]
    if club.side(place.owner) in leaders:
        return place.owner
    members = club.members(leaders[0]) if len(leaders) == 1 else ()
    return min(members, key=lambda each: len(club.held_by(each)), default=None)


def _climb(turn: Turn, player: str, rival: str | None, move: LadderMove | None, cause: Cause) -> None:
    ladder = turn.state.ladder
    here, last = ladder.index(player), len(ladder) - 1
    theirs = ladder.index(rival) if rival in ladder else here
    goals = {"swap": theirs, "leapfrog": min(here, theirs), "up": here - 1, "down": here + 1, "top": 0}
    if (there := max(0, min(goals.get(move or "", last), last))) == here:
        return
    if move == "swap":
        ladder[here], ladder[there] = ladder[there], ladder[here]
    else:
        ladder.insert(there, ladder.pop(here))
    text = f"{turn.does(player, 'climbs' if there < here else 'drops')} to number {there + 1} on the ladder."
    turn.tell("ladder", cause.rule, text, player, weight="story")


def _say(turn: Turn, words: str, plan: _Plan, cause: Cause) -> None:
    """Before a battle it joins the briefing. Said to everybody, it stays on the front page for the turn."""
    club, on = turn.state, plan.on
    meant = {keys[1]: f"{amount:,}" for keys, amount in plan.amounts.items() if keys[0] == "say"}
    meant |= {"player": turn.names(on.who), "rival": turn.names(filter(None, [on.rival]))}
    text = PLACEHOLDER.sub(lambda found: meant.get(found[1], on.place or "the field"), words)
    to_all = len(on.who) == len(club.order) > 1
    notes = on.battle.notes if on.battle and not on.result else club.news if to_all else []
    if text not in notes and len(notes) < _MOST_NOTES:
        notes.append(text)
    if not (on.battle or to_all or "{player}" in words) and on.who:
        text = f"{turn.names(on.who)}: {text}"
    elif to_all and cause.rule.startswith("TABLE"):
        text = f"{cause.purpose[-1]}: {text}"
    turn.tell("said", cause.rule, text, *on.who, place=on.place, weight="headline" if to_all else "story")


def _roll(turn: Turn, name: str, on: Scope, cause: Cause) -> None:
    """A total beyond the table takes the nearest result."""
    if turn.hides("d6"):
        return
    table, purpose = turn.book.options.tables[name], (cause.rule, *cause.purpose, name)
    dice, reckon, rows = turn.dice_for(on, *purpose), turn.reckoner(), rows_of(table)
    if table.dice:
        total, rolls = reckon(table.dice, on, dice), reckon.rolls
    else:
        rolls = [dice.roll(f"1d{sides_of(table)}", 1, sides_of(table))]
        total = sum(rolls[0].dice)
    key = next((key for key, numbers in reversed(rows) if numbers.start <= total), rows[0][0])
    rule = numbered("TABLE", name, turn.book.options.tables)
    whose = does(turn.names(on.who), "rolls") if len(on.who) == 1 else "The dice give"
    turn.tell("table", rule, f"{whose} {total} on the table {name}.", *on.who, rolls=rolls)
    follow(turn, effects_of(table, key), [on], Cause(rule, f"({name})", purpose))


def numbered(kind: str, name: str, among: Iterable[str]) -> str:
    """The ID of an action or a table."""
    return f"{kind}-{sorted(among).index(name) + 1}"
