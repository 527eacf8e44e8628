"""The real settings, less what would slow tests down or touch the data of an instance on this machine."""

from grimuar.settings import *  # noqa: F403

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
