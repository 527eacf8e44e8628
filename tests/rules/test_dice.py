import pytest

from rules.dice import Dice, Die
from rules.errors import BadInput
from tests.dice import given


def test_entered_faces_come_first_and_the_source_rolls_the_rest():
    dice = Dice(lambda sides: sides, entered=[3])
    assert dice.roll(2, 6).dice == (Die(6, 3, entered=True), Die(6, 6))


def test_every_die_is_remembered_in_order():
    dice = given(20, 1, 2)
    dice.roll(1, 20)
    dice.roll(2, 6).keep_highest()
    assert [(die.sides, die.face) for die in dice.thrown] == [(20, 20), (6, 1), (6, 2)]


def test_dropped_dice_stay_in_the_roll_but_not_in_its_total():
    roll = given(4, 1, 6).roll(3, 6)
    assert (roll.total, roll.keep_highest(2).total, roll.keep_lowest().total) == (11, 10, 1)
    assert [die.kept for die in roll.keep_highest(2).dice] == [True, False, True]


def test_of_two_equal_dice_only_one_is_kept():
    assert given(7, 7).roll(2, 20).keep_highest().total == 7


@pytest.mark.parametrize("face", [-1, 0, 7])
def test_a_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(BadInput, match=f"d6 has no face {face}"):
        given(face).roll(1, 6)


def test_a_face_left_over_is_refused():
    dice = given(1, 2)
    dice.roll(1, 6)
    with pytest.raises(BadInput, match="Left over: 2"):
        dice.require_all_used()
