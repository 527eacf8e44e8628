"""A campaign in mid-play, and everyone who might knock on its door."""

from base64 import b64encode
from contextlib import contextmanager

from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from grimuar.accounts.models import Token
from sheets.actions.portraits import SetPortrait
from sheets.library.shelves import shelved
from tests.factories import CampaignFactory, MemberFactory, UserFactory
from tests.table import Table

# Who is let in. The owner is "player"; an "outsider" is the GM of another campaign.
NOBODY = frozenset()
GM = frozenset({"gm"})
OWNER = GM | {"player"}
MEMBERS = OWNER | {"other"}
SIGNED_IN = MEMBERS | {"stranger", "outsider"}
ANYONE = SIGNED_IN | {"anonymous"}

HERO = "Ёжик-в-тумане"


class Stage(Table):
    def __init__(self, game):
        super().__init__(game)
        self.users["outsider"] = UserFactory(username="outsider")
        self.elsewhere = CampaignFactory(game=game, gm=self.users["outsider"])
        # With a second GM, the first is free to leave.
        MemberFactory(campaign=self.campaign, is_gm=True)

        self.hero = self.character(HERO, by="player", hp=3, items=[{"name": "Факел"}, {"name": "Верёвка"}])
        self.torch = self.entry(self.hero, "Факел")
        self.foe = self.character("Гоблин", role="foe")
        self.stash = self.party().stash

        self.visitors = {"anonymous": Client()}
        for name, user in self.users.items():
            self.visitors[name] = self.client(name, authorization=f"Bearer {Token.objects.issue(user, 'Tests')}")

    def after(self, action, /, **fields):
        """Prepare the ground as the GM, in a chain: `stage.after(...).acting(...)`."""
        self.do(action, **fields)
        return self

    def acting(self, **fields):
        """The fields of an action by the hero."""
        return {"actor": self.hero, **fields}

    def with_portrait(self):
        self.after(SetPortrait, **self.acting(picture=b64encode(b"a picture").decode()))
        self.hero = self.fresh(self.hero)
        return self

    def shelved(self):
        """A new item of the library."""
        self.do("add_item", actor="library", name="Лампа")
        return shelved(type(self.hero), self.campaign, "items").latest("pk")

    def encounter(self):
        return self.after("add_encounter", name="Склеп", text="Пахнет сыростью").campaign.encounters.last()

    def added(self, noun, **fields):
        """A new entry on the hero's sheet."""
        self.do(f"add_{noun}", actor=self.hero, name="Новинка", **fields)
        return self.entry(self.hero, "Новинка")


def everything_stored():
    """In plain SQL, since the tests ask for it so often."""
    stored = {}
    with connection.cursor() as cursor:
        for model in apps.get_models():
            cursor.execute(f"SELECT * FROM {model._meta.db_table} ORDER BY {model._meta.pk.column}")
            stored[model] = cursor.fetchall()
    return stored


@contextmanager
def forgotten_afterwards():
    """Each visitor finds the campaign as the first one did."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def no_writes():
    with CaptureQueriesContext(connection) as queries:
        yield
    assert [query["sql"] for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))] == []


def is_turned_away(response):
    is_asked_to_sign_in = response.status_code == 302 and "?next=" in response.url
    return is_asked_to_sign_in or response.status_code in (401, 403, 404, 405)
