import pytest


@pytest.mark.parametrize(("kind", "asked"), [("weapon", "damage"), ("armour", "ac"), ("consumable", "heal_hp")])
def test_a_new_item_asks_for_the_numbers_of_its_kind_in_plain_view(table, hero, kind, asked):
    in_view, _folded = table.dialog("add_item", actor=hero, kind=kind).text.split("<details")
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
