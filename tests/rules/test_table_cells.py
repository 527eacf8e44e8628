import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.errors import BadInput
from rules.fateclock.statblocks import stars
from rules.rogues.statblocks import bonus, duration, hit_dice, price, save
from rules.tables import cells
from rules.tables.escaping import guarded, unguarded


@pytest.mark.parametrize(
    ("cell", "level", "hp", "rest"),
    [
        ("3**", 3, 12, "**"),
        ("2+1", 2, 9, ""),
        ("1-1", 1, 3, ""),
        ("11+2* (+9)", 11, 46, "* (+9)"),
        ("1/2 (1d4)", 1, 2, " (1d4)"),
        ("½", 1, 2, ""),
        ("0,5", 1, 2, ""),
        ("1½", 1, 6, ""),
        ("4d8+1", 4, 17, ""),
        ("1 Hit Point", 0, 1, ""),
        ("25", 25, 100, ""),
    ],
)
def test_hit_dice(cell, level, hp, rest):
    assert hit_dice(cell) == cells.Read(level, rest, {"hp_max": hp})


@pytest.mark.parametrize(
    ("reader", "cell", "value", "rest"),
    [
        (cells.number, "14 (11)", 14, " (11)"),
        (cells.number, "1 200", 1200, ""),
        (cells.number, "7.0", 7, ""),
        (cells.feet, "60 футов", 60, ""),
        (cells.formula, "2d6 укус", "2d6", " укус"),
        (cells.formula, "1d6 + 2 и яд", "1d6 + 2", " и яд"),
        (cells.formula, "1d6 + 1d4/round", "1d6", " + 1d4/round"),
        (cells.formula, "1d8+poison", "1d8", "+poison"),
        (cells.formula, "1d4/1d4", "1d4", "/1d4"),
        (cells.formula, "Ld6+L fire", "Ld6+L", " fire"),
        (price, "1 зм 5 см", 150, ""),
        (price, "2,5 gp each", 250, " each"),
        (bonus, "13/+3", 3, ""),
        (save, "Dex (half)", "dexterity", ""),
        (stars, "★★★", 3, ""),
        (stars, "4★", 4, ""),
    ],
)
def test_a_cell_gives_the_value_that_it_begins_with(reader, cell, value, rest):
    read = reader(cell)
    assert (read.value, read.rest) == (value, rest)


@pytest.mark.parametrize(
    ("reader", "cell"),
    [
        *((cells.number, cell) for cell in ("1.200", "1,5", "2d8", "1/2", "1e3", "5k", "много")),
        *((cells.formula, cell) for cell in ("1-6", "2d", "1.5", "2 claws 1d4", "Lightning")),
        *((hit_dice, cell) for cell in ("3-5", "1d4 hp", "2/3", "1.2", "varies")),
        (cells.feet, "10 м"),
        (duration, "10 минут за уровень"),
    ],
)
def test_what_is_unclear_gives_no_value(reader, cell):
    with pytest.raises(BadInput):
        reader(cell)


@pytest.mark.parametrize(
    "cell", ["01.фев", "2-Jan", "Jan-02", "02.01.2025", "2025-01-02 00:00:00", "1/2/2025", "01.02"]
)
def test_dates_are_known(cell):
    assert cells.is_date(cell)


@given(st.text("=+-@',;\"\n\t1/0 a"))
def test_guarded_text_reads_back_and_starts_no_formula(text):
    assert unguarded(guarded(text)) == text
    assert not guarded(text).startswith(tuple("=+-@"))
