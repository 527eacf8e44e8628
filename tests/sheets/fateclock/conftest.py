import pytest

RIFLE = {"name": "Rifle", "kind": "weapon", "damage": "1d40", "ranged": True}
KIT = {"name": "Kit", "kind": "consumable", "heal_hp": "1d10", "quantity": 2}


@pytest.fixture
def table(fateclock):
    return fateclock


@pytest.fixture
def hero(table):
    return table.character("Hero", by="player", strength=3, items=[RIFLE, KIT], skills=[{"name": "Locks", "value": 2}])


@pytest.fixture
def foe(table):
    return table.character("Golem", role="foe", hp_base=50, ac_base=4)


@pytest.fixture
def clock(table):
    return lambda: table.state()["clock"]


@pytest.fixture
def prompts(table):
    return lambda by="gm": [prompt["action"] for prompt in table.state(by)["prompts"]]
