import pytest

from tests.server import instance, running


@pytest.fixture(scope="package")
def server():
    """One server for all the tests that leave it running. It starts from nothing, as a host's first one does."""
    with instance() as shared:
        yield shared.start()


@pytest.fixture
def own_server():
    """A running server that the test may stop."""
    with running() as own:
        yield own


@pytest.fixture
def unstarted():
    with instance() as own:
        yield own


@pytest.fixture
def on_sqlite():
    with instance(DATABASE_URL="") as own:
        yield own
