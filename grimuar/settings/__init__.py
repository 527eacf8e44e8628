"""Django's settings. They suit a laptop and a public server alike; a host changes only the environment."""

from datetime import timedelta
from functools import cache
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.utils.functional import lazy

from grimuar.settings import environment, files, secret

DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
INVITE_ONLY = environment.flag("GRIMUAR_INVITE_ONLY")
ACTIONS_PER_MINUTE = environment.number("GRIMUAR_ACTIONS_PER_MINUTE", 300)
SIGNUPS_PER_HOUR = environment.number("GRIMUAR_SIGNUPS_PER_HOUR", 30)
NOTICE_DELAY = environment.number("GRIMUAR_NOTICE_DELAY", 120)
TELEGRAM_TOKEN = environment.telegram_token()
TELEGRAM_API = environment.telegram_api()

DEBUG = False
# Lazy, so that reading the settings touches neither the disk nor the database.
SECRET_KEY = lazy(cache(secret.stored_key), str)()

INSTALLED_APPS = [
    "sheets.rogues",
    "sheets.fateclock",
    "sheets",
    "campaign",
    "grimuar.accounts",
    "grimuar.hosting",
    "grimuar.notices",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "axes",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "grimuar.hosting.assets.StaticFilesMiddleware",
    "grimuar.hosting.freshness.NoStoreMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "grimuar.hosting.failures.DatabaseTroubleMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "grimuar.urls"
WSGI_APPLICATION = "grimuar.wsgi.application"

# Data

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Each process has its own cache, so it suits only what never goes stale: fragments keyed on a version.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "small",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
    "pages": {"BACKEND": "campaign.pages.memory.SizedCache", "LOCATION": "pages", "OPTIONS": {"MAX_BYTES": 48 * 2**20}},
    "markdown": {"BACKEND": "campaign.pages.memory.SizedCache", "LOCATION": "md", "OPTIONS": {"MAX_BYTES": 32 * 2**20}},
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Sessions do go stale, but on SQLite the one process sees every sign-out.
    SESSION_ENGINE = "django.contrib.sessions.backends.cached_db"

# Pages

# django-template-partials is set up here and not as an app, which would import the whole of Django's admin.
_LOADERS = ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [files.TEMPLATE_DIR],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _LOADERS)])],
            "builtins": [
                "django.templatetags.i18n",
                "campaign.templatetags.phrases",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
# Room for a pasted table. The server holds each route to its own limit before Django reads the body.
DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 2**20
FORM_RENDERER = "campaign.pages.rendering.Renderer"
STATICFILES_DIRS = [files.STATIC_DIR]
STATIC_URL = f"/static/{files.static_fingerprint()}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = WHITENOISE_ALLOW_ALL_ORIGINS = False

LANGUAGE_CODE = "en"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LOCALE_PATHS = [files.PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
CSRF_FAILURE_VIEW = "grimuar.errors.stale_form"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "login"
# A game by forum post can rest for weeks.
SESSION_COOKIE_AGE = 180 * 24 * 3600

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_USERNAME_CALLABLE = "grimuar.accounts.throttle.attempted_name"
AXES_LOCKOUT_CALLABLE = "grimuar.accounts.throttle.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = AXES_VERBOSE = False

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "frame-ancestors": [NONE],
        "form-action": [SELF],
        "img-src": [SELF, "data:"],
    }
}

if PUBLIC_URL:
    _host = urlsplit(PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
else:
    # A home network reaches the machine by any of its names and addresses.
    ALLOWED_HOSTS = ["*"]

if PUBLIC_URL.startswith("https:"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Over plain HTTP browsers ignore this header, and complain of it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# With DEBUG off, Django would only mail its errors.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        # It would log each address, and with it the bot's token or a push endpoint.
        "httpx": {"level": "WARNING"},
        # It would warn of each flaw in a user's picture.
        "pyvips": {"level": "ERROR"},
    },
}
