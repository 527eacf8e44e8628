import pytest

from rules.rogues.house_rules import HouseRules
from sheets.rogues.house_rules import house_rules_of


def test_the_defaults(rogues):
    rogues.character()
    (sheet,) = rogues.state()["characters"]
    expected = {"hp": 4, "hp_max": 4, "armour": 11, "slots": 10, "morale": 7, "speed": 40, "purse": 0, "status": "ok"}
    assert {name: sheet[name] for name in expected} == expected
    assert house_rules_of(rogues.campaign) == HouseRules()


@pytest.mark.parametrize("fields", [{"hp": 99}, {"hp": ""}, {"hp_max": 0}, {"gold": -1}, {"charisma": 11}])
def test_impossible_numbers_are_refused_at_the_field(rogues, hero, fields):
    assert rogues.refused("edit", actor=hero, **fields).fields.keys() == fields.keys()


def test_only_heroes_stop_at_ten(rogues):
    dragon = rogues.character(role="foe", strength=12)
    assert "strength" in rogues.refused("edit", actor=dragon, role="pc").fields


def test_drain_and_raising_the_dead_are_the_gms(rogues, hero):
    rogues.do("edit", actor=hero, intelligence_drain=1, hp=-1)
    assert rogues.refused("edit", by="player", actor=hero, intelligence_drain=0).status == 403
    assert rogues.refused("edit", by="player", actor=hero, hp=1).status == 403


def test_edits_from_two_tabs_and_the_gms_damage_all_stand(rogues, hero):
    rogues.do("damage", target=hero, amount=4)
    rogues.do("edit", by="player", actor=hero, gold=9, was={"gold": 3})
    rogues.do("edit", by="player", actor=hero, notes="In debt", was={"notes": ""})
    hero = rogues.fresh(hero)
    assert (hero.hp, hero.gold, hero.notes) == (16, 9, "In debt")


def test_every_way_of_gaining_a_henchman_meets_the_limit(rogues):
    master = rogues.character(by="player", charisma=1)
    follows = {"role": "henchman", "master": master}
    fallen = rogues.character("Fallen", hp=-1, **follows)
    gone = rogues.character("Gone", **follows)
    rogues.do("archive", actor=gone)
    porter = rogues.character("Porter", by="player", **follows)
    mule = rogues.character("Mule", role="property", master=master)
    refusals = [
        rogues.refused("create", by="player", name="Guard", **follows),
        rogues.refused("edit", actor=fallen, hp=1),
        rogues.refused("restore", actor=gone),
        rogues.refused("edit", actor=mule, role="henchman"),
    ]
    assert all("Charisma" in refusal.message for refusal in refusals)
    assert rogues.do("create", name="Guard", force=True, **follows).forced
    assert rogues.do("check", by="player", actor=porter, ability="strength").dice


@pytest.mark.parametrize(
    "rule", [{"price_scale": 5}, {"overcast_hp": -1}, {"unarmed_damage": ""}, {"contest_tie": "x"}]
)
def test_a_house_rule_takes_only_its_own_values(rogues, rule):
    assert rogues.refused("house_rules", **rule).fields.keys() == rule.keys()
