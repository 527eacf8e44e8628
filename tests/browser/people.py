import re

from tests.visitor import make_account

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 667}
# A button is drawn before the scripts that work it have run. This makes Playwright wait for them, after any link.
UNTOUCHABLE_UNTIL_LOADED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { pointer-events: none !important }");
    document.adoptedStyleSheets = [sheet];
    addEventListener("load", () => (document.adoptedStyleSheets = []));
}"""


class People:
    def __init__(self, browser, server):
        self._browser = browser
        self._server = server
        self._contexts = []
        self._heard = []
        self._allowed = []

    def open(self, name=None, *, phone=False, locale="en-GB", dark=False, **options):
        """A page in a browser of its own: signed out, or signed in as `name`, who is made if need be."""
        usual = {
            "base_url": self._server.url,
            "viewport": PHONE if phone else DESKTOP,
            "is_mobile": phone,
            "has_touch": phone,
            "locale": locale,
            "color_scheme": "dark" if dark else "light",
        }
        context = self._browser.new_context(**usual | options)
        self._contexts.append(context)
        context.add_init_script(UNTOUCHABLE_UNTIL_LOADED)
        context.on("console", self._hear)
        context.on("weberror", lambda thrown: self._heard.append(str(thrown.error)))
        if name:
            session = self._server.call(make_account, name).session
            context.add_cookies([{"name": "sessionid", "value": session, "url": self._server.url}])
        return context.new_page()

    def allow(self, pattern):
        """Let console messages that match this pass, such as those of a refusal or a connection cut on purpose."""
        self._allowed.append(pattern)

    def problems(self):
        return [text for text in self._heard if not any(re.search(pattern, text) for pattern in self._allowed)]

    def leave(self):
        for context in self._contexts:
            context.close()

    def _hear(self, message):
        if message.type in ("error", "warning"):
            self._heard.append(f"{message.text} ({message.location['url']})")
