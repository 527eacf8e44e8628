import json
from base64 import b64encode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.models import Event
from tests.api.caller import Caller
from tests.permissions.stage import everything_stored
from tests.pictures import claiming
from tests.random_play import RandomPlayer
from tests.transfer.helpers import FILES, NAME, as_bytes, hang_portrait, resaved


def file_of(table, hero, by="gm"):
    return table.client(by).get(f"{hero.get_absolute_url()}export").getvalue()


def send(client, table, content):
    return client.post(f"{table.url}characters/import", {"file": SimpleUploadedFile("герой.json", as_bytes(content))})


def bring(table, content, by="player"):
    response = send(table.client(by), table, content)
    assert response.status_code == 200, response.text
    hero = table.party().heroes[-1]
    assert response["HX-Redirect"] == hero.get_absolute_url()
    return hero


def refused(table, content, status=400):
    client = table.client("player")
    before = everything_stored()
    response = send(client, table, content)
    assert (response.status_code, everything_stored()) == (status, before)
    return response.context["rejected"].message


def test_a_played_hero_arrives_as_it_left(table, new_table):
    RandomPlayer(table, seed=1, without=["archive"]).seat_the_sample().play()
    hang_portrait(table, table.party().heroes[0])
    elsewhere = new_table(table.campaign.game_key)
    for hero in table.party().heroes:
        file = file_of(table, hero)
        assert file_of(elsewhere, bring(elsewhere, file, "gm")) == file
    assert elsewhere.party().heroes[0].portrait == table.party().heroes[0].portrait != ""


def test_it_is_the_players_and_the_log_shows_its_numbers(table, new_table):
    hero = table.character(
        NAME, level=4, strength=9, wisdom=9, gm_notes="Предатель", items=[{"name": "Факел", "quantity": 7}]
    )
    elsewhere = new_table(table.campaign.game_key)

    brought = bring(elsewhere, file_of(table, hero))

    assert (brought.name, brought.owner, brought.gm_notes) == (NAME, table.users["player"], "")
    event = Event.objects.get(campaign=elsewhere.campaign)
    for words in ("brought from a file", "level — 4", "strength — 9", "quantity — 7"):
        assert words in elsewhere.read(event)["text"].lower()
    elsewhere.do("undo", by="player", event=event)
    assert elsewhere.party().heroes == []


def test_an_editor_may_save_it_again(table):
    file = file_of(table, table.character("Ёжик", notes="Две\nстроки", items=[{"name": "Узелок"}]))
    for way, saved in resaved(file).items():
        assert file_of(table, bring(table, saved)) == file, way


def test_a_bot_can_carry_one(table):
    hero, bot = table.character(NAME, by="player"), Caller(table.users["player"], table.campaign)
    file = json.loads(bot.get(f"characters/{hero.pk}/export").getvalue())
    assert bot.post("actions/import_character", {"file": file}).status_code == 201
    assert [each.name for each in table.party().heroes] == [NAME, NAME]


def test_a_version_1_file_is_read_for_good(table):
    old = json.loads((FILES / f"{table.campaign.game_key}-hero-v1.json").read_bytes())
    new = json.loads(file_of(table, bring(table, old)))
    assert old["character"].items() <= new["character"].items()
    assert old["portrait"] == new["portrait"]
    assert all(item.items() <= kept.items() for item, kept in zip(old["items"], new["items"], strict=True))


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"game": "fateclock"}, "is from “Fate Clock”, and this campaign plays “Rogues and the Grimoire”"),
        ({"format": "grimuar-campaign"}, "a whole campaign's file"),
        ({"version": 2}, "of version 2"),
        ({"skills": []}, "skills: There is no such field"),
        ({"character": None}, "character: Expected an object"),
        ({"character": {"name": "Ёжик", "hp": 99, "hp_max": 5}}, "character.hp: HP can't be above"),
        ({"character": {"name": "Ёжик", "role": "stash"}}, "character.role: There is no such field"),
        ({"items": [{"name": "Меч"}, {"name": "Щит", "quality": -1}]}, "items[1].quality: "),
        ({"items": [{"name": "Хлам"}] * 501}, "limit of entries on one sheet is 500"),
        ({"portrait": b64encode(claiming(50_000, 50_000)).decode()}, "portrait: This picture is too large"),
    ],
)
def test_a_wrong_file_is_refused_with_the_place_and_the_cause(rogues, edit, expected):
    assert expected in refused(rogues, json.loads(file_of(rogues, rogues.character())) | edit)


def test_rewards_that_no_level_gave_are_refused(fateclock):
    file = file_of(fateclock, fateclock.character(level=2))
    assert b'"rewards_owed": 0' in file
    assert bring(fateclock, file.replace(b'"rewards_owed": 0', b'"rewards_owed": 1')).rewards_owed == 1
    assert "More rewards are owed" in refused(fateclock, file.replace(b'"rewards_owed": 0', b'"rewards_owed": 2'))


def test_a_cut_empty_or_deep_file_is_refused(table):
    file = file_of(table, table.character())
    assert "cut short" in refused(table, file[:-20])
    assert "empty" in refused(table, b"")
    for depth in (600, 100_000):
        assert refused(
            table, file.replace(b'"portrait": null', b'"portrait": ' + b'{"a":' * depth + b"1" + b"}" * depth)
        )


def test_only_the_gm_brings_a_book_of_several_spells(rogues):
    file = file_of(rogues, rogues.character(items=[{"name": "Книга", "kind": "grimoire", "more_spells": "Шар, 3"}]))
    assert "only the GM" in refused(rogues, file, 403)
    assert bring(rogues, file, "gm").inventory[0].more_spells
