"""Pasted things and powers get the numbers of what the GM has shared."""

from sheets.forum.formats import FORMATS
from sheets.forum.posts import Composer
from tests.sheets.pasting.posts import create, part, read
from tests.tables.sending import send, text


def stock(table, *rows, kind="items"):
    assert send(table, text(rows).encode(), kind).status_code == 201


def test_only_a_shared_entry_gives_its_numbers(table):
    healing = "healing" if table.game == "rogues" else "heal_hp"
    stock(
        table,
        ["name", healing, "shared", "quantity"],
        ["Зелье лечения", "1d8", "да", 5],
        ["Эликсир", "9d9", "нет", 1],
        ["Мазь", "1d4", "да", 1],
        ["Мазь", "1d6", "да", 1],
    )
    post = "Ann\nВещи:\n- зелье  лечения\n- Зелье лечения (2d6) x2\n- Эликсир\n- Мазь"
    for by in ("player", "gm"):
        answer = read(table, post, by)
        items = create(table, answer["character"], by).json()["items"]
        assert [(item[healing], item["quantity"]) for item in items] == [("1d8", 1), ("2d6", 2), ("", 1), ("", 1)]
        assert answer["unread"] == ["- Мазь"]
    form = table.client("player").post(f"{table.url}characters/read", {"text": post}).text
    assert "1d8" in form.partition('id="paste-entries"')[2]


def test_a_shared_power_keeps_what_the_line_says(fateclock):
    stock(fateclock, ["name", "cost", "damage", "Целей", "shared"], ["Гроза", 4, "2d20", "до 3", "да"], kind="spells")
    (power,) = read(fateclock, "Ann\nСпособности: Гроза (5 SP)")["character"]["powers"]
    part(power, cost=5, damage="2d20", max_targets=3)


def test_the_form_says_what_a_shared_ring_does(rogues):
    stock(rogues, ["name", "kind", "spell_damage", "shared"], ["Уголёк", "ring", "Ld6", "да"])
    form = rogues.client("player").post(f"{rogues.url}characters/read", {"text": "Ann\nУровень 3\nВещи: Уголёк"}).text
    assert "3d6" in form.partition('id="paste-entries"')[2]


def test_a_rogue_s_own_text_takes_nothing_from_the_library(rogues):
    stock(rogues, ["name", "healing", "shared"], ["Отвар", "1d8", "да"])
    post = FORMATS["plain"].write(Composer(rogues.party(), "").sheet(rogues.hero(items=[{"name": "Отвар"}])))
    assert "healing" not in read(rogues, post)["character"]["items"][0]


def test_the_line_of_a_shared_entry_that_summons_is_set_apart(table):
    stock(table, ["name", "hp"], ["Волк", 5], kind="foes")
    if table.game == "rogues":
        stock(table, ["name", "kind", "spell_damage", "summon", "shared"], ["Зов", "ring", "1d6", "Волк", "да"])
        heading, list_name, damage = "Вещи", "items", "spell_damage"
    else:
        stock(table, ["name", "damage", "summon", "shared"], ["Зов", "1d6", "Волк", "да"], kind="spells")
        heading, list_name, damage = "Способности", "powers", "damage"
    post = f"Ann\n{heading}:\n- Зов\n- Свисток"
    answer = read(table, post)
    assert answer["character"][list_name][0][damage] == "1d6"
    assert answer["unread"] == ["- Зов"]
    form = table.client("player").post(f"{table.url}characters/read", {"text": post}).text
    assert "Ask the GM to set it for: Зов." in form


def test_a_grimoire_is_not_set_apart_for_a_ring_of_its_name(rogues):
    stock(rogues, ["name", "hp"], ["Волк", 5], kind="foes")
    stock(rogues, ["name", "kind", "summon", "shared"], ["Зов", "ring", "Волк", "да"])
    post = "Ann\nВещи:\n- Гримуар «Зов» (ур. 1)\n- Камень 3d7 странный"
    assert read(rogues, post)["unread"] == ["- Камень 3d7 странный"]
    assert "Ask the GM" not in rogues.client("player").post(f"{rogues.url}characters/read", {"text": post}).text
