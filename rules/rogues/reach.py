"""What an attack or a spell reaches on a map. The GM may force any of it."""

from dataclasses import dataclass

from rules.errors import OverLimit
from rules.errors import gettext_noop as _
from rules.rogues.spells import Casting, Reach

MELEE_FEET = 5


@dataclass(frozen=True)
class Gap:
    """What lies between two creatures."""

    feet: int
    is_walled: bool


def require_melee(gap: Gap) -> None:
    if gap.feet > MELEE_FEET:
        raise OverLimit(_("%(feet)s ft away, and it takes the next square."), feet=gap.feet)


def require_line(gap: Gap) -> None:
    if gap.is_walled:
        raise OverLimit(_("A wall is in the way."))


def require_attack(gap: Gap, *, ranged: bool) -> None:
    """The text gives a shot no greatest range."""
    if ranged:
        require_line(gap)
    else:
        require_melee(gap)


def require_spell(gap: Gap, casting: Casting) -> None:
    """One with no range written needs the line alone."""
    if casting.reach is Reach.TOUCH:
        require_melee(gap)
    elif casting.range_feet is not None and gap.feet > casting.range_feet:
        raise OverLimit(_("%(feet)s ft away, and the range is %(range)s ft."), feet=gap.feet, range=casting.range_feet)
    require_line(gap)


def require_stance(*, engaged: bool, to_the_letter: bool = False) -> None:
    """For a shot. By the text's letter, an opportunity shot is the one that needs a shooter in melee."""
    if to_the_letter and not engaged:
        raise OverLimit(_("By this campaign's house rules, only a shooter engaged in melee gets an opportunity shot."))
    if engaged and not to_the_letter:
        raise OverLimit(_("No one can shoot while engaged in melee."))
