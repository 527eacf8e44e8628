"""What every route shares: the token, the method, and errors as JSON."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from campaign.errors import Rejected
from grimuar.accounts.models import Token, User

View = Callable[..., HttpResponseBase]


def endpoint(**views: View) -> View:
    """One address, with a view for each method: `endpoint(GET=read, POST=write)`.

    Only a token signs a request in, never a cookie, so another site has nothing to forge.
    """
    if "GET" in views:
        views["HEAD"] = views["GET"]

    @csrf_exempt
    def dispatch(request: HttpRequest, **route: Any) -> HttpResponseBase:
        try:
            request.user = _caller(request)
            if request.method not in views:
                message = _("This address takes only these methods: %(methods)s.") % {"methods": ", ".join(views)}
                raise Rejected(HTTPStatus.METHOD_NOT_ALLOWED, message)
            response = views[request.method](request, **route)
        except Rejected as rejected:
            response = error(rejected.message, rejected.status, rejected.fields)
            if rejected.status == HTTPStatus.UNAUTHORIZED:
                response["WWW-Authenticate"] = "Bearer"
        response["Allow"] = ", ".join(views)
        return response

    return dispatch


def answer(body: dict[str, Any], status: int = HTTPStatus.OK) -> JsonResponse:
    return JsonResponse(body, status=status, json_dumps_params={"ensure_ascii": False})


def created(body: dict[str, Any], *, is_repeat: bool) -> JsonResponse:
    return answer(body, HTTPStatus.OK if is_repeat else HTTPStatus.CREATED)


def error(message: str, status: int, fields: dict[str, list[str]] | None = None) -> JsonResponse:
    return answer({"error": message, "fields": fields or {}}, status)


def bearer_token(authorization: str) -> str:
    """The token in an Authorization header, if there is one."""
    match authorization.split():
        case [scheme, secret] if scheme.lower() == "bearer":
            return secret
    return ""


def _caller(request: HttpRequest) -> User:
    if not (secret := bearer_token(request.headers.get("Authorization", ""))):
        message = _("Send the header “Authorization: Bearer TOKEN”. Tokens are made on the profile page.")
    elif user := Token.objects.owner_of(secret):
        return user
    else:
        message = _("This token is unknown or revoked. Make a new one on your profile page.")
    raise Rejected(HTTPStatus.UNAUTHORIZED, message)
