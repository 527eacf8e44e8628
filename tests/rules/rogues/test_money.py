import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.rogues.money import Coins, Shortfall

PURSES = st.builds(Coins, st.integers(0, 30), st.integers(0, 300), st.integers(0, 3000))


@pytest.mark.parametrize(
    ("purse", "price", "left"),
    [
        (Coins(gold=2), Coins(silver=4, tin=1), Coins(1, 5, 9)),
        (Coins(3, 25, 140), Coins(1, 2, 3), Coins(2, 23, 137)),
        (Coins(tin=500), Coins(gold=1), Coins(tin=400)),
        (Coins(0, 1, 50), Coins(silver=3), Coins(tin=30)),
        (Coins(gold=1), 100, Coins()),
    ],
)
def test_paying_changes_only_the_coins_that_it_must(purse, price, left):
    assert purse.pay(price) == left


def test_a_refusal_names_what_is_short():
    with pytest.raises(Shortfall) as short:
        Coins(gold=1).pay(101)
    assert short.value.tin == 1


def test_coins_that_do_not_divide_are_changed():
    assert Coins(gold=10).share(3) == Coins(3, 3, 3)
    with pytest.raises(Refusal, match="less than a tin"):
        Coins(tin=2).share(3)


@settings(derandomize=True, deadline=None)
@given(PURSES, PURSES, PURSES)
def test_money_is_conserved_when_paid(one, other, receiver):
    price, payer = sorted((one, other), key=lambda coins: coins.value)
    left = payer.pay(price)
    assert min(left.as_fields().values()) >= 0
    assert left.value + (receiver + price).value == payer.value + receiver.value


@settings(derandomize=True, deadline=None)
@given(PURSES.filter(lambda coins: coins.value >= 9), st.integers(1, 9))
def test_a_split_leaves_less_than_a_tin_each(purse, heads):
    assert purse.value - purse.share(heads).value * heads == purse.value % heads
