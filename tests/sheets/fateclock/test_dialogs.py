import re

import pytest


@pytest.mark.parametrize(("kind", "asked"), [("weapon", "damage"), ("armour", "ac"), ("consumable", "heal_hp")])
def test_a_new_item_asks_for_the_numbers_of_its_kind_in_plain_view(table, hero, kind, asked):
    in_view, _folded = table.dialog("add_item", actor=hero, kind=kind).text.split("<details", 1)
    assert [name for name in ("damage", "ac", "heal_hp") if f'name="{name}"' in in_view] == [asked]


def test_a_stat_left_blank_is_no_stars(table):
    assert table.character(strength="", luck=2).stars.total == 2


def test_a_check_offers_each_skill_with_its_bonus(table, hero):
    assert "Locks +2" in table.dialog("check", actor=hero).text


def test_a_foe_is_marked_among_those_to_heal(table, hero, foe):
    page = table.dialog("use_item", by="player", actor=hero, item=table.entry(hero, "Kit")).text
    assert "<b>Golem</b> <span>foe</span>" in page


def test_a_long_cast_marks_its_target(table, hero, foe):
    table.do("add_power", actor=hero, name="Comet", turns=2, damage="d100")
    comet = table.entry(hero, "Comet")
    table.do("use_power", actor=hero, power=comet, target=foe)
    table.do("end_round")
    assert "<b>Golem</b> <span>the cast" in table.dialog("use_power", by="player", actor=hero, power=comet).text


def test_the_gm_is_reminded_that_a_difficulty_is_hidden(table, hero):
    request = table.do("request", targets=[hero], stat="luck", difficulty=15, hide_difficulty=True)
    assert ["see the difficulty" in table.text(request, by) for by in ("gm", "player")] == [True, False]


def test_a_cast_that_goes_on_asks_for_no_more_sp(table, hero, foe):
    table.do("add_power", actor=hero, name="Comet", cost=5, turns=3, damage="d100")
    comet = table.entry(hero, "Comet")
    table.do("use_power", actor=hero, power=comet, target=foe)
    table.do("end_round")
    page = table.dialog("use_power", actor=hero, power=comet).text
    assert "Turn 2 of 3 of the cast. Its SP are already paid." in page
    assert "5 SP" not in page


@pytest.mark.parametrize(("strength", "short"), [(7, 1), (8, 0)])
def test_ready_made_gear_says_what_the_hero_lacks_stars_for(table, strength, short):
    hero = table.character(strength=strength, dexterity=3)
    assert table.dialog("pick_gear", actor=hero).text.count("too few stars") == short


def test_a_new_star_says_what_the_stat_will_give(table):
    hero = table.character(wisdom=4, dexterity=9)
    table.do("award_xp", targets=[hero], amount=100)
    page = table.dialog("level_up", actor=hero).text
    assert "4★ → 5★ (+2 SP, 2d20 for nerve)" in page
    assert "9★ → 10★ (3 actions)" in page


def test_the_starting_kit_is_ticked_for_a_hero_but_not_for_a_summoned_ally(table, hero):
    def ticked(**fields):
        return bool(re.search(r'<input[^>]*name="kit"[^>]*checked', table.dialog("create", **fields).text))

    assert (ticked(), ticked(role="henchman", master=hero)) == (True, False)
