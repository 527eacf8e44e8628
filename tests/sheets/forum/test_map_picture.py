import zlib
from io import BytesIO
from unittest import mock

import pytest
from django.test import Client
from PIL import Image, ImageColor

from campaign.lifecycle import discarding
from campaign.limits import MB
from rules.errors import Refusal
from sheets import pictures
from sheets.battlemap import png, png_pieces, posting
from sheets.battlemap.snapshot import Figure, Snapshot
from sheets.models import MapPicture, Portrait
from tests.api.caller import Caller
from tests.pictures import picture
from tests.sheets.forum.post import Post
from tests.transfer.helpers import exported, imported


@pytest.fixture
def placed(table, hero):
    table.do("set_map", width=8, height=6, walls=["D2", "D3"])
    table.do("place", actor=hero, square="B2")
    return hero


@pytest.fixture
def drawings():
    with mock.patch.object(png, "draw", wraps=png.draw) as draw:
        yield draw


def address(table, by="player"):
    return Caller(table.users[by], table.campaign).get().json()["map"]["image"]


def opened(url):
    response = Client().get(url)
    assert (response.status_code, response["Content-Type"]) == (200, "image/png")
    return response.content


def colours(data):
    return {colour for _, colour in Image.open(BytesIO(data), formats=["PNG"]).convert("RGB").getcolors()}


def shows(data, colour):
    wanted = ImageColor.getrgb(colour)
    return any(max(abs(a - b) for a, b in zip(each, wanted, strict=True)) < 12 for each in colours(data))


def test_the_summary_has_the_apis_picture_in_each_formats_markup(table, placed):
    url = address(table)
    markups = {"plain": "{}", "dm": "[img]{}[/img]", "bbcode": "[img]{}[/img]", "markdown": "![]({})"}
    for name, markup in markups.items():
        assert Post(table, "round", by="gm", choose=name).text.endswith("\n\n" + markup.format(url))


def test_without_a_map_the_summary_has_none(table, hero):
    assert ".png" not in Post(table, "round").text
    assert not MapPicture.objects.exists()


def test_it_is_drawn_once_and_only_when_opened(table, placed, drawings):
    urls = {address(table, by) for by in ("gm", "player", "other", "player")}
    assert (len(urls), MapPicture.objects.count(), drawings.call_count) == (1, 1, 0)
    url = urls.pop()
    assert opened(url) == opened(f"{url}?again")
    assert Client().get(url, headers={"If-None-Match": Client().get(url)["ETag"]}).status_code == 304
    assert Client().get(f"/m/{'0' * 32}.png").status_code == 404
    assert drawings.call_count == 1


def test_an_old_address_keeps_its_picture(table, placed):
    first = address(table)
    before = opened(first)
    moved = table.do("place", actor=placed, square="F5")
    second = address(table)
    table.do("undo", event=moved)
    assert address(table) == first != second
    table.do("set_map", width=20, height=20)
    with mock.patch.object(png, "PAPER", "#000000"):
        assert opened(first) == before
    late = opened(second)
    assert late != before
    assert Image.open(BytesIO(late)).size == Image.open(BytesIO(before)).size


def test_a_hidden_foe_and_a_foes_numbers_leave_no_trace(table, placed):
    empty = address(table)
    foe = table.foe(hidden=True)
    table.do("place", actor=foe, square="G4")
    assert address(table, "gm") == address(table) == empty
    assert empty in Post(table, "round", by="gm").text
    assert not shows(opened(empty), png_pieces.FOE)
    table.do("edit", actor=foe, hidden=False)
    seen = address(table)
    assert shows(opened(seen), png_pieces.FOE)
    table.do("edit", actor=foe, hp=4)
    assert address(table, "gm") == seen


def test_private_links_keep_even_an_old_picture_to_members(table, placed):
    url = address(table)
    opened(url)
    table.do("edit_campaign", private_links=True)
    assert Client().get(url).status_code == 302
    for by, status in {"player": 200, "stranger": 404}.items():
        bot = Caller(table.users[by], table.campaign).client
        assert table.client(by).get(url).status_code == bot.get(url).status_code == status
    assert table.client().get(url)["Cache-Control"] == "private, no-cache"
    assert Post(table, "round", choose="dm").text.endswith(f"The map, for members ([link]{url}[/link])")


def test_it_goes_with_the_campaign(table, placed):
    url = address(table)
    discarding.discard(table.campaign)
    assert Client().get(url).status_code == 404
    discarding.sweep()
    assert not MapPicture.objects.exists()


def test_a_file_carries_no_address(table, placed):
    opened(address(table))
    token = MapPicture.objects.get().token
    imported(table, file := exported(table))
    assert token not in str(file)
    assert MapPicture.objects.get(is_drawn=True).campaign == table.campaign


def test_a_full_campaign_stops_new_addresses_first_and_keeps_old_pictures(table, placed, monkeypatch, drawings):
    urls = []
    for square in ("A1", "A2", "A3"):
        table.do("place", actor=placed, square=square)
        urls.append(address(table))
    monkeypatch.setattr(pictures, "CAMPAIGN_MB", posting.ROOM_FOR_ADDRESS // MB)
    assert address(table) == urls[2]
    table.do("place", actor=placed, square="A4")
    assert address(table) is None
    assert Post(table, "round").text.endswith("no room for more pictures of the map.")
    drawn = opened(urls[0])
    monkeypatch.setattr(pictures, "CAMPAIGN_MB", len(drawn) / MB)
    assert (opened(urls[0]), Client().get(urls[1]).status_code, drawings.call_count) == (drawn, 507, 1)
    with pytest.raises(Refusal):
        Portrait.keep(table.campaign, picture("WEBP", (8, 8)))


def test_a_stored_snapshot_stays_readable():
    stored = '[2,1,[".#"],"",[[0,0,"Ёжик","Ё","",false,"ok"]]]'.encode()
    snapshot = Snapshot.unpacked(zlib.compress(stored))
    assert (snapshot.walls, snapshot.figures[0].name, snapshot.as_text()) == ({(1, 0)}, "Ёжик", stored)


def test_the_background_and_portraits_show_and_a_damaged_one_is_left_out():
    snapshot = Snapshot(3, 3, ["..#"] * 3, "ground", [Figure(0, 0, "Ёжик", "Ё", "face", False, "ok")])
    ground, face = picture("WEBP", colour="green"), picture("WEBP", (320, 320), colour="yellow")
    drawn = png.draw(snapshot, {"ground": ground, "face": face})
    assert all(shows(drawn, colour) for colour in ("green", "yellow", png_pieces.WALL, png_pieces.ALLY))
    assert png.draw(snapshot, {"ground": ground[:40], "face": b""}) == png.draw(snapshot, {})


def test_cyrillic_names_have_their_own_letters_and_emoji_are_left_out():
    figures = [Figure(0, 0, name, "?", "", False, "ok") for name in ("Ёж", "Щи", "漢字", "Ёж 🦔")]
    drawn = [png.draw(Snapshot(1, 1, ["."], "", [figure]), {}) for figure in figures]
    assert (len(set(drawn[:3])), drawn[3]) == (3, drawn[0])


def test_a_crowd_with_long_names_has_a_legend_of_bounded_height():
    crowd = [Figure(n % 20, n // 20, f"{'Щ' * 20}\n{n}", f"Щ{n}", "", n > 5, "dead") for n in range(120)]
    drawn = [png.draw(Snapshot(20, 6, ["." * 20] * 6, "", crowd[:count]), {}) for count in (95, 120)]
    assert len({Image.open(BytesIO(each)).size for each in drawn}) == 1
