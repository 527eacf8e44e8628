"""One caller's share. Time is a number here, which only a request's cost and a wait move on."""

import asyncio
from contextlib import ExitStack, closing

import pytest

from grimuar.hosting import pacing
from tests.hosting.game import Game
from tests.hosting.test_nothing_lost import locked
from tests.server import running


class Site:
    def __init__(self):
        self.now = 1000.0
        self.running = []
        self.open = asyncio.Event()
        self.open.set()
        self._paced = pacing.Paced(self._view, lambda: self.now, self._sleep)

    async def ask(self, address="127.0.0.1", method="GET", cost=0.005, status=200):
        """The status and the text of the answer."""
        sent = []

        async def send(message):
            sent.append(message)

        scope = {"method": method, "path": "/", "headers": [], "client": (address, 1), "cost": cost, "status": status}
        await self._paced(scope, None, send)
        return sent[0]["status"], sent[1]["body"].decode()

    async def crowd(self, requests):
        """Start these and hold them in their threads."""
        self.open.clear()
        tasks = [asyncio.create_task(self.ask(*request)) for request in requests]
        await asyncio.sleep(0)
        return asyncio.gather(*tasks)

    async def _sleep(self, seconds):
        self.now += seconds

    async def _view(self, scope, receive, send):
        self.running.append((scope["client"][0], scope["method"]))
        await self.open.wait()
        self.now += scope["cost"]
        scope[pacing.METER].seconds = scope["cost"]
        await send({"type": "http.response.start", "status": scope["status"]})
        await send({"type": "http.response.body", "body": b""})


@pytest.fixture
def on_site(settings):
    settings.ACTIONS_PER_MINUTE = 300
    return lambda story: asyncio.run(story(Site()))


def test_one_caller_holds_few_threads_and_the_rest_wait_their_turn(on_site):
    async def story(site):
        mine = [("127.0.0.1", "GET"), ("127.0.0.1", "POST")]
        answers = await site.crowd([*mine * 20, ("127.0.0.2", "GET")])
        assert site.running == [*mine * 2, ("127.0.0.2", "GET")]
        site.open.set()
        assert {status for status, _text in await answers} == {200}

    on_site(story)


def test_writers_leave_threads_for_readers(on_site):
    async def story(site):
        answers = await site.crowd([*((f"127.0.0.{number}", "POST") for number in range(20)), ("127.0.0.1", "GET")])
        assert [method for _address, method in site.running] == ["POST"] * pacing.WRITERS + ["GET"]
        site.open.set()
        await answers

    on_site(story)


def test_a_queue_has_an_end(on_site):
    async def story(site):
        answers = await site.crowd([()] * pacing.PENDING)
        assert await site.ask() == (429, "Too many requests at once: the limit is 200. Wait a little.")
        site.open.set()
        await answers

    on_site(story)


def test_heavy_reads_are_refused_for_a_minute_with_the_limit_named(on_site):
    async def story(site):
        assert {await site.ask(cost=1) for _ in range(30)} == {(200, "")}
        status, text = await site.ask()
        assert (status, "30 s" in text) == (429, True)
        assert await site.ask("127.0.0.2") == (200, "")
        site.now += 60
        assert await site.ask() == (200, "")

    on_site(story)


def test_with_no_limit_a_heavy_caller_waits_but_only_in_company(on_site, settings):
    async def story(site):
        assert {await site.ask(cost=1) for _ in range(100)} == {(200, "")}
        assert site.now == 1100
        for _ in range(100):
            await site.ask("127.0.0.2", cost=0)
            assert await site.ask(cost=1) == (200, "")
        assert site.now >= 1100 + 100 * pacing.REST_FACTOR

    settings.ACTIONS_PER_MINUTE = 0
    on_site(story)


def test_a_bot_at_the_full_rate_with_five_tabs_open_never_waits(on_site):
    async def story(site):
        for _ in range(600):
            began = site.now
            await site.ask("127.0.0.2", cost=0)
            assert await site.ask(method="POST", cost=0.02, status=201) == (201, "")
            assert {await site.ask(cost=0.015) for _tab in range(5)} == {(200, "")}
            assert site.now - began == pytest.approx(0.095)
            site.now = began + 0.2

    on_site(story)


def test_a_burst_of_rounds_never_waits_but_an_endless_run_does(on_site):
    async def story(site):
        async def waited(rounds):
            began = site.now
            for _ in range(rounds):
                await site.ask("127.0.0.2", cost=0)
                assert await site.ask(method="POST", cost=0.045) == (200, "")
            return site.now - began - rounds * 0.045

        assert await waited(150) == pytest.approx(0, abs=1e-6)
        assert await waited(150) > 10

    on_site(story)


def test_slow_refusals_rest_from_the_first_but_reads_go_on(on_site):
    async def story(site):
        await site.ask("127.0.0.2", cost=0)
        began = site.now
        for _ in range(10):
            await site.ask(method="POST", cost=0.0625, status=400)
        await site.ask(cost=0)
        assert site.now - began == pytest.approx(0.0625 * (10 + 9 * pacing.REST_FACTOR))

    on_site(story)


def test_the_page_after_one_long_job_comes_at_once_even_in_company(on_site):
    async def story(site):
        await site.ask(method="POST", cost=88)
        await site.ask("127.0.0.2")
        began = site.now
        assert await site.ask(cost=0) == (200, "")
        assert site.now == began

    on_site(story)


def test_refusals_count_for_all_of_a_users_sessions_and_tokens():
    with running(GRIMUAR_ACTIONS_PER_MINUTE="5") as server:
        game = Game(server)
        assert {game.do("roll", formula="d").status for _ in range(5)} == {400}
        elsewhere = server.visitor("Мастер")
        by_api, by_page = game.do("roll", by=elsewhere, formula="d"), elsewhere.press(game.id, "roll", formula="d")
        assert (by_api.status, by_page.status) == (429, 429)
        assert by_api.json["error"] == by_page.text
        assert "the limit for one minute is 5" in by_page.text
        assert game.hp_lost() == 0
        assert game.wound(by=game.player).status == 201


def test_reads_go_on_while_writers_wait_for_a_locked_database(own_server):
    game = Game(own_server)
    writers = [own_server.visitor(f"Писарь {number}") for number in range(8)]
    with ExitStack() as stack:
        waiting = [stack.enter_context(closing(writer.connection())) for writer in writers * 2]
        for writer in writers:
            writer.api(f"invites/{game.gm.api(game.route).json['invite']}", {})
        with locked(own_server):
            for connection, writer in zip(waiting, writers * 2, strict=True):
                token = {"Authorization": f"Bearer {writer.account.token}"}
                connection.request("POST", f"/api/v1/{game.route}/actions/roll", '{"formula": "d6"}', token)
            pages = [(own_server.visitor(), "/accounts/login/"), (writers[0], f"/campaigns/{game.id}/rules/")] * 3
            assert {reader.get(path).status for reader, path in pages} == {200}
        assert {connection.getresponse().status for connection in waiting} == {201}
