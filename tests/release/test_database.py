"""A SQLite database made by the release, 37cdd54, migrates and opens whole.

`record_database.py` played both games on that commit's server, dumped its database, and kept its answers. Today's
answers may add keys and reword the log, but hold every value, number and name that the release gave.
"""

import re
from html import unescape

import pytest

from tests.release import records, site

RELEASED = site.recorded()
HERO = "Ёжик"

each_user = pytest.mark.parametrize("who", site.USERS)
each_language = pytest.mark.parametrize("language", ["en", "ru"])


@pytest.fixture(scope="module")
def server():
    with site.upgraded() as server:
        yield server


@pytest.fixture(scope="module")
def visitors(server):
    """Each signs in with the old password, and uses the old token."""
    return {name: site.sign_in(server, name, token) for name, token in RELEASED["tokens"].items()}


@pytest.fixture(scope="module", autouse=True)
def today(visitors):
    """Asked before any test plays on."""
    return {game: {who: site.seen_by(visitors[who], game) for who in site.USERS} for game in site.CAMPAIGNS}


@pytest.fixture(params=site.CAMPAIGNS)
def game(request):
    return request.param


def cut_to(released, value):
    """The value without the keys that were added since."""
    if isinstance(released, dict) and isinstance(value, dict):
        return {key: cut_to(released[key], value[key]) for key in released if key in value}
    if isinstance(released, list) and isinstance(value, list) and len(released) == len(value):
        return list(map(cut_to, released, value))
    return value


def without(keys, things):
    return [{key: value for key, value in thing.items() if key not in keys} for thing in things]


def numbers(text):
    return set(re.findall(r"\d+", text))


def russian_words(text):
    return set(re.findall(r"[а-яё]+", text.lower()))


def hero_in(campaign):
    return next(each for each in campaign["characters"] if each["name"] == HERO)


def page(visitor, path, language="en"):
    answer = visitor.get(path, {"Accept-Language": language})
    assert answer.status == 200, path
    return unescape(answer.text)


@each_user
def test_every_sheet_holds_what_it_held(today, game, who):
    released = RELEASED[game][who]["campaign"]
    assert cut_to(released, today[game][who]["campaign"]) == released


@each_user
def test_the_log_holds_the_same_events(today, game, who):
    released = without({"text"}, RELEASED[game][who]["events"])
    assert cut_to(released, today[game][who]["events"]) == released


@each_user
def test_the_log_tells_the_same_numbers_and_names_in_both_languages(today, game, who):
    was, now = RELEASED[game][who], today[game][who]
    for old, new, old_russian, russian in zip(
        was["events"], now["events"], was["russian"], now["russian"], strict=True
    ):
        # In an English text, what is Russian was typed by a user.
        names = russian_words(old["text"])
        assert numbers(old["text"]) <= numbers(new["text"]), new
        assert names <= russian_words(new["text"]), new
        assert numbers(old_russian) <= numbers(russian), russian
        assert names & russian_words(old_russian) <= russian_words(russian), russian
        assert russian != new["text"] or old_russian == old["text"], "It is no longer translated."


def test_what_was_kept_from_a_player_still_is(today, game):
    gm, player, now = RELEASED[game]["gm"], RELEASED[game]["player"], today[game]["player"]
    sheets = {each["id"]: each for each in gm["campaign"]["characters"]}
    for old, new in zip(player["campaign"]["characters"], now["campaign"]["characters"], strict=True):
        kept = sheets[old["id"]].keys() - old.keys()
        assert kept & new.keys() <= {"effects"}
        if "effects" in kept:  # The rules give players the names of a foe's effects.
            assert all(effect.keys() <= {"id", "name", "exposed"} for effect in new.get("effects", ()))
    texts = {each["number"]: each["text"] for each in gm["events"]}
    for old, new in zip(player["events"], now["events"], strict=True):
        assert not (numbers(texts[old["number"]]) - numbers(old["text"])) & numbers(new["text"]), new
    for secret in ("Лазутчик", "Боится серебра", "Тайна ведущего"):
        assert secret in str(gm)
        assert secret not in str(now)


@each_user
@each_language
def test_the_campaign_and_every_sheet_open(visitors, game, who, language):
    campaign = RELEASED[game][who]["campaign"]
    assert HERO in page(visitors[who], campaign["url"], language)
    for path in ("", "settings/", "rules/", "dice/"):
        assert campaign["name"] in page(visitors[who], campaign["url"] + path, language)
    for character in campaign["characters"]:
        if "url" in character:
            sheet = page(visitors[who], character["url"], language)
            assert all(each["name"] in sheet for each in [character, *character["items"], *character["effects"]])


def test_the_paper_sheet_the_forum_text_and_the_spreadsheet_open(visitors, game):
    campaign = RELEASED[game]["gm"]["campaign"]
    hero, url = hero_in(campaign), campaign["url"]
    forum = [f"{url}forum/{path}" for path in (f"sheet/{hero['id']}", f"turn/{hero['id']}", "party")]
    for path in (f"{hero['url']}paper", f"{url}log.csv", *forum):
        assert HERO in page(visitors["gm"], path)


def test_the_portrait_is_still_there(visitors, game):
    url = hero_in(RELEASED[game]["player"]["campaign"])["url"]
    address = re.search(rf"{url}portrait/\w+\.webp", page(visitors["player"], url))[0]
    assert visitors["player"].get(address).body.startswith(b"RIFF")


def test_the_link_of_a_roll_opens_to_anyone_unless_it_was_secret(server, game):
    rolls = [event for event in RELEASED[game]["gm"]["events"] if event["dice"]]
    assert {roll["secret"] for roll in rolls} == {True, False}
    for roll in rolls:
        if roll["secret"]:
            assert server.visitor().get(roll["url"]).status == 404
        else:
            assert roll["author"] in page(server.visitor(), roll["url"])


def test_an_old_idempotency_key_gives_the_old_roll(visitors, game):
    (roll,) = (each for each in RELEASED[game]["player"]["events"] if each["reason"] == site.KEYED_ROLL["reason"])
    path = f"campaigns/{site.CAMPAIGNS[game]}/actions/roll"
    answer = visitors["player"].api(path, site.KEYED_ROLL, f"{site.KEY} {game}")
    assert (answer.status, answer.json["number"], answer.json["dice"]) == (200, roll["number"], roll["dice"])


def test_an_old_wound_is_undone(visitors, game):
    released, path = RELEASED[game]["gm"], f"campaigns/{site.CAMPAIGNS[game]}"
    wound = released["events"][0]
    assert visitors["gm"].api(f"{path}/actions/undo", {"event": wound["number"]}).status == 201
    assert hero_in(site.ask(visitors["gm"], path))["hp"] == hero_in(released["campaign"])["hp"] + 3


def test_its_export_brings_back_every_character_and_event(visitors, game):
    gm, released = visitors["gm"], RELEASED[game]["gm"]
    copy = gm.api("import", site.ask(gm, f"campaigns/{site.CAMPAIGNS[game]}/export")).json

    def packs(campaign):
        return [(each["name"], [item["name"] for item in each["items"]]) for each in campaign["characters"]]

    assert packs(copy) == packs(released["campaign"])
    events = without({"url", "text", "imported", "undone"}, released["events"])
    copied = site.ask(gm, f"campaigns/{copy['id']}/{site.EVENTS}")["events"]
    assert cut_to(events, [each for each in copied if each["number"] <= events[0]["number"]]) == events


def test_every_answer_of_the_api_keeps_its_keys(visitors, game):
    released = {path: keys for path, keys in records.read_words("api-keys.txt").items() if path.startswith(game)}
    assert records.lost(released, site.api_keys(visitors["gm"], visitors["player"], game)) == {}


def test_the_socket_still_tells_the_version(visitors, game):
    with visitors["player"].watch(site.CAMPAIGNS[game]) as socket:
        assert int(socket.recv(timeout=30)) >= RELEASED[game]["gm"]["events"][0]["number"]
