import pytest

from rules.errors import Refusal
from rules.rogues import health
from tests.dice import given


def test_nothing_left_is_unconscious_and_less_is_dead():
    assert [health.status(hp) for hp in (1, 0, -1)] == ["ok", "unconscious", "dead"]


def test_damage_is_never_clamped_and_never_heals():
    assert (health.hurt(2, 9), health.hurt(2, -3)) == (-7, 2)


@pytest.mark.parametrize(("hp", "cause"), [(0, "unconscious"), (-1, "dead")])
def test_the_fallen_cannot_act(hp, cause):
    with pytest.raises(Refusal, match=cause):
        health.require_able(hp)


def test_healing_wakes_and_stops_at_the_maximum():
    assert (health.healed(0, 6, 1), health.healed(5, 6, 4)) == (1, 6)
    with pytest.raises(Refusal, match="dead"):
        health.healed(-1, 6, 9)


@pytest.mark.parametrize(("constitution", "face", "hp"), [(1, 4, 8), (-2, 1, 3), (3, 8, 10)])
def test_a_night_heals_a_d8_and_constitution(constitution, face, hp):
    assert health.rest(3, 10, constitution, given(face)).hp == hp


def test_a_safe_place_heals_fully_with_no_die():
    assert health.rest(0, 40, -3, given(), safe=True) == health.Night(40)
