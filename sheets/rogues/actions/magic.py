from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from campaign.log.formatting import percent
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import BadInput, Refusal, gettext_noop
from rules.rogues import checks, contests, health, magic, spells
from rules.rogues.abilities import Ability
from rules.rogues.effects import Duration
from rules.rogues.magic import Pay
from rules.rogues.money import Coins
from sheets.actions.base import CharacterAction, add_entry
from sheets.actions.stacks import change_some
from sheets.fields import EntryField, TargetField
from sheets.rogues import words
from sheets.rogues.actions.base import ability_field, edge_field, modifier_field, spend_action, throw_facts
from sheets.rogues.actions.contests import contest_between, contest_facts, roller_field
from sheets.rogues.actions.money import spend
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Effect, Item

PAYMENTS = [
    (Pay.GOLD.value, _("Pay in gold")),
    (Pay.HP.value, _("Pay in HP")),
    (Pay.INTELLIGENCE.value, _("Pay in Intelligence")),
]

CONTEST_TERMS = ("edge", "modifier", "roller")


class SpellTargetField(TargetField):
    """A spell may also be cast on oneself."""

    def offered(self) -> list[Any]:
        caster = self.action.holder
        return [*super().offered(), *([caster] if caster else [])]


class Cast(CharacterAction[Character]):
    title = _("Cast a spell")
    button = _("Cast")
    topic = Topic.MAGIC
    rolls = True
    settled = ("actor", "item")
    more = (*CONTEST_TERMS, "reason", "secret")

    item = EntryField(label=_("Grimoire or ring"), where=lambda item: item.holds_spell)
    spell = TextField(label=_("Spell"), required=False, widget=forms.Select)
    target = SpellTargetField(label=_("At whom"), required=False, none=_("Nobody in particular"))
    target_ability = ability_field(
        label=_("It resists with"),
        required=False,
        choices=[("", _("It does not resist")), *words.choices(words.ABILITIES)],
        help_text=_("A contest against the caster's Intelligence."),
    )
    # The dialog's memory of whose side its target was on, so that a foe's resistance is not passed on to a friend.
    aimed_at = TextField(required=False, widget=forms.HiddenInput)
    edge = edge_field()
    modifier = modifier_field()
    roller = roller_field()
    pay = forms.TypedChoiceField(label=_("Price"), choices=PAYMENTS, coerce=Pay, empty_value=None, required=False)

    def clean(self) -> None:
        if not (item := self.cleaned_data.get("item")):
            return
        levels = item.spell_levels
        self.fields["spell"].widget.choices = [(name, f"{name} ({level})") for name, level in levels.items()]
        self.cleaned_data["spell"] = self.cleaned_data.get("spell") or item.name
        if self.cleaned_data["spell"] not in levels:
            self.add_error("spell", _("The book has no such spell."))
            return
        if self.gap:
            self.choose = "pay"
        if self.cleaned_data.get("aimed_at") not in (None, "", self.side):
            self.cleaned_data["target_ability"] = self.usual_resistance
            self.data = {**self.data, "target_ability": self.usual_resistance or ""}
        self.data = {**self.data, "aimed_at": self.side}

    @property
    def side(self) -> str:
        if not (target := self.cleaned_data.get("target")):
            return ""
        if target == self.character:
            return "self"
        return "ally" if target.is_foe == self.character.is_foe else "enemy"

    @property
    def usual_resistance(self) -> Ability | None:
        return Ability.INTELLIGENCE if self.side == "enemy" and self.casting.resisted else None

    @property
    def gap(self) -> int:
        item = self.cleaned_data["item"]
        return magic.gap(item.kind, item.spell_levels[self.cleaned_data["spell"]], self.character.level)

    @property
    def casting(self) -> spells.Casting:
        item: Item = self.cleaned_data["item"]
        return item.cast_by(self.character.level, self.cleaned_data["spell"])

    def require_allowed(self) -> None:
        item = self.cleaned_data["item"]
        self.character.require_able()
        magic.require_castable(self.character.caster, item.kind, used=item.used, quality=item.quality)
        if not item.quantity:
            raise Refusal(gettext_noop("None of these is left."))

    def resistance(self) -> contests.Contest | None:
        actor, target, ability = self.character, self.cleaned_data["target"], self.cleaned_data["target_ability"]
        if not (target and ability):
            return None
        bonuses = actor.bonus(Ability.INTELLIGENCE), target.bonus(ability)
        return contest_between(actor, target, bonuses, self.cleaned_data)

    def suggestions(self) -> dict[str, Any]:
        usual = None if self.errors else self.usual_resistance
        return {"target_ability": usual.value} if usual else {}

    def omitted(self) -> set[str]:
        item = self.cleaned_data.get("item")
        may_resist = self.cleaned_data.get("target") not in (None, self.holder)
        asked = {"spell": item and len(item.spell_levels) > 1}
        asked |= dict.fromkeys(("target_ability", *CONTEST_TERMS), may_resist)
        return {"pay", *(name for name, is_asked in asked.items() if not is_asked)}

    def preview(self) -> str:
        self.require_allowed()
        parts = [self.casting.text, words.extent(self.casting)]
        if (contest := self.resistance()) and self.cleaned_data["target"].is_open_to(self.member):
            parts.append(gettext("Chance to overcome the target: %(chance)s.") % {"chance": percent(contest.chance)})
        if self.gap:
            parts.append(
                gettext("Levels above the caster: %(gap)s. It works at any of these prices.") % {"gap": self.gap}
            )
        return " ".join(filter(None, parts))

    def hint(self, choice: Pay) -> str:
        price = magic.price(self.character.caster, self.gap, choice, house_rules_of(self.campaign))
        if price.saving_bonus is None:
            return words.money(Coins(gold=price.amount))
        terms = {"amount": price.amount, "chance": percent(checks.chance(price.saving_bonus))}
        if choice is Pay.INTELLIGENCE:
            return gettext("−%(amount)s until the new day, unless an Intelligence check succeeds (%(chance)s).") % terms
        cost = gettext("−%(amount)s HP, unless a Constitution check succeeds (%(chance)s).") % terms
        is_deadly = health.status(health.hurt(self.character.hp, price.amount)) is health.Status.DEAD
        return cost + " " + gettext("A failure kills.") if is_deadly else cost

    def perform(self, turn: Turn) -> None:
        self.require_allowed()
        actor, item, target = self.character, self.cleaned_data["item"], self.cleaned_data["target"]
        if self.cleaned_data["target_ability"] and not target:
            raise BadInput(gettext_noop("Say who resists the spell."))
        casting, contest = self.casting, self.resistance()
        lasts = Duration(casting.minutes, casting.rounds)
        turn.log("cast", actor=actor, item=item, spell=casting.name, target=target)
        # The text and the duration have the caster's level worked into them.
        turn.note(outcome=actor.veil({"text": casting.text, "lasts": lasts, "range": casting.range_feet}))
        change_some(turn, item, used=True)
        spend_action(turn, self.party.scene, actor)
        if self.gap:
            turn.note(price=self._pay(turn))
        takes_hold = True
        if contest:
            result = contest.roll(turn.dice)
            takes_hold = result.success
            turn.note(ability=Ability.INTELLIGENCE, target_ability=self.cleaned_data["target_ability"])
            turn.note(**contest_facts(actor, target, contest, result))
        if takes_hold and lasts.in_rounds:
            add_entry(turn, actor, self._effect(casting, target))

    def _pay(self, turn: Turn) -> dict[str, Any]:
        actor, pay = self.character, self.cleaned_data["pay"]
        payment = magic.overcast(actor.caster, self.gap, pay, house_rules_of(self.campaign), turn.dice)
        if pay is Pay.GOLD:
            spend(turn, actor, Coins(gold=payment.paid))
        elif pay is Pay.HP:
            turn.change(actor, hp=health.hurt(actor.hp, payment.paid))
        else:
            turn.change(actor, intelligence_drain=actor.intelligence_drain + payment.paid)
        facts = {"pay": pay, "amount": actor.veil(payment.price.amount), "status": actor.status}
        if check := payment.check:
            turn.note(total=actor.veil(check.throw.total), success=check.success)
            facts |= {"throw": throw_facts(actor, check.throw), "against": checks.DIFFICULTY, "avoided": check.success}
        return facts

    @staticmethod
    def _effect(casting: spells.Casting, target: Character | None) -> Effect:
        """It runs on the caster's sheet: on a hero's, its length would give a foe's level away."""
        name = gettext("Spell: %(name)s") % {"name": casting.name}
        if target and not target.hidden:
            name = f"{name} → {target}"
        text = casting.text[: limits.NOTES]
        return Effect(name=name[: limits.NAME], description=text, minutes=casting.minutes, rounds=casting.rounds)
