"""Which of a character's many fields the dialogs ask for, by its role."""

from django.utils.translation import gettext_lazy as _

from campaign.turn import Turn
from sheets.actions import characters
from sheets.models import Role
from sheets.models.character import HOLDERS
from sheets.pasting.creation import CreateFromPost
from sheets.rogues import reach
from sheets.rogues.actions.creation import henchmen_warning
from sheets.rogues.actions.items import refuse_rare_books
from sheets.rogues.models import Character
from sheets.rogues.words import ABILITIES

BONUSES = _("Abilities are written as bonuses: a defence of 14 is a bonus of 4.")


def fields_of_other_roles(role: str | None) -> set[str]:
    unasked = set() if role == Role.PROPERTY else {"price"}
    if role not in (Role.FOE, Role.BESTIARY, Role.WAITING):
        unasked |= {"ideal_against", "ideal_shared"}
    return unasked | {"morale"} if role == Role.PC else unasked


class Create(CreateFromPost[Character]):
    dialog_template = "rogues/create.html"
    about = BONUSES
    asked = ("name", "level", "xp", "hp_max", *ABILITIES, *Character.coin_fields, "price", "morale")

    def clean(self) -> None:
        super().clean()
        refuse_rare_books(self, self.cleaned_data.get("items", ()))

    def perform(self, turn: Turn) -> None:
        for effect in self.cleaned_data["effects"]:
            effect.require_within_limit()
        super().perform(turn)

    def preview(self) -> str:
        self.made.require_may_follow()
        return ""

    def omitted(self) -> set[str]:
        return super().omitted() | fields_of_other_roles(self.cleaned_data.get("role"))


class Edit(characters.Edit[Character]):
    tallies = (*characters.Edit.tallies, *Character.coin_fields)
    more = ("intelligence_drain", "speed", "engaged", "silenced", "bound", "rolls_defence", "traits", "reason")

    def clean(self) -> None:
        super().clean()
        self.about = "" if self.row and self.row.role in HOLDERS else BONUSES
        if self.row and "engaged" in self.values and reach.is_placed(self.party, self.row):
            self.add_error("engaged", _("On the map, this follows from who stands next to whom."))

    def preview(self) -> str:
        charisma = self.values.get("charisma")
        return "" if charisma is None else henchmen_warning(self.party, self.character, charisma)

    def omitted(self) -> set[str]:
        role = self.cleaned_data.get("role") or (self.row.role if self.row else None)
        if role in HOLDERS:
            return set(self.columns) - set(Character.coin_fields)
        mapped = {"engaged"} if self.row and reach.is_placed(self.party, self.row) else set()
        return super().omitted() | fields_of_other_roles(role) | mapped
