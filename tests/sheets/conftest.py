import pytest


@pytest.fixture
def table(any_table):
    return any_table
