from collections.abc import Collection
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from campaign import limits
from campaign.columns import between
from campaign.errors import Grouped
from rules.fateclock import combat, creation, effects, growth, health
from rules.fateclock.footer import clock_line, footer, sheet_lines
from rules.fateclock.stats import STARS_PER_SP, STATS, Stars
from sheets import models as shared
from sheets.fateclock.models.scene import Scene
from sheets.models.library import Preparable


class Stat(models.TextChoices):
    STRENGTH = "strength", _("STRENGTH")
    DEXTERITY = "dexterity", _("DEXTERITY")
    ENDURANCE = "endurance", _("ENDURANCE")
    INTELLIGENCE = "intelligence", _("INTELLIGENCE")
    WISDOM = "wisdom", _("WISDOM")
    CHARISMA = "charisma", _("CHARISMA")
    LUCK = "luck", _("LUCK")


class Character(Preparable, shared.Summonable):
    level = models.IntegerField(_("level"), default=1, validators=between(1, growth.MAX_LEVEL))
    xp = models.IntegerField("EXP", default=0, validators=between(0))
    strength = models.IntegerField(Stat.STRENGTH.label, default=0, validators=between(0))
    dexterity = models.IntegerField(Stat.DEXTERITY.label, default=0, validators=between(0))
    endurance = models.IntegerField(Stat.ENDURANCE.label, default=0, validators=between(0))
    intelligence = models.IntegerField(Stat.INTELLIGENCE.label, default=0, validators=between(0))
    wisdom = models.IntegerField(Stat.WISDOM.label, default=0, validators=between(0))
    charisma = models.IntegerField(Stat.CHARISMA.label, default=0, validators=between(0))
    luck = models.IntegerField(Stat.LUCK.label, default=0, validators=between(0))
    hp = models.IntegerField("HP", default=creation.BASE_HP, validators=between())
    sp = models.IntegerField("SP", default=creation.BASE_SP, validators=between(0))
    hp_base = models.IntegerField(_("base HP"), default=creation.BASE_HP, validators=between(1))
    sp_base = models.IntegerField(_("base SP"), default=creation.BASE_SP, validators=between(0))
    ac_base = models.IntegerField(_("base AC"), default=0, validators=between())

    actions_used = models.IntegerField(default=0, validators=between(0), editable=False)
    rewards_owed = models.IntegerField(default=0, validators=between(0, growth.MAX_LEVEL), editable=False)
    fell_on_turn = models.IntegerField(null=True, blank=True, validators=between(), editable=False)
    declared_dead = models.BooleanField(default=False, editable=False)
    # SP has touched 0, and the GM has yet to say what came of it.
    spirit_in_question = models.BooleanField(default=False, editable=False)

    public_fields = portable_fields = (
        *(*STATS, "hp", "sp", "hp_base", "sp_base", "ac_base"),
        *("actions_used", "rewards_owed", "fell_on_turn", "declared_dead", "spirit_in_question"),
    )
    lists = ("items", "skills", "powers", "effects", "rolls")
    derived = (
        *("status", "hp_max", "sp_max", "ac", "actions", "actions_left"),
        *("xp_next", "rewards_due", "spirit_broken", "footer"),
    )
    travelling_fields = ("rewards_owed", "declared_dead")
    dependent_fields = wearing_fields = ("hp", "sp")
    out_of_fight = {"actions_used": 0}
    running_fields = ("hp", "sp", "actions_used")
    quiet_fields = (
        *shared.Summonable.quiet_fields,
        "actions_used",
        "rewards_owed",
        "fell_on_turn",
        "declared_dead",
        "spirit_in_question",
    )

    class Meta(shared.Character.Meta):
        indexes = (models.Index(fields=["campaign", "role"], name="fateclock_by_role"),)
        constraints = (
            models.CheckConstraint(condition=Q(**{f"{stat}__gte": 0 for stat in STATS}), name="fateclock_stars"),
            models.CheckConstraint(condition=Q(hp__lte=F("hp_base") + F("endurance")), name="fateclock_hp"),
            models.CheckConstraint(
                condition=Q(sp__gte=0, sp__lte=F("sp_base") + F("wisdom") / STARS_PER_SP), name="fateclock_sp"
            ),
        )

    def clean(self) -> None:
        super().clean()
        if self.rewards_owed >= self.level:
            raise ValidationError(_("More rewards are owed than levels were gained."))
        for pool, most in (("hp", self.hp_max), ("sp", self.sp_max)):
            if getattr(self, pool) > most:
                message = _("%(pool)s can't be above the maximum, %(most)s.") % {"pool": pool.upper(), "most": most}
                raise ValidationError({pool: message})

    def overflowing(self, names: Collection[str]) -> dict[str, str]:
        """Errors for each maximum that one of these fields takes past the limit.

        They are not in `clean`, which a sheet that is past it already must pass to be played and imported.
        """
        message = _("No number on a sheet can pass %(limit)s.") % {"limit": Grouped(limits.NUMBER)}
        sums = (("hp_base", "endurance", self.stars.hp_bonus), ("sp_base", "wisdom", self.stars.sp_bonus))
        return {
            base: message
            for base, stat, bonus in sums
            if (base in names or stat in names) and getattr(self, base) + bonus > limits.NUMBER
        }

    def fill_in(self, absent: Collection[str]) -> None:
        if "hp" in absent:
            self.hp = self.hp_max
        if "sp" in absent:
            self.sp = self.sp_max

    @property
    def scene(self) -> Scene:
        return Scene.of(self.campaign)

    @property
    def stars(self) -> Stars:
        return Stars(*(getattr(self, stat) for stat in STATS))

    @property
    def hp_max(self) -> int:
        return min(self.hp_base + self.stars.hp_bonus, limits.NUMBER)

    @property
    def sp_max(self) -> int:
        return min(self.sp_base + self.stars.sp_bonus, limits.NUMBER)

    @property
    def pools(self) -> health.Pools:
        return health.Pools(self.hp, self.hp_max, self.sp, self.sp_max, dead=self.is_dead)

    def columns_for(self, pools: health.Pools) -> dict[str, Any]:
        """New HP and SP with what follows from touching 0. Every change to either goes through here."""
        columns: dict[str, Any] = {"hp": max(pools.hp, -limits.NUMBER), "sp": pools.sp}
        if pools.hp > 0:
            columns |= {"fell_on_turn": None, "declared_dead": False}
        elif self.hp > 0:
            columns["fell_on_turn"] = self.scene.turn
        if pools.sp == 0 < self.sp:
            columns["spirit_in_question"] = True
        return columns

    @property
    def status(self) -> str:
        return health.status(self.hp, foe=self.is_foe, declared_dead=self.declared_dead)

    @property
    def rounds_to_save(self) -> int:
        return health.rounds_to_save(self.fell_on_turn or 0, self.scene.turn)

    @property
    def spirit_broken(self) -> bool:
        return self.sp == 0

    def require_able(self) -> None:
        health.require_able(self.name, self.status)

    @property
    def has_fainted(self) -> bool:
        return self.spirit_broken and any(effect.is_faint for effect in self.running_effects)

    @property
    def misses_turn(self) -> bool:
        return any(effect.takes_this_round for effect in self.running_effects)

    def require_awake(self) -> None:
        health.require_awake(self.name, fainted=self.has_fainted)

    def require_alive(self) -> None:
        health.require_alive(self.name, self.status)

    @property
    def known_skills(self) -> list[Any]:
        return self.entries("skills")

    @property
    def known_powers(self) -> list[Any]:
        return self.entries("powers")

    @staticmethod
    def time_in_words(rounds: int) -> str:
        return ngettext("%(count)s turn", "%(count)s turns", rounds) % {"count": rounds}

    def effects_moving(self, stat: str) -> list[Any]:
        return [effect for effect in self.running_effects if effect.stat == stat and effect.value]

    def effects_on(self, stat: str) -> int:
        return effects.total_on(stat, self.entries("effects"))

    @property
    def armour(self) -> int:
        return sum(item.ac for item in self.entries("items") if item.protects)

    @property
    def ac_effects(self) -> int:
        return self.effects_on("ac")

    @property
    def ac(self) -> int:
        return combat.armour_class(self.ac_base, self.stars, self.armour, self.ac_effects)

    @property
    def actions(self) -> int:
        return self.stars.actions

    @property
    def counts_actions(self) -> bool:
        return self.is_hero and self.scene.in_fight

    @property
    def actions_left(self) -> int:
        if self.has_fainted or self.misses_turn:
            return 0
        return combat.actions_left(self.stars, self.actions_used if self.counts_actions else 0)

    @property
    def is_yet_to_act(self) -> bool:
        return self.is_hero and self.status == "ok" and self.actions_left > 0

    @property
    def xp_next(self) -> int:
        return growth.xp_next(self.level)

    @property
    def rewards_due(self) -> list[str]:
        return growth.rewards_due(self.level, self.rewards_owed)

    @property
    def footer(self) -> str:
        return footer(self.pools, self.ac, growth.Progress(self.level, self.xp), self.scene.clock)

    # The footer's halves. Every check moves the clock, and a page need not read the pack for AC again.

    @property
    def footer_sheet(self) -> str:
        return sheet_lines(self.pools, self.ac, growth.Progress(self.level, self.xp))

    @property
    def footer_clock(self) -> str:
        return clock_line(self.scene.clock)
