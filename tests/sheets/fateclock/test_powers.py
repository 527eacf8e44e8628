import pytest

COMET = {"name": "Comet", "cost": 4, "turns": 3, "damage": "1d100"}


@pytest.fixture
def mage(table):
    return table.character("Mage", by="player", strength=5, hp=5, powers=[COMET])


@pytest.fixture
def comet(table, mage):
    return table.entry(mage, "Comet")


@pytest.mark.parametrize(("pierces", "hp"), [(False, 44), (True, 40)])
def test_a_powers_damage_is_less_ac_unless_it_pierces_and_owes_nothing_to_strength(table, mage, foe, pierces, hp):
    table.do("add_power", actor=mage, name="Ray", damage="d20", pierces=pierces)
    table.do("use_power", actor=mage, power=table.entry(mage, "Ray"), target=foe, dice=[10])
    assert table.fresh(foe).hp == hp


def test_with_no_target_a_power_works_on_its_user_after_it_is_paid(table, mage):
    table.do("add_power", actor=mage, name="Rest", cost=5, heal_hp="d8", heal_sp="d4")
    table.do("use_power", actor=mage, power=table.entry(mage, "Rest"), dice=[8, 2])
    assert (table.fresh(mage).hp, table.fresh(mage).sp) == (13, 7)


@pytest.mark.parametrize("terms", [{"cost": 11}, {"learned": False}, {"stat": "strength", "min_stars": 6}])
def test_a_refused_power_costs_nothing(table, mage, comet, terms):
    table.do("start_fight")
    table.do("edit_power", actor=mage, power=comet, **terms)
    assert table.refused("use_power", actor=mage, power=comet).status == 409


def test_a_long_cast_keeps_its_target_and_is_paid_again_only_for_the_next(table, mage, comet, foe, clock):
    table.do("start_fight")
    table.do("use_power", actor=mage, power=comet, target=foe)
    for dice in ([], [14]):
        table.refused("use_power", actor=mage, power=comet)
        table.do("end_round")
        assert len(table.do("use_power", actor=mage, power=comet, dice=dice).dice) == len(dice)
    assert (table.fresh(foe).hp, table.fresh(mage).sp, clock()) == (40, 6, 3)
    table.do("use_power", actor=mage, power=comet, target=foe)
    assert table.fresh(mage).sp == 2


def test_a_cast_whose_target_is_gone_needs_another(table, mage, comet, foe, hero):
    table.do("use_power", actor=mage, power=comet, target=foe)
    table.do("archive", actor=foe)
    table.do("end_round")
    assert "Choose another" in table.refused("use_power", actor=mage, power=comet).message
    table.do("use_power", actor=mage, power=comet, target=hero)
    assert table.fresh(comet).cast_done == 2


def test_a_long_cast_whose_target_has_died_needs_another(table, mage, comet, foe):
    table.do("use_power", actor=mage, power=comet, target=foe)
    table.do("damage", target=foe, amount=54)
    assert "Choose another" in table.refused("use_power", actor=mage, power=comet).message


def test_an_interrupted_cast_loses_its_sp_and_its_progress(table, mage, comet, foe):
    table.do("use_power", actor=mage, power=comet, target=foe)
    table.do("interrupt", actor=mage, power=comet)
    assert (table.fresh(mage).sp, table.fresh(comet).cast_done) == (6, 0)
    table.refused("interrupt", actor=mage, power=comet)


def test_no_cast_outlasts_the_mission(table, mage, comet, foe):
    table.do("use_power", actor=mage, power=comet, target=foe)
    table.do("end_mission")
    assert table.fresh(comet).cast_done == 0
