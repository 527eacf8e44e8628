import re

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
        ("d20 (+3)", "1d20+3"),
        ("d20 +3.", "1d20+3"),
        ("d20 (+3).", "1d20+3"),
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
        ("d20+3.5", 6),
        ("d20 (+3)*2", 8),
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


@pytest.mark.parametrize(
    ("text", "formula", "reason"),
    [
        ("d20 скрытность +3", "1d20+3", "скрытность"),
        ("d20 скрытность+3", "1d20+3", "скрытность"),
        ("d20 + 3 скрытность", "1d20+3", "скрытность"),
        ("d20 +3 к скрытности", "1d20+3", "к скрытности"),
        ("d20 атака (+3)", "1d20+3", "атака"),
        ("d20 атака ＋ d4", "1d20+1d4", "атака"),
        ("1d8 меч + 1d6 огонь", "1d8+1d6", "меч огонь"),
        ("1d8 меч +1, огонь +d6", "1d8+1+1d6", "меч, огонь"),
        ("d20 прыжок -2", "1d20-2", "прыжок"),
        ("d20 прыжок −2 ", "1d20-2", "прыжок"),
        ("d20 Гоблин-2", "1d20", "Гоблин-2"),
        ("d20 Орк2 — у двери", "1d20", "Орк2 — у двери"),
        ("d20 плюс 3", "1d20+3", ""),
        ("D20 Плюс Три", "1d20+3", ""),
        ("d20 минус 8", "1d20-8", ""),
        ("d20 jump minus two in the dark", "1d20-2", "jump in the dark"),
        ("д20+2 с преимуществом", "2d20kh1+2", ""),
        ("d20 атака с преим. +1", "2d20kh1+1", "атака"),
        ("d20 Преимущество", "2d20kh1", ""),
        ("d20 (помеха)", "2d20kl1", ""),
        ("d20 с помехой", "2d20kl1", ""),
        ("d20 stealth ADV", "2d20kh1", "stealth"),
        ("d20 dis", "2d20kl1", ""),
        ("d20 с приемуществом", "2d20kh1", ""),
        ("d20 атака +\u200e3", "1d20+3", "атака"),
        ("d20 атака ﹣3", "1d20-3", "атака"),
        ("d20 меч + щит", "1d20", "меч + щит"),
        ("d20 меч + щит +2", "1d20+2", "меч + щит"),
        ("d20 меч + щит против 3 орков", "1d20", "меч + щит против 3 орков"),
        ("d20 без помехи", "1d20", "без помехи"),
        ("d20 disarm", "1d20", "disarm"),
        ("1d20+2 к 3 попытке", "1d20+2", "к 3 попытке"),
        ("1d20+2 к 3-й попытке", "1d20+2", "к 3-й попытке"),
        ("2 к 6", "2d6", ""),
        ("2 к 6 урон", "2d6", "урон"),
        ("d8 + 2 к 6 плюс 1", "1d8+2d6+1", ""),
        ("1d20+3>15", "1d20+3>15", ""),
        ("d20 замок ≥ 12", "1d20>=12", "замок"),
        ("d% <= 30 засада", "1d100<=30", "засада"),
        ("d20 № дверь +1", "1d20", "дверь +1"),
        ("d20 // дверь", "1d20", "дверь"),
        ("d20 комната №3", "1d20", "комната №3"),
    ],
)
def test_arithmetic_among_words_is_rolled(text, formula, reason):
    assert (str(parse(text)), parse(text).reason) == (formula, reason)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1d6 и 1d8", "1d6+1d8"),
        ("3#d20", "3d20"),
        ("3 раза d20", "3d20"),
        ("2 куба", "2d6"),
        ("два кубика", "2d6"),
        ("2 в6", "2d6"),
        ("d20 дважды", "2d20"),
        ("d20 атака 3 раза", "3d20 атака"),
        ("4d6 без худшего", "4d6kh3"),
        ("4d6 drop highest", "4d6kl3"),
        ("d6 x2", "1d6*2"),
        ("d6 крит ×2", "1d6*2 крит"),
        ("d20 прыжок - 2", "1d20-2 прыжок"),
        ("d20 прыжок -2 в темноте", "1d20-2 прыжок в темноте"),
        ("d20 атака-d4", "1d20-1d4 атака"),
        ("d20 штраф 2", "1d20-2"),
        ("d20 со штрафом в 2", "1d20-2"),
        ("d20 с минусом 2", "1d20-2"),
        ("d20 за вычетом 2", "1d20-2"),
        ("d20 с бонусом в 2", "1d20+2"),
        ("d20 прибавь 3", "1d20+3"),
        ("d20 атака плюс ещё 2", "1d20+2 атака"),
        ("d20 атака + сила 3", "1d20+3 атака сила"),
        ("d20 атака помеха", "2d20kl1 атака"),
        ("скрытность d20+3", "1d20+3 скрытность"),
    ],
)
def test_a_refusal_gives_the_formula_that_was_probably_meant(text, meant):
    with pytest.raises(BadInput) as refusal:
        parse(text)
    assert refusal.value.values["meant"] == meant


@pytest.mark.parametrize(
    "text",
    [
        *("2d6 с преимуществом", "d20+d4 adv", "d20 adv dis", "d20>10>5", "d20>10+2", "d20>d6", "d20=20", "d20 удар +"),
        *("d20 удар +1,5", "d20 шанс +50%", "d6 урон /2", "d6 пополам", "d20 лучший из двух", "d20 плюс ловкость"),
        *("d20 удар плюс двадцать пять", "d20 удар минус ещё два", "d20 удар + сила (3)", "d20 с 2 кубами"),
    ],
)
def test_arithmetic_that_has_no_sure_reading_is_refused(text):
    with pytest.raises(BadInput):
        parse(text)


PIECES = [*"    ++--−*,.()>3dк", "12", "d6", "2д8", " к ", "меч", "orc", " плюс ", " минус ", " adv ", " и "]


@settings(derandomize=True, max_examples=1500, deadline=None)
@for_any(st.sampled_from(["d20 ", "d20 удар", "2 удар "]), st.lists(st.sampled_from(PIECES), max_size=7).map("".join))
def test_no_die_or_signed_number_is_left_in_a_reason_without_a_comment_mark(start, rest):
    try:
        reason = parse(start + rest).reason
    except BadInput:
        return
    assert not re.search(r"(\b|\d)[dдк]\d", reason)
    assert not re.search(r"(\+|−|\bплюс|\bминус)\s*\d|(?<![^\W\d])-\d|-\s+\d", reason)
