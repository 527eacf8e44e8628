import pytest

from campaign.models import Event
from tests.api.caller import error_of


def numbers(response):
    return [event["number"] for event in response.json()["events"]]


def test_an_action_answers_with_its_event(gm):
    response = gm.post("actions/roll", {"formula": "2d6+1 дверь", "dice": [4]})

    event = response.json()
    first, second = event["dice"]
    assert response.status_code == 201
    assert (first["sides"], first["face"], first["entered"], second["entered"]) == (6, 4, True, False)
    assert (event["kind"], event["total"], event["undone"]) == ("roll", 5 + second["face"], False)
    assert "дверь" in event["text"]
    assert gm.get("events").json() == {"events": [event]}


@pytest.mark.parametrize(("path", "body"), [("actions/roll", {"formula": "d1000"}), ("characters", {"name": "Ёжик"})])
def test_a_repeated_key_answers_200_with_the_first_result(gm, path, body):
    first, again = gm.post(path, body, idempotency_key="one"), gm.post(path, body, idempotency_key="one")

    assert (first.status_code, again.status_code) == (201, 200)
    assert again.json() == first.json()
    assert "already used" in error_of(gm.post(path, body | {"reason": "other"}, idempotency_key="one"), 409)
    assert Event.objects.count() == 1


def test_each_kind_of_refusal_has_its_status(rogues, gm, player, stranger, settings):
    hero = rogues.character(by="player")
    award = gm.post("actions/award_xp", {"targets": [hero.pk], "amount": 5}).json()
    gm.post("actions/undo", {"event": award["number"]})
    before = gm.get().json()

    error_of(player.post("actions/roll", {"formula": "1d20+"}), 400)
    error_of(player.post("actions/award_xp", {"targets": [hero.pk], "amount": 5}), 403)
    error_of(player.post("actions/fly"), 404)
    error_of(stranger.post("actions/roll", {"formula": "d6"}), 404)
    error_of(gm.post("actions/undo", {"event": award["number"]}), 409)
    settings.ACTIONS_PER_MINUTE = 1
    error_of(player.post("actions/roll", {"formula": "d6"}), 429)
    assert gm.get().json() == before


def test_events_come_newest_first_in_pages(rogues, gm):
    for _roll in range(52):
        rogues.do("roll", formula="d6")

    assert numbers(gm.get("events")) == list(range(52, 2, -1))
    assert numbers(gm.get("events", before=3)) == [2, 1]
    assert numbers(gm.get("events", before=10, limit=2)) == [9, 8]


@pytest.mark.parametrize("query", [{"limit": 0}, {"limit": 201}, {"limit": "all"}, {"before": -1}, {"after": 1}])
def test_a_wrong_page_is_refused(gm, query):
    response = gm.get("events", **query)
    error_of(response, 400)
    assert response.json()["fields"].keys() == query.keys()


def test_a_secret_is_for_its_author_and_the_gm(rogues, gm, player):
    own = rogues.do("roll", by="player", formula="d6", secret=True).number
    others = rogues.do("roll", by="other", formula="d6", secret=True).number

    assert numbers(player.get("events")) == [own]
    assert numbers(gm.get("events")) == [others, own]
