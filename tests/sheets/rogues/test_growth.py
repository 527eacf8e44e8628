import pytest
from django.utils.html import strip_tags

THREE = ["strength", "dexterity", "wisdom"]


def test_an_award_says_when_a_level_is_due(rogues, hero):
    texts = [rogues.read(rogues.do("award_xp", targets=[hero], amount=amount))["text"] for amount in (999, 1)]
    assert ["level is due" in text for text in texts] == [False, True]


@pytest.mark.parametrize(("always_rises", "hp"), [(False, (3, 8)), (True, (4, 9))])
def test_an_equal_roll(new_table, always_rises, hp):
    table = new_table("rogues", level_hp_always_rises=always_rises)
    hero = table.character(hp=3, hp_max=8, xp=1000)
    table.do("level_up", actor=hero, abilities=THREE, dice=[4, 4])
    assert (table.fresh(hero).hp, table.fresh(hero).hp_max) == hp


def test_a_level_up_sent_twice_is_one(rogues):
    hero = rogues.character(by="player", xp=2000)
    events = {rogues.do("level_up", by="player", key="once", actor=hero, abilities=THREE) for _ in range(2)}
    assert (len(events), rogues.fresh(hero).level) == (1, 2)


def test_the_dialog_offers_only_abilities_that_can_rise(rogues):
    page = strip_tags(rogues.dialog("level_up", actor=rogues.character(xp=1000, strength=10, wisdom=2)).text)
    assert "Wisdom +2 → +3" in page
    assert "Strength" not in page


@pytest.fixture
def mule(rogues, hero):
    load = [{"name": "Silk", "price": 400, "quantity": 2}]
    return rogues.character("Mule", role="property", master=hero, price=1000, gold=5, items=load)


def test_absorbing_is_previewed_and_only_the_gm_can_undo_it(rogues, hero, mule):
    fields = {"by": "player", "actor": hero, "creature": mule, "with_gear": True}
    before = rogues.state()
    assert "+2 XP for: Mule, Silk ×2, 2 gold" in rogues.dialog("absorb", **fields).text
    event = rogues.do("absorb", **fields)
    assert (rogues.fresh(hero).xp, rogues.fresh(hero).gold, rogues.party().stash.purse) == (2, 3, 300)
    assert rogues.refused("undo", by="player", event=event).status == 403
    rogues.do("undo", event=event)
    assert rogues.state() == before


def test_a_load_that_is_not_absorbed_goes_to_the_stash(rogues, hero, mule):
    rogues.do("absorb", actor=hero, creature=mule)
    stash = rogues.party().stash
    assert (rogues.fresh(hero).xp, stash.gold, [item.name for item in stash.inventory]) == (1, 5, ["Silk"])


def test_only_ones_own_can_be_absorbed(rogues, hero, mule):
    stranger = rogues.character(charisma=1)
    porter = rogues.character(role="henchman", master=stranger, price=5000)
    assert "own living property" in rogues.refused("absorb", actor=stranger, creature=mule).message
    assert "own living property" in rogues.refused("absorb", actor=stranger, creature=porter).message
    assert "Not enough money" in rogues.refused("absorb", actor=hero, gold=10).message
    assert rogues.refused("absorb", actor=hero, items=[rogues.entry(mule, "Silk")]).status == 404


def test_an_item_named_twice_does_not_count_twice(rogues):
    hero = rogues.character(items=[{"name": "Gem", "price": 500}])
    assert rogues.refused("absorb", actor=hero, items=hero.inventory * 2).status == 400
