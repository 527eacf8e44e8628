"""`grimuar serve --dev`. Django's debug pages show code and data, so nothing but this machine may reach them."""

import os
import socket
from importlib.resources import files

import uvicorn
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.management import CommandError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.deprecation import MiddlewareMixin
from uvicorn.supervisors import ChangeReload

from grimuar.hosting import server
from grimuar.settings import environment
from grimuar.settings.files import STATIC_DIR, TEMPLATE_DIR

PACKAGES = ("grimuar", "sheets", "campaign", "rules")


def check_private(host: str, workers: int) -> None:
    conflicts = {
        "--lan or --host": host not in ("127.0.0.1", "::1", "localhost"),
        "--workers": workers != 1,
        "GRIMUAR_PUBLIC_URL": settings.PUBLIC_URL,
        "FORWARDED_ALLOW_IPS": environment.text("FORWARDED_ALLOW_IPS"),
    }
    for name, is_given in conflicts.items():
        if is_given:
            raise CommandError(f"--dev runs one process, for this machine alone. Drop {name}.")


def run(app: str, listening: socket.socket) -> None:
    """Serve from a child process. Any change starts a new one, so no cache can hide it."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "grimuar.settings.development"
    config = server.configure(
        app,
        reload=True,
        reload_dirs=[str(folder) for folder in (*map(files, PACKAGES), TEMPLATE_DIR, STATIC_DIR)],
        reload_includes=["*.html", "*.css", "*.js", "*.svg", "*.mo"],
    )
    ChangeReload(config, target=uvicorn.Server(config).run, sockets=[listening]).run()


class LoopbackOnlyMiddleware(MiddlewareMixin):
    """Any site can point its own name at this machine, and Django would refuse it with a debug page."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            request.get_host()
        except DisallowedHost:
            return HttpResponseBadRequest()
        return None
