"""What a host may set. docs/hosting.md describes each variable."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

LOCK_WAIT_SECONDS = 20
YES = ("1", "true", "yes", "on")
NO = ("", "0", "false", "no", "off")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    value = text(name)
    if value.lower() not in YES + NO:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value.lower() in YES


def number(name: str, default: int) -> int:
    value = text(name)
    if value and not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, 0 or more, not {value!r}.")
    return int(value or default)


def data_dir() -> Path:
    return Path(text("GRIMUAR_DATA") or user_data_path("grimuar", appauthor=False)).expanduser().absolute()


def public_url() -> str:
    """The address as a browser writes it in `Origin`: lower case, punycode, no default port, no slash."""
    value = text("GRIMUAR_PUBLIC_URL")
    if not value:
        return ""
    wrong = ImproperlyConfigured(f"GRIMUAR_PUBLIC_URL must look like https://example.org, with no path, not {value!r}.")
    try:
        url = urlsplit(value)
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise wrong from None
    usual_ports = {"http": 80, "https": 443}
    if url.scheme not in usual_ports or not host or url.path.strip("/") or url.query or url.username:
        raise wrong
    origin = f"{url.scheme}://[{host}]" if ":" in host else f"{url.scheme}://{host}"
    return origin if port in (None, usual_ports[url.scheme]) else f"{origin}:{port}"


def telegram_token() -> str:
    value = text("GRIMUAR_TELEGRAM_TOKEN")
    if not re.fullmatch(r"[\w:-]*", value, re.ASCII):
        # The value is a secret, so the message does not repeat it.
        raise ImproperlyConfigured("GRIMUAR_TELEGRAM_TOKEN must look like 123456:ABC-def, as BotFather gives it.")
    return value


def telegram_api() -> str:
    value = text("GRIMUAR_TELEGRAM_API") or "https://api.telegram.org"
    if not re.fullmatch(r"https?://[^/\s]+\S*", value):
        raise ImproperlyConfigured("GRIMUAR_TELEGRAM_API must look like https://api.telegram.org.")
    return value.rstrip("/")


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    return _postgresql(url) if url else _sqlite(folder / "grimuar.sqlite3")


def _sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that turns into a write fails at once instead of waiting its turn.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_WAIT_SECONDS,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    # The value holds a password, so the message does not repeat it.
    wrong = ImproperlyConfigured("DATABASE_URL must look like postgresql://user:password@host:5432/name.")
    if not url.startswith(("postgres://", "postgresql://")):
        raise wrong
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise wrong from None
    if not config["NAME"]:
        raise wrong
    options = config.get("OPTIONS")
    # Keepalives reveal a link that has died silently, on which the listener for live updates would wait for hours.
    defaults = {"connect_timeout": 5, "keepalives_idle": 30, "keepalives_interval": 5}
    return config | {"OPTIONS": defaults | (options if isinstance(options, dict) else {})}
