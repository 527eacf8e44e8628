import re

import pytest
from django.test import Client

from campaign.models import Event


def roll(table, reason, by="player", **fields):
    return table.do("roll", by=by, formula="1d20", reason=reason, **fields)


def link(event):
    return f"/r/{event.token}"


def test_a_link_opens_without_an_account_and_shows_nothing_else_of_the_campaign(table, hero):
    table.do("edit_campaign", name="Тайный поход")
    table.do("note", by="player", text="a scene note")
    roll(table, "somebody else's", by="other")
    event = roll(table, "<b>дверь</b>", actor=hero)
    response = Client().get(link(event))
    for shown in ("Ёжик", "«&lt;b&gt;дверь&lt;/b&gt;»", event.created_at.isoformat(), "The server rolled these dice"):
        assert shown in response.text
    for hidden in ("Тайный поход", "a scene note", "somebody else", table.url):
        assert hidden not in response.text
    assert response["Referrer-Policy"] == "no-referrer"
    assert "noindex" in response["X-Robots-Tag"]


def test_each_of_three_tries_shows_the_other_two_even_after_the_character_is_archived(table, hero):
    tries = [roll(table, f"try {number}", actor=hero) for number in (1, 2, 3)]
    table.do("archive", by="player", actor=hero)
    for event in tries:
        page = Client().get(link(event)).text
        assert sorted(re.findall("«(.*?)»", page)) == ["try 1", "try 2", "try 3"]
        assert all(f"#{each.number}" in page for each in tries)
        assert [each for each in tries if each.token in page] == [event]


def test_only_the_nearest_rolls_are_shown(table):
    events = [roll(table, str(number)) for number in range(7)]
    assert re.findall("«(.*?)»", Client().get(link(events[3])).text) == ["3", "1", "2", "4", "5"]


def test_a_secret_neighbour_is_a_placeholder_for_everyone(table):
    lurker = table.character("SECRET", role="foe", hidden=True)
    roll(table, "SECRET", by="gm", secret=True)
    event = roll(table, "open", by="gm")
    roll(table, "", by="gm", actor=lurker)
    for client in (Client(), table.client("gm")):
        page = client.get(link(event)).text
        assert page.count("A secret roll") == 2
        assert "SECRET" not in page


def test_a_secret_s_link_opens_only_for_those_who_may_see_it(table):
    def status(event):
        clients = [table.client(name) for name in ("gm", "player", "other", "stranger")]
        return [client.get(link(event)).status_code for client in (*clients, Client())]

    secret = roll(table, "", secret=True)
    assert status(secret) == [200, 200, 404, 404, 404]
    assert status(roll(table, "", by="gm", actor=table.character(role="foe", hidden=True))) == [200, *[404] * 4]
    table.do("reveal", event=secret)
    assert status(secret) == [200] * 5


def test_a_foe_s_numbers_stay_off_the_page(table):
    event = table.do("damage", target=table.character("Goblin", role="foe", hp=3), amount=1)
    assert "3 → 2" in table.read(event)["text"]
    assert "3 → 2" not in Client().get(link(event)).text


def test_entered_undone_and_imported_rolls_say_so(table):
    event = roll(table, "", dice=[20])
    table.do("undo", event=event)
    page = Client().get(link(event)).text
    assert "dice entered by hand" in page
    assert ">undone<" in page
    assert "The server rolled" not in page

    imported = roll(table, "")
    Event.objects.filter(pk=imported.pk).update(imported=True)
    assert "anybody could have edited" in Client().get(link(imported)).text


def test_rolls_of_two_deleted_accounts_are_not_mixed_up(table):
    before, _, event = roll(table, "mine"), roll(table, "theirs", by="other"), roll(table, "also mine")
    Event.objects.filter(number__gte=before.number).update(author=None)
    assert re.findall("«(.*?)»", Client().get(link(event)).text) == ["also mine", "mine"]


def test_the_gm_can_limit_links_to_members(table):
    event = roll(table, "")
    table.do("edit_campaign", private_links=True)
    assert Client().get(link(event)).url.endswith(f"?next={link(event)}")
    assert table.client("stranger").get(link(event)).status_code == 404
    assert table.client("other").get(link(event)).status_code == 200


@pytest.mark.django_db
def test_a_wrong_link_is_not_found():
    assert Client().get("/r/" + "0" * 24).status_code == 404
