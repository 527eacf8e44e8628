from io import BytesIO

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import ExifTags, Image

from campaign.models import Event
from sheets import pictures
from sheets.models import Portrait
from tests.pictures import claiming, picture


@pytest.fixture
def hero(table):
    return table.character("Ёжик", by="player")


def upload(table, character, data, by="player"):
    file = SimpleUploadedFile("фото.jpg", data)
    return table.client(by).post(f"{character.get_absolute_url()}portrait", {"picture": file})


def address(table, character):
    return f"{character.get_absolute_url()}portrait/{table.fresh(character).portrait}.webp"


def served(table, character):
    return Image.open(BytesIO(table.client("other").get(address(table, character)).content))


def test_a_photo_is_turned_upright_cropped_shrunk_and_stripped(table, hero):
    on_its_side = Image.new("RGB", (3000, 2000), "blue")
    on_its_side.paste("red", (0, 0, 1500, 2000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Telltale"
    on_its_side.save(photo := BytesIO(), "JPEG", exif=exif, comment="Telltale", xmp=b"<Telltale/>")

    assert upload(table, hero, photo.getvalue()).status_code == 200

    portrait = served(table, hero)
    assert portrait.size == (320, 320)
    assert portrait.getpixel((300, 10))[0] > 200
    assert portrait.getpixel((10, 300))[2] > 200
    assert not portrait.getexif()
    assert b"Telltale" not in bytes(Portrait.objects.get().picture)


def test_a_photo_with_a_tag_of_the_wrong_type_is_still_turned_upright():
    on_its_side = Image.new("RGB", (60, 40), "blue")
    on_its_side.paste("red", (0, 0, 30, 40))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Cheap"
    make_as_text, resolution_as_text = b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02"
    on_its_side.save(photo := BytesIO(), "JPEG", exif=exif.tobytes().replace(make_as_text, resolution_as_text))
    assert Image.open(BytesIO(pictures.as_portrait(photo))).getpixel((300, 10))[0] > 200


@pytest.mark.parametrize(
    ("kind", "mode", "colour"),
    [
        ("JPEG", "CMYK", (0, 0, 0, 127)),
        ("JPEG", "L", 128),
        ("PNG", "RGBA", "grey"),
        ("PNG", "I;16", 32768),
        ("GIF", "P", "grey"),
        ("WEBP", "RGB", "grey"),
        ("BMP", "RGB", "grey"),
    ],
)
def test_grey_stays_grey_in_every_format(rogues, kind, mode, colour):
    hero = rogues.character(by="player")
    upload(rogues, hero, picture(kind, (50, 70), mode, colour))
    assert served(rogues, hero).getpixel((9, 9))[:3] == pytest.approx((128, 128, 128), abs=4)


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"", 400, "empty"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", 400, "not a picture"),
        (picture()[:3000], 400, "cut short"),
        (claiming(11_000, 10_001), 400, "megapixels is 110"),
        (claiming(15_000, 15_000), 400, "megapixels is 110"),
        (claiming(100_000, 100_000), 400, "megapixels is 110"),
        (picture().ljust(25 * 1024 * 1024 + 1), 413, "25 MB"),
    ],
    ids=["empty", "svg", "cut", "just over", "twice over", "absurd", "heavy"],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_bad_file_is_refused_with_its_cause(rogues, data, status, cause):
    hero = rogues.character(by="player")
    events = Event.objects.count()
    response = upload(rogues, hero, data)
    assert response.status_code == status
    assert cause in response.text
    assert (Event.objects.count(), Portrait.objects.count()) == (events, 0)


def test_an_upload_sent_again_after_a_lost_answer_is_one_entry(table, hero):
    for _try in range(2):
        sent = {"picture": SimpleUploadedFile("фото.jpg", picture()), "key": "once"}
        assert table.client("player").post(f"{hero.get_absolute_url()}portrait", sent).status_code == 200
    assert Event.objects.filter(kind="portrait").count() == 1


def test_replacing_and_removing_can_be_undone(table, hero):
    upload(table, hero, picture(colour="red"))
    upload(table, hero, picture(colour="blue"))
    replaced = Event.objects.latest("number")
    assert table.read(replaced)["text"] == "Ёжик: a new portrait"

    removed = table.do("remove_portrait", by="player", actor=hero)
    assert not table.fresh(hero).portrait
    assert table.refused("remove_portrait", by="player", actor=hero).status == 409
    table.do("undo", by="player", event=removed)
    assert served(table, hero).getpixel((9, 9))[2] > 200
    table.do("undo", by="player", event=replaced)
    assert served(table, hero).getpixel((9, 9))[0] > 200


@pytest.mark.parametrize(("by", "status"), [("gm", 200), ("other", 403), ("stranger", 404)])
def test_only_its_player_and_the_gm_upload(table, hero, by, status):
    assert upload(table, hero, picture(), by).status_code == status
    assert bool(table.fresh(hero).portrait) == (status == 200)


def test_it_is_served_to_those_who_may_see_the_character(table):
    foe = table.character("Dragon", role="foe", hidden=True)
    upload(table, foe, picture(), "gm")
    url = address(table, foe)
    assert table.client("gm").get(url)["Cache-Control"] == "private, max-age=31536000, immutable"
    assert table.client("player").get(url).status_code == 404
    assert table.read(Event.objects.latest("number"), "player") is None

    table.do("reveal_foes", targets=[foe])
    assert table.client("player").get(url)["Content-Type"] == "image/webp"
    assert table.client("stranger").get(url).status_code == 404
    assert Client().get(url).status_code == 302


def test_a_foe_keeps_its_portrait_through_the_bestiary(table):
    foe = table.character("Dragon", role="foe")
    upload(table, foe, picture(), "gm")
    table.do("save_foe", actor=foe)
    table.do("bring_foes", foe=table.party().bestiary[0])
    assert served(table, table.party().foes[-1]).size == (320, 320)


def test_portraits_take_the_place_of_monograms_and_cost_a_page_no_query(table):
    heroes = [table.character(name, by="player") for name in ("«ёжик»", "Bob")]
    client = table.client("player")
    with CaptureQueriesContext(connection) as without:
        assert 'aria-hidden="true">Ё</span>' in client.get(table.url).text
    queries = len(without)
    for hero in heroes:
        upload(table, hero, picture())
    caches["pages"].clear()
    with CaptureQueriesContext(connection) as captured:
        page = client.get(table.url).text
    assert len(captured) == queries
    assert all(address(table, hero) in page for hero in heroes)


def test_a_portrait_from_a_file_is_kept_as_it_is_unless_somebody_swapped_it():
    ours = pictures.as_portrait(BytesIO(picture()))
    assert pictures.from_file(ours) == ours
    assert pictures.from_file(picture()) == ours
    assert b"Telltale" not in pictures.from_file(picture("WEBP", (320, 320), xmp=b"<Telltale/>"))
