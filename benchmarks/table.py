"""The table that is measured: a GM and eight characters with full packs, read in Russian."""

import gzip
import time
from urllib.parse import urlencode
from uuid import uuid4

from tests.visitor import CSRF_TOKEN

CHARACTERS = 8
PACK = [
    {"name": "Меч", "kind": "weapon", "damage": "d8"},
    {"name": "Праща", "kind": "weapon", "damage": "d4", "ranged": True},
    {"name": "Стёганка", "kind": "armour", "defence": 12},
    {"name": "Шлем", "kind": "helmet"},
    {"name": "Щит", "kind": "shield"},
    *({"name": name} for name in ["Верёвка", "Факел", "Паёк", "Лом", "Мел", "Огниво", "Бурдюк", "Зеркальце"]),
]
SHEETS = {
    "rogues": {"strength": 2, "dexterity": 1, "constitution": 3, "hp_max": 8, "gold": 4, "items": PACK},
    "fateclock": {
        "strength": 4,
        "dexterity": 3,
        "wisdom": 3,
        "items": [*PACK[:2], *({"name": item["name"]} for item in PACK[2:])],
        "skills": [{"name": "Замки", "value": 2}],
        "powers": [{"name": name, "cost": 2, "damage": "2d20"} for name in ["Удар", "Искра"]],
    },
}
CHECKS = {"rogues": {"ability": "dexterity"}, "fateclock": {"stat": "dexterity"}}
NOTES = "Боится темноты. " * 10
# The server closes a connection that has been idle for five seconds.
KEEP_ALIVE_SECONDS = 2


class Tab:
    """A browser's tab: it keeps its connection and accepts gzip. Asking and reading are apart, so tabs can overlap."""

    def __init__(self, visitor):
        self.visitor = visitor
        self._connection = visitor.connection()
        self._used = time.monotonic()
        self._headers = {"Cookie": visitor.cookie, "Accept-Encoding": "gzip", "Accept-Language": "ru"}

    def ask(self, path, form=None):
        if time.monotonic() - self._used > KEEP_ALIVE_SECONDS:
            self._connection.close()
        if form is None:
            self._connection.request("GET", path, headers=self._headers)
        else:
            htmx = {
                "HX-Request": "true",
                "X-CSRFToken": CSRF_TOKEN,
                "Content-Type": "application/x-www-form-urlencoded",
            }
            self._connection.request("POST", path, urlencode(form).encode(), self._headers | htmx)
        self._used = time.monotonic()

    def read(self):
        response = self._connection.getresponse()
        body = response.read()
        assert response.status == 200, f"The server answered {response.status}."
        return body

    def get(self, path):
        self.ask(path)
        return self.read()


class Caller:
    """Makes a new connection for each request, and accepts no gzip."""

    def __init__(self, visitor):
        self.visitor = visitor

    def get(self, path):
        answer = self.visitor.get(path, {"Accept-Language": "ru"})
        assert answer.status == 200, f"The server answered {answer.status}."
        return answer.body


class Table:
    def __init__(self, server, name="Курган", players=CHARACTERS, game="rogues", characters=CHARACTERS):
        self.game = game
        gm = server.visitor(f"{name} мастер")
        campaign = _made(gm.api("campaigns", {"name": name, "game": game}))
        self.id, self.page = campaign["id"], f"/campaigns/{campaign['id']}/"
        seated = [server.visitor(f"{name} игрок {number}") for number in range(players)]
        for player in seated:
            player.api(f"invites/{campaign['invite']}", {})
        self.heroes = []
        self._is_wounded = False
        for number in range(characters):
            sheet = {"name": f"Герой {number}", "notes": NOTES, **SHEETS[game]}
            hero = _made(seated[number % players].api(f"campaigns/{self.id}/characters", sheet))
            assert hero.get("slots_used") == hero.get("slots")
            self.heroes.append(hero["id"])
        self._sword = gm.api(f"campaigns/{self.id}").json["characters"][0]["items"][0]["id"]
        self.sheet = f"{self.page}characters/{self.heroes[0]}/"
        self.gm, self.players = Tab(gm), [Tab(player) for player in seated]

    def fill_log(self):
        """More entries than the first page of the log shows."""
        for _ in range(40):
            self.check()

    def check(self):
        self._ask_check()
        self.players[0].read()

    def answer_prompts(self):
        """Each strike of the Fate Clock waits on the GM's page, which would otherwise grow with every figure."""
        for prompt in self.gm.visitor.api(f"campaigns/{self.id}?bestiary=0").json.get("prompts", ()):
            self.rule("tell_omen", event=prompt["event"], text="Гаснет свет.")

    def rule(self, action, **fields):
        """Play through the API as the GM."""
        _made(self.gm.visitor.api(f"campaigns/{self.id}/actions/{action}", fields))

    def act(self, action, **fields):
        """Play through the API as the first hero's player, and return the event's number."""
        return _made(self.players[0].visitor.api(f"campaigns/{self.id}/actions/{action}", fields))["number"]

    def check_by_api(self):
        return self.act("check", actor=self.heroes[0], **CHECKS[self.game])

    def note(self):
        return self.act("note", text="Дверь скрипит, и в щель тянет **холодом**.")

    def rename_item(self):
        return self.act("edit_item", actor=self.heroes[0], item=self._sword, name=uuid4().hex[:8])

    def wound(self):
        self._is_wounded = not self._is_wounded
        return self.act("damage" if self._is_wounded else "heal", target=self.heroes[0], amount="1d1")

    def share_roll(self, readers):
        """Seconds from posting a check until all these (tab, socket) pairs hold its fragment."""
        reason = uuid4().hex
        start = time.perf_counter()
        self._ask_check(reason=reason)
        for tab, socket in readers:
            tab.ask(f"{self.page}?since={int(socket.recv(timeout=60)) - 1}")
        fragments = [tab.read() for tab, _ in readers]
        seconds = time.perf_counter() - start
        self.players[0].read()
        assert all(reason.encode() in gzip.decompress(fragment) for fragment in fragments)
        return seconds

    def watch(self, tab, pages):
        """The tab with its socket, which `pages` will close."""
        socket = pages.enter_context(tab.visitor.watch(self.id))
        socket.recv(timeout=60)
        return tab, socket

    def _ask_check(self, **more):
        form = {"actor": self.heroes[0], **CHECKS[self.game], "key": uuid4().hex, **more}
        self.players[0].ask(f"{self.page}actions/check", form)


def _made(answer):
    assert answer.status == 201, answer.text
    return answer.json
