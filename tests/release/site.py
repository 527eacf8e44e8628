"""Today's server on a database that the release made. `record_database.py` says how it was made."""

import json
import sqlite3
from contextlib import closing, contextmanager
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.release.records import FILES
from tests.server import instance
from tests.visitor import Account, Visitor

CAMPAIGNS = {"rogues": 1, "fateclock": 2}
USERS = ("gm", "player")
PASSWORD = "старый пароль"
KEY = "sent before the upgrade"
KEYED_ROLL = {"formula": "2d6+1", "reason": "На удачу"}
EVENTS = "events?limit=200"


def recorded():
    """The users' tokens, and what the release answered to each about each game."""
    return json.loads((FILES / "answers.json").read_text(encoding="utf-8"))


def load_database(folder):
    """Put the release's database, not yet migrated, in a server's data folder."""
    folder.mkdir(exist_ok=True)
    for path in folder.glob("grimuar.sqlite3*"):
        path.unlink()
    with closing(sqlite3.connect(folder / "grimuar.sqlite3")) as database:
        database.executescript((FILES / "database.sql").read_text(encoding="utf-8"))


@contextmanager
def upgraded(**env):
    """A running server, which has migrated that database as it started."""
    with instance(DATABASE_URL="", **env) as server:
        load_database(server.data)
        yield server.start()


def sign_in(server, name, token):
    """A visitor who has typed the old password, and holds this token."""
    form = urlencode({"username": name, "password": PASSWORD})
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    answer = server.visitor().request("POST", "/accounts/login/", form, headers)
    assert answer.status == 302, answer.text
    session = SimpleCookie("; ".join(each.split(";")[0] for each in answer.headers.get_all("Set-Cookie")))["sessionid"]
    return Visitor(server.port, Account(None, name, session.value, token))


def ask(visitor, path, language="en"):
    """An answer of the API, with its links cut down to paths."""
    headers = {"Authorization": f"Bearer {visitor.account.token}", "Accept-Language": language}
    answer = visitor.get(f"/api/v1/{path}", headers)
    assert answer.status == 200, answer.text
    return json.loads(answer.text.replace(f"http://127.0.0.1:{visitor.port}", ""))


def seen_by(visitor, game):
    path = f"campaigns/{CAMPAIGNS[game]}"
    return {
        "campaign": ask(visitor, path),
        "events": ask(visitor, f"{path}/{EVENTS}")["events"],
        "russian": [event["text"] for event in ask(visitor, f"{path}/{EVENTS}", "ru")["events"]],
    }


def api_keys(gm, player, game):
    """The keys of every kind of answer, by where they are in it. It writes only to campaigns that it starts."""
    old = f"campaigns/{CAMPAIGNS[game]}"
    campaign, file = ask(gm, old), ask(gm, f"{old}/export")
    started = gm.api("campaigns", {"name": "Новая", "game": game}).json
    new = f"campaigns/{started['id']}"
    answers = {
        "list": ask(gm, "campaigns"),
        "campaign": campaign,
        "campaign to a player": ask(player, old),
        "events": ask(gm, f"{old}/{EVENTS}"),
        "export": file,
        "hero export": ask(gm, f"{old}/characters/{campaign['characters'][0]['id']}/export"),
        "import": gm.api("import", file).json,
        "start": started,
        "invite": player.api(f"invites/{started['invite']}", {}).json,
        "create": player.api(f"{new}/characters", {"name": "Гость"}).json,
        "action": player.api(f"{new}/actions/roll", {"formula": "d6"}).json,
        "error": player.api(f"{new}/actions/roll", {"formula": "d"}).json,
    }
    keys = {}
    for name, answer in answers.items():
        _collect_keys(answer, f"{game} {name} ", keys)
    return keys


def _collect_keys(value, path, keys):
    if isinstance(value, list):
        for part in value:
            _collect_keys(part, f"{path}[]", keys)
    elif isinstance(value, dict):
        keys.setdefault(path.strip(), set()).update(value)
        for key, part in value.items():
            _collect_keys(part, f"{path}.{key}", keys)
