"""The shared entries as plain text, in Russian, as a player reads them."""

import pytest
from django.utils import translation


@pytest.fixture
def says(rogues):
    def play(action, **fields):
        event = rogues.do(action, **fields)
        with translation.override("ru"):
            return rogues.text(event, by="player").splitlines()

    return play


def test_wounds_and_healing(rogues, says):
    hero, foe = rogues.hero(), rogues.foe(hp=4)
    assert says("damage", actor=hero, target=foe, amount="d6+1", dice=[6]) == [
        "Ёжик: урон 7 → Гоблин",
        "d6(6) + 1 = 7",
        "Гоблин: смерть",
        "кубики введены вручную",
    ]
    assert says("damage", target=hero, amount=3) == ["Урон 3 → Ёжик", "Ёжик: ОХ 10 → 7"]
    assert says("heal", target=hero, amount=5) == ["Лечение 5 → Ёжик", "Ёжик: подействовало 3 из 5", "Ёжик: ОХ 7 → 10"]
    assert says("clear_dead") == ["Убраны павшие: Гоблин"]


def test_items(rogues, says):
    hero, friend = rogues.hero(items=[{"name": "Факел", "quantity": 3}]), rogues.hero("Уж")
    torches = {"actor": hero, "item": hero.inventory[0]}
    assert says("use_one", **torches) == ["Ёжик: потрачено — Факел", "количество 3 → 2"]
    assert says("give", **torches, target=friend) == ["Ёжик: Факел ×2 → Уж"]


def test_a_change_names_its_character_only_where_the_heading_leaves_a_doubt(rogues, says):
    hero, friend = rogues.hero(gold=2), rogues.hero("Уж")
    assert says("edit", actor=hero, hp=7) == ["Ёжик: правка листа", "ОХ 10 → 7"]
    assert says("add_item", actor=hero, name="Лом", slots=2) == ["Ёжик: добавлено — Лом", "ячейки — 2"]
    assert says("damage", actor=hero, target=friend, amount=1)[-1] == "Уж: ОХ 10 → 9"
    assert says("pay", actor=hero, target=friend, gold=1)[1:] == ["Ёжик: золотые 2 → 1", "Уж: золотые 0 → 1"]


def test_foes_numbered_in_a_row_are_named_as_one(rogues, says):
    rogues.do("add_foes", name="Гоблин ×20", hidden=True)
    foes = rogues.party().foes
    assert says("reveal_foes", targets=foes)[0].endswith(": Гоблин 1–20")
    rogues.do("damage", targets=[*foes[:2], *foes[3:6], foes[9]], amount=99)
    assert says("clear_dead") == ["Убраны павшие: Гоблин 1, Гоблин 2, Гоблин 4–6, Гоблин 10"]


def test_a_roll_with_its_reason_and_marks(says):
    assert says("roll", formula="2d6kh1 дверь", dice=[1, 4])[:3] == [
        "Бросок 2d6kh1",
        "d6(1, отброшен) + d6(4) = 4",
        "«дверь»",
    ]


def test_marks_do_not_run_together(rogues):
    roll = rogues.do("roll", formula="d6", dice=[1])
    rogues.do("undo", event=roll)
    with translation.override("ru"):
        assert rogues.text(roll).endswith("\nкубики введены вручную · отменено")


def test_the_campaigns_name(says):
    says("edit_campaign", name="Сборы")
    assert says("edit_campaign", name="Поход") == ["Настройки кампании", "название Сборы → Поход"]


def test_the_stash_of_a_campaign_started_in_english_is_called_as_the_players_call_it(rogues):
    hero = rogues.hero(items=[{"name": "Мел"}])
    with translation.override("ru"):
        gift = rogues.do("give", actor=hero, item=hero.inventory[0], target=rogues.party().stash)
        assert rogues.text(gift) == f"Ёжик: Мел → {translation.gettext('Party stash')}"
        assert "stash" not in rogues.text(gift)
