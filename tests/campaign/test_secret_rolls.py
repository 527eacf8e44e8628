import pytest


def readers(table, event):
    return [who for who in ("gm", "player", "other") if table.read(event, by=who)]


def test_a_secret_is_for_its_author_and_the_gm_and_the_control_says_so(any_table):
    assert readers(any_table, any_table.do("roll", by="player", formula="d20", secret=True)) == ["gm", "player"]
    assert readers(any_table, any_table.do("roll", formula="d20", secret=True)) == ["gm"]
    assert "Only you and the GM will see it." in any_table.dialog("roll", by="player").text


def test_the_gm_reveals_a_secret_and_open_pages_get_it(any_table):
    roll = any_table.do("roll", by="player", formula="d20 подслушать", secret=True)
    reveal = any_table.do("reveal", event=roll)
    assert "подслушать" in any_table.client("other").get(any_table.url, {"since": roll.number}).text
    assert any_table.refused("reveal", event=roll).status == 409
    any_table.do("undo", event=reveal)
    assert readers(any_table, roll) == ["gm", "player"]


def test_what_is_the_gms_alone_can_not_be_revealed(any_table):
    roll = any_table.do("roll", actor=any_table.foe(hidden=True), formula="d20", secret=True)
    assert any_table.refused("reveal", event=roll).status == 409


@pytest.mark.parametrize("secret", [False, True])
def test_of_a_foes_roll_players_get_the_dice_alone(any_table, secret):
    roll = any_table.do("roll", actor=any_table.foe(), formula="d20+50", dice=[7], secret=secret)
    if secret:
        any_table.do("reveal", event=roll)
    seen = any_table.read(roll, by="player")
    assert ("total" in seen, "50" in seen["text"], "d20(7)" in seen["text"]) == (False, False, True)
    assert any_table.read(roll)["total"] == 57
