"""Real browsers on a real server. These tests use no `db` fixture: they reach the data through `server.call`."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.chromium import USUAL_NAMES
from tests.browser.people import People
from tests.browser.stage import Stage
from tests.server import running

# Nothing leaves this machine, and the browser makes no calls of its own. laptop.test stands for a home network.
LOOPBACK_ONLY = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=15_000)


def launch(playwright):
    path = os.environ.get("GRIMUAR_CHROMIUM") or next(filter(None, map(shutil.which, USUAL_NAMES)), None)
    return playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)


# While Playwright runs, its event loop makes Django refuse all queries in this thread. So it ends with this package.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server():
    with running() as shared:
        yield shared


@pytest.fixture
def people(browser, server):
    """Opens browsers, and fails the test if any of them met an error that it did not allow."""
    everyone = People(browser, server)
    yield everyone
    problems = everyone.problems()
    everyone.leave()
    assert problems == [], server.output


@pytest.fixture
def stage(people, server):
    return Stage(people, server)
