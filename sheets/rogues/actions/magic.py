from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import TextField
from campaign.log.formatting import percent
from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import BadInput, Refusal, gettext_noop
from rules.notation import parse
from rules.rogues import checks, contests, health, magic, reach, spells
from rules.rogues.abilities import Ability
from rules.rogues.effects import Duration
from rules.rogues.magic import Pay
from rules.rogues.money import Coins
from sheets.actions.stacks import change_some
from sheets.actions.summons import summon
from sheets.fields import EntryField, TargetField
from sheets.forum.formats import in_one_line
from sheets.rogues import words
from sheets.rogues.actions.aiming import AimedAction, ReachedField
from sheets.rogues.actions.base import (
    ability_field,
    chance_in_words,
    edge_field,
    modifier_field,
    spend_action,
    throw_facts,
)
from sheets.rogues.actions.contests import contest_between, roller_field
from sheets.rogues.actions.money import spend
from sheets.rogues.actions.spellwork import Spellwork
from sheets.rogues.house_rules import house_rules_of
from sheets.rogues.models import Character, Effect, Item
from sheets.rogues.wounds import hurt

PAYMENTS = [
    (Pay.GOLD.value, _("Pay in gold")),
    (Pay.HP.value, _("Pay in HP")),
    (Pay.INTELLIGENCE.value, _("Pay in Intelligence")),
]

CONTEST_TERMS = ("edge", "modifier", "roller")


class SpellTargetsField(ReachedField):
    action: "Cast"

    @property
    def is_harmful(self) -> bool:
        return self.action.is_harmful


class Cast(AimedAction):
    title = _("Cast a spell")
    topic = Topic.MAGIC
    rolls = True
    settled = ("actor", "item")
    more = (*CONTEST_TERMS, "reason", "secret")
    tick = "targets"

    item = EntryField(label=_("Grimoire or ring"), where=lambda item: item.holds_spell)
    spell = TextField(label=_("Spell"), required=False, widget=forms.Select)
    target = TargetField(label=_("At whom"), required=False, with_actor=True)
    targets = SpellTargetsField(label=_("At whom"), required=False, with_actor=True, many=True)
    target_ability = ability_field(
        label=_("It resists with"),
        required=False,
        choices=[("", _("It does not resist")), *words.choices(words.ABILITIES)],
        help_text=_("A contest against the caster's Intelligence."),
    )
    # The dialog's memory of whose side its targets were on, so that a foe's resistance is not passed on to a friend.
    aimed_at = TextField(required=False, widget=forms.HiddenInput)
    edge = edge_field()
    modifier = modifier_field()
    roller = roller_field()
    pay = forms.TypedChoiceField(label=_("Price"), choices=PAYMENTS, coerce=Pay, empty_value=None, required=False)

    @property
    def is_friendly(self) -> bool:  # type: ignore[override]  # it depends on the spell
        item = self.cleaned_data.get("item")
        return bool(item and not item.spell_damage and (item.healing or item.effect_healing or item.effect_value > 0))

    @property
    def is_harmful(self) -> bool:
        """A spell that is only a text, and that nobody resists, may be meant for either side."""
        if self.is_friendly or not ("spell" in self.cleaned_data and (item := self.cleaned_data.get("item"))):
            return False
        return bool(self.casting.resisted or item.spell_damage or item.effect_damage or item.effect_value < 0)

    @property
    def lacks_target(self) -> bool:
        """A forgotten tick would waste the day's use, and the price."""
        item = "spell" in self.cleaned_data and self.cleaned_data.get("item")
        needs_target = item and self.is_main_spell and (item.spell_damage or item.leaves_effect)
        return bool(needs_target and not self.aimed)

    @property
    def only_summons(self) -> bool:
        item = "spell" in self.cleaned_data and self.cleaned_data.get("item")
        if not (item and item.summon_id and self.is_main_spell):
            return False
        return not (item.spell_damage or item.healing or item.leaves_effect or item.resist)

    @property
    def button(self) -> str:  # type: ignore[override]  # it depends on the ticks
        return gettext("Cast at nobody") if self.lacks_target else gettext("Cast")

    def clean(self) -> None:
        if len(set(self.named)) < len(self.named):
            self.add_error("targets", _("Name each of them once."))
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
        side = self.side_of(self.named)
        if self.cleaned_data.get("aimed_at") not in (None, "", side):
            self.cleaned_data["target_ability"] = usual = self.usual_resistance(side)
            self.data = {**self.data, "target_ability": usual or ""}
        self.data = {**self.data, "aimed_at": side}
        # A page keeps the value of a field that it shows already, so one that is reset gets a new id.
        self.fields["target_ability"].widget.attrs["id"] = f"id_target_ability-{side}"

    @property
    def named(self) -> list[Character]:
        return [each for each in (self.cleaned_data.get("target"), *self.cleaned_data.get("targets", ())) if each]

    @property
    def aimed(self) -> list[Character]:
        """With nobody named, a spell that only heals is the caster's own."""
        casting = self.casting
        return self.named or ([self.character] if casting.healing and not casting.damage else [])

    def side_of(self, targets: list[Character]) -> str:
        others = [each for each in targets if each != self.character]
        if not others:
            return "self"
        return "ally" if all(each.is_foe == self.character.is_foe for each in others) else "enemy"

    def usual_resistance(self, side: str) -> Ability | None:
        """What the dialog offers for a spell that is only a text."""
        casting = self.casting
        return Ability.INTELLIGENCE if side == "enemy" and casting.resisted and not casting.resist else None

    @property
    def gap(self) -> int:
        item = self.cleaned_data["item"]
        return magic.gap(item.kind, item.spell_levels[self.cleaned_data["spell"]], self.character.level)

    @cached_property
    def casting(self) -> spells.Casting:
        item: Item = self.cleaned_data["item"]
        return item.cast_by(self.character.level, self.cleaned_data["spell"])

    @property
    def is_main_spell(self) -> bool:
        """The item's columns say nothing of a rare book's further spells."""
        return bool(self.cleaned_data["spell"] == self.cleaned_data["item"].name)

    @property
    def resisted_with(self) -> Ability | None:
        return self.cleaned_data["target_ability"] or self.casting.resist

    def require_allowed(self) -> None:
        item = self.cleaned_data["item"]
        self.character.require_able()
        magic.require_castable(self.character.caster, item.kind, used=item.used, quality=item.quality)
        if not item.quantity:
            raise Refusal(gettext_noop("None of these is left."))

    def require_across(self, gap: reach.Gap) -> None:
        if self.cleaned_data.get("item") and "spell" in self.cleaned_data:
            reach.require_spell(gap, self.casting)

    def resistance(self, target: Character, ability: Ability | None) -> contests.Contest | None:
        """Nobody resists their own spell."""
        if not ability or target == self.character:
            return None
        bonuses = self.character.bonus(Ability.INTELLIGENCE), target.bonus(ability)
        return contest_between(self.character, target, bonuses, self.cleaned_data)

    def suggestions(self) -> dict[str, Any]:
        usual = None if self.errors else self.usual_resistance(self.side_of(self.named))
        return {"target_ability": usual.value} if usual else {}

    def revisions(self) -> dict[str, Any]:
        """A lone `target` is ticked like any other."""
        return {"target": "", "targets": [each.pk for each in self.named]} if self.cleaned_data.get("target") else {}

    def omitted(self) -> set[str]:
        """A spell that names its resistance keeps one layout, so that no tick moves from under the thumb."""
        item = self.cleaned_data.get("item")
        is_written = bool(item and "spell" in self.cleaned_data and self.casting.resist)
        may_resist = any(each != self.holder for each in self.named)
        asked = {"spell": item and len(item.spell_levels) > 1, "target_ability": may_resist and not is_written}
        asked["targets"] = self.named or not self.only_summons
        asked |= dict.fromkeys(CONTEST_TERMS, may_resist or is_written)
        return {"pay", "target", *(name for name, is_asked in asked.items() if not is_asked)}

    def preview(self) -> str:
        self.require_allowed()
        magic.require_targets(self.casting, len(self.named))
        self.require_reach_of_all(self.named)
        parts = [self.casting.text]
        if self.is_main_spell:
            parts.append(self.cleaned_data["item"].workings_at(self.character.level))
            if not any(parts):
                parts.append(gettext("The spell has only a name. For damage or an effect, edit the item first."))
        if self.gap:
            parts.append(
                gettext("Levels above the caster: %(gap)s. It works at any of these prices.") % {"gap": self.gap}
            )
        if self.gap and self.lacks_target:
            parts.append(gettext("No target is ticked."))
        return in_one_line(filter(None, parts))

    def tick_hint(self, choice: Character) -> str:
        if choice == self.character:
            return gettext("the caster")
        self.require_reach(choice)
        parts = [gettext("an ally")] if choice.is_foe == self.character.is_foe and not self.is_harmful else []
        side = self.side_of([*self.named, choice])
        is_same_side = side == self.side_of(self.named)
        ability = self.resisted_with if is_same_side else self.casting.resist or self.usual_resistance(side)
        # The odds would give a foe's numbers away.
        if choice.is_open_to(self.member) and (contest := self.resistance(choice, ability)):
            parts.append(chance_in_words(contest.chance))
        return " · ".join(parts)

    def hint(self, choice: Pay) -> str:
        price = self._price_in_words(choice)
        return f"{self.button} · {price}" if self.lacks_target else price

    def _price_in_words(self, choice: Pay) -> str:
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
        actor, item, casting = self.character, self.cleaned_data["item"], self.casting
        work = self._spellwork(turn)
        turn.log("cast", actor=actor, item=item, spell=casting.name)
        # The text and the duration have the caster's level worked into them.
        lasts = Duration(casting.minutes, casting.rounds)
        turn.note(outcome=actor.veil({"text": casting.text, "lasts": lasts, "range": casting.range_feet}))
        turn.leave_unlisted(item, change_some(turn, item, used=True))
        spend_action(turn, self.party.scene, actor)
        if self.gap:
            turn.note(price=self._pay(turn))
        if any(work.contests.values()):
            turn.note(ability=Ability.INTELLIGENCE, target_ability=self.resisted_with, edge=self.cleaned_data["edge"])
        work.perform(turn)
        if self.is_main_spell:
            summon(turn, self.party, actor, item)

    def _spellwork(self, turn: Turn) -> Spellwork:
        """The contests are set before the price is paid, which may drain Intelligence."""
        targets, ability = self.aimed, self.resisted_with
        if self.cleaned_data["target_ability"] and not self.named:
            raise BadInput(gettext_noop("Say who resists the spell."))
        for target in targets:
            health.require_target(target.name, target.hp)
        with turn.limit():
            magic.require_targets(self.casting, len(targets))
            self.require_reach_of_all(targets)
        self.party.load_lists([self.character, *targets], ["effects"])
        contests = {target: self.resistance(target, ability) for target in targets}
        return Spellwork(self.character, self.casting, self._effect(), ability, contests)

    def _effect(self) -> Effect | None:
        item: Item = self.cleaned_data["item"]
        if not (self.is_main_spell and (effect := item.effect_left(self.character.level))):
            return None
        # With L worked out, a formula may have more dice than can be thrown.
        effect.damage, effect.healing = (text and str(parse(text)) for text in (effect.damage, effect.healing))
        return effect

    def _pay(self, turn: Turn) -> dict[str, Any]:
        actor, pay = self.character, self.cleaned_data["pay"]
        payment = magic.overcast(actor.caster, self.gap, pay, house_rules_of(self.campaign), turn.dice)
        if pay is Pay.GOLD:
            spend(turn, actor, Coins(gold=payment.paid))
        elif pay is Pay.HP:
            hurt(turn, actor, payment.paid)
        else:
            turn.change(actor, intelligence_drain=actor.intelligence_drain + payment.paid)
        facts = {"pay": pay, "amount": actor.veil(payment.price.amount), "status": actor.status}
        if check := payment.check:
            ability = Ability.CONSTITUTION if pay is Pay.HP else Ability.INTELLIGENCE
            turn.note(total=actor.veil(check.throw.total), success=check.success)
            facts |= {
                "throw": throw_facts(actor, check.throw, ability),
                "against": checks.DIFFICULTY,
                "avoided": check.success,
            }
        return facts
