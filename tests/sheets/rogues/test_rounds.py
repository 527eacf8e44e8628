import re

import pytest

STUNT = {"ability": "strength", "target_ability": "strength"}


@pytest.fixture
def is_second(rogues, hero, ogre):
    def act(action="attack", **fields):
        return rogues.read(rogues.do(action, actor=hero, target=ogre, dice=[2], **fields)).get("second_action", False)

    return act


def test_a_second_action_is_marked_and_a_new_round_starts_afresh(rogues, hero, is_second):
    assert [is_second(), is_second()] == [False, False]
    rogues.do("initiative")
    assert not rogues.fresh(hero).has_acted
    assert [is_second(), is_second()] == [False, True]
    assert rogues.fresh(hero).has_acted
    rogues.do("initiative")
    assert not is_second()


def test_a_new_fight_forgets_who_acted_in_the_last(rogues, hero):
    rogues.do("initiative")
    rogues.do("act", by="player", actor=hero, reason="runs")
    rogues.do("edit", actor=hero, engaged=True)
    rogues.do("end_fight")
    assert (rogues.state()["first_side"], rogues.fresh(hero).engaged) == (None, False)
    rogues.do("initiative")
    assert (rogues.state()["round"], rogues.fresh(hero).has_acted) == (1, False)


def test_ending_a_fight_that_never_began_takes_no_time(rogues, hero):
    rogues.do("add_effect", actor=hero, name="Dazed", rounds=1)
    before = rogues.state()
    rogues.do("end_fight")
    assert rogues.state() == before


def test_opportunity_attacks_and_plain_contests_take_no_action(rogues, is_second):
    rogues.do("initiative")
    marks = [is_second(opportunity=True), is_second("contest", **STUNT), is_second(), is_second(opportunity=True)]
    assert not any(marks)


def test_combat_advantage_is_one_thing_or_the_other(rogues, hero, ogre, is_second):
    rogues.do("initiative")
    assert "not both" in rogues.refused("attack", actor=hero, target=ogre, paired=True, edge="advantage").message
    marks = [is_second("stunt", paired=True, **STUNT), is_second(paired=True), is_second(paired=True)]
    assert marks == [False, False, True]


def test_the_next_round_does_not_block_undoing_an_attack(rogues, hero, ogre):
    rogues.do("initiative")
    attack = rogues.do("attack", actor=hero, target=ogre, dice=[19, 3])
    rogues.do("initiative")
    rogues.do("undo", event=attack)
    assert rogues.fresh(ogre).hp == 777


def test_morale_and_reaction(rogues, ogre):
    assert rogues.read(rogues.do("morale", actor=ogre, dice=[3, 4]))["success"]
    assert not rogues.read(rogues.do("morale", actor=ogre, dice=[4, 4]))["success"]
    assert rogues.read(rogues.do("reaction", dice=[1, 1]))["attitude"] == "hostile"


@pytest.mark.parametrize(
    "action", ["initiative", "end_fight", "morale", "reaction", "rest", "pass_time", "split_coins"]
)
def test_the_course_of_play_is_the_gms(rogues, action):
    assert rogues.refused(action, by="player").status == 403


def test_effects_run_down_by_rounds_time_and_the_new_day(rogues, hero):
    def left():
        return {effect.name: effect.time_left for effect in rogues.fresh(hero).entries("effects")}

    rogues.do("add_effect", by="player", actor=hero, name="Dazed", rounds=1)
    rogues.do("add_effect", actor=hero, name="Light", minutes=70)
    rogues.do("add_effect", actor=hero, name="Cursed")
    rogues.do("initiative")
    assert left() == {"Dazed": "1 round", "Light": "1 h 10 min", "Cursed": ""}
    assert "Dazed" in rogues.read(rogues.do("initiative"))["text"]
    rogues.do("pass_time", hours=1)
    assert left() == {"Light": "9 min 5 rounds", "Cursed": ""}
    rogues.do("rest")
    rogues.do("edit_effect", actor=hero, effect=rogues.entry(hero, "Cursed"), rounds=3)
    assert left() == {"Cursed": "3 rounds"}
    rogues.do("remove_effect", actor=hero, effect=rogues.entry(hero, "Cursed"))
    assert left() == {}
    assert "minutes" in rogues.refused("pass_time").fields


@pytest.mark.parametrize(("first", "second"), [("attack", "stunt"), ("stunt", "attack")])
def test_the_second_half_of_a_pair_needs_no_second_tick(rogues, hero, ogre, first, second):
    def is_ticked(action):
        return bool(re.search(r'name="paired"[^>]* checked', rogues.dialog(action, actor=hero).text))

    abilities = {"ability": "strength", "target_ability": "strength"} if first == "stunt" else {}
    rogues.do("initiative")
    rogues.do(first, actor=hero, target=ogre, paired=True, **abilities)
    assert (is_ticked(first), is_ticked(second)) == (False, True)
    rogues.do("initiative")
    assert not is_ticked(second)
