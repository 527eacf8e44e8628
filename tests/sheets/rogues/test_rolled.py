import pytest
from django.utils import translation

ABILITY_DICE = [6, 1, 4, 2, 2, 5, 1, 6, 6, 4, 5, 6, 5, 5, 5, 1, 6, 6]


def roll(table, **fields):
    played = table.play("roll_character", **fields)
    return table.party().find(played.actor_id), played.event


@pytest.fixture
def rolled(rogues):
    return roll(rogues, name="Ёжик", dice=ABILITY_DICE)[0]


def test_one_click_gives_a_whole_character(rogues):
    hero, _event = roll(rogues, by="player")
    assert hero.name
    assert hero.is_run_by(rogues.member("player"))
    assert hero.inventory[0].is_weapon
    assert [item.quantity for item in hero.inventory if item.ration] == [2]
    assert len(hero.traits.splitlines()) == 11
    assert not hero.is_overloaded


def test_the_sheet_follows_the_dice_and_the_log_names_what_was_left_out(rogues):
    with translation.override("ru"):
        hero, event = roll(rogues, name="Ёжик", weapon="halberd", dice=[*ABILITY_DICE, 7, 20, 20, 1, 20, 3, 7, 1, 3])
        text = rogues.read(event, by="player")["text"]
    assert list(hero.bonuses.values()) == [1, 2, 1, 4, 5, 1]
    assert (hero.hp, hero.hp_max, hero.armour, hero.slots_used) == (7, 7, 16, 11)
    assert "Лицо: костлявое" in hero.traits
    assert "Не поместилось: Факел (1 час) ×5, Лопата, Мыло" in text


def test_a_henchman_is_rolled_within_the_masters_charisma(rogues):
    master = rogues.character(by="player", charisma=1)
    assert roll(rogues, by="player", role="henchman", master=master)[0].master == master
    assert rogues.refused("roll_character", by="player", role="henchman", master=master).status == 409


def test_what_can_not_be_rolled(rogues, hero):
    assert rogues.refused("roll_character", by="player", role="foe").status == 403
    assert rogues.refused("roll_character", by="player", master=hero).status == 400
    assert rogues.refused("roll_character", weapon="rope").status == 400


def test_two_abilities_swap_once(rogues, rolled):
    rogues.do("swap_abilities", actor=rolled, first="strength", second="wisdom")
    assert list(rogues.fresh(rolled).bonuses.values()) == [5, 2, 1, 4, 1, 1]
    assert rogues.refused("swap_abilities", actor=rolled, first="strength", second="wisdom").status == 409


def test_the_swap_can_be_turned_down(rogues, rolled):
    event = rogues.do("keep_abilities", actor=rolled)
    assert "kept as rolled" in rogues.read(event)["text"]
    assert rogues.refused("swap_abilities", actor=rolled, first="strength", second="wisdom").status == 409


def test_the_swap_dialog_shows_each_bonus(rogues, rolled):
    assert "Wisdom +5" in rogues.dialog("swap_abilities", actor=rolled).text
