"""What each stat is for, what its stars give now, and what the next threshold brings."""

from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from rules.fateclock import checks, health, stats
from rules.fateclock.house_rules import HouseRules
from rules.fateclock.stats import Stars
from sheets.fateclock.models import Character, Stat

DRAWN_STARS = 10
PURPOSES = {
    Stat.STRENGTH: gettext_lazy("Lifting, wrestling, heavy weapons. Each star adds 1 to melee and unarmed damage."),
    Stat.DEXTERITY: gettext_lazy("Balance and speed; many guns need it. It adds nothing to ranged damage."),
    Stat.ENDURANCE: gettext_lazy("Taking a blow and going on. Each star adds 1 HP."),
    Stat.INTELLIGENCE: gettext_lazy("Wits, memory and most spells. Each star adds 3 EXP to every award."),
    Stat.WISDOM: gettext_lazy("Calm, intuition and strength of spirit. Every two stars add 1 SP."),
    Stat.CHARISMA: gettext_lazy("Talking people round, summoning, and restoring allies' SP."),
    Stat.LUCK: gettext_lazy("Loot, last chances and a few difficult spells."),
}


@dataclass(frozen=True)
class Gift:
    stat: str
    name: str
    stars: int
    effects: int
    purpose: str
    now: str
    ahead: str

    @property
    def chance(self) -> Fraction:
        """Of a plain check at the normal difficulty."""
        return checks.Check(stars=self.stars, effects=self.effects).chance(checks.DIFFICULTIES["normal"])

    @property
    def drawn(self) -> str:
        return "★" * self.stars if self.stars <= DRAWN_STARS else "★"


def gifts(character: Character, house: HouseRules) -> list[Gift]:
    stars = character.stars
    now, ahead = _now(stars, house), _ahead(stars, house)
    return [
        Gift(
            stat=stat.value,
            name=str(stat.label),
            stars=stars[stat],
            effects=character.effects_on(stat),
            purpose=str(PURPOSES[stat]),
            now=now[stat],
            ahead=_unreached(ahead.get(stat, []), stars[stat]),
        )
        for stat in Stat
    ]


def with_next_star(stars: Stars, stat: str, house: HouseRules) -> str:
    """What the sheet will say of a stat once it has one more star."""
    return _now(stars.raised(stat), house)[Stat(stat)]


def _now(stars: Stars, house: HouseRules) -> dict[Stat, str]:
    actions = ngettext("%(count)s action", "%(count)s actions", stars.actions) % {"count": stars.actions}
    gains = {
        Stat.STRENGTH: [_("+%(bonus)s to melee damage") % {"bonus": stars.strength}],
        Stat.DEXTERITY: [actions, f"+{stars.ac_bonus} AC" if stars.ac_bonus else ""],
        Stat.ENDURANCE: [f"+{stars.hp_bonus} HP", _("+1 HP a turn") if stars.regenerates_hp else ""],
        Stat.INTELLIGENCE: [f"+{stars.xp_bonus} EXP"],
        Stat.WISDOM: [
            f"+{stars.sp_bonus} SP",
            _("2d20 for nerve") if checks.steady_mind(stars.wisdom, house) else "",
            _("+1 SP in two turns") if health.regenerates_sp(stars.wisdom, house) else "",
        ],
        Stat.CHARISMA: [_("talk and support")],
        Stat.LUCK: [_("finds and chances")],
    }
    return {stat: ", ".join(filter(None, parts)) for stat, parts in gains.items()}


def _ahead(stars: Stars, house: HouseRules) -> dict[Stat, list[tuple[int, str]]]:
    return {
        Stat.DEXTERITY: [
            (_next_multiple(stars.dexterity, stats.STARS_PER_ACTION), _("one more action")),
            (max(stars.dexterity, stats.AC_AFTER_STARS) + 1, "+1 AC"),
        ],
        Stat.ENDURANCE: [(stats.HP_REGEN_STARS, _("+1 HP a turn"))],
        Stat.WISDOM: [
            (_next_multiple(stars.wisdom, stats.STARS_PER_SP), "+1 SP"),
            (house.mental_stars, _("2d20 for nerve")),
            (house.sp_regen_stars, _("+1 SP in two turns")),
        ],
    }


def _next_multiple(stars: int, step: int) -> int:
    return (stars // step + 1) * step


def _unreached(thresholds: list[tuple[int, str]], stars: int) -> str:
    return "; ".join(f"{needed}★ — {gain}" for needed, gain in sorted(thresholds) if needed > stars)
