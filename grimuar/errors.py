"""Error pages, which are JSON under /api/."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from grimuar.api.endpoint import error


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The server could not read this request. Check the address, or go back and try again.")
    return _explain(request, HTTPStatus.BAD_REQUEST, _("Unreadable runes"), advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Your seat at this table does not allow that. Ask the GM.")
    return _explain(request, HTTPStatus.FORBIDDEN, _("This door is locked"), advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Nothing has changed. Go back, reload the page and try again. This site needs cookies to be allowed.")
    return _explain(request, HTTPStatus.FORBIDDEN, _("This form has gone stale"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("There is nothing at this address, or it belongs to a campaign that you have not joined.")
    return _explain(request, HTTPStatus.NOT_FOUND, _("This page is torn out"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("Something broke on the server. Try again, and if it repeats, tell whoever runs this site.")
    return _explain(request, HTTPStatus.INTERNAL_SERVER_ERROR, _("The spell misfired"), advice)


def _explain(request: HttpRequest, status: HTTPStatus, title: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return error(advice, status)
    # The menu reads the session, which may be the very thing that is broken.
    trusted = None if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.INTERNAL_SERVER_ERROR) else request
    page = render_to_string("error.html", {"status": status.value, "title": title, "advice": advice}, trusted)
    return HttpResponse(page, status=status)
