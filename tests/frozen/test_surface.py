import pytest

from tests.frozen.surface import calls, lost, recorded, surface


def test_no_command_flag_name_argument_or_key_is_ever_taken_away():
    assert lost(recorded(), surface()) == []


def test_whatever_is_added_is_recorded():
    assert sorted(surface() - recorded()) == [], "Run `make freeze`."


@pytest.mark.parametrize(
    ("later", "keeps_working"),
    [
        (lambda label, sides=6, more=0, *, also=0: None, True),
        (lambda label="", sides=6: None, True),
        (lambda label, more=0, sides=6: None, False),
        (lambda title, sides=6: None, False),
        (lambda label, sides: None, False),
        (lambda label, *, sides=6: None, False),
        (lambda label, sides=6, *, more: None, False),
    ],
)
def test_the_record_notices_a_call_that_would_stop_working(later, keeps_working):
    before, now = ({*calls("roll", each)} for each in (lambda label, sides=6: None, later))
    assert bool(lost(before, now)) != keeps_working
