import hashlib
import hmac
from collections import Counter

import pytest

from turnwright.core import Dice


def series(dice):
    return [dice.die(1000) for _ in range(8)]


def test_anybody_can_work_out_a_roll_from_the_seed_and_the_label():
    digest = hmac.new(b"seed", b'["turn",2,"Varn",0]', hashlib.sha256).hexdigest()
    assert Dice("seed").about("turn", 2).about("Varn").die(6) == int(digest[:16], 16) % 6 + 1


def test_rolling_for_one_purpose_leaves_the_others_alone():
    dice = Dice("seed")
    series(dice), series(dice.about("Tull"))
    assert series(dice.about("Varn")) == series(Dice("seed").about("Varn"))


def test_labels_that_would_read_alike_if_joined_roll_differently():
    labels = [("ab", "c"), ("a", "bc"), ("abc",), (1, 2), (12,), ("12",)]
    assert len({tuple(series(Dice("seed").about(*label))) for label in labels}) == len(labels)


def test_every_face_is_as_likely():
    faces = Counter(Dice("seed").roll("test", 6000).dice)
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    # Chi-squared with five degrees of freedom exceeds 20.5 once in a thousand.
    assert sum((count - 1000) ** 2 / 1000 for count in faces.values()) < 20.5


def test_a_shuffle_reaches_every_order():
    assert len({"".join(Dice(str(seed)).shuffled("abc")) for seed in range(60)}) == 6


def test_picking_from_nothing_says_so():
    with pytest.raises(ValueError, match="nothing to pick"):
        Dice("seed").pick([])
