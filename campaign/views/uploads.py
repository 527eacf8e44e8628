"""What a view declares about the files that it takes or gives. The server asks before it calls one."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from django.http import HttpResponseBase
from django.urls import Resolver404, resolve

from campaign.limits import BODY_MB

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def accepts_upload(view: View, *, mb: int) -> View:
    """Let a view take more than the usual limit. Its uploads then take turns."""
    view.limit_in_mb = mb  # type: ignore[attr-defined]
    return view


def gives_download(view: View) -> View:
    """Make a view's long answers take turns, and stop when their reader has gone."""
    view.is_download = True  # type: ignore[attr-defined]
    return view


def limit_in_mb(path: str) -> int:
    return getattr(_view_at(path), "limit_in_mb", BODY_MB)


def is_download(path: str) -> bool:
    return hasattr(_view_at(path), "is_download")


@lru_cache(maxsize=128)
def _view_at(path: str) -> object:
    try:
        return resolve(path).func
    except Resolver404:
        return None
