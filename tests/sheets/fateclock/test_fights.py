import pytest


@pytest.mark.parametrize(("ambush", "side"), [(False, "party"), (True, "foes")])
def test_heroes_go_first_unless_ambushed(table, ambush, side):
    table.do("start_fight", ambush=ambush)
    assert (table.state()["round"], table.state()["first_side"]) == (1, side)
    table.do("end_fight")
    assert (table.state()["round"], table.state()["first_side"], table.state()["turn"]) == (0, None, 0)


@pytest.mark.parametrize(("dexterity", "actions"), [(9, 2), (10, 3)])
def test_an_action_too_many_is_refused_unless_the_gm_forces_it(table, dexterity, actions):
    hero = table.character(dexterity=dexterity)
    table.do("start_fight")
    for _action in range(actions):
        table.do("act", actor=hero)
    assert "No actions are left" in table.refused("check", actor=hero, stat="luck").message
    assert table.do("act", actor=hero, force=True).forced
    table.do("roll", actor=hero, formula="d6")
    table.do("end_round")
    assert table.fresh(hero).actions_left == actions


def test_actions_are_counted_only_for_heroes_in_a_fight(table, hero, foe):
    for _action in range(3):
        table.do("act", actor=hero)
    table.do("start_fight")
    for _action in range(3):
        table.do("act", actor=foe)
    assert (table.fresh(hero).actions_left, table.fresh(foe).actions_left) == (2, 2)


def test_strength_adds_to_a_blow_but_not_to_a_shot(table, hero, foe):
    blow = table.do("attack", actor=hero, target=foe, dice=[7])
    shot = table.do("attack", actor=hero, target=foe, weapon=table.entry(hero, "Rifle"), dice=[7])
    assert (table.read(blow)["damage"], table.read(shot)["damage"], table.fresh(foe).hp) == (6, 3, 41)


def test_an_effect_on_a_stat_changes_neither_damage_nor_a_weapons_minimum(table, hero, foe):
    table.do("add_effect", actor=hero, name="Rage", stat="strength", value=10)
    table.do("add_item", actor=hero, name="Maul", kind="weapon", damage="d30", min_strength=4)
    maul = table.entry(hero, "Maul")
    table.refused("attack", actor=hero, target=foe, weapon=maul)
    table.do("attack", actor=hero, target=foe, weapon=maul, force=True, dice=[10])
    assert table.fresh(foe).hp == 41


def test_ac_adds_up_worn_armour_dexterity_and_effects(table):
    armour = [{"name": "Mail", "kind": "armour", "ac": ac, "equipped": ac < 50} for ac in (2, 4, 50)]
    effects = [{"name": "Ward", "stat": "ac", "value": 16}]
    assert table.character(ac_base=1, dexterity=18, items=armour, effects=effects).ac == 31


def test_only_a_weapon_with_damage_attacks(table, hero, foe):
    table.refused("attack", actor=hero, target=foe, weapon=table.entry(hero, "Kit"))
    table.do("add_item", actor=hero, name="Stick", kind="weapon")
    assert "no damage" in table.refused("attack", actor=hero, target=foe, weapon=table.entry(hero, "Stick")).message


def test_the_dead_cannot_attack_and_are_neither_offered_nor_hit(table, hero, foe):
    table.do("damage", target=foe, amount=54)
    table.refused("attack", actor=foe, target=hero)
    assert "Golem" not in table.dialog("attack", actor=hero).text
    assert table.refused("attack", actor=hero, target=foe).status == 409


def test_a_new_fight_may_begin_during_another_and_ending_none_changes_nothing(table, hero):
    before = table.state()
    table.do("end_fight")
    assert table.state() == before
    table.do("start_fight")
    table.do("end_round")
    table.do("act", actor=hero)
    table.do("start_fight", ambush=True)
    assert (table.state()["round"], table.state()["first_side"], table.fresh(hero).actions_left) == (1, "foes", 2)


def test_turns_count_outside_a_fight_too(table):
    effects = [{"name": "Brief", "turns": 2}, {"name": "Lasting"}]
    hero = table.character(endurance=10, wisdom=10, hp=29, sp=1, effects=effects)
    table.do("end_round")
    assert (table.fresh(hero).hp, table.fresh(hero).sp, table.entry(hero, "Brief").turns) == (30, 1, 1)
    table.do("start_fight")
    table.do("end_round")
    hero = table.fresh(hero)
    assert (hero.hp, hero.sp, [effect.name for effect in hero.entries("effects")]) == (30, 2, ["Lasting"])


def test_the_end_of_a_mission_restores_all_but_the_dead_and_leaves_the_clock(table, clock):
    dying, dead = table.character(hp=-3, sp=0), table.character(hp=-3)
    table.do("declare_dead", target=dead)
    table.do("set_clock", value=7)
    table.do("start_fight")
    table.do("end_mission")
    assert (table.fresh(dying).hp, table.fresh(dying).sp, table.fresh(dead).hp) == (20, 10, -3)
    assert (table.state()["round"], clock()) == (0, 7)


def test_the_gm_sees_the_odds_of_an_attack(table, hero, foe):
    table.do("edit", actor=foe, hp=9)
    assert "wounds 90%, fells 10%" in table.dialog("attack", actor=hero).text


@pytest.mark.parametrize("action", ["start_fight", "end_round", "end_fight", "end_mission"])
def test_time_is_the_gms(table, action):
    assert table.refused(action, by="player").status == 403
