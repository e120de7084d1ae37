"""A battle, from its briefing to its result."""

from collections.abc import Sequence

from turnwright.core import Judge, Names, Roll, Side, Where, does, listed
from turnwright.rulesets.club.model.options import Trigger
from turnwright.rulesets.club.model.orders import BattleReport, Played
from turnwright.rulesets.club.model.state import Battle, Club, Counts, Kind, Result
from turnwright.rulesets.club.rules import wording
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import disband, hand_over, trigger
from turnwright.rulesets.club.rules.facts import Scope

DRAW = "draw"


def arrange(
    turn: Turn, kind: Kind, attackers: Sequence[str], defenders: Sequence[str], place: str | None = None
) -> Battle:
    club = turn.state
    club.battles_made, club.quiet = club.battles_made + 1, False
    battle = Battle(
        number=club.battles_made,
        turn=club.turn,
        kind=kind,
        attackers=list(attackers),
        defenders=list(defenders),
        place=place,
    )
    club.battles.append(battle)
    return battle


def brief(turn: Turn, battle: Battle, rule: str) -> None:
    """CLUB-13. The figures are worked out once, before any `battle` rule changes what they rest on."""
    club, reckon, sides = turn.state, turn.reckoner(), scopes(turn.state, battle)
    briefing, rolls = sorted(turn.book.options.briefing.items()), []
    battle.offered = False
    for on in [] if turn.hides(*(formula for _, formula in briefing)) else sides:
        for label, formula in briefing:
            dice = turn.dice_for(on, "briefing", battle.number, label)
            battle.figures.setdefault(on.who[0], {})[label] = reckon(formula, on, dice)
            rolls += reckon.rolls
    for player in battle.sides:
        met = club.players[player].met
        met |= {other: met.get(other, 0) + 1 for other in battle.sides if other != player}
    text = f"{wording.title(turn.book, battle, turn.step.names)} is to be played."
    working = wording.figures(battle.figures, battle.sides, turn.step.names)
    if battle.kind != "free game":
        turn.tell(
            "battle",
            rule,
            text,
            *battle.sides,
            place=battle.place,
            weight="story",
            working=working,
            rolls=rolls,
        )
    trigger(turn, {"battle": sides})


def scopes(club: Club, battle: Battle, result: Result | None = None) -> list[Scope]:
    """Of several opponents, a side's rival is the winner, or else the defender."""
    ranked = [*(result.winners if result else []), *battle.defenders, *battle.attackers]
    return [
        Scope(
            (player,),
            next((other for other in ranked if club.side(other) != club.side(player)), None),
            battle.place,
            battle,
            result,
        )
        for player in battle.sides
    ]


def read_result(
    turn: Turn, sides: list[str], report: BattleReport | Played, judge: Judge, where: Where
) -> Result | None:
    """CLUB-14."""
    rules, known, result = turn.book.options, len(judge.errors), Result()
    names = turn.step.names
    players = Names("one of those who played", {names[each]: each for each in sides} | {p: p for p in sides})
    for written, numbers in sorted(report.scores.items()):
        at = *where, "scores", written
        player = players.find(written, judge, at, "CLUB-14")
        if player in result.scores:
            judge.refuse(at, f"The scores of {names[player]} are here twice. Remove one.", "CLUB-14")
        result.scores[player or ""] = _read_scores(turn.book.scores, numbers, judge, at)
    result.scores = {p: dict.fromkeys(turn.book.scores, 0) | result.scores.get(p, {}) for p in sides}
    at = *where, "winner"
    if report.winner is None:
        options = [*(names[each] for each in sides), *["a draw"] * rules.draws]
        judge.refuse(at, f"Say who won: {listed(options, 'or')}.", "CLUB-14")
    elif report.winner not in sides and report.winner.lower() in (DRAW, "a draw", "drawn", "tie"):
        result.drawn = True
        if not rules.draws:
            judge.refuse(at, "This campaign has no draws. Say who won.", "CLUB-14")
    elif winner := _stood_for(turn, sides, report) or players.find(report.winner, judge, at, "CLUB-14"):
        result.winners = _with_allies(turn.state, sides, winner)
    if rules.decided_by and len(judge.errors) == known:
        score = turn.book.spelt(rules.decided_by)
        if result.drawn or any(report.scores.values()):
            _compare_scores(turn, result, score, judge, at)
        else:
            judge.refuse(at, f"The side with the most {score} wins. Add each side's `scores`.", "CLUB-14")
    return result if len(judge.errors) == known else None


def _stood_for(turn: Turn, sides: list[str], report: BattleReport | Played) -> str | None:
    """The player whom a winner of `me`, or of a team, stands for."""
    writer, text = report.player if isinstance(report, BattleReport) else sides[0], str(report.winner)
    words = {"me": writer} | {team: each for each in sides if (team := turn.state.players[each].team)}
    found = Names("", words).matches(text, exactly=True)
    return found[0] if len(found) == 1 and not turn.step.players.matches(text, exactly=True) else None


def _read_scores(most: Counts, numbers: Counts, judge: Judge, where: Where) -> Counts:
    names, scores = Names.of("a score in this campaign", most), {}
    for text, amount in sorted(numbers.items()):
        if not (name := names.find(text, judge, at := (*where, text), "CLUB-14")):
            continue
        scores[name] = amount
        if amount > most[name]:
            allowed = "yes or no" if most[name] == 1 else f"a number up to {most[name]:,}"
            judge.refuse(at, f"{name} cannot be {amount:,}. Write {allowed}.", "CLUB-14")
    return scores


def settle(turn: Turn) -> None:
    """The phase of a battle's step."""
    club, step = turn.state, turn.step
    battle = club.battle(step.requests[0].stage)
    if step.report is None:
        _settle_unplayed(turn, battle)
    elif result := read_result(turn, battle.sides, step.report, step.judges[step.report.player], ()):
        conclude(turn, battle, result)


def conclude(turn: Turn, battle: Battle, result: Result, rolls: Sequence[Roll] = (), how: str = "") -> None:
    """CLUB-14. The GM's rules see the place as it was fought over, and then it changes hands."""
    club, names, sides = turn.state, turn.step.names, scopes(turn.state, battle, result)
    if battle.kind == "free game" and not _admit(turn, battle):
        return
    club.close(battle)
    for on in sides:
        _record(turn, on.who[0], battle, result)
    turn.tell(
        "fought",
        "CLUB-15" if how else "CLUB-14",
        f"{wording.outcome(battle, result, names)}{how}.",
        *result.winners,
        *battle.sides,
        place=battle.place,
        weight="headline",
        working=wording.figures(result.scores, battle.sides, names),
        rolls=list(rolls),
        sides=[Side(each, _force(battle, each), None) for each in battle.sides],
    )
    won = [on for on in sides if on.who[0] in result.winners]
    rest: Trigger = "draw" if result.drawn else "loss"
    others = [on for on in sides if on.who[0] not in result.winners]
    fought = sides if result.played or set(turn.step.for_the_dice) == set(battle.sides) else []
    trigger(turn, {"unplayed": [] if result.played else sides, "result": fought, "win": won, rest: others})
    if battle.place and battle.kind == "meeting":
        _clear_the_field(turn, battle, battle.place, result)
    if battle.place and won and battle.kind in ("attack", "challenge", "meeting"):
        take(turn, won[:1], "won")


def take(turn: Turn, takers: Sequence[Scope], how: str) -> None:
    """CLUB-11. Every attempt is judged before any place changes hands."""
    club, formula = turn.state, getattr(turn.book.options.capture, how)
    if club.options.control == "influence":
        return
    takers = [on for on in takers if club.side(club.places[str(on.place)].owner) != club.side(on.who[0])]
    hidden = turn.hides(formula)
    for on, (taken, rolls) in [(on, turn.test(formula, on, "capture")) for on in takers]:
        if hidden:
            text = f"{does(turn.names(on.who), 'tries')} to take {on.place}."
            turn.tell("attempt", "CLUB-11", text, *on.who, place=on.place)
        elif taken:
            hand_over(turn, str(on.place), on.who[0], "CLUB-11", rolls)
        else:
            text = f"{does(turn.names(on.who), 'fails')} to take {on.place}."
            turn.tell("repulsed", "CLUB-11", text, *on.who, place=on.place, rolls=rolls, weight="story")


def call_off(turn: Turn, battle: Battle, rule: str, why: str = "") -> None:
    turn.state.close(battle)
    text = f"{wording.title(turn.book, battle, turn.step.names)} is called off{turn.book.say(why)}."
    turn.tell("called-off", rule, text, *battle.sides, place=battle.place, weight="headline")
    if battle.place and battle.kind == "meeting":
        _clear_the_field(turn, battle, battle.place, Result(drawn=True))


def _admit(turn: Turn, battle: Battle) -> bool:
    """CLUB-08. A free game counts against the others' limits only now, so an invented one uses up none."""
    rules, reckon, others = turn.book.free_games, turn.reckoner(), battle.sides[1:]
    if rules and not all(reckon.allowance(rules.per_turn, each, "free game") for each in others):
        call_off(
            turn, battle, "CLUB-08", ", since one of its players has had all that they may in this {turn}"
        )
        return False
    for player in others:
        turn.use(player, "free game")
    brief(turn, battle, "CLUB-08")
    return True


def _with_allies(club: Club, sides: list[str], winner: str) -> list[str]:
    """In the battle's own order, so that it makes no difference which of them a report names."""
    return [each for each in sides if club.side(each) == club.side(winner)]


def _force(battle: Battle, player: str) -> str:
    return ", ".join(f"{label} {n:,}" for label, n in sorted(battle.figures.get(player, {}).items()))


def _compare_scores(turn: Turn, result: Result, score: str, judge: Judge, where: Where) -> None:
    club, by_side = turn.state, dict[str | None, int]()
    for player, scores in result.scores.items():
        by_side[club.side(player)] = by_side.get(club.side(player), 0) + scores[score]
    leaders = [side for side, amount in by_side.items() if amount == max(by_side.values())]
    level = len(leaders) > 1 and club.options.draws
    if not level if result.drawn else level or club.side(result.winners[0]) not in leaders:
        message = f"The side with the most {score} wins, and these scores say otherwise. Correct one of them."
        judge.refuse(where, message, "CLUB-14")


def _record(turn: Turn, player: str, battle: Battle, result: Result) -> None:
    club, won = turn.state, player in result.winners
    record = club.players[player]
    record.wins += won
    record.draws += result.drawn
    record.losses += not won and not result.drawn
    for score, amount in result.scores.get(player, {}).items():
        record.totals[score] = record.totals.get(score, 0) + amount
    if result.played or won or player in turn.step.for_the_dice:
        record.last_played = club.turn
    turn.use(player, "battles")
    if won and turn.book.claims:
        beaten = [each for each in battle.sides if each not in result.winners]
        side = str(club.side(min(beaten, key=lambda each: club.players[each].rank)))
        record.claims[side] = record.claims.get(side, 0) + 1


def _settle_unplayed(turn: Turn, battle: Battle) -> None:
    """CLUB-15. A game that one side reported, and nobody has confirmed, never costs the other anything."""
    club, willing = turn.state, [each for each in battle.sides if each in turn.step.for_the_dice]
    setting = "nothing" if battle.kind == "free game" else club.options.unplayed
    favoured = {"attacker wins": battle.attackers, "defender wins": battle.defenders, "forfeit": willing}
    chosen = favoured.get(setting, [])
    agreed = willing == battle.sides
    if agreed or setting in ("dice", "wait") or len({club.side(each) for each in chosen}) > 1:
        _roll_off(turn, battle, battle.sides if agreed else chosen or battle.sides)
    elif setting == "nothing" or (setting == "defender wins" and not chosen):
        sides = [] if battle.kind == "free game" else scopes(club, battle, Result(played=False))
        call_off(turn, battle, "CLUB-15")
        trigger(turn, {"unplayed": sides})
    else:
        winners = _with_allies(club, battle.sides, chosen[0]) if chosen else []
        how = ", by forfeit" if winners and setting == "forfeit" else ", without a game"
        conclude(turn, battle, Result(winners, setting == "draw", played=False), how=how)


def _roll_off(turn: Turn, battle: Battle, contenders: list[str]) -> None:
    club, reckon, totals, rolls = turn.state, turn.reckoner(), {}, []
    for on in (each for each in scopes(club, battle) if each.who[0] in contenders):
        totals[on.who[0]] = reckon(club.options.roll_off, on, turn.dice_for(on, "roll-off", battle.number))
        rolls += [Roll(turn.names(on.who), roll.sides, roll.dice) for roll in reckon.rolls]
    best = turn.by_lot((each for each in totals if totals[each] == max(totals.values())), "roll-off")
    drawn = club.options.draws and contenders == battle.sides and len(set(map(club.side, best))) > 1
    winners = [] if drawn else _with_allies(club, battle.sides, best[0])
    conclude(turn, battle, Result(winners, drawn, played=False), rolls, ", by the dice")


def _clear_the_field(turn: Turn, battle: Battle, place: str, result: Result) -> None:
    """CLUB-09. If nobody has won, the armies that were there first stay."""
    club, rules = turn.state, turn.book.armies
    staying = set(map(club.side, result.winners or battle.defenders))
    for army in [each for each in club.armies_at(place) if club.side(each.owner) not in staying]:
        side, fate = club.side(army.owner), rules.beaten if rules and not result.drawn else "retreat"
        closed = club.contested() | {each.at for each in club.armies if club.side(each.owner) != side}
        homes = [name for name in club.held_by(army.owner) if club.places[name].home and fate == "home"]
        own = [name for name in club.places[place].links if club.side(club.places[name].owner) == side]
        back = (
            [army.came_from]
            if army.came_from and club.side(club.places[army.came_from].owner) in (side, None)
            else []
        )
        ways = [*homes, *back, *turn.dice("retreat", place, army.owner).shuffled(own)]
        refuge = next((each for each in ways if each not in closed and each != place), None)
        if fate == "destroyed" or not refuge:
            disband(turn, army, "CLUB-09")
            continue
        turn.doubt("dice")
        army.at, army.came_from = refuge, None
        text = f"{wording.army_name(turn.book, army)} of {turn.name(army.owner)} falls back to {refuge}."
        turn.tell("retreat", "CLUB-09", text, army.owner, origin=place, place=refuge, weight="story")
