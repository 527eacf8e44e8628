"""How large a request's body may be. The server asks before it reads one."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpResponseBase
from django.urls import Resolver404, resolve

from campaign.limits import BODY_MB

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def accepts_upload(view: View, *, mb: int) -> View:
    """Let a view take more than the usual limit."""
    view.limit_in_mb = mb  # type: ignore[attr-defined]
    return view


def limit_in_mb(path: str) -> int:
    try:
        return getattr(resolve(path).func, "limit_in_mb", BODY_MB)
    except Resolver404:
        return BODY_MB
