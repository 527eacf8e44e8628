from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.sheets.test_portraits import served, upload

# Red on the left and blue on the right, with a note to turn it clockwise.
HEIC = Path(__file__).with_name("on_its_side.heic").read_bytes()


def test_a_photo_of_fifty_megapixels_is_accepted(rogues):
    hero = rogues.character(by="player")
    Image.new("L", (8160, 6144), "white").save(photo := BytesIO(), "JPEG")
    assert upload(rogues, hero, photo.getvalue()).status_code == 200
    assert served(rogues, hero).size == (320, 320)


def test_a_heic_photo_is_accepted_and_turned_upright(rogues):
    hero = rogues.character(by="player")
    assert upload(rogues, hero, HEIC).status_code == 200
    portrait = served(rogues, hero)
    assert portrait.getpixel((300, 10))[0] > 200
    assert portrait.getpixel((10, 310))[2] > 200


def test_a_heic_photo_that_is_cut_short_is_refused(rogues):
    response = upload(rogues, rogues.character(by="player"), HEIC[:-20])
    assert response.status_code == 400
    assert "not a picture" in response.text
