"""Long runs of what the notation knows, which is what makes a pattern try too many ways."""

from contextlib import suppress
from random import Random

import pytest

from rules import odds
from rules.dice import Dice
from rules.errors import BadInput
from rules.notation import MAX_DICE, MAX_LENGTH, parse
from rules.rogues import magic, spells

PIECES = [
    *"0129dдк+-*x% #?(),.>\t²İ",
    *("kh", "d1", "2d6", "+d20", "+1", "d1000", " раза", " без худшего", " дважды", " кубика", " adv", "два", " бонус"),
]


def runs(random, pieces, longest):
    return "".join(piece * random.choice([1, 1, 1, 2, longest]) for piece in random.choices(pieces, k=5))


@pytest.mark.parametrize("seed", range(3))
def test_any_formula_rolls_or_is_refused_in_proportion(seed):
    random, read = Random(seed), 0
    for _ in range(300):
        text = (random.choice(["", "2d6", "d20 "]) + runs(random, PIECES, 60))[: MAX_LENGTH + 1]
        try:
            formula = parse(text)
        except BadInput as refusal:
            message = refusal.message % refusal.values
        else:
            read, message, dice = read + 1, f"{formula} {formula.reason}", Dice(lambda sides: sides)
            formula.roll(dice)
            assert len(dice.thrown) <= MAX_DICE
            assert parse(str(formula)).terms == formula.terms
        assert len(message) <= 150 + 3 * len(text), text
    assert read


def test_a_spell_grows_by_little_when_its_level_is_worked_out():
    random = Random(0)
    for _ in range(200):
        text = runs(random, ["L", " ", "L*999999 ", "Ld6 ", "L {a|b}", "L {", "|", "}", "\n", ", 3"], 200)
        assert len(spells.custom("Туман", text).cast_by(100, "ru").text) <= 3 * len(text)
        with suppress(BadInput):
            assert len(magic.listed_spells(text)) <= len(text.splitlines())


@pytest.mark.parametrize("text", ["2d6+1", "4d6kh3-d4", "7", "d6*10"])
def test_the_chance_of_a_higher_total_adds_up_those_totals(text):
    formula = parse(text)
    for number in range(-3, 62):
        assert odds.total_above(formula, number) == odds.above(odds.totals(formula), number)


@pytest.mark.parametrize("text", ["100d1000", "d1000+d49*1000", "+".join(["5d6kh1"] * 20)])
def test_odds_that_take_long_to_tell_are_not_given(text):
    assert odds.total_above(parse(text), 10) is None
