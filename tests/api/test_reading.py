import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaign.models import Campaign, Event
from tests.api.caller import error_of

ROLL = '{\r\n  "formula": "1д6",\r\n  "reason": "Ёжик ★"\r\n}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_body_saved_by_any_editor_reads_the_same(gm, encoding):
    assert gm.post("actions/roll", ROLL.encode(encoding)).json()["reason"] == "Ёжик ★"


def test_the_content_type_does_not_matter(gm):
    assert gm.client.post(gm.url("actions/roll"), ROLL, "application/x-www-form-urlencoded").status_code == 201


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{\n"formula": d6}', "line 2, column 12"),
        (b"formula=d6", "not valid JSON"),
        (b'["d6"]', "object"),
        (b"null", "object"),
        ('{"formula": "1д6"}'.encode("cp1251"), "UTF-8"),
        (b'{"formula": "d6", "formula": "d8"}', "twice"),
        (b'{"formula": NaN}', "“nan” is not a number"),
        (b'{"formula": ' + b"9" * 5000 + b"}", "too long"),
        (rb'{"formula": "d6", "\ud800": 1}', "broken character"),
        (rb'{"formula": "d6", "dice": ["\ud800"]}', "broken character"),
        (b'{"dice": ' + b"[" * 9 + b"]" * 9 + b"}", "nested"),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unreadable_body_is_refused_with_the_cause(gm, body, cause):
    assert cause in error_of(gm.post("actions/roll", body), 400)
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    "wrong",
    [
        {"resaon": "typo"},
        {"reason": True},
        {"reason": 1.10},
        {"reason": ["a"]},
        {"reason": "a\0"},
        {"formula": True},
        {"secret": "maybe"},
        {"dice": [True]},
        {"dice": [1.5]},
        {"dice": {"1": 1}},
    ],
)
def test_a_value_of_the_wrong_type_is_refused_at_its_field(gm, wrong):
    response = gm.post("actions/roll", {"formula": "d6"} | wrong)
    error_of(response, 400)
    assert response.json()["fields"].keys() == wrong.keys()


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": ["Поход"]},
        {"name": True},
        {"game": "chess"},
        {"title": "Поход"},
        {"house_rules": []},
        {"house_rules": False},
        {"house_rules": {"no_such_rule": True}},
        {"house_rules": {"players_enter_dice": []}},
    ],
)
def test_a_new_campaign_is_as_strict(gm, wrong):
    response = gm.post("/campaigns", {"name": "Поход", "game": "rogues"} | wrong)
    error_of(response, 400)
    assert response.json()["fields"].keys() == wrong.keys()
    assert Campaign.objects.count() == 1


def test_a_body_over_a_megabyte_is_413(gm):
    assert "1 MB" in error_of(gm.post("actions/note", {"text": "a" * 2**20}), 413)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["name", "kind", "id"]), inner),
    max_leaves=5,
)
FIELDS = st.sampled_from(["name", "role", "master", "hp", "hp_max", "items", "effects", "notes", "dice", "secret"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(fields=st.dictionaries(FIELDS, VALUES, max_size=2))
def test_any_json_makes_a_character_or_a_worded_refusal(gm, fields):
    response = gm.post("characters", json.dumps({"name": "Ёжик"} | fields).encode())
    assert response.status_code in (201, 400, 404, 409)
    assert response.json()["id" if response.status_code == 201 else "error"]
