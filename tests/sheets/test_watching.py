import re
from unittest import mock

import pytest
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from campaign.lifecycle import discarding
from campaign.log.feed import PAGE
from campaign.models import Event, WatchLink
from sheets.battlemap import png
from sheets.models import MapPicture
from tests.api.caller import Caller
from tests.sheets.test_note_pictures import note
from tests.transfer.helpers import exported


def share(table):
    table.do("share_watch", on=True)
    return WatchLink.address(table.campaign, "")


def test_only_the_gm_shares_and_gets_the_address(any_table):
    table = any_table
    assert not WatchLink.objects.exists()
    assert table.refused("share_watch", by="player", on=True).status == 403
    url, code = share(table), WatchLink.objects.get().code
    assertContains(table.client("gm").get(f"{table.url}settings/"), url)
    assert Caller(table.users["gm"], table.campaign).get().json()["watch_url"] == f"http://testserver{url}"
    settings_page = table.client("player").get(f"{table.url}settings/")
    assertContains(settings_page, "open to spectators")
    assertNotContains(settings_page, code)
    assert code not in Caller(table.users["player"], table.campaign).get().content.decode()
    assert code not in exported(table).decode() + str(list(Event.objects.values()))


def test_a_link_stays_until_it_is_turned_off_and_then_never_works(rogues):
    url = share(rogues)
    assert share(rogues) == url
    rogues.do("archive_campaign")
    rogues.do("share_watch", on=False)
    assert share(rogues) != url
    for path in ("", "?since=1", "?before=5", "map.png", "pictures/1.webp"):
        assertContains(Client().get(url + path), "This link does not work", status_code=404)


def test_a_deleted_campaign_is_not_watched(rogues):
    url = share(rogues)
    discarding.discard(rogues.campaign)
    assert Client().get(url).status_code == 404


@pytest.mark.parametrize("by", [None, "gm"])
def test_whoever_watches_sees_what_is_public_and_nothing_else(any_table, by):
    table = any_table
    hero, foe = table.hero(hp=37), table.foe(hp=7919)
    table.foe("Засада", hidden=True)
    table.do("edit_campaign", gm_notes="Замысел")
    table.do("write_rules", rules_text="Устав")
    table.do("edit", actor=hero, notes="Дневник", by="player")
    table.do("damage", target=foe, amount=2)
    roll = table.do("roll", by="player", formula="d20", reason="На виду")
    table.do("roll", by="player", formula="d20", reason="Украдкой", secret=True)
    table.do("note", text="Шёпот", secret=True)
    url = share(table)
    for path in ("", "?since=0", "?before=999"):
        response = (table.client(by) if by else Client()).get(url + path)
        assert (response["Referrer-Policy"], response["X-Robots-Tag"]) == ("no-referrer", "noindex, nofollow")
        page = response.content.decode()
        assert all(shown in page for shown in ("Ёжик", "Гоблин", "На виду"))
        assert ("37/37" in page) == ("before" not in path)
        kept_back = ("Засада", "Замысел", "Устав", "Дневник", "Украдкой", "Шёпот", roll.token, "/campaigns/", "hx-post")
        assert [each for each in kept_back if each in page] == []
        assert not re.search(r"\b791[79]\b", page)


def test_foes_in_one_state_share_a_line_here_and_on_the_forum(any_table):
    table = any_table
    rat, _goblin, wolf, _orc = map(table.foe, ("Крыса", "Гоблин", "Волк", "Орк"))
    table.do("damage", targets=[rat, wolf], amount=99)
    assertContains(Client().get(share(table)), "<p>Гоблин, Орк: standing</p>")
    post = table.client().get(f"{table.url}forum/party").context["text"]
    assert post.splitlines()[-2:] == ["Гоблин, Орк: standing", "Крыса, Волк: dead"]


def test_an_entry_that_is_hidden_again_leaves_the_page(rogues):
    url, secret = share(rogues), rogues.do("roll", formula="d20", reason="Украдкой", secret=True)
    reveal = rogues.do("reveal", event=secret)
    assertContains(Client().get(url), "Украдкой")
    rogues.do("undo", event=reveal)
    assertNotContains(Client().get(url), "Украдкой")


def test_older_pages_reach_the_first_entry(rogues):
    for number in range(PAGE + 3):
        rogues.do("note", text=f"Весть{number}.")
    url = share(rogues)
    first = Client().get(url).content.decode()
    second = Client().get(url + re.search(r'href="(\?before=\d+)"', first)[1]).content.decode()
    assert re.findall(r"Весть(\d+)\.", first + second) == [str(number) for number in reversed(range(PAGE + 3))]
    assert Client().get(f"{url}?before=x").status_code == 400
    assert Client().post(url).status_code == 405


def test_asking_for_news_costs_one_query(rogues, django_assert_num_queries):
    url = share(rogues)
    version = rogues.member().campaign.version
    with django_assert_num_queries(1):
        assert Client().get(f"{url}?since={version}").status_code == 204
    rogues.do("note", text="Весть")
    assertContains(Client().get(f"{url}?since={version}"), "Весть")
    with django_assert_num_queries(1):
        assertContains(Client().get(url), "Весть")


def test_public_pictures_show_even_when_rolls_links_are_private(rogues):
    rogues.do("edit_campaign", private_links=True)
    public, secret, url = note(rogues), note(rogues, secret="true"), share(rogues)
    assertContains(Client().get(url), f'src="pictures/{public.number}.webp"')
    assert Client().get(f"{url}pictures/{public.number}.webp")["Content-Type"] == "image/webp"
    assert Client().get(f"{url}pictures/{secret.number}.webp").status_code == 404
    assert Client().get(f"/r/{public.token}/picture.webp").status_code == 404


def test_the_map_is_drawn_once_for_each_public_state_and_never_stored(any_table):
    table, url = any_table, share(any_table)
    hero, lurker = table.hero(), table.foe(hidden=True)
    assert Client().get(f"{url}map.png").status_code == 404
    table.do("set_map", width=8, height=6)
    assertContains(Client().get(url), 'src="map.png?')
    with mock.patch.object(png, "draw", wraps=png.draw) as draw:
        empty = Client().get(f"{url}map.png")
        table.do("place", actor=lurker, square="C3")
        assert Client().get(f"{url}map.png?again").content == empty.content
        assert Client().get(f"{url}map.png", headers={"If-None-Match": empty["ETag"]}).status_code == 304
        table.do("place", actor=hero, square="B2")
        assert Client().get(f"{url}map.png").content != empty.content
    assert (draw.call_count, MapPicture.objects.count()) == (2, 0)
