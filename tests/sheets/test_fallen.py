"""What is refused because somebody is down, dead or cleared away, in either game."""


def test_the_dead_are_not_attacked(any_table):
    hero, foe = any_table.hero(), any_table.foe()
    any_table.do("damage", target=foe, amount=30)
    assert "among the dead" in any_table.refused("attack", by="player", actor=hero, target=foe).message
    assert "among the dead" in any_table.refused("damage", by="player", actor=hero, target=foe, amount=1).message


def test_in_a_fight_a_fallen_hero_is_healed_only_by_somebody_else(any_table):
    hero, friend = any_table.hero(), any_table.hero("Friend")
    any_table.start_fight()
    any_table.do("damage", target=hero, amount=10)
    any_table.refused("heal", by="player", target=hero, amount=3)
    any_table.refused("heal", by="player", actor=hero, targets=[hero], amount=3)
    assert '<select name="actor"' in any_table.dialog("heal", by="player", target=hero).text
    any_table.do("heal", by="player", actor=friend, target=hero, amount=3)
    assert any_table.fresh(hero).hp == 3


def test_in_a_fight_a_fallen_hero_gets_no_healing_effect_from_her_player(any_table):
    table, hero = any_table, any_table.hero()
    table.start_fight()
    table.do("damage", target=hero, amount=10)
    mending = {"actor": hero, "name": "Mending", "healing": "1d6"}
    assert "somebody else" in table.refused("add_effect", by="player", **mending).message
    table.do("add_effect", by="player", actor=hero, name="Limp")
    limp = table.entry(hero, "Limp")
    assert "somebody else" in table.refused("edit_effect", by="player", actor=hero, effect=limp, healing="2").message
    table.do("add_effect", **mending)
    table.do("end_fight")
    table.do("edit", actor=hero, hp=0)
    table.do("edit_effect", by="player", actor=hero, effect=limp, healing="2")
    assert [effect.healing for effect in table.fresh(hero).running_effects] == ["2", "1d6"]


def test_in_a_fight_a_fallen_hero_s_player_does_not_prolong_her_healing(any_table):
    table, hero = any_table, any_table.hero()
    time = "rounds" if table.game == "rogues" else "turns"
    table.start_fight()
    table.do("damage", target=hero, amount=10)
    table.do("add_effect", actor=hero, name="Mending", healing="1", **{time: 1})
    mending = {"actor": hero, "effect": table.entry(hero, "Mending")}
    for longer in (9, None):
        assert "somebody else" in table.refused("edit_effect", by="player", **mending, **{time: longer}).message
    table.do("edit_effect", by="player", **mending, name="Salve")
    table.do("edit_effect", **mending, **{time: 2})
    assert getattr(table.entry(hero, "Salve"), time) == 2


def test_a_blow_is_not_undone_under_a_clearing(any_table):
    foe = any_table.foe()
    blow = any_table.do("damage", target=foe, amount=30)
    clearing = any_table.do("clear_dead")
    assert f"#{clearing.number} " in any_table.refused("undo", event=blow).message
    any_table.do("undo", event=clearing)
    any_table.do("undo", event=blow)
    assert any_table.fresh(foe).hp == 10


def test_a_new_hero_is_asked_for_level_and_experience(any_table):
    dialog = any_table.dialog("create", by="player", role="pc").text
    assert 'name="level"' in dialog
    assert 'name="xp"' in dialog
