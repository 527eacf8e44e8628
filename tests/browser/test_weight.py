import pytest

from tests.browser.stage import Stage

LIMIT = 100_000


@pytest.mark.parametrize("game", ["rogues", "fateclock"])
@pytest.mark.parametrize("is_sheet", [False, True])
def test_a_cold_page_is_light_and_all_from_its_own_host(people, server, game, is_sheet):
    stage = Stage(people, server, game)
    pack = [{"name": f"Вещь номер {number}"} for number in range(10)]
    heroes = [stage.character(f"Герой {number}", by="gm", items=pack) for number in range(8)]
    stage.do("add_foes", name="Гоблин ×20")
    for number in range(30):
        stage.do("roll", formula=f"3d6 бросок {number}")

    page = people.open(stage.names["gm"], locale="ru-RU")
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))  # noqa: PLW0108 - no built-ins here
    page.goto(heroes[0]["url"] if is_sheet else stage.url, wait_until="networkidle")

    assert all(request.url.startswith(server.url) for request in requests)
    sizes = [request.sizes() for request in requests]
    assert 20_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= LIMIT
