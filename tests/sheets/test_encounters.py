import json
from io import BytesIO

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from campaign.models import Event
from sheets.encounters import limits
from sheets.models import Encounter
from tests.transfer.helpers import exported, imported, marked, refusal

SECRETS = ("Склеп", "Пахнет тленом", "Под плитой яма", "Упырь", "Корона")


def prepare(table, name="Склеп", foes="Упырь ×2", item="Корона", **fields):
    table.do("add_encounter", name=name, **{"text": "Пахнет тленом", "gm_notes": "Под плитой яма"} | fields)
    room = Encounter.objects.latest("pk")
    if foes:
        table.do("add_foes", name=foes, encounter=room)
    if item:
        table.do("add_item", actor=room.chest, name=item, quantity=2)
    return room


def rooms(table, key="name"):
    return [each[key] for each in table.state()["encounters"]]


def at_table(table, by="gm"):
    return [each["name"] for each in table.state(by)["characters"]]


def all_that_a_player_gets(table, hero):
    client = table.client("player")
    paths = ["", "log", "log/filters", f"characters/{hero.pk}/", f"actions/give?actor={hero.pk}", "actions/roll_table"]
    pages = [client.get(table.url + path).text for path in paths]
    events = [table.read(event, "player") for event in Event.objects.all()]
    return json.dumps([pages, events, table.state("player")], ensure_ascii=False)


def test_a_room_is_secret_until_it_starts_and_its_loot_until_it_is_handed_over(any_table):
    table, hero = any_table, any_table.hero()
    room = prepare(table)

    def known():
        seen = all_that_a_player_gets(table, hero)
        return [secret for secret in SECRETS if secret in seen]

    assert (known(), at_table(table)) == ([], ["Ёжик"])
    assert "encounters" not in table.state("player")
    assert "Упырь" not in table.dialog("damage").text + table.client().get(f"{table.url}log/filters").text
    assert {
        table.client("player").get(url).status_code for url in (f"{table.url}encounters/", room.get_absolute_url())
    } == {403}

    started = table.do("start_encounter", encounter=room)
    assert started.number == table.member().campaign.version
    assert table.text(started, "player") == "Пахнет тленом\nFoes: Упырь 1, Упырь 2"
    assert (known(), at_table(table, "player")) == (["Пахнет тленом", "Упырь"], ["Ёжик", "Упырь 1", "Упырь 2"])
    assert table.refused("start_encounter", encounter=room).status == 409

    assert table.text(table.do("finish_encounter", encounter=room), "player") == "Loot → Party stash: Корона ×2"
    assert [item["name"] for item in table.state("player")["stash"]["items"]] == ["Корона"]
    assert rooms(table, "stage") == ["finished"]


def test_foes_are_edited_while_they_wait_and_numbered_on_from_namesakes(any_table):
    table = any_table
    table.do("add_foes", name="Упырь ×2")
    room = prepare(table)
    table.do("add_foes", name="Робот 7", encounter=room)
    table.do("add_foes", name="Тень", hidden=True, encounter=room)
    first = rooms(table, "foes")[0][0]["id"]
    table.do("edit", actor=first, hp=1)
    assert table.client().get(f"{table.url}characters/{first}/").status_code == 200
    assert table.client("player").get(f"{table.url}characters/{first}/").status_code == 404

    started = table.do("start_encounter", encounter=room)
    assert at_table(table, "player") == ["Упырь 1", "Упырь 2", "Упырь 3", "Упырь 4", "Робот 7"]
    assert (table.party().find(first).hp, at_table(table)[-1]) == (1, "Тень")
    assert table.text(started, "player") == "Пахнет тленом\nFoes: Упырь 3, Упырь 4, Робот 7"
    assert table.refused("add_foes", name="Крыса", encounter=room).status == 409


def test_a_room_of_hidden_foes_still_tells_its_text(any_table):
    room = prepare(any_table, foes="")
    any_table.do("add_foes", name="Тень", hidden=True, encounter=room)
    assert any_table.text(any_table.do("start_encounter", encounter=room), "player") == "Пахнет тленом"


def test_foes_and_loot_come_from_the_library(any_table):
    table, room = any_table, prepare(any_table, foes="", item="")
    for name in ("Волк", "Медведь"):
        table.do("save_foe", actor=table.foe(name))
    table.do("add_item", actor="library", name="Кубок")
    found = table.dialog("bring_foes", encounter=room, search="вол").text
    assert ("Волк" in found, "Медведь" in found) == (True, False)
    assert "Кубок" in table.dialog("add_loot", encounter=room).text

    table.do("bring_foes", foe=table.party().bestiary[0], count=2, encounter=room)
    cup = table.party().model.list_model("items").objects.get(name="Кубок")
    for _twice in range(2):
        table.do("add_loot", encounter=room, item=cup)
    assert [foe["name"] for foe in rooms(table, "foes")[0]] == ["Волк 1", "Волк 2"]
    assert [(item["name"], item["quantity"]) for item in rooms(table, "loot")[0]["items"]] == [("Кубок", 2)]


def test_coins_join_the_stash(rogues):
    room = prepare(rogues, item="")
    rogues.do("edit", actor=room.chest, gold=50)
    rogues.do("add_coins", actor=rogues.party().stash, gold=5)
    assert rogues.refused("finish_encounter", encounter=room).status == 409
    rogues.do("start_encounter", encounter=room)
    assert "Loot to the stash" in rogues.client().get(rogues.url).text
    assert "5 → 55" in rogues.text(rogues.do("finish_encounter", encounter=room), "player")
    assert rooms(rogues, "loot")[0]["gold"] == 0
    assert rogues.refused("finish_encounter", encounter=room).status == 409


def test_the_gm_orders_rooms_and_the_page_offers_the_next(any_table):
    table = any_table
    hall, cellar, attic = (prepare(table, name, foes="", item="") for name in ("Зал", "Подвал", "Чердак"))
    table.do("move_encounter", encounter=attic, direction="up")
    assert table.refused("move_encounter", encounter=hall, direction="up").status == 409
    table.do("start_encounter", encounter=hall)
    page = table.client().get(table.url).text
    assert (f"start-{attic.pk}" in page, f"start-{cellar.pk}" in page) == (True, False)
    table.do("start_encounter", encounter=attic)
    assert (rooms(table), rooms(table, "stage")) == (["Зал", "Чердак", "Подвал"], ["finished", "started", "waiting"])
    for url in (f"{table.url}encounters/", hall.get_absolute_url(), cellar.get_absolute_url()):
        assert table.client().get(url).status_code == 200


def test_every_step_is_undone_and_travels_in_the_file(any_table):
    table = any_table
    table.hero()
    before, began = table.state(), table.member().campaign.version
    room, other = prepare(table), prepare(table, "Зал")
    table.do("edit_encounter", encounter=room, name="Крипта", text="Темно")
    table.do("start_encounter", encounter=room)
    table.do("finish_encounter", encounter=room)
    table.do("remove_encounter", encounter=prepare(table, "Лишняя"))
    table.do("add_table", name="Встречи", text="Крысы\nВолки")

    file = exported(table)
    twin = imported(table, file)
    assert exported(twin) == marked(file)
    twin.do("start_encounter", encounter=twin.campaign.encounters.get(name=other.name))
    assert at_table(twin) == ["Ёжик", "Упырь 1", "Упырь 2", "Упырь 3", "Упырь 4"]

    for event in table.campaign.events.filter(number__gt=began).order_by("-number"):
        table.do("undo", event=event)
    assert table.state() == before


def test_a_start_that_is_undone_leaves_no_secret_in_the_log(any_table):
    hero, room = any_table.hero(), prepare(any_table)
    any_table.do("undo", event=any_table.do("start_encounter", encounter=room))
    seen = all_that_a_player_gets(any_table, hero)
    assert [secret for secret in SECRETS if secret in seen] == []


def test_a_room_is_not_unmade_from_under_its_foes(any_table):
    made = any_table.do("add_encounter", name="Зал")
    any_table.do("add_foes", name="Крыса", encounter=Encounter.objects.get())
    assert any_table.refused("undo", event=made).status == 409


def test_a_file_cannot_make_a_hero_a_rooms_loot(rogues):
    prepare(rogues)
    content = json.loads(exported(rogues))
    content["encounters"][0]["chest"] = 1
    assert "not an encounter's loot" in refusal(rogues, content)


def test_the_picture_shows_to_players_only_with_the_start(any_table):
    table, room = any_table, prepare(any_table)
    Image.new("RGB", (400, 300), "teal").save(picture := BytesIO(), "PNG")
    upload = {"encounter": room.pk, "picture": SimpleUploadedFile("map.png", picture.getvalue())}
    assert table.client().post(f"{table.url}upload/actions/illustrate_encounter", upload).status_code == 200
    room.refresh_from_db()
    assert room.picture in table.client().get(room.get_absolute_url()).text
    assert "<img" not in table.client("player").get(f"{table.url}log").text
    started = table.do("start_encounter", encounter=room)
    assert table.client("player").get(table.read(started, "player")["picture"]).status_code == 200


def test_many_rooms_add_no_queries_to_the_campaign_page(any_table, settings):
    settings.ACTIONS_PER_MINUTE = 0
    any_table.do("note", text="Пролог")
    client = any_table.client()

    def queries():
        client.get(any_table.url)
        caches["pages"].clear()
        with CaptureQueriesContext(connection) as made:
            client.get(any_table.url)
        return len(made)

    without = queries()
    for number in range(8):
        room = prepare(any_table, f"Зал {number}", foes="" if number % 2 else "Крыса")
        if number % 2:
            any_table.do("start_encounter", encounter=room)
    assert queries() == without


def random_table(table, text="1-3 Крысы\n4-6 Дракон"):
    table.do("add_table", name="Встречи", text=text)
    return table.state()["random_tables"][-1]["id"]


def test_players_learn_only_the_line_that_is_rolled_openly(any_table):
    table, hero, meetings = any_table, any_table.hero(), random_table(any_table)
    assert table.text(table.do("roll_table", table=meetings, dice=[2]), "player").startswith(
        "Random table «Встречи»\nd6(2) — Крысы"
    )
    assert "Дракон" in table.text(table.do("roll_table", table=meetings, dice=[6], secret=True))
    assert "Дракон" not in all_that_a_player_gets(table, hero)
    assert table.refused("roll_table", table=meetings, by="player").status == 403
    assert "1d6, 2 results" in table.dialog("roll_table").text


@pytest.mark.parametrize("action", ["add_table", "edit_table"])
def test_a_gap_is_refused_by_its_line(rogues, action):
    named = {"table": random_table(rogues)} if action == "edit_table" else {"name": "Клад"}
    rejected = rogues.refused(action, text="1-2 Медь\n4 Золото", **named)
    assert (rejected.status, rejected.fields) == (400, {"text": ["Line 2: no result comes before it for 3."]})


def test_a_struck_clock_offers_a_roll_which_tells_the_omen(fateclock):
    hero = fateclock.hero()
    fateclock.do("set_clock", value=fateclock.party().house.clock_size - 1)
    struck = fateclock.do("roll", by="player", actor=hero, formula="d20")
    assert "Roll on a table" not in fateclock.client().get(fateclock.url).text
    omens = random_table(fateclock)
    assert "Roll on a table" in fateclock.client().get(fateclock.url).text
    fateclock.do("roll_table", table=omens, event=struck, secret=True)
    assert len(fateclock.state()["prompts"]) == 1
    told = fateclock.do("roll_table", table=omens, event=struck, dice=[5])
    assert ("omen" in fateclock.text(told, "player"), fateclock.state()["prompts"]) == (True, [])


@pytest.mark.parametrize(
    ("limit", "action", "fields"),
    [
        ("ENCOUNTERS", "add_encounter", {"name": "Зал"}),
        ("RANDOM_TABLES", "add_table", {"name": "Клад", "text": "Медь\nЗолото"}),
        ("FOES", "add_foes", {"name": "Крыса"}),
        ("TEXT", "edit_encounter", {"text": "Темно"}),
    ],
)
def test_past_a_limit_nothing_is_stored(rogues, monkeypatch, limit, action, fields):
    room = prepare(rogues)
    random_table(rogues)
    monkeypatch.setattr(limits, limit, 1)
    named = {"encounter": room} if limit in ("FOES", "TEXT") else {}
    rejected = rogues.refused(action, **fields, **named)
    assert (rejected.status, "is 1" in rejected.message) == (409, True)


def test_the_page_of_a_deleted_room_shows_the_others(rogues):
    room, other = prepare(rogues), prepare(rogues, "Зал")
    rogues.do("remove_encounter", encounter=room)
    assert f"start-{other.pk}" in rogues.client().get(room.get_absolute_url()).text
