import pytest


def test_a_check_adds_stars_a_skill_the_stats_effects_and_a_modifier(table, hero):
    table.do("add_effect", actor=hero, name="Rage", stat="strength", value=4)
    table.do("add_effect", actor=hero, name="Jinx", stat="luck", value=-9)
    event = table.do("check", actor=hero, stat="strength", skill=table.entry(hero, "Locks"), modifier=-1, dice=[10])
    read = table.read(event, by="other")
    assert (read["total"], "success" in read) == (18, False)
    assert "beats high (17)" in read["text"]


@pytest.mark.parametrize(("face", "success"), [(17, False), (18, True)])
def test_an_unsuitable_stat_must_still_beat_the_difficulty(table, hero, face, success):
    event = table.do("check", actor=hero, stat="strength", unsuitable=True, difficulty=12, dice=[face])
    assert table.read(event)["success"] is success


@pytest.mark.parametrize(("wisdom", "mental", "dice"), [(4, True, 1), (5, True, 2), (5, False, 1)])
def test_only_a_wise_heros_mental_check_rolls_twice(table, wisdom, mental, dice):
    hero = table.character(wisdom=wisdom)
    assert len(table.do("check", actor=hero, stat="charisma", mental=mental).dice) == dice


def test_a_ruling_keeps_the_die_and_whatever_it_does_not_name(table, hero, clock):
    check = table.do("check", actor=hero, stat="strength", unsuitable=True, dice=[15])
    first = table.read(table.do("judge", event=check, difficulty=12))
    second = table.read(table.do("judge", event=check, unsuitable=False))
    assert (first["total"], first["success"], first["dice"]) == (10, False, [])
    assert (second["total"], second["success"], clock()) == (18, True, 1)
    assert "the GM's ruling 18 against 12 — success" in table.read(check, by="player")["text"]


def test_an_undone_ruling_leaves_the_check_as_it_was(table, hero):
    check = table.do("check", actor=hero, stat="luck")
    before = table.read(check)
    table.do("undo", event=table.do("judge", event=check, difficulty=12))
    assert table.read(check) == before


def test_only_the_gm_rules_and_only_on_a_standing_check(table, hero):
    check = table.do("check", actor=hero, stat="luck")
    assert table.refused("judge", by="player", event=check, difficulty=1).status == 403
    assert table.refused("judge", event=table.do("roll", formula="d20"), difficulty=1).status == 409
    table.do("undo", event=check)
    assert table.refused("judge", event=check, difficulty=1).status == 409


def test_the_dialog_gives_the_odds(table, hero):
    assert "above 12: 55%" in table.dialog("check", by="player", actor=hero, stat="strength").text


def test_an_answer_drops_a_grain_but_takes_no_action(table, hero, clock):
    table.do("start_fight")
    table.do("request", targets=[hero], stat="strength", difficulty=12, reason="The door")
    request = table.state("player")["requests"][0]["id"]
    answer = table.read(table.do("answer", actor=hero, request=request, dice=[10]))
    assert (answer["total"], answer["success"], answer["reason"]) == (13, True, "The door")
    assert (clock(), table.fresh(hero).actions_left, table.state()["requests"]) == (1, 2, [])


def test_a_ruling_spells_out_the_penalty(table, hero):
    check = table.do("check", actor=hero, stat="strength", dice=[4])
    assert "7 − 8 unsuitable stat = −1" in table.text(table.do("judge", event=check, unsuitable=True))
