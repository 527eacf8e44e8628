"""Ready gear and powers. Once taken they are ordinary entries, in the taker's language and free to edit."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign import limits
from campaign.fields import TextField
from campaign.models import Topic
from campaign.turn import Turn
from rules.fateclock.starters import GEAR, KIT, POWERS, Starter
from sheets.actions.base import add_entry
from sheets.actions.entries import ListAction
from sheets.actions.foes import fresh_copy
from sheets.actions.stacks import pack
from sheets.fateclock import words
from sheets.fateclock.models import Character, Item
from sheets.library import offers

TEXTS = ("name", "description", "effect_name")


def translated(starter: Starter) -> dict[str, Any]:
    columns = {"name": starter.name, "description": starter.description, **starter.numbers}
    return columns | {name: gettext(str(columns[name])) for name in TEXTS if name in columns}


def starting_kit() -> list[Item]:
    return [Item(**translated(GEAR[key])) for key in KIT]


class Pick(ListAction[Character]):
    shelf: ClassVar[Mapping[str, Starter]]
    # The part of the library whose shared entries stand first.
    section_key: ClassVar[str]
    about = _("Take one as it is, and change its name or numbers on the sheet if you like.")
    choose = "starter"

    search = TextField(label=_("Find by name"), required=False, max_length=limits.NAME, widget=forms.SearchInput)

    def set_up(self) -> None:
        search = str(self.data.get("search") or "")[: limits.NAME]
        listed = offers.listed(self.party, self.section_key, search)
        chosen = offers.named(self.party, self.section_key, self.data.get("starter"))
        self.shared = {offers.key_of(entry): entry for entry in [*listed.entries, chosen] if entry}
        self.needs_search = listed.has_more or bool(search)
        if listed.has_more:
            self.fields["search"].help_text = _("The GM offers more than is listed. Search by name.")
        choices = [(key, entry.name) for key, entry in self.shared.items()]
        choices += [(key, gettext(starter.name)) for key, starter in self.shelf.items()]
        self.fields["starter"] = forms.ChoiceField(label=self.title, choices=choices)

    def omitted(self) -> set[str]:
        return set() if self.needs_search else {"search"}

    def made(self, key: str) -> Any:
        return fresh_copy(self.shared[key]) if key in self.shared else self.model(**translated(self.shelf[key]))

    def hint(self, choice: str) -> str:
        made = self.made(choice)
        return " · ".join(filter(None, [words.summary(made), words.shortfall(made, self.character)]))

    def perform(self, turn: Turn) -> None:
        self.log(turn, add_entry(turn, self.character, self.made(self.cleaned_data["starter"])))


class PickGear(Pick):
    noun = "item"
    kind = "add_item"
    shelf = GEAR
    section_key = "items"
    title = _("Ready-made gear")
    topic = Topic.ITEMS

    def perform(self, turn: Turn) -> None:
        self.log(turn, pack(turn, self.character, self.made(self.cleaned_data["starter"])))


class PickPower(Pick):
    noun = "power"
    kind = "add_entry"
    shelf = POWERS
    section_key = "spells"
    title = _("Ready-made powers")
