import pytest


@pytest.fixture(params=["rogues", "fateclock"])
def table(request, new_table):
    return new_table(request.param, players_enter_dice=True)


@pytest.fixture
def hero(table):
    return table.character("Ёжик", by="player")
