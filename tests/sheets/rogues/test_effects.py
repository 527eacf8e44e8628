"""Effects that tick, change numbers and leave their bearers open."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules.rogues.openings import is_ideal
from sheets.actions import ticking
from sheets.rogues.models import Effect
from sheets.transfer import hero_file

POISON = {"name": "Poison", "damage": "1d4", "rounds": 2}


def hp(table, *characters):
    return [table.fresh(each).hp for each in characters]


def page(table, url, by="player"):
    return table.client(by).get(url).text


def test_effects_tick_in_order_after_the_initiative_die_and_are_undone(rogues):
    first = rogues.hero("First", effects=[POISON, {"name": "Salve", "healing": "1d6"}])
    second = rogues.hero("Second", effects=[POISON])
    rogues.do("initiative", dice=[4])
    assert hp(rogues, first, second) == [10, 10]
    event = rogues.do("initiative", dice=[6, 3, 1, 4])
    assert hp(rogues, first, second) == [8, 6]
    assert "First: Poison (1d4) d4(3) → −3 HP\nFirst: Salve (1d6) d6(1) → +1 HP" in rogues.text(event, "other")
    rogues.do("undo", event=event)
    assert (hp(rogues, first, second), rogues.entry(first, "Poison").rounds) == ([10, 10], 2)
    rogues.do("end_fight", dice=[1, 6, 2])
    assert hp(rogues, first, second) == [10, 8]


def test_the_dead_are_passed_over(rogues):
    hero = rogues.hero(hp=1, effects=[POISON | {"healing": "9"}])
    event = rogues.do("pass_time", minutes=1, dice=[4])
    assert (hp(rogues, hero), len(event.dice)) == ([-3], 1)


def test_time_ticks_the_rounds_that_go_by_and_no_other_effect(rogues):
    lasting = [{"name": "Curse", "damage": "1"}, {"name": "Rot", "damage": "1", "minutes": 5}]
    hero = rogues.hero(hp=20, effects=[POISON | {"rounds": 3}, *lasting])
    rogues.do("pass_time", rounds=2, dice=[1, 2])
    assert hp(rogues, hero) == [17]
    rogues.do("pass_time", hours=1, dice=[4])
    assert hp(rogues, hero) == [13]


def test_poison_runs_its_course_before_a_rest_heals(rogues):
    vigour = {"name": "Vigour", "stat": "constitution", "value": 3, "minutes": 10}
    strong, weak = rogues.hero("Strong", effects=[POISON, vigour]), rogues.hero("Weak", hp=1, effects=[POISON])
    rogues.do("rest", targets=[strong, weak], dice=[4, 2, 3, 1])
    assert hp(rogues, strong, weak) == [4, -1]


@pytest.mark.parametrize(
    "wrong", [{"damage": "1d4", "rounds": 101}, {"value": 2}, {"healing": "much"}, {"stat": "luck"}]
)
def test_an_impossible_effect_is_refused(rogues, hero, wrong):
    assert rogues.refused("add_effect", actor=hero, name="Odd", **wrong).status == 400


def test_too_many_dice_are_refused(rogues, monkeypatch):
    monkeypatch.setattr(ticking, "MOST_TERMS", 50)
    rogues.hero(effects=[{"name": "Spring", "healing": "10d4", "rounds": 6}])
    assert "50" in rogues.refused("pass_time", minutes=1).message


def test_more_effects_take_no_more_queries(rogues):
    def queries():
        with CaptureQueriesContext(connection) as made:
            rogues.do("initiative")
        return len(made)

    bleeding = {"name": "Bleeding", "damage": "1", "rounds": 9}
    hero = rogues.hero(hp=500, effects=[bleeding])
    rogues.do("initiative")
    few = queries()
    for _more in range(30):
        rogues.do("add_effect", actor=hero, **bleeding | {"rounds": 8})
    assert queries() == few


def test_a_changed_number_explains_itself(rogues, hero, ogre):
    rogues.do("add_effect", actor=hero, name="Vigour", stat="strength", value=3)
    rogues.do("add_effect", actor=hero, name="Ward", stat="armour", value=2)
    check = rogues.do("check", actor=hero, ability="strength", dice=[11])
    assert "d20(11) + 2 + 3 (Vigour) = 16" in rogues.text(check)
    assert "vs 13 (Ward +2)" in rogues.text(rogues.do("attack", actor=ogre, target=hero, dice=[2]), "player")
    sheet = page(rogues, hero.get_absolute_url())
    assert "Vigour&nbsp;+3" in sheet
    assert "+ 2 (Ward)" in sheet


def test_players_see_only_the_names_of_a_foes_effects(rogues, hero, ogre):
    rogues.do("add_effect", actor=ogre, name="Hex", damage="1d4+61", rounds=87, stat="armour", value=-53, exposed=True)
    hex_id = rogues.entry(ogre, "Hex").pk
    assert rogues.sheet(ogre, "player")["effects"] == [{"id": hex_id, "name": "Hex", "exposed": True}]
    rogues.do("initiative")
    assert "Ogre: Hex −63 HP" in rogues.text(rogues.do("initiative", dice=[1, 2]), "player")
    rogues.do("attack", actor=hero, target=ogre, dice=[5])
    table = page(rogues, rogues.url)
    assert "Hex <i>open to attack</i>" in table
    assert not any(secret in table for secret in ("1d4+61", "86 rounds", "−53"))
    assert "86 rounds" in page(rogues, rogues.url, "gm")


def test_time_passes_in_public_when_only_the_hidden_bleed(rogues):
    rogues.foe("Lurker", hidden=True, effects=[POISON])
    seen = rogues.read(rogues.do("pass_time", rounds=1), "player")
    assert (seen["text"], seen["dice"]) == ("Time passes: 1 round", [])


def test_how_long_a_foes_spell_lasts_is_the_gms(rogues, hero):
    rogues.do("add_effect", actor=hero, name="Hex", rounds=87)
    Effect.objects.update(from_foe=True)
    spell = {"actor": hero, "effect": rogues.entry(hero, "Hex")}
    renamed = rogues.do("edit_effect", by="player", name="Jinx", **spell)
    assert "87" not in rogues.text(renamed, "player")
    assert "rounds" not in rogues.sheet(hero, "player")["effects"][0]
    assert rogues.refused("edit_effect", by="player", rounds=1, **spell).status == 403
    assert 'value="87"' not in rogues.dialog("edit_effect", by="player", **spell).text
    assert 'value="87"' in rogues.dialog("edit_effect", **spell).text
    assert '"rounds"' not in "".join(hero_file.write(rogues.fresh(hero)))
    assert "87 rounds" in page(rogues, hero.get_absolute_url(), "gm")


def test_a_ready_effect_lands_on_several_and_does_not_stack(rogues, hero, ogre):
    lurker = rogues.foe("Lurker", hidden=True)
    event = rogues.do("apply_effect", targets=[hero, ogre, lurker], effect="poison")
    assert rogues.text(event, "player").splitlines()[0] == "Effect: Poison → Ёжик, Ogre"
    rogues.do("edit_effect", actor=hero, effect=rogues.entry(hero, "Poison"), name="Яд", rounds=1)
    rogues.do("apply_effect", by="player", targets=[hero], effect="poison")
    assert [(each["damage"], each["rounds"]) for each in rogues.sheet(hero)["effects"]] == [("1d4", 3)]
    assert rogues.refused("apply_effect", by="player", targets=[ogre], effect="prone").status == 403
    assert rogues.refused("apply_effect", effect="prone").status == 400
    rogues.do("damage", target=lurker, amount=99)
    assert rogues.refused("apply_effect", targets=[hero, lurker], effect="prone").status == 409


def trip(table, actor, target, face, stunt="trip"):
    abilities = {"ability": "strength", "target_ability": "dexterity"}
    return table.do("stunt", actor=actor, target=target, stunt=stunt, dice=[face], **abilities)


def test_a_stunt_leaves_its_target_open_through_the_next_round(rogues, hero, ogre):
    rogues.do("initiative")
    trip(rogues, hero, ogre, 2)
    trip(rogues, hero, ogre, 19, stunt="shove")
    assert rogues.sheet(ogre)["effects"] == []
    assert "Ogre: Prone open to attack" in rogues.text(trip(rogues, hero, ogre, 19), "player")
    rogues.do("initiative")
    assert rogues.entry(ogre, "Prone").exposed
    rogues.do("initiative")
    assert rogues.sheet(ogre)["effects"] == []


@pytest.mark.parametrize(
    ("terms", "d20s"),
    [
        ({}, 1),
        ({"if_open": True}, 2),
        ({"if_open": True, "edge": "disadvantage"}, 1),
        ({"if_open": True, "paired": True}, 1),
    ],
)
def test_advantage_against_the_open_is_taken_only_when_asked_for(rogues, hero, ogre, terms, d20s):
    trip(rogues, hero, ogre, 19)
    assert "advantage: Prone" in rogues.dialog("attack", by="player", actor=hero).text
    attack = rogues.do("attack", by="player", actor=hero, target=ogre, **terms)
    assert sum(die["sides"] == 20 for die in attack.dice) == d20s


def test_the_ideal_die_waits_until_the_gm_shares_what_is_ideal(new_table):
    rogues = new_table("rogues", players_enter_dice=True)
    hero, ogre = rogues.hero(items=[{"name": "Spear", "kind": "weapon", "damage": "d8"}]), rogues.foe(hp=99)
    rogues.do("edit", actor=ogre, ideal_against="колющее")
    spear = {"by": "player", "actor": hero, "weapon": rogues.entry(hero, "Spear")}
    assert "if_ideal" not in rogues.dialog("attack", **spear).text
    assert "колющее" not in page(rogues, rogues.url) + str(rogues.state("player"))
    assert len(rogues.do("attack", target=ogre, if_ideal=True, dice=[19], **spear).dice) == 2
    rogues.do("edit", actor=ogre, ideal_shared=True)
    assert rogues.sheet(ogre, "player")["ideal_against"] == "колющее"
    assert "ideal weapon: колющее" in rogues.dialog("attack", **spear).text
    assert len(rogues.do("attack", target=ogre, if_ideal=True, dice=[19], **spear).dice) == 3
    assert len(rogues.do("attack", target=ogre, dice=[19], **spear).dice) == 2


@pytest.mark.parametrize(
    ("name", "weapon_type", "against", "is_it"),
    [
        ("Булава", "", "Дробящее оружие", True),
        ("Mace", "", "серебро или дробящий", True),
        ("Меч", "", "blunt", False),
        ("Жало", "серебряное", "fire, silver", True),
        ("Жало", "iron", "cold iron", False),
        ("Жало", "", "", False),
    ],
)
def test_types_match_as_people_write_them(name, weapon_type, against, is_it):
    assert is_ideal(name, weapon_type, against) is is_it


def test_the_dead_are_offered_no_potion_or_spell(rogues):
    hero = rogues.hero(items=[{"name": "Potion", "healing": "1d8"}, {"name": "Ember", "kind": "ring"}])
    offers = ('aria-label="Drink: Potion"', 'aria-label="Cast: Ember"')

    def offered():
        sheet = rogues.client("player").get(hero.get_absolute_url()).text
        return [offer in sheet for offer in offers]

    assert offered() == [True, True]
    rogues.do("damage", target=hero, amount=30)
    assert offered() == [False, False]
