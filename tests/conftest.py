import gc
from pathlib import Path

import pytest
from django.db import connection
from django.utils import translation
from hypothesis import HealthCheck, settings

from scripts.i18n.catalogues import compile_catalogues

pytest_plugins = ["tests.table"]

TESTS = Path(__file__).parent
# These would show nothing new on PostgreSQL. Every other test gets the `database` mark, and CI runs it on both.
SAME_ON_ANY_DATABASE = (
    "browser",
    "campaign/test_dialog.py",
    "campaign/test_markdown.py",
    "campaign/test_notes.py",
    "engines",
    "hosting/test_assets.py",
    "hosting/test_bodies.py",
    "hosting/test_development.py",
    "hosting/test_environment.py",
    "hosting/test_proxy.py",
    "permissions/test_actions.py",
    "release",
    "rules",
    "scripts",
    "sheets",
    "tables/test_pages.py",
    "test_browser_floor.py",
    "test_error_pages.py",
    "test_install.py",
    "third_game",
    "transfer/test_encoding.py",
)
# Within those, the tests of locks, query counts, look-ups, stored files and what a column can hold.
EXCEPT = (
    "sheets/fateclock/test_clock.py",
    "sheets/fateclock/test_pages.py",
    "sheets/forum",
    "sheets/library",
    "sheets/rogues/test_effects.py",
    "sheets/rogues/test_spells.py",
    "sheets/test_encounters.py",
    "sheets/test_keeping.py",
    "sheets/test_largest_values.py",
    "sheets/test_note_pictures.py",
    "sheets/test_portraits.py",
)

# Before Django reads any translation.
compile_catalogues()

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test is skipped, as CI does")


def pytest_configure(config):
    config.addinivalue_line("markers", "database: depends on how the database behaves, so CI repeats it on PostgreSQL")


def pytest_xdist_auto_num_workers(config):
    """One file is done sooner without workers. Otherwise xdist starts one for each core."""
    files = {argument.partition("::")[0] for argument in config.args}
    return 0 if len(files) == 1 and files.pop().endswith(".py") else None


def pytest_itemcollected(item):
    def is_in(paths):
        return any(item.path.is_relative_to(TESTS / path) for path in paths)

    if item.get_closest_marker("only_on") or is_in(EXCEPT) or not is_in(SAME_ON_ANY_DATABASE):
        item.add_marker("database")


def pytest_collection_modifyitems(config, items):
    def suits_database(item):
        return all(mark.args == (connection.vendor,) for mark in item.iter_markers("only_on"))

    config.hook.pytest_deselected(items=[item for item in items if not suits_database(item)])
    items[:] = filter(suits_database, items)


def pytest_collection_finish():
    """What has been imported stays to the end, so the garbage collector need not walk it again and again."""
    gc.freeze()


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
