from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, cast

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import F, Q
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.columns import between
from rules.errors import OverLimit, gettext_noop
from rules.rogues import abilities, foes, gear, growth, health, henchmen, magic, rounds
from rules.rogues.abilities import MAX_BONUS, Ability
from rules.rogues.armour import UNARMOURED, armour_defence, protecting
from rules.rogues.effects import ARMOUR, ROUNDS_PER_MINUTE, Duration
from rules.rogues.money import Coins
from sheets import models as shared
from sheets.models import Role
from sheets.models.library import Preparable
from sheets.rogues.words import ABILITIES, time

if TYPE_CHECKING:
    from sheets.rogues.models.entries import Effect
    from sheets.rogues.models.item import Item


def bonus_column(ability: Ability) -> models.IntegerField[int, int]:
    # A foe's bonuses equal its hit dice, which go as high as a level does.
    return models.IntegerField(ABILITIES[ability], default=0, validators=between(-limits.LEVEL, limits.LEVEL))


class Character(Preparable, shared.Summonable):
    hp = models.IntegerField(_("HP"), default=foes.HP_PER_HIT_DIE, validators=between())
    hp_max = models.IntegerField(_("maximum HP"), default=foes.HP_PER_HIT_DIE, validators=between(1))
    strength = bonus_column(Ability.STRENGTH)
    dexterity = bonus_column(Ability.DEXTERITY)
    constitution = bonus_column(Ability.CONSTITUTION)
    intelligence = bonus_column(Ability.INTELLIGENCE)
    wisdom = bonus_column(Ability.WISDOM)
    charisma = bonus_column(Ability.CHARISMA)
    intelligence_drain = models.IntegerField(_("Intelligence drain"), default=0, validators=between(0))
    armour_base = models.IntegerField(_("armour defence with nothing worn"), default=UNARMOURED, validators=between(0))
    morale = models.IntegerField(_("morale"), default=foes.DEFAULT_MORALE, validators=between(0))
    price = models.IntegerField(_("price in tin"), default=0, validators=between(0))
    gold = models.IntegerField(_("gold"), default=0, validators=between(0))
    silver = models.IntegerField(_("silver"), default=0, validators=between(0))
    tin = models.IntegerField(_("tin"), default=0, validators=between(0))
    speed = models.IntegerField(_("speed in feet"), default=rounds.SPEED, validators=between(0))
    engaged = models.BooleanField(_("in melee"), default=False)
    silenced = models.BooleanField(_("can't speak"), default=False)
    bound = models.BooleanField(_("hands bound"), default=False)
    rolls_defence = models.BooleanField(_("I roll my own defence"), default=False)
    traits = models.TextField(_("traits"), max_length=limits.NOTES, blank=True)
    ideal_against = models.CharField(
        _("ideal against it"),
        max_length=limits.NAME,
        blank=True,
        default="",
        help_text=_("Types of weapon, such as “blunt, silver”. They deal one more damage die."),
    )
    ideal_shared = models.BooleanField(_("players know what is ideal against it"), default=False)
    # The one swap of two abilities that a rolled character has yet to use.
    may_swap = models.BooleanField(default=False, editable=False)
    # The scene's `rounds_played` when it last acted, and what that turn went on. A new round need reset nothing.
    acted_in = models.IntegerField(default=0, editable=False)
    deed = models.CharField(
        max_length=16, choices=[(deed.value, deed.value) for deed in rounds.Deed], blank=True, editable=False
    )

    public_fields = portable_fields = (
        *("hp", "hp_max", "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
        *("intelligence_drain", "armour_base", "morale", "price", "gold", "silver", "tin", "speed"),
        *("engaged", "silenced", "bound", "rolls_defence", "traits", "may_swap", "acted_in", "deed"),
        *("ideal_against", "ideal_shared"),
    )
    roles = (Role.PC, Role.HENCHMAN, Role.PROPERTY, Role.FOE)
    lists = ("items", "effects", "rolls")
    derived = ("status", "armour", "slots", "slots_used", "purse", "levels_due", "has_acted")
    gm_fields = (*shared.Character.gm_fields, "intelligence_drain", "ideal_against", "ideal_shared")
    quiet_fields = (*shared.Summonable.quiet_fields, "may_swap", "acted_in", "deed")
    coin_fields = ("gold", "silver", "tin")
    dependent_fields = ("hp",)
    wearing_fields = ("hp",)
    out_of_fight = {"engaged": False}
    running_fields = ("hp", "acted_in", "deed")

    class Meta(shared.Character.Meta):
        indexes = (models.Index(fields=["campaign", "role"], name="rogues_by_role"),)
        constraints = (
            models.CheckConstraint(name="rogues_hp_within_maximum", condition=Q(hp_max__gte=1, hp__lte=F("hp_max"))),
            models.CheckConstraint(name="rogues_no_debt", condition=Q(gold__gte=0, silver__gte=0, tin__gte=0)),
            models.CheckConstraint(
                name="rogues_counts_not_negative",
                condition=Q(level__gte=0, xp__gte=0, intelligence_drain__gte=0, price__gte=0),
            ),
            models.CheckConstraint(
                name="rogues_heroes_within_cap",
                condition=~Q(role="pc") | Q(**{f"{ability}__lte": MAX_BONUS for ability in Ability}),
            ),
        )

    def clean(self) -> None:
        super().clean()
        if self.hp > self.hp_max:
            raise ValidationError({"hp": _("HP can't be above the maximum of %(limit)s.") % {"limit": self.hp_max}})
        if self.is_hero and (over := [ability for ability, bonus in self.bonuses.items() if bonus > MAX_BONUS]):
            message = _("A hero's ability can't be above +%(limit)s.") % {"limit": MAX_BONUS}
            raise ValidationError({str(ability): message for ability in over})

    def fill_in(self, absent: Collection[str]) -> None:
        if "hp" in absent:
            self.hp = self.hp_max

    @property
    def evident_fields(self) -> tuple[str, ...]:
        return ("ideal_against",) if self.ideal_shared else ()

    @property
    def bonuses(self) -> dict[Ability, int]:
        """As written on the sheet, before any drain or effect."""
        return {ability: getattr(self, ability) for ability in Ability}

    def bonus(self, ability: Ability) -> int:
        own = abilities.drained(ability, getattr(self, ability), self.intelligence_drain)
        return own + sum(effect.value for effect in self.effects_on(ability))

    def effects_on(self, stat: str) -> list[Effect]:
        """Those that change an ability, or armour defence."""
        return [effect for effect in self.running_effects if effect.stat == stat and effect.value]

    @property
    def armour_effects(self) -> list[Effect]:
        return self.effects_on(ARMOUR)

    @property
    def status(self) -> str:
        return health.status(self.hp).value

    @property
    def levels_due(self) -> int:
        return growth.levels_due(self.xp)

    @property
    def protection(self) -> list[Item]:
        """The pieces that count toward `armour`, in the order that critical hits wear them."""
        return protecting(self.inventory)

    @property
    def armour(self) -> int:
        return armour_defence(self.inventory, self.armour_base) + sum(effect.value for effect in self.armour_effects)

    @property
    def coins(self) -> Coins:
        return Coins(self.gold, self.silver, self.tin)

    @property
    def purse(self) -> int:
        return self.coins.value

    @property
    def slots(self) -> int:
        return gear.capacity(self.constitution)

    @property
    def coin_slots(self) -> int:
        return self._slots_for(self.coins)

    @property
    def slots_used(self) -> int:
        items: list[Item] = self.inventory
        return sum(item.slots_taken for item in items) + self.coin_slots

    @property
    def is_overloaded(self) -> bool:
        return self.is_in_play and self.slots_used > self.slots

    @property
    def has_acted(self) -> bool:
        scene = cast("Any", self.campaign).rogues_scene
        return bool(scene.in_fight and self.acted_in == scene.rounds_played)

    @property
    def is_yet_to_act(self) -> bool:
        return self.status == "ok" and self.role != Role.PROPERTY and not (self.hidden or self.has_acted)

    @property
    def caster(self) -> magic.Caster:
        constitution, intelligence = self.bonus(Ability.CONSTITUTION), self.bonus(Ability.INTELLIGENCE)
        return magic.Caster(self.level, constitution, intelligence, self.purse, self.silenced, self.bound)

    @staticmethod
    def rounds_in(passed: Duration) -> int:
        return passed.in_rounds

    @staticmethod
    def time_in_words(rounds: int) -> str:
        return time(Duration(*divmod(rounds, ROUNDS_PER_MINUTE)))

    def ammunition_for(self, weapon: Item) -> list[Item]:
        """The stacks that its shots can spend."""
        wanted = weapon.compared("ammunition")
        return [item for item in self.inventory if item.quantity and item.compared("name") == wanted]

    @property
    def ready_weapons(self) -> list[Item]:
        """Those at hand that could attack now: whole, and with something to shoot."""
        whole = (each for each in self.weapons if each.quantity and each.damage and not each.is_broken)
        return [each for each in whole if not (each.ranged and each.ammunition) or self.ammunition_for(each)]

    def require_able(self) -> None:
        health.require_able(self.hp)

    def require_room(self, item: shared.Item) -> None:
        replaced = sum(held.slots_taken for held in self.inventory if held.pk == item.pk)
        self._require_slots(cast("Item", item).slots_taken - replaced)

    def require_room_for_coins(self, coins: Coins) -> None:
        self._require_slots(self._slots_for(self.coins + coins) - self.coin_slots)

    def require_may_follow(self) -> None:
        if self.role == Role.HENCHMAN and self.master and not (self.is_dead or self.is_summoned):
            serving = Character.objects.filter(
                master_id=self.master_id, role=Role.HENCHMAN, archived=False, rounds_left=None
            )
            charisma = cast("Character", self.master).charisma
            henchmen.require_place(charisma, [each.status for each in serving if each.pk != self.pk])

    def _slots_for(self, coins: Coins) -> int:
        return gear.coin_slots(coins.count, self.campaign.rules["coins_per_slot"])

    def _require_slots(self, needed: int) -> None:
        if not self.is_in_play:
            return
        try:
            gear.require_room(needed, self.slots - self.slots_used)
        except OverLimit:
            if self.is_veiled:  # Its free slots would give away its Constitution.
                raise OverLimit(gettext_noop("This foe has no room for it.")) from None
            raise
