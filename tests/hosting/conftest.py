import pytest

from tests.server import instance, running


@pytest.fixture(scope="package")
def server():
    """One server for all the tests that leave it running."""
    with running() as shared:
        yield shared


@pytest.fixture
def unstarted():
    with instance() as own:
        yield own


@pytest.fixture
def on_sqlite():
    with instance(DATABASE_URL="") as own:
        yield own
