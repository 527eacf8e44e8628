import icepool
import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from rules.dice import Dice
from rules.errors import BadInput
from rules.notation import parse
from tests.dice import given


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("2D6 + 3", "2d6+3"),
        ("Д20", "1d20"),
        ("К20+1д6", "1d20+1d6"),
        ("1d20−8", "1d20-8"),
        ("1d20 – 1 — 2", "1d20-1-2"),
        ("1d20 + -1", "1d20-1"),
        ("-1+d4", "-1+1d4"),
        ("\ufeff 2\u00a0d\u202f6\r\n", "2d6"),
        ("d%", "1d100"),
        ("4D6 KH 3", "4d6kh3"),
        ("2d20kl1", "2d20kl1"),
        ("3d6 × 20", "3d6*20"),
        ("100d1000+1000000", "100d1000+1000000"),
    ],
)
def test_dice_as_people_type_them(text, formula):
    assert (str(parse(text)), parse(text).reason) == (formula, "")


@pytest.mark.parametrize("reason", ["красться", "Дверь", "к двери", "dodge", "kick", "khan", "«Ёж»", "в 3 зале"])
@pytest.mark.parametrize("formula", ["1d20", "1d20+2"])
def test_words_after_the_formula_are_the_reason(formula, reason):
    parsed = parse(f"{formula} {reason}")
    assert (str(parsed), parsed.reason) == (formula, reason)


def test_anything_after_a_hash_is_the_reason():
    assert parse("d20# 1d6 + Дверь ").reason == "1d6 + Дверь"


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("4d6k3", 4),
        ("4d6 k3", 5),
        ("4d6 k", 5),
        ("2d20kh", 5),
        ("4d6 dl1", 5),
        ("d6²", 3),
        ("d6 ²", 4),
        ("d٦", 1),
        ("1d20+", 6),
        ("1d20 + дверь", 8),
        ("1d20 1d6", 6),
        ("1d20 д6", 6),
        ("3d6 х 20", 5),
        ("1d1!", 4),
        ("1.5", 2),
        ("2d", 2),
        ("2 d", 3),
        ("0d6", 1),
        ("d0", 2),
        ("2d6kh3", 6),
        ("2d6kh0", 6),
        ("дверь", 1),
    ],
)
def test_anything_else_is_refused_with_its_position(text, position):
    with pytest.raises(BadInput) as refusal:
        parse(text)
    assert refusal.value.values["position"] == position


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("1000000d6", 100),
        ("50d6+51d6", 100),
        ("d1001", 1000),
        ("1000001", 1_000_000),
        ("d6*1000001", 1_000_000),
        ("d" + "9" * 5000, 200),
    ],
)
def test_a_refusal_names_the_limit(text, limit):
    with pytest.raises(BadInput) as refusal:
        parse(text)
    assert refusal.value.values["limit"] == limit


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [("4d6kh3", (1, 4, 5, 6), 15), ("2d20kl1+1", (9, 3), 4), ("3d6*20-d4*2", (1, 2, 3, 4), 112), ("2*3", (), 6)],
)
def test_a_formula_adds_up_its_terms(text, faces, total):
    assert parse(text).roll(given(*faces)).total == total


def test_every_way_the_dice_can_fall_agrees_with_icepool():
    formula = parse("3d4kh2*2-d4+1")
    rolled = icepool.map(lambda *faces: formula.roll(given(*faces)).total, *[icepool.d4] * 4)
    assert rolled.equals(icepool.d4.highest(3, 2) * 2 - icepool.d4 + 1)


@settings(derandomize=True, max_examples=500, deadline=None)
@for_any(st.text() | st.lists(st.sampled_from([*"0126dДк+-−*×% #²x", "kh", "kl", "2d6", "d20", "ёж"])).map("".join))
def test_any_text_gives_a_formula_that_reads_back_or_a_known_error(text):
    try:
        formula = parse(text)
    except BadInput:
        return
    assert parse(str(formula)).terms == formula.terms
    dice = Dice(lambda sides: sides)
    formula.roll(dice)
    assert len(dice.thrown) <= 100
