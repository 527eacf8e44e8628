import pytest


@pytest.fixture
def hero(rogues):
    items = [
        {"name": "Spear", "kind": "weapon", "damage": "d8", "price": 25},
        {"name": "Bow", "kind": "weapon", "damage": "d6", "ranged": True, "ammunition": "стрелы"},
        {"name": "Стрелы", "quantity": 2, "bundle": 20},
    ]
    return rogues.character("Ёжик", by="player", strength=2, wisdom=4, hp_max=20, gold=3, items=items)


@pytest.fixture
def ogre(rogues):
    """Its numbers are odd enough to be looked for in what a player reads."""
    items = [{"name": "Club", "kind": "weapon", "damage": "d10"}]
    return rogues.character("Ogre", role="foe", hp_max=777, armour_base=14, strength=5, dexterity=3, items=items)
