import random
from datetime import date

import pytest

from campaign.models import Event
from sheets.library import staging
from sheets.library.tables import files
from sheets.library.tables.layouts import layout_of
from tests.tables.sending import FOES, library, read, send, text
from tests.tables.workbooks import ods, xlsx, zipped

BROKEN = [*FOES, ["Туман", "2", "неуязвим", "d4", 7, ""]]


def picked(entry, **expected):
    return {name: entry[name] for name in expected} == expected


def test_foes_come_in_with_one_event_that_can_be_undone(rogues):
    answer = send(rogues, text(FOES))

    assert answer.status_code == 201
    bog, hedgehog = answer.json()["entries"]
    assert picked(bog, name="Болотник", level=3, hp=14, hp_max=14, armour=13, morale=8, wisdom=3)
    assert bog["items"][0]["damage"] == "2d4"
    assert all(rest in bog["gm_notes"] for rest in ("(11)", "хвост", "Повадки: Тянет на дно; молчит"))
    assert picked(hedgehog, level=1, hp_max=2, gm_notes="")
    assert library(rogues) == [bog, hedgehog]
    rogues.do("undo", event=Event.objects.latest("number"))
    assert library(rogues) == []


@pytest.mark.parametrize(
    "data",
    [
        text([["Топи", "", ""], [], *FOES, [""] * 6], ";").replace("\n", "\r\n").replace("½", "1/2").encode("cp1251"),
        text(FOES, ",").encode("utf-8-sig"),
        f"```\n{text(FOES)}```".encode("utf-16"),
        text([[f" {cell.upper()} " for cell in FOES[0]], *FOES[1:], FOES[0]]),
        text([row[::-1] for row in FOES]),
        xlsx({"Лист": [["Топи"], [], *FOES]}),
        ods({"Лист": [["Топи"], *FOES]}),
    ],
    ids=["excel", "commas", "utf-16", "case", "order", "xlsx", "ods"],
)
def test_a_table_as_people_save_it_reads_as_a_clean_one(rogues, data):
    assert read(rogues, data) == read(rogues, text(FOES))
    assert library(rogues) == []


def test_an_unreadable_row_is_named_and_stores_nothing_unless_skipped(rogues):
    refused = send(rogues, text(BROKEN))
    assert refused.status_code == 400
    assert "Row 4, column КД" in refused.json()["error"]
    assert library(rogues) == []

    answer = send(rogues, text(BROKEN), query="skip_unreadable=1").json()
    assert [(row["row"], row["name"], row["column"]) for row in answer["skipped"]] == [(4, "Туман", "КД")]
    assert len(library(rogues)) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx({"A": [["Name", "HD"], ["Bat", date(2025, 2, 1)]]}), "into a date"),
        (ods({"A": [["Name", "HD"], ["Bat", date(2025, 2, 1)]]}), "into a date"),
        ("Name;HD\nBat;01.фев", "into a date"),
        ("Name,HD\nBat, giant,2", "Row 2, column C"),
        ("Name,AC,КД\nBat,12,13", "AC, КД"),
        ('Name,HD\nBat,1\n"Ow', "Row 3: a quotation mark"),
        ("Name,HD\nUndead,", "caption"),
        ("Name,HD\nBat,1\nИтого,1", "totals"),
        (xlsx({"A": [["Name", "AC"], ["Bat", "#REF!"]]}), "#REF!"),
        ("Name,HD\nBat,101", "No more than 100"),
        ("Bat,1\nOwl,2", "headed “Name”"),
        ("Name,HD\n", "nothing under"),
        ("", "empty"),
        ("Name\n" + "Bat\n" * 5001, "5000 rows"),
        ("Name" + ",x" * 100 + "\nBat", "100 columns"),
        (xlsx({"A": FOES})[:-30], "damaged"),
        (zipped({"a.txt": "text"}), "damaged"),
        (xlsx({"A": '<row><c r="A1"><v>1</v></c></row><row><c r="XFD999999"><v>1</v></c></row>'}), "far past"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_a_refusal_names_its_cause(rogues, data, cause):
    answer = send(rogues, data)
    assert answer.status_code == 400
    assert cause in answer.json()["error"]
    assert library(rogues) == []


def test_sizes_are_checked_before_reading(rogues, monkeypatch):
    assert send(rogues, b"x" * (5 * 2**20 + 1)).status_code == 413
    monkeypatch.setattr(files, "UNPACKED_MB", 1)
    assert "1 MB unpacked" in send(rogues, zipped({"a": "0" * 2**21})).json()["error"]


def test_words_and_namesakes_are_remarks(rogues):
    send(rogues, "Name,HD\nOgre,4")
    answer = send(rogues, "Name,HD,Damage,Morale\nogre,4,by weapon,fearless").json()

    assert [remark.split(",")[1] for remark in answer["remarks"]] == [
        " column Damage",
        " column Morale",
        " column Name",
    ]
    assert picked(answer["entries"][0], items=[], morale=7, gm_notes="Damage: by weapon\nMorale: fearless")
    assert len(library(rogues)) == 2


def test_the_sheet_that_fits_is_read_and_the_rest_are_remarked_on(rogues):
    book = xlsx({"О книге": [["Топи"]], "Твари": FOES, "Лавка": [["Имя"], ["Шест"]]})
    assert "Твари" in read(rogues, book)["remarks"][0]
    assert send(rogues, book, "items", "sheet=Лавка").json()["entries"][0]["name"] == "Шест"


def test_spells_and_items_of_rogues(rogues):
    wolf = send(rogues, "Name,HD\nВолк,2").json()["entries"][0]
    rows = [
        ["Заклинание", "Ур.", "Урон", "Спасбросок", "Целей", "Дальность", "Длительность", "Призыв", "Описание"],
        ["Град", 2, "Lк4", "Телосложение, половина", "L+1", "60 футов", "2 часа", "волк", '"Бьёт.\nЗвенит."'],
    ]
    (spell,) = send(rogues, text(rows), "spells").json()["entries"]
    assert picked(spell, kind="grimoire", spell_level=2, spell_damage="Ld4", resist="constitution", on_resist="half")
    assert picked(
        spell, max_targets="L+1", range=60, spell_minutes=120, summon=wolf["id"], description="Бьёт.\nЗвенит."
    )

    (item,) = send(rogues, 'Item\tDmg\tPrice (gp)\tQuality\n"Old" axe\td8\t1,5\t5', "items").json()["entries"]
    assert picked(item, name='"Old" axe', kind="weapon", damage="1d8", price=150, quality=5, quality_max=5)


def test_the_sections_of_fate_clock(fateclock):
    (foe,) = send(fateclock, "Имя;HP;AC;Урон;СИЛА;ВЫН\nСтраж;40;3;2d10;★★;5").json()["entries"]
    assert picked(foe, hp=40, hp_max=40, ac=3, strength=2, endurance=5)
    (power,) = send(fateclock, "Power,SP,Damage,Targets,effect_turns\nArc,3,2d20,4,2", "spells").json()["entries"]
    assert picked(power, cost=3, damage="2d20", max_targets=4, effect_turns=2)
    (item,) = send(fateclock, "Предмет,Тип,Лечение\nБинт,расходник,2d6", "items").json()["entries"]
    assert picked(item, kind="consumable", heal_hp="2d6")


def test_a_key_counts_once(any_table):
    key = {"Idempotency-Key": "one"}
    first, again = (send(any_table, "Name,HP\nBat,3", **key) for _ in range(2))
    assert (first.status_code, again.status_code, again.json()) == (201, 200, first.json())
    assert send(any_table, "Name,HP\nOwl,3", **key).status_code == 409
    assert len(library(any_table)) == 1


def test_only_the_gm_imports(any_table):
    for query in ("", "preview=1"):
        assert [send(any_table, text(FOES), query=query, by=by).status_code for by in ("player", "stranger")] == [
            403,
            404,
        ]


def test_a_crash_leaves_nothing(rogues, monkeypatch):
    before = rogues.party().rows.count()
    monkeypatch.setattr(staging, "play", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        send(rogues, text(FOES))
    assert rogues.party().rows.count() == before


@pytest.mark.parametrize("kind", ["foes", "items", "spells"])
def test_any_cells_are_stored_or_named(any_table, kind):
    chance, layout = random.Random(15), layout_of(any_table.party(), kind)
    pieces = [
        *"0129+-/*., dкL½★'=[{",
        "d6",
        "hp",
        "да",
        "1e9",
        "9" * 12,
        "сила",
        "зм",
        "мин",
        "²",
        "٣",
        "İ",
        '[{"a":1}]',
    ]
    for _ in range(8):
        keys = chance.sample(list(layout.fields)[1:], 3)
        cells = (["".join(chance.choices(pieces, k=chance.randrange(3))) for _ in keys] for _ in range(40))
        rows = [["Name", *map(layout.label, keys)], *([f"N{n}", *row] for n, row in enumerate(cells))]
        answer = send(any_table, text(rows), kind, "skip_unreadable=1")
        assert answer.status_code in (201, 400)
        if answer.status_code == 201:
            assert len(answer.json()["entries"]) + len(answer.json()["skipped"]) == 40


def test_damaged_bytes_are_read_or_refused(rogues):
    chance = random.Random(15)
    for data, times in ((text(FOES, ";").encode(), 60), (xlsx({"A": FOES}), 5), (ods({"A": FOES}), 5)):
        for _ in range(times):
            damaged = bytearray(data)
            damaged[chance.randrange(len(data))] = chance.randrange(256)
            assert send(rogues, bytes(damaged), query="preview=1").status_code in (200, 400)


@pytest.mark.parametrize("cell", ["6 [13]", "12–14", "12/14"])
def test_a_cell_with_two_numbers_is_remarked_on(rogues, cell):
    (remark,) = read(rogues, f"Name;HD;AC\nOgre;4;{cell}\nWolf;2;14 (11)")["remarks"]
    assert remark.startswith(f"Row 2, column AC, “{cell}”: Only the first number")


def test_a_spell_s_limits_in_words_and_gear_that_would_not_protect(rogues):
    rows = [["Название", "Цели", "При успехе"], ["Шар", "до L+1", "половина"]]
    (spell,) = read(rogues, text(rows).encode(), "spells")["entries"]
    assert (spell["max_targets"], spell["on_resist"]) == ("L+1", "half")
    rows = [["Название", "Защита"], ["Латы", 16], ["Щит дубовый", "+1"]]
    (remark,) = read(rogues, text(rows).encode(), "items")["remarks"]
    assert remark.startswith("Row 3, column Защита")
