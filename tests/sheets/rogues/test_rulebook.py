import re

import pytest


def page(table, path, language="en", by="player", **query):
    return table.client(by, accept_language=language).get(table.url + path, query)


@pytest.mark.parametrize(("language", "words"), [("en", "Gold: 250"), ("ru", "Золотые: 250")])
def test_the_rules_use_the_campaigns_figures_and_credit_knave(new_table, language, words):
    table = new_table("rogues", overcast_gold=250)
    text = page(table, "rules/", language).text
    assert all(part in text for part in (words, "Ben Milton", "CC BY 4.0", f'href="{table.url}spells/"'))


def test_both_languages_have_the_same_sections_and_marks(rogues):
    landmarks = re.compile(r'<section id="\S+"|class="reading[^"]*"')
    en, ru = (landmarks.findall(page(rogues, "rules/", each).text) for each in ("en", "ru"))
    assert en == ru
    assert {'class="reading"', 'class="reading ours"'} < set(en)


def test_the_spells_can_be_searched_and_read_at_any_level(rogues):
    assert page(rogues, "spells/").text.count("<article") == 100
    found = page(rogues, "spells/", "ru", search="sleep", level=5).text
    assert found.count("<article") == 1
    assert "5 существ" in found


def test_a_bad_level_is_explained(rogues):
    assert "Enter a whole number" in page(rogues, "spells/", level="L").text


def test_only_the_gm_is_offered_rings(rogues):
    assert ["add_ring" in page(rogues, "spells/", by=by).text for by in ("gm", "player")] == [True, False]


def test_the_spells_belong_to_this_games_members(rogues):
    assert page(rogues, "spells/", by="stranger").status_code == 404


def test_another_game_has_no_such_page(fateclock):
    assert page(fateclock, "spells/").status_code == 404
