import re

import pytest


@pytest.fixture
def hero(table):
    return table.hero(items=[{"name": "Факел", "quantity": 3}, {"name": "Мел"}, {"name": "Факел"}])


def pack(table, character):
    return [(item.name, item.quantity) for item in table.fresh(character).inventory]


def test_items_are_told_apart_by_id_not_by_place_or_name(table, hero):
    first, _chalk, second = hero.inventory
    table.do("edit", actor=hero, strength=3)
    table.do("remove_item", by="player", actor=hero, item=first)
    table.do("edit_item", by="player", actor=hero, item=second, name="Огарок")
    assert pack(table, hero) == [("Мел", 1), ("Огарок", 1)]
    assert table.refused("edit_item", by="player", actor=hero, item=first, name="Уголь").status == 404
    assert table.dialog("edit_item", by="player", actor=hero, item=first).status_code == 404


def test_an_item_is_added_last_and_moves_a_place_at_a_time(table, hero):
    table.do("add_item", by="player", actor=hero, name="Кирка")
    pick = table.entry(hero, "Кирка")
    assert table.refused("move_item", actor=hero, item=pick, direction="down").status == 409
    table.do("move_item", by="player", actor=hero, item=pick, direction="up")
    assert [name for name, _ in pack(table, hero)] == ["Факел", "Мел", "Кирка", "Факел"]


def test_a_negative_quantity_is_refused_at_the_field(table, hero):
    assert list(table.refused("edit_item", actor=hero, item=hero.inventory[0], quantity=-1).fields) == ["quantity"]


def test_the_last_of_a_stack_frees_its_line(table, hero):
    for item in hero.inventory[:2]:
        table.do("use_one", by="player", actor=hero, item=item)
    assert pack(table, hero) == [("Факел", 2), ("Факел", 1)]


def test_a_given_item_keeps_its_id_and_is_given_once(table, hero):
    friend, chalk = table.hero("Уж", by="other"), table.entry(hero, "Мел")
    assert table.refused("give", by="other", actor=friend, item=chalk, target=hero).status == 404
    assert table.refused("give", actor=hero, item=chalk, target=hero).status == 409
    table.do("give", by="player", actor=hero, item=chalk, target=friend)
    assert [item["id"] for item in table.sheet(friend)["items"]] == [chalk.pk]
    assert table.refused("give", by="player", actor=hero, item=chalk, target=friend).status == 404


def test_part_of_a_stack_goes_into_the_stash_and_another_player_takes_it(table, hero):
    friend, stash, torches = table.hero("Уж", by="other"), table.party().stash, hero.inventory[0]
    assert table.refused("give", actor=hero, item=torches, target=stash, quantity=4).status == 409
    table.do("give", by="player", actor=hero, item=torches, target=stash, quantity=2)
    stashed = table.entry(stash, "Факел")
    assert table.refused("remove_item", by="other", actor=stash, item=stashed).status == 403
    table.do("take", by="other", actor=friend, item=stashed)
    assert (pack(table, hero)[0], pack(table, stash), pack(table, friend)) == (("Факел", 1), [], [("Факел", 2)])
    assert table.refused("take", by="player", actor=hero, item=stashed).status == 404


def test_loot_is_public_and_what_the_foe_keeps_is_not(table, hero):
    foe = table.foe(items=[{"name": "Стрелы", "quantity": 777, **({"bundle": 1000} if table.game == "rogues" else {})}])
    text = table.text(table.do("give", actor=foe, item=foe.inventory[0], target=hero, quantity=2), by="player")
    assert ("Стрелы ×2 → Ёжик" in text, "77" in text) == (True, False)
    assert table.read(table.do("add_item", actor=foe, name="Яд"), by="player") is None


def test_a_formula_is_kept_only_if_it_can_be_read_again(table, hero):
    typed = "+".join(["d6"] * 60)  # 179 characters, and 239 as "1d6+1d6…"
    refusal = table.refused("add_item", actor=hero, name="Цеп", kind="weapon", damage=typed)
    assert "200" in refusal.fields["damage"][0]


def test_what_one_foe_hands_another_is_the_gms_business(table, hero):
    foe, ogre = table.foe(items=[{"name": "Ключ"}]), table.foe("Огр")
    assert table.read(table.do("give", actor=foe, item=foe.inventory[0], target=ogre), by="player") is None
    assert "Факел" in table.text(table.do("give", actor=hero, item=hero.inventory[0], target=ogre), by="player")


def test_what_can_not_run_out_is_neither_used_nor_shot_nor_eaten(rogues):
    bow = {"name": "Лук", "kind": "weapon", "damage": "d6", "ranged": True, "ammunition": "Книга"}
    hero = rogues.hero(items=[{"name": "Книга", "kind": "grimoire", "ration": True}, bow])
    for refusal in (
        rogues.refused("use_one", actor=hero, item=hero.inventory[0]),
        rogues.refused("attack", actor=hero, weapon=hero.inventory[1], target=rogues.foe()),
        rogues.refused("rest", targets=[hero], rations=True),
    ):
        assert (refusal.status, refusal.message) == (409, "“Книга” is not a thing that gets used up.")


def test_a_gift_is_offered_to_friends_and_the_stash_first_and_an_attack_to_foes(table):
    giver, _friend, _foe = table.hero(items=[{"name": "Мел"}]), table.hero("Уж"), table.foe()

    def offered(action, **fields):
        return re.findall(r'id="choice-.*?<b>(.*?)</b>', table.dialog(action, by="player", actor=giver, **fields).text)

    assert offered("give", item=giver.inventory[0]) == ["Уж", "Party stash", "Гоблин"]
    assert offered("attack") == ["Гоблин", "Уж"]
