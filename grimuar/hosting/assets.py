"""Static files, served from memory: there is nothing to collect, and nothing is written to disk."""

import gzip
import mimetypes
import posixpath
import re
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from campaign.live.asgi import Scope, Send
from grimuar.hosting.replies import header, reply

ADDRESS = re.compile(r"/static/[0-9a-f]+/(.+)")
IMPORT = re.compile(r"""^@import (?:url\()?["']([\w./-]+)["']\)?;""", re.MULTILINE)
RELATIVE_URL = re.compile(r"""(url\(["']?)([\w.][\w./-]*)(?=["')#?])""")
# Python's own table: the system's may call a script text/plain, which browsers will not run.
TYPES = mimetypes.MimeTypes()
TYPES.add_type("application/manifest+json", ".webmanifest")


@dataclass(frozen=True)
class Asset:
    content_type: str
    plain: bytes
    gzipped: bytes


class Assets:
    def __init__(self) -> None:
        self._paths = {
            Path(name).as_posix(): Path(storage.path(name))
            for finder in finders.get_finders()
            for name, storage in finder.list([".*"])
        }
        self._loaded: dict[str, Asset] = {}

    def holds(self, path: str) -> bool:
        return _name(path) in self._paths

    async def serve(self, scope: Scope, send: Send) -> None:
        if scope["method"] not in ("GET", "HEAD"):
            return await reply(send, 405, b"", {"allow": "GET, HEAD"})
        name = _name(scope["path"])
        if name not in self._loaded:
            self._loaded[name] = self._load(name)
        asset = self._loaded[name]
        # A page from before an upgrade still gets its files, but they must not be kept under its hash.
        current = scope["path"].startswith(settings.STATIC_URL)
        headers = {
            "content-type": asset.content_type,
            "cache-control": "public, max-age=31536000, immutable" if current else "no-store",
            "vary": "Accept-Encoding",
        }
        if b"gzip" in header(scope, b"accept-encoding") and len(asset.gzipped) < len(asset.plain):
            return await reply(send, 200, asset.gzipped, headers | {"content-encoding": "gzip"})
        return await reply(send, 200, asset.plain, headers)

    def _load(self, name: str) -> Asset:
        content = self._stylesheet(name).encode() if name.endswith(".css") else self._paths[name].read_bytes()
        content_type = TYPES.guess_type(name)[0] or "application/octet-stream"
        if name.endswith((".css", ".js")):
            content_type += "; charset=utf-8"
        return Asset(content_type, content, gzip.compress(content))

    def _stylesheet(self, name: str) -> str:
        """The file with its imports written in, so that a page needs one request for all its styles."""
        folder = posixpath.dirname(name)

        def imported(found: re.Match[str]) -> str:
            text = self._stylesheet(posixpath.normpath(posixpath.join(folder, found[1])))
            return RELATIVE_URL.sub(lambda url: url[1] + posixpath.join(posixpath.dirname(found[1]), url[2]), text)

        return IMPORT.sub(imported, self._paths[name].read_text(encoding="utf-8"))


def _name(path: str) -> str:
    address = ADDRESS.fullmatch(path)
    return address[1] if address else ""
