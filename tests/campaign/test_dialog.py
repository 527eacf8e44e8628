def asked(answer):
    return [field.name for field in answer.context["dialog"].main]


def test_what_the_control_named_is_not_asked_again(any_table):
    assert "actor" not in asked(any_table.dialog("add_item", actor=any_table.hero()))


def test_what_the_dialog_asked_for_stays_in_sight_once_picked(any_table):
    hero = any_table.hero()
    assert 'name="unsettled" value="actor"' in any_table.dialog("add_item").text
    sent = {"actor": hero.pk, "name": "Мел", "unsettled": "actor"}
    assert "actor" in asked(any_table.client().post(f"{any_table.url}actions/add_item/preview", sent))
    assert any_table.press("add_item", **sent).status_code == 200


def test_a_dialog_about_somebody_just_removed_is_a_message(any_table):
    foe = any_table.foe()
    any_table.do("archive", actor=foe)
    answer = any_table.dialog("damage", target=foe)
    assert (answer.status_code, answer.headers["HX-Retarget"]) == (404, "#result")


def test_a_preview_changes_nothing(any_table):
    any_table.client().post(f"{any_table.url}actions/roll/preview", {"formula": "d6"})
    assert any_table.member().campaign.version == 0
