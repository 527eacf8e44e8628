"""What a table may rule differently."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRules:
    clock_size: int = 30
    bad_fate_up_to: int = 70
    xp_overflow: str = "lost"
    mental_stars: int = 5
    sp_regen_stars: int = 10
    starting_stars: int = 10
