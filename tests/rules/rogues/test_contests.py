from fractions import Fraction
from itertools import product

import hypothesis
import icepool
import pytest
from hypothesis import strategies as st

from rules.rogues.checks import Edge
from rules.rogues.contests import Contest, Roller, usual_roller
from rules.rogues.house_rules import ContestTie
from tests.dice import given
from tests.rules.rogues.test_checks import ORACLE

BONUSES = st.integers(-12, 14)


@pytest.mark.parametrize(("face", "success"), [(13, False), (14, True)])
def test_the_actor_must_roll_above_the_defence(face, success):
    assert Contest(2, 5).roll(given(face)).success is success


@pytest.mark.parametrize(("face", "success"), [(7, True), (8, False)])
def test_a_tie_goes_against_a_target_who_rolls(face, success):
    assert Contest(2, 5, Roller.TARGET).roll(given(face)).success is success


def test_the_actors_edge_and_modifier_turn_over_when_only_the_target_rolls():
    result = Contest(0, 1, Roller.TARGET, Edge.ADVANTAGE, modifier=2).roll(given(19, 11))
    assert (result.actor, result.target.total, result.success) == (None, 10, True)


def test_when_both_roll_a_tie_is_rolled_again():
    result = Contest(1, 0, Roller.BOTH, Edge.ADVANTAGE).roll(given(2, 9, 10, 3, 4, 6))
    assert [(actor.total, target.total) for actor, target in result.ties] == [(10, 10)]
    assert (result.actor.total, result.target.total, result.success) == (5, 6, False)


def test_a_house_rule_gives_the_tie_to_the_defender():
    assert not Contest(0, 0, Roller.BOTH, tie=ContestTie.DEFENDER).roll(given(8, 8)).success


@pytest.mark.parametrize(
    ("foe", "rolls_defence", "roller"),
    [
        (False, False, Roller.ACTOR),
        (True, False, Roller.ACTOR),
        (False, True, Roller.BOTH),
        (True, True, Roller.TARGET),
    ],
)
def test_who_rolls_when_nobody_says(foe, rolls_defence, roller):
    assert usual_roller(actor_is_foe=foe, target_rolls_defence=rolls_defence) is roller


@hypothesis.settings(derandomize=True, max_examples=30, deadline=None)
@hypothesis.given(BONUSES, BONUSES, st.sampled_from(Edge), st.integers(-5, 5))
def test_the_odds_are_the_same_whichever_single_side_rolls(bonus, target_bonus, edge, modifier):
    throws = list(product(range(1, 21), repeat=2 if edge else 1))
    chances = set()
    for roller in (Roller.ACTOR, Roller.TARGET):
        contest = Contest(bonus, target_bonus, roller, edge, modifier)
        wins = sum(contest.roll(given(*faces)).success for faces in throws)
        chances |= {Fraction(wins, len(throws)), contest.chance}
    assert chances == {(ORACLE[edge] + bonus + modifier).probability(">", 10 + target_bonus)}


@pytest.mark.parametrize("edge", Edge)
def test_the_odds_when_both_roll_agree_with_icepool(edge):
    for lead in range(-21, 22):
        margin = ORACLE[edge] + lead - icepool.d20
        decided = margin.reroll([0], depth="inf")
        assert Contest(lead + 1, 3, Roller.BOTH, edge, 2).chance == decided.probability(">", 0)
        assert Contest(lead, 0, Roller.BOTH, edge, tie=ContestTie.DEFENDER).chance == margin.probability(">", 0)
