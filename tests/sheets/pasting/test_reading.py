import random
from dataclasses import replace

import pytest

from campaign import games, limits
from campaign.models import Event
from rules.pasting.markup import MOST_CHARACTERS, MOST_LINES
from sheets.pasting.reading import read_sheet
from tests.api.caller import Caller, error_of
from tests.sheets.pasting.posts import POSTS, create, part, read

STRAY = "Ищет пропавшего брата."


def test_a_rogue_s_post(rogues):
    answer = read(rogues, POSTS["rogues"])
    part(answer, unread=[STRAY], refusal=None)
    assert not Event.objects.filter(kind="create").exists()
    hero = create(rogues, answer["character"]).json()
    part(hero, name="Марта Рыжая", level=2, xp=150, hp=6, hp_max=9, armour=13, gold=3, tin=15, notes=STRAY)
    part(hero, strength=2, dexterity=3, constitution=1, intelligence=4, wisdom=1, charisma=1)
    spear, _gambeson, _helmet, candles, book = hero["items"]
    part(spear, name="Копьё", kind="weapon", damage="1d8", slots=2, quality=1, quality_max=3, price=10)
    part(candles, quantity=4, bundle=5, slots=1)
    part(book, name="Туман", kind="grimoire", spell_level=2)


def test_an_agent_s_post_leaves_the_clock_alone(fateclock):
    answer = read(fateclock, POSTS["fateclock"])
    part(answer, unread=[STRAY], refusal=None)
    hero = create(fateclock, answer["character"]).json()
    part(hero, name="Агент Сова", level=4, strength=2, dexterity=3, endurance=2, wisdom=4, luck=0)
    part(hero, hp=15, hp_max=23, sp=4, sp_max=12, ac=2, xp=0)
    assert [(skill["name"], skill["value"]) for skill in hero["skills"]] == [("Слежка", 2), ("Латынь", 1)]
    part(hero["items"][0], kind="weapon", damage="1d40", ranged=True, min_dexterity=3)
    part(hero["items"][1], kind="consumable", heal_hp="1d10", quantity=3)
    part(hero["powers"][0], name="Вспышка", cost=3, damage="2d20", description="слепит всех вокруг")
    assert fateclock.party().scene.clock == 0


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [
        ("rogues", "**STR:** 13 / +3 | *DEX* 12 | HP 4 of 8", {"strength": 3, "dexterity": 2, "hp_max": 8}),
        ("rogues", "| STR | DEX | CON |\n|---|---|---|\n| +1 | +2 | +3 |", {"strength": 1, "constitution": 3}),
        ("rogues", "[table][tr][td]Сила[/td][td]13[/td][td]+3[/td][/tr][/table]", {"strength": 3}),
        ("rogues", "сила — 2; ловкость −1; опыт: 1 200", {"strength": 2, "dexterity": -1, "xp": 1200}),
        ("rogues", "Золото: 7\nCoins: 4 sp 2 tin", {"gold": 7, "silver": 4, "tin": 2}),
        ("rogues", "❤️ ХП: 7/8\n🛡 Броня: 11\n💪Сила: 2", {"hp": 7, "hp_max": 8, "strength": 2}),
        ("rogues", "Здоровье: 8 (макс. 10)\nGold: 12gp 5sp", {"hp": 8, "hp_max": 10, "gold": 12, "silver": 5}),
        ("rogues", "Текущие ОХ: 8\nМакс. ОХ: 10", {"hp": 8, "hp_max": 10}),
        ("rogues", "Деньги: 10 золотых и 5 серебряных", {"gold": 10, "silver": 5}),
        ("rogues", "Золото 10 серебро 5 олово 2", {"gold": 10, "silver": 5, "tin": 2}),
        ("rogues", "С 13/+3 Л 12/+2 Т 11/+1\nИ 14/+4 М 11/+1 Х 12/+2\n5 с", {"intelligence": 4, "silver": 5}),
        ("rogues", "С | Л | Т | И | М | Х\n3 | 2 | 1 | 4 | 1 | 2", {"strength": 3, "charisma": 2}),
        ("rogues", "Уровень: 2-й\nСила ..... 12\nОХ (тек./макс): 4/8", {"level": 2, "strength": 2, "hp_max": 8}),
        ("fateclock", "С: 2, Л: 3, В: 1, И: 0, М: 2, О: 1, У: ★", {"strength": 2, "charisma": 1, "luck": 1}),
        ("fateclock", "HP: 8, max HP: 15\nSP 2 (of 10)", {"hp": 8, "hp_base": 15, "sp": 2, "sp_base": 10}),
        ("fateclock", "STR *** DEX ★☆☆ LUCK ★×2", {"strength": 3, "dexterity": 1, "luck": 2}),
        ("fateclock", "```\nНР: 3/20\nАС: 1\nТ: 4\n```", {"hp": 3, "ac_base": 1}),
    ],
)
def test_other_layouts(new_table, game, text, expected):
    answer = read(new_table(game), f"Name: Ann\n{text}")
    part(answer["character"], name="Ann", **expected)
    assert answer["unread"] == []


def test_empty_slots_do_not_end_a_list(rogues):
    answer = read(rogues, "Ann\nВещи:\n1. Кинжал\n2.\n3. —\n4. Шлем")
    assert ([item["name"] for item in answer["character"]["items"]], answer["unread"]) == (["Кинжал", "Шлем"], [])


def test_a_colon_after_brackets_begins_a_description(fateclock):
    answer = read(fateclock, "Ann\nСпособности:\n- Заговор (3 SP): лечит 1d10 HP, шёпотом")
    part(answer["character"]["powers"][0], name="Заговор", cost=3, heal_hp="1d10", description="шёпотом")


def test_things_in_a_row(rogues):
    answer = read(rogues, "Ann\nВещи: лук, 20 стрел, 3 факела, пайки x2, Клык d6, Верёвка (50 футов)")
    items = [(item["kind"], item.get("quantity", 1), item.get("price")) for item in answer["character"]["items"]]
    assert items == [
        *(("weapon", 1, 15), ("gear", 20, 0), ("gear", 3, 1)),
        *(("gear", 2, 5), ("weapon", 1, None), ("gear", 1, 10)),
    ]


@pytest.mark.parametrize(
    ("game", "text"),
    [
        *(("rogues", text) for text in ("Сила 13/+2", "Сила 10", "Сила +11", "Сила +1\nСила +2", "Сила 3 быков")),
        *(("rogues", text) for text in ("ОХ 9/4", "ЗД 15", "1,5 зм", "ОО 1.000", "Уровень 101", "~~ОХ 5~~")),
        *(("rogues", text) for text in ("ОХ 4/9\nМакс. ОХ 10", "Макс. ОХ 10")),
        *(("rogues", text) for text in ("Вещи: 15 золотых", "С 13/+3 Л 12/+2")),
        *(("fateclock", text) for text in ("СИЛА: ★★ (3)", "HP: 14", "SP: -1/10", "Навыки: Взлом", "Уровень 0")),
    ],
)
def test_what_is_unclear_goes_to_the_notes_and_sets_nothing(new_table, game, text):
    answer = read(new_table(game), f"Имя: Ann\n{text}")
    assert answer == {"character": {"name": "Ann", "notes": text}, "unread": text.splitlines(), "refusal": None}


@pytest.mark.parametrize("text", ["Уровень 2", "Имя: Ann\nСИЛА: 40"])
def test_the_answer_says_why_the_body_would_be_refused(fateclock, text):
    answer = read(fateclock, text)
    assert answer["refusal"] == create(fateclock, answer["character"]).json()["error"]


def test_limits_and_strangers(table):
    player = Caller(table.users["player"], table.campaign)
    for text, limit in (("a" * (MOST_CHARACTERS + 1), MOST_CHARACTERS), ("a\n" * (MOST_LINES + 1), MOST_LINES)):
        assert str(limit) in error_of(player.post("characters/read", {"text": text}), 400).replace(",", "")
    error_of(player.post("characters/read", {"text": " "}), 400)
    error_of(Caller(table.users["stranger"], table.campaign).post("characters/read", {"text": "Ann"}), 404)
    answer = read(table, "Ann\nItems:\n" + "- Pebble\n" * limits.ENTRIES + "- One more")
    part(answer, unread=["- One more"], refusal=None)


def test_a_game_with_no_reader_offers_no_pasting(table, monkeypatch):
    assert "characters/read" in table.client().get(f"{table.url}characters/new/").text
    monkeypatch.setitem(games.registry, table.game, replace(games.registry[table.game], read_sheet=None))
    assert "characters/read" not in table.client().get(f"{table.url}characters/new/").text
    error_of(Caller(table.users["gm"], table.campaign).post("characters/read", {"text": "Ann"}), 404)


def test_a_mangled_post_gives_a_body_that_is_accepted_and_keeps_its_stray_words(table):
    chance, member = random.Random(15), table.member()
    scraps = [*"()[]★*/-—:,;×·|\n 0d", "99999999999", "[b]", " · ", "\nЗаметки\n", "\nЭффекты:\n", "ур."]
    for _ in range(150):
        letters = list(POSTS[table.game])
        for _ in range(chance.randint(1, 25)):
            place = chance.randrange(len(letters))
            letters[place : place + chance.randint(0, 3)] = [chance.choice(scraps)]
        letters.insert(chance.randrange(len(letters)), " жужелица ")
        text = "".join(letters)
        pasted = read_sheet(member, text)
        assert "жужелица" in str(pasted.character), text
        assert all(line in pasted.character["notes"] for line in pasted.unread)
        assert pasted.obstacle is None or pasted.obstacle.fields.keys() == {"name"}, text


def test_a_broken_ware_is_broken_and_one_that_got_no_numbers_is_set_apart(rogues):
    answer = read(rogues, "Ann\nВещи:\n1. Меч (сломан)\n2. Лук, 20 стрел\n3. Меч +1\n4. Ключ 13")
    part(answer["character"]["items"][0], name="Меч", quality=0, quality_max=3)
    assert answer["unread"] == ["2. Лук, 20 стрел", "3. Меч +1"]


def test_a_call_sign_is_the_name_unless_there_is_another(fateclock):
    assert read(fateclock, "Позывной: Кедр\nУровень 2")["character"]["name"] == "Кедр"
    assert read(fateclock, "Позывной: Кедр\nИмя: Иван")["character"]["name"] == "Иван"


def test_spell_levels_and_healing_in_other_words(rogues):
    post = "Ann\nВещи: Отвар (восстанавливает 1d6 ОХ)\nЗаклинания: Щит (2 круг), Sleep (L1)"
    items = read(rogues, post)["character"]["items"]
    assert [item.get("healing") or item["spell_level"] for item in items] == ["1d6", 2, 1]
