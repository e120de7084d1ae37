"""A written answer, laid over its fields."""

import pytest

from turnwright.browser.form.fitting import fitted
from turnwright.core import Budget, Choice, Field

UNITS = {
    "Units": [Choice("X-wing", cost=13, naming=("type", "name")), Choice("GF", cost=10)],
    "Economy": [Choice({"invest": 20}, cost=20)],
}
SHIPS = {"": [Choice("Hope", uses={"berths": -2, "credits": 1}), Choice("Dawn", uses={"berths": -3})]}
VOYAGE = Field(
    key=None,
    preset={"from": "Redjik"},
    budgets=[Budget("berths", 0)],
    parts=[
        Field(key="ships", choices=SHIPS, default="all", implied=["Hope", "Dawn"]),
        Field(key="carry", choices={"": [Choice("GF", uses={"berths": 1})]}),
    ],
)
FIELDS = [
    Field(key=None, budgets=[Budget("credits", 50)]),
    Field(key="build", choices=UNITS, parts=[Field(key="Redjik", budgets=[Budget("credits", 30)])]),
    Field(key="jump", parts=[VOYAGE]),
]


def totals(field):
    return [(budget.spent, budget.amount) for budget in field.budgets]


@pytest.mark.parametrize(
    ("written", "spelt", "spent"),
    [
        (["2x x wings", "gf"], ["2 X-wing", "GF"], 36),
        ([{"type": "xwing", "name": "x wing"}], [{"type": "X-wing", "name": "x wing"}], 13),
        ([{"invest": 60}], [{"invest": 60}], 60),
        (["X", "0 GF", {"invest": 30}, 7], ["X", "0 GF", {"invest": 30}, 7], 0),
    ],
)
def test_choices_are_respelt_and_priced_and_anything_else_is_left_as_it_is(written, spelt, spent):
    (whole, build, _), answer = fitted(FIELDS, {"build": {"redjik": written}})
    assert answer == {"build": {"Redjik": spelt}}
    assert (totals(build.parts[0]), totals(whole)) == ([(spent, 30)], [(min(spent, 30), 50)])


def test_two_spellings_of_one_key_stay_apart_for_the_check_to_judge():
    written = {"build": {"red jik": ["GF"], "Redjik": ["X-wing"]}}
    assert fitted(FIELDS, written)[1] == written


def test_each_item_has_totals_of_its_own_and_a_list_left_out_counts_as_what_it_implies():
    jumps = [{"from": "redjik", "carry": ["4 GF"]}, {"from": "Varn"}, {"from": "Redjik", "ships": ["Hope"]}]
    (whole, _, jump), answer = fitted(FIELDS, {"jump": jumps})
    assert [(part.item, totals(part)) for part in jump.parts] == [
        (None, [(None, 0)]),
        (0, [(4, 5)]),
        (2, [(0, 2)]),
    ]
    assert (answer["jump"][0]["from"], totals(whole)) == ("Redjik", [(2, 50)])


def test_a_field_for_one_item_follows_it_past_items_that_the_reader_refused():
    fields = [Field(key="jump", parts=[VOYAGE, Field(key=None, item=0, title="The first that was read")])]
    (_, jump), _ = fitted(fields, {"jump": [{"from": "Redjik"}, {"from": "Redjik"}]}, {("jump", 1): 0})
    assert [(part.item, part.title) for part in jump.parts][1:] == [(0, ""), (1, "The first that was read")]


def test_a_list_that_is_left_out_keeps_all_its_kinds_of_item():
    kinds = [Field(key=None, title="One"), Field(key=None, title="Two")]
    assert fitted([Field(key="jump", parts=kinds)], {})[0][1].parts == kinds


def test_what_the_rules_say_is_spent_is_not_added_up_again():
    fields = [Field(key="build", choices=UNITS, budgets=[Budget("credits", 30, spent=4)])]
    assert totals(fitted(fields, {"build": ["GF"]})[0][1]) == [(4, 30)]
