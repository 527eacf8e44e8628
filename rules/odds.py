"""Exact chances, to show before a roll."""

from collections.abc import Mapping
from fractions import Fraction

Distribution = Mapping[int, Fraction]
"""The chance of each face."""

_FACES = range(1, 21)

D20: Distribution = {face: Fraction(1, 20) for face in _FACES}
BEST_OF_TWO: Distribution = {face: Fraction(2 * face - 1, 400) for face in _FACES}
WORST_OF_TWO: Distribution = {face: BEST_OF_TWO[21 - face] for face in _FACES}


def above(die: Distribution, number: int) -> Fraction:
    """The chance that the face is higher than `number`. Take any bonus off the number first."""
    return sum((chance for face, chance in die.items() if face > number), Fraction(0))


def beats(die: Distribution, other: Distribution, lead: int = 0) -> Fraction:
    """The chance that the face plus `lead` is higher than the other die's."""
    return sum((chance * above(die, face - lead) for face, chance in other.items()), Fraction(0))
