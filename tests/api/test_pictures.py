from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.caller import Caller, error_of
from tests.pictures import picture


def upload(caller, action="note", **fields):
    file = SimpleUploadedFile("карта.png", picture())
    return caller.client.post(caller.url(f"upload/actions/{action}"), {"picture": file, **fields})


def test_a_note_takes_a_picture_that_its_link_then_gives(player, client):
    answer = upload(player, text="Карта")
    assert answer.status_code == 201
    assert answer.json()["picture"] == f"{answer.json()['url']}/picture.webp"
    assert client.get(answer.json()["picture"])["Content-Type"] == "image/webp"


def test_a_secret_picture_needs_a_token_that_may_see_its_note(rogues, gm, player, stranger):
    path = f"events/{upload(player, secret='true').json()['number']}/picture"
    callers = (gm, player, Caller(rogues.users["other"], rogues.campaign), stranger)
    assert [caller.get(path).status_code for caller in callers] == [200, 200, 404, 404]


def test_a_file_is_refused_where_none_is_taken_and_so_is_json(gm):
    assert "picture" in error_of(upload(gm, "renew_invite"), 400)
    assert "multipart/form-data" in error_of(gm.post("upload/actions/note", {"text": "Карта"}), 400)
