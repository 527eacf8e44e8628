import pytest

from campaign import games


@pytest.fixture(autouse=True)
def _no_pace(settings):
    settings.ACTIONS_PER_MINUTE = 0


@pytest.fixture(params=games.registry)
def table(request, new_table):
    return new_table(request.param)
