"""The five lines that the GM asks for under every forum post."""

from rules.fateclock.growth import Progress, xp_next
from rules.fateclock.health import Pools


def footer(pools: Pools, ac: int, progress: Progress, clock: int) -> str:
    return sheet_lines(pools, ac, progress) + clock_line(clock)


def sheet_lines(pools: Pools, ac: int, progress: Progress) -> str:
    return (
        f"HP: {pools.hp}/{pools.hp_max}\n"
        f"SP: {pools.sp}/{pools.sp_max}\n"
        f"AC: {ac}\n"
        f"EXP: {progress.xp}/{xp_next(progress.level)}\n"
    )


def clock_line(clock: int) -> str:
    return f"T: {clock}"
