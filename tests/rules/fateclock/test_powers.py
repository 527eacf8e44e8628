import pytest

from rules.errors import Refusal
from rules.fateclock.powers import Cast, Power, use
from rules.fateclock.stats import Stars


def test_sp_can_be_spent_down_to_exactly_zero():
    assert use(Power(cost=3), Cast(), Stars(), sp=3, turn=0).lands
    with pytest.raises(Refusal, match="costs 3 SP"):
        use(Power(cost=3), Cast(), Stars(), sp=2, turn=0)


def test_an_unlearned_power_is_refused():
    with pytest.raises(Refusal, match="not learned"):
        use(Power(learned=False), Cast(), Stars(), sp=10, turn=0)


def test_a_powers_minimum_must_be_met():
    power = Power(stat="charisma", min_stars=3)
    assert use(power, Cast(), Stars(charisma=3), sp=0, turn=0).lands
    with pytest.raises(Refusal, match="needs 3★"):
        use(power, Cast(), Stars(charisma=2, luck=9), sp=0, turn=0)


def test_a_long_cast_is_paid_first_and_lands_last():
    power = Power(cost=4, turns=3)
    first = use(power, Cast(), Stars(), sp=4, turn=0)
    second = use(power, first.cast, Stars(), sp=0, turn=1)
    third = use(power, second.cast, Stars(), sp=0, turn=2)
    assert [(step.cost, step.lands) for step in (first, second, third)] == [(4, False), (0, False), (0, True)]


def test_a_long_cast_takes_only_one_action_a_round():
    with pytest.raises(Refusal, match="next round"):
        use(Power(turns=2), Cast(done=1, turn=7), Stars(), sp=10, turn=7)
