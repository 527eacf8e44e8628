"""Gold, silver and tin. Every price is a whole number of tin."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from rules.errors import Refusal
from rules.errors import gettext_noop as _

CHANGE = 10  # A coin is worth ten of the next smaller one.
SILVER = CHANGE
GOLD = CHANGE * SILVER


class Shortfall(Refusal):
    def __init__(self, tin: int) -> None:
        super().__init__(_("Not enough money."))
        self.tin = tin


@dataclass(frozen=True)
class Coins:
    gold: int = 0
    silver: int = 0
    tin: int = 0

    @classmethod
    def worth(cls, value: int) -> Coins:
        """The fewest coins that make up `value` tin."""
        gold, rest = divmod(value, GOLD)
        return cls(gold, *divmod(rest, SILVER))

    @property
    def value(self) -> int:
        return self.gold * GOLD + self.silver * SILVER + self.tin

    @property
    def count(self) -> int:
        return self.gold + self.silver + self.tin

    def __add__(self, other: Coins) -> Coins:
        return Coins(self.gold + other.gold, self.silver + other.silver, self.tin + other.tin)

    def as_fields(self) -> dict[str, int]:
        return asdict(self)

    def pay(self, price: Coins | int) -> Coins:
        """What is left after paying these coins, or this many tin. Only the coins that must be are changed."""
        due = price if isinstance(price, Coins) else Coins.worth(price)
        if due.value > self.value:
            raise Shortfall(due.value - self.value)
        silver, tin = _break_larger(self.silver - due.silver, self.tin - due.tin)
        gold, silver = _break_larger(self.gold - due.gold, silver)
        gold, silver = _make_up_from_smaller(gold, silver)
        silver, tin = _make_up_from_smaller(silver, tin)
        return Coins(gold, silver, tin)

    def share(self, heads: int) -> Coins:
        """One of `heads` equal shares, changing the coins that do not divide. Odd tin is left over."""
        if self.value < heads:
            raise Refusal(_("There is less than a tin for each."))
        gold, odd_gold = divmod(self.gold, heads)
        silver, odd_silver = divmod(self.silver + odd_gold * CHANGE, heads)
        return Coins(gold, silver, (self.tin + odd_silver * CHANGE) // heads)


def _break_larger(larger: int, smaller: int) -> tuple[int, int]:
    return (larger + smaller // CHANGE, smaller % CHANGE) if smaller < 0 else (larger, smaller)


def _make_up_from_smaller(larger: int, smaller: int) -> tuple[int, int]:
    return (0, smaller + larger * CHANGE) if larger < 0 else (larger, smaller)
