import html
import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from sheets import catching_up


def lines(table, url=None, by="player"):
    box = re.search(r'<section id="catching-up".*?</section>', table.client(by).get(url or table.url).text, re.DOTALL)
    return box and [html.unescape(text) for text in re.findall(r"<span>(.*?)</span></a>", box[0])]


def version(table):
    return table.member().campaign.version


def queries(table):
    member = table.member("player")
    with CaptureQueriesContext(connection) as captured:
        catching_up.as_html(member)
    return len(captured)


def test_a_player_reads_what_matters_to_them_oldest_first(any_table):
    table, hero = any_table, any_table.hero()
    friend, foe = table.hero("Друг", by="other", items=[{"name": "Верёвка"}]), table.foe(hp=2)
    table.do("note", text="Дверь **скрипит**.")
    table.do("damage", targets=[hero, friend], amount=3)
    table.do("add_effect", actor=hero, name="Яд")
    table.do("give", by="other", actor=friend, item=table.entry(friend, "Верёвка"), target=hero)
    table.do("damage", target=foe, amount=30)
    table.do("award_xp", targets=[hero], amount=5)

    table.do("note", by="other", text="Болтовня")
    table.do("damage", target=friend, amount=1)
    table.do("check", by="other", actor=friend, **table.check)
    table.do("add_item", by="player", actor=hero, name="Своё")
    table.do("undo", event=table.do("damage", target=hero, amount=1))

    found = lines(table)
    wanted = ["Дверь скрипит.", "10 → 7", "Яд", "Верёвка", "Гоблин: d", "+5"]
    assert [part in line for part, line in zip(wanted, found, strict=True)] == [True] * 6
    assert found[1].count("10 → 7") == 1
    assert lines(table, hero.get_absolute_url()) == found
    assert lines(table, by="gm") is None


def test_of_what_befell_many_a_player_reads_their_share_and_who_fell(any_table):
    table, hero, friend, foe = any_table, any_table.hero(), any_table.hero("Друг", by="other"), any_table.foe(hp=2)
    table.do("award_xp", targets=[friend, hero], amount=5)
    table.do("award_xp", targets=[friend, hero], amount=1000)
    table.do("damage", targets=[friend, hero, foe], amount=4)
    small, large, blast = lines(table)
    assert small == "Experience +5 → Ёжик"
    assert ("level" in large, "dead" in blast, "Друг" in large + blast) == (True, True, False)


def test_everybody_hears_of_the_loot_that_the_gm_puts_in_the_stash(any_table):
    table, stash = any_table, any_table.party().stash
    friend = table.hero("Друг", by="other", items=[{"name": "Верёвка"}])
    table.do("add_encounter", name="SECRET")
    encounter = table.campaign.encounters.get()
    table.do("add_item", actor=encounter.chest, name="Корона")
    table.do("start_encounter", encounter=encounter)
    table.client("player").post(f"{table.url}news/{version(table)}")
    table.do("finish_encounter", encounter=encounter)
    table.do("add_item", actor=stash, name="Меч")
    table.do("give", by="other", actor=friend, item=table.entry(friend, "Верёвка"), target=stash)
    loot, found = lines(table)
    assert (loot, "Меч" in found) == ("Loot → Party stash: Корона", True)


def test_it_holds_no_secret_until_that_is_revealed(any_table):
    table, hero = any_table, any_table.hero()
    lurker = table.foe("SECRET", hidden=True)
    note = table.do("note", text="SECRET note", secret=True)
    table.do("damage", target=hero, amount=1, secret=True, reason="SECRET")
    table.do("damage", targets=[hero, lurker], amount=2)
    table.do("damage", target=lurker, amount=99)
    found = lines(table)
    assert len(found) == 2
    assert "SECRET" not in "".join(found)
    table.client("player").post(f"{table.url}news/{version(table)}")
    table.do("reveal", event=note)
    assert lines(table) == ["SECRET note"]


def test_one_tap_dismisses_it_and_nothing_new_costs_no_query(any_table):
    table, hero = any_table, any_table.hero()
    assert lines(table) is None
    table.do("damage", target=hero, amount=1)
    player = table.client("player")
    assert "10 → 9" in player.get(f"{table.url}news").text
    assert "catching-up" not in player.get(f"{table.url}?since=0").text
    address = re.search(r'data-caught-up="(.*?)"', player.get(table.url).text)[1]
    table.do("damage", target=hero, amount=2)
    assert player.post(address).status_code == 204
    assert ["9 → 7" in line for line in lines(table)] == [True]
    assert table.member("player").seen == 0

    player.post(f"{table.url}seen/{version(table)}")
    assert (queries(table), lines(table)) == (0, None)
    assert table.client("stranger").post(address).status_code == 404


def test_a_long_absence_gives_the_latest_few_at_the_same_cost(rogues, monkeypatch):
    rogues.do("note", text="0")
    few = queries(rogues)
    for number in range(1, 12):
        rogues.do("note", text=str(number))
    assert queries(rogues) == few
    assert lines(rogues) == [str(number) for number in range(4, 12)]
    assert "The rest is in the log" in rogues.client("player").get(rogues.url).text

    monkeypatch.setattr(catching_up, "DEPTH", 2)
    rogues.do("note", text="я" * 1000)
    assert lines(rogues) == ["11", "я" * 219 + "…"]


def test_ones_own_entries_cost_one_query(rogues):
    rogues.do("note", text="Read long ago.")
    rogues.client("player").post(f"{rogues.url}seen/{version(rogues)}")
    rogues.do("note", by="player", text="Mine.")
    assert (queries(rogues), lines(rogues)) == (1, None)
