import random
import subprocess
import sys
from io import BytesIO

import pytest
import pyvips
from PIL import ExifTags, Image

from rules.errors import BadInput
from sheets import decoding, pictures
from sheets.models import Portrait
from tests.pictures import claiming, picture
from tests.server import ROOT
from tests.sheets.test_phone_photos import HEIC
from tests.sheets.test_portraits import upload

SMALL = (60, 40)
SAMPLES = {
    "heic": HEIC,
    "progressive": picture("JPEG", SMALL, progressive=True),
    "transparent": picture("WEBP", SMALL, "RGBA", (255, 0, 0, 9), lossless=True),
    "animated": picture("PNG", SMALL, save_all=True, append_images=[Image.new("RGB", SMALL)]),
    **{kind: picture(kind, SMALL) for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP")},
}
FOUR_AT_ONCE = """
import io, pathlib, sys
from concurrent.futures import ThreadPoolExecutor
from sheets.pictures import as_portrait
data = sys.stdin.buffer.read()
list(ThreadPoolExecutor(4).map(as_portrait, [io.BytesIO(data) for _ in range(4)]))
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data))
        data[start : start + chance.choice([1, 1, 1, 4, 50])] = chance.randbytes(chance.choice([1, 1, 1, 4]))
    return bytes(data)


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_mangled_picture_gives_a_portrait_or_a_known_error(kind):
    chance = random.Random(kind)
    assert decoding.decode(BytesIO(SAMPLES[kind]), 30, 1).mode in ("RGB", "RGBA")
    for _ in range(40):
        try:
            image = decoding.decode(BytesIO(mangled(SAMPLES[kind], chance)), 30, 1)
        except BadInput:
            continue
        assert max(image.size) <= 30
        assert not image.info


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak of memory in /proc")
def test_four_large_pictures_at_once_take_less_memory_than_one_unpacked():
    large = pyvips.Image.black(7000, 7000, bands=4).copy(interpretation="srgb").pngsave_buffer(compression=1)
    done = subprocess.run([sys.executable, "-c", FOUR_AT_ONCE], input=large, cwd=ROOT, capture_output=True, check=True)
    assert int(done.stdout) * 1024 < 7000 * 7000 * 4


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_a_picture_is_turned_upright_and_keeps_its_shape_and_transparency(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    image = decoding.decode(BytesIO(picture(kind, (600, 300), "RGBA", (255, 0, 0, 128), exif=exif)), 100, 1)
    assert image.size == (50, 100)
    assert image.getpixel((9, 9)) == pytest.approx((255, 0, 0, 128), abs=4)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "BMP"])
def test_half_a_picture_is_refused(kind):
    Image.frombytes("L", (200, 200), random.Random(1).randbytes(40_000)).save(whole := BytesIO(), kind)
    with pytest.raises(BadInput):
        pictures.as_portrait(BytesIO(whole.getvalue()[: whole.tell() // 2]))


def test_a_thread_of_a_picture_is_refused():
    with pytest.raises(BadInput, match="too long"):
        pictures.as_portrait(BytesIO(claiming(1, 500_000)))


def test_a_kind_that_cannot_be_decoded_within_the_memory_has_a_lower_limit():
    small = picture("JPEG", (256, 256), progressive=True, subsampling=0)
    with pytest.raises(BadInput) as refusal:
        pictures.as_portrait(BytesIO(small.replace(b"\x08\x01\x00\x01\x00", b"\x08\x27\x10\x27\x10")))
    assert refusal.value.values == {"limit": 87}


def test_a_campaign_holds_only_so_much_in_pictures(rogues, monkeypatch):
    monkeypatch.setattr(pictures, "CAMPAIGN_MB", 1)
    hero, twin = rogues.character(by="player"), rogues.character(by="player")
    upload(rogues, hero, picture(colour="red"))
    Portrait.objects.create(campaign=hero.campaign, digest="filler", picture=bytes(2**20))

    refused = upload(rogues, hero, picture(colour="blue"))
    assert (refused.status_code, "The limit is 1 MB" in refused.text) == (409, True)
    assert upload(rogues, twin, picture(colour="red")).status_code == 200
    assert Portrait.objects.count() == 2
