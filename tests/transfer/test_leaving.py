from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaign import games
from campaign.lifecycle import discarding
from campaign.models import Campaign, Event
from campaign.transfer.draft import Draft
from grimuar.accounts.models import User
from tests.api.caller import Caller
from tests.factories import CampaignFactory
from tests.permissions.stage import everything_stored
from tests.transfer.helpers import NAME, exported, hang_portrait, imported

PASSWORD = "a long password"


def game_rows():
    apps = ("campaign", "sheets", *games.registry)
    return {model: rows for model, rows in everything_stored().items() if model._meta.app_label in apps}


def delete_account(table, by, password=PASSWORD, **fates):
    table.users[by].set_password(PASSWORD)
    table.users[by].save()
    return table.client(by).post("/accounts/delete/", {"password": password, **fates})


def test_an_archived_campaign_is_read_but_not_played_until_restored(table):
    table.do("archive_campaign")
    assert table.refused("roll", by="player", formula="d6").status == 409
    assert table.client("player").get(table.url).status_code == 200
    assert [seat.campaign for seat in table.client("player").get("/").context["archive"]] == [table.campaign]
    assert imported(table, exported(table)).campaign.archived

    table.do("restore_campaign")
    assert table.do("roll", by="player", formula="d6")
    assert table.refused("restore_campaign").status == 409


def test_a_deleted_campaign_vanishes_at_once_and_is_then_swept_away(new_table, table, monkeypatch):
    monkeypatch.setattr(discarding, "BATCH", 3)
    before = game_rows()
    doomed = new_table(table.campaign.game_key)
    doomed.campaign.game.sample(doomed.member())
    hang_portrait(doomed, doomed.party().heroes[0])
    doomed.do("edit_campaign", name=NAME)
    link, invite = f"/r/{doomed.do('roll', formula='d6').token}", doomed.campaign.invite.get_absolute_url()

    assert doomed.client().post(f"{doomed.url}delete/", {"name": " ежик «д’арк»"}).url == "/"

    for url in (doomed.url, link, invite):
        assert doomed.client().get(url).status_code == 404
    assert Client().get(link).status_code != 200
    discarding.sweep()
    assert game_rows() == before


@pytest.mark.parametrize("typed", ["", "Другая", "★"])
def test_the_wrong_name_deletes_nothing(rogues, typed):
    assert rogues.client().post(f"{rogues.url}delete/", {"name": typed}).status_code == 400
    discarding.sweep()
    assert rogues.member("player")


def test_a_killed_import_is_swept_away_but_not_one_at_work(rogues):
    _killed, working = (Draft(rogues.campaign.game, {"name": name}).campaign for name in ("killed", "working"))
    Campaign.objects.filter(name="killed").update(discard_at=timezone.now() - timedelta(seconds=1))
    discarding.sweep()
    assert set(Campaign.objects.all()) == {rogues.campaign, working}


def test_a_players_history_outlives_their_account(table):
    hero, bot = table.character("Ёжик", by="player"), Caller(table.users["player"], table.campaign)
    roll = table.do("roll", by="player", actor=hero, formula="d6")

    assert delete_account(table, "player").status_code == 302

    assert not User.objects.named("player").exists()
    assert bot.get().status_code == 401
    assert table.read(roll, "other")["author"] == "player"
    assert table.fresh(hero).owner is None
    assert Event.objects.latest("number").kind == "leave"


def test_the_wrong_password_deletes_nothing(rogues):
    assert "not your password" in delete_account(rogues, "player", "a guess").text
    assert rogues.member("player")


def test_the_only_gm_must_say_what_becomes_of_a_campaign(rogues):
    question = f"campaign_{rogues.campaign.pk}"
    for fates in ({}, {question: rogues.users["stranger"].pk}):
        assert delete_account(rogues, "gm", **fates).status_code == 400
    rogues.do("archive_campaign")

    assert delete_account(rogues, "gm", **{question: rogues.users["other"].pk}).status_code == 302
    assert (rogues.member("other").is_gm, rogues.member("player").is_gm) == (True, False)


def test_campaigns_go_with_the_account_if_told_to_or_if_nobody_else_plays(rogues):
    CampaignFactory(gm=rogues.users["gm"], name="Черновик")
    kept = CampaignFactory(gm=rogues.users["player"])
    assert "Черновик" in rogues.client().get("/accounts/delete/").text

    delete_account(rogues, "gm", **{f"campaign_{rogues.campaign.pk}": "delete"})
    discarding.sweep()

    assert list(Campaign.objects.all()) == [kept]
