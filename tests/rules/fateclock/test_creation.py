import pytest

from rules.errors import Refusal
from rules.fateclock.creation import require_starting_stars, roll_stars
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import Stars
from tests.dice import given


def test_a_rolled_spread_places_every_starting_star():
    assert roll_stars(HouseRules(starting_stars=4), given(1, 7, 7, 4)) == Stars(strength=1, intelligence=1, luck=2)


def test_a_spread_may_not_pass_the_starting_stars():
    require_starting_stars(Stars(strength=6, luck=4), HouseRules())
    with pytest.raises(Refusal, match="10★"):
        require_starting_stars(Stars(strength=6, luck=5), HouseRules())
