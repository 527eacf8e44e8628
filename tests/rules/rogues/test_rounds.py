import pytest

from rules.rogues import rounds
from rules.rogues.effects import DAY, ROUND, Duration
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


@pytest.mark.parametrize(
    ("duration", "passed", "left"),
    [
        (Duration(rounds=10), ROUND, Duration(rounds=9)),
        (Duration(rounds=1), ROUND, None),
        (Duration(minutes=2), ROUND, Duration(1, 5)),
        (Duration(minutes=2), Duration(rounds=12), None),
        (Duration(minutes=1441), DAY, Duration(minutes=1)),
        (Duration(), DAY, Duration()),
    ],
)
def test_effects_run_down(duration, passed, left):
    assert duration.after(passed) == left
