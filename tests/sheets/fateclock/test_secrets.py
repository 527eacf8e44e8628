"""Every secret here is a number from 7770 to 7779, or a name with those digits."""

import json
import re

import pytest

MARKER = re.compile(r"(?<![0-9a-f.])77[78][0-9](?![0-9a-f])")


def seen_by(table, user, *dialogs):
    client = table.client(user)
    events = [table.read(event, by=user) for event in table.campaign.events.all()]
    pages = [client.get(table.url).text, *(table.dialog(name, by=user, **fields).text for name, fields in dialogs)]
    return "\n".join([json.dumps([table.state(user), events], ensure_ascii=False), *pages])


@pytest.fixture
def titan(table):
    return table.character(
        "Titan",
        role="foe",
        hp_base=7779,
        sp_base=7779,
        ac_base=7771,
        luck=7772,
        items=[{"name": "Club 7773", "kind": "weapon", "damage": "d4+7774-7774"}],
        skills=[{"name": "Skill 7775", "value": 1}],
        powers=[{"name": "Power 7776", "cost": 1, "heal_hp": "d4+7777-7777"}],
        effects=[{"name": "Curse", "turns": 7778, "damage": "d4+7778-7778", "stat": "luck", "value": 7778}],
    )


def test_a_player_never_learns_a_foes_numbers(table, hero, titan):
    check = table.do("check", actor=titan, stat="luck", skill=table.entry(titan, "Skill 7775"), dice=[1])
    table.do("judge", event=check, difficulty=12)
    table.do("attack", actor=titan, target=hero, weapon=table.entry(titan, "Club 7773"))
    table.do("use_power", actor=titan, power=table.entry(titan, "Power 7776"))
    table.do("attack", by="player", actor=hero, target=titan)
    table.do("damage", by="player", actor=hero, target=titan, amount=1)
    table.do("damage", by="player", actor=hero, target=titan, amount=99_999, pool="sp")
    table.do("heal", by="player", actor=hero, target=titan, amount=99_999, pool="sp")
    table.do("end_round")
    dialogs = [("attack", {"actor": hero}), ("use_item", {"actor": hero, "item": table.entry(hero, "Kit")})]
    assert MARKER.findall(seen_by(table, "player", *dialogs)) == []
    assert MARKER.search(seen_by(table, "gm"))
    assert "d20(1)" in table.read(check, by="player")["text"]


def test_a_hidden_difficulty_stays_hidden_through_the_answer_and_a_ruling(table, hero):
    table.do("request", targets=[hero], stat="luck", difficulty=7770, hide_difficulty=True)
    request = table.state("player")["requests"][0]["id"]
    assert MARKER.findall(seen_by(table, "player", ("answer", {"actor": hero, "request": request}))) == []
    answer = table.do("answer", by="player", actor=hero, request=request)
    table.do("judge", event=answer, unsuitable=True)
    assert MARKER.findall(seen_by(table, "player")) == []
    assert table.read(answer, by="player")["success"] is False
    assert "against 7770" in table.read(answer)["text"]


def test_a_ruling_on_a_secret_check_is_secret(table, hero):
    check = table.do("check", by="player", actor=hero, stat="luck", secret=True)
    ruling = table.do("judge", event=check, difficulty=12)
    assert (table.read(check, by="other"), table.read(ruling, by="other")) == (None, None)
    assert "the GM's ruling" in table.read(check, by="player")["text"]


def test_a_sum_shows_where_a_foes_number_is_left_out(table, hero, foe):
    blow = table.do("attack", actor=hero, target=foe, dice=[9])
    assert "d10(9) + 3★ − AC ? → damage 8" in table.text(blow, "player")
    assert "d10(9) + 3★ − AC 4 → damage 8" in table.text(blow)
    answer = table.do("attack", actor=foe, target=hero, dice=[2])
    assert "d10(2) + ? → damage 2" in table.text(answer, "player")
    assert "d10(2) → damage 2" in table.text(answer)
