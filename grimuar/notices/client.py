"""The one HTTP client. It honours the usual proxy variables, and follows no redirect."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from grimuar.notices.channel import Later

if TYPE_CHECKING:
    import httpx

CONNECT_SECONDS = 5
ANSWER_SECONDS = 10


def post(url: str, *, seconds: float = ANSWER_SECONDS, **request: Any) -> httpx.Response:
    """The answer, whatever its status, or `Later` if there is none."""
    import httpx  # It is large, and many a server never sends a notice.

    try:
        return _client().post(url, timeout=httpx.Timeout(seconds, connect=CONNECT_SECONDS), **request)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # The error's own text may hold the address, and the address holds a secret.
        raise Later(f"no answer ({type(error).__name__})") from None


@cache
def _client() -> httpx.Client:
    import httpx

    return httpx.Client(follow_redirects=False, trust_env=True)
