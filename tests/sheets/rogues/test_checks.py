import pytest


def test_a_check_spells_out_its_sum(rogues, hero):
    event = rogues.do("check", actor=hero, ability="wisdom", edge="advantage", modifier="−1", dice=[3, 13])
    assert "d20(3, dropped) d20(13) + 4 − 1 = 16 vs 15 — success" in rogues.read(event)["text"]


@pytest.mark.parametrize("hp", [0, -1])
@pytest.mark.parametrize(
    "action", ["check", "contest", "stunt", "attack", "cast", "absorb", "level_up", "pay", "morale"]
)
def test_the_fallen_cannot_act(rogues, ogre, action, hp):
    fallen = rogues.character(hp=hp, xp=1000, gold=50, items=[{"name": "Ring", "kind": "ring"}])
    opposed = {"target": ogre, "ability": "strength", "target_ability": "strength"}
    fields = {
        "check": {"ability": "wisdom"},
        "contest": opposed,
        "stunt": opposed,
        "attack": {"target": ogre},
        "cast": {"item": rogues.entry(fallen, "Ring")},
        "absorb": {"gold": 10},
        "level_up": {"abilities": ["strength", "wisdom", "charisma"]},
        "pay": {"gold": 1},
        "morale": {},
    }[action]
    assert "can't act" in rogues.refused(action, actor=fallen, **fields).message


def test_the_dialog_shows_the_odds_and_what_the_ability_is_for(rogues, hero):
    page = rogues.dialog("check", by="player", actor=hero, ability="wisdom").text
    assert "Chance: 45%" in page
    assert "Ranged attacks" in page


def test_a_request_is_answered_once_on_the_gms_terms(rogues, hero):
    friend = rogues.character("Friend", by="other")
    rogues.do("request", targets=[hero, friend], ability="wisdom", modifier=-2, reason="an ambush")
    mine, _theirs = rogues.party().requests
    assert mine.label == "Wisdom, −2"
    rogues.refused("answer", by="other", actor=hero, request=mine)
    answer = rogues.read(rogues.do("answer", actor=hero, request=mine, dice=[14]))
    assert (answer["total"], answer["success"], answer["reason"]) == (16, True, "an ambush")
    assert [request.answered for request in rogues.party().requests] == [True, False]
    rogues.refused("answer", by="player", actor=hero, request=mine)


def test_a_contest_logs_its_ties(rogues, hero, ogre):
    fields = {"actor": hero, "target": ogre, "ability": "wisdom", "target_ability": "dexterity", "roller": "both"}
    event = rogues.read(rogues.do("contest", dice=[5, 6, 9, 9], **fields))
    assert (event["total"], event["success"]) == (13, True)
    assert "d20(5) : d20(6) a tie" in event["text"]
    rogues.do("house_rules", contest_tie="defender")
    assert not rogues.read(rogues.do("contest", dice=[5, 6], **fields))["success"]


@pytest.mark.parametrize(
    ("fields", "name"), [({"stunt": "trip"}, "Trip"), ({"stunt": "other", "name": "Sand"}, "Sand")]
)
def test_a_stunt_has_a_name_and_does_no_damage(rogues, hero, ogre, fields, name):
    terms = {"ability": "strength", "target_ability": "dexterity", "dice": [20]}
    event = rogues.read(rogues.do("stunt", actor=hero, target=ogre, **terms, **fields))
    assert f"stunt «{name}»" in event["text"]
    assert (event["success"], rogues.fresh(ogre).hp) == (True, 777)


def test_a_total_of_exactly_15_says_why_it_failed(rogues, hero):
    texts = [rogues.text(rogues.do("check", actor=hero, ability="strength", dice=[face])) for face in (12, 13, 14)]
    assert ["15 (a tie is not enough)" in text for text in texts] == [False, True, False]
