from rules.rogues.money import Coins


def test_paying_makes_change_and_the_receiver_gets_those_coins(rogues):
    payer, receiver = rogues.character(by="player", gold=1), rogues.character(by="other")
    rogues.do("pay", by="player", actor=payer, target=receiver, silver=3, tin=5)
    assert (rogues.fresh(payer).coins, rogues.fresh(receiver).coins) == (Coins(0, 6, 5), Coins(0, 3, 5))


def test_a_payment_needs_coins_and_somebody_else(rogues, hero):
    assert rogues.refused("pay", actor=hero).status == 400
    assert "gold" in rogues.refused("pay", actor=hero, gold=-1).fields
    assert rogues.refused("pay", actor=hero, gold=3, tin=1).message == "Not enough money. Short by: 1 tin"
    rogues.refused("pay", actor=hero, target=hero, gold=1)
    rogues.refused("pay", actor=hero, copper=1)


def test_a_dead_foes_purse_can_be_handed_over(rogues, hero):
    rogues.do("pay", actor=rogues.character(role="foe", hp=-1, gold=2), target=hero, gold=2)
    assert rogues.fresh(hero).gold == 5


def test_coins_take_slots_by_house_rule(new_table):
    table = new_table("rogues", coins_per_slot=100)
    porter = table.character(gold=60, tin=41, items=[{"name": "Anvil", "slots": 8}])
    assert porter.slots_used == 10
    table.do("add_coins", actor=porter, silver=99)
    assert "Free slots: 0" in table.refused("pay", actor=table.character(tin=1), target=porter, tin=1).message
    assert table.do("add_coins", actor=porter, tin=1, force=True).forced
    assert table.fresh(porter).is_overloaded


def test_players_put_coins_into_the_stash_and_take_them_out(rogues, hero):
    stash = rogues.party().stash
    rogues.do("pay", by="player", actor=hero, target=stash, gold=2)
    rogues.do("take_coins", by="player", actor=hero, silver=5)
    assert (rogues.fresh(hero).purse, rogues.party().stash.purse) == (150, 150)
    rogues.refused("take_coins", by="player", actor=hero, gold=2)
    assert rogues.refused("pay", by="player", actor=stash, gold=1).status == 403


def test_the_gm_splits_the_stash_evenly(rogues):
    heroes = [rogues.character() for _ in range(3)]
    rogues.do("add_coins", actor=rogues.party().stash, gold=10)
    assert "To each: 3 gold 3 silver 3 tin" in rogues.dialog("split_coins").text
    rogues.do("split_coins", targets=heroes)
    assert [rogues.fresh(hero).purse for hero in heroes] == [333] * 3
    assert rogues.party().stash.coins == Coins(tin=1)
    rogues.refused("split_coins", targets=heroes)
