"""Telling a user that the server, and not the game, has said no."""

from django.http import HttpRequest, HttpResponse, JsonResponse


def explanation(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"error": message, "fields": {}}, status=status, json_dumps_params={"ensure_ascii": False})
    return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
