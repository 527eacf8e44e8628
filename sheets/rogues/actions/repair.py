from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.fields import NumberField
from campaign.models import Topic
from campaign.turn import Turn
from rules.rogues import gear
from sheets.actions.base import CharacterAction, keep_if_veiled
from sheets.actions.stacks import change_some, require_count
from sheets.fields import EntryField
from sheets.rogues import words
from sheets.rogues.actions.money import spend
from sheets.rogues.models import Character, Item


class Repair(CharacterAction[Character]):
    title = _("Repair")
    about = _("Each point of quality costs a tenth of the item's price.")
    button = _("Pay and repair")
    topic = Topic.ITEMS
    settled = ("actor", "item")

    item = EntryField(label=_("Item"), where=lambda item: item.is_worn_down)
    points = NumberField(label=_("Points of quality"), min_value=1, required=False)
    quantity = NumberField(label=_("How many"), min_value=1, required=False, help_text=_("Leave empty for all."))

    @property
    def count(self) -> int:
        item: Item = self.cleaned_data["item"]
        require_count(item, self.cleaned_data["quantity"] or 0)
        return self.cleaned_data["quantity"] or max(item.quantity, 1)

    def omitted(self) -> set[str]:
        item = self.cleaned_data.get("item")
        return set() if item and item.quantity > 1 else {"quantity"}

    def mending(self) -> gear.Repair:
        self.character.require_able()
        item = self.cleaned_data["item"]
        return gear.repair(item.quality, item.quality_max, item.price * self.count, self.cleaned_data["points"])

    def suggestions(self) -> dict[str, int]:
        item = self.cleaned_data.get("item")
        return {"points": item.quality_max - item.quality} if item and item.is_worn_down else {}

    def preview(self) -> str:
        amounts = {"cost": words.money(self.mending().cost), "purse": words.money(self.character.coins)}
        return gettext("Cost: %(cost)s · In the purse: %(purse)s") % amounts

    def perform(self, turn: Turn) -> None:
        actor, item, mended = self.character, self.cleaned_data["item"], self.mending()
        spend(turn, actor, mended.cost)
        item = change_some(turn, item, self.count, quality=mended.quality)
        keep_if_veiled(turn, actor)
        turn.log("repair", actor=actor, item=item, quantity=item.quantity, points=mended.points, cost=mended.cost)
