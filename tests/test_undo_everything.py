import pytest

from campaign import games
from campaign.models import Event, Undoer
from tests.random_play import RandomPlayer


def everything(table, began):
    campaign = table.member().campaign
    old_entries = Event.objects.filter(number__lte=began).order_by("number").values_list("audience", "ruling")
    return table.state(), campaign.name, campaign.gm_notes, campaign.private_links, campaign.rules, list(old_entries)


@pytest.mark.parametrize("game", games.registry)
@pytest.mark.parametrize("seed", range(3))
def test_undoing_random_play_ends_where_it_began(new_table, settings, game, seed):
    settings.ACTIONS_PER_MINUTE = 0
    table = new_table(game)
    player = RandomPlayer(table, seed, without=["undo"]).seat_the_sample()
    began = table.member().campaign.version
    before = everything(table, began)

    events = player.play(rounds=2)
    assert len({event.kind for event in events}) > 25
    assert everything(table, began) != before
    for event in reversed(events):
        if event.undoer != Undoer.NOBODY:
            table.do("undo", event=event)

    assert everything(table, began) == before
