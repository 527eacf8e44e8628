"""What the home page and an invite tell somebody who has no seat, or two that look alike."""

from io import BytesIO

from campaign.models import Member
from campaign.transfer.importing import Import

GONE = "no longer at that table"


def test_a_dead_invite_says_so_before_sign_up(db, client):
    response = client.get("/invite/no-such-code/")
    assert response.status_code == 404
    assert "no longer works" in response.text


def test_an_archived_invite_says_so_before_sign_up_and_lets_nobody_in(rogues, client, settings):
    settings.INVITE_ONLY = True
    link = f"/invite/{rogues.campaign.invite.code}/"
    sign_up = client.get(link).url
    assert client.get(sign_up).status_code == 200

    rogues.do("archive_campaign")

    for visitor in (client, rogues.client("stranger")):
        assert "is archived" in visitor.get(link).text
    assert client.get(sign_up).status_code == 403
    assert rogues.client("player").get(link).url == rogues.url


def test_only_a_player_who_lost_the_seat_is_told_so(rogues):
    Member.objects.filter(user=rogues.users["player"]).delete()
    home = f"/?gone={rogues.campaign.pk}"
    assert GONE in rogues.client("player").get(home).text
    assert GONE not in rogues.client("player").get("/").text
    assert GONE not in rogues.client("other").get(home).text


def test_an_imported_copy_is_marked_and_its_original_is_not(rogues):
    rogues.hero()
    assert "A copy from a file" not in rogues.client().get("/").text
    file = b"".join(rogues.client().get(f"{rogues.url}export").streaming_content)
    Import(rogues.users["gm"], BytesIO(file)).run()
    assert rogues.client().get("/").text.count("A copy from a file") == 1
