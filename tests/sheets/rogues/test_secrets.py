"""Two foes that differ only in their numbers must look the same to a player."""

import pytest

OPPOSED = {"ability": "strength", "target_ability": "wisdom"}
ITEMS = [{"name": "Book", "kind": "grimoire", "spell_level": 9, "description": "L rats"}, {"name": "Load", "slots": 40}]


@pytest.fixture
def twins(rogues):
    def foe(size):
        abilities = dict.fromkeys(["strength", "constitution", "intelligence", "wisdom"], size)
        numbers = {"level": size, "hp": 90 - size, "hp_max": 90, "armour_base": 11 + size, "morale": 5 + size}
        return rogues.character("Twin", role="foe", items=ITEMS, **abilities, **numbers)

    return foe(1), foe(2)


def scenes(hero, foe):
    return {
        "check": ("check", {"actor": foe, "ability": "wisdom", "dice": [2]}),
        "miss": ("attack", {"actor": foe, "target": hero, "dice": [2]}),
        "hit": ("attack", {"actor": hero, "target": foe, "dice": [20, 1, 1]}),
        "foe defends": ("attack", {"actor": hero, "target": foe, "roller": "target", "dice": [19]}),
        "hero defends": ("attack", {"actor": foe, "target": hero, "roller": "target", "dice": [19]}),
        "both roll": ("stunt", {"actor": foe, "target": hero, "roller": "both", "dice": [2, 19], **OPPOSED}),
        "contest": ("contest", {"actor": hero, "target": foe, "dice": [2], **OPPOSED}),
        "morale": ("morale", {"actor": foe, "dice": [1, 1]}),
        "cast": ("cast", {"actor": foe, "item": foe.inventory[0], "pay": "hp", "dice": [2]}),
        "damage": ("damage", {"target": foe, "amount": 3}),
        "heal": ("heal", {"target": foe, "amount": 30}),
    }


@pytest.mark.parametrize(
    "scene",
    ["check", "miss", "hit", "foe defends", "hero defends", "both roll", "contest", "morale", "cast", "damage", "heal"],
)
def test_events(rogues, hero, twins, scene):
    def seen(foe):
        action, fields = scenes(hero, foe)[scene]
        event = rogues.read(rogues.do(action, **fields), by="player")
        return {name: value for name, value in event.items() if name not in ("number", "url", "time")}

    assert seen(twins[0]) == seen(twins[1])


def test_a_foes_rest(rogues, twins):
    texts = [rogues.read(rogues.do("rest", targets=[foe], dice=[8]), by="player")["text"] for foe in twins]
    assert [text.splitlines()[1] for text in texts] == ["Twin: d8(8)"] * 2


def test_a_refusal_names_no_free_slots(rogues, hero, twins):
    refusal = rogues.refused("give", by="player", actor=hero, item=hero.inventory[0], target=twins[0])
    assert refusal.message == "This foe has no room for it."


@pytest.mark.parametrize("action", ["attack", "contest", "stunt", "cast"])
def test_dialogs_give_no_odds_against_a_foe(rogues, hero, twins, action):
    rogues.do("add_item", actor=hero, name="Ring", kind="ring")
    fields = {"item": rogues.entry(hero, "Ring"), "target": twins[0]} if action == "cast" else {}
    assert "Chance" in rogues.dialog(action, actor=hero, **fields).text
    assert "Chance" not in rogues.dialog(action, by="player", actor=hero, **fields).text
