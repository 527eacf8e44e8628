def test_a_house_rule_changes_alone_is_logged_and_can_be_undone(any_table):
    before = any_table.member().campaign.rules
    event = any_table.do("house_rules", players_enter_dice=True)
    assert any_table.member().campaign.rules == before | {"players_enter_dice": True}
    assert "Players may enter dice: no → yes" in any_table.text(event, by="player")
    any_table.do("undo", event=event)
    assert any_table.member().campaign.rules == before


def test_an_unknown_house_rule_or_none_at_all_is_bad_input(any_table):
    assert any_table.refused("house_rules", players_fly=True).status == 400
    assert any_table.refused("house_rules").status == 400


def test_a_new_name_is_for_all_and_the_gms_notes_for_the_gm(any_table):
    assert "→ Поход" in any_table.text(any_table.do("edit_campaign", name="Поход"), by="player")
    assert any_table.read(any_table.do("edit_campaign", gm_notes="Дракон спит"), by="player") is None
    assert "Дракон спит" in any_table.client().get(any_table.url).text


def test_two_gms_do_not_overwrite_each_others_notes(rogues):
    rogues.do("edit_campaign", gm_notes="Дракон спит")
    refusal = rogues.refused("edit_campaign", gm_notes="Дракон ушёл", was={"gm_notes": ""})
    assert (refusal.status, "Дракон спит" in refusal.message) == (409, True)
