from importlib.util import find_spec

import pytest
from django.conf import settings
from django.utils import translation
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from scripts.i18n.catalogues import compile_catalogues

pytest_plugins = ["tests.table"] if find_spec("tests.table") else []

# Before Django reads any translation.
compile_catalogues()

# The same examples on every run, and no verdict that depends on the machine's speed.
hypothesis_settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("repeatable")


def pytest_configure():
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active, which must not reach the next test."""
    with translation.override("en"):
        yield
