"""Faints, missed turns, long casts and prompts, as the state that they rest on comes and goes."""

import re

import pytest

COMET = {"name": "Comet", "cost": 4, "turns": 2, "damage": "1d10"}


@pytest.fixture
def mage(table):
    return table.character("Mage", by="player", powers=[COMET])


@pytest.fixture
def cast(table, mage, foe):
    return lambda how=table.do: how("use_power", by="player", actor=mage, power=table.entry(mage, "Comet"), target=foe)


def break_spirit(table, hero, outcome):
    table.do("damage", target=hero, amount=10, pool="sp")
    return table.do("rule_spirit", target=hero, outcome=outcome)


def test_a_fall_breaks_a_long_cast_and_its_undo_brings_the_cast_back(table, mage, cast):
    cast()
    blow = table.do("damage", target=mage, amount=20)
    assert table.entry(mage, "Comet").cast_done == 0
    table.do("undo", event=blow)
    assert table.entry(mage, "Comet").cast_done == 1


def test_a_faint_or_an_edit_to_zero_breaks_a_long_cast(table, mage, cast):
    cast()
    table.do("edit", actor=mage, hp=0)
    assert table.entry(mage, "Comet").cast_done == 0
    table.do("heal", target=mage, amount=5)
    cast()
    break_spirit(table, mage, "faints")
    assert table.entry(mage, "Comet").cast_done == 0


def test_the_log_says_whose_cast_a_fall_broke(table, hero, mage, cast):
    cast()
    text = table.text(table.do("damage", targets=[mage, hero], amount=99), "player")
    assert ("Mage: the cast is broken off" in text, text.count("broken off")) == (True, 1)


def test_a_hidden_casters_broken_cast_is_not_told(table, hero, mage, cast):
    cast()
    table.do("edit", actor=mage, hidden=True)
    blow = table.do("damage", targets=[mage, hero], amount=99)
    assert ["broken off" in table.text(blow, by) for by in ("gm", "other")] == [True, False]


@pytest.mark.parametrize("outcome", ["faints", "skips"])
def test_only_the_gm_lifts_a_faint_or_a_missed_turn(table, hero, outcome):
    break_spirit(table, hero, outcome)
    (effect,) = table.fresh(hero).running_effects
    assert table.refused("remove_effect", by="player", actor=hero, effect=effect).status == 403
    assert table.refused("edit_effect", by="player", actor=hero, effect=effect, turns=9).status == 403
    sheets = [table.client(by).get(hero.get_absolute_url()).text for by in ("gm", "player")]
    assert ["remove_effect" in sheet for sheet in sheets] == [True, False]
    table.do("remove_effect", actor=hero, effect=effect)
    assert table.fresh(hero).running_effects == []


def test_a_player_does_not_type_a_faint_away_in_a_fight(table, hero):
    table.do("start_fight")
    break_spirit(table, hero, "faints")
    assert "somebody else" in table.refused("edit", by="player", actor=hero, sp=1).message


def test_a_player_does_not_type_the_dying_up_in_a_fight(table, hero):
    table.do("start_fight")
    table.do("edit", actor=hero, hp=-3)
    assert "somebody else" in table.refused("edit", by="player", actor=hero, hp=5).message
    table.do("edit", by="player", actor=hero, hp=-4)
    table.do("edit", actor=hero, hp=-1)
    table.do("end_fight")
    table.do("edit", by="player", actor=hero, hp=5)
    assert table.fresh(hero).status == "ok"


def test_a_long_cast_waits_for_nothing_outside_a_fight(table, foe, cast):
    cast()
    assert "damage" in cast().facts


def test_a_long_cast_goes_on_in_a_new_fights_first_round(table, cast):
    table.do("start_fight")
    cast()
    cast(table.refused)
    table.do("end_fight")
    table.do("start_fight")
    assert "damage" in cast().facts


def test_a_faint_forbids_acting_until_sp_returns_unless_forced(table, hero, foe):
    table.do("start_fight")
    break_spirit(table, hero, "faints")
    assert "passed out" in table.refused("attack", by="player", actor=hero, target=foe).message
    table.refused("damage", by="player", actor=hero, target=foe, amount=3)
    table.refused("heal", by="player", target=hero, amount=3, pool="sp")
    assert table.do("act", actor=hero, force=True).forced
    table.do("heal", target=hero, amount=1, pool="sp")
    assert table.fresh(hero).running_effects == []
    table.do("act", by="player", actor=hero)


def test_a_missed_turn_takes_the_next_round_alone(table, hero):
    table.do("start_fight")
    break_spirit(table, hero, "skips")
    table.do("act", by="player", actor=hero)
    table.do("end_round")
    assert table.sheet(hero)["actions_left"] == 0
    assert "misses" in table.refused("act", by="player", actor=hero).message
    table.do("end_round")
    table.do("act", by="player", actor=hero)


def test_a_turn_lost_before_a_fight_is_its_first_round_and_ends_with_it(table, hero):
    break_spirit(table, hero, "skips")
    table.do("start_fight")
    table.refused("act", by="player", actor=hero)
    table.do("end_fight")
    table.do("act", by="player", actor=hero)


def test_a_faint_stored_as_a_plain_effect_is_only_a_reminder(table, hero):
    break_spirit(table, hero, "nothing")
    table.do("add_effect", actor=hero, name="Unconscious")
    assert table.do("act", by="player", actor=hero).kind == "act"


def test_the_missions_end_lapses_the_question_a_faint_and_timed_effects(table, hero, mage, prompts):
    break_spirit(table, hero, "faints")
    table.do("damage", target=mage, amount=10, pool="sp")
    table.do("add_effect", actor=hero, name="Haste", turns=9)
    table.do("add_effect", actor=hero, name="Curse")
    table.do("end_mission")
    assert prompts() == []
    assert [effect.name for effect in table.fresh(hero).running_effects] == ["Curse"]


def test_a_death_prompt_does_not_kill_a_hero_healed_since(table, hero):
    table.do("damage", target=hero, amount=20)
    table.do("heal", target=hero, amount=5)
    assert "not dying" in table.refused("declare_dead", target=hero).message


def test_a_dialog_spends_no_kit_on_one_who_died_meanwhile(table, hero, foe):
    use = {"actor": hero, "item": table.entry(hero, "Kit")}
    (sent,) = re.findall(r'name="if_alive" value="(\w+)"', table.dialog("use_item", **use).text)
    table.do("damage", target=foe, amount=99)
    table.refused("use_item", target=foe, if_alive=sent, **use)


def test_a_draining_power_heals_its_user(table, foe):
    leech = table.character("Leech", hp=9, powers=[{"name": "Drain", "damage": "1d10+5", "heal_hp": "1d10"}])
    event = table.do("use_power", actor=leech, power=table.entry(leech, "Drain"), target=foe, dice=[3, 4])
    assert (table.fresh(leech).hp, table.fresh(foe).hp) == (13, 46)
    assert "Leech: d10(4) → +4 HP" in table.text(event)


def test_the_broken_spirit_stands_beside_the_caster(table, hero):
    healer = table.character("Healer", powers=[{"name": "Mend", "cost": 10, "heal_hp": "1d4"}])
    event = table.do("use_power", actor=healer, power=table.entry(healer, "Mend"), target=hero)
    assert "Healer: spirit broken" in table.text(event)


def test_healing_says_what_was_gained_but_not_of_a_foe(table, hero, foe):
    use = {"actor": hero, "item": table.entry(hero, "Kit")}
    assert "would be wasted" in table.dialog("use_item", by="player", **use).text
    table.do("damage", targets=[hero, foe], amount=1, pierces=True)
    assert "would be wasted" not in table.dialog("use_item", by="player", **use).text
    assert "= 9 → +1 HP" in table.text(table.do("use_item", dice=[9], **use), "player")
    on_foe = table.do("use_item", target=foe, dice=[9], **use)
    assert "→ +1 HP" in table.text(on_foe)
    assert "→ up to +9 HP" in table.text(on_foe, "player")
    assert "took effect" not in table.text(table.do("heal", target=foe, amount=5), "player")


def test_a_veteran_arrives_as_he_stands_and_the_log_shows_his_excess(table):
    played = table.play("create", by="player", name="Grom", level=5, xp=340, strength=8, endurance=6, hp_base=23)
    grom = table.party().find(played.actor_id)
    assert (grom.level, grom.xp, grom.hp, grom.rewards_due) == (5, 340, 29, [])
    assert "Beyond the level's due: +2★ +1 HP/SP" in table.text(played.event)
    table.refused("create", by="player", name="Novice", strength=11)


@pytest.mark.parametrize(("level", "xp", "due"), [(2, 199, []), (4, 340, []), (5, 340, ["hp_or_sp"]), (8, 340, [])])
def test_exp_and_rewards_follow_an_edited_level(table, level, xp, due):
    grom = table.character("Grom", level=4)
    table.do("award_xp", targets=[grom], amount=400)
    table.do("award_xp", targets=[grom], amount=340)
    table.do("edit", actor=grom, level=level)
    assert (table.fresh(grom).xp, table.fresh(grom).rewards_due) == (xp, due)
