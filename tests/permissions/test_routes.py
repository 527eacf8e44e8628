"""Every route is tried by everyone, with GET and with POST."""

from dataclasses import dataclass, field
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import URLResolver, get_resolver, reverse
from PIL import Image

from campaign import games
from campaign.models import WatchLink
from grimuar.notices import outbox
from grimuar.notices.models import Via
from sheets.actions.pictures import Upload
from sheets.battlemap import posting
from tests.permissions.stage import (
    ANYONE,
    GM,
    HERO,
    MEMBERS,
    NOBODY,
    OWNER,
    SIGNED_IN,
    Stage,
    everything_stored,
    forgotten_afterwards,
    is_turned_away,
    no_writes,
)


@dataclass
class Route:
    """Who is let in by each method. A route that is one game's own names it."""

    get: frozenset = NOBODY
    post: frozenset = NOBODY
    body: dict = field(default_factory=dict)
    game: str = ""


NOTE = {"text": "Привал"}
SHEET = {"text": "Имя: Новичок"}
FORMAT = {"format": "dm"}
# Not even the GM may touch a player's notices.
RECIPIENT = frozenset({"player"})

ROUTES = {
    "signup": Route(ANYONE, ANYONE),
    "login": Route(ANYONE, ANYONE),
    "logout": Route(post=ANYONE),
    "set_language": Route(ANYONE, ANYONE),
    "profile": Route(SIGNED_IN, SIGNED_IN),
    "password_change": Route(SIGNED_IN, SIGNED_IN),
    "revoke_token": Route(post=SIGNED_IN),
    "recovery_code": Route(SIGNED_IN, SIGNED_IN),
    "decline_recovery_code": Route(post=SIGNED_IN),
    "recover": Route(ANYONE, ANYONE),
    "send_recovery_code": Route(ANYONE, ANYONE),
    "link_telegram": Route(post=SIGNED_IN),
    "notice_campaigns": Route(post=SIGNED_IN),
    "test_notice": Route(post=RECIPIENT),
    "turn_off_notices": Route(post=RECIPIENT),
    "allow_chat_recovery": Route(RECIPIENT, RECIPIENT),
    "push:key": Route(post=SIGNED_IN),
    "push:subscribe": Route(post=SIGNED_IN),
    "push:renew": Route(post=SIGNED_IN),
    "manifest": Route(ANYONE),
    "service_worker": Route(ANYONE),
    "offline": Route(ANYONE),
    "home": Route(SIGNED_IN),
    "new_campaign": Route(SIGNED_IN, SIGNED_IN),
    "sample": Route(post=SIGNED_IN),
    "invite": Route(SIGNED_IN, SIGNED_IN),
    "roll": Route(ANYONE),
    "campaign": Route(MEMBERS),
    "action": Route(MEMBERS, MEMBERS, NOTE),
    "preview": Route(post=MEMBERS),
    "log": Route(MEMBERS),
    "filters": Route(MEMBERS),
    "seen": Route(post=MEMBERS),
    "news": Route(MEMBERS),
    "caught_up": Route(post=MEMBERS),
    "reminder": Route(MEMBERS, MEMBERS, FORMAT),
    "watch": Route(ANYONE),
    "watched_map": Route(ANYONE),
    "watched_picture": Route(ANYONE),
    "settings": Route(MEMBERS),
    "rules": Route(MEMBERS),
    "dice": Route(MEMBERS),
    "dice_reading": Route(post=MEMBERS, body={"formula": "d6"}),
    "new_character": Route(MEMBERS),
    "sheet": Route(MEMBERS),
    "menu": Route(MEMBERS),
    "aim": Route(OWNER),
    "paper": Route(MEMBERS),
    "forum:roll": Route(MEMBERS, MEMBERS, FORMAT),
    "forum:turn": Route(OWNER, OWNER, FORMAT),
    "forum:earlier_turn": Route(OWNER, OWNER, FORMAT),
    "forum:copied": Route(post=OWNER),
    "forum:writing": Route(OWNER),
    "forum:writing_from": Route(OWNER),
    "forum:draft": Route(post=OWNER, body={"opening": "Крадусь", "after": 0, "revision": 0, **FORMAT}),
    "forum:sheet": Route(MEMBERS, MEMBERS, FORMAT),
    "forum:round": Route(MEMBERS, MEMBERS, FORMAT),
    "forum:party": Route(MEMBERS, MEMBERS, FORMAT),
    "portrait": Route(OWNER, OWNER),
    "picture": Route(MEMBERS),
    "spells": Route(MEMBERS, game="rogues"),
    "read_character": Route(post=MEMBERS, body=SHEET),
    "upload": Route(post=MEMBERS, body=NOTE),
    "entry_picture": Route(ANYONE),
    "stored_picture": Route(GM),
    "library": Route(GM),
    "copy_library": Route(GM, GM),
    "import_table": Route(GM, GM, {"cells": "Название\nЛампа"}),
    "download_table": Route(GM),
    "encounters": Route(GM),
    "encounter": Route(GM),
    "map_plan": Route(MEMBERS),
    "map_background": Route(MEMBERS),
    "map_picture": Route(ANYONE),
    "export": Route(GM),
    "log_table": Route(MEMBERS),
    "import": Route(SIGNED_IN, SIGNED_IN),
    "export_character": Route(OWNER),
    "import_character": Route(post=MEMBERS),
    "delete_campaign": Route(GM, GM),
    "delete_account": Route(SIGNED_IN, SIGNED_IN),
    "api:export": Route(GM),
    "api:export_character": Route(OWNER),
    "api:import_character": Route(post=MEMBERS),
    "api:import": Route(post=SIGNED_IN),
    "api:campaigns": Route(SIGNED_IN, SIGNED_IN),
    "api:campaign": Route(MEMBERS),
    "api:characters": Route(post=MEMBERS, body={"name": "Новичок"}),
    "api:action": Route(post=MEMBERS, body=NOTE),
    "api:events": Route(MEMBERS),
    "api:read_character": Route(post=MEMBERS, body=SHEET),
    "api:upload": Route(post=MEMBERS, body=NOTE),
    "api:event_picture": Route(MEMBERS),
    "api:library": Route(MEMBERS, GM),
    "api:copy_library": Route(post=GM),
    "api:invite": Route(post=SIGNED_IN),
    "api:link_telegram": Route(post=SIGNED_IN),
}


def walk(patterns, prefix="", outer=()):
    """Each route's name, and the names of the parts of its address."""
    for each in patterns:
        parts = (*outer, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from walk(each.url_patterns, f"{each.namespace}:" if each.namespace else prefix, parts)
        else:
            yield f"{prefix}{each.name}", parts


SERVED = list(walk(get_resolver().url_patterns))


def a_picture():
    file = BytesIO()
    Image.new("RGB", (8, 8)).save(file, "PNG")
    return Upload.of(SimpleUploadedFile("map.png", file.getvalue()))


def address(stage, name, parts):
    roll = stage.do("roll", by="player", actor=stage.hero, formula="d6")
    known = {
        "after": 0,
        "campaign_id": stage.campaign.pk,
        "character_id": stage.hero.pk,
        "code": stage.campaign.invite.code,
        "digest": stage.hero.portrait,
        "game": stage.campaign.game_key,
        "kind": "items",
        "name": "note",
        "number": roll.number,
        "target_id": stage.foe.pk,
        "token": roll.token,
        "token_id": stage.users["player"].tokens.get().pk,
        "until": roll.number,
    }
    if "encounter_id" in parts:
        known["encounter_id"] = stage.encounter().pk
    if "recipient_id" in parts:
        chat = outbox.enrol(stage.users["player"], Via.TELEGRAM, "42", language="ru", origin="http://testserver")
        known["recipient_id"] = chat.pk
    if name.startswith("watch"):
        stage.after("share_watch").do("set_map", width=2, height=2)
        known["code"] = WatchLink.objects.get().code
    if name in ("entry_picture", "api:event_picture", "watched_picture"):
        note = stage.do("note", picture=a_picture())
        known |= {"number": note.number, "token": note.token}
    if name.startswith("map_"):
        board = stage.after("set_map", width=2, height=2, picture=a_picture()).party().board
        # Only its first opening writes, and that is anyone's to make.
        stage.visitors["anonymous"].get(posting.address(board))
        known |= {"digest": board.battlemap.picture, "token": stage.campaign.map_pictures.get().token}
    return reverse(name, kwargs={part: known[part] for part in parts})


def test_every_route_is_known():
    assert {name for name, _parts in SERVED} == ROUTES.keys()


@pytest.mark.parametrize("game", games.registry)
@pytest.mark.parametrize(("name", "parts"), SERVED, ids=[name for name, _parts in SERVED])
def test_a_route_is_open_to_exactly_those_who_may(db, settings, game, name, parts):
    route, stage = ROUTES[name], Stage(game).with_portrait()
    if route.game not in ("", game):
        route = Route()
    if name == "send_recovery_code":
        settings.TELEGRAM_TOKEN = "1:test"
    url = address(stage, name, parts)
    before = everything_stored()

    for who, client in stage.visitors.items():
        with no_writes():
            check(client.get(url), who, route.get)
        with forgotten_afterwards():
            as_json = {"content_type": "application/json"} if name.startswith("api:") and name != "api:upload" else {}
            check(client.post(url, route.body, **as_json), who, route.post)
            assert who in route.post or everything_stored() == before


def check(response, who, allowed):
    assert is_turned_away(response) == (who not in allowed), (who, response.request["REQUEST_METHOD"], response)
    if who not in allowed:
        assert HERO not in response.text
    if who in SIGNED_IN - MEMBERS:
        assert response.status_code != 403, "That would tell a stranger that the campaign exists."
