"""A formula in plain words, as an amount or as a condition."""

import ast
import re

from turnwright.core import listed
from turnwright.rulesets.club.model.options import Formula
from turnwright.rulesets.club.rules.book import Book
from turnwright.rulesets.club.rules.formulas import OWNERS, called, parsed

_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷", ast.Mod: "modulo", ast.Eq: "is",
    ast.NotEq: "is not", ast.Lt: "is less than", ast.LtE: "is at most", ast.Gt: "is more than",
    ast.GtE: "is at least",
}  # fmt: skip
_OVER = {
    "held": "their {places}",
    "nearby": "the {places} beside it",
    "everywhere": "all {places}",
    "opponents": "their opponents so far",
}


def amount(book: Book, formula: Formula) -> str:
    return book.say(_amount(book, parsed(formula)))


def condition(book: Book, formula: Formula) -> str:
    return book.say(_condition(book, parsed(formula)))


def provided(book: Book, formula: Formula, lead: str = " if", *, of_it: bool = False) -> str:
    """To follow a clause, which has named the place if `of_it`. It is empty if the formula always holds."""
    text = _condition(book, parsed(formula)).replace("the {place} is", "it is" if of_it else "the {place} is")
    return "" if str(formula).lower() in ("yes", "true") else book.say(f"{lead} {text}")


def _is_yes_or_no(book: Book, node: ast.expr) -> bool:
    if isinstance(node, ast.Name):
        return node.id in book.facts and "|" in book.facts[node.id].words
    return isinstance(node, ast.Compare | ast.BoolOp) or isinstance(getattr(node, "op", None), ast.Not)


def _condition(book: Book, node: ast.expr, *, denied: bool = False) -> str:
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            return _condition(book, inner, denied=not denied)
        case ast.Name(id="adjacent"):
            return f"the {{place}} is{' not' * denied} beside one that their side holds"
        case ast.Name(id="yes" | "no" as word):
            return "the GM says so" if (word == "no") != denied else "it comes to that"
        case ast.Name(id=key) if _is_yes_or_no(book, node):
            return book.facts[key].words.replace("|", " not" * denied)
        case ast.BoolOp(op=joiner, values=parts):
            text = _joined(book, parts, "and" if isinstance(joiner, ast.And) else "or")
        case ast.Compare(left=low, ops=[ast.Lt() | ast.LtE() as first, by], comparators=[middle, high]):
            above = "more than" if isinstance(first, ast.Lt) else "at least"
            text = f"{_tally(book, middle)} is {above} {_amount(book, low, 1)}"
            text += f" and {_SIGNS[type(by)]} {_amount(book, high, 1)}"
        case ast.Compare(left=left, ops=signs, comparators=rest):
            pairs = zip([left, *rest], signs, rest, strict=False)
            text = " and ".join(
                f"{_tally(book, a)} {_SIGNS[type(by)]} {_amount(book, b, 1)}" for a, by, b in pairs
            )
        case ast.IfExp(test=test, body=then, orelse=other):
            text = f"{_condition(book, then)} (while {_condition(book, test)}), "
            text += f"or at other times {_condition(book, other)}"
        case _:
            text, some = _amount(book, node, 1), "no" if denied else "any"
            found = re.fullmatch(r"(?:the number of )?(their|the \S+'s) (.+)(?<! score)", text)
            if found and not isinstance(node, ast.BinOp):
                who = "they have" if found[1] == "their" else f"{found[1][:-2]} has"
                return f"{who} {some} {found[2]}"
            if text.startswith("the number of ") and not isinstance(node, ast.BinOp):
                return f"there are {'no ' * denied}{text.removeprefix('the number of ')}"
            return f"{_tally(book, node)} is{' not' * (not denied)} 0"
    return f"it is not so that {text}" if denied else text


def _joined(book: Book, parts: list[ast.expr], joiner: str) -> str:
    """A comma sets off one level of grouping, and brackets any more."""
    clauses = []
    for part in parts:
        text = _condition(book, part)
        if isinstance(part, ast.BoolOp | ast.IfExp):
            plain = isinstance(part, ast.BoolOp) and "," not in text
            either = "either " * isinstance(getattr(part, "op", None), ast.Or)
            text = either + text if plain else f"({text})"
        clauses.append(text)
    if any(isinstance(part, ast.BoolOp) for part in parts):
        return f", {joiner} ".join(clauses)
    if all(each.startswith("the {place} is") for each in clauses):
        clauses[1:] = [each.removeprefix("the {place} ") for each in clauses[1:]]
    return f" {joiner} ".join(clauses)


def _tally(book: Book, node: ast.expr) -> str:
    """As the subject of a sentence, where "their hexes is 3" would not do."""
    text = _amount(book, node, 1)
    many = isinstance(node, ast.Name | ast.Call) and re.match(
        r"(their|the \S+'s) (\{\w+s\}|\w+[^'s]s\b)(?!.* score$)", text
    )
    return f"the number of {text}" if many else text


def _amount(book: Book, node: ast.expr, binding: int = 0) -> str:
    """`binding` is how tightly what is around it holds it."""
    match node:
        case _ if _is_yes_or_no(book, node):
            return f"(1 if {_condition(book, node)})"
        case ast.Name(id=key):
            return book.spellings[key] if key in book.values else book.facts[key].words
        case ast.UnaryOp(op=sign, operand=inner):
            return "minus " * isinstance(sign, ast.USub) + _amount(book, inner, 3)
        case ast.BinOp(left=ast.Constant(int(n)), op=ast.Mult(), right=test) if _is_yes_or_no(book, test):
            return f"({n:,} if {_condition(book, test)})"
        case ast.BinOp() if ast.unparse(node) == "rank - rival(rank)":
            return "the rival's lead in rank"
        case ast.BinOp(left=left, op=sign, right=right):
            own = 1 if isinstance(sign, ast.Add | ast.Sub) else 2
            text = f"{_amount(book, left, own)} {_SIGNS[type(sign)]} {_amount(book, right, own + 1)}"
            return f"({text})" if own < binding else text
        case ast.IfExp(test=test, body=then, orelse=other):
            rest = _amount(book, other)
            text = (
                f"{_amount(book, then, 1)} if {_condition(book, test)}{f', or else {rest}' * (rest != '0')}"
            )
            return f"({text})" if binding else text
        case ast.Call():
            text = _call(book, called(node), node.args)
            loose = called(node) == "abs" or re.search(", | and | or | where ", text)
            return f"({text})" if binding and loose else text
    return f"{ast.literal_eval(node):,}"


def _call(book: Book, name: str, parts: list[ast.expr]) -> str:
    first, *rest = (_amount(book, each, 1) for each in parts)
    if name in OWNERS:
        whose = f"the {book.words.get(name, name)}'s"
        return first.replace("their", whose) if "their" in first else f"{first} for {whose[:-2]}"
    if name in _OVER and _is_yes_or_no(book, parts[0]):
        test = re.sub(
            r"^where the {place} is (marked)(?!.* is )", r"\1", f"where {_condition(book, parts[0])}"
        )
        return f"the number of {_OVER[name]} {test}"
    if name in ("min", "max") and len(rest) == 1 and isinstance(parts[1], ast.Constant):
        return f"{first}, but at {'most' if name == 'min' else 'least'} {rest[0]}"
    if name in _OVER:
        return f"{first}, added up over {_OVER[name]}"
    return {
        "dice": f"{first}D{''.join(rest)}".removeprefix("1" * (first == "1")),
        "min": f"the lowest of {listed([first, *rest])}",
        "max": f"the highest of {listed([first, *rest])}",
        "abs": f"the size of the gap {first}",
        "pick": f"{listed(rest, 'or')}, as {first} is 1, 2 and so on",
    }[name]
