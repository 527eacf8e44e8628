"""A stand-in for the Bot API on loopback, which can fail in each of the ways that the real one does."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

TOKEN = "123:secret-of-the-bot"
NO_ANSWER = (0, "", {})
TOO_MANY = (429, "Too Many Requests: retry after 40", {"retry_after": 40})
BLOCKED = (403, "Forbidden: bot was blocked by the user", {})
REVOKED = (401, "Unauthorized", {})
CONFLICT = (409, "Conflict: terminated by other getUpdates request", {})
BROKEN = (502, "Bad Gateway", {})
BAD = (400, "Bad Request: message is too long", {})


class Telegram(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.env = {"GRIMUAR_TELEGRAM_TOKEN": TOKEN, "GRIMUAR_TELEGRAM_API": self.url, "no_proxy": "*"}
        self.failures, self.updates, self.sent, self.popups, self.calls = {}, [], [], [], []
        self.polls_open, self.polls_clashed = [], False

    def add(self, **update):
        self.updates.append({"update_id": len(self.updates) + 1, **update})

    def type(self, text, chat=42, kind="private"):
        self.add(message={"chat": {"id": chat, "type": kind}, "from": {"id": chat, "first_name": "Ёж"}, "text": text})

    def press(self, message, person=42):
        [[button]] = message["reply_markup"]["inline_keyboard"]
        self.add(callback_query={"id": "1", "from": {"id": person}, "data": button["callback_data"]})

    def result(self, method, body):
        if method == "getUpdates":
            self.polls_clashed |= bool(self.polls_open)
            self.polls_open.append(body)
            if not any(each["update_id"] >= body["offset"] for each in self.updates):
                Event().wait(0.3)
            self.polls_open.pop()
            self.updates[:] = [
                each if each["update_id"] >= body["offset"] else {"update_id": -1} for each in self.updates
            ]
            return [each for each in self.updates if each["update_id"] > 0]
        {"sendMessage": self.sent, "answerCallbackQuery": self.popups, "getMe": []}[method].append(body)
        return {"username": "GrimuarBot"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        method = self.path.removeprefix(f"/bot{TOKEN}/")
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, description, parameters = self.server.failures.get(method, (200, "", {}))
        self.server.calls.append(method)
        if not status:
            return
        answer = {"ok": False, "error_code": status, "description": description, "parameters": parameters}
        if status == 200:
            answer = {"ok": True, "result": self.server.result(method, body)}
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def stand_in():
    with Telegram() as telegram:
        Thread(target=telegram.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield telegram
        finally:
            telegram.shutdown()
