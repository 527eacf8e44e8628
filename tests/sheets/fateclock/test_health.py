import pytest


@pytest.mark.parametrize(
    ("fields", "hp", "sp"),
    [
        ({"amount": 4}, 50, 10),
        ({"amount": 5}, 49, 10),
        ({"amount": 5, "pierces": True}, 45, 10),
        ({"amount": 3, "pool": "sp"}, 50, 7),
        ({"amount": 99, "pool": "sp"}, 50, 0),
    ],
)
def test_ac_comes_off_damage_to_hp_only(table, foe, fields, hp, sp):
    table.do("damage", target=foe, **fields)
    assert (table.fresh(foe).hp, table.fresh(foe).sp) == (hp, sp)


def test_a_consumable_heals_an_ally_and_is_used_up(table, hero):
    friend, kit = table.character("Friend", hp=5), table.entry(hero, "Kit")
    table.do("use_item", actor=hero, item=kit, target=friend, dice=[9])
    table.do("use_item", actor=hero, item=kit, target=friend, dice=[9])
    assert table.fresh(friend).hp == 20
    assert table.refused("use_item", actor=hero, item=kit).status == 404
    assert table.refused("use_item", actor=hero, item=table.entry(hero, "Rifle")).status == 409


def test_consumables_and_powers_do_nothing_for_the_dead(table, hero):
    dead = table.character("Friend", hp=0, sp=1)
    table.do("declare_dead", target=dead)
    table.do("add_power", actor=hero, name="Mend", cost=2, heal_hp="d8", heal_sp="d4")
    kit = table.do("use_item", actor=hero, item=table.entry(hero, "Kit"), target=dead, dice=[9])
    table.do("use_power", actor=hero, power=table.entry(hero, "Mend"), target=dead, dice=[8, 4])
    assert (table.fresh(dead).hp, table.fresh(dead).sp, table.fresh(dead).status) == (0, 1, "dead")
    assert (table.entry(hero, "Kit").quantity, table.fresh(hero).sp) == (1, 8)
    assert "+0 HP" in table.text(kit)


def test_the_gm_is_asked_about_a_death_after_the_next_round(table, hero, prompts):
    table.do("start_fight")
    table.do("damage", target=hero, amount=20)
    table.do("end_round")
    table.do("damage", target=hero, amount=1)
    assert prompts() == []
    table.do("end_round")
    assert (prompts(), prompts("player"), table.fresh(hero).status) == (["declare_dead"], [], "dying")
    table.do("spare", target=hero)
    assert prompts() == []
    table.do("end_round")
    assert prompts() == ["declare_dead"]
    table.do("declare_dead", target=hero)
    assert (prompts(), table.fresh(hero).status) == ([], "dead")


def test_a_hero_who_falls_again_has_the_whole_time_again(table, hero, prompts):
    table.do("damage", target=hero, amount=20)
    table.do("end_round")
    table.do("heal", target=hero, amount=1)
    table.do("edit", actor=hero, hp=0)
    table.do("end_round")
    assert prompts() == []


def test_only_the_gms_edit_brings_back_the_dead(table, hero):
    table.do("declare_dead", target=hero)
    table.do("heal", target=hero, amount=5)
    assert (table.fresh(hero).hp, table.fresh(hero).status) == (0, "dead")
    assert table.refused("edit", by="player", actor=hero, hp=5).status == 403
    table.do("edit", actor=hero, hp=5)
    table.do("damage", target=hero, amount=5)
    assert table.fresh(hero).status == "dying"


@pytest.mark.parametrize("cause", ["damage", "edit"])
def test_a_broken_spirit_waits_for_the_gm_whatever_the_cause(table, hero, prompts, cause):
    table.do(cause, **({"target": hero, "amount": 10, "pool": "sp"} if cause == "damage" else {"actor": hero, "sp": 0}))
    assert table.fresh(hero).spirit_broken
    table.do("heal", target=hero, amount=1, pool="sp")
    assert (table.fresh(hero).spirit_broken, prompts()) == (False, ["rule_spirit"])
    assert "reason" in table.refused("rule_spirit", target=hero, outcome="other").fields
    answer = table.do("rule_spirit", target=hero, outcome="faints")
    assert "passes out" in table.read(answer, by="other")["text"]
    table.refused("rule_spirit", target=hero, outcome="faints")


@pytest.mark.parametrize(
    ("outcome", "acted", "marks"),
    [
        ("faints", False, [("Unconscious", None)]),
        ("skips", False, [("Missing a turn", 2)]),
        ("skips", True, [("Missing a turn", 2)]),
        ("turns", False, []),
    ],
)
def test_what_lasts_of_a_broken_spirit_stays_on_the_sheet(table, hero, outcome, acted, marks):
    table.do("start_fight")
    if acted:
        table.do("act", actor=hero)
    table.do("edit", actor=hero, sp=0)
    ruling = table.do("rule_spirit", target=hero, outcome=outcome)
    assert [(effect.name, effect.turns) for effect in table.fresh(hero).entries("effects")] == marks
    table.do("undo", event=ruling)
    assert table.fresh(hero).entries("effects") == []
