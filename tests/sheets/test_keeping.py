"""Handing a character over, taking it off the table, and who sees how much of it."""


def test_a_reassigned_hero_takes_followers_and_private_notes_along(table):
    hero = table.hero(private_notes="Тайна", charisma=1)
    servant = table.character("Слуга", by="player", role="henchman", master=hero)
    assert table.refused("reassign", actor=servant, player=table.users["other"]).status == 409
    table.do("reassign", actor=hero, player=table.users["other"])
    assert table.sheet(hero, by="other")["private_notes"] == "Тайна"
    assert "private_notes" not in table.sheet(hero, by="player")
    assert table.refused("edit", by="player", actor=servant, hp=1).status == 403


def test_an_archived_hero_keeps_its_sheet_and_rolls_but_does_not_act(table):
    hero = table.hero()
    rolls = [table.do("roll", by="player", actor=hero, formula="d20") for _ in range(3)]
    table.do("archive", by="player", actor=hero)
    assert table.sheet(hero) is None
    assert all("Ёжик" in table.text(roll, by="other") for roll in rolls)
    assert table.client("other").get(hero.get_absolute_url()).status_code == 200
    gone = table.press("edit", by="player", actor=hero, hp=1)
    assert (gone.status_code, "no such character here any more" in gone.text) == (404, True)
    table.do("restore", by="player", actor=hero)
    assert table.sheet(hero)["hp"] == 10


def test_a_follower_does_not_come_back_to_a_master_who_turned_foe(table):
    hero = table.hero(charisma=1)
    servant = table.character("Слуга", role="henchman", master=hero)
    table.do("archive", actor=servant)
    table.do("edit", actor=hero, role="foe")
    assert table.refused("restore", actor=servant).status == 409


def test_notes_go_to_those_whose_they_are(table):
    hero = table.character(by="player")
    seen = {who: {name for name in table.sheet(hero, by=who) if "notes" in name} for who in ("gm", "player", "other")}
    assert seen == {
        "gm": {"notes", "private_notes", "gm_notes"},
        "player": {"notes", "private_notes"},
        "other": {"notes"},
    }


def test_a_player_gets_five_facts_of_a_foe_and_none_of_the_hidden(table):
    foe, spy = table.foe(), table.hero("Шпион", charisma=1)
    servant = table.character("Слуга", role="henchman", master=spy)
    table.do("edit", actor=spy, hidden=True)
    known = {"id": foe.pk, "name": "Гоблин", "role": "foe", "status": "ok", "square": None}
    assert table.sheet(foe, by="player") == known
    assert (table.sheet(spy, by="player"), table.sheet(servant, by="player")["master"]) == (None, None)
    for unseen in (foe, spy):
        assert table.client("player").get(unseen.get_absolute_url()).status_code == 404
    assert table.refused("edit", by="player", actor=foe, hp=1).status == 403
    hidden, missing = (table.refused("edit", by="player", actor=pk, hp=1) for pk in (spy.pk, 10**9))
    assert (hidden.status, hidden.message) == (404, missing.message)


def test_a_character_whose_making_was_undone_does_not_come_back_stripped(table):
    made = table.play("create", by="player", name="Ёжик", items=[{"name": "Мел"}])
    table.do("undo", event=made.event)
    assert "gone for good" in table.refused("restore", by="player", actor=made.actor_id).message


def test_what_was_absorbed_comes_back_only_by_an_undo(rogues):
    hero = rogues.hero()
    donkey = rogues.character("Осёл", by="player", role="property", master=hero, price=5000)
    absorbed = rogues.do("absorb", by="player", actor=hero, creature=donkey)
    assert "gone for good" in rogues.refused("restore", by="player", actor=donkey).message
    rogues.do("undo", event=absorbed)
    rogues.do("archive", actor=donkey)
    rogues.do("undo", event=rogues.do("restore", actor=donkey))
    rogues.do("restore", actor=donkey)
    assert rogues.sheet(donkey)["price"] == 5000


def test_a_dead_foe_that_was_cleared_away_can_come_back(table):
    foe = table.foe()
    table.do("damage", target=foe, amount=99)
    table.do("clear_dead")
    table.do("restore", actor=foe)
    assert table.sheet(foe)["status"] == "dead"
