import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import ExifTags, Image

from campaign.log.wording import plain_text
from campaign.models import Event
from campaign.pages import markdown
from sheets import pictures
from sheets.forum.formats import FORMATS
from sheets.forum.posts import Composer
from sheets.models import Portrait
from tests.pictures import picture
from tests.transfer.helpers import exported, imported, refusal

PRICES = "| Товар | Цена |\n|---|--:|\n| **Меч** | 12 |\n| <b> | |"


def send(table, data=None, by="player", action="note", **fields):
    file = SimpleUploadedFile("фото.jpg", picture() if data is None else data)
    address = f"{table.url}upload/actions/{action}"
    return table.client(by).post(address, {"picture": file, **fields}, headers={"HX-Trigger": "action-form"})


def note(table, data=None, **fields):
    assert send(table, data, **fields).status_code == 200
    return Event.objects.filter(kind="note").latest("number")


def address(event):
    return f"/r/{event.token}/picture.webp"


def seeing(table, event):
    clients = {by: table.client(by) for by in ("gm", "player", "other")} | {"anyone": Client()}
    return {by for by, client in clients.items() if client.get(address(event)).status_code == 200}


def post(table, event, name):
    return FORMATS[name].write([Composer(table.party(), "http://site").entry(event)]).replace("%2D", "-")


def test_a_photo_is_turned_upright_shrunk_and_stripped(any_table):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Telltale"
    Image.new("RGB", (2000, 500)).save(photo := BytesIO(), "JPEG", exif=exif)
    event = note(any_table, photo.getvalue(), text="Карта")
    served = any_table.client("other").get(address(event)).content
    assert (Image.open(BytesIO(served)).size, b"Telltale" in served) == ((400, 1600), False)
    assert f'src="{address(event)}" alt="" width="400"' in any_table.client("other").get(f"{any_table.url}log").text
    assert any_table.text(event) == "Карта\n(Picture)"


def test_a_picture_is_seen_by_those_who_see_its_note(table):
    event = note(table, secret="true")
    assert seeing(table, event) == {"gm", "player"}
    assert "picture.webp" not in post(table, event, "bbcode")
    table.do("reveal", event=event)
    assert seeing(table, event) == {"gm", "player", "other", "anyone"}
    table.do("edit_campaign", private_links=True)
    assert seeing(table, event) == {"gm", "player", "other"}
    assert post(table, table.fresh(event), "bbcode") == "(Picture)"
    table.do("undo", event=event)
    assert seeing(table, event) == set()
    assert "picture.webp" not in table.client().get(f"{table.url}log").text


def test_a_kept_copy_is_confirmed_only_to_one_who_may_see_it(table):
    event = note(table, secret="true")
    kept = {"If-None-Match": table.client().get(address(event))["ETag"]}
    assert [table.client(by).get(address(event), headers=kept).status_code for by in ("gm", "other")] == [304, 404]


def test_only_the_gm_gets_a_picture_by_its_digest(table):
    path = f"{table.url}pictures/{note(table).facts['picture']['digest']}.webp"
    assert [table.client(by).get(path).status_code for by in ("gm", "other")] == [200, 404]


@pytest.mark.parametrize(
    ("name", "markup"), [("plain", "{}"), ("dm", "[img]{}[/img]"), ("bbcode", "[img]{}[/img]"), ("markdown", "![]({})")]
)
def test_a_forum_gets_its_own_image_markup(rogues, name, markup):
    event = note(rogues)
    assert post(rogues, event, name) == markup.format(f"http://site{address(event)}")


@pytest.mark.parametrize(("data", "words"), [(b"text", "not a picture"), (b"", "an empty one")])
def test_a_bad_file_keeps_the_text_and_stores_nothing(rogues, data, words):
    answer = send(rogues, data, text="Долгий рассказ")
    assert (answer.status_code, words in answer.text, "Долгий рассказ" in answer.text) == (400, True, True)
    assert not Portrait.objects.exists()


def test_a_note_needs_text_or_a_file(rogues):
    assert "text" in rogues.refused("note").fields
    assert "picture" in rogues.refused("note", picture="http://example.org/a.png").fields


def test_a_repeated_upload_counts_once(rogues):
    assert note(rogues, key="once") == note(rogues, key="once")


def test_a_full_campaign_takes_no_more(rogues, monkeypatch):
    monkeypatch.setattr(pictures, "CAMPAIGN_MB", 0)
    assert "no room for more pictures" in send(rogues).text
    assert not Event.objects.filter(kind="note").exists()


def test_a_picture_travels_in_the_file_and_is_missed_there(rogues):
    Image.new("RGB", (1600, 900), "teal").save(drawing := BytesIO(), "PNG")
    event = note(rogues, drawing.getvalue())
    imported(rogues, file := exported(rogues))
    twin = Event.objects.filter(kind="note").exclude(pk=event.pk).get()
    assert Client().get(address(twin)).content == Client().get(address(event)).content
    assert "is not in the file" in refusal(rogues, json.loads(file) | {"portraits": []})


def test_a_table_scrolls_and_reads_a_row_a_line():
    html = markdown.as_html(PRICES)
    assert html.startswith('<div class="scrolls" tabindex="0"><table>')
    assert '<td align="right">12</td>' in html
    assert plain_text(html) == "Товар | Цена\nМеч | 12\n<b> |"


def test_no_picture_comes_from_another_site():
    assert "<img" not in markdown.as_html("![x](http://example.org/a.png) <img src=x>")


def test_only_a_long_note_folds_and_its_text_stays_whole(rogues):
    rogues.do("note", text="Коротко")
    long = rogues.do("note", text="Строка\n" * 30)
    assert rogues.client().get(f"{rogues.url}log").text.count('class="unfold"') == 1
    assert rogues.text(long) == ("Строка\n" * 30).strip()


@pytest.mark.parametrize(("name", "monogram"), [("Гоблин 3", "Г3"), ("«старый» волк 12", "С12"), ("7", "7")])
def test_a_numbered_foe_has_its_number_in_its_monogram(rogues, name, monogram):
    assert rogues.foe(name).monogram == monogram


def test_a_foe_keeps_its_portrait_through_the_bestiary_and_hides_it_with_itself(any_table):
    table, foe = any_table, any_table.foe()
    table.client().post(f"{foe.get_absolute_url()}portrait", {"picture": SimpleUploadedFile("a.png", picture())})
    table.do("save_foe", actor=foe)
    table.do("bring_foes", foe=table.party().bestiary[0], hidden=True)
    paths = [f"{each.get_absolute_url()}portrait/{table.fresh(foe).portrait}.webp" for each in table.party().foes]
    assert [table.client().get(path).status_code for path in paths] == [200, 200]
    assert [table.client("player").get(path).status_code for path in paths] == [200, 404]


def test_search_and_the_spreadsheet_tell_of_a_picture_only_to_its_readers(rogues):
    event = note(rogues, text=PRICES, secret="true")
    for by, sees in (("player", True), ("other", False)):
        client = rogues.client(by)
        assert (address(event) in client.get(f"{rogues.url}log?search=картинка меч").text) is sees
        assert ("Меч | 12\n<b> |\n(Picture)" in client.get(f"{rogues.url}log.csv").getvalue().decode()) is sees
