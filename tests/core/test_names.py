import pytest

from turnwright.core import Judge, Names

SHIPS = Names.of(
    "a unit",
    ["A-wing", "X-wing", "CR90 Corvette A", "CR90 Corvette B", "Nebulon-B Escort Frigate", "Évora", "2 Suns"],
)


def complaint(text):
    judge = Judge()
    assert SHIPS.find(text, judge, ()) is None
    (problem,) = judge.problems
    return problem.message


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("x wing", "X-wing"),
        ("XWINGS", "X-wing"),
        ("evora", "Évora"),
        ("CR90B", "CR90 Corvette B"),
        ("Nebulon-B Escort", "Nebulon-B Escort Frigate"),
        ("neb", "Nebulon-B Escort Frigate"),
    ],
)
def test_case_spacing_plurals_and_short_forms_do_not_matter(written, meant):
    assert SHIPS.matches(written) == [meant]


@pytest.mark.parametrize("written", ["3 A-wings", "3x A-wings", "3 × A-wings", "A-wings x3"])
def test_a_count_goes_before_or_after(written):
    count, name = SHIPS.split_count(written)
    assert (count, SHIPS.matches(name)) == (3, ["A-wing"])


def test_a_name_may_start_with_a_number():
    assert SHIPS.split_count("2 Suns") == (1, "2 Suns")


def test_a_short_form_with_two_meanings_lists_both():
    assert complaint("CR90") == '"CR90" could be CR90 Corvette A or CR90 Corvette B. Write more of the name.'


def test_a_miss_suggests_the_nearest():
    assert complaint("Nebulan") == '"Nebulan" is not a unit. Did you mean Nebulon-B Escort Frigate?'


def test_a_number_is_never_cut_short():
    assert SHIPS.matches("CR9") == []


def test_a_word_for_nobody_gives_way_to_somebody_who_is_called_that():
    assert all(map(SHIPS.means_none, ["None", "no one", "NEUTRAL"]))
    assert not SHIPS.means_none("neb")
    assert not Names.of("a ship", ["Nobody"]).means_none("nobody")


def test_a_fraction_is_not_cut_into_a_count_and_a_name():
    assert Names.of("a unit", ["GF"]).split_count("1.5 GF") == (1, "1.5 GF")
