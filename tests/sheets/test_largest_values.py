"""Nothing that a player puts on a sheet stops the GM, or makes an export that does not import."""

import pytest

from campaign import limits
from tests.transfer.helpers import exported, imported

MOST = limits.NUMBER
TIMED = {"rogues": {"name": "Яд", "rounds": 5}, "fateclock": {"name": "Яд", "turns": 5}}


def store(row, **values):
    """As the first release let a player do."""
    type(row).objects.filter(pk=row.pk).update(**values)


def assert_travels(table):
    assert len(imported(table, exported(table)).state()["characters"]) == len(table.state()["characters"])


def test_an_endless_effect_is_refused_wherever_it_is_typed(rogues):
    endless = {"name": "Сон", "minutes": MOST, "rounds": MOST}
    hero = rogues.hero(effects=[{"name": "Сон", "minutes": MOST}])
    refusals = [
        rogues.refused("add_effect", by="player", actor=hero, **endless),
        rogues.refused("edit_effect", by="player", actor=hero, effect=rogues.entry(hero, "Сон"), rounds=MOST),
        rogues.refused("create", by="player", name="Соня", effects=[endless]),
    ]
    assert {(each.status, each.message) for each in refusals} == {
        (400, "An effect can last no more than 1,000,000,000 minutes.")
    }


def test_a_stored_endless_effect_runs_down_exactly(rogues):
    hero = rogues.hero(effects=[{"name": "Сон"}])
    store(rogues.entry(hero, "Сон"), minutes=MOST, rounds=MOST)
    assert_travels(rogues)
    for action in ("initiative", "initiative", "end_fight", "rest"):
        rogues.do(action)
    assert rogues.entry(hero, "Сон").duration.in_rounds == 7 * MOST - 2 - 24 * 60 * 6
    assert_travels(rogues)


@pytest.mark.parametrize(("base", "stat"), [("hp_base", "endurance"), ("sp_base", "wisdom")])
def test_a_maximum_past_the_limit_is_refused_wherever_it_is_typed(fateclock, base, stat):
    hero = fateclock.character(by="player", **{base: MOST, "wisdom": 1})
    fateclock.do("award_xp", targets=[hero], amount=100)
    assert "1,000,000,000" in fateclock.refused("level_up", by="player", actor=hero, choice=stat).message
    assert list(fateclock.refused("edit", by="player", actor=hero, **{stat: 2}).fields) == [base]
    assert list(fateclock.refused("create", name="Гора", **{base: MOST, stat: 2}).fields) == [base]
    fateclock.do("level_up", by="player", actor=hero, choice="luck")


def test_a_stored_maximum_past_the_limit_plays_and_travels(fateclock):
    hero = fateclock.hero(hp=MOST)
    store(hero, endurance=10, hp=MOST - 1)
    assert_travels(fateclock)
    for action in ("end_round", "end_round", "end_mission"):
        fateclock.do(action)
    fateclock.do("edit", actor=hero, name="Гора")
    assert (fateclock.sheet(hero)["hp"], fateclock.sheet(hero)["hp_max"]) == (MOST, MOST)
    assert_travels(fateclock)


def test_a_player_adds_only_so_many_timed_effects(any_table, monkeypatch):
    table, timed = any_table, TIMED[any_table.game]
    monkeypatch.setattr(limits, "TIMED", 3)
    retired = table.hero(effects=[timed])
    table.do("archive", by="player", actor=retired)
    table.hero(effects=[timed] * 2)
    hero = table.hero(effects=[timed, {"name": "Метка"}])
    refusals = [
        table.refused("add_effect", by="player", actor=hero, **timed),
        table.refused("edit_effect", by="player", actor=hero, effect=table.entry(hero, "Метка"), **timed),
        table.refused("create", by="player", name="Соня", effects=[timed]),
        table.refused("restore", by="player", actor=retired),
    ]
    assert all("in one campaign is 3." in each.message for each in refusals)
    table.do("add_effect", by="player", actor=hero, name="Шрам")
    table.do("add_effect", actor=hero, **timed)


def test_used_items_count_as_timed(rogues, monkeypatch):
    monkeypatch.setattr(limits, "TIMED", 1)
    used = [{"name": "Кольцо", "kind": "ring", "used": True}]
    rogues.hero(items=used)
    assert "is 1." in rogues.refused("create", by="player", name="Соня", items=used).message


def test_time_passes_over_more_effects_than_another_action_may_change(any_table, monkeypatch):
    table = any_table
    hero = table.hero(effects=[TIMED[table.game]] * 6)
    monkeypatch.setattr(limits, "ROWS", 4)
    rogues = table.game == "rogues"
    for action in ("initiative", "initiative", "end_fight") if rogues else ("start_fight", "end_round", "end_fight"):
        table.do(action)
    last = table.do("rest" if rogues else "end_mission")
    assert table.sheet(hero)["effects"] == []
    table.do("undo", event=last)
    assert len(table.sheet(hero)["effects"]) == 6
    assert_travels(table)


def test_one_hero_at_the_limits_does_not_stop_what_befalls_all(any_table):
    table = any_table
    odd, plain = table.hero(level=100, xp=MOST), table.hero("Лис")
    table.do("edit", by="player", actor=odd, hp=-MOST)
    table.do("award_xp", targets=[odd, plain], amount=10)
    table.do("damage", targets=[odd, plain], amount=3)
    assert [(each.xp, each.hp) for each in map(table.fresh, (odd, plain))] == [(MOST, -MOST), (10, 7)]
    assert_travels(table)


def test_a_full_stack_takes_no_more_in(fateclock):
    hero = fateclock.hero(items=[{"name": "Песок", "quantity": MOST}])
    giver = fateclock.hero("Лис", items=[{"name": "Песок"}])
    fateclock.do("give", actor=giver, item=fateclock.entry(giver, "Песок"), target=hero)
    assert [item.quantity for item in fateclock.fresh(hero).inventory] == [MOST, 1]


def test_a_full_purse_is_named_so_that_the_gm_can_leave_it_out(rogues):
    rich, poor = rogues.hero("Крез", gold=MOST), rogues.hero("Лис")
    rogues.do("add_coins", actor=rogues.party().stash, gold=2)
    assert rogues.refused("split_coins", targets=[poor, rich], force=True).message.startswith("Крез: ")


def test_a_blow_past_the_limit_kills(rogues):
    hero = rogues.hero(items=[{"name": "Гора", "kind": "weapon", "damage": "1000000*1000000"}])
    foe = rogues.foe()
    rogues.do("attack", actor=hero, target=foe, weapon=rogues.entry(hero, "Гора"), dice=[19])
    assert rogues.fresh(foe).hp == -MOST
