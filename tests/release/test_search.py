"""Entries that the release wrote are found by what they show today."""

from urllib.parse import quote

from django.db.models import F

from campaign.models import Event
from campaign.turn import Turn
from tests.release import site


def test_an_event_still_gives_its_public_words(rogues):
    event = rogues.do("roll", actor=rogues.character("Ёжик"), formula="d6 На удачу")
    assert {"ежик", "на", "удачу"} <= set(event.search.split())
    assert event.campaign.events.get(search__contains="удачу") == event
    assert "тайна" not in rogues.do("add_foes", name="Волк", weapon="Тайна").search


def test_a_turn_still_writes_an_expression(rogues):
    hero = rogues.hero(gold=2)
    event = Event(campaign=rogues.campaign, number=99)
    Turn(rogues.member(), event).write(hero, gold=F("gold") + 3)
    assert rogues.fresh(hero).gold == 5


def test_old_entries_are_found_by_their_words_in_either_language():
    with site.upgraded() as server:
        player = site.sign_in(server, "player", site.recorded()["tokens"]["player"])
        for campaign in site.CAMPAIGNS.values():
            for words in ("бросок 2д6 удачу", "roll 2d6 УДАЧУ"):
                assert "На удачу" in player.get(f"/campaigns/{campaign}/log?search={quote(words)}").text
