import pytest

from campaign import turn
from campaign.models import Event


@pytest.fixture(autouse=True)
def _every_die_shows_its_top_face(monkeypatch):
    monkeypatch.setattr(turn, "fair_die", lambda sides: sides)


def counts(table, by):
    page = table.client(by).get(f"{table.url}dice/")
    return {histogram.player: dict(histogram.counts) for histogram in page.context["histograms"]}


def test_every_d20_that_the_server_rolled_counts_and_no_other_die(any_table):
    any_table.do("roll", formula="2d20kh1+d6")
    any_table.do("roll", formula="2d20kh1+d6")
    any_table.do("undo", event=any_table.do("roll", formula="2d20", dice=[3]))
    Event.objects.filter(pk=any_table.do("roll", formula="d20").pk).update(imported=True)
    any_table.do("roll", by="player", formula="d6")
    assert counts(any_table, "player") == {"gm": {20: 5}}


def test_only_rolls_that_the_reader_may_see_count(any_table):
    any_table.do("roll", by="player", formula="d20", secret=True)
    any_table.do("roll", actor=any_table.foe(hidden=True), formula="d20")
    assert counts(any_table, "gm") == {"gm": {20: 1}, "player": {20: 1}}
    assert counts(any_table, "player") == {"player": {20: 1}}
    assert counts(any_table, "other") == {}


def test_the_fair_line_stands_at_a_twentieth_of_the_rolls(rogues):
    rogues.do("roll", formula="20d20")
    page = rogues.client().get(f"{rogues.url}dice/").text
    assert ('height="60"' in page, 'y1="3"' in page, "20 rolls, average 20" in page) == (True, True, True)
