import pytest
from playwright.sync_api import expect

from tests.hosting.game import Game


def open_campaign(people, game, site):
    page = people.open(phone=True)
    page.context.add_cookies([{"name": "sessionid", "value": game.player.account.session, "url": site}])
    with page.expect_websocket() as opening:
        page.goto(f"{site}/campaigns/{game.id}/")
    return page, opening.value


def test_a_phone_on_a_home_network_plays_over_plain_http(server, people):
    game = Game(server)
    page, _socket = open_campaign(people, game, f"http://laptop.test:{server.port}")
    assert page.evaluate("isSecureContext") is False
    game.do("roll", formula="1d20", reason="за дверью")
    expect(page.locator(".entry", has_text="за дверью")).to_have_count(1)

    page.goto(f"http://laptop.test:{server.port}/campaigns/{game.id}/characters/{game.hero}/")
    with page.expect_response("**/actions/check") as answer:
        page.locator("button[hx-post$='/check']").first.tap()
    assert answer.value.ok
    assert game.events()[0]["kind"] == "check"


@pytest.mark.only_on("postgresql")
def test_a_roll_on_one_server_appears_on_a_page_of_another(server, people):
    game = Game(server)
    with server.twin() as other:
        page, socket = open_campaign(people, game, other.start().url)
        game.do("roll", formula="1d20", reason="за дверью")
        expect(page.locator(".entry", has_text="за дверью")).to_have_count(1)
        assert not socket.is_closed()
        page.close()
