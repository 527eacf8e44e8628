"""Pages keep what they have drawn, and must never show it stale."""

import copy
import inspect
import re
from contextlib import contextmanager
from traceback import walk_stack

import pytest
from django.apps import apps
from django.core.cache import caches
from django.db import connection
from django.template import Context, Template
from django.test import override_settings
from django.test.utils import CaptureQueriesContext

from campaign import games
from campaign.actions import ACTIONS, actions_of
from campaign.live.touched import EVERYONE
from campaign.models import Campaign
from campaign.pages.fragments import Parts
from campaign.pages.memory import SizedCache
from campaign.templatetags.kept import Kept
from sheets.models import Character
from sheets.templatetags import party as party_tags
from tests.permissions.actions import ACTIONS as PREPARED
from tests.permissions.stage import Stage, forgotten_afterwards
from tests.random_play import RandomPlayer

NO_CACHE = {name: {"BACKEND": "django.core.cache.backends.dummy.DummyCache"} for name in caches.settings}
READERS = ("gm", "player", "other")
# As prepared, these throw no die: the amount is a number, the clock does not strike, or there is no formula.
WITHOUT_DICE = {"damage", "heal", "act", "cast", "use_power", "note"}


def panels(table, clients, sheets):
    """What a live update would put on each page."""
    since = f"?since={Campaign.objects.get(pk=table.campaign.pk).version}"
    pages = [*((who, table.url) for who in READERS if who in clients), *sheets]
    answers = {(who, url): clients[who].get(url + since) for who, url in pages}
    return {
        page: each.text.splitlines() if each.status_code == 200 else each.status_code for page, each in answers.items()
    }


def assert_fresh(table, clients, sheets):
    kept = panels(table, clients, sheets)
    with override_settings(CACHES=NO_CACHE):
        assert kept == panels(table, clients, sheets)


@pytest.fixture
def clients(table, settings):
    settings.ACTIONS_PER_MINUTE = 0
    return {who: table.client(who) for who in ("gm", "player")}


@pytest.fixture
def frozen(table, monkeypatch):
    """Collects the running fields, and the packs, that are read in a part which would outlast a change to them."""
    found = set()

    def spy_on(name):
        def read(row):
            if not is_followed(row, name, inspect.currentframe()):
                found.add(name)
            return vars(row)[name]

        return property(read, lambda row, value: vars(row).__setitem__(name, value))

    for model in apps.get_app_config(table.game).get_models():
        for name in getattr(model, "running_fields", ()):
            monkeypatch.setattr(model, name, spy_on(name))

    def entries(character, name, read=Character.entries):
        if name == "items" and character.is_in_play and is_in_steady_part(inspect.currentframe()):
            found.add(name)
        return read(character, name)

    monkeypatch.setattr(Character, "entries", entries)
    return found


def is_in_steady_part(frame):
    parts = (each.f_locals["self"] for each, _line in walk_stack(frame) if each.f_code is Kept.render.__code__)
    return any(part.tag == "steady" for part in parts)


def is_followed(row, name, frame):
    """Whether the part that is being drawn, if any, is redrawn when this field of the row changes."""
    read_through = {name}
    while frame := frame.f_back:
        if frame.f_code is Kept.render.__code__:
            in_key = {part.token.rpartition(".")[2] for part in frame.f_locals["self"].key}
            # `Character.outline` holds the status, and all of a follower.
            return bool(read_through & {"status", *in_key}) or getattr(row, "is_follower", False)
        if frame.f_code is party_tags._draw.__code__:
            character = frame.f_locals["character"]
            return row in (character, character.master)
        read_through.add(frame.f_code.co_name)
    return True


def test_no_kept_part_of_the_sample_reads_a_running_field(table, clients, frozen):
    RandomPlayer(table, seed=1).seat_the_sample()
    panels(table, clients, [("gm", each.get_absolute_url()) for each in table.party().visible])
    assert frozen == set()


def test_a_running_field_in_a_kept_part_is_noticed(table, frozen):
    context = {"character": table.hero(), "campaign": table.campaign, "parts": Parts({})}
    Template('{% load kept %}{% kept "pool" %}{{ character.hp }}{% endkept %}').render(Context(context))
    assert frozen == {"hp"}


def test_a_pack_in_a_steady_part_is_noticed(table, frozen):
    context = {"character": table.hero(), "campaign": table.campaign, "parts": Parts({})}
    Template('{% load kept %}{% steady "arms" %}{{ character.weapons }}{% endsteady %}').render(Context(context))
    assert frozen == {"items"}


def test_after_any_roll_a_kept_page_is_the_page_drawn_anew(table, clients):
    others = [name for name, action in table.campaign.game.actions.items() if not action.rolls]
    player = RandomPlayer(table, seed=1, without=[*others, *ACTIONS]).seat_the_sample()
    sheets = [("player", table.party().heroes[0].get_absolute_url())]
    rolled = set()
    for event in player.turns(rounds=2):
        assert_fresh(table, clients, sheets)
        if event.dice:
            rolled.add(event.kind)
    assert rolled >= {"roll", "check", "attack", "roll_character"}


@contextmanager
def tried_apart(name):
    """The next action finds the database and the cache as this one did."""
    shelf = caches["pages"]._shelf
    entries, size = shelf.entries.copy(), shelf.size
    try:
        with forgotten_afterwards():
            yield
    except Exception as error:
        error.add_note(f"The action: {name}")
        raise
    shelf.entries, shelf.size = entries, size


@pytest.mark.parametrize("game", games.registry)
def test_each_action_happens_and_leaves_nobody_a_stale_page(db, game):
    """Random play passes over an action that the rules refuse, so here each has its ground prepared."""
    first = Stage(game)
    clients, sheets = first.visitors, [(who, first.hero.get_absolute_url()) for who in READERS]
    stored = Campaign.objects.filter(pk=first.campaign.pk)
    panels(first, clients, sheets)
    drawn_at = stored.get().version

    for name in actions_of(games.registry[game]):
        with tried_apart(name):
            stage, (_allowed, prepare) = copy.copy(first), PREPARED[game][name]
            fields = prepare(stage)
            if stored.get().version != drawn_at:
                panels(stage, clients, sheets)

            played = stage.play(name, **fields)

            assert played.event.dice or not played.action.rolls or name in WITHOUT_DICE
            if stored.get().touched == {EVERYONE: played.event.number}:  # Nothing is kept, so one reader will do.
                assert_fresh(stage, {"player": clients["player"]}, [])
            else:
                assert_fresh(stage, clients, sheets)


def test_each_step_of_a_fight_shows_on_every_kept_page(table, clients, frozen):
    hero, foe = table.hero(charisma=1), table.foe()
    follower = table.hero("Паж", by="gm", role="henchman", master=hero)
    sheets = [("player", hero.get_absolute_url()), ("gm", foe.get_absolute_url())]
    table.do("request", targets=[hero], **table.check)
    table.start_fight()
    steps = [("check", {"actor": hero, **table.check}), ("act", {"actor": hero}), ("act", {"actor": foe})]
    if table.game == "fateclock":
        steps += [(action, {"target": hero, "amount": 1, "pool": "sp"}) for action in ["damage"] * 6 + ["heal"]]
    for target in (follower, foe, hero):
        steps += [("damage", {"target": target, "amount": amount}) for amount in (1, 9, 1)]
    assert_fresh(table, clients, sheets)
    for action, fields in steps:
        table.do(action, reason="step", **fields)
        assert_fresh(table, clients, sheets)
    assert frozen == set()


def drawn_again(client, url):
    """The ids of the characters whose packs a page reads."""
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    packs = (re.search(r'_item" WHERE "character_id" IN \((.*?)\)', each["sql"]) for each in queries)
    return {int(pk) for pack in packs if pack for pk in pack[1].split(",")}


def test_a_change_redraws_only_the_lines_that_it_touched(table, clients):
    hero, friend, _third = table.hero(items=[{"name": "Факел"}]), table.hero("Друг"), table.hero("Третий")
    torch, stash = table.entry(hero, "Факел"), table.party().stash
    clients["gm"].get(table.url)
    for action, fields, expected in [
        ("note", {"text": "Темнеет."}, []),
        ("damage", {"target": hero, "amount": 1}, [hero]),
        ("edit", {"actor": friend, "name": "Враг"}, [friend, stash]),
        ("edit_item", {"actor": hero, "item": torch, "name": "Свеча"}, [hero]),
        ("give", {"actor": hero, "item": torch, "target": friend}, [hero, friend]),
        ("give", {"actor": friend, "item": torch, "target": stash}, [friend, stash]),
        ("take", {"actor": hero, "item": torch}, [hero, stash]),
    ]:
        table.do(action, **fields)
        assert drawn_again(clients["gm"], table.url) == {each.pk for each in expected}, action


def test_an_edit_of_one_item_draws_that_line_of_the_pack_alone(table, clients):
    hero = table.hero(items=[{"name": name} for name in ("Факел", "Мел", "Лом")])
    sheets = [("player", hero.get_absolute_url())]
    panels(table, clients, sheets)
    table.do("edit_item", actor=hero, item=table.entry(hero, "Мел"), name="Уголь")
    drawn = [each.name for each in clients["player"].get(hero.get_absolute_url()).templates]
    assert drawn.count("sheets/item_tools.html") == 1
    assert "sheets/notes.html" not in drawn
    for name in ("Факел", "Лом"):  # The lines that stay move up, or become the last.
        table.do("remove_item", actor=hero, item=table.entry(hero, name))
        assert_fresh(table, clients, sheets)


def test_a_followers_line_goes_to_its_masters_new_player(table, clients):
    hero = table.hero(charisma=1)
    table.hero("Паж", by="gm", role="henchman", master=hero)
    panels(table, clients, [])
    table.do("reassign", actor=hero, player=table.users["other"])
    assert_fresh(table, clients, [])


def test_the_cache_drops_the_least_recently_used_to_stay_within_its_bytes():
    cache = SizedCache("bounded", {"OPTIONS": {"MAX_BYTES": 100_000}})
    for number in range(20):
        cache.set(f"page {number}", (1, {"part": "x" * 20_000}))
        cache.get("page 0")
    cache.set("huge", "x" * 90_000)
    assert [number for number in range(20) if cache.get(f"page {number}")] == [0, 17, 18, 19]
    assert cache.get("huge") is None
