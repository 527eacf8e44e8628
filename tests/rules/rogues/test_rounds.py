import pytest

from rules.rogues import effects, rounds
from rules.rogues.effects import Unit
from rules.rogues.rounds import Deed
from tests.dice import given


def test_foes_go_first_on_the_low_half_of_a_d6():
    assert [rounds.initiative(given(face)).first for face in range(1, 7)] == ["foes"] * 3 + ["party"] * 3


@pytest.mark.parametrize(
    ("deeds", "marked"),
    [
        ([Deed.ACTION, Deed.ACTION], [False, True]),
        ([Deed.PAIRED_ATTACK, Deed.PAIRED_STUNT, Deed.PAIRED_ATTACK], [False, False, True]),
        ([Deed.PAIRED_STUNT, Deed.PAIRED_ATTACK], [False, False]),
        ([Deed.PAIRED_ATTACK, Deed.PAIRED_ATTACK], [False, True]),
        ([Deed.ACTION, Deed.PAIRED_STUNT], [False, True]),
    ],
)
def test_a_second_action_is_marked_unless_it_completes_a_pair(deeds, marked):
    so_far, marks = Deed.NOTHING, []
    for deed in deeds:
        spent = rounds.spend(so_far, deed)
        so_far = spent.deed
        marks.append(spent.second_action)
    assert marks == marked


def test_six_rounds_run_down_a_minute():
    two_minutes = effects.in_rounds(2, Unit.MINUTES)
    left = [effects.in_units(effects.run_down(two_minutes, passed), Unit.MINUTES) for passed in (5, 6, 11, 12, 99)]
    assert left == [2, 1, 1, 0, 0]
