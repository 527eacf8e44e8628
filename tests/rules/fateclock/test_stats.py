import pytest

from rules.fateclock.stats import Stars


@pytest.mark.parametrize(
    ("dexterity", "actions", "ac"), [(0, 2, 0), (9, 2, 0), (10, 3, 0), (11, 3, 1), (19, 3, 9), (20, 4, 10)]
)
def test_dexterity_gives_an_action_for_each_ten_stars_and_ac_from_the_eleventh(dexterity, actions, ac):
    stars = Stars(dexterity=dexterity)
    assert (stars.actions, stars.ac_bonus) == (actions, ac)


@pytest.mark.parametrize(("wisdom", "sp"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_two_stars_of_wisdom_give_one_sp(wisdom, sp):
    assert Stars(wisdom=wisdom).sp_bonus == sp


def test_each_star_of_endurance_and_intelligence_counts():
    stars = Stars(endurance=4, intelligence=5)
    assert (stars.hp_bonus, stars.xp_bonus) == (4, 15)
