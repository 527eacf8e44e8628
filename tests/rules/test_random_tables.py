import pytest

from rules.dice import Dice
from rules.errors import BadInput
from rules.random_tables import read


def spans(text):
    table = read(text)
    return table.formula, [(result.low, result.high, result.text) for result in table.results]


@pytest.mark.parametrize(
    "text",
    [
        "1-3 Rats\n4 A trap\n5-6 2d6 wolves",
        "1–3. Rats\r\n4. A trap\r\n\r\n5–6. 2d6 wolves\r\n",
        "d6\tResult\n1-3\tRats\n4\tA trap\t\n5-6\t2d6 wolves",
        "к6\n 1 - 3) Rats\n4) A  trap\n5 — 6: 2d6 wolves",
        "5-6 — 2d6 wolves\n4 — A trap\n01-03 — Rats",
        "1-3 | Rats |\n4 | A trap |\n5-6 | 2d6 wolves |",
    ],
)
def test_a_table_reads_alike_however_it_was_typed(text):
    assert spans(text) == ("1d6", [(1, 3, "Rats"), (4, 4, "A trap"), (5, 6, "2d6 wolves")])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("01–95 Nothing\n96-00 A dragon", ("1d100", [(1, 95, "Nothing"), (96, 100, "A dragon")])),
        ("1-9 Nothing\n0 A dragon", ("1d10", [(1, 9, "Nothing"), (10, 10, "A dragon")])),
        ("2d6 rats\n10 arrows\nRope", ("1d3", [(1, 1, "2d6 rats"), (2, 2, "10 arrows"), (3, 3, "Rope")])),
        ("- 10 coins\n- 1-3 gems", ("1d2", [(1, 1, "10 coins"), (2, 2, "1-3 gems")])),
        ("1 - Rope\n2 - 10 coins", ("1d2", [(1, 1, "Rope"), (2, 2, "10 coins")])),
        ("2d6\n2-7 Rain\n8-12 Sun", ("2d6", [(2, 7, "Rain"), (8, 12, "Sun")])),
    ],
)
def test_the_dice_follow_from_the_lines(text, expected):
    assert spans(text) == expected


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1-2 a\n\n4 b", "Line 3: no result comes before it for 3."),
        ("1-3 a\n3-4 b", "Line 2: the number 3 is on line 1 too."),
        ("2-7 a\n8-12 b", "Line 1: no result comes before it for 1. For dice such as 2d6"),
        ("d6\n1-5 a", "Line 2: no result comes after it for 6."),
        ("d4\n1-3 a\n4-5 b", "Line 3: 1d4 never rolls 5."),
        ("1. a\nb\nc", "Line 2 has no number, and line 1 has."),
        ("1 a\n3-2 b", "Line 2: the range runs backwards."),
        ("1 a\n2.", "Line 2 has a number and no result."),
        ("d6", "no results"),
        ("1-1001 a", "2 to 1000 sides"),
    ],
)
def test_a_faulty_table_is_refused_by_its_line(text, why):
    with pytest.raises(BadInput) as refused:
        read(text)
    assert why in str(refused.value)


def test_every_face_gives_its_own_result():
    table = read("1-3 a\n4 b\n5-6 c")
    assert "".join(table.roll(Dice(int, [face]))[1] for face in range(1, 7)) == "aaabcc"
