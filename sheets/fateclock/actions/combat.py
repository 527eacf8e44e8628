"""Attacks, and actions that need no dice."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.fateclock import combat
from sheets.actions import attacks, rounds
from sheets.fateclock import wounds
from sheets.fateclock.actions.base import Deed
from sheets.fateclock.models import Character
from sheets.fields import EntryField, TargetField


class Attack(Deed, attacks.Blow[Character]):
    title = _("Attack whom?")
    topic = Topic.COMBAT
    settled = ("actor", "weapon")
    choose = "target"

    weapon = EntryField(
        label=_("Weapon"),
        required=False,
        where=lambda item: item.is_weapon and item.equipped,
        none=_("Unarmed"),
        widget=forms.RadioSelect,
    )
    target = TargetField(label=_("Target"), harms=True)

    @property
    def wielded(self) -> combat.Weapon:
        item = self.cleaned_data["weapon"]
        if item and not item.is_weapon:
            raise Refusal(gettext_noop("%(name)s is not a weapon at hand."), name=item.name)
        if item and not item.damage:
            raise Refusal(gettext_noop("This weapon has no damage yet. Give it a formula, such as d6."))
        return item.weapon if item else combat.UNARMED

    def require_ready(self) -> None:
        super().require_ready()
        combat.require_minimums(self.wielded, self.character.stars)

    def forecast(self) -> str:
        weapon, stars = self.wielded, self.character.stars
        formula = f"{weapon.damage} + {bonus}★" if (bonus := weapon.bonus(stars)) else weapon.damage
        return gettext("Damage: %(formula)s, less the target's AC.") % {"formula": formula}

    def hint(self, choice: Character) -> str:
        if not choice.is_open_to(self.member):
            return ""
        return wounds.prospect(self.wielded.damage, self.wielded.bonus(self.character.stars), choice, choice.ac)

    def do(self, turn: Turn) -> None:
        actor, target, weapon = self.character, self.cleaned_data["target"], self.wielded
        target.require_alive()
        with turn.limit():
            combat.require_minimums(weapon, actor.stars)
        hit = combat.attack(weapon, actor.stars, target.ac, turn.dice)
        item = self.cleaned_data["weapon"]
        turn.log("attack", actor=actor, target=target, weapon=actor.veil(item), **wounds.deal(turn, actor, target, hit))
        turn.note(status=target.status)


class AttackTogether(attacks.AttackTogether[Character]):
    blow_class = Attack

    def has_acted(self, attacker: Character) -> bool:
        return attacker.actions_used > 0


class Act(Deed, rounds.Act[Character]):
    title = _("An action without dice")
    about = _("Taking cover, reloading, hauling a friend away: it spends an action and drops a grain.")
    button = _("Spend the action")
    more = ("secret",)

    reason = TextField(label=_("What is done"), required=False, max_length=limits.REASON)

    def do(self, turn: Turn) -> None:
        rounds.Act.perform(self, turn)
