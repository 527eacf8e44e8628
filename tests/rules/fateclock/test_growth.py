import pytest

from rules.errors import Refusal
from rules.fateclock.growth import Progress, Reward, advance, rewards_due, take_reward
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import Stars

CARRIED = HouseRules(xp_overflow="carried")


@pytest.mark.parametrize(
    ("level", "xp", "progress"),
    [
        (1, 99, Progress(1, 99)),
        (1, 100, Progress(2, 0)),
        (2, 199, Progress(2, 199)),
        (2, 200, Progress(3, 0)),
        (1, 900, Progress(2, 0, lost=800)),
    ],
)
def test_a_level_resets_the_counter_and_the_excess_is_lost(level, xp, progress):
    assert advance(level, xp, HouseRules()) == progress


def test_carried_xp_can_give_several_levels():
    assert advance(1, 299, CARRIED) == Progress(2, 199)
    assert advance(1, 310, CARRIED) == Progress(3, 10)


def test_levels_end_at_a_hundred():
    assert advance(1, 1_000_000_000, CARRIED).level == 100


def test_even_levels_give_a_star_and_odd_ones_a_point():
    assert rewards_due(level=4, owed=3) == ["star", "hp_or_sp", "star"]


def test_the_oldest_reward_is_taken_first():
    assert take_reward(["star", "hp_or_sp"], "luck", Stars(luck=1)) == Reward(Stars(luck=2))
    assert take_reward(["hp_or_sp", "star"], "sp", Stars()) == Reward(Stars(), sp=1)


@pytest.mark.parametrize(("due", "choice"), [([], "hp"), (["star", "hp_or_sp"], "hp"), (["hp_or_sp"], "luck")])
def test_a_reward_that_is_not_due_is_refused(due, choice):
    with pytest.raises(Refusal):
        take_reward(due, choice, Stars())
