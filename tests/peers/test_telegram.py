"""The bot against `telegram-test-api`, which somebody else wrote from Telegram's documents."""

import subprocess

import httpx
import pytest

from tests.hosting.game import Game
from tests.server import ROOT, running, wait_until

TOKEN = "123:abc"
PERSON = {"id": 42, "first_name": "Ёж"}
FROM_THE_CHAT = {"from": PERSON, "chat": {"id": 42, "type": "private"}}
SERVE = """
const {TelegramServer} = require("telegram-test-api/lib/telegramServer");
const server = new TelegramServer().webServer.listen(0, "127.0.0.1", () => console.log(server.address().port));
"""


@pytest.fixture
def peer():
    with subprocess.Popen(["node", "-e", SERVE], cwd=ROOT, stdout=subprocess.PIPE, text=True) as node:
        try:
            yield f"http://127.0.0.1:{int(node.stdout.readline())}"
        finally:
            node.kill()


def test_a_player_links_a_chat_and_rolls_from_it(peer):
    def call(route, **body):
        return httpx.post(f"{peer}/{route}", json={"botToken": TOKEN, **body}, trust_env=False).json()["result"]

    def next_message():
        found = []
        wait_until(lambda: found.extend(call("getUpdates", token=TOKEN, chatId=42)) or found, seconds=30)
        return found[0]["message"]

    env = {"GRIMUAR_TELEGRAM_TOKEN": TOKEN, "GRIMUAR_TELEGRAM_API": peer, "GRIMUAR_NOTICE_DELAY": "0", "no_proxy": "*"}
    with running(**env) as server:
        game = Game(server)
        code = game.player.api("notifications/telegram", {}).json["url"].partition("=")[2]
        call("sendMessage", text=f"/start {code}", **FROM_THE_CHAT)
        assert "Игрок" in next_message()["text"]
        game.do("request", targets=[game.hero], ability="wisdom")
        [[button]] = next_message()["reply_markup"]["inline_keyboard"]
        call("sendCallback", data=button["callback_data"], message=FROM_THE_CHAT, **{"from": PERSON})
        result = next_message()["text"]
        assert game.events()[0]["text"] in result
