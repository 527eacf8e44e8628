import pytest


@pytest.mark.parametrize(("amount", "left"), [(4, 6), ("4", 6), (0, 10), ("d1+2", 7), ("d1−5", 10)])
def test_an_amount_is_a_number_or_a_formula_that_never_heals(table, amount, left):
    hero = table.hero()
    event = table.do("damage", by="player", target=hero, amount=amount)
    assert (table.fresh(hero).hp, table.read(event)["total"]) == (left, 10 - left)


@pytest.mark.parametrize("amount", [-1, "−1", 1.5, "", "много", 10**9 + 1])
def test_a_bad_amount_is_refused_at_the_field(rogues, amount):
    hero = rogues.hero()
    for action in ("damage", "heal"):
        refusal = rogues.refused(action, target=hero, amount=amount)
        assert (refusal.status, list(refusal.fields)) == (400, ["amount"])


def test_one_roll_serves_several_targets_and_healing_stops_at_the_maximum(table):
    hero, foe = table.hero(), table.foe(hp=20)
    table.do("damage", targets=[hero, foe], amount="d8", dice=[5])
    table.do("heal", target=hero, amount=100)
    assert (table.fresh(hero).hp, table.fresh(foe).hp) == (10, 15)
    assert table.refused("damage", targets=[hero, hero], amount=1).status == 400
    assert table.refused("damage", amount=1).status == 400


@pytest.mark.parametrize("action", ["damage", "heal"])
def test_to_affect_another_a_player_names_their_own_able_character(table, action):
    hero, friend = table.hero(), table.hero("Уж", by="other")
    for target in (friend, table.foe()):
        assert table.refused(action, by="player", target=target, amount=1).status == 403
        assert table.refused(action, by="player", actor=friend, target=target, amount=1).status == 403
        assert "Ёжик" in table.text(table.do(action, by="player", actor=hero, target=target, amount=1))
    table.do("damage", target=hero, amount=10)
    assert table.refused(action, by="player", actor=hero, target=friend, amount=1).status == 409


def test_a_player_learns_the_damage_to_a_foe_but_not_its_hp(table):
    blow = table.do("damage", target=table.foe(hp=900), amount=123)
    seen = table.text(blow, by="player")
    assert ("123" in seen, "900" in seen, "777" in seen) == (True, False, False)
    assert "900 → 777" in table.text(blow)


def test_hp_can_not_fall_out_of_what_a_sheet_stores(rogues):
    hero = rogues.hero()
    rogues.do("damage", target=hero, amount=10**9)
    rogues.do("damage", target=hero, amount=10**9)
    assert rogues.fresh(hero).hp == -(10**9)
