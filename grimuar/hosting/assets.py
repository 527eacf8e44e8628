"""Static files. WhiteNoise serves them from where they lie, so there is nothing to collect."""

import re
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin
from whitenoise.middleware import WhiteNoiseMiddleware  # type: ignore[import-untyped]

from grimuar.settings.files import STATIC_DIR

ANY_STATIC_URL = re.compile(r"^/static/[0-9a-f]+/")
STYLESHEET = "css/app.css"

# One for the process: it lists every file when it is made.
whitenoise = WhiteNoiseMiddleware()


class StaticFilesMiddleware(MiddlewareMixin):
    """Answers under any fingerprint, since a page may be older than an upgrade. Only the current one may be cached."""

    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        address = ANY_STATIC_URL.sub(settings.STATIC_URL, request.path)
        if address not in whitenoise.files:
            return None
        if address == settings.STATIC_URL + STYLESHEET:
            response = HttpResponse(_all_styles(), content_type="text/css; charset=utf-8")
        else:
            response = whitenoise.serve(whitenoise.files[address], request)
        response["Cache-Control"] = "public, max-age=31536000, immutable" if address == request.path else "no-store"
        return response


@cache
def _all_styles() -> bytes:
    """The stylesheet with its imports written in, so that a page waits for one request. They all share its folder."""
    path = STATIC_DIR / STYLESHEET
    return re.sub(rb'@import "(.+)";', lambda found: path.with_name(found[1].decode()).read_bytes(), path.read_bytes())
