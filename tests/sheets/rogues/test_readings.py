"""Whom a spell is cast on and for how long, and henchmen beyond a fallen Charisma."""

import re

import pytest

BOOK = {"name": "Bolt", "kind": "grimoire", "description": "instant, 120 ft"}


@pytest.fixture
def mage(rogues):
    return rogues.hero("Mage", items=[BOOK])


@pytest.fixture
def dialog(rogues, mage):
    return lambda **fields: (
        rogues.dialog("cast", by="player", actor=mage, item=rogues.entry(mage, "Bolt"), **fields).text
    )


def resists_with(page):
    select = re.search(r'<select name="target_ability".*?</select>', page, re.DOTALL)
    chosen = select and re.search(r'value="(\w*)" selected', select[0])
    return chosen[1] if chosen else ""


def test_a_grimoire_has_no_duration_or_range_of_the_apps(rogues, mage, dialog):
    assert not re.search("Lasts:|Range:", dialog())
    event = rogues.do("cast", actor=mage, item=rogues.entry(mage, "Bolt"))
    assert "Lasts" not in rogues.text(event)
    assert rogues.fresh(mage).running_effects == []


def test_only_an_enemy_resists_by_default_even_after_a_change_of_target(rogues, mage, dialog):
    friend, foe = rogues.hero("Friend"), rogues.foe()
    assert resists_with(dialog(target=foe)) == "intelligence"
    assert 'name="aimed_at" value="enemy"' in dialog(target=foe)
    assert resists_with(dialog(target=friend)) == ""
    assert resists_with(dialog(target=friend, aimed_at="enemy", target_ability="intelligence")) == ""
    assert resists_with(dialog(target=friend, aimed_at="ally", target_ability="wisdom")) == "wisdom"
    assert resists_with(dialog(target=foe, aimed_at="ally", target_ability="")) == "intelligence"


def test_the_caster_is_offered_and_does_not_resist(rogues, mage, dialog):
    assert f'name="targets" value="{mage.pk}"' in dialog()
    assert rogues.do("cast", actor=mage, item=rogues.entry(mage, "Bolt"), target=mage).dice == []


def test_lowering_charisma_under_henchmen_warns_before_and_is_marked_after(rogues):
    master = rogues.party().find(rogues.play("roll_character", by="player").actor_id)
    rogues.do("edit", actor=master, charisma=3, strength=1)
    for name in "ABC":
        rogues.hero(name, role="henchman", master=master)
    swap = {"by": "player", "actor": master, "first": "strength", "second": "charisma"}
    assert "this Charisma: 2." in rogues.dialog("swap_abilities", **swap).text
    assert "this Charisma: 1." in rogues.dialog("edit", actor=master, charisma=2).text
    assert "too many henchmen" not in rogues.client("player").get(master.get_absolute_url()).text
    rogues.do("swap_abilities", **swap)
    assert "too many henchmen" in rogues.client("player").get(master.get_absolute_url()).text
