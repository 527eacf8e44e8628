"""The one write path."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.http import Http404
from django.utils import timezone

from campaign.models import Event
from campaign.play import play
from campaign.turn import Turn
from tests.factories import CampaignFactory


def test_events_are_numbered_without_gaps_whatever_was_refused_or_repeated(any_table):
    first = any_table.do("roll", formula="d6", key="one")
    any_table.refused("roll", formula="d6+")
    any_table.do("roll", formula="d6", key="one")
    assert any_table.do("roll", formula="d6").number == first.number + 1 == any_table.member().campaign.version


def test_a_repeat_changes_nothing_and_gives_the_first_event(any_table):
    hero = any_table.hero()
    first, second = (any_table.play("damage", target=hero, amount=3, key="k") for _ in range(2))
    assert (first.is_repeat, second.is_repeat, second.event) == (False, True, first.event)
    assert any_table.fresh(hero).hp == 7


def test_a_double_click_on_a_page_is_one_roll(any_table):
    first, second = (any_table.press("roll", formula="100d100", key="k") for _ in range(2))
    assert first.text == second.text
    assert Event.objects.count() == 1


def test_a_key_is_for_one_body_one_action_and_one_campaign(rogues):
    hero = rogues.hero()
    rogues.do("damage", target=hero, amount=1, key="k")
    assert rogues.refused("damage", target=hero, amount=2, key="k").status == 409
    assert rogues.refused("heal", target=hero, amount=1, key="k").status == 409
    play(rogues.users["gm"], CampaignFactory(gm=rogues.users["gm"]).pk, "roll", {"formula": "d6"}, "elsewhere")
    assert rogues.refused("roll", formula="d6", key="elsewhere").status == 409


def test_keys_are_each_users_own(rogues):
    rogues.do("roll", formula="d6", key="k", secret=True)
    assert not rogues.play("roll", by="player", formula="d6", key="k", secret=True).is_repeat


def test_a_refused_action_leaves_its_key_free(rogues):
    rogues.refused("roll", formula="d", key="k")
    assert not rogues.play("roll", formula="d6", key="k").is_repeat


@pytest.mark.parametrize("key", ["k" * 201, "k\0"], ids=["long", "unprintable"])
def test_an_impossible_key_is_bad_input(rogues, key):
    assert rogues.refused("roll", formula="d6", key=key).status == 400


def test_a_refusal_at_the_very_end_rolls_back_what_was_written(any_table):
    refusal = any_table.refused("damage", target=any_table.hero(), amount="d6", dice=[3, 4])
    assert (refusal.status, "Left over: 4" in refusal.message) == (400, True)


def test_a_database_failure_changes_nothing_and_says_to_retry(rogues, monkeypatch):
    hero = rogues.hero()

    def fail(turn):
        raise OperationalError("disk is full")

    monkeypatch.setattr(Turn, "finish", fail)
    assert rogues.refused("damage", target=hero, amount=3).status == 503


def test_a_stranger_finds_no_campaign(any_table):
    with pytest.raises(Http404):
        any_table.do("roll", by="stranger", formula="d6")
    assert any_table.member().campaign.version == 0


def test_an_unknown_action_or_field_is_named(rogues):
    assert rogues.refused("end_mission").status == 404
    refusal = rogues.refused("roll", formula="d6", secrett=True)
    assert (refusal.status, list(refusal.fields)) == (400, ["secrett"])


def test_too_fast_a_user_waits_a_minute_and_holds_up_nobody_else(rogues, settings):
    settings.ACTIONS_PER_MINUTE = 2
    for key in "ab":
        rogues.do("roll", formula="d6", key=key)
    refusal = rogues.refused("roll", formula="d6")
    assert (refusal.status, "2" in refusal.message) == (429, True)
    assert rogues.play("roll", formula="d6", key="a").is_repeat
    rogues.do("roll", by="player", formula="d6")
    Event.objects.update(created_at=timezone.now() - timedelta(seconds=61))
    assert rogues.do("roll", formula="d6").number == 4


def test_a_pace_of_zero_is_no_limit(rogues, settings):
    settings.ACTIONS_PER_MINUTE = 0
    assert rogues.do("roll", formula="d6").number == 1


def test_only_the_gm_forces_a_limit_and_the_log_says_so(rogues):
    anvil = {"actor": rogues.hero(), "name": "Наковальня", "slots": 11}
    assert rogues.refused("add_item", **anvil).status == 409
    assert "Do it anyway" in rogues.press("add_item", **anvil).text
    assert "Do it anyway" not in rogues.press("add_item", by="player", **anvil).text
    assert rogues.refused("add_item", by="player", force=True, **anvil).status == 403
    assert "past the limit" in rogues.text(rogues.do("add_item", force=True, **anvil), by="other")


def test_force_with_no_limit_in_the_way_leaves_no_mark(any_table):
    assert not any_table.do("roll", formula="d6", force=True).forced


@pytest.mark.parametrize("dice", [[6, 2], "6 2", " 6, 2 ", ["6", "2"]])
def test_entered_dice_are_used_in_order_and_the_server_rolls_the_rest(any_table, dice):
    event = any_table.read(any_table.do("roll", formula="d6+d4+d1", dice=dice))
    thrown = [(die["sides"], die["face"], die["entered"]) for die in event["dice"]]
    assert thrown == [(6, 6, True), (4, 2, True), (1, 1, False)]
    assert (event["total"], "entered by hand" in event["text"]) == (9, True)


@pytest.mark.parametrize("dice", [[7], [0], [-1], [1, 1, 1], [None, 1], "шесть"])
def test_a_face_that_does_not_fit_is_refused(rogues, dice):
    assert rogues.refused("roll", formula="2d6", dice=dice).status == 400


def test_players_enter_dice_only_by_the_house_rule(any_table):
    assert any_table.refused("roll", by="player", formula="d6", dice=[6]).status == 403
    assert 'name="dice"' not in any_table.dialog("roll", by="player").text
    any_table.do("house_rules", players_enter_dice=True)
    assert any_table.read(any_table.do("roll", by="player", formula="d6", dice=[6]))["total"] == 6
    assert 'name="dice"' in any_table.dialog("roll", by="player").text


def test_a_reason_has_a_limit_which_the_refusal_names(rogues):
    assert rogues.do("roll", formula="d6", reason="я" * 500).reason == "я" * 500
    assert "500" in rogues.refused("roll", formula="d6", reason="я" * 501).fields["reason"][0]


def test_a_pasted_reason_is_one_clean_line(rogues):
    assert rogues.do("roll", formula="d6", reason="\ufeff Дверь \r\n\tсправа ").reason == "Дверь справа"
