"""Battles that need the other side's word: challenges, and games that one side says were played."""

from turnwright.core import Names, counted, does
from turnwright.rulesets.club.model.orders import Extra, Played
from turnwright.rulesets.club.model.state import Battle, Result
from turnwright.rulesets.club.rules import paraphrase, wording
from turnwright.rulesets.club.rules.battles import arrange, brief, conclude, read_result, scopes
from turnwright.rulesets.club.rules.choices import Choices
from turnwright.rulesets.club.rules.context import Turn
from turnwright.rulesets.club.rules.effects import trigger
from turnwright.rulesets.club.rules.orders import OrdersTurn


def challenge(turn: OrdersTurn) -> None:
    """CLUB-05. They are made by initiative, and naming a stake reserves it."""
    club = turn.state
    for order in turn.given("challenge"):
        (player,), rival = order.on.who, str(order.on.rival)
        sides, contested = (None, club.side(player), club.side(rival)), club.contested()
        free = (p for p in order.stakes if p not in contested and club.side(club.places[p].owner) in sides)
        stake, names = next(free, None), f"{turn.does(player, 'challenges')} {turn.name(rival)}"
        if order.stakes and not stake:
            text = f"{names}, but every stake that was named is taken."
            turn.tell("lapsed", "CLUB-05", text, player, weight="story")
            continue
        battle = arrange(turn, "challenge", [player], [rival], stake)
        battle.offered, battle.first = True, "challenged" not in club.players[rival].used
        turn.use(rival, "challenged")
        text = f"{names} for {stake}." if stake else f"{names}."
        turn.tell("challenge", "CLUB-05", text, player, rival, place=stake, weight="headline")


def report_free_game(turn: OrdersTurn) -> None:
    """CLUB-08. It changes nothing until everybody in it has confirmed it."""
    for player, extra in turn.step.answers.items():
        if extra.played and (sides := _sides(turn, player, extra.played)):
            judge, place = turn.step.judges[player], _place(turn, player, sides, extra.played)
            result = read_result(turn, sides, extra.played, judge, ("played",))
            if result and not judge.errors:
                allies = [each for each in sides if each in turn.state.allies(player)]
                battle = arrange(turn, "free game", allies, [p for p in sides if p not in allies], place)
                battle.offered, battle.claimed = True, result
                result.winners = [each for each in battle.sides if each in result.winners]
                turn.use(player, "free game")
                outcome = wording.outcome(battle, result, turn.step.names)
                text = f"{turn.does(player, 'reports')} that {outcome}."
                turn.tell("reported", "CLUB-08", text, *sides, place=place, weight="headline")


def note_the_file(turn: OrdersTurn) -> None:
    """CLUB-03. A player may send several files between battles. An empty one is their last of the turn."""
    player = turn.step.requests[0].player
    extra: Extra | None = turn.step.answers.get(player)
    turn.use(player, "files")
    if not extra or not (extra.challenge or extra.do or extra.played or extra.dispatch):
        turn.state.players[player].done = True
        message = "This asks for nothing, so it says that you have nothing more to send this {turn}."
        turn.step.judges[player].warn((), turn.book.say(message), "CLUB-03")
        turn.tell(
            "done", "CLUB-03", turn.book.say(f"{turn.does(player, 'has')} finished this {{turn}}."), player
        )


def reply(turn: Turn) -> None:
    """The phase of a reply's step. Silence is a refusal, so nobody gains by stalling."""
    step = turn.step
    battle = turn.state.battle(step.requests[0].stage)
    turn.doubt("rivals")
    for player in (each for each, answer in step.answers.items() if answer.accept is None):
        step.judges[player].warn(("accept",), "You have not said yes or no, so this counts as no.", "CLUB-06")
    asked = [request.player for request in step.requests]
    accepted = all(step.answers[each].accept if each in step.answers else turn.rehearsal for each in asked)
    if battle.claimed:
        _confirm(turn, battle, battle.claimed, accepted=accepted)
        return
    text = (
        f"{does(turn.names(asked), 'accepts' if accepted else 'refuses')} the challenge of "
        f"{turn.names(battle.attackers)}."
    )
    turn.tell("reply", "CLUB-06", text, *asked, *battle.attackers, place=battle.place, weight="headline")
    if accepted:
        brief(turn, battle, "CLUB-06")
    else:
        turn.state.close(battle)
        trigger(turn, {"refusal": scopes(turn.state, battle)[1:]})


def _confirm(turn: Turn, battle: Battle, claimed: Result, *, accepted: bool) -> None:
    """One that is not confirmed waits for both sides' reports, so that the GM can settle any dispute."""
    if accepted:
        conclude(turn, battle, claimed)
        return
    answers, reporter = turn.step.answers, turn.name(battle.sides[0])
    battle.offered, battle.claimed = False, None
    battle.denied_by = [each for each in battle.sides if each in answers and not answers[each].accept]
    silent = [each for each in battle.sides[1:] if each not in answers]
    verdict = "denied" if battle.denied_by else "not confirmed"
    text = (
        f"The report that {wording.outcome(battle, claimed, turn.step.names)} is {verdict} by "
        f"{turn.names(battle.denied_by or silent)}. If {does(reporter, 'reports')} it again, "
        "and they do not agree, the GM decides. If nobody reports it, it is called off."
    )
    battle.notes = [text]
    turn.tell("unconfirmed", "CLUB-08", text, *battle.sides, weight="headline")


def _sides(turn: Turn, player: str, played: Played) -> list[str] | None:
    """The player, and then the others by initiative."""
    choices = Choices(turn.book, player, any_time=True)
    judge, where = turn.step.judges[player], ("played", "against")
    if not (rules := choices.free_games):
        judge.refuse(("played",), "Only games that the campaign has arranged count. Remove this.", "CLUB-01")
        return None
    found = [turn.step.players.find(text, judge, (*where, at)) for at, text in enumerate(played.against)]
    others, allowed = [each for each in turn.state.order if each in found], set(choices.opponents())
    if rules.sides == 2 and (allies := [each for each in others if each in turn.state.allies(player)]):
        fault = f"{does(turn.names(allies), 'is')} on your own side. Name a rival."
    elif barred := [each for each in found if each and each not in allowed]:
        terms = f"A player may report {paraphrase.amount(turn.book, rules.per_turn)} in a {{turn}}"
        fault = f"A game with {turn.names(barred)} cannot count now. {terms}, one at a time with each rival"
        fault += f"{paraphrase.provided(turn.book, rules.only, ', and only if')}."
    elif len(others) >= rules.sides:
        fault = f"A game may have {counted(rules.sides, 'player')} at most. Remove some."
    elif not set(others) & set(turn.state.rivals(player)) and all(found):
        fault = "Say which rival you played against."
    else:
        return [player, *others] if all(found) else None
    judge.refuse(where, turn.book.say(fault), "CLUB-08")
    return None


def _place(turn: Turn, player: str, sides: list[str], played: Played) -> str | None:
    rules, judge, where = turn.book.free_games, turn.step.judges[player], ("played", "at")
    formula = rules.at if rules else None
    if (formula is None) == bool(played.at):
        fix = (
            "Games are not tied to a {place} here. Remove this." if played.at else "Say where it was fought."
        )
        judge.refuse(where, turn.book.say(fix), "CLUB-08")
    elif formula is not None and played.at:
        rival = next(each for each in sides if each not in turn.state.allies(player))
        allowed = Names.of(
            "somewhere that it can be fought", Choices(turn.book, player).places(formula, rival)
        )
        return allowed.find(played.at, judge, where, "CLUB-08")
    return None
