import pytest

from rules.errors import Refusal
from rules.rogues import magic
from rules.rogues.house_rules import HouseRules
from rules.rogues.magic import Caster, Pay
from tests.dice import given

CASTER = Caster(constitution=2, intelligence=3, purse=30_000)


@pytest.mark.parametrize(
    ("caster", "kind", "used", "quality", "cause"),
    [
        (Caster(silenced=True), "grimoire", False, 3, "aloud"),
        (Caster(bound=True), "grimoire", False, 3, "both hands"),
        (Caster(), "grimoire", True, 3, "once a day"),
        (Caster(), "ring", True, 3, "once a day"),
        (Caster(), "ring", False, 0, "broken"),
        (Caster(), "gear", False, 3, "Only a grimoire"),
    ],
)
def test_what_stops_a_spell(caster, kind, used, quality, cause):
    with pytest.raises(Refusal, match=cause):
        magic.require_castable(caster, kind, used=used, quality=quality)


def test_a_ring_needs_no_hands_voice_or_level():
    magic.require_castable(Caster(silenced=True, bound=True), "ring", used=False, quality=1)
    assert magic.gap("ring", spell_level=9, level=1) == 0


def test_spells_up_to_the_casters_level_are_free():
    assert [magic.gap("grimoire", spell_level, level=2) for spell_level in (0, 2, 3)] == [0, 0, 1]


@pytest.mark.parametrize(
    ("pay", "faces", "paid"),
    [
        (Pay.GOLD, (), 300),
        (Pay.HP, (13,), 6),
        (Pay.HP, (14,), 0),
        (Pay.INTELLIGENCE, (12,), 3),
        (Pay.INTELLIGENCE, (13,), 0),
    ],
)
def test_the_three_prices_and_their_checks(pay, faces, paid):
    assert magic.overcast(CASTER, 3, pay, HouseRules(), given(*faces)).paid == paid


@pytest.mark.parametrize(("pay", "cause"), [(None, "choose"), (Pay.GOLD, "400"), (Pay.INTELLIGENCE, "Intelligence")])
def test_a_price_must_be_chosen_and_within_reach(pay, cause):
    with pytest.raises(Refusal, match=cause):
        magic.overcast(CASTER, 4, pay, HouseRules(), given())


def test_house_rules_set_the_rates():
    house = HouseRules(overcast_gold=7, overcast_hp=5, overcast_intelligence=0)
    caster = Caster(intelligence=-1, purse=1400)
    assert [magic.price(caster, 2, pay, house).amount for pay in Pay] == [14, 10, 0]


def test_a_rare_book_lists_its_further_spells():
    assert magic.listed_spells(" Огонь,  вода, 3\r\n\r\nSleep (0)") == {"Огонь, вода": 3, "Sleep": 0}


@pytest.mark.parametrize("text", ["Sleep", "Sleep, 101", "Sleep, -1", "Sleep, 1\nSleep, 2"])
def test_a_line_that_is_not_one_more_spell_is_refused(text):
    with pytest.raises(Refusal, match="Line"):
        magic.listed_spells(text)
