"""The sheet as text reads back the same, in every format and language."""

import random

import pytest
from django.utils.translation import override

from rules.fateclock import starters
from rules.fateclock.stats import STATS
from rules.rogues.abilities import Ability
from rules.rogues.catalogue import NOT_CARRIED, WARES, Goods
from sheets.fateclock.actions.starters import translated
from sheets.forum.formats import FORMATS
from sheets.forum.posts import Composer
from sheets.pasting.reading import read_sheet
from sheets.rogues import wares
from tests.sheets.pasting.posts import part

NAMES = ["Ёжик", "Ann, daughter of Bo", "Сила духа", "d'Arc #2", "Кот@дом", "snake_case", "Меч", "Revolver", "Удача"]
LINE_NAMES = [*NAMES, "Клык — трофей", "Ключ [old]", "Дар · II"]
PROSE = "# [Долг]\n\n| кому | [ссылка](x) |\n|---|---|\n\n\nВещи: ключ\n- раз\n  - два\n---\nHP: 1/2"
TEXTS = ["", "Строка [раз],\nдва.\n\nТри [3]", "Бьёт на 2d6 — иногда, по L целям.", "Old & <bent>"]


def rogue(chance):
    own = [
        {"kind": "weapon", "damage": "2d4+1", "ranged": True, "ammunition": "Дротики", "slots": 2, "quality": 1},
        {"kind": "armour", "defence": 14, "equipped": chance.random() < 0.5},
        {"kind": "shield", "defence": 2, "price": 70},
        {"quantity": 7, "bundle": 3, "healing": "1d8"},
        {"slots": 0},
        {"kind": "grimoire", "spell_level": 2, "spell_damage": "Ld6", "resist": "dexterity", "used": True},
        {"kind": "ring", "spell": "adhere"},
    ]
    bought = chance.sample([ware for ware in WARES.values() if ware.shelf not in NOT_CARRIED], 6)
    effect = {"name": "Яд, слабый", "damage": "1d4", "rounds": 3, "minutes": 70, "stat": "wisdom", "value": -2}
    return {
        **{ability.value: chance.randint(-1, 10) for ability in Ability},
        **{coin: chance.choice([0, 3, 1200]) for coin in ("gold", "silver", "tin")},
        "hp": chance.randint(-1, 9),
        "hp_max": 9,
        "traits": chance.choice(["", "Сила: 3\nЛицо: узкое", PROSE]),
        "armour_base": chance.choice([11, 13]),
        "intelligence_drain": chance.randint(0, 1),
        "items": named(chance, own) + [wares.item_fields(Goods(ware, chance.randint(1, 6)), 1) for ware in bought],
        "effects": chance.choice([[], [effect, *named(chance, [{}]), {"name": "Голод, жажда"}]]),
    }


def agent(chance):
    gear = [{"kind": "weapon", "damage": "1d12"}, {"kind": "armour", "ac": 2, "equipped": False}, {"quantity": 4}]
    powers = [{"cost": 1, "heal_sp": "2", "learned": False}, {"effect_name": "Щит, малый", "effect_turns": 2}]
    return {
        **{stat: chance.randint(0, 12) for stat in STATS},
        "hp": chance.randint(-3, 20),
        "sp": chance.randint(0, 9),
        "hp_base": 22,
        "ac_base": chance.randint(-1, 2),
        "items": named(chance, [*gear, {"kind": "consumable"}])
        + [translated(each) for each in chance.sample(list(starters.GEAR.values()), 4)],
        "powers": named(chance, powers) + [translated(each) for each in chance.sample([*starters.POWERS.values()], 4)],
        "skills": [{"name": name, "value": chance.randint(-2, 5)} for name in chance.sample(LINE_NAMES, 2)],
        "effects": chance.choice(
            [[], [{"name": "Ничком", "stat": "ac", "value": -2, "turns": 2}, {"name": "Голод, жажда"}]]
        ),
    }


def named(chance, entries):
    return [entry | {"name": chance.choice(LINE_NAMES), "description": chance.choice(TEXTS)} for entry in entries]


def essence(value):
    if isinstance(value, dict):
        return {name: essence(each) for name, each in value.items() if name not in ("id", "url")}
    return [essence(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("seed", [0, 1, 2, 3, 10])
def test_the_sheet_as_text_reads_back_the_same(table, language, seed):
    chance = random.Random(seed)
    with override(language):
        hero = table.character(
            chance.choice(NAMES),
            by="player",
            level=chance.randint(2, 9),
            xp=chance.randint(0, 150),
            notes=chance.choice(["", "**Долг**: 5 зм\nHP: 1/2\n1. Вещи:", PROSE]),
            rolls=[{"name": "Наугад", "formula": "2d6+1"}],
            **{"rogues": rogue, "fateclock": agent}[table.game](chance),
        )
        blocks = Composer(table.party(), "").sheet(hero)
        readings = [read_sheet(table.member("player"), each.write(blocks)) for each in FORMATS.values()]
        assert all(pasted == readings[0] for pasted in readings)
        assert (readings[0].unread, readings[0].obstacle) == ([], None)
        copy = table.party().find(table.play("create", by="player", **readings[0].character).actor_id)
    for item, original in zip(table.sheet(copy)["items"], table.sheet(hero)["items"], strict=True):
        assert essence(item) == essence(original)
    assert essence(table.sheet(copy)) == essence(table.sheet(hero))


def test_a_book_s_further_spells_read_back_for_a_gm_and_are_set_apart_for_a_player(rogues):
    book = {"name": "Том", "kind": "grimoire", "description": "Ветхий", "more_spells": "Шар — малый, 3\nСон (1)"}
    blocks = Composer(rogues.party(), "").sheet(rogues.character(items=[book]))
    for text in (each.write(blocks) for each in FORMATS.values()):
        by_gm, by_player = (read_sheet(rogues.member(by), text) for by in ("gm", "player"))
        part(by_gm.character["items"][0], **book)
        part(by_player.character["items"][0], **book | {"more_spells": None})
        assert (by_gm.unread, by_player.unread) == ([], ["• ↳ Шар — малый, 3", "• ↳ Сон (1)"])
        assert by_gm.obstacle is by_player.obstacle is None
