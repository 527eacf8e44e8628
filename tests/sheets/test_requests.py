import pytest


@pytest.fixture
def asked(table):
    targets = [table.hero(), table.hero("Уж", by="other")]
    return table.do("request", targets=targets, reason="Шорох", **table.check)


def answer(request, by):
    return {"by": by, "actor": request.character, "request": request}


def test_each_player_gets_one_button_and_the_gm_sees_who_has_answered(table, asked):
    mine, theirs = table.party().requests
    assert table.client("player").get(table.url).text.count('actions/answer"') == 1
    assert table.refused("answer", **answer(theirs, "player")).status == 403
    assert table.do("answer", **answer(mine, "player")).reason == "Шорох"
    assert table.refused("answer", **answer(mine, "player")).status == 409
    assert [each["answered"] for each in table.state()["requests"]] == [True, False]
    assert 'actions/answer"' not in table.client("player").get(table.url).text


def test_the_last_answer_clears_the_question_and_its_undo_brings_it_back(table, asked):
    _first, last = (table.do("answer", **answer(each, "gm")) for each in table.party().requests)
    assert table.state()["requests"] == []
    assert table.refused("undo", event=asked).status == 409
    table.do("undo", event=last)
    assert [each["answered"] for each in table.state()["requests"]] == [True, False]


def test_undoing_an_earlier_answer_asks_that_character_again(table, asked):
    mine, _theirs = requests = table.party().requests
    first, _last = (table.do("answer", **answer(each, "gm")) for each in requests)
    assert table.refused("withdraw_request", event=asked).status == 409
    table.do("undo", event=first)
    assert [each["answered"] for each in table.state()["requests"]] == [False, True]
    table.do("answer", **answer(mine, "player"))


def test_a_new_question_clears_away_the_finished_ones_alone(table, asked):
    mine, theirs = table.party().requests
    table.do("answer", **answer(mine, "gm"))
    table.do("request", targets=[mine.character], **table.check)
    assert [each["answered"] for each in table.state()["requests"]] == [True, False, False]
    table.do("answer", **answer(theirs, "gm"))
    table.do("request", targets=[mine.character], **table.check)
    assert [table.fresh(each).archived for each in (mine, theirs)] == [True, True]
    assert len(table.state()["requests"]) == 2


def test_a_withdrawn_request_is_gone_even_for_those_who_were_away(table, asked):
    mine, theirs = table.party().requests
    table.do("archive", actor=theirs.character)
    table.do("withdraw_request", event=asked)
    table.do("restore", actor=theirs.character)
    assert table.state()["requests"] == []
    assert table.refused("answer", **answer(mine, "player")).status == 404
    assert table.refused("withdraw_request", event=asked).status == 409


def test_a_secret_request_is_refused_since_players_must_see_it_to_answer(table):
    refusal = table.refused("request", targets=[table.hero()], secret=True, reason="Тайна", **table.check)
    assert (refusal.status, list(refusal.fields)) == (400, ["secret"])
