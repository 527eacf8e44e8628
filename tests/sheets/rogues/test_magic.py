import pytest

from rules.rogues.spells import SPELLS


@pytest.fixture
def mage(rogues):
    items = [
        {"name": "Spark", "kind": "grimoire", "more_spells": "Storm, 4"},
        {"name": "Fire", "kind": "grimoire", "spell_level": 4},
        {"name": "Band", "kind": "ring", "spell_level": 9, "description": "Lifts L×10 stones."},
    ]
    return rogues.character("Mage", level=2, intelligence=2, hp_max=3, gold=199, items=items)


@pytest.fixture
def cast(rogues, mage):
    return lambda name, how=rogues.do, **fields: how("cast", actor=mage, item=rogues.entry(mage, name), **fields)


@pytest.mark.parametrize("condition", ["silenced", "bound"])
def test_a_ring_needs_no_voice_hands_or_level_but_works_once_a_day(rogues, mage, cast, condition):
    rogues.do("edit", actor=mage, **{condition: True})
    cast("Spark", rogues.refused)
    assert "Lifts 20 stones." in rogues.read(cast("Band"))["text"]
    assert "once a day" in cast("Band", rogues.refused).message


def test_only_a_spell_without_a_level_adds_an_effect_of_ten_minutes_a_level(rogues, mage, cast):
    cast("Spark")
    cast("Band")
    assert [(each.name, each.minutes) for each in rogues.fresh(mage).entries("effects")] == [("Spell: Band", 20)]


def test_a_listed_spell_speaks_for_itself(rogues, mage, cast):
    key, spell = next(iter(SPELLS.items()))
    rogues.do("edit_item", actor=mage, item=rogues.entry(mage, "Band"), spell=key)
    assert spell.cast_by(2, "en").text in rogues.read(cast("Band"))["text"]


def test_all_three_prices_show_before_the_choice(rogues, cast):
    page = cast("Fire", rogues.dialog).text
    assert "pay 200 in gold" in page
    assert "−4 HP, unless a Constitution check succeeds (25%). A failure kills." in page
    assert "−2 until the new day, unless an Intelligence check succeeds (35%)." in page
    assert "Pay in" not in cast("Spark", rogues.dialog).text


def test_a_price_that_kills_still_casts(rogues, mage, cast):
    cast("Fire", pay="hp", dice=[15])
    assert (rogues.fresh(mage).status, rogues.entry(mage, "Fire").used) == ("dead", True)


def test_drain_lowers_the_defence_and_what_is_left_to_pay(rogues, mage, ogre, cast):
    cast("Fire", pay="intelligence", dice=[13])
    probe = {"actor": ogre, "target": mage, "ability": "wisdom", "target_ability": "intelligence"}
    assert rogues.read(rogues.do("contest", dice=[11], **probe))["success"]
    assert "Intelligence" in cast("Spark", rogues.refused, spell="Storm", pay="intelligence").message


def test_a_free_spell_takes_no_price(rogues, mage, cast):
    assert cast("Spark", pay="hp").dice == []
    assert rogues.fresh(mage).hp == 3


def test_a_book_of_several_spells_still_works_once_a_day(rogues, mage, cast):
    rogues.do("house_rules", overcast_gold=10)
    assert "spell" in cast("Spark", rogues.refused, spell="Wish").fields
    assert "«Storm»" in rogues.read(cast("Spark", spell="Storm", pay="gold"))["text"]
    assert rogues.fresh(mage).gold == 179
    cast("Spark", rogues.refused)


@pytest.mark.parametrize(("face", "effects"), [(11, []), (12, ["Spell: Band → Ogre"])])
def test_a_target_resists_by_a_contest_against_intelligence(rogues, mage, ogre, cast, face, effects):
    event = cast("Band", target=ogre, target_ability="dexterity", dice=[face])
    assert rogues.read(event)["success"] is bool(effects)
    assert [effect.name for effect in rogues.fresh(mage).entries("effects")] == effects


def test_picking_a_target_offers_its_contest(rogues, ogre, cast):
    assert '<option value="intelligence" selected>' in cast("Band", rogues.dialog, target=ogre).text


@pytest.mark.parametrize(
    ("terms", "dice", "success"),
    [
        ({"roller": "target"}, [9], True),
        ({"roller": "target"}, [10], False),
        ({"roller": "both"}, [10, 8], True),
        ({"roller": "both"}, [10, 10], False),
        ({"edge": "advantage"}, [2, 12], True),
        ({"edge": "disadvantage"}, [2, 12], False),
        ({"modifier": 1}, [11], True),
    ],
)
def test_a_spell_is_resisted_in_any_form_of_contest(rogues, ogre, cast, terms, dice, success):
    event = cast("Band", target=ogre, target_ability="dexterity", dice=dice, **terms)
    assert rogues.read(event)["success"] is success


def test_the_contests_terms_are_asked_only_with_a_target(ogre, rogues, cast):
    assert "Who rolls the dice" in cast("Band", rogues.dialog, target=ogre).text
    assert "Who rolls the dice" not in cast("Band", rogues.dialog).text
