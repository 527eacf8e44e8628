"""Numbers as the log and the sheets write them."""

from decimal import Decimal
from fractions import Fraction

from django.utils.formats import number_format


def signed(number: int) -> str:
    """+2, −1."""
    return f"{number:+}".replace("-", "−")


def plus(number: int | None) -> str:
    """A term of a sum: "+ 2", "− 1", and nothing for 0 or a veiled number."""
    return f"{'+' if number > 0 else '−'} {abs(number)}" if number else ""


def minus_sign(number: int) -> str:
    return str(number).replace("-", "−")


def percent(chance: Fraction) -> str:
    """Exact to the hundredth of a percent, which is all that a d20 or two need; 100% only for a certainty."""
    hundredths = min(max(round(chance * 10_000), int(chance > 0)), 10_000 - int(chance < 1))
    return f"{number_format(Decimal(hundredths) / 100)}%"
