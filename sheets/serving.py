"""Pictures that the GM may withdraw: a browser keeps one, but asks each time whether it may still have it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

from campaign.views.links import unlisted


def picture(request: HttpRequest, digest: str, content_type: str, read: Callable[[], bytes]) -> HttpResponse:
    """It is not read for a browser that has the one with this digest."""
    tag = f'"{digest}"'
    response = get_conditional_response(request, etag=tag) or HttpResponse(read(), content_type)
    response["ETag"] = tag
    response["Cache-Control"] = "private, no-cache"
    return unlisted(response)
