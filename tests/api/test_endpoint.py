import pytest

from grimuar.accounts.models import Token
from tests.api.caller import error_of


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer made-up", "Bearer ёжик", "Basic {token}", "{token}"])
def test_without_a_live_token_the_answer_is_401(client, gm, header):
    response = client.get(gm.url(""), headers={"Authorization": header.format(token=gm.token)})
    assert "profile page" in error_of(response, 401)
    assert response["WWW-Authenticate"] == "Bearer"


def test_the_header_forgives_case_and_spaces(client, gm):
    assert client.get(gm.url(""), headers={"Authorization": f"bearer  {gm.token} "}).status_code == 200


def test_a_revoked_token_stops_working(gm):
    Token.objects.all().delete()
    assert "revoked" in error_of(gm.get(), 401)


def test_a_session_cookie_does_not_sign_a_call_in(rogues, gm):
    error_of(rogues.client("gm").post(gm.url("actions/roll"), {"formula": "d6"}, "application/json"), 401)


def test_another_method_is_405_and_names_the_right_one(gm):
    response = gm.get("actions/roll")
    assert "POST" in error_of(response, 405)
    assert response["Allow"] == "POST"


@pytest.mark.parametrize("path", ["/nothing", "/campaigns/", "/campaigns/0", f"/campaigns/{10**30}", "actions/ё"])
def test_an_unknown_address_is_404_in_json(gm, path):
    error_of(gm.get(path), 404)


def test_a_huge_id_is_404_on_the_write_path_too(gm):
    error_of(gm.post(f"/campaigns/{10**30}/actions/roll", {"formula": "d6"}), 404)


def test_errors_speak_the_callers_language(gm):
    assert "объект" in error_of(gm.post("actions/roll", [], accept_language="ru"), 400)
