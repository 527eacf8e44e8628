"""Random play of spells, effects, summons and saved rolls alone, which among all the actions would seldom meet."""

import json

import pytest

from campaign.actions import actions_of
from tests.random_play import RandomPlayer
from tests.transfer.helpers import exported, imported, marked

SHARED = {"use_item", "apply_effect", "set_summons", "add_roll", "edit_roll", "use_roll", "remove_roll"}
PLAYED = {"rogues": {*SHARED, "cast", "initiative", "pass_time"}, "fateclock": {*SHARED, "use_power", "end_round"}}
GHOST, FOE_HP, BESTIARY_NOTE = "Невидимка", 7_654_999, "Боится соли"
EFFECT = {"effect_name": "Ожог", "effect_damage": "1d4", "max_targets": 3}


def caster(table):
    if table.game == "fateclock":
        return {
            "sp_base": 500,
            "powers": [{"name": "Цепь", "cost": 1, "damage": "1d6", "effect_turns": 2, **EFFECT}],
            "items": [{"name": "Граната", "kind": "consumable", "quantity": 20, "damage": "1d6", "max_targets": 3}],
        }
    ring = {"name": "Лава", "kind": "ring", "slots": 0, "spell_damage": "Ld6", "resist": "dexterity", **EFFECT}
    return {"items": [ring | {"effect_rounds": 2}] * 8 + [{"name": "Зелье", "healing": "1d8", "quantity": 9}]}


@pytest.fixture
def table(any_table, settings):
    settings.ACTIONS_PER_MINUTE = 0
    table = any_table
    table.hero("Маг", by="gm", hp=500, **caster(table))
    table.foe("Ведьма", hp=FOE_HP, **caster(table))
    table.foe(GHOST, hp=500, hidden=True, **caster(table))
    table.do("reassign", actor=table.party().heroes[0], player=table.users["player"])
    table.do("save_foe", actor=table.foe("Волк", hp=500, notes=BESTIARY_NOTE))
    table.do("add_roll", actor=table.party().heroes[0], name="Удача", formula="d20")
    table.start_fight()
    return table


def play(table, seed):
    player = RandomPlayer(table, seed, without=actions_of(table.campaign.game).keys() - PLAYED[table.game])
    events = player.play(rounds=5)
    assert player.played == PLAYED[table.game]
    return events


def test_all_of_it_can_be_undone(table):
    before = table.state()
    events = play(table, seed=1)
    assert any(len(event.facts.get("results", ())) > 1 for event in events if event.kind in ("cast", "use_power"))
    for event in reversed(events):
        table.do("undo", event=event)
    assert table.state() == before


def test_it_comes_back_from_a_file(table):
    play(table, seed=2)
    file = exported(table)
    assert exported(imported(table, file)) == marked(file)


def test_it_tells_a_player_no_secret(table):
    events = play(table, seed=3)
    client = table.client("player")
    pages = [client.get(url).text for url in (table.url, table.party().heroes[0].get_absolute_url())]
    read = [table.state("player"), [table.read(event, "player") for event in events]]
    seen = json.dumps([read, pages], ensure_ascii=False)
    assert GHOST in json.dumps([table.read(event) for event in events], ensure_ascii=False)
    assert [secret for secret in (GHOST, str(FOE_HP)[:5], BESTIARY_NOTE) if secret in seen] == []
