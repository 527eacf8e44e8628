def test_the_gm_rewards_those_chosen_and_the_dialog_suggests_the_whole_party(table):
    heroes = [table.hero(name) for name in ("Ёжик", "Уж", "Сыч")]
    table.foe()
    assert table.dialog("award_xp").context["action"].data["targets"] == [hero.pk for hero in heroes]
    table.do("award_xp", targets=heroes[:2], amount=50)
    assert [table.fresh(hero).xp for hero in heroes] == [50, 50, 0]
    assert table.refused("award_xp", targets=heroes, amount=0).status == 400
    assert table.refused("award_xp", targets=[], amount=5).status == 400


def test_players_track_their_own_xp_only_by_the_house_rule(table):
    hero, friend = table.hero(), table.hero("Уж", by="other")
    assert table.campaign.rules["players_track_xp"] == (table.game == "fateclock")
    table.do("house_rules", players_track_xp=False)
    assert table.refused("award_xp", by="player", targets=[hero], amount=5).status == 403
    assert table.refused("edit", by="player", actor=hero, xp=5).status == 403
    table.do("house_rules", players_track_xp=True)
    table.do("edit", by="player", actor=hero, xp=5)
    table.do("award_xp", by="player", targets=[hero], amount=5)
    assert table.fresh(hero).xp == 10
    assert table.refused("award_xp", by="player", targets=[hero, friend], amount=5).status == 403
    assert table.refused("edit", by="player", actor=hero, level=2).status == 403
