from grimuar.settings import *  # noqa: F403
from grimuar.settings import DATA_DIR

# The same database, but a folder of its own, since a folder takes one server.
DATA_DIR = DATA_DIR / "bare"
ROOT_URLCONF = "benchmarks.bare.urls"
SESSION_ENGINE = "django.contrib.sessions.backends.db"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
