from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from turnwright.core import about, does, house_rules, who_wins


class Options(Struct, kw_only=True):
    fog: Annotated[bool, about("Hide things.", "R-1")] = False
    last_turn: Annotated[int | None, about("When it ends."), Meta(examples=[9])] = None
    goal: Annotated[dict[str, int], about("What wins.")] = {}
    ranks: tuple[str, ...] = ("high", "low")
    way: Literal["up", "down"] = field(name="from", default="up")


def test_the_house_rules_are_listed_as_a_gm_would_write_them():
    (table,) = house_rules(Options(fog=True, goal={"gold": 3})).parts
    assert [row.cells for row in table.rows] == [
        ["fog", "yes (changed)", "Hide things. (R-1)"],
        ["last_turn", "none", "When it ends."],
        ["goal", "gold: 3 (changed)", "What wins."],
        ["ranks", "high, low", ""],
        ["from", "up", ""],
    ]


def test_an_empty_mapping_that_is_the_default_is_not_a_change():
    assert house_rules(Options()).parts[0].rows[2].cells[1] == "none"


def test_a_victory_is_told_for_any_number_of_winners():
    told = [who_wins(names) for names in ([], ["Ann"], ["Ann", "Bo"])]
    assert told == ["Nobody wins", "Ann wins", "Ann and Bo share victory"]


def test_only_a_name_that_is_plainly_a_groups_takes_a_plural_verb():
    many = ["The Iron Wolves", "the Cobras", "Bo's Raiders", "James’ Beastmen", "The Sons of Thunder"]
    one = ["James", "Ann Jones", "Charles of Anjou", "The Boss", "The Lord of Ravens", "Bo's Horde", "Thea"]
    assert [name for name in many + one if does(name, "has") == f"{name} have"] == many
    assert [name for name in many + one if does(name, "has") == f"{name} has"] == one
