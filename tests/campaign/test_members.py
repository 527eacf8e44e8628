import pytest
from django.http import Http404
from django.test import Client

from campaign.models import Campaign, Event, Invite


def invite_url(table):
    return Invite.objects.get(campaign=table.campaign).get_absolute_url()


def test_whoever_starts_a_campaign_is_its_gm(any_table):
    answer = any_table.client("stranger").post("/campaigns/new/", {"name": " Поход ", "game": any_table.game})
    campaign = Campaign.objects.get(name="Поход")
    assert answer.url == campaign.url
    assert [(str(seat), seat.is_gm) for seat in campaign.members.all()] == [("stranger", True)]


def test_a_campaign_without_a_game_is_refused_and_keeps_its_name(rogues):
    answer = rogues.client().post("/campaigns/new/", {"name": "Поход", "game": "chess"})
    assert (answer.status_code, 'value="Поход"' in answer.text, Campaign.objects.count()) == (400, True, 1)


def test_an_invite_leads_through_sign_up_to_a_new_character(any_table):
    url, newcomer = invite_url(any_table), any_table.client("stranger")
    assert Client().get(url).url == f"/accounts/signup/?next={url}"
    assert any_table.campaign.name in newcomer.get(url).text
    assert newcomer.get(any_table.url).status_code == 404
    for _click in range(2):
        assert newcomer.post(url).url == f"{any_table.url}characters/new/"
    assert not any_table.member("stranger").is_gm
    assert any_table.text(Event.objects.get()) == "New at the table: stranger"
    assert newcomer.get(url).url == any_table.url


def test_a_gm_who_follows_their_own_invite_stays_the_gm(rogues):
    rogues.client().post(invite_url(rogues))
    assert rogues.member().is_gm


def test_a_renewed_invite_stops_the_old_link_and_is_the_gms_alone(rogues):
    old = invite_url(rogues)
    rogues.do("renew_invite")
    assert rogues.client("stranger").post(old).status_code == 404
    for page in (rogues.url, f"{rogues.url}settings/"):
        assert invite_url(rogues) in rogues.client().get(page).text
        assert "/invite/" not in rogues.client("player").get(page).text


def test_nobody_joins_or_plays_in_an_archived_campaign(rogues):
    Campaign.objects.update(archived=True)
    assert rogues.client("stranger").post(invite_url(rogues)).status_code == 409
    assert rogues.campaign.members.count() == 3
    assert rogues.refused("roll", formula="d6").status == 409
    assert rogues.do("leave", by="player").kind == "leave"


def test_a_removed_player_loses_the_table_and_finds_their_hero_on_return(any_table):
    hero, client = any_table.hero(), any_table.client("player")
    removal = any_table.do("remove_player", player=any_table.users["player"])
    assert client.get(hero.get_absolute_url()).status_code == 404
    with pytest.raises(Http404):
        any_table.do("roll", by="player", formula="d6")
    assert any_table.refused("undo", event=removal).status == 409
    client.post(invite_url(any_table))
    assert any_table.do("edit", by="player", actor=hero, hp=1).kind == "edit"


def test_the_last_gm_can_not_go(rogues):
    gm = rogues.users["gm"]
    assert rogues.refused("leave").status == 409
    assert rogues.refused("remove_player", player=gm).status == 409
    assert rogues.refused("set_gm", player=gm, is_gm=False).status == 409
    rogues.do("set_gm", player=rogues.users["player"])
    assert rogues.press("leave").headers["HX-Redirect"] == "/"


def test_secrets_come_and_go_with_the_gms_seat(any_table):
    any_table.foe("Засада", hidden=True)
    client = any_table.client("player")
    for is_gm in (True, False):
        any_table.do("set_gm", player=any_table.users["player"], is_gm=is_gm)
        assert ("Засада" in client.get(any_table.url).text) == is_gm


def test_only_a_member_can_be_named(rogues):
    assert rogues.refused("set_gm", player=rogues.users["stranger"]).status == 404
    assert rogues.refused("set_gm", player=10**30).status == 400
    assert rogues.refused("remove_player").status == 400
