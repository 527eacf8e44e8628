"""A small game of Rogues on a real server, played through the JSON API."""

from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import count
from threading import Event, Thread

from tests.server import wait_until

HP = 1_000_000


class Game:
    def __init__(self, server):
        self.gm, self.player = server.visitor("Мастер"), server.visitor("Игрок")
        campaign = self.gm.api("campaigns", {"name": "Курган", "game": "rogues"}).json
        self.id, self.route = campaign["id"], f"campaigns/{campaign['id']}"
        self.player.api(f"invites/{campaign['invite']}", {})
        sheet = {"name": 'Ёжик "Д\'Арк" ★', "hp_max": HP, "items": [{"name": "Факел"}], "notes": "a\tb\\N\nc"}
        self.hero = self.player.api(f"{self.route}/characters", sheet).json["id"]

    def do(self, action, *, by=None, key=None, **fields):
        return (by or self.gm).api(f"{self.route}/actions/{action}", fields, key)

    def wound(self, **options):
        return self.do("damage", target=self.hero, amount=1, **options)

    def hp_lost(self):
        [hero] = self.gm.api(self.route).json["characters"]
        return HP - hero["hp"]

    def events(self):
        found = self.gm.api(f"{self.route}/events?limit=200").json["events"]
        while older := self.gm.api(f"{self.route}/events?limit=200&before={found[-1]['number']}").json["events"]:
            found += older
        return found

    def wounds_logged(self):
        return {event["number"] for event in self.events() if event["kind"] == "damage"}

    @contextmanager
    def under_fire(self, writers=8):
        """Keep wounding the hero. Yields each key sent so far with its answer, or None while there is none."""
        answers, keys, enough = {}, count(), Event()

        def write():
            with suppress(OSError, HTTPException):
                while not enough.is_set():
                    key = f"wound {self.id} {next(keys)}"
                    answers[key] = None
                    answers[key] = self.wound(key=key)

        threads = [Thread(target=write) for _ in range(writers)]
        for thread in threads:
            thread.start()
        try:
            wait_until(lambda: len(answers) > 5 * writers)
            yield answers
        finally:
            enough.set()
            for thread in threads:
                thread.join()


def acknowledged(answers):
    """The numbers of the events that the server has confirmed."""
    return {answer.json["number"] for answer in list(answers.values()) if answer}


def hear(socket, version):
    """Wait for the socket to tell of this version. It may skip those before it."""
    while (heard := int(socket.recv(timeout=30))) < version:
        pass
    assert heard == version
