import pytest

from tests.api.caller import Caller


@pytest.fixture
def gm(rogues):
    return Caller(rogues.users["gm"], rogues.campaign)


@pytest.fixture
def player(rogues):
    return Caller(rogues.users["player"], rogues.campaign)


@pytest.fixture
def stranger(rogues):
    return Caller(rogues.users["stranger"], rogues.campaign)
