"""Whatever is sent to whichever action, the answer is an event or a message, never an error page."""

from contextlib import suppress

import pytest

from campaign.actions import actions_of
from campaign.actions.base import Action
from campaign.errors import Rejected
from tests.permissions.actions import ACTIONS
from tests.permissions.stage import Stage, forgotten_afterwards
from tests.table import as_ids

WRONG_TYPES = (True, 1.5, -1, 10**30, "ё\0", [[]], {"a": 1})
EXTREMES = (None, 10**9)


def each_action(stage):
    """On the same stage each time: a name, fields with which it succeeds, and all its own form fields."""
    for name, form in actions_of(stage.campaign.game).items():
        with forgotten_afterwards():
            good = {field: as_ids(value) for field, value in ACTIONS[stage.game][name][1](stage).items()}
            fields = form(stage.member(), good).fields
            yield name, good, {key: field for key, field in fields.items() if key not in Action.base_fields}


@pytest.fixture(params=["rogues", "fateclock"])
def stage(db, request):
    return Stage(request.param)


def test_every_action_takes_or_refuses_any_value(stage):
    tried = set()
    for name, good, fields in each_action(stage):
        for key, field in fields.items():
            # What a kind of field does with a wrong type, it does in every action.
            junk = EXTREMES if (type(field), key in good) in tried else EXTREMES + WRONG_TYPES
            tried.add((type(field), key in good))
            for value in junk:
                with forgotten_afterwards(), suppress(Rejected):
                    assert stage.text(stage.do(name, **good | {key: value})), (name, key, value)


def test_every_dialog_opens_previews_and_fails_in_words(stage):
    for name, good, fields in each_action(stage):
        url, allowed = f"{stage.url}actions/{name}", ACTIONS[stage.game][name][0]
        junk = dict.fromkeys(fields, "<ё>") | {"dice": "x"}
        for who in ("gm", "player"):
            client = stage.visitors[who]
            assert client.get(url).status_code == 200 or who not in allowed, name
            if who in allowed:
                assert client.post(f"{url}/preview", good).status_code == 200, name
            failed = client.post(url, junk | good if who == "player" else junk, headers={"HX-Trigger": "action-form"})
            assert failed.status_code in (400, 403, 404), name
            assert 'role="alert"' in failed.text or "aria-invalid" in failed.text, name
            assert "<ё>" not in failed.text, name
        for key in good:
            assert stage.visitors["gm"].post(f"{url}/preview", good | {key: ""}).status_code == 200, (name, key)


@pytest.mark.parametrize("field", ["reason", "secret", "dice", "force"])
@pytest.mark.parametrize("junk", [1.5, -1, [[]], [None], {"a": 1}, "ё\0"])
def test_the_fields_of_every_action_refuse_junk(rogues, field, junk):
    refusal = rogues.refused("roll", formula="d6", **{field: junk})
    assert (refusal.status, list(refusal.fields)) == (400, [field])


@pytest.mark.parametrize(
    "text", ["{", "[" * 100_000, "9" * 5000, "NaN", '{"name": "\\ud800"}', "[1]", '{"name": []}'], ids=range(7)
)
def test_broken_json_from_a_page_is_bad_input(rogues, text):
    hero = rogues.hero()
    assert rogues.press("edit", actor=hero, name="Уж", was=text).status_code == 400
    assert rogues.press("create", name="Уж", items=text).status_code == 400
    assert rogues.client().post(f"{rogues.url}actions/edit/preview", {"actor": hero.pk, "was": text}).status_code == 200


@pytest.mark.parametrize("field", ["reason", "amount"])
def test_a_megabyte_of_spaces_is_refused_without_a_long_search(rogues, field):
    fields = {"target": rogues.hero(), "amount": 1, field: f"1{' ' * 1_000_000}x"}
    assert list(rogues.refused("damage", **fields).fields) == [field]
