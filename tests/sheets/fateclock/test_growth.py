def test_each_hero_gets_their_own_bonus_and_the_log_says_what_is_lost(table):
    plain, bright = table.character("Plain", xp=49), table.character("Bright", xp=49, intelligence=2)
    text = table.read(table.do("award_xp", targets=[plain, bright], amount=50), by="player")["text"]
    assert [(table.fresh(each).level, table.fresh(each).xp) for each in (plain, bright)] == [(1, 99), (2, 0)]
    assert "Bright: level 2!" in text
    assert "EXP lost beyond the threshold: 5." in text


def test_the_dialog_shows_each_bonus_and_who_would_rise(table):
    table.character("Bright", xp=90, intelligence=2)
    assert "+6 for INTELLIGENCE" in table.dialog("award_xp").text
    assert "level 2" not in table.dialog("award_xp", amount=3).text
    assert "level 2" in table.dialog("award_xp", amount=4).text


def test_carried_xp_gives_several_rewards_to_take_in_order(new_table):
    table = new_table("fateclock", xp_overflow="carried")
    hero = table.character(wisdom=1, hp=5, sp=5)
    table.do("award_xp", targets=[hero], amount=320)
    assert (table.fresh(hero).xp, table.fresh(hero).rewards_due) == (20, ["star", "hp_or_sp"])
    assert table.refused("level_up", actor=hero, choice="hp").status == 409
    table.do("level_up", actor=hero, choice="wisdom")
    table.do("level_up", actor=hero, choice="hp")
    hero = table.fresh(hero)
    assert (hero.hp, hero.hp_max, hero.sp, hero.sp_max) == (6, 21, 6, 11)
    table.refused("level_up", actor=hero, choice="luck")


def test_a_player_tracks_their_own_xp_and_no_one_elses(table, hero):
    table.do("award_xp", by="player", targets=[hero], amount=10)
    assert table.refused("award_xp", by="other", targets=[hero], amount=10).status == 403
    assert "level 2!" in table.read(table.do("edit", by="player", actor=hero, xp=100))["text"]
    assert table.fresh(hero).rewards_due == ["star"]


def test_a_character_made_at_a_higher_level_is_owed_nothing(table):
    assert table.character(level=4).rewards_due == []
