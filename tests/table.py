"""A campaign with a fixed cast of users, played through the write path."""

from importlib import import_module

import pytest
from django.conf import settings
from django.contrib import auth
from django.core.cache import caches
from django.db.models import Model
from django.test import Client

from campaign.access import member_or_404
from campaign.errors import Rejected
from campaign.log import wording
from campaign.models import Change, Event
from campaign.play import play
from campaign.secrecy import Reader
from tests.factories import CampaignFactory, MemberFactory, UserFactory


def as_ids(value):
    if isinstance(value, list):
        return [as_ids(part) for part in value]
    return value.pk if isinstance(value, Model) else value


def new_session(user):
    """The key of a signed-in session, saved once. `force_login` saves it several times, and the user too."""
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[auth.SESSION_KEY] = str(user.pk)
    session[auth.BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
    session[auth.HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return session.session_key


class Table:
    """The users are "gm", "player", "other" (another player) and "stranger" (no member)."""

    def __init__(self, game, **house_rules):
        self.users = {name: UserFactory(username=name) for name in ("gm", "player", "other", "stranger")}
        self.campaign = CampaignFactory(game=game, gm=self.users["gm"], house_rules=house_rules)
        for name in ("player", "other"):
            MemberFactory(campaign=self.campaign, user=self.users[name])
        self.url = self.campaign.url
        self.game = game
        # The field that sets the maximum, and the fields of a check.
        self.hp_max = "hp_base" if game == "fateclock" else "hp_max"
        self.check = {"rogues": {"ability": "wisdom"}, "fateclock": {"stat": "wisdom"}}.get(game, {})

    def member(self, by="gm"):
        return member_or_404(self.users[by], self.campaign.pk)

    def party(self, by="gm"):
        member = self.member(by)
        return member.campaign.game.party(member)

    def state(self, by="gm"):
        """The characters and the scene, as the API gives them."""
        return self.party(by).as_json()

    def play(self, action, /, by="gm", key="", **fields):
        """Rows may stand for their ids, and an Event for its number."""
        if isinstance(fields.get("event"), Event):
            fields["event"] = fields["event"].number
        return play(
            self.users[by], self.campaign.pk, action, {name: as_ids(value) for name, value in fields.items()}, key
        )

    def do(self, action, /, **fields):
        return self.play(action, **fields).event

    def refused(self, action, /, **fields):
        """Expect a refusal that changes nothing, and return it."""
        before = (self.state(), Event.objects.count(), Change.objects.count(), self.member().campaign.version)
        with pytest.raises(Rejected) as caught:
            self.play(action, **fields)
        assert (self.state(), Event.objects.count(), Change.objects.count(), self.member().campaign.version) == before
        assert caught.value.message
        return caught.value

    def character(self, name="Hero", /, **fields):
        return self.party().find(self.play("create", name=name, **fields).actor_id)

    def hero(self, name="Ёжик", /, by="player", hp=10, **fields):
        """A character with the same maximum HP in either game."""
        return self.character(name, by=by, **{self.hp_max: hp}, **fields)

    def foe(self, name="Гоблин", /, **fields):
        return self.hero(name, by="gm", role="foe", **fields)

    def start_fight(self):
        self.do({"rogues": "initiative", "fateclock": "start_fight"}[self.game])

    def sheet(self, character, by="gm"):
        """The character as the API gives it to this user, or None."""
        return next((each for each in self.state(by)["characters"] if each["id"] == character.pk), None)

    def fresh(self, row):
        """A character or entry as it is now, even if removed."""
        return self.party().find(row.pk) if row.is_character else type(row).objects.get(pk=row.pk)

    def entry(self, character, name):
        character = self.fresh(character)
        return next(entry for kind in character.lists for entry in character.entries(kind) if entry.name == name)

    def read(self, event, by="gm"):
        """The event as the API gives it to this user, or None if they may not see it."""
        member = self.member(by)
        reader = Reader.of(member)
        found = reader.events(member.campaign).filter(pk=event.pk).first()
        return found and wording.as_json(member.campaign, reader.read(found))

    def text(self, event, by="gm"):
        return self.read(event, by)["text"]

    def client(self, by="gm", **headers):
        client = Client(headers=headers)
        client.cookies[settings.SESSION_COOKIE_NAME] = new_session(self.users[by])
        return client

    def press(self, action, /, by="gm", **fields):
        """Post an action as a button on a page does."""
        return self.client(by).post(f"{self.url}actions/{action}", {name: as_ids(v) for name, v in fields.items()})

    def dialog(self, action, /, by="gm", **fields):
        return self.client(by).get(
            f"{self.url}actions/{action}", {name: as_ids(value) for name, value in fields.items()}
        )


@pytest.fixture(autouse=True)
def _no_cached_fragments():
    """Ids start again in every test, so a fragment of one would pass for another's."""
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def new_table(db):
    return Table


@pytest.fixture(params=["rogues", "fateclock"])
def any_table(db, request):
    """The test runs once in each game."""
    return Table(request.param)


@pytest.fixture
def rogues(db):
    return Table("rogues")


@pytest.fixture
def fateclock(db):
    return Table("fateclock")
