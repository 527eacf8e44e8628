"""Every action of every game is tried by everyone, through the pages and through the API."""

import json
import re
from html import unescape

import pytest
from django.db.models import Model

from campaign import games
from campaign.actions import actions_of
from tests.permissions.actions import ACTIONS
from tests.permissions.stage import ANYONE, HERO, MEMBERS, Stage, everything_stored, forgotten_afterwards, no_writes
from tests.table import as_ids

REGISTERED = [(game.key, name) for game in games.registry.values() for name in actions_of(game)]

# These dialogs ask whom the action is for, so they open to any member and offer only that member's own characters.
ASKING_WHO = {("rogues", "take_coins"), ("fateclock", "award_xp")} | {
    (game, name) for game in games.registry for name in ("roll", "take", "apply_effect")
}


def on_the_page(client, campaign, name, fields):
    return client.post(f"{campaign.url}actions/{name}", fields)


def by_the_api(client, campaign, name, fields):
    return client.post(f"/api/v1/campaigns/{campaign.pk}/actions/{name}", json.dumps(fields), "application/json")


def statuses(who, allowed, outlet):
    if who in allowed:
        return {201 if outlet is by_the_api else 200}
    if who == "anonymous":
        return {401 if outlet is by_the_api else 302}
    # A member is told that they may not, unless the action names what they may not even see.
    return {403, 404} if who in MEMBERS else {404}


def test_every_action_is_known():
    assert {(game, name) for game, actions in ACTIONS.items() for name in actions} == set(REGISTERED)


@pytest.mark.parametrize(("game", "name"), REGISTERED)
def test_an_action_is_open_to_exactly_those_who_may(db, game, name):
    allowed, prepare = ACTIONS[game][name]
    stage = Stage(game)
    rows = prepare(stage)
    fields = {field: as_ids(value) for field, value in rows.items()}
    before = everything_stored()

    for outlet in (on_the_page, by_the_api):
        for who in sorted(ANYONE - allowed):
            response = outlet(stage.visitors[who], stage.campaign, name, fields)
            assert response.status_code in statuses(who, allowed, outlet), (who, response.text)
        if names_a_row(rows):
            response = outlet(stage.visitors["outsider"], stage.elsewhere, name, fields)
            assert response.status_code in (400, 404), "It reached our rows from another campaign."
            assert HERO not in response.text
    assert everything_stored() == before

    for who in sorted(MEMBERS):
        with no_writes():
            dialog = stage.visitors[who].get(f"{stage.url}actions/{name}", fields)
        if who in allowed:
            assert (dialog.status_code, dialog["HX-Retarget"]) == (200, "#dialog"), who
        elif (game, name) in ASKING_WHO:
            assert (dialog.status_code, HERO in dialog.text) == (200, False), who
        else:
            assert (dialog.status_code, dialog["HX-Retarget"]) == (403, "#result"), who
            refusal = by_the_api(stage.visitors[who], stage.campaign, name, fields).json()["error"]
            assert reason_in(dialog) in refusal, who

    for outlet in (on_the_page, by_the_api):
        for who in sorted(allowed):
            with forgotten_afterwards():
                response = outlet(stage.visitors[who], stage.campaign, name, fields)
            assert response.status_code in statuses(who, allowed, outlet), (who, response.text)


def reason_in(refusal):
    return unescape(re.search(r'role="alert">\s*<p>(.+?)</p>', refusal.text)[1])


def names_a_row(fields):
    return "targets" in fields or any(isinstance(value, Model) for value in fields.values())
