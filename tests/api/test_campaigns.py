import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api.caller import error_of


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
def test_a_new_campaign_is_the_callers(stranger, game):
    response = stranger.post("/campaigns", {"name": "Поход", "game": game, "house_rules": {"players_enter_dice": True}})

    made = response.json()
    assert response.status_code == 201
    assert (made["name"], made["game"], made["is_gm"], made["characters"]) == ("Поход", game, True, [])
    assert made["house_rules"]["players_enter_dice"] is True
    assert stranger.get(f"/campaigns/{made['id']}").json() == made
    assert [each["id"] for each in stranger.get("/campaigns").json()["campaigns"]] == [made["id"]]


def test_an_invite_seats_the_caller_once(gm, stranger):
    invite = f"/invites/{gm.get().json()['invite']}"
    error_of(stranger.get(), 404)

    assert [stranger.post(invite).status_code, stranger.post(invite, {}).status_code] == [200, 200]
    assert [each["name"] for each in stranger.get().json()["members"]] == ["gm", "player", "other", "stranger"]


def test_a_renewed_invite_is_gone(gm, stranger):
    old = gm.get().json()["invite"]
    gm.post("actions/renew_invite")
    error_of(stranger.post(f"/invites/{old}"), 404)


def test_a_player_gets_none_of_the_gms_secrets(rogues, gm, player):
    rogues.do("edit_campaign", gm_notes="тайна")
    rogues.character("Засада", role="foe", hidden=True)
    rogues.character("Гоблин", role="foe", gm_notes="тайна")
    rogues.character("Сосед", by="other", private_notes="тайна")

    seen = player.get()
    assert {"invite", "gm_notes"} <= gm.get().json().keys() - seen.json().keys()
    assert "тайна" not in seen.text
    assert "Засада" not in seen.text
    assert seen.json()["characters"][0].keys() == {"id", "name", "role", "status", "square"}


def test_a_character_comes_back_with_ids_for_its_entries(player):
    response = player.post("characters", {"name": "Ёжик", "items": [{"name": "Факел"}]})

    made = response.json()
    assert response.status_code == 201
    assert player.get().json()["characters"] == [made]
    assert player.post("actions/remove_item", {"actor": made["id"], "item": made["items"][0]["id"]}).status_code == 201


def test_links_are_whole_and_use_the_public_address(gm, settings):
    assert gm.get().json()["url"].startswith("http://testserver/campaigns/")

    settings.PUBLIC_URL = "https://example.org"
    made, event = gm.post("characters", {"name": "Ёжик"}), gm.post("actions/roll", {"formula": "d6"})
    assert all(answer.json()["url"].startswith("https://example.org/") for answer in (gm.get(), made, event))


def test_a_bigger_party_costs_no_more_queries(rogues, gm, django_assert_num_queries):
    rogues.character(items=[{"name": "Факел"}])
    with CaptureQueriesContext(connection) as few:
        gm.get()
        gm.get("events")
    expected = len(few)
    for _more in range(5):
        rogues.character(items=[{"name": "Факел"}, {"name": "Верёвка"}])

    with django_assert_num_queries(expected):
        gm.get()
        gm.get("events")


def test_a_secret_action_moves_only_the_version_for_a_player(rogues, player):
    foe, before = rogues.foe(hidden=True), player.get().json()
    rogues.do("damage", target=foe, amount=1)
    assert player.get().json() == before | {"version": before["version"] + 1}
