"""What a player does by hand in any file: corrections, choices and their own dice (FP-06 to FP-09)."""

from turnwright.core import listed, shown
from turnwright.rulesets.five_parsecs.effects import effects_of, options_of
from turnwright.rulesets.five_parsecs.model import Dilemma
from turnwright.rulesets.five_parsecs.naming import find_member
from turnwright.rulesets.five_parsecs.outcomes import befall
from turnwright.rulesets.five_parsecs.tables import Line, effect_fault
from turnwright.rulesets.five_parsecs.turn import Turn, on_its_own
from turnwright.rulesets.five_parsecs.wording import spoken


def make_corrections(turn: Turn) -> None:
    """Each needs a reason, and is logged (FP-09)."""
    for key in ("rolls", "results", "own_dice", "corrections"):
        if getattr(turn.orders, key) and not turn.options.typed_rolls:
            turn.judge.refuse(
                (key,), "In this campaign the engine rolls all the dice. Leave this out.", "FP-06"
            )
    for at, correction in enumerate(turn.orders.corrections):
        where, who = ("corrections", at), correction.member
        member = find_member(turn.crew, who, turn.judge, (*where, "member"), "FP-09") if who else None
        if fault := effect_fault(correction.effects, turn.data.tables):
            turn.judge.refuse((*where, "effects"), fault, "FP-09")
        elif member or not who:
            with on_its_own():
                line = Line("Corrected by hand.", correction.effects)
                befall(turn, line, "correction", "FP-09", member=member, quote=correction.reason)


def make_choices(turn: Turn) -> None:
    """FP-09"""
    waiting = {str(dilemma.number): dilemma for dilemma in turn.crew.dilemmas}
    for key, option in sorted(turn.orders.choose.items()):
        if not (dilemma := waiting.get(key)):
            open_now = f"Choose from {listed(waiting, 'or')}." if waiting else "None is waiting."
            turn.judge.refuse(("choose", key), f"{shown(key)} is not a choice's number. {open_now}", "FP-09")
        elif option not in range(1, 1 + (count := len(options_of(dilemma.line.effects)))):
            turn.judge.refuse(("choose", key), f"Take an option from 1 to {count}.", "FP-09")
        elif option not in _affordable(turn, dilemma):
            turn.skip(("choose", key), f"The crew cannot pay for option {option} of choice {key}.", "FP-10")
        else:
            _settle(turn, dilemma, option, "The crew has chosen")


def settle_old_choices(turn: Turn, _: object) -> None:
    """One that has waited through the whole of the next turn takes the first option that it can."""
    for dilemma in [each for each in turn.crew.dilemmas if each.turn < turn.number - 1]:
        _settle(turn, dilemma, _affordable(turn, dilemma)[0], "With no word from the crew, it is")


def _affordable(turn: Turn, dilemma: Dilemma) -> list[int]:
    """Or all of them, if none is: then credits stop at 0 (FP-10)."""
    prices = [
        -sum(effect.amount for effect in effects_of(option) if effect.verb == "credits")
        for option in options_of(dilemma.line.effects)
    ]
    purse = turn.crew.credits if min(prices) <= turn.crew.credits else max(prices)
    return [option for option, price in enumerate(prices, 1) if price <= purse]


def _settle(turn: Turn, dilemma: Dilemma, option: int, lead: str) -> None:
    turn.crew.dilemmas.remove(dilemma)
    effects, chapter = options_of(dilemma.line.effects)[option - 1], turn.chapter
    member = next(iter(turn.crew.among([dilemma.member or 0])), None)
    turn.chapter = f"Choice {dilemma.number}"
    if dilemma.member and not member:
        turn.tell(
            "choice", "FP-09", f"Choice {dilemma.number} lapses: the member whom it concerned has gone."
        )
    else:
        with on_its_own():
            line = Line(f"{dilemma.line.text} {lead}: {spoken(effects)}.", effects)
            befall(turn, line, "choice", "FP-09", f"{member.name}:" if member else "", member)
    turn.chapter = chapter


def report_unused_rolls(turn: Turn) -> None:
    """They are not kept for a later file (FP-07)."""
    for name, typed in turn.typed.unused().items():
        fate = "is used only if the dice lead to it" if turn.in_doubt else "is not used by this file"
        turn.judge.warn(turn.typed.places[name], f"What is typed for `{name}` ({typed}) {fate}.", "FP-07")
        turn.tell("unused-roll", "FP-07", f"Typed for `{name}`, but not used: {typed}.")
