"""Run by `test_recipe.py`, under the settings that install these games."""

import html
import re
from urllib.parse import urldefrag, urljoin

import pytest
from django.core.management import call_command
from django.test import Client

from campaign.actions import actions_of
from campaign.models import Wait
from grimuar.accounts.models import Token
from tests.random_play import RandomPlayer

LINK = re.compile(r'\s(?:href|src|hx-get|data-post|data-paper)="([^"]*)"')
BUTTON = re.compile(r'hx-post="[^"]*/actions/(\w+)"')
# What tells apart addresses of one kind.
PARTICULARS = re.compile(r"(?<=^/r/)[\w-]+|\d+")


@pytest.fixture(params=["skirmish", "elder"])
def table(request, new_table, settings):
    settings.ACTIONS_PER_MINUTE = 0
    table = new_table(request.param)
    table.ally = table.hero(grit=1, items=[{"name": "Torch", "quantity": 3}, {"name": "Rope"}])
    table.do("add_foes", name="Rat ×2")
    table.rat, table.other_rat = table.party().foes
    if table.game == "elder":
        for bearer in (table.ally, table.rat):
            table.do("add_effect", actor=bearer, name="Dazed")
    return table


def body(response):
    return b"".join(response.streaming_content) if response.streaming else response.content


def api(table, path, data=None, by="gm"):
    client = Client(headers={"Authorization": f"Bearer {Token.objects.issue(table.users[by], 'Tests')}"})
    address = f"/api/v1/{path}"
    response = client.get(address) if data is None else client.post(address, data, "application/json")
    assert response.status_code < 300, body(response)
    return response


class Wanderer:
    """Follows one link of each kind, as far as the campaign's pages lead."""

    def __init__(self, table, by):
        self.table = table
        self.client = table.client(by)
        # The styles show a player only the latest of their undo buttons.
        self.kinds = {"/campaigns//actions/undo?event="} if by == "player" else set()

    def faults(self, *starts):
        ahead, faults = [urljoin(self.table.url, start) for start in starts], []
        actions = actions_of(self.table.member().campaign.game)
        while ahead:
            response = self.client.get(address := ahead.pop(), follow=True)
            if response.status_code != 200:
                faults.append(f"{address}: {response.status_code}")
            page = body(response).decode() if "html" in response["Content-Type"] else ""
            faults += [f"{address}: no action {name}" for name in BUTTON.findall(page) if name not in actions]
            for link in (urldefrag(urljoin(address, html.unescape(link))).url for link in LINK.findall(page)):
                kind = PARTICULARS.sub("", link)
                if link.startswith((self.table.url, "/r/", "/watch/")) and kind not in self.kinds:
                    self.kinds.add(kind)
                    ahead.append(link)
        return faults


@pytest.mark.parametrize("by", ["gm", "player"])
def test_every_link_and_button_leads_somewhere(table, by):
    ally, wanderer = table.ally, Wanderer(table, by)
    sheets = [each.get_absolute_url() for each in ([ally, table.rat] if by == "gm" else [ally])]
    pages = ["", *sheets, *(f"{sheet}menu" for sheet in sheets)]
    table.do("check", by="player", actor=ally)
    table.do("save_foe", actor=table.rat)
    table.do("add_table", name="Weather", text="Rain\nSun")
    table.do("request", targets=[ally])
    table.do("share_watch")
    assert wanderer.faults(*pages, "/", "/campaigns/new/") == []

    table.do("set_map", width=4, height=4)
    for character, square in ((ally, "A1"), (table.rat, "B2")):
        table.do("place", actor=character, square=square)
    on_map = [*pages, f"map/plan?actor={ally.pk}&square=B2", f"map/plan?actor={ally.pk}&square=A2"]
    assert wanderer.faults(*on_map) == []

    table.do("next_round")
    table.do("damage", target=table.other_rat, amount=9)
    assert wanderer.faults(*on_map) == []

    table.do("remove_map")
    assert wanderer.faults(*pages) == []
    assert {"/campaigns//characters//aim/", "/campaigns//rules/", "/campaigns//actions/give?actor=&item="} <= (
        wanderer.kinds
    )


def test_every_dialog_opens(table):
    gm = table.client()
    actions = actions_of(table.member().campaign.game)
    assert [name for name in actions if gm.get(f"{table.url}actions/{name}").status_code != 200] == []


def test_a_fight_is_worded_and_undone(table):
    ally, rat, before = table.ally, table.rat, table.state()
    events = [
        table.do("check", actor=ally, dice="4"),
        table.do("roll_character", by="other"),
        table.do("set_map", width=4, height=4),
        table.do("place", actor=ally, square="A1"),
        table.do("next_round"),
        table.do("move", by="player", actor=ally, to="B2"),
        table.do("damage", by="player", actor=ally, target=rat, amount=6),
        table.do("heal", target=ally, amount="d4"),
        table.do("clear_dead"),
        table.do("award_xp", targets=[ally], amount=5),
        table.do("give", by="player", actor=ally, item=table.entry(ally, "Torch"), target=table.party().stash),
    ]
    assert table.text(events[0], by="player").startswith("Ёжик: Grit")
    assert all(table.text(event, by="player") for event in events)
    assert [foe.name for foe in table.party().foes] == ["Rat 2"]

    for event in reversed(events):
        table.do("undo", event=event)
    assert table.state() == before


def test_any_shared_action_is_played_and_worded_or_refused(table):
    events = RandomPlayer(table, seed=1).play()
    assert len({event.kind for event in events}) > 20
    assert all(table.text(event) for event in events)


def test_a_check_and_a_post_are_waited_for(table):
    table.do("request", targets=[table.ally])
    table.do("await_posts", targets=[table.ally])
    waits = Wait.objects.filter(user=table.users["player"])
    assert {wait.why for wait in waits.all()} == {"request", "post"}

    table.do("answer", by="player", actor=table.ally, request=table.party().requests[0])
    assert not waits.exists()


def test_the_api_rolls_and_keeps_a_foe_veiled(table):
    campaign = f"campaigns/{table.campaign.pk}"
    rolled = api(table, f"{campaign}/actions/check", {"actor": table.ally.pk, "dice": [4]}).json()
    ally, rat, _other_rat = api(table, campaign, by="player").json()["characters"]

    assert (rolled["total"], rolled["success"], ally["grit"]) == (5, True, 1)
    assert rat.keys() == {"id", "name", "role", "status", "square"}


@pytest.mark.parametrize("table", ["elder"], indirect=True)
def test_a_foes_effects_stay_secret_in_a_game_of_the_release(table):
    table.do("add_effect", actor=table.rat, name="Doomed")
    table.do("set_map", width=4, height=4)
    table.do("place", actor=table.rat, square="B2")
    player = table.client("player")

    for address in (table.url, table.ally.get_absolute_url(), f"{table.url}map/plan?square=B2"):
        assert "Doomed" not in player.get(address).text


def test_a_turn_goes_to_the_forum(table):
    table.do("check", by="player", actor=table.ally)
    post = table.client("player").get(f"{table.url}forum/turn/{table.ally.pk}").text
    assert "Grit" in post
    assert "HP 6/10" in post


def test_a_campaign_and_a_hero_come_back_from_their_files(table):
    campaign = f"campaigns/{table.campaign.pk}"
    table.do("set_map", width=4, height=4)
    table.do("place", actor=table.ally, square="B2")

    copy = api(table, "import", body(api(table, f"{campaign}/export"))).json()
    hero = body(api(table, f"{campaign}/characters/{table.ally.pk}/export"))
    api(table, f"campaigns/{copy['id']}/characters/import", hero)

    heroes = [each for each in api(table, f"campaigns/{copy['id']}").json()["characters"] if each["role"] == "pc"]
    assert [(each["grit"], len(each["items"]), each["square"]) for each in heroes] == [(1, 2, "B2"), (1, 2, None)]


def test_a_sample_starts(table):
    assert "Recruit" in table.client().post(f"/campaigns/sample/{table.game}/", follow=True).text


def test_a_game_of_the_release_needs_no_new_migration(db):
    call_command("makemigrations", "elder", check=True, dry_run=True)
