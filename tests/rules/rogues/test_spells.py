import re

import pytest

from rules.rogues import spells
from rules.rogues.spells import SPELLS, Reach
from tests.dice import given


def test_a_d100_reaches_the_first_spell_and_the_last():
    assert len(SPELLS) == 100
    assert [spells.roll(given(face)).name.en for face in (1, 100)] == ["Adhere", "X-Ray Vision"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_spell_has_its_own_name_and_nothing_left_to_work_out(language):
    castings = [spell.cast_by(3, language) for spell in SPELLS.values()]
    assert len({casting.name for casting in castings}) == 100
    assert [casting.text for casting in castings if re.search(r"\bL\b|[{|}×]", casting.text)] == []


def test_both_languages_give_the_same_numbers():
    for spell in SPELLS.values():
        en, ru = (sorted(re.findall(r"\d+", spell.cast_by(7, language).text)) for language in ("en", "ru"))
        assert en == ru, spell.key


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (1, "1 существо"),
        (2, "2 существа"),
        (5, "5 существ"),
        (11, "11 существ"),
        (14, "14 существ"),
        (21, "21 существо"),
    ],
)
def test_russian_nouns_agree_with_the_level(level, words):
    assert SPELLS["sleep"].cast_by(level, "ru").text == f"Вы погружаете {words} в чуткий сон."


@pytest.mark.parametrize(("level", "words"), [(1, "1 creature "), (21, "21 creatures ")])
def test_english_nouns_agree_with_the_level(level, words):
    assert words in SPELLS["sleep"].cast_by(level, "en").text


def test_a_spell_lasts_ten_minutes_a_level_and_reaches_forty_feet():
    casting = SPELLS["sleep"].cast_by(3, "en")
    assert (casting.minutes, casting.rounds, casting.range_feet, casting.resisted) == (30, None, 40, True)


@pytest.mark.parametrize(
    ("key", "minutes", "rounds"),
    [("manse", 24 * 60, None), ("anthropomorphize", 48 * 60, None), ("push", None, 1), ("knock", None, None)],
)
def test_some_spells_have_a_duration_of_their_own(key, minutes, rounds):
    casting = SPELLS[key].cast_by(2, "en")
    assert (casting.minutes, casting.rounds) == (minutes, rounds)


def test_a_spell_on_oneself_has_no_range():
    casting = SPELLS["haste"].cast_by(1, "en")
    assert (casting.reach, casting.range_feet, casting.resisted) == (Reach.SELF, None, False)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("L жаб", "3 жаб"),
        ("L+1, L + 2", "4, 5"),
        ("L×10ft, L x 10, Lх10, L*10", "30ft, 30, 30, 30"),
        ("Ld6, Lк8", "3d6, 3к8"),
        ("L + 1d6", "3 + 1d6"),
        ("Light an L-shaped XL hall {0} %s", "Light an L-shaped XL hall {0} %s"),
    ],
)
def test_the_gms_own_spell_is_worked_out_too(written, read):
    casting = spells.custom("Жабы", written).cast_by(3, "ru")
    assert (casting.name, casting.text, casting.minutes) == ("Жабы", read, 30)


def test_search_reads_names_and_texts_in_both_languages():
    assert [spell.key for spell in spells.search("СОЛЕНЫЙ")] == ["upwell"]
    assert [spell.key for spell in spells.search("piranhas")] == ["swarm"]
