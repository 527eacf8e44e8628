import pytest

from campaign.log import index
from campaign.models import Keywords
from tests.campaign.test_feed import numbers

NOTICE = "still being indexed"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_an_entry_is_found_by_what_it_shows_in_either_language(rogues, language):
    hero = rogues.hero()
    check = rogues.do("check", actor=hero, ability="dexterity", dice=[1]).number
    roll = rogues.do("roll", by="other", formula="2d6", reason="Клад 🔥").number
    client = rogues.client("player", accept_language=language)
    for number, queries in {
        check: ["Ловкость", "ПРОВЕРКА", "провал", "dexter", "failure", "by hand", f"№{check}", f"#{check}"],
        roll: ["other", "2д6", "2d6", "д6", "«клад»", "🔥", f"№ {roll}", 'клад" (*:&|\\'],
    }.items():
        for query in queries:
            page = client.get(f"{rogues.url}log", {"search": query}).text
            assert (page.count("data-number"), f'data-number="{number}"' in page) == (1, True), query
    assert numbers(rogues, search="ловкость клад") == numbers(rogues, search="?!") == []


def test_a_secret_is_found_only_while_it_is_the_readers(any_table):
    roll = any_table.do("roll", by="other", formula="d6", reason="Предатель", secret=True)

    def finders():
        return [who for who in ("gm", "other", "player") if numbers(any_table, by=who, search="предатель")]

    assert finders() == ["gm", "other"]
    reveal = any_table.do("reveal", event=roll)
    assert finders() == ["gm", "other", "player"]
    any_table.do("undo", event=reveal)
    assert finders() == ["gm", "other"]


def test_a_veiled_number_is_found_by_the_gm_alone(any_table):
    wound = any_table.do("damage", target=any_table.foe(hp=7654, hidden=False), amount=1)
    assert wound.number in numbers(any_table, "log", by="player")
    assert numbers(any_table, by="gm", search="7653") == [wound.number]
    assert numbers(any_table, by="player", search="7653") == []


def test_an_entry_is_found_by_a_mark_that_it_got_later(rogues):
    roll = rogues.do("roll", formula="d6")
    assert numbers(rogues, search="undone d6") == []
    rogues.do("undo", event=roll)
    assert numbers(rogues, search="undone d6") == [roll.number]


def test_a_search_says_so_until_a_long_log_is_indexed_also_after_a_new_wording(rogues, monkeypatch):
    monkeypatch.setattr(index, "BATCH", 2)
    monkeypatch.setattr(index, "PATIENCE", 1)
    for _ in range(7):
        rogues.do("roll", formula="d6")
    for edition in (1, 2):
        monkeypatch.setattr(index, "EDITION", edition)
        assert NOTICE in rogues.client().get(f"{rogues.url}log?search=d6").text
        index.catch_up()
        assert NOTICE not in rogues.client().get(f"{rogues.url}log?search=d6").text
        assert len(numbers(rogues, search="d6")) == Keywords.objects.count() == 7


def test_an_old_match_is_found_behind_many_that_another_filter_drops(rogues, monkeypatch):
    monkeypatch.setattr(index, "NEWEST", 2)
    note = rogues.do("note", text="Дверь")
    for _ in range(3):
        rogues.do("roll", formula="d6", reason="Дверь")
    assert numbers(rogues, search="дверь", topic="notes") == [note.number]
    assert numbers(rogues, search="дверь", before=4) == [3, 2, 1]


def test_the_filter_offers_the_cleared_and_the_retired_but_not_the_hidden(any_table):
    for character in (any_table.hero(), any_table.foe(hidden=False), any_table.foe("Шпион", hidden=True)):
        any_table.do("archive", actor=character)
    for who, names in {"player": ["Ёжик", "Гоблин"], "gm": ["Ёжик", "Гоблин", "Шпион"]}.items():
        page = any_table.client(who).get(f"{any_table.url}log/filters").text
        assert [name for name in ("Ёжик", "Гоблин", "Шпион") if name in page] == names


def test_an_update_withdraws_only_what_the_reader_once_saw(rogues):
    shown, kept = (rogues.do("roll", formula="d6", secret=True) for _ in range(2))
    reveal = rogues.do("reveal", event=shown)
    rogues.do("undo", event=reveal)
    rogues.do("undo", event=kept)
    assert f'data-withdrawn="{shown.number}"' in rogues.client("player").get(f"{rogues.url}?since={reveal.number}").text
    assert numbers(rogues, entry=shown.number) == []
    assert numbers(rogues, by="gm", entry=shown.number) == [shown.number]
