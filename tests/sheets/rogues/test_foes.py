import pytest


def test_a_foe_follows_from_its_hit_dice(rogues):
    rogues.do("add_foes", name="Ogre", hit_dice=4, armour=14, morale=9, damage="1к10", weapon="Club")
    (ogre,) = rogues.party().foes
    assert (ogre.hp, ogre.hp_max, ogre.level, ogre.armour, ogre.morale) == (16, 16, 4, 14, 9)
    assert set(ogre.bonuses.values()) == {4}
    assert [(item.name, item.damage) for item in ogre.inventory] == [("Club", "1d10")]


def test_a_name_is_enough_for_a_foe_that_can_fight(rogues, hero):
    rogues.do("add_foes", name="Гоблин ×2")
    first, second = rogues.party().foes
    rogues.do("attack", actor=second, target=hero, weapon=rogues.entry(second, "A blow"), dice=[15, 6])
    assert (first.name, second.name, rogues.fresh(hero).hp) == ("Гоблин 1", "Гоблин 2", 14)


def test_hidden_foes_are_prepared_unseen(rogues):
    event = rogues.do("add_foes", name="Ogre", hidden=True)
    assert (rogues.party("player").foes, rogues.read(event, by="player")) == ([], None)


@pytest.mark.parametrize(
    ("fields", "status"), [({"by": "player"}, 403), ({"hit_dice": 0}, 400), ({"damage": "d"}, 400)]
)
def test_refused_foes(rogues, fields, status):
    assert rogues.refused("add_foes", name="Ogre", **fields).status == status


def test_the_dialog_works_the_numbers_out(rogues):
    assert "Foes: 5. Each has 8 HP" in rogues.dialog("add_foes", name="Orc x5", hit_dice=2).text
