import json
from urllib.parse import unquote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Campaign, Event, Member, Undoer
from campaign.transfer import scanner
from campaign.transfer.importing import Import
from tests.factories import MemberFactory
from tests.random_play import RandomPlayer
from tests.transfer.helpers import FILES, NAME, exported, hang_portrait, imported, marked, resaved


def log_of(table):
    return Event.objects.filter(campaign=table.campaign).order_by("number")


@pytest.mark.parametrize("seed", range(3))
def test_a_randomly_played_campaign_comes_back_the_same(table, seed):
    player = RandomPlayer(table, seed).seat_the_sample()
    hang_portrait(table, table.party().heroes[0])
    player.play(rounds=2)
    file = exported(table)

    twin = imported(table, file)

    assert exported(twin) == marked(file)
    for old, new in zip(log_of(table), log_of(twin), strict=True):
        assert (new.imported, new.author, new.key) == (True, None, "")
        assert sorted(new.search.split()) == sorted(old.search.split())  # PostgreSQL reorders the facts
        assert new.token != old.token
        assert "imported from a file" in twin.read(new)["text"]


def test_the_whole_log_can_be_undone_after_an_import(table):
    player = RandomPlayer(table, seed=7, without=["undo"]).seat_the_sample()
    player.play()
    twin = imported(table, exported(table))
    untouched = table.state()

    for event in log_of(twin).exclude(undoer=Undoer.NOBODY).reverse():
        twin.do("undo", event=event)

    assert twin.state()["characters"] == twin.state()["bestiary"] == []
    assert table.state() == untouched


def test_filters_and_search_work_after_an_import(table):
    hero, _other = table.character(NAME), table.character("Сова")
    table.do("roll", actor=hero, formula="d6 Ищет лошадку")
    twin = imported(table, exported(table))
    hero, other = twin.party().heroes

    def finds(**wanted):
        return "Ищет лошадку" in twin.client().get(f"{twin.url}log", wanted).text

    assert finds(character=hero.pk)
    assert finds(search="ЛОШАДКУ")
    assert not finds(character=other.pk)


def test_characters_wait_for_the_gm_to_hand_them_over(table):
    table.character(by="player", private_notes="Тайна")
    table.do("roll", by="player", formula="d6", secret=True)
    twin = imported(table, exported(table))
    MemberFactory(campaign=twin.campaign, user=table.users["player"])
    (hero,) = twin.party().heroes

    assert twin.read(log_of(twin).last(), "player") is None
    assert twin.refused("edit", by="player", actor=hero, notes="Моё").status == 403
    twin.do("reassign", actor=hero, player=table.users["player"])
    assert twin.state("player")["characters"][0]["private_notes"] == "Тайна"


def test_the_file_holds_no_keys_to_anything(table):
    table.users["player"].set_password("a long password")
    table.users["player"].save()
    hero = table.character(by="player", key="an idempotency key")
    table.do("reassign", actor=hero, player=table.users["other"])
    created = log_of(table).first()

    text = exported(table).decode()

    for secret in (
        created.token,
        created.key,
        created.digest,
        table.campaign.invite.code,
        table.users["player"].password,
    ):
        assert secret not in text
    content = json.loads(text)
    assert "owner" not in content["characters"][1]
    assert "author" not in content["events"][0]
    assert content["events"][1]["changes"] == [
        {"table": "characters", "row": 2, "field": "owner", "before": None, "after": None}
    ]


def test_the_download_is_named_after_the_campaign(rogues):
    rogues.do("edit_campaign", name='Туман: "Ёжик" / ★')
    disposition = rogues.client().get(f"{rogues.url}export")["Content-Disposition"]
    assert unquote(disposition).startswith("attachment; filename*=utf-8''Туман Ёжик ★ 20")
    assert disposition.endswith(".json")


@pytest.mark.parametrize("chunk", [scanner.CHUNK, 61])
def test_a_file_that_an_editor_saved_again_imports_the_same(table, monkeypatch, chunk):
    monkeypatch.setattr(scanner, "CHUNK", chunk)
    table.do("edit_campaign", name="Её величество")
    table.character("Ёжик «в тумане»", notes="Две\nстроки", items=[{"name": "Узелок"}])
    file = exported(table)
    for way, saved in resaved(file).items():
        assert json.loads(exported(imported(table, saved))) == json.loads(marked(file)), way


def test_nobody_has_a_seat_until_it_is_whole_and_a_broken_off_import_leaves_nothing(table):
    with (FILES / f"{table.campaign.game_key}-campaign-v1.json").open("rb") as file:
        work = iter(Import(table.users["stranger"], file))
        while next(work) < 100:
            assert not Member.objects.filter(user=table.users["stranger"]).exists()
        assert Campaign.objects.count() == 2
        work.close()
    assert list(Campaign.objects.all()) == [table.campaign]


def test_a_longer_log_costs_queries_by_the_batch(rogues):
    def queries_after(rolls):
        for _roll in range(rolls):
            rogues.do("roll", formula="d6")
        with CaptureQueriesContext(connection) as queries:
            imported(rogues, exported(rogues))
        return len(queries)

    few = queries_after(1)
    assert queries_after(120) - few < 5


def test_a_version_1_file_is_read_for_good(table):
    file = (FILES / f"{table.campaign.game_key}-campaign-v1.json").read_bytes()
    twin = imported(table, file)
    old, new = json.loads(marked(file)), json.loads(exported(twin))

    for name in ("characters", "items", "scenes", "portraits", "events"):
        assert old[name]
        assert all(record.items() <= kept.items() for record, kept in zip(old[name], new[name], strict=True))
    assert all("imported from a file" in twin.read(event)["text"] for event in log_of(twin))
    for url in (twin.url, *(hero.get_absolute_url() for hero in twin.party().heroes)):
        assert twin.client().get(url).status_code == 200


def test_the_page_tells_its_progress_and_also_works_as_a_plain_form(rogues):
    def send(content, **headers):
        return rogues.client().post("/import/", {"file": SimpleUploadedFile("кампания.json", content)}, headers=headers)

    file = (FILES / "rogues-campaign-v1.json").read_bytes()
    *steps, last = map(json.loads, send(file, accept="application/x-ndjson").getvalue().splitlines())
    percents = [step["percent"] for step in steps]

    assert len(percents) > 3
    assert percents == sorted(set(percents))
    assert percents[-1] == 100
    assert "The campaign is imported" in rogues.client().get(last["url"]).text
    assert send(file).url.endswith("/settings/?imported")
    assert send(file[:-9]).status_code == 400
