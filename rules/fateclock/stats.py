"""The seven stats, and what their stars give."""

from dataclasses import dataclass, replace

STATS = ("strength", "dexterity", "endurance", "intelligence", "wisdom", "charisma", "luck")

BASE_ACTIONS = 2
STARS_PER_ACTION = 10
AC_AFTER_STARS = 10
HP_REGEN_STARS = 10
STARS_PER_SP = 2
XP_PER_STAR = 3


@dataclass(frozen=True)
class Stars:
    strength: int = 0
    dexterity: int = 0
    endurance: int = 0
    intelligence: int = 0
    wisdom: int = 0
    charisma: int = 0
    luck: int = 0

    def __getitem__(self, stat: str) -> int:
        stars: int = getattr(self, stat)
        return stars

    def raised(self, stat: str) -> "Stars":
        return replace(self, **{stat: self[stat] + 1})

    @property
    def total(self) -> int:
        return sum(self[stat] for stat in STATS)

    @property
    def actions(self) -> int:
        return BASE_ACTIONS + self.dexterity // STARS_PER_ACTION

    @property
    def ac_bonus(self) -> int:
        return max(0, self.dexterity - AC_AFTER_STARS)

    @property
    def hp_bonus(self) -> int:
        return self.endurance

    @property
    def sp_bonus(self) -> int:
        return self.wisdom // STARS_PER_SP

    @property
    def xp_bonus(self) -> int:
        return self.intelligence * XP_PER_STAR

    @property
    def regenerates_hp(self) -> bool:
        return self.endurance >= HP_REGEN_STARS
