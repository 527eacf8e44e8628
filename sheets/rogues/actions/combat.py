from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField, NumberField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.notation import parse
from rules.rogues import combat, gear, health
from rules.rogues.rounds import Deed
from sheets.actions.items import use_up
from sheets.actions.stacks import change_some
from sheets.fields import EntryField
from sheets.rogues.actions.base import spend_action
from sheets.rogues.actions.contests import OpposedAction, contest_facts, other_half, paired_field
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Item


class Attack(OpposedAction):
    title = _("Attack")
    topic = Topic.COMBAT
    settled = ("actor", "weapon")
    more = ("modifier", "roller", "ideal", "paired", "opportunity", "distance", "reason", "secret")
    field_order = ["actor", "weapon"]

    weapon = EntryField(
        label=_("Weapon"), required=False, where=lambda item: item.is_weapon and item.equipped, none=_("Unarmed")
    )
    ideal = FlagField(
        label=_("The ideal weapon"), help_text=_("It suits this foe, as a mace does a skeleton: one more damage die.")
    )
    paired = paired_field()
    opportunity = FlagField(
        label=_("Opportunity attack"),
        help_text=_("The target is leaving your reach, or your zone with a clear line. It takes no action."),
    )
    distance = NumberField(label=_("Distance in feet"), required=False, min_value=0)

    @property
    def item(self) -> Item | None:
        return self.cleaned_data.get("weapon")

    @property
    def arms(self) -> combat.Weapon:
        if not (item := self.item):
            return combat.Weapon(parse(house_rules_of(self.campaign).unarmed_damage))
        if not item.is_weapon:
            raise Refusal(gettext_noop("That is not a weapon."))
        if not item.quantity:
            raise Refusal(gettext_noop("None of these is left."))
        if not item.damage:
            raise Refusal(gettext_noop("This weapon has no damage yet. Give it a formula, such as d6."))
        return combat.Weapon(parse(item.damage), item.ranged, item.zone, item.quality)

    def ammunition(self) -> Item | None:
        """The stack that a shot spends, if the weapon names one."""
        if not (self.item and self.item.ranged and self.item.ammunition):
            return None
        if stacks := self.character.ammunition_for(self.item):
            return stacks[0]
        raise Refusal(gettext_noop("Nothing to shoot: no “%(name)s” left."), name=self.item.ammunition)

    def bonuses(self, target: Character) -> tuple[int, int]:
        return self.character.bonus(self.arms.ability), combat.armour_bonus(target.armour)

    def require_allowed(self) -> None:
        super().require_allowed()
        engaged = self.character.engaged
        if self.cleaned_data["opportunity"]:
            rule = house_rules_of(self.campaign).ranged_opportunity
            distance = self.cleaned_data["distance"]
            combat.require_opportunity(self.arms, engaged=engaged, distance=distance, house_rule=rule)
        else:
            combat.require_attack(self.arms, engaged=engaged)

    def suggestions(self) -> dict[str, Any]:
        return other_half(self.holder, Deed.PAIRED_STUNT)

    def omitted(self) -> set[str]:
        return set() if self.cleaned_data.get("opportunity") and self.item and self.item.ranged else {"distance"}

    def preview(self) -> str:
        self.require_allowed()
        self.party.load_lists([each for each in self.party.visible if each.is_open_to(self.member)], ["items"])
        damage = gettext("Damage: %(formula)s.") % {"formula": self.arms.damage}
        stack = self.ammunition()
        return f"{damage} {stack.name}: {stack.quantity}." if stack else damage

    def perform(self, turn: Turn) -> None:
        self.require_allowed()
        actor, target, weapon = self.character, self.cleaned_data["target"], self.arms
        opportunity, paired = self.cleaned_data["opportunity"], self.cleaned_data["paired"]
        contest = self.contest_with(target)
        if stack := self.ammunition():
            use_up(turn, stack)
        attack = combat.attack(contest, weapon, turn.dice, ideal=self.cleaned_data["ideal"])
        if attack.damage:
            turn.change(target, hp=health.hurt(target.hp, attack.damage.total))
            turn.note(damage=attack.damage.total, damage_dice=attack.damage, status=target.status)
        if not opportunity:
            spend_action(turn, self.party.scene, actor, Deed.PAIRED_ATTACK if paired else Deed.ACTION)
        turn.log(
            "attack",
            actor=actor,
            target=target,
            weapon=self.item,
            ability=weapon.ability,
            opportunity=opportunity,
            paired=paired,
            critical=attack.critical,
            fumble=attack.fumble,
            broken=self._wear(turn, attack, target),
            **contest_facts(actor, target, contest, attack.contest),
        )

    def _wear(self, turn: Turn, attack: combat.Attack, target: Character) -> list[Item]:
        """Of a stack, only one is worn. Returns what broke."""
        worn = target.protection[:1] if attack.critical else []
        if attack.fumble and self.item:
            worn.append(self.item)
        worn = [change_some(turn, item, quality=gear.worn_down(item.quality)) for item in worn]
        return [item for item in worn if item.is_broken]
