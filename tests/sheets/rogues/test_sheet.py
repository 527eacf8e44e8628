"""What the sheet tells its player at a glance."""

import pytest


@pytest.fixture
def page(rogues):
    return lambda character, by="player": rogues.client(by).get(character.get_absolute_url()).text


def test_a_bow_shows_its_shots(rogues, hero, page):
    rogues.do("add_item", actor=hero, name="СТРЕЛЫ", quantity=5, bundle=20)
    assert "1d6 · 7 left" in page(hero)


def test_a_shooter_in_a_fight_has_the_melee_switch_among_the_weapons(rogues, hero, page):
    brawler = rogues.character("Brawler", by="player")
    assert page(hero).count(">in melee</button>") == 1
    rogues.do("initiative")
    assert [page(each).count(">in melee</button>") for each in (hero, brawler)] == [2, 1]


@pytest.mark.parametrize(("hp", "notice"), [(1, "Level up"), (0, "one more wound kills"), (-1, "This story is over")])
def test_the_fallen_are_told_what_next_and_offered_no_level(rogues, hero, page, hp, notice):
    rogues.do("edit", actor=hero, hp=hp, xp=1000)
    assert notice in page(hero)
    assert ("Level up" in page(hero)) is (hp > 0)


def test_an_empty_pack_says_how_to_fill_it(rogues, hero, page):
    assert "Visit the shop" in page(rogues.character(by="player"))
    assert "Visit the shop" not in page(hero)
