"""Telling a user that the server, and not the game, has said no."""

import logging
from http import HTTPStatus
from io import BytesIO

from django.core.handlers.asgi import ASGIRequest
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from campaign.live.asgi import Scope, Send
from grimuar.api.endpoint import error
from grimuar.hosting.replies import reply

logger = logging.getLogger(__name__)


class Unwelcome(Exception):
    """A request that is to reach no view. Its message is not translated yet."""

    def __init__(self, status: int, message: str, **values: int) -> None:
        self.status = status
        self.message = message
        self.values = values


async def refuse(scope: Scope, send: Send, refusal: Unwelcome) -> None:
    request = ASGIRequest(scope, BytesIO())
    with translation.override(translation.get_language_from_request(request)):
        response = explanation(request, refusal.status, translation.gettext(refusal.message) % refusal.values)
    await reply(send, response.status_code, response.content, dict(response.items()))


def explanation(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return error(message, status)
    if "text/html" in request.headers.get("Accept", ""):
        # Drawn without the request, because finding its user would need the database.
        context = {"status": int(status), "title": _("The server could not do this"), "advice": message}
        return HttpResponse(render_to_string("error.html", context), status=status)
    return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")


class DatabaseTroubleMiddleware(MiddlewareMixin):
    """A database that is locked, full or away is no fault of the app, and trying again later is the cure."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError):
            return None
        logger.error("The database failed on %s: %s", request.path, exception)
        message = _("The server's database is busy, full or away. Try again in a moment.")
        return explanation(request, HTTPStatus.SERVICE_UNAVAILABLE, message)
