from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import FlagField, NumberField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.notation import parse
from rules.rogues import combat, gear, openings, reach
from rules.rogues.effects import ARMOUR
from rules.rogues.house_rules import RangedOpportunity
from rules.rogues.rounds import Deed
from sheets.actions import attacks
from sheets.actions.base import CharacterAction
from sheets.actions.items import use_up
from sheets.actions.stacks import change_some
from sheets.fields import EntryField, TargetField
from sheets.rogues import opportunities
from sheets.rogues.actions.base import edge_field, modifier_field, spend_action
from sheets.rogues.actions.contests import Assault, contest_facts, other_half, paired_field
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Item
from sheets.rogues.reach import is_engaged, is_placed
from sheets.rogues.wounds import hurt


class Attack(Assault, attacks.Blow[Character]):
    title = _("Attack")
    button = _("Strike")
    topic = Topic.COMBAT
    settled = ("actor", "weapon", "target")
    more = ("modifier", "roller", "ideal", "paired", "opportunity", "distance", "reason", "secret")
    field_order = ["actor", "weapon"]

    weapon = EntryField(
        label=_("Weapon"), required=False, where=lambda item: item.is_weapon and item.equipped, none=_("Unarmed")
    )
    ideal = FlagField(
        label=_("The ideal weapon"), help_text=_("It suits this foe, as a mace does a skeleton: one more damage die.")
    )
    if_ideal = FlagField(label=_("One more damage die where the weapon is ideal"))
    paired = paired_field()
    opportunity = FlagField(
        label=_("Opportunity attack"),
        help_text=_("The target is leaving your reach, or your zone with a clear line. It takes no action."),
    )
    distance = NumberField(label=_("Distance in feet"), required=False, min_value=0)
    # The opportunity attack that a move has offered, and so one that is refused once it is taken.
    provoked = FlagField()

    def set_up(self) -> None:
        self.fields["provoked"].widget = forms.HiddenInput()

    def clean(self) -> None:
        if self.cleaned_data.get("provoked"):
            self.cleaned_data["opportunity"] = True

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
        # On the map, `require_stance` judges this instead, since there the GM may force it.
        engaged = self.is_to_the_letter if is_placed(self.party, self.character) else self.character.engaged
        if self.cleaned_data["opportunity"]:
            rule = house_rules_of(self.campaign).ranged_opportunity
            distance = self.cleaned_data["distance"]
            combat.require_opportunity(self.arms, engaged=engaged, distance=distance, house_rule=rule)
        else:
            combat.require_attack(self.arms, engaged=engaged)

    @property
    def is_to_the_letter(self) -> bool:
        rule = house_rules_of(self.campaign).ranged_opportunity
        return bool(self.cleaned_data["opportunity"]) and rule == RangedOpportunity.ENGAGED_SHOOTER

    def require_stance(self) -> None:
        if self.arms.ranged and is_placed(self.party, self.character):
            reach.require_stance(engaged=is_engaged(self.party, self.character), to_the_letter=self.is_to_the_letter)

    def require_across(self, gap: reach.Gap) -> None:
        if not self.cleaned_data.get("opportunity"):
            reach.require_attack(gap, ranged=bool(self.item and self.item.ranged))

    def suggestions(self) -> dict[str, Any]:
        return super().suggestions() | {"if_ideal": True} | other_half(self.holder, Deed.PAIRED_STUNT)

    def suits(self, target: Character) -> bool:
        """Whether the weapon is ideal against the target, as far as this member knows."""
        if not (self.item and target.ideal_against and (target.ideal_shared or self.member.is_gm)):
            return False
        return openings.is_ideal(self.item.name, self.item.weapon_type, target.ideal_against)

    def takes_ideal(self, target: Character) -> bool:
        return bool(self.cleaned_data["if_ideal"]) and self.suits(target)

    def remarks(self, target: Character) -> list[str]:
        if not self.takes_ideal(target):
            return super().remarks(target)
        return [*super().remarks(target), gettext("ideal weapon: %(why)s") % {"why": target.ideal_against}]

    def omitted(self) -> set[str]:
        asked = {
            "distance": self.cleaned_data.get("opportunity") and self.item and self.item.ranged,
            "if_ideal": any(map(self.suits, self.offered_targets)),
        }
        return super().omitted() | {name for name, is_asked in asked.items() if not is_asked}

    def require_ready(self) -> None:
        self.require_allowed()
        self.ammunition()
        if not self.cleaned_data["opportunity"]:  # One that was provoked was judged at the move.
            self.require_stance()

    def preview(self) -> str:
        self.require_ready()
        self.party.load_lists([each for each in self.party.visible if each.is_open_to(self.member)], ["items"])
        damage = gettext("Damage: %(formula)s.") % {"formula": self.arms.damage}
        stack = self.ammunition()
        return f"{damage} {stack.name}: {stack.quantity}." if stack else damage

    def perform(self, turn: Turn) -> None:
        self.require_allowed()
        actor, target, weapon = self.character, self.cleaned_data["target"], self.arms
        opportunity, paired = self.cleaned_data["opportunity"], self.cleaned_data["paired"]
        self.party.load_lists([actor, target], ["effects"])
        contest = self.contest_with(target)
        if not (opportunity and self._take_provoked(turn, target)):
            with turn.limit():
                self.require_stance()
                self.require_reach_of_all([target])
        if stack := self.ammunition():
            use_up(turn, stack)
        attack = combat.attack(contest, weapon, turn.dice, ideal=self.cleaned_data["ideal"] or self.takes_ideal(target))
        if attack.damage:
            hurt(turn, target, attack.damage.total)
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
            **contest_facts(actor, target, contest, attack.contest, (weapon.ability, ARMOUR)),
        )

    def _take_provoked(self, turn: Turn, target: Character) -> bool:
        """Use up the offer that this attack answers. Returns whether it was one for such a weapon."""
        offers = opportunities.between(self.party, self.character, target)
        suited = [each for each in offers if each.suits(self.item)]
        if self.cleaned_data["provoked"] and not suited:
            raise opportunities.none_open()
        if offers:
            turn.remove((suited or offers)[0])
        return bool(suited)

    def _wear(self, turn: Turn, attack: combat.Attack, target: Character) -> list[Item]:
        """Of a stack, only one is worn. Returns what broke."""
        worn = target.protection[:1] if attack.critical else []
        if attack.fumble and self.item:
            worn.append(self.item)
        worn = [change_some(turn, item, quality=gear.worn_down(item.quality)) for item in worn]
        return [item for item in worn if item.is_broken]


class AttackTogether(attacks.AttackTogether[Character]):
    blow_class = Attack
    terms = ("edge", "modifier", "if_open", "if_ideal")
    more = (*terms, "reason", "secret")

    edge = edge_field()
    modifier = modifier_field()
    if_open = FlagField(label=Attack.base_fields["if_open"].label, initial=True)
    if_ideal = FlagField(label=Attack.base_fields["if_ideal"].label, initial=True)

    def has_acted(self, attacker: Character) -> bool:
        return attacker.has_acted


class DeclineOpportunity(CharacterAction[Character]):
    title = _("Let them go")
    topic = Topic.COMBAT
    settled = ("actor", "target")

    target = TargetField(label=_("Target"))

    def perform(self, turn: Turn) -> None:
        target = self.cleaned_data["target"]
        if not (offers := opportunities.between(self.party, self.character, target)):
            raise opportunities.none_open()
        turn.remove(offers[0])
        turn.log("decline_opportunity", actor=self.character, target=target)
