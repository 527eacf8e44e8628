"""Pages keep what they have drawn, and must never show it stale."""

import re

import pytest
from django.core.cache import caches
from django.db import connection
from django.test import override_settings
from django.test.utils import CaptureQueriesContext

from campaign import games
from campaign.actions import ACTIONS
from tests.permissions.actions import ACTIONS as PREPARED
from tests.permissions.stage import Stage
from tests.random_play import RandomPlayer

NO_CACHE = {name: {"BACKEND": "django.core.cache.backends.dummy.DummyCache"} for name in caches.settings}
ROLLS = [(game.key, name) for game in games.registry.values() for name, action in game.actions.items() if action.rolls]
# As prepared, these throw no die: the amount is a number, the clock does not strike, or the magic has no formula.
WITHOUT_DICE = {"damage", "heal", "act", "cast", "use_power"}


def panels(table, clients, sheets):
    """What a live update would put on each page."""
    since = f"?since={table.member().campaign.version}"
    pages = [("gm", table.url), ("player", table.url), *sheets]
    return {(who, url): clients[who].get(url + since).text.splitlines() for who, url in pages}


def assert_fresh(table, clients, sheets):
    kept = panels(table, clients, sheets)
    with override_settings(CACHES=NO_CACHE):
        assert kept == panels(table, clients, sheets)


@pytest.fixture
def clients(table, settings):
    settings.ACTIONS_PER_MINUTE = 0
    return {who: table.client(who) for who in ("gm", "player")}


def test_after_any_roll_a_kept_page_is_the_page_drawn_anew(table, clients):
    others = [name for name, action in table.campaign.game.actions.items() if not action.rolls]
    player = RandomPlayer(table, seed=1, without=[*others, *ACTIONS]).seat_the_sample()
    sheets = [("player", table.party().heroes[0].get_absolute_url())]
    rolled = set()
    for event in player.turns():
        assert_fresh(table, clients, sheets)
        if event.dice:
            rolled.add(event.kind)
    assert rolled >= {"roll", "check", "attack", "roll_character"}


@pytest.mark.parametrize(("game", "name"), ROLLS)
def test_each_roll_happens_and_leaves_no_kept_page_stale(db, game, name):
    """Random play passes over a roll that the rules refuse, so here each has its ground prepared."""
    stage = Stage(game)
    _allowed, prepare = PREPARED[game][name]
    fields = prepare(stage)
    sheets = [("player", stage.hero.get_absolute_url())]
    panels(stage, stage.visitors, sheets)

    event = stage.do(name, **fields)

    assert event.dice or name in WITHOUT_DICE
    assert_fresh(stage, stage.visitors, sheets)


def test_each_step_of_a_fight_shows_on_every_kept_page(table, clients):
    hero, foe = table.hero(charisma=1), table.foe()
    follower = table.hero("Паж", by="gm", role="henchman", master=hero)
    sheets = [("player", hero.get_absolute_url()), ("gm", foe.get_absolute_url())]
    table.do("request", targets=[hero], **table.check)
    table.do({"rogues": "initiative", "fateclock": "start_fight"}[table.game])
    steps = [("check", {"actor": hero, **table.check}), ("act", {"actor": hero}), ("act", {"actor": foe})]
    if table.game == "fateclock":
        steps += [(action, {"target": hero, "amount": 1, "pool": "sp"}) for action in ["damage"] * 6 + ["heal"]]
    for target in (follower, foe, hero):
        steps += [("damage", {"target": target, "amount": amount}) for amount in (1, 9, 1)]
    assert_fresh(table, clients, sheets)
    for action, fields in steps:
        table.do(action, reason="step", **fields)
        assert_fresh(table, clients, sheets)


def test_a_wound_reads_the_pack_of_the_wounded_alone(table, clients):
    wounded, whole = table.hero(), table.hero("Друг")
    clients["gm"].get(table.url)
    table.do("damage", target=wounded, amount=1)
    with CaptureQueriesContext(connection) as queries:
        page = clients["gm"].get(table.url).text
    assert [re.search(r"IN \((.*?)\)", each["sql"])[1] for each in queries if '_item"' in each["sql"]] == [
        str(wounded.pk)
    ]
    assert whole.name in page
