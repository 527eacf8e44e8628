from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.models import Topic
from campaign.turn import Turn
from rules.errors import Refusal, gettext_noop
from rules.notation import Formula, parse
from rules.rogues import health, levelled
from sheets.actions.base import CharacterAction
from sheets.actions.items import use_up
from sheets.fields import EntryField, TargetField
from sheets.rogues.actions.base import spend_action
from sheets.rogues.models import Character, Item
from sheets.rogues.wounds import heal, roll_facts


class PatientField(TargetField):
    def offered(self) -> list[Any]:
        """Most potions are drunk by whoever carries them."""
        return sorted(super().offered(), key=lambda each: each != self.action.holder)


class UseItem(CharacterAction[Character]):
    title = _("Who drinks it?")
    topic = Topic.MAGIC
    rolls = True
    is_friendly = True
    settled = ("actor", "item")
    choose = "target"

    item = EntryField(label=_("Item"), where=lambda item: item.is_potion)
    target = PatientField(label=_("To whom"), required=False, none=None, with_actor=True)

    def healing(self) -> Formula:
        item: Item = self.cleaned_data["item"]
        self.character.require_able()
        if not item.is_potion:
            raise Refusal(gettext_noop("“%(name)s” is no potion: only gear that heals is."), name=item.name)
        if not item.quantity:
            raise Refusal(gettext_noop("None of these is left."))
        if item.is_broken and item.quality_max:
            raise Refusal(gettext_noop("A broken item gives nothing until it is repaired."))
        return parse(levelled.worked_out(item.healing, self.character.level))

    def preview(self) -> str:
        return gettext("Heals %(formula)s.") % {"formula": self.healing()}

    def hint(self, choice: Character) -> str:
        if not choice.is_open_to(self.member):
            return ""
        numbers = f"{gettext('HP')} {choice.hp}/{choice.hp_max}"
        return numbers if choice.hp < choice.hp_max else f"{numbers} · {gettext('already full: it would be wasted')}"

    def perform(self, turn: Turn) -> None:
        actor, item, healing = self.character, self.cleaned_data["item"], self.healing()
        target = self.cleaned_data["target"] or actor
        health.require_target(target.name, target.hp)
        use_up(turn, item)
        spend_action(turn, self.party.scene, actor)
        outcome = healing.roll(turn.dice)
        points = heal(turn, target, outcome.total)
        turn.log("use_item", actor=actor, item=item, target=target, points=points, **roll_facts(actor, outcome))
