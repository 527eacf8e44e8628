"""Exact chances, to show before a roll."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product

from rules.notation import Formula, Term

Distribution = Mapping[int, Fraction]
"""The chance of each face, or of each total."""

_FACES = range(1, 21)
_MAX_STEPS = 50_000
_MAX_TOTALS = 2_000

D20: Distribution = {face: Fraction(1, 20) for face in _FACES}
BEST_OF_TWO: Distribution = {face: Fraction(2 * face - 1, 400) for face in _FACES}
WORST_OF_TWO: Distribution = {face: BEST_OF_TWO[21 - face] for face in _FACES}


def above(die: Distribution, number: int) -> Fraction:
    """The chance that the face is higher than `number`. Take any bonus off the number first."""
    return sum((chance for face, chance in die.items() if face > number), Fraction(0))


def beats(die: Distribution, other: Distribution, lead: int = 0) -> Fraction:
    """The chance that the face plus `lead` is higher than the other die's."""
    return sum((chance * above(die, face - lead) for face, chance in other.items()), Fraction(0))


def total_above(formula: Formula, number: int) -> Fraction | None:
    """The chance that the total is higher than `number`, if that is quick to tell. Cheap to ask for many numbers."""
    if (ladder := _ladder(formula)) is None:
        return None
    ascending, at_most = ladder
    return 1 - at_most[bisect_right(ascending, number)]


@lru_cache(maxsize=64)
def _ladder(formula: Formula) -> tuple[list[int], list[Fraction]] | None:
    """The totals in order, and the chance of getting one of the first so many."""
    chances = totals(formula)
    if chances is None or len(chances) > _MAX_TOTALS:
        return None
    ascending = sorted(chances)
    return ascending, list(accumulate((chances[total] for total in ascending), initial=Fraction(0)))


def totals(formula: Formula) -> Distribution | None:
    """The chance of each total, or None where that would keep somebody waiting."""
    ways, steps, sorted_dice = Counter({0: 1}), 0, 0
    for term in formula.terms:
        if term.keep and (sorted_dice := sorted_dice + term.count * term.sides**term.count) > _MAX_STEPS:
            return None
        for part in _parts(term):
            if (steps := steps + len(ways) * len(part)) > _MAX_STEPS:
                return None
            before, ways = ways, Counter()
            for (total, so_far), (value, count) in product(before.items(), part.items()):
                ways[total + term.sign * term.factor * value] += so_far * count
    all_ways = ways.total()
    return {total: Fraction(count, all_ways) for total, count in ways.items()}


def _parts(term: Term) -> list[Counter[int]]:
    """What adds up to a term, independently: for each, the number of ways to get each value."""
    faces = range(1, term.sides + 1)
    if term.keep:
        throws = product(faces, repeat=term.count)
        return [Counter(sum(sorted(throw, reverse=term.keep == "kh")[: term.kept]) for throw in throws)]
    return [Counter(faces)] * term.count or [Counter([term.number])]
