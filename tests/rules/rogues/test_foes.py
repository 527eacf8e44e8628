import pytest

from rules.errors import OverLimit
from rules.rogues import foes, henchmen
from tests.dice import given


def test_a_foe_from_hit_dice():
    assert foes.from_hit_dice(3) == foes.Foe(hp=12, bonus=3)


def test_morale_breaks_only_above_the_rating():
    assert foes.morale(8, given(4, 4)).holds
    assert not foes.morale(8, given(4, 5)).holds


def test_the_reaction_table():
    attitudes = [foes.reaction(given(total // 2, total - total // 2)).attitude for total in range(2, 13)]
    assert attitudes == ["hostile", *["unfriendly"] * 3, *["unsure"] * 3, *["talkative"] * 3, "helpful"]


@pytest.mark.parametrize(("charisma", "serving"), [(0, []), (-1, []), (2, ["ok", "unconscious"])])
def test_henchmen_stop_at_the_charisma_bonus(charisma, serving):
    with pytest.raises(OverLimit, match="Charisma"):
        henchmen.require_place(charisma, serving)


def test_dead_henchmen_take_no_place():
    assert henchmen.require_place(2, ["ok", "dead", "dead"]) is None
