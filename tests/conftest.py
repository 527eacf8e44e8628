import pytest
from django.db import connection
from django.utils import translation
from hypothesis import HealthCheck, settings

from scripts.i18n.catalogues import compile_catalogues

pytest_plugins = ["tests.table"]

# Before Django reads any translation.
compile_catalogues()

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test is skipped, as CI does")


def pytest_collection_modifyitems(config, items):
    def suits_database(item):
        return all(mark.args == (connection.vendor,) for mark in item.iter_markers("only_on"))

    config.hook.pytest_deselected(items=[item for item in items if not suits_database(item)])
    items[:] = filter(suits_database, items)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which --no-skips forbids.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active, which must not reach the next test."""
    with translation.override("en"):
        yield
