"""A marker is planted in every kind of secret, and found in no answer that a player or a stranger can get."""

import json
import re

import pytest
from django.urls import reverse

from campaign.actions import actions_of
from campaign.models import Event, Topic
from tests.permissions.actions import ACTIONS
from tests.permissions.stage import Stage, forgotten_afterwards
from tests.permissions.test_routes import SERVED
from tests.table import as_ids

# Every secret number is between 77000 and 77999. Tokens and hashes hold digits too, hence the bounds.
MARKER = re.compile(r"маркер\w*|(?<![\w.])77\d{3}(?!\w)", re.IGNORECASE)
FOE_NUMBERS = {
    "rogues": {"hp_max": 77500, "armour_base": 77100, "morale": 77200, "gold": 77300},
    "fateclock": {"hp_base": 77500, "ac_base": 77100, "sp_base": 77200, "strength": 77300, "wisdom": 77400},
}


class Secrets(Stage):
    """The one who pries is "player". Some of the secrets are those of "other"."""

    def __init__(self, game):
        super().__init__(game)
        self.do("edit_campaign", gm_notes="маркер_кампании")
        self.do("edit", actor=self.hero, gm_notes="маркер_о_герое", hp=4)
        self.friend = self.character("Друг", by="other", private_notes="маркер_личный", charisma=2)
        self.do("edit", by="other", actor=self.friend, private_notes="маркер_личный_снова")
        self.plant_in_foes()
        self.plant_in_the_hidden()
        self.plant_in_rolls()
        self.plant_on_the_map()
        self.strangers = [self.ogre, self.lurker, self.spy, self.servant, self.friend, self.party().bestiary[0]]

    def plant_in_foes(self):
        items = [{"name": "Дубина", "kind": "weapon", "damage": "1d6", "description": "маркер_дубины"}]
        items.append({"name": "маркер_клада", "quantity": 77600})
        notes = {name: f"маркер_{name}" for name in ("notes", "private_notes", "gm_notes")}
        self.ogre = self.character("Огр", role="foe", xp=77700, items=items, **notes, **FOE_NUMBERS[self.game])
        self.do("edit", actor=self.ogre, hp=77450, reason="маркер_правки")
        self.do("undo", event=self.do("edit", actor=self.ogre, hp=77440))
        # Players see the name of a foe's effect, but not its numbers.
        self.do("add_effect", actor=self.ogre, name="Чары", stat="charisma", value=77600)
        self.do("award_xp", targets=[self.ogre], amount=1)
        self.do("attack", by="player", actor=self.hero, target=self.ogre)
        self.do("undo", event=self.do("damage", by="player", actor=self.hero, target=self.ogre, amount=3))
        self.do("heal", target=self.ogre, amount=2)
        self.do("roll", actor=self.ogre, formula="d20+77800")
        self.do("damage", actor=self.ogre, target=self.friend, amount="d4-77800")
        self.do("check", actor=self.ogre, **self.check, modifier=77000 if self.game == "rogues" else 0)
        self.do("save_foe", actor=self.ogre)
        self.do("edit", actor=self.party().bestiary[0], name="маркер_бестиария")

    def plant_in_the_hidden(self):
        self.do("add_foes", name="маркер_засады ×2", hidden=True)
        self.lurker = self.party().foes[-1]
        self.spy = self.character("маркер_шпиона", hidden=True, charisma=2, items=[{"name": "маркер_кинжала"}])
        self.servant = self.character("Слуга", role="henchman", master=self.spy)
        self.character("маркер_тени", role="henchman", master=self.friend, hidden=True)
        self.do("archive", actor=self.character("маркер_архива", hidden=True))
        self.do("damage", targets=[self.lurker, self.servant], amount=1)
        self.do("request", targets=[self.spy], reason="маркер_просьбы", **self.check)
        if self.game == "fateclock":
            self.do("request", targets=[self.hero], difficulty=77900, hide_difficulty=True, **self.check)
            self.do("answer", by="player", actor=self.hero, request=self.party().requests[-1])
            self.do("request", targets=[self.hero], difficulty=77901, hide_difficulty=True, **self.check)

    def plant_in_rolls(self):
        for by in ("gm", "other"):
            secretly = {"by": by, "secret": True}
            self.do("roll", formula="d20+77001 маркер_броска", **secretly)
            self.do("check", actor=self.friend, reason="маркер_проверки", **self.check, **secretly)
            self.do("attack", actor=self.friend, target=self.ogre, reason="маркер_атаки", **secretly)
            self.do("heal", target=self.friend, amount="d4 маркер_лечения", **secretly)
            self.do("undo", by=by, event=self.do("note", text="маркер_заметки", **secretly))
        self.do("undo", event=self.do("reveal", event=self.do("roll", formula="d6 маркер_оговорки", secret=True)))

    def plant_on_the_map(self):
        self.do("set_map", width=5, height=4)
        for character, square in ((self.lurker, "B2"), (self.spy, "A2"), (self.ogre, "C1"), (self.friend, "D1")):
            self.do("place", actor=character, square=square)
        self.do("drop_side", side="foes")
        self.do("move", actor=self.spy, to="B1")

    def addresses(self):
        """Every route, with everything that could stand in it."""
        parts = {
            "campaign_id": [self.campaign.pk],
            "character_id": [each.pk for each in (self.hero, *self.strangers)],
            "target_id": [self.ogre.pk, self.lurker.pk],
            "token": Event.objects.values_list("token", flat=True),
            "after": [0],
            "until": [self.member().campaign.version],
            "number": Event.objects.values_list("number", flat=True),
        }
        for name, needed in SERVED:
            if "campaign_id" in needed or "token" in needed or name in ("home", "api:campaigns"):
                variants = [{}]
                for part in needed:
                    variants = [known | {part: value} for known in variants for value in parts.get(part, ())]
                yield from (reverse(name, kwargs=known) for known in variants)
        yield from (f"{self.url}map/plan?actor={self.spy.pk}&square={square}&tap=1" for square in ("B1", "B2", "C1"))
        log = f"{self.url}log?topic="
        yield from (f"{self.url}?since=0&topic=all", f"{self.hero.get_absolute_url()}?since=0")
        yield from (f"{log}{topic}" for topic in Topic.values)
        yield from (f"{log}all&before={number}" for number in range(1, 100, 20))
        yield from (f"{log}all&character={each.pk}" for each in self.strangers)
        yield f"/api/v1/campaigns/{self.campaign.pk}/events?limit=200"


def markers_in(response):
    body = b"".join(response.streaming_content) if response.streaming else response.content
    return set(MARKER.findall(body.decode(errors="replace") + str(response.headers)))


@pytest.fixture(params=["rogues", "fateclock"])
def secrets(db, request):
    return Secrets(request.param)


def test_no_page_or_route_gives_a_secret_away(secrets):
    addresses = list(secrets.addresses())
    # The GM goes first, so that whatever is cached holds the secrets.
    for_the_gm = {address: markers_in(secrets.visitors["gm"].get(address)) for address in addresses}
    found = set().union(*for_the_gm.values())
    assert "маркер_броска" in for_the_gm[f"{secrets.url}log.csv"]
    assert {"маркер_кампании", "маркер_личный_снова", "маркер_шпиона", "маркер_броска", "77500", "77800"} <= found
    # A post is for everyone, whoever copies it.
    assert {address: markers for address, markers in for_the_gm.items() if markers and "/forum/" in address} == {}

    for who in ("player", "outsider", "anonymous"):
        leaks = {address: markers_in(secrets.visitors[who].get(address)) for address in addresses}
        assert {address: markers for address, markers in leaks.items() if markers} == {}, who


def test_a_search_does_not_even_say_that_a_secret_is_there(secrets):
    for words in ("маркер", "77", "шпиона"):
        assert "data-number" not in secrets.visitors["player"].get(f"{secrets.url}log", {"search": words}).text
    assert "data-number" in secrets.visitors["gm"].get(f"{secrets.url}log", {"search": "маркер"}).text


def test_no_dialog_result_or_refusal_gives_a_secret_away(secrets):
    client, leaks = secrets.visitors["player"], {}
    for name, form in actions_of(secrets.campaign.game).items():
        url = f"{secrets.url}actions/{name}"
        with forgotten_afterwards():
            for sent in attempts(secrets, name, form):
                with forgotten_afterwards():
                    answers = [client.get(url, sent), client.post(url, sent, headers={"HX-Trigger": "action-form"})]
                if markers := set().union(*map(markers_in, answers)):
                    leaks[name, json.dumps(sent)] = markers
    assert leaks == {}


def attempts(secrets, name, form):
    """The action as it is meant, and then aimed at each secret."""
    allowed, prepare = ACTIONS[secrets.game][name]
    if "player" not in allowed:
        return [{}]
    good = {field: as_ids(value) for field, value in prepare(secrets).items()}
    fields = form(secrets.member(), good).fields
    aimed = [
        {field: each.pk}
        for field in ("actor", "target", "targets", "master")
        if field in fields
        for each in (secrets.ogre, secrets.spy, secrets.friend)
    ]
    if "event" in fields:
        aimed += [{"event": number} for number in Event.objects.values_list("number", flat=True)]
    if name == "edit":
        aimed += [{"gm_notes": "x", "was": '{"gm_notes": ""}'}]
    return [good | aim for aim in [{}, *aimed]]
