import html
import re


class Post:
    """A post's preview, as the page's script reads it."""

    def __init__(self, table, path, by="player", choose=None):
        self.client = table.client(by)
        url = path if path.startswith("/") else f"{table.url}forum/{path}"
        response = self.client.post(url, {"format": choose}) if choose else self.client.get(url)
        assert response.status_code == 200
        self.page = response.text
        self.text = html.unescape(self._find(r"<textarea[^>]*>(.*?)</textarea>"))
        self.last_url = self._find(r'data-post="(.*?)"')

    def copy(self):
        if mark := self._find(r'data-mark="(.*?)"'):
            assert self.client.post(mark).status_code == 204
        return self.text

    def _find(self, pattern):
        found = re.search(pattern, self.page, re.DOTALL)
        return found and found[1]
