import re

import pytest

from campaign.log.feed import PAGE


def numbers(table, path="log", by="player", **query):
    answer = table.client(by).get(table.url + path, query)
    assert answer.status_code == 200
    return [int(number) for number in re.findall(r'data-number="(\d+)"', answer.text)]


def test_older_entries_come_a_page_at_a_time_with_none_lost(rogues):
    for _ in range(PAGE + 2):
        rogues.do("roll", formula="d6")
    assert numbers(rogues, "") == list(range(PAGE + 2, 2, -1))
    assert "log?before=3" in rogues.client().get(rogues.url).text
    assert numbers(rogues, before=3) == [2, 1]
    assert "log?before=" not in rogues.client().get(f"{rogues.url}log?before={PAGE + 1}").text
    assert "data-overflow" in rogues.client().get(f"{rogues.url}?since=0").text


def test_an_update_holds_what_is_new_and_what_was_redrawn(any_table):
    first, second = (any_table.do("roll", formula="d6") for _ in range(2))
    client = any_table.client("player")
    assert "undone" not in client.get(f"{any_table.url}log").text
    assert numbers(any_table, "", since=second.number) == []
    undo = any_table.do("undo", event=first)
    assert numbers(any_table, "", since=second.number) == [undo.number, first.number]
    assert "undone" in client.get(f"{any_table.url}log").text


def test_filters_by_character_and_kind_combine(any_table):
    hero, friend = any_table.hero(), any_table.hero("Уж")
    roll = any_table.do("roll", actor=hero, formula="d6")
    wound = any_table.do("damage", actor=friend, target=hero, amount=1)
    assert numbers(any_table, character=hero.pk) == [wound.number, roll.number, 1]
    assert numbers(any_table, character=hero.pk, before=wound.number) == [roll.number, 1]
    assert numbers(any_table, "", character=friend.pk, since=2) == [wound.number]
    assert numbers(any_table, topic="rolls") == [roll.number]
    assert numbers(any_table, character=friend.pk, topic="combat") == [wound.number]


def test_a_hero_who_is_off_the_table_is_still_a_filter(any_table):
    hero = any_table.hero()
    any_table.do("roll", formula="d6")
    gone = any_table.do("archive", actor=hero)
    assert numbers(any_table, character=hero.pk) == [gone.number, 1]


def test_a_character_hidden_since_is_no_filter(any_table):
    foe = any_table.foe()
    any_table.do("damage", target=foe, amount=1)
    any_table.do("edit", actor=foe, hidden=True)
    assert numbers(any_table, character=foe.pk) == []


def test_edits_of_text_are_folded_away_but_never_numbers_or_items(any_table):
    hero = any_table.hero(items=[{"name": "Мел"}])
    text = any_table.do("edit", actor=hero, notes="Дневник")
    number = any_table.do("edit", actor=hero, notes="Ранен", hp=3)
    item = any_table.do("edit_item", actor=hero, item=any_table.entry(hero, "Мел"), description="Белый")
    assert numbers(any_table) == [item.number, number.number, 1]
    assert numbers(any_table, topic="text") == [text.number]
    assert len(numbers(any_table, topic="all")) == 4


@pytest.mark.parametrize("words", ["ДВЕРЬ", "ёжик", "ежик", "е\u0308жик", " дверь  ЁЖ ", "50%"])
def test_search_ignores_case_and_the_dots_on_yo(rogues, words):
    roll = rogues.do("roll", actor=rogues.hero(), formula="d6", reason="Дверь, 50%")
    rogues.do("roll", formula="d6", reason="Окно, 50")
    assert numbers(rogues, search=words, topic="rolls") == [roll.number]


@pytest.mark.parametrize("query", ["before=x", "topic=gossip", "character=-1", f"since={10**30}", "search=%00"])
def test_a_filter_that_makes_no_sense_is_bad_input(rogues, query):
    assert rogues.client().get(f"{rogues.url}log?{query}").status_code == 400


def test_each_reader_gets_the_log_in_their_own_language(rogues):
    rogues.do("roll", formula="d6")
    for language, word in (("en", "Roll 1d6"), ("ru", "Бросок 1d6")):
        assert word in rogues.client(accept_language=language).get(f"{rogues.url}log").text


def test_the_home_page_counts_what_others_did_that_the_reader_may_see(any_table):
    client, hero = any_table.client("player"), any_table.hero()

    def unread():
        ((seat, _waits),) = client.get("/").context["seats"]
        return seat.unread

    first = any_table.do("roll", formula="d6")
    any_table.do("note", by="other", text="Привал")
    any_table.do("roll", formula="d6", secret=True)
    any_table.do("edit", actor=hero, notes="Опечатка")
    any_table.foe()
    client.get(any_table.url)
    assert unread() == 2
    for seen, left in ((first.number, 1), (0, 1), (10**30, 0)):
        client.post(f"{any_table.url}seen/{seen}")
        assert unread() == left
    any_table.do("roll", formula="d6")
    assert unread() == 1
