import pytest

from campaign.models import Change


@pytest.fixture
def table(any_table):
    return any_table


@pytest.fixture
def hero(table):
    return table.hero(items=[{"name": "Факел", "quantity": 3}])


def in_the_way(table, event):
    refusal = table.refused("undo", event=event)
    assert refusal.status == 409
    return refusal.message


def test_everything_goes_back_and_the_entry_stays_struck_out(table, hero):
    foe, before = table.foe(), table.state()
    blast = table.do("damage", targets=[hero, foe], amount=50)
    undo = table.do("undo", event=blast)
    assert table.state() == before
    assert table.read(blast, by="player")["undone"]
    assert f"#{blast.number}" in table.text(undo, by="player")
    assert Change.objects.filter(event=blast).exists()


def test_a_later_change_of_the_same_field_is_named_even_if_the_value_came_back(table, hero):
    first, second, third = (table.do("edit", actor=hero, hp=hp) for hp in (5, 10, 5))
    assert f"#{third.number}" in in_the_way(table, first)
    table.do("undo", event=third)
    assert f"#{second.number}" in in_the_way(table, first)
    table.do("undo", event=second)
    table.do("undo", event=first)
    assert table.fresh(hero).hp == 10


def test_a_later_change_of_another_field_stands(table, hero):
    wound = table.do("damage", target=hero, amount=4)
    table.do("edit", actor=hero, notes="Болит")
    table.do("undo", event=wound)
    assert (table.fresh(hero).hp, table.fresh(hero).notes) == (10, "Болит")


def test_an_entry_is_undone_once_and_an_undo_never(table, hero):
    wound = table.do("damage", target=hero, amount=4)
    undo = table.do("undo", event=wound)
    assert "already" in in_the_way(table, wound)
    assert "can't be undone" in in_the_way(table, undo)
    assert table.refused("undo", event=999).status == 404


def test_any_later_change_to_an_entry_blocks_undoing_its_creation(table, hero):
    added = table.do("add_item", actor=hero, name="Мел")
    renamed = table.do("edit_item", actor=hero, item=table.entry(hero, "Мел"), name="Уголь")
    assert f"#{renamed.number}" in in_the_way(table, added)
    table.do("undo", event=renamed)
    table.do("undo", event=added)
    assert [item["name"] for item in table.sheet(hero)["items"]] == ["Факел"]


@pytest.mark.parametrize(
    "later",
    [
        lambda table, new: table.do("edit", actor=new, notes="Привет"),
        lambda table, new: table.do("add_item", actor=new, name="Мел"),
        lambda table, new: table.do("create", name="Слуга", role="henchman", master=new),
    ],
    ids=["an edit", "an item", "a follower"],
)
def test_whatever_stands_on_a_character_blocks_undoing_its_creation(table, later):
    made = table.play("create", name="Новичок", charisma=1)
    standing = later(table, made.actor_id)
    assert f"#{standing.number}" in in_the_way(table, made.event)
    table.do("undo", event=standing)
    table.do("undo", event=made.event)
    assert table.state()["characters"] == []


def test_a_removed_item_comes_back_with_its_id(table, hero):
    before = table.state()
    table.do("undo", event=table.do("remove_item", actor=hero, item=table.entry(hero, "Факел")))
    assert table.state() == before


@pytest.mark.parametrize("quantity", [1, 3])
def test_a_gift_comes_back(table, hero, quantity):
    friend = table.hero("Уж", by="other")
    before = table.state()
    gift = table.do("give", by="player", actor=hero, item=table.entry(hero, "Факел"), target=friend, quantity=quantity)
    table.do("undo", by="player", event=gift)
    assert table.state() == before


def test_an_undo_that_would_leave_hp_above_the_maximum_is_refused(table, hero):
    grown = table.do("edit", actor=hero, **{table.hp_max: 20})
    table.do("heal", target=hero, amount=10)
    assert "maximum" in in_the_way(table, grown)


def test_an_undo_that_would_make_a_foe_somebodys_master_is_refused(table):
    turncoat = table.foe(charisma=1)
    turned = table.do("edit", actor=turncoat, role="pc")
    table.character("Слуга", role="henchman", master=turncoat)
    assert "master" in in_the_way(table, turned)


def test_a_refused_undo_does_not_tell_a_player_a_foes_maximum(table, hero):
    foe = table.foe(hp=900)
    blow = table.do("damage", by="player", actor=hero, target=foe, amount=200)
    table.do("edit", actor=foe, **{table.hp_max: 777})
    assert "777" in in_the_way(table, blow)
    refusal = table.refused("undo", by="player", event=blow)
    assert (refusal.status, "777" in refusal.message) == (409, False)


def test_a_player_takes_back_their_own_slips_latest_first(table, hero):
    first = table.do("edit", by="player", actor=hero, notes="Ой")
    second = table.do("damage", by="player", target=hero, amount=4)
    table.do("roll", by="other", formula="d6")
    assert table.refused("undo", by="player", event=first).status == 403
    assert table.refused("undo", by="other", event=second).status == 403
    table.do("undo", by="player", event=second)
    table.do("undo", by="player", event=first)
    assert (table.fresh(hero).hp, table.fresh(hero).notes) == (10, "")


def test_only_the_gm_undoes_what_threw_dice(table, hero):
    table.do("house_rules", players_enter_dice=True)
    for dice in ([], [1]):
        wound = table.do("damage", by="player", target=hero, amount="d4", dice=dice)
        assert table.refused("undo", by="player", event=wound).status == 403
        table.do("undo", event=wound)
    assert table.fresh(hero).hp == 10


def test_only_the_gm_undoes_an_absorption(rogues):
    hero = rogues.hero(gold=50)
    absorbed = rogues.do("absorb", by="player", actor=hero, gold=50)
    assert rogues.refused("undo", by="player", event=absorbed).status == 403
    rogues.do("undo", event=absorbed)
    assert rogues.fresh(hero).gold == 50


def test_what_a_player_may_not_see_they_can_neither_undo_nor_see_undone(table):
    for unseen in (table.do("roll", formula="d6", secret=True), table.do("add_foes", name="Крыса")):
        assert table.refused("undo", by="player", event=unseen).status == 404
        assert table.read(table.do("undo", event=unseen), by="player") is None


def test_a_later_grain_neither_blocks_nor_is_lost(fateclock):
    hero = fateclock.hero()
    first, _second = (fateclock.do("check", by="player", actor=hero, stat="luck") for _ in range(2))
    fateclock.do("undo", event=first)
    assert fateclock.state()["clock"] == 1


def test_a_strike_keeps_earlier_grains_until_it_is_undone_itself(fateclock):
    hero = fateclock.hero()
    fateclock.do("set_clock", value=28)
    grain, strike = (fateclock.do("check", by="player", actor=hero, stat="luck") for _ in range(2))
    fateclock.do("undo", event=grain)
    assert fateclock.state()["clock"] == 0
    fateclock.do("undo", event=strike)
    assert (fateclock.state()["clock"], fateclock.state()["prompts"]) == (29, [])


def test_a_former_gm_can_not_take_back_what_they_did_as_one(table, hero):
    table.do("set_gm", player=table.users["other"])
    award = table.do("award_xp", by="other", targets=[hero], amount=5)
    table.do("set_gm", player=table.users["other"], is_gm=False)
    assert table.refused("undo", by="other", event=award).status == 403


def test_an_undo_takes_no_sheet_and_no_campaign_past_its_limit(any_table, monkeypatch):
    hero = any_table.hero(items=[{"name": "Мел"}])
    dropped = any_table.do("remove_item", actor=hero, item=hero.inventory[0])
    any_table.do("add_item", actor=hero, name="Уголь")
    retired = any_table.do("archive", actor=any_table.hero("Уж"))
    monkeypatch.setattr("campaign.limits.ENTRIES", 1)
    monkeypatch.setattr("campaign.limits.CHARACTERS", 1)
    assert any_table.refused("undo", event=dropped).message == "Ёжик: The limit of entries on one sheet is 1."
    assert any_table.refused("undo", event=retired).message == "The limit of characters in one campaign is 1."
