"""A file can be cut, mistaken for another, or edited. It is refused with the place and the cause, or does no harm."""

import json
import sys
from base64 import b64encode
from io import BytesIO
from random import Random

import pytest

from campaign import games, limits
from campaign.models import Event
from campaign.transfer import scanner
from campaign.transfer.flaws import Flaw
from campaign.transfer.importing import Import
from tests.api.caller import Caller
from tests.permissions.stage import forgotten_afterwards
from tests.pictures import claiming, picture
from tests.transfer.helpers import FILES, as_bytes, exported, hang_portrait, imported, refusal

RANDOM_EDITS = 15
GONE = object()
DEEP = json.loads("[" * 30 + "]" * 30)


def put(content, path, value):
    *steps, last = (
        [int(step) if step.isdigit() else step for step in path.split(".")] if isinstance(path, str) else path
    )
    for step in steps:
        content = content[step]
    if value is GONE:
        del content[last]
    else:
        content[last] = value


@pytest.fixture
def file(rogues):
    """Character 1 is the stash and 2 the hero; the events make it, wound it, and hang its portrait."""
    hero = rogues.character("Ёжик", hp_max=8, items=[{"name": "Факел"}])
    rogues.do("damage", target=hero, amount="d4")
    hang_portrait(rogues, hero)
    return exported(rogues)


def change(**fields):
    return {"table": "characters", "row": 2, "field": "hp", "before": 1, "after": 2} | fields


EDITS = [
    ("format", "a sheet", "not a file that Grimuar exported"),
    ("format", "grimuar-character", "a character's file"),
    ("version", 3, "version: The file is of version 3"),
    ("version", True, "version: Expected a whole number"),
    ("game", "chess", "game: This site has no game “chess”"),
    ("game", "fateclock", "provocations: There is no such field"),
    ("users", [{"id": 1}], "users: There is no such field"),
    ("campaign", GONE, "campaign: This field is missing"),
    ("campaign.name", "", "campaign.name: This can't be empty"),
    ("campaign.version", 5, "campaign.version: There is no such field"),
    ("campaign.house_rules.coins_per_slot", -1, "campaign.house_rules.coins_per_slot: "),
    ("items", {}, "items: Expected a list"),
    ("items.0", 5, "items[0]: Expected an object"),
    ("characters.1.hp", 99, "characters[1].hp: HP can't be above the maximum of 8"),
    ("characters.1.hp", "5", "characters[1].hp: Expected a whole number"),
    ("characters.1.hp", None, "characters[1].hp: Expected a whole number"),
    ("characters.1.acted_in", 2**40, "characters[1].acted_in: Expected a number from"),
    ("characters.1.role", "king", "“king” is not one of these"),
    ("characters.1.name", "я" * 101, "limit of characters is 100"),
    ("characters.1.name", GONE, "characters[1].name: This field is missing"),
    ("characters.1.notes", "a\0b", "broken character"),
    ("characters.1.owner", 1, "characters[1].owner: There is no such field"),
    ("characters.1.campaign", 1, "characters[1].campaign: There is no such field"),
    ("characters.1.id", 1, "characters[1].id: Number 1 is used twice"),
    ("characters.1.master", 9, "characters[1].master: This refers to number 9"),
    ("characters.1.master", 2, "refers to itself"),
    ("characters.1.master", 1, "characters: Ёжик: Only a henchman or living property has a master"),
    ("characters.1.portrait", "lost", "The portrait “lost” is not in the file"),
    ("characters.0.role", "pc", "exactly one stash"),
    ("characters.0.archived", True, "exactly one stash"),
    ("items.0.character", 9, "items[0].character: This refers to number 9"),
    ("items.0.quantity", -1, "items[0].quantity: "),
    ("items.0.damage", "1000000d6", "items[0].damage: "),
    ("scenes", [], "scenes: This field is missing"),
    ("scenes", [{"id": 1}, {"id": 2}], "scenes[1]: This repeats an earlier record"),
    ("portraits.0.picture", "?", "portraits[0].picture: Expected bytes in Base64"),
    ("portraits.0.picture", b64encode(picture()).decode(), "portraits[0].picture: This portrait was changed"),
    ("portraits.0.picture", b64encode(claiming(50_000, 50_000)).decode(), "portraits[0]: This picture is too large"),
    ("events.1.number", 1, "events[1].number: Expected a number from 2"),
    ("events.1.kind", "../../base", "events[1].kind: This game has no entries"),
    ("events.1.token", "mine", "events[1].token: There is no such field"),
    ("events.1.created_at", "2026-01-31 18:00", "Expected a time with its zone"),
    ("events.1.dice.0.face", 5, "events[1].dice[0]: Expected a number from 1 to 4"),
    ("events.1.facts", {"$gm": 1}, "events[1].facts.$gm"),
    ("events.1.facts.more", DEEP, "events[1].facts: This is nested too deeply"),
    ("events.1.facts.more", float("nan"), "events[1].facts: "),
    ("events.1.mentions.0.character", 9, "events[1].mentions[0]: This refers to number 9"),
    ("events.1.changes.0", change(table="accounts.user"), "changes[0].table: No entry of the log can change"),
    ("events.1.changes.0", change(table="portraits", row=1, field="digest"), "changes[0].table: "),
    ("events.1.changes.0", change(row=3), "changes[0].row: This refers to number 3"),
    ("events.1.changes.0", change(field="campaign"), "changes[0].field: "),
    ("events.1.changes.0", change(field="id"), "changes[0].field: "),
    ("events.1.changes.0", change(before=None), "changes[0].before: Expected a whole number"),
    ("events.1.changes.0", change(field="master", before=9), "changes[0].before: This refers to number 9"),
    ("events.1.changes.0", change(row=1, field="archived", before=None, after=False), "exactly one stash"),
    ("events.1.changes.0", change(table="campaign", row=2, field="name"), "changes[0].row: "),
    ("events.1.changes.0", change(table="campaign", row=1, field="version"), "changes[0].field: "),
    ("events.1.changes.0", change(table="events", row=1, field="imported"), "changes[0].field: "),
    ("events.1.changes.0", change(table="events", row=3, field="audience"), "changes[0].row: "),
]


def test_an_impossible_value_is_refused_with_its_place(rogues, file):
    for path, value, expected in EDITS:
        put(content := json.loads(file), path, value)
        assert expected in refusal(rogues, content), path


def test_the_line_is_the_one_that_an_editor_shows(rogues, file):
    line = next(number for number, text in enumerate(file.splitlines(), 1) if b'"hp_max": 8' in text)
    assert refusal(rogues, file.replace(b'"hp_max": 8', b'"hp_max": 0')).startswith(
        f"Line {line}, characters[1].hp_max"
    )
    assert refusal(rogues, file.replace(b'"hp_max": 8', b'"hp_max" 8')).startswith(f"Line {line}, characters[1]: ")


def test_a_file_cut_anywhere_says_so(rogues, file):
    for length in (*range(1, len(file) - 1, 211), file.index("Ё".encode()) + 1, len(file) - 2):
        assert "cut short" in refusal(rogues, file[:length]), length


def test_what_is_not_sound_json_is_refused(rogues, file):
    for damaged, expected in [
        (b"", "not a file that Grimuar exported"),
        (b"[" * 100_000, "not a file that Grimuar exported"),
        (b'{"events": ' + b"[" * 100_000, "events[0]: This is nested too deeply"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (picture(), "damaged, or is not text"),
        (file + file, "not valid JSON"),
        (file.replace(b'"hp_max": 8', b'"hp_max": 8, "hp_max": 9'), "“hp_max” is given twice"),
        (file.replace(b'"events": [', b'"items": [], "events": ['), "“items” is given twice"),
        (file.replace(b'"hp_max": 8', b'"hp_max": ' + b"9" * 5000), "far too long"),
        (file.replace("Факел".encode(), b"\\ud800"), "items[0].name: This text holds a broken character"),
        (file.replace("Факел".encode(), "Фак".encode() + b"\xff", 1), "damaged"),
    ]:
        assert expected in refusal(rogues, damaged)


def test_nesting_right_at_the_interpreters_limit_is_refused_like_any_other(rogues):
    head = '{"format": "grimuar-campaign", "version": 1, "game": "rogues", "campaign": {"name": "a"}, "characters": '
    for depth in range(sys.getrecursionlimit() - 100, sys.getrecursionlimit()):
        with pytest.raises(Flaw, match=r"characters\[0\]"):
            Import(rogues.users["gm"], BytesIO(f'{head}[{{"id": {"[" * depth}{"]" * depth}}}]}}'.encode())).run()


def test_an_endless_value_is_not_read_to_its_end(rogues, file, monkeypatch):
    monkeypatch.setattr(scanner, "VALUE_MB", 1)
    put(content := json.loads(file), "portraits.0.picture", "A" * 3 * 2**20)
    assert "portraits[0]: That is too large" in refusal(rogues, content)


def test_the_limits_on_characters_and_entries_hold(rogues, file):
    crowd, hoard = json.loads(file), json.loads(file)
    crowd["characters"] += [{"id": number, "name": "Гоблин"} for number in range(3, 1003)]
    hoard["items"] += [{"id": number, "character": 2, "name": "Хлам"} for number in range(2, 502)]
    assert "limit of characters in one campaign is 1000" in refusal(rogues, crowd)
    assert "Ёжик: The limit of entries on one sheet is 500" in refusal(rogues, hoard)


def test_an_entry_with_senseless_facts_says_that_it_cannot_be_read(rogues, file):
    put(content := json.loads(file), "events.1.facts.changes", [{"model": "none", "fields": [1], "character": "Ёжик"}])
    twin = imported(rogues, content)
    assert "came from a file, and can not be read" in twin.client().get(twin.url).text


def paths_in(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, part in parts:
        yield (*path, step)
        yield from paths_in(part, (*path, step))


@pytest.mark.parametrize("game", games.registry)
def test_no_edit_makes_a_page_or_an_undo_crash(new_table, game):
    table, random = new_table(game), Random(game)
    file = (FILES / f"{game}-campaign-v1.json").read_bytes()
    caller, paths = Caller(table.users["gm"], table.campaign), list(paths_in(json.loads(file)))
    values = [GONE, None, True, 0, -1, 2, 10**9, -(10**9), 0.5, "", "я", [], [1], {}, {"$gm": 1}]

    for path in random.sample(paths, RANDOM_EDITS):
        put(content := json.loads(file), path, random.choice(values))
        with forgotten_afterwards():
            response = caller.post("/import", as_bytes(content))
            assert response.status_code in (201, 400), path
            if response.status_code == 201:
                visit(table.client(), response.json(), content["events"][path[1]] if path[0] == "events" else None)


def visit(client, campaign, edited):
    sheets = [character["url"] for character in campaign["characters"]] if not edited else []
    for url in (campaign["url"], f"{campaign['url']}dice/", *sheets):
        assert client.get(url).status_code == 200
    if edited:
        event = Event.objects.get(campaign=campaign["id"], number=edited["number"])
        assert client.get(f"/r/{event.token}").status_code == 200
        assert client.get(f"{campaign['url']}log.csv").getvalue()
        for action in ("judge", "undo"):
            assert client.post(f"{campaign['url']}actions/{action}", {"event": event.number}).status_code < 500
        assert client.get(campaign["url"]).status_code == 200


def test_an_entry_changes_no_more_rows_than_an_action_may(rogues, file, monkeypatch):
    monkeypatch.setattr(limits, "ROWS_OF_TIME", 1)
    assert "events[0]: Too much at once" in refusal(rogues, file)
