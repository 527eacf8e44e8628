"""What one action may cost, and how much of it is done while other writers wait."""

import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext

from campaign import limits
from campaign.actions.base import Action
from campaign.errors import Rejected
from campaign.lifecycle.discarding import discard
from campaign.models import Event
from sheets.actions.creation import ListField
from tests.api.caller import Caller, error_of

UNKNOWN = {f"f{number}": 0 for number in range(80_000)}


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen between the next action's first checks and its lock."""
    screen = Action.screen

    def arrange(happening):
        def screen_and_wait(action):
            monkeypatch.setattr(Action, "screen", screen)
            prepared = screen(action)
            happening()
            return prepared

        monkeypatch.setattr(Action, "screen", screen_and_wait)

    return arrange


def refused_without_the_lock(table, action, **fields):
    with CaptureQueriesContext(connection) as queries, pytest.raises(Rejected) as caught:
        table.play(action, **fields)
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    return caught.value


def test_a_bad_item_after_499_good_ones_takes_no_lock(any_table):
    items = [{"name": "Факел"}] * 499 + [{"name": ""}]
    refusal = refused_without_the_lock(any_table, "create", name="Ёжик", items=items)
    assert (refusal.status, "Entry 500." in refusal.fields["items"][0]) == (400, True)


@pytest.mark.parametrize(
    ("action", "fields", "status"),
    [
        ("roll", {"formula": "d6", **UNKNOWN}, 400),
        ("roll", {"formula": "d6", "я" * 100_000: 0}, 400),
        ("roll", {"formula": "d6", "dice": [1] * 100_000}, 400),
        ("import_character", {"file": {"format": "something else"}}, 400),
        ("clear_dead", {"by": "player"}, 403),
    ],
    ids=["unknown fields", "long name", "long list", "file", "permission"],
)
def test_what_needs_no_rows_is_refused_briefly_and_takes_no_lock(any_table, action, fields, status):
    refusal = refused_without_the_lock(any_table, action, **fields)
    assert refusal.status == status
    assert len(refusal.message) < 1000
    assert len(refusal.fields) <= limits.WRONG_FIELDS


def test_too_fast_a_user_takes_no_lock(rogues, settings):
    settings.ACTIONS_PER_MINUTE = 1
    rogues.do("roll", formula="d6")
    assert refused_without_the_lock(rogues, "roll", formula="d6").status == 429


def test_a_new_campaign_of_unknown_fields_is_refused_briefly(rogues):
    client = Caller(rogues.users["gm"], rogues.campaign).client
    response = client.post("/api/v1/campaigns", dict.fromkeys(list(UNKNOWN)[:1000], 0), "application/json")
    assert (response.status_code, len(response.json()["fields"])) == (400, limits.WRONG_FIELDS)


def test_the_api_names_its_limit_of_fields(rogues):
    response = Caller(rogues.users["gm"], rogues.campaign).post("actions/roll", dict.fromkeys(range(80_000), 0))
    assert "1000" in error_of(response, 400)


def test_lists_are_read_once_even_if_the_game_moves_on(any_table, meanwhile, monkeypatch):
    read, entry = [], ListField._entry
    monkeypatch.setattr(ListField, "_entry", lambda *arguments: read.append(1) or entry(*arguments))
    meanwhile(lambda: any_table.do("roll", formula="d6"))
    hero = any_table.hero(items=[{"name": "Факел"}])
    assert (len(read), [item.name for item in hero.entries("items")]) == (1, ["Факел"])
    assert sorted(Event.objects.values_list("number", flat=True)) == [1, 2]


def test_permission_lost_before_the_lock_is_lost(rogues, meanwhile):
    meanwhile(lambda: rogues.do("archive_campaign"))
    with pytest.raises(Rejected, match="archived"):
        rogues.do("roll", by="player", formula="d6")


def test_a_campaign_deleted_before_the_lock_is_gone(rogues, meanwhile):
    meanwhile(lambda: discard(rogues.campaign))
    with pytest.raises(Http404):
        rogues.do("roll", formula="d6")


def test_a_twin_that_gets_the_lock_first_makes_a_repeat(rogues, meanwhile):
    meanwhile(lambda: rogues.do("roll", formula="d6", key="k"))
    assert rogues.play("roll", formula="d6", key="k").is_repeat
    assert rogues.member().campaign.version == 1


def test_one_action_writes_at_most_two_megabytes_of_text(any_table):
    items = [{"name": f"Том {number}", "description": "a" * limits.NOTES} for number in range(39)]
    any_table.do("save_foe", actor=any_table.foe(items=items, force=True), force=True)
    [kept] = any_table.party().bestiary
    with CaptureQueriesContext(connection) as queries, pytest.raises(Rejected, match="2 MB"):
        any_table.do("bring_foes", foe=kept, count=50)
    assert sum(query["sql"].startswith("INSERT") for query in queries) < 50
    assert len(any_table.party().foes) == 1
    any_table.do("bring_foes", foe=kept, count=1)


def test_the_apis_answers_are_in_proportion_to_the_stored_text(rogues):
    text = "<я>&" * (limits.NOTES // 4)
    rogues.hero(notes=text)
    rogues.do("note", text=text)
    gm = Caller(rogues.users["gm"], rogues.campaign)
    for answer in (gm.get(), gm.get("events")):
        assert limits.NOTES < len(answer.content) < 2 * len(text.encode())
