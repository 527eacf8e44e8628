import secrets
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware, re_accepts_gzip
from django.utils.cache import patch_vary_headers

# A third of the time that Django's level takes, for a tenth more bytes.
LEVEL = 3
LARGE = 10_000


class QuickGZipMiddleware(GZipMiddleware):
    """Compresses large pages itself, and leaves the rest to Django, whose level can't be set."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_wanted = re_accepts_gzip.search(request.headers.get("Accept-Encoding", ""))
        if not (is_wanted and isinstance(response, HttpResponse) and len(response.content) > LARGE):
            return super().process_response(request, response)
        # Like Django's, a name of random length blurs the size against BREACH.
        name = "a" * secrets.randbelow(self.max_random_bytes)
        with GzipFile(name, "wb", LEVEL, packed := BytesIO(), mtime=0) as file:
            file.write(response.content)
        response.content = packed.getvalue()
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(response.content)
        patch_vary_headers(response, ["Accept-Encoding"])
        return response
